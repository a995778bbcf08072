"""Models the held weapons, upright about the grip, each in a node of its own."""

from functools import partial

from .palette import ARCANE, GOLD, IRON, IVORY, LEATHER, LINEN, PEWTER, STEEL, UMBER, WOOD
from .shapes import ball, box, crystal, lathe, leaf, loft, spike, tube


def _held(figure, name, joint="hand.R"):
    return partial(figure.attach, joint, node=f"weapon.{name}")


def _shaft(low, high, radius=0.035):
    return lathe([(low, radius), (high, radius)], 4)


def _blade(length, width):
    section = [(1, 0), (0, 0.35), (-1, 0), (0, -0.35)]
    return lathe([(0.11, width * 0.8), (length - width * 2, width), (length, 0)], section,
                 (False, False))


def sword(figure):
    add = _held(figure, "sword")
    add(_blade(0.95, 0.11).turned(yaw=-20), STEEL)
    add(box(0.34, 0.06, 0.08).at(y=0.11).turned(yaw=-20) + crystal(0.06, 0.14).at(y=-0.13), GOLD)


def dagger(figure):
    add = _held(figure, "dagger")
    add(_blade(0.52, 0.07), STEEL)
    add(leaf([(-0.14, 0.13), (0, 0.06), (0.14, 0.13), (0, 0.15)], 0.05), GOLD)


def knife(figure):
    add = _held(figure, "knife")
    add(leaf([(-0.05, 0.1), (0.06, 0.1), (0.11, 0.33), (0.04, 0.52), (-0.09, 0.64),
              (-0.04, 0.38)]).turned(yaw=-30), STEEL)
    add(box(0.19, 0.04, 0.07).at(y=0.1).turned(yaw=-30), GOLD)


def cleaver(figure):
    add = _held(figure, "cleaver")
    add(_shaft(-0.13, 0.2), UMBER)
    columns = [(0.05, 0.15, 0.68, 0.03), (-0.17, 0.16, 0.72, 0.025), (-0.26, 0.17, 0.73, 0)]
    blade = loft([[(x, low, half), (x, high, half), (x, high, -half), (x, low, -half)]
                  for x, low, high, half in columns])
    add(blade.turned(yaw=35), PEWTER, STEEL)
    add(box(0.055, 0.055, 0.07).at(-0.03, 0.6).turned(yaw=35), UMBER)


def bow(figure):
    grip = figure.pivots["hand.L"]
    figure.joint("nock", "hand.L", grip + (0, 0, -0.2))
    figure.joint("arrow", "nock", grip + (0, 0, -0.2))
    limb = [(0.66, -0.15), (0.55, -0.2), (0.3, 0)]
    path = [(0, -y, z) for y, z in limb] + [(0, 0, 0.03)] + [(0, y, z) for y, z in limb[::-1]]
    stave = tube(path, [0, 0.045, 0.068, 0.05, 0.068, 0.045, 0], 4)
    _held(figure, "bow", "hand.L")(stave, IVORY, WOOD, WOOD, WOOD, WOOD, IVORY)
    string = tube([(0, y, -0.2) for y in (-0.55, 0, 0.55)], 0.012, 3, (False, False))
    figure.add(lambda point: "nock" if abs(point[1] - grip[1]) < 0.1 else "hand.L",
               string.at(*grip), IVORY, node="weapon.bow")
    arrow = tube([(0, 0, z) for z in (0, 0.62, 0.621, 0.78)], [0.02, 0.02, 0.06, 0], 3)
    _held(figure, "bow", "arrow")(arrow, LINEN, STEEL)


def sling(figure):
    figure.joint("sling", "hand.R", figure.pivots["hand.R"])
    add = _held(figure, "sling", "sling")
    add(tube([(0, 0, 0), (0.09, -0.42, 0)], 0.02, 3, (False, False)).paired(), LINEN)
    add(lathe([(-0.57, 0), (-0.52, 0.12, 0.1), (-0.41, 0.14, 0.11)], 5), LEATHER)
    add(crystal(0.1, 0.2, 5).at(y=-0.4), STEEL)


def pike(figure):
    add = _held(figure, "pike")
    add(_shaft(-0.6, 1.15, 0.04), WOOD)
    add(leaf([(0, 1.08), (0.115, 1.24), (0, 1.6), (-0.115, 1.24)], 0.045), STEEL)
    add(lathe([(0.98, 0.09), (1.14, 0.035)], 5), GOLD)


def mace(figure):
    add = _held(figure, "mace")
    add(_shaft(-0.16, 0.5, 0.04), UMBER)
    add(ball(0.14, 6).at(y=0.58), GOLD)
    for yaw in 0, 60, 120:
        add(leaf([(0, 0.38), (0.23, 0.62), (0, 0.8), (-0.23, 0.62)], 0.05).turned(yaw=yaw), STEEL)


def staff(figure):
    add = _held(figure, "staff")
    path = [(0, -0.62, 0), (0, 0.6, 0), (-0.15, 0.76, 0), (-0.16, 0.98, 0), (0, 1.14, 0)]
    add(tube(path, [0.03, 0.05, 0.05, 0.04, 0], 4), WOOD)
    add(spike((0, 0.58, 0), (0.17, 0.8, 0), 0.045), WOOD)
    add(crystal(0.115, 0.36, 5).at(0.01, 0.85), ARCANE)


def trident(figure):
    add = _held(figure, "trident")
    add(_shaft(-0.6, 0.8), UMBER)
    add(tube([(0, 0.72, 0), (0.18, 0.82, 0), (0.2, 1.18, 0)], [0.045, 0.055, 0], 3,
             (False, False)).paired(), GOLD)
    add(leaf([(0, 0.7), (0.06, 1.0), (0, 1.32), (-0.06, 1.0)], 0.04), GOLD)


def javelin(figure):
    figure.joint("javelin", "hand.R", figure.pivots["hand.R"])
    add = _held(figure, "javelin", "javelin")
    add(_shaft(-0.5, 0.7, 0.03), LINEN)
    add(leaf([(0, 0.62), (0.09, 0.73), (0, 1.05), (-0.09, 0.73)], 0.04), STEEL)


def club(figure):
    add = _held(figure, "club")
    add(lathe([(-0.22, 0.06), (0.25, 0.075), (0.62, 0.16), (0.72, 0.18), (0.95, 0.19),
               (1.05, 0.1)], 6), LEATHER, LEATHER, IRON, LEATHER)
    for i in range(5):
        height = 0.8 + 0.08 * (i % 2)
        add(spike((0, height, 0.14), (0, height + 0.04, 0.29), 0.06, 3).turned(yaw=72 * i), IVORY)
