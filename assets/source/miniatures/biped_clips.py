"""Choreographs the two-legged figures."""

from math import cos, sin

from . import cheers
from .timing import GONE, IMPACT, cycle, fall, keyed, nudged, strike

STANCE = {"head": (-9, 0, 0), "reach.L": (0.4, -0.75, 0.25), "reach.R": (-0.45, -0.4, 0.6),
          "hand.R": (4, 0, 15)}
POLE = {"reach.R": (-0.55, -0.4, 0.55), "hand.R": (5, 0, 4)}
COIL = {"root.at": (0, 0, -0.08), "chest": (-12, -32, 0), "head": (0, 26, 0),
        "leg.L": (-14, 0, 0), "leg.R": (6, 0, 0)}
LUNGE = {"root.at": (0, -0.03, 0.3), "chest": (18, 30, 0), "head": (-20, -24, 0),
         "leg.L": (30, 0, 0), "leg.R": (-26, 0, 0), "trail": (22, 0, 0),
         "reach.L": (0.7, -0.55, -0.1)}


def chop(stance):
    return strike(stance, COIL | {"reach.R": (-0.5, 0.8, -0.05), "hand.R": (-55, 0, 14)},
                  LUNGE | {"reach.R": (0, -0.2, 0.97), "hand.R": (98, 8, 0)})


def stab(stance):
    return strike(stance, COIL | {"reach.R": (-0.5, -0.2, -0.4), "hand.R": (80, 0, 0)},
                  LUNGE | {"root.at": (0, -0.03, 0.42), "reach.R": (0.1, 0.05, 1),
                           "hand.R": (88, 6, 0)})


def thrust(stance):
    return strike(stance, COIL | {"reach.R": (-0.35, -0.35, -0.7), "hand.R": (84, 6, 0),
                                  "reach.L": (-0.3, -0.35, 0.8)},
                  LUNGE | {"root.at": (0, -0.03, 0.16), "reach.R": (-0.15, -0.25, 0.7),
                           "hand.R": (88, 10, 0)})


def cast(stance):
    return strike(stance, {"chest": (-14, -12, 0), "head": (-18, 0, 0), "root.at": (0, 0.04, 0),
                           "reach.R": (-0.65, 0.7, 0.2), "hand.R": (-12, 0, 8),
                           "reach.L": (0.8, 0.1, 0.3)},
                  LUNGE | {"root.at": (0, -0.02, 0.1), "chest": (10, 20, 0),
                           "reach.R": (-0.2, 0.25, 0.95), "hand.R": (48, 0, 0)})


def throw(stance):
    """With the free hand, so that the weapon is not seen to be thrown."""
    return strike(stance, COIL | {"chest": (-12, 35, 0), "head": (0, -28, 0),
                                  "reach.L": (0.5, 0.6, -0.55)},
                  LUNGE | {"root.at": (0, -0.02, 0.12), "chest": (16, -30, 0),
                           "head": (-20, 24, 0), "reach.L": (0, 0.2, 1)})


def draw_bow(stance):
    aim = {"hips": (0, -30, 0), "chest": (0, -30, 0), "head": (-4, 52, 0), "arrow.size": 1,
           "reach.L": (-0.3, 0.15, 0.95), "hand.L": (0, 0, -14), "reach.R": (0.3, 0.15, 0.95),
           "leg.L": (-14, 0, 0), "leg.R": (14, 0, 0)}
    drawn = aim | {"nock.at": (0, 0, -0.26), "reach.R": (0.2, 0.2, 0.7), "chest": (-6, -36, 0)}
    loosed = aim | {"arrow.size": GONE, "reach.R": (-0.6, 0.3, -0.2)}
    return keyed(stance, {0.14: aim, 0.32: drawn, IMPACT: drawn, IMPACT + 1 / 30: loosed,
                          0.58: loosed})


