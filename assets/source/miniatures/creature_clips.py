"""Choreographs the wisp, the harpy and the spider."""

from math import cos, pi, radians, sin

from . import cheers
from .figure import SIDES
from .timing import GONE, cycle, fall, keyed, strike

# Yaw of each left leg from straight out, front to back.
SPIDER_LEGS = (-50, -17, 16, 48)


def _both(joint, pitch=0, yaw=0, roll=0):
    return {f"{joint}.{side}": (pitch, yaw * sign, roll * sign) for side, sign in SIDES}


def animate_wisp(figure):
    stance = {"head": (-14, 0, 0), "flame": (10, 0, 0)}

    def drift(lean, flickers):
        return cycle(stance, lambda phase: {
            "root.at": (0, 0.05 * sin(phase), 0), "head": (lean, 0, 4 * sin(phase)),
            "flame": (-lean, 9 * sin(flickers * phase), 4 * sin(2 * phase)),
            "flame.size": 0.04 * sin(flickers * phase), "tail": (lean, 35 * sin(phase), 0),
            "orbit": (0, phase * 180 / pi, 0)})

    gather = {"head.size": 0.78, "head.at": (0, 0.06, -0.16), "orbit": (0, -80, 0),
              "orbit.size": 0.7}
    flinch = {"root.at": (0, 0, -0.18), "head": (-34, 0, 12), "head.size": 0.85, "orbit.size": 1.2}
    ember = {"head": (-80, 0, 25), "head.at": (0, -0.77, 0), "head.size": 0.55, "flame.size": 0.8,
             "tail.size": GONE, "orbit.at": (0, -0.68, 0), "orbit": (0, 140, 0), "orbit.size": 0.9}
    figure.clips = {
        "idle": drift(0, 3), "run": drift(22, 2),
        "attack": strike(stance, gather, {"root.at": (0, 0, 0.55), "head.at": (0, 0, 0.1),
                                          "head": (25, 0, 0), "head.size": 1.15, "tail": (35, 0, 0),
                                          "orbit": (0, 70, 0), "orbit.size": 1.1}),
        "shoot": strike(stance, gather, {"head.at": (0, 0.14, 0.12), "head.size": 1.25,
                                         "orbit.at": (0, 0.25, 0.1), "orbit": (65, 0, 0),
                                         "orbit.size": 1.3}),
        "hit": keyed(stance, {0.08: flinch, 0.16: flinch}),
        "death": keyed(stance, {0.2: flinch | {"head.size": 1.2}, 0.7: ember, 0.9: ember}, False),
        "cheer": cheers.wisp(stance)}


def animate_harpy(figure):
    stance = {"chest": (2, 0, 0), "head": (-14, 0, 0)}

    def wings(lift, sweep=0):
        return _both("wing", 0, sweep, lift) | _both("tip", 0, 0, lift * 0.5)

    def fly(beats, lift, lean):
        return cycle(stance, lambda phase: {
            "root.at": (0, 0.05 * sin(beats * phase), 0), "chest": (lean, 0, 0),
            "head": (-lean * 0.8, 6 * sin(phase), 0), "tail": (8 * sin(beats * phase), 0, 0),
            **_both("wing", 0, 0, -lift * sin(beats * phase)),
            **_both("tip", 0, 0, -lift * 0.7 * (sin(beats * phase - 0.9) + sin(0.9))),
            **_both("leg", lean + 6 * sin(beats * phase))})

    rear = {"root.at": (0, 0.3, -0.15), "chest": (-8, 0, 0), "head": (0, 0, 0), **wings(34, 20)}
    flinch = {"root.at": (0, 0.04, -0.2), "chest": (-20, 0, 10), **wings(20, -25),
              **_both("leg", -25)}
    lying = {"root": (-90, 0, 0), "root.at": (0, 0, 0.9), "chest": (0, 0, 0), "head": (0, 35, 0),
             "tail": (-50, 0, 0), **_both("wing", -8, 0, -14), **_both("leg", -10, 0, 14)}
    figure.clips = {
        "idle": fly(2, 12, 0), "run": fly(1, 32, 26),
        "attack": strike(stance, rear, {"root.at": (0, 0.14, 0.55), "chest": (-38, 0, 0),
                                        "head": (32, 0, 0), **_both("leg", -58, 0, 10),
                                        **wings(5, -20)}),
        "shoot": strike(stance, rear, {"root.at": (0, 0.1, 0.08), "chest": (24, 0, 0),
                                       "head": (-26, 0, 0), **wings(-12, -62)}),
        "hit": keyed(stance, {0.08: flinch, 0.16: flinch}),
        "death": fall(figure, stance, flinch, lying),
        "cheer": cheers.harpy(stance)}


