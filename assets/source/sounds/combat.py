"""Synthesises the sounds of blows, shots and spells."""

from synth import CHIME, STEEL, WOOD, burst, glide, hertz, mix, pluck, room, strike, whoosh


def _chimes(notes, gap, gain, decay):
    return [(i * gap, gain, strike(CHIME, hertz(note), decay, 0.012)) for i, note in enumerate(notes)]


def swing():
    return mix((0, 1, whoosh(0.28, (300, 700, 1400, 700, 350), 10)), (0, 0.3, whoosh(0.26, (140, 260, 160), 20)))


def bowstring():
    return room(mix(
        (0, 1, pluck(48, 0.1)),
        (0, 0.45, glide(260, 165, 0.04)),
        (0, 0.25, strike(WOOD, 620, 0.012)),
        (0.03, 0.28, whoosh(0.26, (2400, 1700, 1100), 30)),
    ), 0.25)


def cast():
    return room(mix(
        (0, 0.8, whoosh(0.6, (300, 600, 1200, 2200), 40)),
        *_chimes((62, 69, 74, 76, 81), 0.06, 0.3, 0.15),
    ), wet=0.45)


def hit():
    return room(mix(
        (0, 0.8, glide(190, 95, 0.055)),
        (0, 0.8, strike(WOOD, 245, 0.045)),
        (0, 0.65, burst(400, 2600, 0.028, 50)),
    ), 0.25)


def critical():
    return room(mix(
        (0, 0.9, glide(170, 65, 0.1)),
        (0, 0.7, strike(WOOD, 190, 0.06)),
        (0, 0.7, burst(500, 3800, 0.04, 60)),
        (0.015, 0.55, strike(STEEL, 830, 0.16)),
    ), 0.5)


def miss():
    return whoosh(0.36, (2000, 1500, 900, 520, 330), 70)


def death():
    """A miniature topples and rattles to rest under a falling fifth."""
    bounces = ((0.2, 0.7), (0.36, 0.45), (0.47, 0.3), (0.54, 0.17), (0.59, 0.09))
    return room(mix(
        (0, 0.5, pluck(57, 0.16)),
        (0.2, 0.6, pluck(50, 0.28)),
        (0.2, 0.6, glide(130, 62, 0.09)),
        *((start, gain, strike(WOOD, 210 + 130 * start, 0.028)) for start, gain in bounces),
    ))


def heal():
    return room(mix(
        *_chimes((67, 71, 74, 79), 0.1, 0.5, 0.24),
        (0, 0.35, pluck(55, 0.3)),
        (0, 0.07, whoosh(0.8, (1500, 2500, 3500), 80)),
    ), wet=0.4)


def blast():
    debris = ((0.17, 520), (0.26, 760), (0.33, 430), (0.46, 880), (0.58, 610))
    return room(mix(
        (0, 0.6, glide(125, 48, 0.16)),
        (0, 1, burst(55, 420, 0.24, 90, 0.008)),
        (0, 0.6, burst(300, 2200, 0.11, 91, 0.005)),
        *((start, 0.014 / start, strike(WOOD, pitch, 0.014)) for start, pitch in debris),
    ))


def status():
    # A bare fourth, neither glad nor sad, because a status can be a boon or a bane.
    return room(mix(*_chimes((64, 69), 0.08, 0.7, 0.11), (0, 0.3, glide(220, 330, 0.05))), 0.45, 0.35)


def splash():
    bubbles = ((0.07, 480), (0.13, 760), (0.18, 590), (0.26, 1020), (0.33, 690), (0.43, 1180))
    return room(mix(
        (0, 0.55, glide(140, 310, 0.05)),
        (0, 1, burst(450, 3600, 0.11, 100, 0.02)),
        *((start, 0.36 - 0.65 * start, glide(pitch, pitch * 1.7, 0.02)) for start, pitch in bubbles),
    ), 0.3)


SOUNDS = (swing, bowstring, cast, hit, critical, miss, death, heal, blast, status, splash)
