"""Choreographs the loop that each figure celebrates a victory with."""

from collections.abc import Callable
from math import cos, degrees, radians, sin

from .figure import SIDES
from .timing import Pose, cycle

Clip = Callable[[float, float], Pose]


def _loop(stance: Pose, motion: Callable[[float], Pose]) -> Clip:
    clip: Clip = cycle(stance, motion)
    return clip


def _both(joint: str, pitch: float = 0, yaw: float = 0, roll: float = 0) -> Pose:
    return {f"{joint}.{side}": (pitch, yaw * sign, roll * sign) for side, sign in SIDES}


def _hop(phase: float) -> tuple[float, float]:
    """How far the figure is into a jump and into a crouch, twice a loop, each from 0 to 1."""
    wave = 0.35 - cos(2 * phase)
    return max(wave / 1.35, 0), max(-wave / 0.65, 0)


def biped(stance: Pose) -> Clip:
    """Hops, and punches the air with the weapon."""
    raised: Pose = {
        "chest": (-6, 0, 0),
        "head": (-20, 0, 0),
        "reach.R": (-0.68, 0.42, 0.3),
        "hand.R": (4, 0, 16),
        "reach.L": (0.72, 0.3, 0.3),
    }

    def motion(phase: float) -> Pose:
        air, crouch = _hop(phase)
        pump, sway = air - crouch, sin(phase)
        return {
            "root.at": (0, 0.2 * air, 0),
            "hips.at": (0, -0.05 * crouch, 0),
            "chest": (9 * crouch - 3 * air, 9 * sway, -4 * sway),
            "head": (-5 * pump, -6 * sway, 0),
            "reach.R": (0, 0.3 * pump, 0),
            "reach.L": (0, 0.3 * pump, 0),
            "hand.R": (-6 * pump, 0, 6 * sway),
            "leg.L": (-18 * air * sway, 0, 14 * air),
            "leg.R": (18 * air * sway, 0, -14 * air),
            "trail": (14 - 12 * sin(2 * phase), 0, 0),
            "tail": (14 * air, 26 * sway, 0),
            "flag": (0, 30 * sin(2 * phase), 0),
            **_both("ear", roll=-14 * sin(2 * phase)),
        }

    return _loop(stance | raised, motion)


def wisp(stance: Pose) -> Clip:
    """Bounces and flares inside its whirling sparks."""

    def motion(phase: float) -> Pose:
        air, crouch = _hop(phase)
        return {
            "root.at": (0.1 * sin(phase), 0.24 * air - 0.04 * crouch, 0),
            "head": (-8, 0, -16 * sin(phase)),
            "head.size": 0.12 * (air - crouch),
            "flame.size": 0.3 * air,
            "tail": (0, 50 * sin(2 * phase), 0),
            "orbit": (0, degrees(phase), 0),
            "orbit.size": 0.35 * air,
        }

    return _loop(stance, motion)


def harpy(stance: Pose) -> Clip:
    """Climbs on wings held high."""

    def motion(phase: float) -> Pose:
        beat = cos(2 * phase)
        return {
            "root.at": (0, 0.16 - 0.1 * beat, 0),
            "chest": (-10, 0, 7 * sin(phase)),
            "head": (-10, 10 * sin(phase), 0),
            "tail": (12 * beat, 0, 0),
            **_both("wing", roll=2 + 18 * beat),
            **_both("tip", roll=-2 + 14 * cos(2 * phase - 0.9)),
            **_both("leg", -20 + 12 * beat, 0, 14),
        }

    return _loop(stance, motion)


def spider(stance: Pose, leg_yaws: tuple[float, ...]) -> Clip:
    """Rears, and waves its front legs in turn."""

    def motion(phase: float) -> Pose:
        air, _ = _hop(phase)
        pose: Pose = {
            "root": (-20, 0, 0),
            "root.at": (0, 0.14 + 0.12 * air, -0.06),
            "head": (-12, 0, 9 * sin(phase)),
            "abdomen": (18, 16 * sin(phase), 0),
            **_both("fang", -30, 0, 14 + 16 * air),
        }
        for side, sign in SIDES:
            wave = sign * sin(2 * phase)
            for index, lift in enumerate((58 + 18 * wave, 36 - 14 * wave, 0, 10)):
                yaw = radians(leg_yaws[index])
                for joint, angle in ("leg", lift), ("knee", 0.7 * lift if index < 2 else 0):
                    pose[f"{joint}{index}.{side}"] = (angle * sin(yaw), 0, angle * cos(yaw) * sign)
        return pose

    return _loop(stance, motion)


def ballista(stance: Pose) -> Clip:
    """Points at the sky and bounces from wheel to wheel."""

    def motion(phase: float) -> Pose:
        air, _ = _hop(phase)
        return {
            "root": (0, 0, 8 * air * sin(phase)),
            "root.at": (0, 0.13 * air, 0),
            "stock": (-18 - 7 * air, 14 * sin(phase), 0),
            "winch": (degrees(phase), 0, 0),
            "flag": (16, 40 * sin(2 * phase), 0),
        }

    return _loop(stance, motion)


def salamander(stance: Pose) -> Clip:
    """Rears, wags its tail and puffs fire at the sky."""

    def motion(phase: float) -> Pose:
        air, _ = _hop(phase)
        return {
            "root": (-18, 0, 0),
            "root.at": (0, 0.09 + 0.12 * air, 0),
            "head": (-20 - 10 * air, 12 * sin(phase), 0),
            "jaw": (12 + 20 * air, 0, 0),
            "breath.size": 0.75 * air,
            "tail": (22, 26 * sin(phase), 0),
            "torch.size": 0.35 * air,
            **_both("gill", yaw=-22 * air),
            **_both("fore", 0, -14, 12 + 24 * air),
            **_both("hind", 18),
        }

    return _loop(stance, motion)
