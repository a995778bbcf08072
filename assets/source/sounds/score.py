"""Arranges one piece in D minor three ways, bar for bar, so that the game can crossfade them."""

from collections.abc import Iterator

import numpy as np

from band import bell, drum, flute, horn, lute, shaker, snare, strings
from loops import Part, in_room, looped
from synth import Signal

BEAT = 60 / 108
BAR = 4 * BEAT

# Each is a root, a fifth, an octave and a tenth, as MIDI notes.
CHORDS = {
    "Dm": (50, 57, 62, 65),
    "Bb": (46, 53, 58, 62),
    "C": (48, 55, 60, 64),
    "F": (53, 60, 65, 69),
    "Gm": (43, 50, 55, 58),
    "A": (45, 52, 57, 61),
}
# Each bar is a chord and its melody as (MIDI note, beats).
BARS: tuple[tuple[str, tuple[tuple[int, float], ...]], ...] = (
    ("Dm", ((62, 1.5), (62, 0.5), (69, 2))),
    ("Dm", ((67, 1), (65, 0.5), (64, 0.5), (65, 1), (62, 1))),
    ("Bb", ((65, 1.5), (65, 0.5), (70, 2))),
    ("C", ((69, 1), (67, 3))),
    ("Dm", ((62, 1.5), (62, 0.5), (69, 2))),
    ("F", ((72, 1.5), (70, 0.5), (69, 1), (65, 1))),
    ("Gm", ((67, 1.5), (69, 0.5), (70, 1), (67, 1))),
    ("A", ((69, 4),)),
    ("Bb", ((74, 2), (72, 1), (70, 1))),
    ("F", ((72, 1.5), (69, 0.5), (65, 2))),
    ("Gm", ((70, 2), (69, 1), (67, 1))),
    ("Dm", ((69, 1.5), (65, 0.5), (62, 2))),
    ("Bb", ((65, 1), (70, 1), (74, 1.5), (72, 0.5))),
    ("C", ((72, 1), (74, 1), (76, 2))),
    ("Dm", ((77, 1.5), (76, 0.5), (74, 2))),
    ("A", ((73, 2), (69, 2))),
    ("Gm", ((67, 3), (62, 1))),
    ("Dm", ((65, 4),)),
    ("Gm", ((67, 3), (70, 1))),
    ("Dm", ((69, 4),)),
    ("Bb", ((70, 1.5), (69, 0.5), (65, 2))),
    ("C", ((67, 1.5), (65, 0.5), (64, 2))),
    ("Gm", ((62, 2), (67, 2))),
    ("A", ((64, 2), (61, 2))),
)
SECONDS = len(BARS) * BAR
# The bars where the driving arrangements thin out, before they build again.
LULL = range(16, 20)
# Keeps the first attack clear of the seam, where the codec is least exact.
LEAD_IN = 0.06


def _bars() -> Iterator[tuple[int, float, tuple[int, int, int, int]]]:
    for index, (chord, _) in enumerate(BARS):
        yield index, index * BAR, CHORDS[chord]


def _melody() -> Iterator[tuple[int, float, int, float]]:
    """Yields (bar, start, note, seconds)."""
    for index, (_, notes) in enumerate(BARS):
        start = index * BAR
        for note, beats in notes:
            yield index, start, note, beats * BEAT
            start += beats * BEAT


def _rhythm(start: float, pattern: str, gain: float, *strokes: Signal) -> Iterator[Part]:
    """Spreads the pattern over a bar. A digit is a stroke's strength, and a dot is a rest."""
    for step, mark in enumerate(pattern):
        if mark != ".":
            stroke = strokes[step % len(strokes)]
            yield start + BAR * step / len(pattern), gain * int(mark) / 9, stroke


