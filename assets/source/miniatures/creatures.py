"""Sculpts the creatures that fight without weapons."""

import numpy as np

from . import creature_clips as moves
from .anatomy import OPEN, glare
from .figure import Figure
from .palette import AMBER, CHITIN, CLOTH, CLOTH_SHADE, FLAME, GOLD, INK, IVORY, MAW, PLUM, SKIN
from .rotations import euler
from .shapes import BLOCK, crystal, decal, lathe, leaf, polygon, spike, tube


def wisp():
    figure = Figure()
    figure.joint("head", "root", (0, 0.95, 0))
    figure.joint("flame", "head", (0, 1.05, -0.05))
    figure.joint("tail", "head", (0, 0.75, 0))
    figure.joint("orbit", "root", (0, 0.8, 0))
    core = lathe([(-0.26, 0.14), (-0.14, 0.28, 0.26), (0.14, 0.29, 0.26), (0.27, 0.17)], BLOCK)
    core = core.at(z=0.05)
    figure.attach("head", core, FLAME)
    figure.attach("head", decal(core, polygon(8, 0.052, 0.085) + (0.115, 0.035)).paired(), INK)
    glint = decal(core, polygon(4, 0.024) + (0.1, 0.07), 0.014)
    figure.attach("head", glint + glint.at(-0.23), IVORY)
    figure.attach("head", decal(core, [(-0.05, -0.07), (-0.025, -0.12), (0.025, -0.12),
                                       (0.05, -0.07)]), MAW)
    figure.attach("flame", tube([(0, 0.1, 0.16), (0.02, 0.24, 0.17), (-0.05, 0.37, 0.13),
                                 (0.03, 0.54, 0.1)], [0.17, 0.15, 0.08, 0], 5, OPEN), AMBER)
    blaze = [(0, -0.38, -0.02), (0, -0.15, -0.08), (0, 0.12, -0.1), (0.07, 0.36, -0.14),
             (-0.06, 0.55, -0.16), (0.05, 0.76, -0.2)]
    figure.attach("flame", tube(blaze, [0.17, 0.35, 0.33, 0.19, 0.1, 0], 7), CLOTH_SHADE, CLOTH)
    for yaw, height in (75, 0.42), (135, 0.3), (180, 0.2), (225, 0.36), (285, 0.34):
        tongue = [(0, -0.32, 0.12), (0, -0.1, 0.31), (0.02, height * 0.45, 0.32),
                  (-0.03, height, 0.43)]
        figure.attach("flame", tube(tongue, [0.08, 0.14, 0.09, 0], 4, OPEN).turned(yaw=yaw), CLOTH)
    for yaw, height in (105, 0.5), (180, 0.58), (255, 0.46):
        lick = [(0, 0, 0.24), (0.02, height * 0.55, 0.31), (-0.03, height, 0.35)]
        figure.attach("flame", tube(lick, [0.1, 0.09, 0], 4, OPEN).turned(yaw=yaw), AMBER, FLAME)
    tail = [(0, 0.05, 0.02), (0, -0.14, 0.04), (0.09, -0.32, 0), (-0.02, -0.46, -0.06),
            (-0.12, -0.6, 0)]
    figure.attach("tail", tube(tail, [0.27, 0.2, 0.12, 0.07, 0], 6), CLOTH, CLOTH, CLOTH_SHADE)
    for i in range(5):
        shard = crystal(0.1, 0.42 - 0.1 * (i % 2)).turned(18, 0, 12)
        figure.attach("orbit", shard.at(0, -0.12 * (i % 2) - 0.05, 0.62).turned(yaw=36 + 72 * i),
                      GOLD, FLAME)
    moves.animate_wisp(figure)
    figure.portrait = ((0, 1.14, 0), 1.25)
    return figure


def _feather(length, width=0.085):
    return leaf([(0, 0), (width, -length * 0.65), (0, -length), (-width, -length * 0.65)], 0.035)


