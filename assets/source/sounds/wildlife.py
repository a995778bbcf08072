"""Synthesises single calls of birds, frogs and insects."""

import numpy as np

from synth import RATE, TAU, Signal, faded, mix, times


def whistle(seconds: float, *pitches: float) -> Signal:
    """One syllable, which slides through the pitches."""
    along = times(seconds) / seconds
    phase = TAU * np.cumsum(np.interp(along, np.linspace(0, 1, len(pitches)), pitches)) / RATE
    out: Signal = (np.sin(phase) + 0.1 * np.sin(2 * phase)) * np.sin(np.pi * along) ** 1.5
    return out


def _phrase(syllables: list[tuple[float, float, Signal]]) -> Signal:
    out: Signal = mix(*syllables)
    return out


def warble(pitch: float, seed: int) -> Signal:
    dice = np.random.RandomState(seed)
    start, syllables = 0.0, []
    for _ in range(dice.randint(5, 9)):
        seconds = dice.uniform(0.05, 0.16)
        pitches = pitch * 2 ** dice.uniform(-0.35, 0.35, 3)
        syllables.append((start, dice.uniform(0.5, 1), whistle(seconds, *pitches)))
        start += seconds + dice.uniform(0.02, 0.07)
    return _phrase(syllables)


def trill(pitch: float, count: int) -> Signal:
    tops = [pitch * (1 - 0.012 * i) for i in range(count)]
    return _phrase(
        [
            (0.075 * i, min(0.4 + 0.15 * i, 1), whistle(0.05, top * 1.2, top * 0.85))
            for i, top in enumerate(tops)
        ]
    )


def dove(pitch: float) -> Signal:
    coos = (0, 0.22, 0.7), (0.32, 0.5, 1), (1.0, 0.28, 0.7), (1.4, 0.28, 0.55)
    return _phrase(
        [(at, gain, whistle(length, pitch * 0.9, pitch, pitch * 0.92)) for at, length, gain in coos]
    )


def gull(pitch: float) -> Signal:
    return _phrase(
        [
            (0.42 * i, 0.75**i / n, whistle(0.32, *(n * pitch * p for p in (0.8, 1.15, 1, 0.75))))
            for i in range(3)
            for n in (1, 2, 3)
        ]
    )


def croak(pitch: float, pulses: int, per_second: float) -> Signal:
    """A train of clicks that ring in the throat."""
    t = times(0.04)
    ring = sum(np.sin(TAU * pitch * ratio * t) / ratio for ratio in (1, 1.5, 2.7))
    pulse = faded(ring * np.exp(-t / 0.007), 0.001, 0.01)
    return _phrase(
        [(i / per_second, np.sin(np.pi * (i + 1) / (pulses + 1)) / 2, pulse) for i in range(pulses)]
    )


def cricket(pitch: float) -> Signal:
    pulse = whistle(0.022, pitch * 1.02, pitch * 0.98)
    return _phrase([(0.033 * i, gain, pulse) for i, gain in enumerate((0.6, 1, 1, 0.7))])
