"""Writes every sound to assets/sounds, then decodes each and fails if it is out of bounds.

pip install numpy 'soundfile>=0.13'
python3 -B assets/source/sounds/build.py [STEM...]    # only those sounds, if any are named
"""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

import ambience
import battlefield
import combat
import cues
import fireside
import ogg
import score
import stings
from music import music
from synth import RATE, Signal, faded, samples

OUTPUT = Path(__file__).resolve().parents[2] / "sounds"


def named(*sounds: Callable[[], Signal]) -> dict[str, Callable[[], Signal]]:
    return {sound.__name__: sound for sound in sounds}


# Each group's target is the RMS of its loudest 100 ms, in dBFS.
ONE_SHOTS = (
    (-18, named(*combat.SOUNDS, *cues.FANFARES) | battlefield.SOUNDS | stings.BLOWS),
    (-21, stings.CUES),
    (-26, named(*cues.QUIET, stings.banner)),
)
LOOPS = (
    (-28, named(music) | {"music-camp": fireside.camp}),
    (-28, {"music-calm": score.calm, "music-battle": score.battle, "music-peril": score.peril}),
    (-36, ambience.SOUNDS),
)
TOLERANCE_DB = 1.5
MAX_PEAK_DB = -3
MAX_EDGE_DB = -54
MAX_BYTES = 3_500_000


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


def clicks(signal: Signal, loops: bool) -> bool:
    """A noisy loop may jump at its seam by as much as it does in the 10 ms on either side."""
    sides = signal[: samples(0.01)], signal[-samples(0.01) :]
    usual = decibels(np.abs(np.diff(sides)).max()) if loops else MAX_EDGE_DB
    return edge(signal, loops) > max(usual, MAX_EDGE_DB)


def check(path: Path, target: int, loops: bool) -> list[str]:
    """Prints the decoded file's row of the table and returns its faults."""
    signal, rate = soundfile.read(path)
    if rate != RATE or signal.ndim != 1:
        return [f"{path.name}: not mono at {RATE} Hz"]
    peak, rms, jump = decibels(np.abs(signal).max()), loudness(signal), edge(signal, loops)
    print(
        f"{path.stem:20}{len(signal) / RATE:8.2f}{peak:8.1f}{rms:8.1f}"
        f"{target:8}{jump:8.0f}{path.stat().st_size:8}"
    )
    rules = (
        (peak <= MAX_PEAK_DB, f"peak is above {MAX_PEAK_DB} dBFS"),
        (abs(rms - target) <= TOLERANCE_DB, f"RMS is over {TOLERANCE_DB} dB from {target} dBFS"),
        (not clicks(signal, loops), "clicks at an end"),
    )
    return [f"{path.name}: {fault}" for holds, fault in rules if not holds]


def main() -> None:
    sounds = {
        stem: (sound, target, groups is LOOPS)
        for groups in (ONE_SHOTS, LOOPS)
        for target, group in groups
        for stem, sound in group.items()
    }
    stems = sys.argv[1:] or list(sounds)
    if unknown := [stem for stem in stems if stem not in sounds]:
        sys.exit(f"no such sound: {', '.join(unknown)}")
    OUTPUT.mkdir(exist_ok=True)
    headings = ("seconds", "peak", "rms", "target", "edge", "bytes")
    print(f"{'sound':20}" + "".join(f"{heading:>8}" for heading in headings))
    faults = []
    for stem in stems:
        sound, target, loops = sounds[stem]
        signal = sound() if loops else trimmed(sound())
        path = OUTPUT / f"{stem}.ogg"
        # The lute over its bare drone is small as it is, and would show the codec's noise.
        compression = 0.68 if loops and sound is not music else 0.4
        ogg.write(path, signal * 10 ** ((target - loudness(signal)) / 20), compression)
        faults += check(path, target, loops)
    total = sum(path.stat().st_size for path in OUTPUT.glob("*.ogg"))
    print(f"{'total':20}{total:48}")
    if total >= MAX_BYTES:
        faults.append(f"the sounds are not under {MAX_BYTES} bytes")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
