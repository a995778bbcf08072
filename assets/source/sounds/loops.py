"""Builds signals whose end runs on into their start."""

from collections.abc import Iterable

import numpy as np

from synth import TAU, Signal, room, samples

# A start in seconds, a gain and a signal.
Part = tuple[float, float, Signal]


def looped(seconds: float, parts: Iterable[Part]) -> Signal:
    """Sums the parts. Whatever passes the end carries on at the start."""
    out = np.zeros(samples(seconds))
    for start, gain, signal in parts:
        at = samples(start) % len(out)
        while len(signal):
            piece, signal = signal[: len(out) - at], signal[len(out) - at :]
            out[at : at + len(piece)] += gain * piece
            at = 0
    return out


def in_room(loop: Signal, seconds: float, wet: float) -> Signal:
    ringing: Signal = room(loop, seconds, wet)
    out, overhang = np.split(ringing, [len(loop)])
    out[: len(overhang)] += overhang
    return out


def swell(seconds: float, cycles: int, phase: float = 0) -> Signal:
    """Rises from 0 to 1 and falls back a whole number of times. `phase` is in cycles."""
    along = np.arange(samples(seconds)) / samples(seconds)
    out: Signal = 0.5 - 0.5 * np.cos(TAU * (cycles * along + phase))
    return out


def wander(seconds: float, per_second: float, seed: int) -> Signal:
    """Drifts at random between 0 and 1, no faster than the given rate."""
    dice = np.random.RandomState(seed)
    count = max(round(seconds * per_second), 2)
    spectrum = np.append(0, dice.standard_normal(count) + 1j * dice.standard_normal(count))
    drift = np.fft.irfft(spectrum, samples(seconds))
    out: Signal = (drift - drift.min()) / np.ptp(drift)
    return out
