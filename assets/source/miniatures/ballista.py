"""Sculpts and choreographs the ballista."""

from math import degrees, sin

import numpy as np
from numpy.typing import NDArray

from . import cheers
from . import palette as paint
from .anatomy import OPEN
from .figure import Figure
from .shapes import ball, box, crystal, decal, lathe, leaf, loft, star, tube
from .timing import GONE, IMPACT, Pose, cycle, keyed, strike

WHEEL_RADIUS = 0.33
# The height of the bolt, the string and the arms.
DECK = 0.8
ARM_TIP = (0.8, DECK, -0.1)


def _carriage(figure: Figure) -> None:
    figure.joint("carriage", "root", (0, WHEEL_RADIUS, 0.08))
    figure.joint_pair("wheel", "root", (0.47, WHEEL_RADIUS, 0.08))
    figure.attach("carriage", lathe([(-0.48, 0.05), (0.48, 0.05)], 5).turned(roll=90), paint.IRON)
    figure.attach("carriage", box(0.6, 0.14, 0.36), paint.LEATHER)
    figure.attach("carriage", lathe([(0.06, 0.2), (0.13, 0.18), (0.36, 0.1)], 6), paint.UMBER)
    trail = tube([(0.24, 0.34, 0), (0.06, 0.07, -0.7)], 0.075, 4)
    figure.add("carriage", trail.paired(), paint.CLOTH_SHADE)
    figure.add("carriage", box(0.28, 0.15, 0.12).at(0, 0.075, -0.68), paint.IRON)

    inner, outer = WHEEL_RADIUS - 0.09, WHEEL_RADIUS + 0.01
    rim = lathe(
        [(-0.05, inner), (-0.05, outer), (0.05, outer), (0.05, inner), (-0.05, inner)], 10, OPEN
    )
    hub = lathe([(-0.06, 0.1), (0.07, 0.1), (0.14, 0)], 6)
    spoke = box(0.055, 0.05, 2 * inner)
    for shape, *paints in (
        (rim, paint.WOOD, paint.IRON, paint.WOOD),
        (hub, paint.UMBER, paint.GOLD),
        (spoke + spoke.turned(yaw=60) + spoke.turned(yaw=120), paint.CLOTH),
    ):
        figure.add_pair("wheel", shape.turned(roll=-90).at(*figure.pivots["wheel.L"]), *paints)


def _string_joint(point: NDArray[np.float64]) -> str:
    if abs(point[0]) < 0.1:
        return "nock"
    return "limb.L" if point[0] > 0 else "limb.R"


def _bow(figure: Figure) -> None:
    figure.joint("stock", "carriage", (0, 0.66, 0.08))
    figure.joint_pair("limb", "stock", (0.24, DECK, 0.26))
    figure.joint("nock", "stock", (0, DECK, -0.44))
    figure.joint("bolt", "nock", (0, DECK, -0.44))
    figure.joint("winch", "stock", (0, DECK - 0.09, -0.58))
    figure.add("stock", box(0.19, 0.12, 1.2).at(0, DECK - 0.1, -0.06), paint.WOOD)
    skein = lathe([(-0.14, 0.08), (0.16, 0.08)], 6).at(0.24, DECK, 0.26)
    figure.add("stock", skein.paired(), paint.LINEN)
    for y, colour in (DECK - 0.17, paint.LEATHER), (DECK + 0.19, paint.CLOTH_SHADE):
        figure.add("stock", box(0.7, 0.08, 0.19).at(0, y, 0.26), colour)
    washer = lathe([(0, 0.08), (0.05, 0.07), (0.08, 0)], 6).at(0.24, DECK + 0.23, 0.26)
    figure.add("stock", washer.paired(), paint.GOLD)

    limb = [(0.24, DECK, 0.26), (0.5, DECK, 0.2), (0.7, DECK, 0.03), ARM_TIP]
    figure.add_pair("limb", tube(limb, [0.075, 0.08, 0.06, 0.045], 4), paint.WOOD, paint.CLOTH)
    figure.add_pair("limb", ball(0.06).at(*ARM_TIP), paint.GOLD)
    string = tube([figure.pivots["nock"], ARM_TIP], 0.02, 3, OPEN)
    figure.add(_string_joint, string.paired(), paint.IVORY)
    figure.attach("nock", box(0.12, 0.09, 0.08), paint.IRON)
    figure.attach("winch", lathe([(-0.22, 0.06), (0.22, 0.06)], 6).turned(roll=90), paint.UMBER)
    spokes = box(0.04, 0.3, 0.045) + box(0.04, 0.045, 0.3)
    figure.attach("winch", spokes.turned(45).at(0.2).paired(), paint.PEWTER)

    point = leaf([(0, 0.98), (0.13, 0.95), (0, 1.32), (-0.13, 0.95)], 0.06)
    vane = leaf([(0, 0.02), (0.12, 0), (0.1, 0.2), (0, 0.32)], 0.02)
    for shape, colour in (
        (lathe([(0, 0.04), (1.02, 0.04)], 5), paint.UMBER),
        (point + point.turned(yaw=90), paint.STEEL),
        (vane.turned(yaw=30).paired(), paint.IVORY),
    ):
        figure.attach("bolt", shape.turned(90), colour, node="weapon.bolt")


