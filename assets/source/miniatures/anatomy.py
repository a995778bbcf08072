"""Builds the skeleton, limbs and faces that the two-legged figures have in common."""

import numpy as np

from .figure import Figure
from .palette import GOLD, INK, IVORY, LEATHER
from .shapes import BLOCK, ball, box, decal, drape, lathe, polygon, tube

# Caps for a shape whose ends are both buried or pointed.
OPEN = (False, False)


def biped(hip=0.5, neck=0.97, shoulder=0.27, arm=0.42, stride=0.14):
    figure = Figure()
    figure.joint("hips", "root", (0, hip, 0))
    figure.joint("chest", "hips", (0, hip + 0.08, 0))
    figure.joint("head", "chest", (0, neck, 0.02))
    top = np.array([shoulder, neck - 0.24 * arm, 0])
    figure.joint_pair("arm", "chest", top)
    figure.joint_pair("forearm", "arm", top + np.multiply((0.3, -0.4, 0), arm))
    figure.joint_pair("hand", "forearm", top + np.multiply((0.4, -0.55, 0.47), arm))
    # Legs hang from the root so that breathing and leaning leave the feet planted.
    figure.joint_pair("leg", "root", (stride, hip, 0))
    return figure


def arms(figure, sleeve, cuff, skin, radii=(0.1, 0.075, 0.085), fist=0.09):
    shoulder, elbow, hand = (figure.pivots[f"{part}.L"] for part in ("arm", "forearm", "hand"))
    upper, lower = elbow - shoulder, hand - elbow
    figure.add_pair("arm", tube([shoulder - upper * 0.25, elbow + upper * 0.15], radii[:2]), sleeve)
    figure.add_pair("forearm", tube([elbow - lower * 0.15, hand - lower * 0.2], radii[1:]), cuff)
    figure.add_pair("hand", ball(fist).at(*hand), skin)


def legs(figure, hose, boot, girth=0.095):
    x, hip, _ = figure.pivots["leg.L"]
    profile = [(0, girth * 1.35, girth * 2.1, girth * 0.6),
               (girth * 0.9, girth * 1.3, girth * 1.9, girth * 0.55),
               (girth * 1.9, girth, girth * 1.05), (hip, girth * 1.15)]
    leg = lathe(profile, 5, (True, False)).turned(yaw=12).at(x + 0.02)
    figure.add_pair("leg", leg, boot, boot, hose)


def torso(figure, skirt, shirt, girth=1.0, hem=0.32, belt=LEATHER):
    waist, neck = figure.pivots["chest"][1], figure.pivots["head"][1]
    width, depth = 0.25 * girth, 0.2 * girth
    figure.add("hips", lathe([(hem, width * 1.35, depth * 1.35), (waist, width, depth)]), skirt)
    chest = lathe([(waist - 0.04, width * 1.08, depth * 1.1),
                   (waist + 0.05, width * 1.04, depth * 1.08),
                   (neck - 0.1, width * 1.16, depth * 1.1), (neck + 0.02, 0.1)])
    figure.add("chest", chest, belt, shirt)
    figure.add("chest", box(0.11, 0.11, 0.04).at(0, waist + 0.005, depth * 1.05), GOLD)


def cape(figure, paint, hem=0.22, width=0.4):
    neck = figure.pivots["head"][1]
    figure.joint("trail", "chest", (0, neck, -0.14))
    figure.add("trail", drape([(hem, width, -0.16, -0.46), (neck - 0.16, 0.31, -0.08, -0.3),
                               (neck + 0.01, 0.2, -0.04, -0.2)]), paint)


def head(figure, skin, nose, brow, frown=0.015):
    """A human head. Like all that is worn on it, it is modelled with the chin at the origin."""
    skull = lathe([(-0.01, 0.15, 0.15, 0.04), (0.1, 0.24, 0.22), (0.36, 0.24, 0.22),
                   (0.46, 0.15)], BLOCK)
    figure.attach("head", skull, skin)
    figure.attach("head", lathe([(0.125, 0.045, 0.06), (0.23, 0, 0)], 3).turned(yaw=180)
                  .at(z=0.225), nose)
    figure.attach("head", decal(skull, polygon(6, 0.036, 0.056) + (0.1, 0.225)).paired(), INK)
    glint = decal(skull, polygon(3, 0.016) + (0.09, 0.248), 0.012)
    figure.attach("head", glint + glint.at(-0.2), IVORY)
    line = [(0.045, 0.305 - frown), (0.148, 0.305 + frown),
            (0.148, 0.33 + frown), (0.045, 0.34 - frown)]
    figure.attach("head", decal(skull, line).paired(), brow)
    return skull


def hair(figure, paint, low, high=0.4):
    shape = lathe([(low, 0.28, 0.2, -0.09), (high, 0.265, 0.22, -0.03)], BLOCK)
    figure.attach("head", shape, paint)


def glare(figure, skull, x, y, size, paint):
    """A pair of slanted eyes with slit pupils."""
    eye = np.array([(-1, 0.15), (1, 0.9), (1, -0.3), (0.3, -0.8), (-0.6, -0.65)]) * size
    pupil = np.array([(0, 0.5), (0.33, -0.05), (0, -0.65), (-0.33, -0.05)]) * size
    figure.attach("head", decal(skull, eye + (x, y), 0.014).paired(), paint)
    figure.attach("head", decal(skull, pupil + (x, y), 0.024).paired(), INK)