def _calm() -> Iterator[Part]:
    for index, start, chord in _bars():
        yield start - 0.2, 0.15, strings(chord[0] - 12, BAR + 0.8, 0.6, 450)
        for note in chord[1], chord[3]:
            yield start - 0.2, 0.07, strings(note, BAR + 0.8, 0.7, 700)
        for beat, voice, gain in (0, 0, 0.5), (1, 1, 0.3), (1.5, 2, 0.26), (2.5, 3, 0.32):
            yield start + beat * BEAT, gain, lute(chord[voice], 0.6)
        if index % 2 == 0:
            yield from _rhythm(start, "9......4", 0.18, drum(55, 0.16))
    for index, start, note, seconds in _melody():
        if 8 <= index < 20:
            yield start, 0.2, flute(note, seconds + 0.12)
        elif seconds >= BEAT:
            yield start + 0.015, 0.5, lute(note, 0.8)


def _battle() -> Iterator[Part]:
    for index, start, chord in _bars():
        bass = strings(chord[0] - 12, 0.3, 0.015, 800)
        yield from _rhythm(start, "95595585", 0.42, bass)
        figure = [lute(chord[voice], 0.18) for voice in (0, 1, 2, 1, 3, 2, 1, 2)]
        yield from _rhythm(start, "96787687", 0.4, *figure)
        for note in chord[1], chord[3]:
            yield start - 0.1, 0.1, strings(note, BAR + 0.4, 0.3)
        yield from _rhythm(start, "9..6..7.", 0.62, drum(55, 0.13))
        yield from _rhythm(start, "5.8.5.845.8.5.84", 0.09, shaker(1), shaker(2), shaker(3))
        if index not in LULL:
            yield from _rhythm(start, "....9..3..3.9.34", 0.36, snare(4), snare(5), snare(6))
        if index % 4 == 3:
            yield from _rhythm(start, "........5.566789", 0.4, drum(110, 0.07), drum(82, 0.08))
    for index, start, note, seconds in _melody():
        if index in LULL:
            yield start, 0.26, flute(note + 12, seconds + 0.1)
        else:
            yield start, 0.5, horn(note, seconds + 0.15)
            yield start, 0.22 if index >= 8 else 0.1, horn(note - 12, seconds + 0.15)


def _peril() -> Iterator[Part]:
    for index, start, chord in _bars():
        root = chord[0]
        # The bass leans on the semitone above as the bar turns.
        bass = [strings(root - 12 + (step == 14), 0.16, 0.008, 1300) for step in range(16)]
        yield from _rhythm(start, "9559559559558595", 0.36, *bass)
        for note in chord[2] + 12, chord[3] + 12:
            yield from _rhythm(start, "8435" * 4, 0.2, strings(note, 0.15, 0.012, 2400))
        yield from _rhythm(start, "96......96....5.", 0.66, drum(49, 0.13))
        yield from _rhythm(start, "8454" * 4, 0.08, shaker(1), shaker(2), shaker(3))
        if index not in LULL:
            yield from _rhythm(start, "...7..7....7.678", 0.42, drum(98, 0.07), drum(73, 0.09))
            yield from _rhythm(start, "....9.......9...", 0.36, snare(7))
        if index % 4 == 3:
            yield from _rhythm(start, "." * 16 + "2233344455667789", 0.24, snare(4), snare(5))
        if index % 2 == 0:
            yield start, 0.2, bell(chord[2], 0.8)
            yield start, 0.07, bell(chord[2] + 6, 0.6)
        # A high A and the semitone above it, bar about, whatever the chord.
        yield start, 0.04, strings(81 + index % 2, BAR + 0.6, 0.7, 2400)
    for _, start, note, seconds in _melody():
        yield start, 0.45, horn(note - 12, seconds + 0.15)
        yield start, 0.17, strings(note, seconds + 0.1, 0.05, 2000)


def _played(parts: Iterator[Part], seconds: float, wet: float) -> Signal:
    hand = np.random.RandomState(11)
    uneven = ((LEAD_IN + at, gain * hand.uniform(0.86, 1), signal) for at, gain, signal in parts)
    return in_room(looped(SECONDS, uneven), seconds, wet)


def calm() -> Signal:
    return _played(_calm(), 2, 0.4)


def battle() -> Signal:
    return _played(_battle(), 1.3, 0.28)


def peril() -> Signal:
    return _played(_peril(), 1.4, 0.3)
