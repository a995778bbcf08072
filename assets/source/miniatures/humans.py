"""Sculpts six of the human kinds."""

from . import biped_clips as moves
from . import weapons
from .anatomy import OPEN, arms, biped, cape, hair, head, legs, torso
from .palette import (BLOND, BLUSH, CLOTH, CLOTH_SHADE, GINGER, GOLD, INK, IRON, IVORY, LEATHER,
                      LINEN, MAW, PEWTER, SKIN, SKIN_DARK, SKIN_TAN, STEEL, UMBER, WOOD)
from .shapes import BLOCK, box, decal, lathe, leaf, loft, star, tube

SMILE = [(-0.055, 0.1), (0, 0.072), (0.055, 0.1)]


def knight():
    figure = biped(shoulder=0.3)
    legs(figure, IRON, STEEL, 0.105)
    torso(figure, CLOTH, CLOTH, 1.08)
    arms(figure, IRON, STEEL, IRON)
    cape(figure, CLOTH, hem=0.3, width=0.36)
    pauldron = lathe([(-0.05, 0.18), (0.06, 0.14), (0.11, 0)], 6).turned(roll=-25)
    figure.add("chest", pauldron.at(0.33, 0.91).paired(), STEEL)

    helm = lathe([(-0.02, 0.27), (0.34, 0.28), (0.39, 0.275), (0.5, 0.17)])
    figure.attach("head", helm, STEEL, GOLD, STEEL)
    for slit in ([(0.03, 0.2), (0.105, 0.2), (0.105, 0.275), (0.03, 0.265)],
                 [(0.105, 0.2), (0.21, 0.22), (0.21, 0.285), (0.105, 0.275)],
                 [(0.065, 0.05), (0.09, 0.05), (0.09, 0.14), (0.065, 0.14)]):
        figure.attach("head", decal(helm, slit).paired(), INK)
    figure.attach("head", box(0.06, 0.37, 0.05).at(0, 0.165, 0.26), GOLD)
    plume = [(0, 0.46, 0.05), (0, 0.64, 0.02), (0, 0.68, -0.2), (0, 0.52, -0.42), (0, 0.22, -0.5)]
    figure.attach("head", tube(plume, [0.04, 0.12, 0.145, 0.11, 0], 5, OPEN, 0.85), CLOTH)

    kite = [(0, 0.36), (0.22, 0.29), (0.26, 0.08), (0, -0.48), (-0.26, 0.08), (-0.22, 0.29)]
    shield = loft([[(x * size, y * size, z) for x, y in kite]
                   for size, z in ((1, 0.08), (1, 0.12), (0.82, 0.14), (0, 0.141))])
    figure.attach("hand.L", shield, UMBER, STEEL, CLOTH)
    figure.attach("hand.L", decal(shield, star(4, 0.17, 0.06) * (0.9, 1.25) + (0, 0.03)), GOLD)
    weapons.sword(figure)
    moves.animate(figure, moves.chop, moves.cast,
                  {"reach.L": (0.2, -0.5, 0.6), "hand.L": (-18, 28, 0)})
    figure.portrait = ((0, 1.27, 0), 1.1)
    return figure


def archer():
    figure = biped(shoulder=0.25)
    legs(figure, UMBER, LEATHER, 0.088)
    torso(figure, LEATHER, LINEN, 0.9, hem=0.36, belt=UMBER)
    arms(figure, LINEN, LEATHER, SKIN, fist=0.08)
    cape(figure, CLOTH, width=0.42)
    figure.add("chest", lathe([(0.8, 0.38, 0.29), (1.02, 0.15)]), CLOTH_SHADE)

    skull = head(figure, SKIN, BLUSH, LEATHER)
    figure.attach("head", decal(skull, SMILE), MAW)
    figure.attach("head", leaf([(-0.24, 0.24, 0.2), (-0.17, 0.42, 0.22), (0.1, 0.46, 0.2),
                                (0.2, 0.36, 0.23), (-0.08, 0.35, 0.25)], 0.04), BLOND)
    arch = [(0, 0.35), (0.23, 0.22), (0.32, -0.06), (0.19, -0.29),
            (-0.19, -0.29), (-0.32, -0.06), (-0.23, 0.22)]
    hood = loft([[(x * size, y * size + lift, z) for x, y in arch] for size, lift, z in (
        (0.6, 0.23, 0.08), (0.96, 0.23, 0.2), (1.08, 0.24, -0.06), (0.75, 0.29, -0.3),
        (0, 0.44, -0.58))])
    figure.attach("head", hood, UMBER, CLOTH)

    def slung(shape):
        return shape.turned(-8, 0, 36).at(-0.12, 0.78, -0.37)

    figure.add("chest", slung(lathe([(-0.3, 0.08), (0.28, 0.11)], 5)), LEATHER)
    fletching = leaf([(0, 0.22), (0.055, 0.46), (0, 0.58), (-0.055, 0.46)])
    for roll, yaw in (-9, 20), (9, -20):
        figure.add("chest", slung(fletching.turned(0, yaw, roll)), IVORY)
    weapons.bow(figure)
    weapons.dagger(figure)
    moves.animate(figure, moves.stab, moves.draw_bow,
                  {"reach.L": (0.72, -0.3, 0.5), "hand.L": (-6, 62, 0), "hand.R": (25, 0, 22),
                   "arrow.size": moves.GONE})
    figure.portrait = ((0, 1.22, 0), 1.05)
    return figure


