"""Sculpts and choreographs the salamander."""

from math import cos, pi, sin

from . import cheers
from . import palette as paint
from .anatomy import OPEN
from .figure import SIDES, Figure
from .shapes import Shape, ball, crystal, decal, lathe, leaf, polygon, spike, tube
from .timing import GONE, IMPACT, Pose, cycle, fall, keyed, strike

# Each pair of legs, the joint that it hangs from, its place along the body and its toes' yaw.
LEGS = (("fore", 0.2, 15), ("hind", -0.27, 50))


def _tongue(height: float, radius: float) -> Shape:
    """A wavering flame in three bands, from the root to the tip."""
    path = [(0, 0, 0), (0, 0.3, 0.04), (0.05, 0.62, -0.08), (-0.04, 1, -0.04)]
    radii = [radius * share / height for share in (0.6, 1, 0.55, 0)]
    shape: Shape = tube(path, radii, 5, OPEN).scaled(height)
    return shape


def _body(figure: Figure) -> None:
    """Plates of cooled crust, with the fire showing in the seams between them."""
    figure.joint("body", "root", (0, 0.38, 0))
    girths = [(-0.46, 0.2), (-0.27, 0.3), (-0.06, 0.35), (0.15, 0.33), (0.36, 0.24)]
    core = lathe([(z, girth * 0.98, girth * 0.76) for z, girth in girths])
    figure.attach("body", core.turned(90), paint.EMBER)
    for (back, a), (front, b) in zip(girths, girths[1:]):
        plate = lathe(
            [(back + 0.04, a * 1.06, a * 0.8, -0.03), (front - 0.035, b, b * 0.75, -0.02)]
        )
        figure.attach("body", plate.turned(90), paint.BASALT)
        scute = lathe(
            [(back + 0.02, a * 0.7, 0.13, -a * 0.66), (front - 0.03, b * 0.6, 0.1, -b * 0.6)], 6
        )
        figure.attach("body", scute.turned(90), paint.CLOTH)
    for z, height in (0.18, 0.46), (-0.04, 0.56), (-0.26, 0.44):
        flame = _tongue(height, 0.11).turned(-16).at(0, 0.22, z)
        figure.attach("body", flame, paint.CLOTH, paint.EMBER, paint.AMBER)


def _legs(figure: Figure) -> None:
    for name, z, yaw in LEGS:
        figure.joint_pair(name, "root", (0.24, 0.36, z))
        path = [
            (0.2, 0.34, z),
            (0.45, 0.3, z - 0.05),
            (0.5, 0.22, z - 0.02),
            (0.53, 0.04, z + 0.05),
        ]
        limb = tube(path, [0.14, 0.125, 0.11, 0.09], 5)
        figure.add_pair(name, limb, paint.BASALT, paint.CLOTH, paint.EMBER)
        for spread in -42, 0, 42:
            toe = tube([(0, 0.06, 0), (0, 0.06, 0.14), (0, 0, 0.25)], [0.06, 0.055, 0], 4, OPEN)
            placed = toe.turned(yaw=yaw + spread).at(0.53, 0, z + 0.05)
            figure.add_pair(name, placed, paint.EMBER, paint.AMBER)


def _tail(figure: Figure) -> None:
    figure.joint("tail", "body", (0, 0.4, -0.42))
    path = [
        (0, 0.39, -0.4),
        (0.03, 0.39, -0.6),
        (0.05, 0.41, -0.65),
        (0.16, 0.52, -0.76),
        (0.19, 0.57, -0.77),
        (0.28, 0.74, -0.72),
        (0.3, 0.88, -0.62),
    ]
    tail = tube(path, [0.19, 0.16, 0.145, 0.125, 0.11, 0.09, 0.06], 6, OPEN)
    figure.add("tail", tail, *[paint.BASALT, paint.EMBER] * 2, paint.CLOTH, paint.CINDER)
    figure.joint("torch", "tail", (0.3, 0.85, -0.63))
    figure.attach("torch", _tongue(0.5, 0.12), paint.AMBER, paint.AMBER, paint.FLAME)
    for yaw in 30, 150, 270:
        lick = _tongue(0.36, 0.085).turned(30).at(z=0.03).turned(yaw=yaw)
        figure.attach("torch", lick, paint.EMBER)


