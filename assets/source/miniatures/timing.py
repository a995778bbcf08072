"""Turns key poses and cycles into the sampled clips that the game plays."""

from typing import Union

import numpy as np

IMPACT = 0.4
# Seconds and steps. The steps of attack and shoot put a sample exactly on IMPACT.
CLIPS = {"idle": (2.0, 20), "run": (0.6, 12), "attack": (0.8, 24), "shoot": (0.8, 24),
         "hit": (0.4, 10), "death": (0.9, 18), "cheer": (1.0, 24)}
# A scale of zero would leave normals undefined.
GONE = 0.001

Pose = dict[str, Union[float, tuple[float, float, float]]]


def _value(pose, name):
    return np.array(pose.get(name, 1 if name.endswith(".size") else (0, 0, 0)), float)


def nudged(pose, changes):
    return pose | {name: _value(pose, name) + change for name, change in changes.items()}


def cycle(stance, motion):
    """A loop that adds motion(phase in radians) to the stance."""
    return lambda time, duration: nudged(stance, motion(2 * np.pi * time / duration))


def keyed(stance, keys, settle=True):
    """Eases from the stance through {time: pose} and, if it settles, back again."""

    def pose_at(time, duration):
        frames = {0: {}} | keys | ({duration: {}} if settle else {})
        times = sorted(frames)
        start, end = next((a, b) for a, b in zip(times, times[1:]) if time <= b + 1e-9)
        t = (time - start) / (end - start)
        # A blow is still speeding up when it lands.
        t = t * t if end == IMPACT else t * t * (3 - 2 * t)
        before, after = stance | frames[start], stance | frames[end]
        return {name: _value(before, name) * (1 - t) + _value(after, name) * t
                for name in before | after}

    return pose_at


def strike(stance, wind_up, blow):
    return keyed(stance, {0.26: wind_up, IMPACT: wind_up | blow, 0.52: wind_up | blow})


def fall(figure, stance, stagger, lying):
    """Staggers, drops, bounces and lies still."""
    # Hat brims and capes sink a little, or they would prop the body in the air.
    height = -np.percentile(figure.posed_points(stance | lying)[:, 1], 7)
    lying = nudged(lying, {"root.at": (0, height, 0)})
    bounce = nudged(lying, {"root.at": (0, 0.06, 0)})
    return keyed(stance, {0.2: stagger, 0.6: lying, 0.7: bounce, 0.8: lying, 0.9: lying}, False)


def sample(figure, name):
    """The clip's times, and every joint's local transform at each."""
    duration, steps = CLIPS[name]
    times = np.linspace(0, duration, steps + 1)
    return times, [figure.solve(figure.clips[name](time, duration))[0] for time in times]
