"""Provides the strings, flute and drums of the music. Each note is made once and shared."""

from functools import cache

import numpy as np

import synth
from synth import RATE, TAU, WOOD, Signal, burst, faded, glide, hertz, mix, noise, strike, times


def _shaped(signal: Signal, attack: float, release: float) -> Signal:
    out: Signal = faded(signal / np.abs(signal).max(), attack, release)
    return out


@cache
def lute(note: int, decay: float) -> Signal:
    out: Signal = synth.pluck(note, decay)
    return out


@cache
def horn(note: int, seconds: float) -> Signal:
    out: Signal = synth.horn(note, seconds)
    return out


@cache
def bell(note: int, decay: float) -> Signal:
    out: Signal = strike(synth.CHIME, hertz(note), decay)
    return out


@cache
def strings(note: int, seconds: float, attack: float, brightness: float = 1100) -> Signal:
    """Three bows slightly apart in tune. Harmonics fall away above `brightness`, in hertz."""
    t, pitch, cycle = times(seconds), hertz(note), np.linspace(0, 1, 1025)
    wave = np.zeros_like(cycle)
    for n in range(1, int(6000 / pitch)):
        wave += np.sin(TAU * n * cycle + n * n) / n / (1 + (n * pitch / brightness) ** 2)
    out = np.zeros_like(t)
    for tuning, rate, gain in (1, 5.1, 1), (1.003, 4.6, 0.45), (0.9974, 5.7, 0.4):
        turns = pitch * (tuning * t + 0.003 / (TAU * rate) * np.sin(TAU * rate * t + note))
        out += gain * np.interp(turns % 1, cycle, wave)
    return _shaped(out, attack, min(seconds * 0.6, attack * 1.5 + 0.12))


@cache
def flute(note: int, seconds: float) -> Signal:
    t, pitch = times(seconds), hertz(note)
    vibrato = 0.005 * np.clip(t - 0.25, 0, 1) * np.sin(TAU * 4.8 * t)
    phase = TAU * pitch * np.cumsum(1 + vibrato) / RATE
    tone = np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.09 * np.sin(3 * phase)
    breath = noise(seconds, pitch, pitch * 4, note) * (0.05 + 0.2 * np.exp(-t / 0.07))
    return _shaped((tone + breath) * np.exp(-t / 5), 0.07, min(0.3, seconds / 2))


@cache
def drum(pitch: int, decay: float) -> Signal:
    """A slack skin, with enough knock to be heard on small speakers."""
    return _shaped(
        mix(
            (0, 1, glide(pitch * 1.6, pitch, decay)),
            (0, 0.5, strike(WOOD, pitch * 2.3, decay * 0.4)),
            (0, 0.4, burst(180, 1500, 0.018, pitch)),
        ),
        0.001,
        decay,
    )


@cache
def snare(seed: int) -> Signal:
    out: Signal = mix((0, 1, burst(700, 5000, 0.045, seed)), (0, 0.5, glide(260, 190, 0.03)))
    return out


@cache
def shaker(seed: int) -> Signal:
    out: Signal = burst(3500, 7500, 0.02, seed, 0.008)
    return out
