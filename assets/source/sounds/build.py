"""Writes every sound to assets/sounds, then decodes each and fails if it is out of bounds.

pip install numpy 'soundfile>=0.13'
python3 -B assets/source/sounds/build.py
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

import battlefield
import combat
import cues
import ogg
from music import music
from synth import RATE, Signal, faded, samples

OUTPUT = Path(__file__).resolve().parents[2] / "sounds"


def named(*sounds: Callable[[], Signal]) -> dict[str, Callable[[], Signal]]:
    return {sound.__name__: sound for sound in sounds}


# Each group's target is the RMS of its loudest 100 ms, in dBFS.
GROUPS = (
    (-18, named(*combat.SOUNDS, *cues.FANFARES) | battlefield.SOUNDS),
    (-26, named(*cues.QUIET)),
    (-28, named(music)),
)
TOLERANCE_DB = 1.5
MAX_PEAK_DB = -3
MAX_EDGE_DB = -54
MAX_BYTES = 900_000


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def loudness(signal: Signal) -> float:
    window = samples(0.1)
    energy = np.cumsum(np.pad(signal, window) ** 2)
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def trimmed(signal: Signal) -> Signal:
    """Drops the inaudible tail, and pads the start so that the codec's pre-echo is not cut."""
    audible = np.flatnonzero(np.abs(signal) > np.abs(signal).max() / 1000)
    return np.pad(faded(signal[: audible[-1]], 0.0005, 0.03), samples(0.006))


def edge(signal: Signal, loops: bool) -> float:
    """The largest jump in playback: across the seam of a loop, or else from and to silence."""
    return decibels(abs(signal[0] - signal[-1]) if loops else np.abs(signal[[0, -1]]).max())


def check(path: Path, target: int, loops: bool) -> list[str]:
    """Prints the decoded file's row of the table and returns its faults."""
    signal, rate = soundfile.read(path)
    if rate != RATE or signal.ndim != 1:
        return [f"{path.name}: not mono at {RATE} Hz"]
    peak, rms, jump = decibels(np.abs(signal).max()), loudness(signal), edge(signal, loops)
    print(
        f"{path.stem:10}{len(signal) / RATE:8.2f}{peak:8.1f}{rms:8.1f}"
        f"{target:8}{jump:8.0f}{path.stat().st_size:8}"
    )
    rules = (
        (peak <= MAX_PEAK_DB, f"peak is above {MAX_PEAK_DB} dBFS"),
        (abs(rms - target) <= TOLERANCE_DB, f"RMS is over {TOLERANCE_DB} dB from {target} dBFS"),
        (jump <= MAX_EDGE_DB, "clicks at an end"),
    )
    return [f"{path.name}: {fault}" for holds, fault in rules if not holds]


def main() -> None:
    OUTPUT.mkdir(exist_ok=True)
    headings = ("seconds", "peak", "rms", "target", "edge", "bytes")
    print(f"{'sound':10}" + "".join(f"{heading:>8}" for heading in headings))
    faults = []
    for target, sounds in GROUPS:
        for stem, sound in sounds.items():
            loops = sound is music
            signal = sound() if loops else trimmed(sound())
            path = OUTPUT / f"{stem}.ogg"
            ogg.write(path, signal * 10 ** ((target - loudness(signal)) / 20))
            faults += check(path, target, loops)
    total = sum(path.stat().st_size for path in OUTPUT.glob("*.ogg"))
    print(f"{'total':10}{total:48}")
    if total >= MAX_BYTES:
        faults.append(f"the sounds are not under {MAX_BYTES} bytes")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
