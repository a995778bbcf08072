"""Synthesises the camp's music: a slow air in F major for lute and flute."""

from collections.abc import Iterator

import numpy as np

from band import flute, lute, strings
from loops import Part, in_room, looped
from synth import Signal

BEAT = 60 / 58
BAR = 3 * BEAT

CHORDS = {
    "F": (41, 48, 57, 60),
    "Am": (45, 52, 57, 60),
    "Bb": (46, 53, 58, 62),
    "C": (48, 55, 60, 64),
    "Dm": (50, 57, 62, 65),
    "Gm": (43, 50, 58, 62),
}
# Each bar is a chord and its melody as (MIDI note, beats).
BARS: tuple[tuple[str, tuple[tuple[int, float], ...]], ...] = (
    ("F", ((69, 1.5), (67, 0.5), (65, 1))),
    ("Am", ((72, 2), (69, 1))),
    ("Bb", ((70, 1), (69, 0.5), (67, 0.5), (65, 1))),
    ("C", ((67, 3),)),
    ("F", ((69, 1.5), (70, 0.5), (72, 1))),
    ("Dm", ((74, 2), (69, 1))),
    ("Gm", ((70, 1.5), (69, 0.5), (67, 1))),
    ("F", ((65, 3),)),
    ("Bb", ((74, 1.5), (72, 0.5), (74, 1))),
    ("F", ((77, 1), (72, 2))),
    ("Gm", ((74, 1), (70, 1), (67, 1))),
    ("Am", ((69, 1), (72, 2))),
    ("Bb", ((74, 1.5), (72, 0.5), (70, 1))),
    ("F", ((69, 2), (65, 1))),
    ("C", ((67, 1.5), (69, 0.5), (67, 1))),
    ("F", ((65, 3),)),
)
# Keeps the first attack clear of the seam, where the codec is least exact.
LEAD_IN = 0.12


def _parts() -> Iterator[Part]:
    hand = np.random.RandomState(13)
    for index, (name, melody) in enumerate(BARS):
        start, chord = LEAD_IN + index * BAR, CHORDS[name]
        for step, voice in enumerate((0, 1, 2, 3, 2)):
            gain = (0.28 if step else 0.5) * hand.uniform(0.8, 1)
            yield start + step * BEAT / 2 + hand.uniform(-0.01, 0.01), gain, lute(chord[voice], 0.8)
        for note in chord[0], chord[2]:
            yield start - 0.3, 0.08, strings(note, BAR + 1.1, 0.9, 500)
        for note, beats in melody:
            if index < len(BARS) // 2:
                yield start + 0.025, 0.7 * hand.uniform(0.85, 1), lute(note, 0.9)
            else:
                yield start, 0.22, flute(note, beats * BEAT + 0.1)
            start += beats * BEAT


def camp() -> Signal:
    return in_room(looped(len(BARS) * BAR, _parts()), 1.8, 0.35)