def scout():
    figure = biped(hip=0.56, shoulder=0.21, stride=0.11)
    legs(figure, LINEN, UMBER, 0.076)
    torso(figure, CLOTH_SHADE, LEATHER, 0.76, hem=0.44, belt=UMBER)
    arms(figure, CLOTH, SKIN_TAN, UMBER, (0.08, 0.06, 0.06), 0.075)
    skull = head(figure, SKIN_TAN, BLUSH, UMBER)
    figure.attach("head", decal(skull, [(-0.04, 0.095), (0.02, 0.07), (0.075, 0.11)]), MAW)
    hair(figure, GINGER, low=0.14, high=0.36)
    cap = lathe([(0, 0.29, 0.37, 0.04), (0.1, 0.32, 0.33, -0.02), (0.09, 0.27, 0.29),
                 (0.23, 0.15, 0.19, -0.05), (0.28, 0, 0, -0.22)],
                [(0, 1.25), (0.9, 0.45), (0.9, -0.5), (0, -1), (-0.9, -0.5), (-0.9, 0.45)])
    figure.attach("head", cap.turned(-10, 0, 6).at(y=0.36), CLOTH_SHADE, CLOTH_SHADE, CLOTH)
    feather = leaf([(0, -0.08), (0.09, 0.14), (0.1, 0.4), (-0.04, 0.62), (-0.1, 0.22)], 0.05)
    figure.attach("head", feather.turned(-38, 0, -32).at(0.22, 0.48, 0.06), IVORY)

    figure.add("chest", lathe([(0.84, 0.17, 0.17, 0.04), (0.94, 0.27), (1.03, 0.21)], 7), CLOTH)
    figure.joint("trail", "chest", (0, 0.95, -0.2))
    for x, drop in (0.46, 0.14), (-0.2, 0.42):
        path = [(0, 0, 0.03), (x * 0.4, -drop * 0.7, -0.17), (x * 0.8, -drop * 0.7, -0.33),
                (x * 1.15, -drop * 1.2, -0.4)]
        figure.attach("trail", tube(path, [0.03, 0.05, 0.055, 0], 4, OPEN, 2.8), CLOTH)
    weapons.knife(figure)
    weapons.sling(figure)
    moves.animate(figure, moves.stab, moves.whirl_sling,
                  {"chest": (7, 0, 0), "head": (-16, 0, 0), "hand.R": (8, 0, 20),
                   "reach.R": (-0.6, -0.4, 0.5), "leg.L": (-8, 0, 4), "leg.R": (8, 0, -4)})
    figure.portrait = ((0, 1.27, 0), 1.08)
    return figure


def pikeman():
    figure = biped(shoulder=0.29)
    legs(figure, LINEN, UMBER)
    torso(figure, CLOTH, CLOTH, 1.08)
    arms(figure, CLOTH, LINEN, LEATHER, (0.15, 0.1, 0.075))
    head(figure, SKIN, BLUSH, UMBER)
    hair(figure, LEATHER, low=0.12, high=0.32)
    figure.attach("head", leaf([(0, 0.14, 0.25), (0.1, 0.14, 0.25), (0.24, 0.15, 0.24),
                                (0.12, 0.05, 0.25)], 0.035).paired(), LEATHER)
    kettle = lathe([(0.02, 0.2), (-0.04, 0.43), (0.05, 0.3), (0.09, 0.295), (0.22, 0.22),
                    (0.3, 0)], 10, OPEN)
    comb = leaf([(0, 0.08, 0.3), (0, 0.28, 0.24), (0, 0.39, 0), (0, 0.28, -0.24), (0, 0.08, -0.3)],
                0.09)
    for shape, *paints in (kettle, IRON, PEWTER, GOLD, IRON), (comb, STEEL):
        figure.attach("head", shape.turned(-13).at(0, 0.37, -0.01), *paints)
    figure.add("chest", lathe([(0.64, 0.17, 0.1, 0.15), (0.78, 0.22, 0.14, 0.16),
                               (0.92, 0.16, 0.08, 0.13)], 5), PEWTER)

    # The pennant flies from his back because a weapon node cannot carry cloth.
    pole = [(0, 0.55, -0.24), (0.28, 1.1, -0.44), (0.3, 1.96, -0.5)]
    figure.add("chest", tube(pole, 0.028, 4), WOOD)
    figure.joint("flag", "chest", (0.3, 1.74, -0.485))
    ripples = (0, 0, 0.2), (0.16, 0.13, 0.17), (0.31, 0.14, 0.12), (0.46, 0.34, 0)
    pennant = loft([[(x, half, z), (x, 0, z + 0.04), (x, -half, z), (x, 0, z - 0.04)]
                    for x, z, half in ripples])
    figure.attach("flag", pennant, CLOTH)
    weapons.pike(figure)
    moves.animate(figure, moves.thrust, moves.cast, moves.POLE)
    figure.portrait = ((0, 1.25, 0), 1.08)
    return figure


