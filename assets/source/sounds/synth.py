"""Provides the instruments, filters and mixing that the sounds are made from."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44100
TAU = 2 * np.pi

# Each mode is (frequency ratio, amplitude, relative decay time).
WOOD = ((1, 1, 1), (1.83, 0.55, 0.7), (2.71, 0.35, 0.45), (4.3, 0.18, 0.3), (6.1, 0.08, 0.2))
STEEL = ((1, 1, 1), (1.51, 0.7, 0.8), (2.32, 0.5, 0.6), (3.17, 0.3, 0.4), (4.6, 0.12, 0.25))
CHIME = ((1, 1, 1), (1.003, 0.3, 0.9), (2, 0.25, 0.6), (3.01, 0.1, 0.35), (4.17, 0.05, 0.2))


def samples(seconds):
    return round(seconds * RATE)


def times(seconds):
    return np.arange(samples(seconds)) / RATE


def hertz(midi_note):
    return 440 * 2 ** ((midi_note - 69) / 12)


def unit(signal):
    return signal / np.abs(signal).max()


def faded(signal, attack=0.002, release=0.02):
    t = np.arange(len(signal)) / RATE
    ramp = np.minimum(t / attack, 1) * np.minimum((t[-1] - t) / release, 1)
    return signal * np.sin(ramp * np.pi / 2) ** 2


def mix(*parts):
    """Sums parts given as (start in seconds, gain, signal)."""
    out = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        out[samples(start):][:len(signal)] += gain * signal
    return out


def noise(seconds, low, high, seed):
    count = samples(seconds)
    f = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)
    band = 1 / np.sqrt((1 + (low / f) ** 6) * (1 + (f / high) ** 6))
    # RandomState's stream is frozen across numpy versions; Generator's is not.
    white = np.random.RandomState(seed).standard_normal(count)
    return unit(np.fft.irfft(np.fft.rfft(white) * band, count))


def burst(low, high, decay, seed, attack=0.002):
    t = times(decay * 6)
    return unit(faded(noise(decay * 6, low, high, seed) * np.exp(-t / decay), attack, decay))


def whoosh(seconds, centres, seed):
    """Noise that swells and dies while its band passes through the centre frequencies."""
    along = times(seconds) / seconds
    position = along * (len(centres) - 1)
    bands = (
        noise(seconds, centre / 1.35, centre * 1.35, seed + i) * np.maximum(1 - abs(position - i), 0)
        for i, centre in enumerate(centres)
    )
    return unit(sum(bands) * np.sin(np.pi * along ** 0.8) ** 2)


def strike(modes, frequency, decay, attack=0.0015):
    t = times(decay * 6)
    ring = sum(
        gain * np.sin(TAU * frequency * ratio * t + i * i) * np.exp(-t / (decay * life))
        for i, (ratio, gain, life) in enumerate(modes)
    )
    return unit(faded(ring, attack, decay))


def glide(start, end, decay):
    """A dying tone that bends: a drum skin when it falls, a bubble when it rises."""
    t = times(decay * 6)
    phase = TAU * np.cumsum(end + (start - end) * np.exp(-t / decay)) / RATE
    return unit(faded((np.sin(phase) + 0.25 * np.sin(2 * phase)) * np.exp(-t / decay), 0.002, decay))


def pluck(note, decay=0.5):
    """A lute course: two gut strings slightly apart in tune, over a wooden body."""
    t = times(decay * 5)
    out = np.zeros_like(t)
    for n in range(1, 15):
        f = hertz(note) * n * (1 + 3e-5 * n * n)
        finger = np.sin(np.pi * n * 0.17) / n ** 1.25
        body = (1 + 0.7 * np.exp(-np.log2(f / 420) ** 2 * 2)) / (1 + (f / 3200) ** 2)
        strings = np.sin(TAU * f * t + n * n) + 0.45 * np.sin(TAU * f * 1.0016 * t + n * n)
        out += finger * body * strings * np.exp(-t / decay * (1 + 0.25 * (n - 1) + f / 4000))
    return mix((0, 1, unit(faded(out, 0.003, decay))), (0, 0.06, burst(300, 2200, 0.008, note)))


def horn(note, seconds):
    t = times(seconds)
    breath = faded(np.exp(-t / (1.5 * seconds)), 0.05, seconds * 0.5)
    phase = TAU * hertz(note) * t + 0.2 * np.minimum(t, 1) * np.sin(TAU * 5 * t)
    return unit(sum(np.sin(n * phase) * breath ** (1 + n / 3) / n ** 1.6 for n in range(1, 9)))


def room(signal, seconds=0.7, wet=0.22):
    """Adds a small, dark room's reverberation, which lengthens the signal."""
    response = faded(noise(seconds, 180, 3000, 1) * np.exp(-7 * times(seconds) / seconds), 0.02)
    response *= wet / np.sqrt(np.sum(response ** 2) * RATE / 6000)
    response[0] = 1
    count = len(signal) + len(response)
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:count]