def whirl_sling(stance):
    raised = COIL | {"reach.R": (-0.75, 0.6, -0.1), "hand.R": (0, 0, 0)}
    loosed = LUNGE | {"root.at": (0, -0.02, 0.12), "reach.R": (-0.1, 0.35, 0.95),
                      "hand.R": (40, 0, 0)}
    body = strike(stance, raised, loosed)
    return lambda time, duration: body(time, duration) | {
        "sling": (720 * min(time / 0.52, 1) ** 1.2, 0, 0)}


def hurl_javelin(stance):
    raised = COIL | {"reach.R": (-0.55, 0.55, -0.55), "hand.R": (72, 0, 0),
                     "reach.L": (0.1, 0.1, 0.9)}
    loosed = LUNGE | {"root.at": (0, -0.02, 0.14), "reach.R": (-0.2, 0.35, 0.9),
                      "hand.R": (82, 0, 0)}
    empty = loosed | {"javelin.size": GONE}
    return keyed(stance, {0.26: raised, IMPACT: loosed, IMPACT + 1 / 30: empty, 0.58: empty})


def _breathe(phase):
    rise, lag = sin(phase), sin(phase - 1) + sin(1)
    return {"hips.at": (0, 0.014 * rise, 0), "chest": (-1.5 * rise, 3 * rise, 0),
            "head": (1.5 * lag, -7 * rise, 0), "hand.R": (3 * lag, 0, 0),
            "reach.L": (0, 0.04 * lag, 0), "reach.R": (0, 0.04 * lag, 0), "trail": (3 * lag, 0, 0),
            "tail": (0, 10 * rise, 0), "flag": (0, 14 * sin(2 * phase), 0),
            "ear.L": (0, 0, 6 * sin(2 * phase)), "ear.R": (0, 0, -6 * sin(2 * phase))}


def _run(phase):
    swing, hop = sin(phase), cos(2 * phase)
    return {"root.at": (0, 0.03 - 0.03 * hop, 0), "hips": (6, -6 * swing, 0),
            "chest": (7, 16 * swing, 0), "head": (-9 + 2 * hop, -9 * swing, 0),
            "leg.L": (-44 * swing, 0, 0), "leg.L.at": (0, 0.09 * max(cos(phase), 0), 0),
            "leg.R": (44 * swing, 0, 0), "leg.R.at": (0, 0.09 * max(-cos(phase), 0), 0),
            "reach.L": (0, 0.12, -0.3 * swing), "reach.R": (0, 0.12, 0.2 * swing),
            "hand.R": (12 - 6 * swing, 0, 0), "trail": (20 + 7 * hop, 0, 0),
            "tail": (12, 18 * swing, 0), "flag": (0, 55 + 16 * sin(2 * phase), 0),
            "ear.L": (0, 14, 12 * hop), "ear.R": (0, -14, -12 * hop)}


def animate(figure, attack, shoot, own_stance):
    stance = STANCE | own_stance
    flinch = nudged(stance, {"root.at": (0, 0, -0.14), "chest": (-20, -10, 0), "head": (-14, 0, 8),
                             "reach.L": (0.15, 0.3, 0), "reach.R": (-0.15, 0.3, 0),
                             "hand.R": (-16, 0, 10), "leg.L": (-18, 0, 0), "trail": (18, 0, 0)})
    lying = {"root": (-88, 0, 0), "root.at": (0, 0, 0.55 * figure.pivots["head"][1] + 0.15),
             "chest": (0, 0, 0), "head": (4, 30, 0), "reach.L": (0.9, -0.2, -0.2),
             "reach.R": (-0.9, -0.15, -0.25), "hand.L": (0, 70, 0), "hand.R": (0, 0, 8),
             "leg.L": (6, 0, 16), "leg.R": (0, 0, -12), "trail": (-14, 0, 0), "tail": (-60, 0, 0)}
    figure.clips = {"idle": cycle(stance, _breathe), "run": cycle(stance, _run),
                    "attack": attack(stance), "shoot": shoot(stance),
                    "hit": keyed(stance, {0.08: flinch, 0.16: flinch}),
                    "death": fall(figure, stance, flinch, lying), "cheer": cheers.biped(stance)}