def cleric():
    figure = biped()
    legs(figure, LINEN, LEATHER, 0.08)
    robe = lathe([(0.08, 0.4, 0.35), (0.16, 0.385, 0.335), (0.6, 0.29, 0.25)])
    figure.add("hips", robe, GOLD, IVORY)
    chasuble = lathe([(0.4, 0.37, 0.33), (0.86, 0.32, 0.25), (1.0, 0.12)])
    figure.add("chest", chasuble, CLOTH)
    sun = decal(chasuble, star(8, 0.15, 0.085) + (0, 0.66), 0.02)
    figure.add("chest", sun + sun.turned(yaw=180), GOLD)
    arms(figure, CLOTH, IVORY, SKIN_DARK, (0.11, 0.085, 0.13), 0.08)

    skull = head(figure, SKIN_DARK, LEATHER, IVORY, frown=-0.008)
    figure.attach("head", decal(skull, SMILE), IVORY)
    hair(figure, LINEN, low=0.16)
    figure.attach("head", lathe([(0.35, 0.275, 0.25), (0.43, 0.285, 0.255)], BLOCK), GOLD)
    peak = lathe([(0.42, 0.265, 0.14, 0.09), (0.62, 0.3, 0.11, 0.12), (0.92, 0, 0, 0.13)], BLOCK)
    figure.attach("head", peak + peak.turned(yaw=180), CLOTH)
    cross = decal(peak, star(4, 0.13, 0.045) + (0, 0.6), 0.015)
    figure.attach("head", cross + cross.turned(yaw=180), GOLD)

    figure.attach("hand.L", box(0.23, 0.3, 0.1).at(0, 0.1, 0.08), MAW)
    figure.attach("hand.L", box(0.22, 0.31, 0.055).at(0.012, 0.1, 0.08), IVORY)
    weapons.mace(figure)
    moves.animate(figure, moves.chop, moves.cast,
                  {"reach.L": (0.4, -0.5, 0.6), "hand.L": (-15, 30, 0),
                   "reach.R": (-0.45, -0.55, 0.45), "hand.R": (4, 0, 10)})
    figure.portrait = ((0, 1.35, 0), 1.2)
    return figure


def mage():
    figure = biped(shoulder=0.25)
    legs(figure, UMBER, UMBER, 0.075)
    torso(figure, CLOTH_SHADE, CLOTH, hem=0.08)
    arms(figure, CLOTH, CLOTH_SHADE, SKIN, (0.1, 0.08, 0.14), 0.08)
    head(figure, SKIN, BLUSH, IVORY)
    hair(figure, IVORY, low=0.02, high=0.3)
    figure.attach("head", lathe([(-0.38, 0, 0, 0.3), (-0.08, 0.18, 0.1, 0.22),
                                 (0.115, 0.26, 0.15, 0.1)], 6), IVORY)
    figure.attach("head", leaf([(0, 0.14, 0.27), (0.12, 0.13, 0.27), (0.22, 0.01, 0.27),
                                (0.07, 0.05, 0.31)]).paired(), STEEL)

    def worn(shape):
        return shape.turned(-17, 0, -5).at(0, 0.38, -0.02)

    figure.attach("head", worn(lathe([(0.01, 0), (-0.025, 0.52), (0.05, 0.24)], 10, OPEN)), CLOTH)
    crown = [(0, 0.03, 0), (0, 0.12, 0), (0, 0.34, 0.02), (0.1, 0.52, 0), (0.32, 0.52, -0.04)]
    figure.attach("head", worn(tube(crown, [0.3, 0.265, 0.15, 0.08, 0], 7, OPEN)), GOLD, CLOTH)
    figure.attach("head", worn(leaf(star(5, 0.1, 0.045), 0.04).at(0.33, 0.48, -0.04)), GOLD)
    weapons.staff(figure)
    moves.animate(figure, moves.chop, moves.cast, moves.POLE | {"hand.R": (4, 0, 3)})
    figure.portrait = ((0, 1.3, 0), 1.25)
    return figure