def harpy():
    figure = Figure()
    figure.joint("chest", "root", (0, 0.85, 0))
    figure.joint("head", "chest", (0, 1.06, 0.04))
    figure.joint("tail", "chest", (0, 0.68, -0.1))
    figure.joint_pair("wing", "chest", (0.14, 1.0, -0.06))
    figure.joint_pair("tip", "wing", (0.42, 1.3, -0.16))
    figure.joint_pair("leg", "chest", (0.11, 0.66, 0.02))
    figure.add("chest", lathe([(0.56, 0.1), (0.7, 0.19, 0.16), (0.94, 0.22, 0.2, 0.02),
                               (1.08, 0.08)], 7), PLUM, CLOTH, IVORY)
    for roll in -38, 0, 38:
        figure.attach("tail", _feather(0.52, 0.11).turned(58, 0, roll), CLOTH)
    figure.add_pair("leg", tube([(0.1, 0.7, 0), (0.15, 0.5, 0.1), (0.15, 0.46, 0.08),
                                 (0.15, 0.3, 0.06)], [0.11, 0.09, 0.04, 0.045], 4, OPEN),
                    PLUM, GOLD)
    for yaw in -28, 42, 180:
        toe = tube([(0, 0, 0), (0, -0.01, 0.13), (0, -0.14, 0.2)], [0.045, 0.045, 0], 3, OPEN)
        figure.add_pair("leg", toe.turned(yaw=yaw).at(0.15, 0.31, 0.06), GOLD, INK)

    def spread(shape, joint):
        return shape.turned(10, 10).at(*figure.pivots[joint])

    figure.add_pair("wing", tube([figure.pivots["wing.L"], figure.pivots["tip.L"],
                                  (0.54, 1.58, -0.14)], [0.08, 0.075, 0], 4, OPEN), IVORY)
    for i in range(3):
        feather = _feather(0.44 + 0.09 * i, 0.11).turned(roll=4 + 3 * i)
        figure.add_pair("wing", spread(feather, "wing.L").at(0.06 + 0.09 * i, 0.1 * i, -0.035 * i),
                        (CLOTH_SHADE, CLOTH)[i % 2])
    for i, length in enumerate((0.68, 0.58, 0.46, 0.42, 0.42, 0.5)):
        feather = _feather(length, 0.115).turned(roll=18 + 23 * i).at(z=0.008 * i)
        figure.add_pair("tip", spread(feather, "tip.L").at(-0.02, 0.03 * i),
                        (CLOTH, CLOTH_SHADE)[i % 2])

    skull = lathe([(-0.02, 0.07, 0.08, 0.08), (0.11, 0.21, 0.19), (0.33, 0.22, 0.19)], BLOCK)
    figure.attach("head", skull, SKIN)
    glare(figure, skull, 0.085, 0.205, 0.052, IVORY)
    mask = [(0.02, 0.22), (0.15, 0.28), (0.155, 0.17), (0.1, 0.14), (0.04, 0.155)]
    figure.attach("head", decal(skull, mask).paired(), INK)
    figure.attach("head", spike((0, 0.14, 0.17), (0, 0.07, 0.32), 0.055), GOLD)
    figure.attach("head", lathe([(0.04, 0.22, 0.13, -0.13), (0.32, 0.26, 0.23, -0.03),
                                 (0.42, 0.2, 0.19, -0.01), (0.47, 0)], BLOCK), PLUM)
    figure.attach("head", leaf([(0, 0.24, 0.215), (0.2, 0.35, 0.19), (0, 0.43, 0.17),
                                (-0.2, 0.35, 0.19)], 0.04), PLUM)
    for roll in -36, 0, 36:
        figure.attach("head", _feather(0.38, 0.1).turned(-20, 0, 180 + roll).at(0, 0.36, 0), CLOTH)
    moves.animate_harpy(figure)
    figure.portrait = ((0, 1.3, 0.05), 1.08)
    return figure


def spider():
    figure = Figure()
    figure.joint("body", "root", (0, 0.42, 0))
    figure.joint("head", "body", (0, 0.46, 0.2))
    figure.joint("abdomen", "body", (0, 0.5, -0.08))
    figure.joint_pair("fang", "head", (0.1, 0.38, 0.48))
    figure.attach("body", lathe([(-0.16, 0.12), (0, 0.24), (0.14, 0.12)], 6), CHITIN)
    abdomen = lathe([(-0.04, 0.1), (0.1, 0.31), (0.32, 0.41, 0.38), (0.54, 0.33), (0.68, 0.13),
                     (0.78, 0)], caps=OPEN)
    figure.attach("abdomen", abdomen.turned(-48), CHITIN, CLOTH, CLOTH, CLOTH, CHITIN)
    for y, size in (0.21, 0.1), (0.43, 0.11):
        mark = decal(abdomen, [(0, y - size), (size, y), (0, y + size), (-size, y)])
        figure.attach("abdomen", mark.turned(-48), IVORY)

    skull = lathe([(-0.14, 0.17, 0.15, 0.13), (-0.02, 0.26, 0.21, 0.13), (0.2, 0.24, 0.18, 0.1),
                   (0.29, 0.13, 0.1, 0.07)], BLOCK)
    figure.attach("head", skull, PLUM)
    figure.attach("head", decal(skull, polygon(7, 0.074) + (0.082, 0.07), 0.01).paired(), AMBER)
    figure.attach("head", decal(skull, polygon(5, 0.04) + (0.074, 0.065), 0.018).paired(), INK)
    for spot in (0.205, 0.11), (0.06, 0.215):
        figure.attach("head", decal(skull, polygon(5, 0.032) + spot, 0.016).paired(), AMBER)
    figure.add_pair("fang", tube([(0.1, 0.43, 0.46), (0.14, 0.34, 0.6), (0.13, 0.23, 0.65),
                                  (0.05, 0.1, 0.63)], [0.07, 0.08, 0.055, 0], 4, OPEN),
                    CHITIN, IVORY)

    for i, yaw in enumerate(moves.SPIDER_LEGS):
        hip, knee, shin, foot = np.array([(0.16, 0.42, 0), (0.52, 0.72, 0), (0.71, 0.4, 0),
                                          (0.8, 0, 0)]) @ euler(yaw=yaw).T
        figure.joint_pair(f"leg{i}", "root", hip)
        figure.joint_pair(f"knee{i}", f"leg{i}", knee)
        figure.add_pair(f"leg{i}", tube([hip, knee], [0.055, 0.07], 4, (False, True)), CHITIN)
        path = [knee + (knee - shin) * 0.2, knee + (shin - knee) * 0.35, shin, foot]
        figure.add_pair(f"knee{i}", tube(path, [0.06, 0.085, 0.065, 0], 4), CLOTH, CHITIN)
    moves.animate_spider(figure)
    figure.portrait = ((0.05, 0.62, 0.25), 1.15)
    return figure
