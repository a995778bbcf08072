"""Sculpts the monsters that walk on two legs and carry weapons."""

from . import biped_clips as moves
from . import weapons
from .anatomy import OPEN, arms, biped, glare, legs, torso
from .palette import (AMBER, BLUSH, CLOTH, CLOTH_SHADE, GOBLIN, GOBLIN_DARK, GOLD, INK, IRON, IVORY,
                      LEATHER, LINEN, MAW, OGRE, OGRE_DARK, SCALES, SCALES_DARK, UMBER)
from .shapes import BLOCK, ball, box, decal, drape, lathe, leaf, polygon, spike, tube


def goblin():
    figure = biped(hip=0.3, neck=0.64, shoulder=0.21, arm=0.38, stride=0.12)
    legs(figure, GOBLIN_DARK, GOBLIN, 0.075)
    torso(figure, CLOTH, CLOTH, 0.85, hem=0.19)
    arms(figure, CLOTH, GOBLIN, GOBLIN, (0.08, 0.055, 0.06), 0.08)
    skull = lathe([(-0.03, 0.15, 0.13, 0.09), (0.05, 0.25, 0.21, 0.03), (0.3, 0.3, 0.22, 0.02),
                   (0.34, 0.22, 0.16)], BLOCK)
    figure.attach("head", skull, GOBLIN)
    glare(figure, skull, 0.115, 0.225, 0.068, AMBER)
    figure.attach("head", spike((0, 0.17, 0.22), (0, 0.13, 0.44), 0.065), GOBLIN_DARK)
    figure.attach("head", decal(skull, [(-0.15, 0.11), (-0.09, 0.04), (0.09, 0.04), (0.15, 0.11),
                                        (0, 0.09)], 0.012), MAW)
    figure.attach("head", spike((0.085, 0.035, 0.25), (0.095, 0.125, 0.27), 0.03, 3).paired(),
                  IVORY)

    figure.joint_pair("ear", "head", (0.26, 0.86, 0.02))
    ear = leaf([(-0.03, -0.11), (0.22, -0.1), (0.5, 0.2), (0.18, 0.19), (-0.03, 0.1)], 0.05)
    hollow = decal(ear, [(0.05, -0.04), (0.2, -0.04), (0.38, 0.15), (0.16, 0.11)], 0.01)
    for shape, paint in (ear, GOBLIN), (hollow, BLUSH):
        figure.add_pair("ear", shape.turned(-18).at(*figure.pivots["ear.L"]), paint)
    cap = tube([(0, 0.31, 0), (0, 0.38, -0.02), (0, 0.48, -0.1), (0.04, 0.47, -0.32),
                (0.08, 0.26, -0.46)], [0.27, 0.27, 0.18, 0.09, 0], 8, width=1.2)
    figure.attach("head", cap, CLOTH_SHADE, CLOTH)
    figure.attach("head", ball(0.06).at(0.08, 0.25, -0.46), LINEN)
    weapons.cleaver(figure)
    moves.animate(figure, moves.chop, moves.throw,
                  {"chest": (10, 0, 0), "head": (-20, 0, 0), "reach.R": (-0.25, -0.55, 0.75),
                   "hand.R": (12, 12, 8)})
    figure.portrait = ((0, 0.84, 0.05), 1.2)
    return figure


def lizard():
    figure = biped(stride=0.17)
    legs(figure, SCALES, SCALES_DARK, 0.1)
    body = lathe([(0.36, 0.18), (0.56, 0.28, 0.25), (0.88, 0.25, 0.2), (1.1, 0.14, 0.14, 0.04)])
    figure.add("chest", body, SCALES)
    figure.add("chest", decal(body, polygon(6, 0.14, 0.17) + (0, 0.68), 0.02), LINEN)
    figure.add("hips", lathe([(0.3, 0.36, 0.3), (0.54, 0.295, 0.265)]),
               CLOTH_SHADE)
    figure.add("chest", lathe([(0.76, 0.42, 0.33), (1.03, 0.19)]), CLOTH)
    arms(figure, SCALES, SCALES, SCALES_DARK)

    # Turned on its side, the lathe's height runs forward and its offset runs down.
    skull = lathe([(-0.22, 0.1, 0.1, -0.22), (-0.08, 0.23, 0.19, -0.24), (0.14, 0.22, 0.16, -0.25),
                   (0.28, 0.15, 0.08, -0.21), (0.5, 0.11, 0.06, -0.19)], 6).turned(90)
    figure.attach("head", skull, SCALES)
    jaw = lathe([(0, 0.19, 0.08, -0.1), (0.45, 0.09, 0.035, -0.07)], 6).turned(90)
    figure.attach("head", jaw, LINEN)
    for x, z in (0.075, 0.44), (0.11, 0.32):
        figure.attach("head", spike((x, 0.17, z), (x + 0.01, 0.075, z), 0.03, 3).paired(), IVORY)
    eye = ball(0.085)
    for shape, paint in (eye, AMBER), (decal(eye, polygon(4, 0.025, 0.065), 0.012), INK):
        figure.attach("head", shape.turned(-15, 38).at(0.16, 0.34, 0.15).paired(), paint)
    crest = leaf([(0, 0.36, 0.2), (0, 0.64, 0.14), (0, 0.53, 0.02), (0, 0.7, -0.14),
                  (0, 0.5, -0.18), (0, 0.54, -0.42), (0, 0.34, -0.3), (0, 0.2, -0.44),
                  (0, 0.12, -0.14)], 0.1)
    frill = leaf([(0.15, 0.36, -0.06), (0.42, 0.46, -0.22), (0.33, 0.29, -0.14),
                  (0.45, 0.16, -0.12), (0.15, 0.1, 0)])
    figure.attach("head", crest + frill.paired(), CLOTH)

    figure.joint("tail", "hips", (0, 0.44, -0.15))
    tail = [(0, 0.46, -0.12), (0.02, 0.28, -0.44), (0.2, 0.17, -0.61), (0.44, 0.18, -0.54),
            (0.62, 0.3, -0.38), (0.62, 0.5, -0.26)]
    figure.add("tail", tube(tail, [0.19, 0.16, 0.125, 0.09, 0.055, 0], 5, OPEN),
               SCALES, SCALES, SCALES_DARK, SCALES, SCALES_DARK)
    for (x, y, z), rise in zip(tail[1:4], (0.3, 0.26, 0.21)):
        figure.add("tail", spike((x, y, z), (x, y + rise, z - 0.05), 0.11, 3), CLOTH)
    figure.enlarge("head", 1.08)
    weapons.trident(figure)
    weapons.javelin(figure)
    moves.animate(figure, moves.thrust, moves.hurl_javelin, moves.POLE)
    figure.portrait = ((0.04, 1.24, 0.1), 1.12)
    return figure


