"""Synthesises the loop that is heard behind each land."""

from collections.abc import Sequence

import numpy as np

from loops import in_room, looped, swell, wander
from synth import WOOD, Signal, burst, glide, noise, strike
from wildlife import cricket, croak, dove, gull, trill, warble

SECONDS = 18


def _hiss(low: float, high: float, seed: int) -> Signal:
    """Noise with an RMS of 1. It is filtered as a whole, and so it loops."""
    band: Signal = noise(SECONDS, low, high, seed)
    return band / float(band.std())


def _wind(centres: Sequence[float], width: float, seed: int) -> Signal:
    """Gusts that climb through the bands as they strengthen. A narrow band howls."""
    gust = wander(SECONDS, 0.3, seed) * 0.85 + wander(SECONDS, 1.5, seed + 1) * 0.15
    position = gust * (len(centres) - 1)
    out = np.zeros_like(gust)
    for i, centre in enumerate(centres):
        share = np.maximum(1 - np.abs(position - i) / 1.5, 0)
        out += share * _hiss(centre / width, centre * width, seed + 2 + i)
    return out * (0.3 + 0.7 * gust)


def _strewn(sounds: Sequence[Signal], per_second: float, seed: int) -> Signal:
    """Scatters the sounds at random, most of them faint."""
    dice = np.random.RandomState(seed)
    parts = (
        (dice.uniform(0, SECONDS), dice.uniform(0.35, 1) ** 3, sounds[dice.randint(len(sounds))])
        for _ in range(round(per_second * SECONDS))
    )
    return looped(SECONDS, parts)


def _afar(*calls: tuple[float, float, Signal], wet: float = 0.3) -> Signal:
    return in_room(looped(SECONDS, calls), 1.2, wet)


def _bubbles(low: float, high: float, per_second: float, seed: int) -> Signal:
    sizes = [glide(pitch, pitch * 1.5, 9 / pitch) for pitch in np.geomspace(low, high, 40)]
    return _strewn(sizes, per_second, seed)


def _crackle(per_second: float, seed: int) -> Signal:
    snaps = [burst(600 + 150 * i, 6000, 0.005 - 0.0002 * i, seed + i, 0.0004) for i in range(16)]
    return _strewn(snaps, per_second, seed) * (0.3 + 0.7 * wander(SECONDS, 1.2, seed))


def _crickets(seed: int) -> Signal:
    dice = np.random.RandomState(seed)
    out = np.zeros(1)
    for pitch, count, gain in (4300, 37, 1), (3800, 29, 0.6), (4750, 47, 0.35):
        chirp = cricket(pitch)
        starts = [SECONDS * (i + dice.uniform(0.3, 0.45)) / count for i in range(count)]
        parts = ((start, gain, chirp) for start in starts)
        out = out + looped(SECONDS, parts) * (0.2 + 0.8 * wander(SECONDS, 0.2, seed + count))
    return out


def _whole_turns(pitch: Signal) -> Signal:
    """A sliding tone's phase in turns, retuned slightly so that it ends where it began."""
    turns = np.cumsum(pitch) * SECONDS / len(pitch)
    out: Signal = turns * round(turns[-1]) / turns[-1]
    return out


def valley() -> Signal:
    stream = 0.4 * _hiss(350, 2400, 200) * (0.6 + 0.4 * wander(SECONDS, 7, 201))
    birds = _afar(
        (0.8, 1, warble(3100, 1)),
        (4.1, 0.5, trill(4300, 11)),
        (7.3, 0.8, warble(2800, 2)),
        (8.9, 0.35, warble(3900, 3)),
        (12.4, 0.9, warble(3200, 4)),
        (15.2, 0.4, trill(4000, 8)),
    )
    water = 0.5 * stream + 0.8 * _bubbles(450, 1900, 60, 202)
    return water + 0.15 * _wind((180, 320), 1.8, 203) + birds


def forest() -> Signal:
    leaves = _wind((700, 1300, 2400), 2, 210) * (0.7 + 0.3 * wander(SECONDS, 9, 211))
    peck = strike(WOOD, 820, 0.008)
    calls = _afar(
        (1.2, 0.9, dove(480)),
        (4.6, 0.7, warble(2300, 5)),
        *((7.8 + 0.058 * i, 1.3 * 0.9**i, peck) for i in range(15)),
        (10.9, 0.55, dove(450)),
        (13.6, 0.6, warble(2500, 6)),
        (16.1, 0.25, trill(3600, 9)),
        wet=0.6,
    )
    return 0.36 * leaves + 0.14 * _hiss(90, 380, 212) + calls


