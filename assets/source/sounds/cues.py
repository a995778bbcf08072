"""Synthesises the footstep, the interface's sounds and the fanfares."""

from synth import CHIME, WOOD, burst, glide, hertz, horn, mix, pluck, room, strike


def _strum(start, notes, gap, decay):
    return [(start + i * gap, 0.4, pluck(note, decay)) for i, note in enumerate(notes)]


def step():
    """A felted base set down on the board."""
    return mix(
        (0, 1, strike(WOOD, 175, 0.022, 0.004)),
        (0, 0.5, burst(250, 1500, 0.028, 110, 0.006)),
    )


def click():
    return mix((0, 1, strike(WOOD, 720, 0.013)), (0, 0.4, strike(WOOD, 310, 0.02)))


def refuse():
    return mix((0, 1, strike(WOOD, 233, 0.03, 0.003)), (0.11, 1, strike(WOOD, 185, 0.045, 0.003)))


def turn():
    return room(mix(
        (0, 0.8, pluck(69, 0.2)),
        (0.12, 1, pluck(74, 0.3)),
        (0.12, 0.35, strike(CHIME, hertz(74), 0.25)),
    ))


def warning():
    """A drum, and a horn that leans up a semitone."""
    return room(mix(
        (0, 0.7, glide(120, 80, 0.07)),
        (0, 0.8, horn(57, 0.2)),
        (0.17, 1, horn(58, 0.45)),
    ), 0.5)


def sighted():
    """A quick tritone upward, which no friendly cue has."""
    return room(mix(
        (0, 0.7, pluck(74, 0.06)),
        (0.07, 1, pluck(80, 0.14)),
        (0.07, 0.3, strike(CHIME, hertz(80), 0.12)),
    ), 0.4)


def victory():
    call = ((0, 62, 0.22), (0.18, 66, 0.22), (0.36, 69, 0.4), (0.72, 67, 0.22), (0.9, 69, 0.22))
    return room(mix(
        *((start, 0.7, horn(note, length)) for start, note, length in call),
        *((start, 0.45, pluck(note, 0.2)) for start, note, _ in call),
        *((1.08, gain, horn(note, 1.6)) for note, gain in ((74, 0.6), (66, 0.3), (57, 0.25))),
        *_strum(1.08, (50, 57, 62, 66, 69, 74), 0.025, 0.55),
        *((start, 0.45, glide(110, 73, 0.12)) for start in (0, 1.08)),
    ), 1.2, 0.3)


def defeat():
    lament = ((0, 69), (0.42, 65), (0.86, 63))
    return room(mix(
        *((start, 0.8, pluck(note, 0.4)) for start, note in lament),
        *((start, 0.35, horn(note - 12, 0.6)) for start, note in lament),
        (1.45, 0.4, horn(50, 1.8)),
        *_strum(1.45, (38, 45, 53, 62), 0.06, 0.6),
        (1.45, 0.35, glide(95, 55, 0.2)),
    ), 1.2, 0.3)


QUIET = (step, click, refuse, turn, warning, sighted)
FANFARES = (victory, defeat)