def ogre():
    figure = biped(hip=0.52, neck=1.42, shoulder=0.46, arm=0.66, stride=0.23)
    legs(figure, OGRE, OGRE_DARK, 0.15)
    belly = lathe([(0.55, 0.42, 0.38, 0.04), (0.82, 0.51, 0.48, 0.09), (1.08, 0.46, 0.38, 0.05),
                   (1.34, 0.46, 0.3)])
    figure.add("chest", belly, OGRE)
    figure.add("chest", decal(belly, polygon(4, 0.04) + (0, 0.86)), LEATHER)
    figure.add("hips", lathe([(0.28, 0.52, 0.45, 0.03), (0.54, 0.47, 0.43, 0.04),
                              (0.66, 0.49, 0.46, 0.06)]), CLOTH, UMBER)
    figure.add("hips", box(0.2, 0.16, 0.06).at(0, 0.59, 0.48), IRON)
    figure.add("chest", lathe([(1.14, 0.62, 0.44, 0.02), (1.4, 0.62, 0.35, -0.02),
                               (1.54, 0.24, 0.2, -0.04)]), CLOTH)
    figure.add("chest", drape([(0.8, 0.36, -0.3, -0.52), (1.3, 0.44, -0.16, -0.36)]), CLOTH_SHADE)
    arms(figure, OGRE, OGRE, OGRE_DARK, (0.18, 0.13, 0.16), 0.16)

    figure.pivots["head"] += (0, -0.1, 0.2)
    skull = lathe([(0.05, 0.27, 0.22), (0.36, 0.25, 0.22), (0.48, 0.14)], BLOCK)
    figure.attach("head", skull, OGRE)
    figure.attach("head", lathe([(-0.06, 0.22, 0.18, 0.08), (0.12, 0.31, 0.24, 0.07)], BLOCK),
                  OGRE_DARK)
    figure.attach("head", box(0.32, 0.03, 0.06).at(0, 0.125, 0.245), MAW)
    figure.attach("head", tube([(0.17, 0.1, 0.27), (0.22, 0.21, 0.33), (0.21, 0.33, 0.32)],
                               [0.055, 0.045, 0], 4, OPEN).paired(), IVORY)
    figure.attach("head", lathe([(0.17, 0.085, 0.1), (0.28, 0.035)], 4).at(z=0.23), BLUSH)
    glare(figure, skull, 0.1, 0.28, 0.052, IVORY)
    figure.attach("head", box(0.17, 0.05, 0.07).turned(roll=16).at(0.1, 0.345, 0.22).paired(),
                  UMBER)
    figure.attach("head", spike((0.22, 0.25, 0), (0.41, 0.35, -0.04), 0.08, 3).paired(), OGRE_DARK)
    figure.attach("head", tube([(0, 0.45, 0), (0, 0.51, -0.02), (0, 0.58, -0.08), (0, 0.5, -0.28)],
                               [0.06, 0.05, 0.1, 0], 4, OPEN), GOLD, UMBER)
    figure.enlarge("head", 1.25)
    weapons.club(figure)
    moves.animate(figure, moves.chop, moves.throw,
                  {"reach.R": (-0.14, -0.62, 0.38), "hand.R": (0, 0, 3),
                   "reach.L": (0.22, -0.85, 0.2)})
    figure.portrait = ((-0.03, 1.6, 0.15), 1.25)
    return figure