def marsh() -> Signal:
    dice = np.random.RandomState(220)
    frogs = (
        (croak(260, 13, 34), 1.9, 2, 0.7, (0.9, 7.2, 12.6)),
        (croak(620, 8, 58), 1.5, 3, 0.3, (2.8, 5.6, 10.1, 15.3)),
        (croak(1150, 6, 75), 0.8, 4, 0.22, (0.3, 4.2, 8.8, 11.4, 14.1, 16.4)),
    )
    chorus = _afar(
        *(
            (start + i * gap * dice.uniform(0.95, 1.05), gain * dice.uniform(0.6, 1), call)
            for call, gain, repeats, gap, starts in frogs
            for start in starts
            for i in range(repeats)
        )
    )
    insects = _hiss(4800, 5600, 221) * swell(SECONDS, 37 * SECONDS) * wander(SECONDS, 0.25, 222)
    water = 0.13 * _hiss(100, 600, 223) + 0.7 * _bubbles(220, 600, 1.2, 224)
    return chorus + 0.14 * insects + 0.13 * _crickets(225) + water


def desert() -> Signal:
    sand = _hiss(2500, 6000, 230) * wander(SECONDS, 0.3, 231) ** 3
    return _wind((260, 450, 800, 1300), 1.7, 231) + 0.28 * sand + 0.2 * _hiss(60, 220, 239)


def highlands() -> Signal:
    howl = _wind(np.geomspace(380, 860, 9).tolist(), 1.0, 240)
    gust = wander(SECONDS, 0.3, 240)
    whistle = np.sin(2 * np.pi * _whole_turns(480 + 420 * gust + 14 * wander(SECONDS, 9, 255)))
    breath = gust**2 * (0.3 + 0.7 * wander(SECONDS, 12, 256))
    air = 0.6 * _wind((110, 200, 380), 1.9, 240) + 0.13 * _wind((1800, 3000), 1.8, 240)
    return 0.5 * howl + air + 0.7 * in_room(whistle * breath, 1.5, 2)


def ashlands() -> Signal:
    rumble = _hiss(38, 150, 260) * (0.4 + 0.6 * wander(SECONDS, 0.4, 261))
    vents = _hiss(1200, 4200, 262) * swell(SECONDS, 2, 0.1) ** 6 * wander(SECONDS, 0.2, 263)
    lava = in_room(_bubbles(80, 210, 2, 264), 0.8, 0.4)
    air = 0.3 * _wind((220, 420), 1.6, 265)
    return 0.7 * rumble + air + 0.25 * vents + 1.5 * lava + 5 * _crackle(12, 270)


def coast() -> Signal:
    """Each wave gathers low, breaks, and draws back hissing."""
    size = 0.65 + 0.35 * wander(SECONDS, 0.1, 280)
    out = 0.2 * _hiss(70, 500, 281)
    stages = (70, 420, 0.25, 2, 0.8), (300, 1800, 0.14, 4, 0.9), (1400, 5200, -0.04, 2, 0.36)
    for low, high, phase, sharpness, gain in stages:
        wave = swell(SECONDS, 3, phase - 0.2) ** sharpness
        out += gain * size * wave * _hiss(low, high, 282 + high)
    return out + _afar((4.6, 0.3, gull(1050)), (11.3, 0.18, gull(1200)))


def rain() -> Signal:
    sheet = _hiss(700, 5500, 290) * (0.75 + 0.25 * wander(SECONDS, 0.3, 291))
    drops = [burst(400 + 170 * i, 1500 + 300 * i, 0.004, 300 + i, 0.0006) for i in range(16)]
    patter = 5 * _strewn(drops, 90, 292) + 1.5 * _bubbles(900, 2600, 5, 293)
    return 0.7 * sheet + 0.4 * _hiss(120, 900, 294) + patter


def camp() -> Signal:
    flames = _hiss(60, 380, 320) * (0.45 + 0.55 * wander(SECONDS, 4, 321))
    pops = _strewn([strike(WOOD, pitch, 0.006) for pitch in (520, 700, 930)], 0.9, 322)
    fire = 0.33 * flames + 0.05 * _hiss(900, 4000, 323) + 4 * _crackle(16, 324) + 2.5 * pops
    return fire + 0.4 * _crickets(345)


SOUNDS = {
    f"ambience-{land.__name__}": land
    for land in (valley, forest, marsh, desert, highlands, ashlands, coast, rain, camp)
}