def _leg(index, sign, lift=0, swing=0, curl=0):
    """Lifts a spider's leg in its own plane, whichever way it points."""
    yaw, side = radians(SPIDER_LEGS[index]), "L" if sign > 0 else "R"
    return {f"leg{index}.{side}": (lift * sin(yaw), swing * sign, lift * cos(yaw) * sign),
            f"knee{index}.{side}": (-curl * sin(yaw), 0, -curl * cos(yaw) * sign)}


def _legs(indices, **angles):
    return {name: value for index in indices for _, sign in SIDES
            for name, value in _leg(index, sign, **angles).items()}


def animate_spider(figure):
    stance = {"head": (-8, 0, 0)}

    def lurk(phase):
        return {"body.at": (0, 0.02 * sin(phase), 0), "abdomen": (4 * sin(phase), 0, 0),
                "head": (0, 7 * sin(phase), 0), **_both("fang", 0, 0, 9 * sin(3 * phase)),
                **_leg(0, 1, lift=14 * max(sin(phase), 0) ** 2),
                **_leg(0, -1, lift=14 * min(sin(phase), 0) ** 2)}

    def scuttle(phase):
        pose = {"body.at": (0, 0.025 * sin(2 * phase), 0), "abdomen": (-6, 7 * sin(phase), 0)}
        for index in range(len(SPIDER_LEGS)):
            for _, sign in SIDES:
                step = phase + pi * (index + (sign > 0))
                pose |= _leg(index, sign, 20 * max(sin(step), 0), 15 * cos(step))
        return pose

    rear = {"root": (-20, 0, 0), "root.at": (0, 0.14, -0.1), "head": (-16, 0, 0),
            **_both("fang", -35, 0, 28), **_legs([0], lift=38, curl=-25), **_legs([3], lift=10)}
    bite = {"root": (6, 0, 0), "root.at": (0, 0.04, 0.48), "head": (4, 0, 0),
            "head.at": (0, 0, 0.08), **_both("fang", -25, 0, -14), **_legs([0], lift=12, swing=-10),
            **_legs([3], lift=-6)}
    flinch = {"root.at": (0, 0, -0.16), "body.at": (0, -0.08, 0), "head": (-24, 0, 10),
              **_legs([0, 1], lift=18, curl=14)}
    lying = {"root": (0, 0, 180), "abdomen": (-38, 0, 0), **_legs(range(4), lift=-42, curl=58)}
    leap = flinch | {"root": (0, 0, 40), "root.at": (0.15, 0.55, 0)}
    figure.clips = {
        "idle": cycle(stance, lurk), "run": cycle(stance, scuttle),
        "attack": strike(stance, rear, bite),
        "shoot": strike(stance, {"body.at": (0, -0.08, -0.06), "abdomen": (-22, 0, 0)},
                        {"body.at": (0, 0.1, 0.05), "abdomen": (62, 0, 0), "head": (6, 0, 0),
                         **_both("fang", -30, 0, 25), **_legs([0], lift=20)}),
        "hit": keyed(stance, {0.08: flinch, 0.16: flinch}),
        "death": fall(figure, stance, leap, lying),
        "cheer": cheers.spider(stance, SPIDER_LEGS)}
