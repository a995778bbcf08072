"""Synthesises the loop: sixteen bars of lute in D Dorian over a drone."""

from functools import cache

import numpy as np

from synth import TAU, hertz, mix, pluck, room, samples, times

BEAT = 60 / 64
BEATS_PER_BAR = 3

CHORDS = {
    "Dm": (50, 57, 53), "C": (48, 55, 52), "G": (43, 50, 59), "F": (41, 48, 57), "Am": (45, 52, 57),
}

# Each bar is a chord and its melody as (MIDI note, beats).
BARS = (
    ("Dm", ((62, 1), (65, 0.5), (67, 0.5), (69, 1))),
    ("G", ((71, 1.5), (69, 0.5), (67, 1))),
    ("Dm", ((69, 1), (65, 1), (64, 0.5), (62, 0.5))),
    ("Am", ((64, 3),)),
    ("Dm", ((62, 1), (65, 0.5), (67, 0.5), (69, 1))),
    ("C", ((72, 1.5), (71, 0.5), (67, 1))),
    ("G", ((71, 1), (69, 0.5), (67, 0.5), (64, 1))),
    ("Dm", ((69, 3),)),
    ("Dm", ((74, 1.5), (72, 0.5), (69, 1))),
    ("F", ((72, 1), (74, 0.5), (72, 0.5), (69, 1))),
    ("G", ((71, 1), (67, 1), (69, 0.5), (71, 0.5))),
    ("Am", ((69, 2), (64, 1))),
    ("F", ((65, 1), (69, 1), (67, 0.5), (65, 0.5))),
    ("C", ((64, 1.5), (67, 0.5), (64, 0.5), (60, 0.5))),
    ("Dm", ((65, 1), (64, 1.5), (60, 0.5))),
    ("Dm", ((62, 3),)),
)
SECONDS = len(BARS) * BEATS_PER_BAR * BEAT

# Keeps the first attack clear of the seam, where the codec is least exact.
LEAD_IN = 0.12


def _notes():
    """Yields (beat, note, gain, decay)."""
    for index, (chord, melody) in enumerate(BARS):
        beat = index * BEATS_PER_BAR
        for offset, note, gain in zip((0, 1, 2), CHORDS[chord], (0.5, 0.28, 0.24)):
            yield beat + offset, note, gain, 0.8
        for note, length in melody:
            yield beat + 0.025, note, 0.85 if length >= 1 else 0.65, 0.9 if length > 1 else 0.55
            beat += length


def _lute():
    course = cache(pluck)
    hand = np.random.RandomState(7)
    return mix(*(
        (LEAD_IN + beat * BEAT + hand.uniform(-0.01, 0.01), gain * hand.uniform(0.85, 1), course(note, decay))
        for beat, note, gain, decay in _notes()
    ))


def _drone():
    along = times(SECONDS) / SECONDS
    out = np.zeros_like(along)
    for note, gain, swells in ((38, 0.7, 2), (50, 1, 4), (57, 0.5, 3), (62, 0.2, 5), (69, 0.06, 7)):
        # Whole numbers of cycles and swells, so that the end meets the start.
        cycles = round(hertz(note) * SECONDS)
        out += gain * np.sin(TAU * cycles * along) * (0.65 - 0.35 * np.cos(TAU * swells * along))
    return out


def music():
    lute = room(_lute(), 1.8, 0.35)
    loop, overhang = np.split(lute, [samples(SECONDS)])
    # The last notes ring on into the first bar.
    loop[:len(overhang)] += overhang
    return loop + 0.055 * _drone()