def _head(figure: Figure) -> None:
    figure.joint("head", "body", (0, 0.5, 0.3))
    figure.joint("jaw", "head", (0, 0.48, 0.36))
    figure.joint("breath", "head", (0, 0.49, 0.6))
    # Turned on its side, the lathe's height runs forward and its offset runs down.
    skull = [(-0.06, 0.17, 0.14, -0.06), (0.12, 0.32, 0.17, -0.13), (0.36, 0.28, 0.11, -0.1)]
    figure.attach("head", lathe([*skull, (0.52, 0.15, 0.06, -0.07)]).turned(90), paint.BASALT)
    jaw = [(-0.04, 0.22, 0.1, 0.06), (0.26, 0.26, 0.07, 0.05), (0.43, 0.14, 0.04, 0.03)]
    figure.attach("jaw", lathe(jaw).turned(90), paint.EMBER)
    figure.attach(
        "jaw",
        lathe([(0, 0.2, 0.02), (0.26, 0.2, 0.03), (0.39, 0.09, 0.02)]).turned(90).at(y=0.005),
        paint.MAW,
    )
    for x, z in (0.08, 0.49), (0.17, 0.41), (0.23, 0.3):
        figure.attach("head", spike((x, 0.05, z), (x, -0.06, z), 0.035, 3).paired(), paint.IVORY)
    figure.attach("head", crystal(0.032, 0.07).at(0.07, 0.135, 0.48).paired(), paint.EMBER)
    blaze = leaf([(0, 0.2, 0.42), (0.11, 0.29, 0.15), (0, 0.33, -0.04), (-0.11, 0.29, 0.15)], 0.04)
    figure.attach("head", blaze, paint.CLOTH)

    eye = ball(0.095, 6)
    brow = tube([(-0.1, 0.03, 0.09), (0.02, 0.11, 0.02), (0.1, 0.19, -0.2)], [0.025, 0.06, 0], 4)
    pupil = decal(eye, polygon(4, 0.026, 0.07), 0.012)
    for shape, colour in (eye, paint.AMBER), (pupil, paint.INK), (brow, paint.CINDER):
        figure.attach("head", shape.turned(-8, 22).at(0.18, 0.25, 0.3).paired(), colour)
    figure.joint_pair("gill", "head", (0.22, 0.62, 0.36))
    for roll, height in (-26, 0.5), (-60, 0.48), (-94, 0.38):
        gill = _tongue(height, 0.085).turned(roll=roll).turned(yaw=28).at(*figure.pivots["gill.L"])
        figure.add_pair("gill", gill, paint.CLOTH_SHADE, paint.CLOTH)
    figure.attach("breath", _tongue(0.9, 0.25).turned(104), paint.FLAME, paint.AMBER, paint.EMBER)


def _gills(sweep: float) -> Pose:
    return {f"gill.{side}": (0, sweep * sign, 0) for side, sign in SIDES}


def _smoulder(phase: float) -> Pose:
    return _gills(8 * sin(2 * phase)) | {
        "body.at": (0, 0.014 * sin(phase), 0),
        "head": (0, 7 * sin(phase), 0),
        "jaw": (3 * sin(2 * phase), 0, 0),
        "tail": (0, -10 * sin(phase), 0),
        "torch": (0, 25 * sin(3 * phase), 6 * sin(2 * phase)),
        "torch.size": 0.08 * sin(4 * phase),
    }


def _scurry(phase: float) -> Pose:
    pose = _gills(18) | {
        "body.at": (0, 0.02 * sin(2 * phase), 0),
        "body": (0, 9 * cos(phase), 0),
        "head": (8, -13 * cos(phase), 0),
        "tail": (-14, -22 * sin(phase), 0),
        "torch": (-20, 0, 0),
    }
    for index, (name, _, _) in enumerate(LEGS):
        for side, sign in SIDES:
            step = phase + pi * (index + (sign > 0))
            pose[f"{name}.{side}"] = (0, 30 * cos(step) * sign, 24 * max(sin(step), 0) * sign)
    return pose


def _animate(figure: Figure) -> None:
    stance: Pose = {"head": (-10, 0, 0), "jaw": (13, 0, 0), "breath.size": GONE}
    rear = _gills(-22) | {
        "root.at": (0, 0, -0.12),
        "body": (-12, 0, 0),
        "body.at": (0, 0.05, 0),
        "head": (-26, 0, 0),
        "jaw": (48, 0, 0),
        "tail": (16, 0, 0),
    }
    low = _gills(25) | {"body": (4, 0, 0), "body.at": (0, 0, 0.06), "tail": (-10, 0, 0)}
    bite = low | {"root.at": (0, 0, 0.42), "head": (0, 0, 0), "jaw": (0, 0, 0)}
    inhale = rear | {"jaw": (6, 0, 0), "body.size": 1.08, "torch.size": 1.35}
    exhale = low | {"head": (-16, 0, 0), "jaw": (42, 0, 0), "breath.size": 1}
    flinch = _gills(30) | {"root.at": (0, 0, -0.16), "head": (-28, 14, 10), "jaw": (32, 0, 0)}
    lying = _gills(30) | {
        "root": (0, 0, 150),
        "head": (14, 0, -30),
        "jaw": (28, 0, 0),
        "tail": (-35, 0, -70),
        "torch.size": GONE,
    }
    toss = flinch | {"root": (0, 0, 35), "root.at": (0.12, 0.4, 0)}
    figure.clips = {
        "idle": cycle(stance, _smoulder),
        "run": cycle(stance, _scurry),
        "attack": strike(stance, rear, bite),
        "shoot": keyed(stance, {0.26: inhale, IMPACT: exhale, 0.58: exhale}),
        "hit": keyed(stance, {0.08: flinch, 0.16: flinch}),
        "death": fall(figure, stance, toss, lying),
        "cheer": cheers.salamander(stance),
    }


def salamander() -> Figure:
    figure = Figure()
    _body(figure)
    _legs(figure)
    _tail(figure)
    _head(figure)
    _animate(figure)
    figure.portrait = ((0.02, 0.68, 0.42), 1.25)
    return figure