def _colours(figure: Figure) -> None:
    """A shield on each side of the bolt, and a pennant."""
    outline = [(0, 0.27), (0.17, 0.22), (0.17, -0.1), (0, -0.3), (-0.17, -0.1), (-0.17, 0.22)]
    layers = (1, 0), (1, 0.04), (0.8, 0.06), (0, 0.061)
    shield = loft([[(x * size, y * size, z) for x, y in outline] for size, z in layers])
    badge = decal(shield, star(4, 0.11, 0.04) * (0.9, 1.25))
    for shape, *paints in (shield, paint.UMBER, paint.STEEL, paint.CLOTH), (badge, paint.GOLD):
        figure.add("stock", shape.turned(-16, 16).at(0.28, DECK - 0.04, 0.43).paired(), *paints)

    figure.joint("flag", "stock", (0, DECK + 0.38, 0.26))
    figure.attach("flag", lathe([(-0.18, 0.024), (0.12, 0.024)], 4), paint.WOOD)
    figure.attach("flag", crystal(0.04, 0.08).at(y=0.125), paint.GOLD)
    ripples = (0, 0, 0.11), (0.13, -0.17, 0.105), (0.3, -0.22, 0.08), (0.44, -0.44, 0)
    rings = [[(x, h, z), (x, 0, z + 0.04), (x, -h, z), (x, 0, z - 0.04)] for x, z, h in ripples]
    figure.attach("flag", loft(rings), paint.CLOTH)


def _rolled(distance: float) -> Pose:
    turn = (degrees(distance / WHEEL_RADIUS), 0, 0)
    return {"root.at": (0, 0, distance), "wheel.L": turn, "wheel.R": turn}


def _strung(draw: float) -> Pose:
    """Moves the string back from where it rests, and the arms with it."""
    return {"nock.at": (0, 0, -draw), "limb.L": (0, 62 * draw, 0), "limb.R": (0, -62 * draw, 0)}


def _wait(phase: float) -> Pose:
    return {"stock": (sin(2 * phase), 5 * sin(phase), 0), "flag": (0, 14 * sin(2 * phase), 0)}


def _trundle(phase: float) -> Pose:
    return {
        "wheel.L": (degrees(phase), 0, 0),
        "wheel.R": (degrees(phase), 0, 0),
        "carriage": (9 + 1.5 * sin(2 * phase), 0, 2 * sin(phase)),
        "stock": (-5 + 2 * sin(2 * phase - 1), 0, 0),
        "flag": (0, 30 + 16 * sin(2 * phase), 0),
    }


def _animate(figure: Figure) -> None:
    stance: Pose = {"stock": (-7, 0, 0)}
    drawn = _strung(0.1) | {"stock": (-12, 0, 0), "winch": (-180, 0, 0)}
    loosed = drawn | _strung(-0.5) | {"bolt.size": GONE}
    recoil = loosed | _rolled(-0.18) | {"stock": (-20, 0, 0), "flag": (0, -35, 0)}
    rewound = _strung(-0.1) | {"bolt.size": GONE}
    shot = {0.3: drawn, IMPACT: drawn, IMPACT + 1 / 30: loosed, 0.53: recoil, 0.7: rewound}
    ram = _rolled(0.42) | {"carriage": (8, 0, 0), "stock": (-6, 0, 0), "flag": (0, 35, 0)}
    jolt = _rolled(-0.14) | {"carriage": (6, 0, 6), "stock": (-20, 10, 0), "flag": (0, -30, 0)}
    wreck = _strung(-0.4) | {
        "carriage": (-4, 0, -17),
        "carriage.at": (0, -0.14, 0),
        "stock": (20, 24, -8),
        "stock.at": (0, -0.12, 0),
        "wheel.L": (0, 0, 88),
        "wheel.L.at": (0.2, -0.27, 0.1),
        "wheel.R": (0, 0, -14),
        "limb.R": (0, 40, 38),
        "flag": (0, 0, -70),
        "flag.at": (0.15, -0.1, 0),
    }
    bounce = wreck | {"carriage.at": (0, -0.09, 0), "wheel.L": (0, 0, 76)}
    figure.clips = {
        "idle": cycle(stance, _wait),
        "run": cycle(stance, _trundle),
        "attack": strike(stance, _rolled(-0.18), ram),
        "shoot": keyed(stance, shot),
        "hit": keyed(stance, {0.08: jolt, 0.16: jolt}),
        "death": keyed(stance, {0.2: jolt, 0.6: wreck, 0.7: bounce, 0.8: wreck, 0.9: wreck}, False),
        "cheer": cheers.ballista(stance),
    }


def ballista() -> Figure:
    figure = Figure()
    _carriage(figure)
    _bow(figure)
    _colours(figure)
    _animate(figure)
    figure.portrait = ((0.02, 0.76, 0.2), 1.5)
    return figure
