"""Synthesises the sounds of fire, masonry, siege engines and manoeuvres."""

import numpy as np

from synth import (
    CHIME,
    RATE,
    STEEL,
    TAU,
    WOOD,
    Signal,
    burst,
    faded,
    glide,
    hertz,
    mix,
    noise,
    pluck,
    room,
    strike,
    times,
    unit,
    whoosh,
)

Part = tuple[float, float, Signal]

# Stone rings for less time than wood, and its modes lie closer together.
STONE = ((1, 1, 1), (1.37, 0.8, 0.8), (1.94, 0.7, 0.6), (2.63, 0.5, 0.5), (3.9, 0.3, 0.3))


def _in_room(*parts: Part, seconds: float = 0.5, wet: float = 0.22) -> Signal:
    signal: Signal = room(mix(*parts), seconds, wet)
    return signal


def _scatter(count: int, start: float, end: float, seed: int) -> list[tuple[float, float, float]]:
    """Uneven (start, gain, pitch ratio) that thin out and die away, as debris and sparks do."""
    dice = np.random.RandomState(seed)
    steps = [(i + dice.uniform(0, 0.8)) / count for i in range(count)]
    return [
        (
            start + (end - start) * step**1.4,
            (1 - 0.85 * step) * dice.uniform(0.6, 1),
            2 ** dice.uniform(-0.6, 0.6),
        )
        for step in steps
    ]


def _rubble(count: int, start: float, end: float, gain: float, seed: int) -> list[Part]:
    return [
        (time, gain * share, strike(STONE, 520 * pitch, 0.014))
        for time, share, pitch in _scatter(count, start, end, seed)
    ]


def _crackle(count: int, start: float, end: float, gain: float, seed: int) -> list[Part]:
    return [
        (time, gain * share, burst(1200 * pitch, 4200 * pitch, 0.004, seed + i, 0.0005))
        for i, (time, share, pitch) in enumerate(_scatter(count, start, end, seed))
    ]


def smoke() -> Signal:
    """A cork pops, and the pot hisses itself empty."""
    return _in_room(
        (0, 0.45, glide(330, 150, 0.025)),
        (0.02, 1, burst(2200, 6000, 0.2, 200, 0.06)),
        (0.02, 0.55, whoosh(0.9, (1800, 1200, 700, 450), 201)),
        seconds=0.3,
    )


def ignite() -> Signal:
    return _in_room(
        (0, 1, whoosh(0.5, (110, 260, 520, 240), 210)),
        (0.05, 0.5, glide(70, 105, 0.09)),
        (0.08, 0.6, burst(90, 800, 0.2, 215, 0.08)),
        *_crackle(16, 0.22, 1.15, 0.7, 220),
        seconds=0.3,
    )


def crumble() -> Signal:
    return _in_room(
        (0, 0.8, strike(STONE, 230, 0.04)),
        (0, 0.7, burst(500, 3400, 0.03, 240)),
        (0.02, 0.9, burst(60, 380, 0.22, 241, 0.04)),
        (0.08, 0.22, burst(700, 3000, 0.2, 242, 0.1)),
        (0.27, 0.4, glide(135, 75, 0.05)),
        *_rubble(22, 0.07, 1, 0.55, 243),
    )


def splinter() -> Signal:
    """Fibres tear, the plank snaps, and the pieces clatter down."""
    pieces = _scatter(6, 0.22, 0.65, 256)
    return _in_room(
        *((time, 0.5, strike(WOOD, 800 + 6000 * time, 0.006)) for time in (0, 0.03, 0.05, 0.065)),
        (0.08, 0.8, burst(700, 5000, 0.04, 250, 0.001)),
        (0.08, 0.75, strike(WOOD, 330, 0.05)),
        (0.08, 0.45, glide(210, 120, 0.05)),
        *_crackle(9, 0.1, 0.3, 0.5, 260),
        *((time, 0.4 * share, strike(WOOD, 540 * pitch, 0.02)) for time, share, pitch in pieces),
        seconds=0.35,
    )


def knock() -> Signal:
    """Thick planks boom, and their ironwork rattles."""
    return _in_room(
        (0, 1, strike(WOOD, 118, 0.085)),
        (0, 0.6, strike(WOOD, 205, 0.045)),
        (0, 0.45, burst(250, 1600, 0.018, 270)),
        *((time, gain, strike(STEEL, 610, 0.025)) for time, gain in ((0.07, 0.13), (0.14, 0.07))),
        wet=0.35,
    )


def raise_wall() -> Signal:
    """Stone scrapes, and three blocks are set one on another."""
    blocks = ((0.16, 165), (0.3, 205), (0.44, 260))
    return _in_room(
        (0, 0.4, whoosh(0.45, (220, 380, 620), 280)),
        *((time, 0.9, strike(STONE, pitch, 0.035)) for time, pitch in blocks),
        *((time, 0.55, glide(pitch * 0.8, pitch * 0.5, 0.045)) for time, pitch in blocks),
        *_rubble(4, 0.5, 0.72, 0.14, 284),
        seconds=0.35,
    )


def impact() -> Signal:
    return _in_room(
        (0, 1, glide(110, 38, 0.2)),
        (0, 0.75, strike(STONE, 140, 0.09)),
        (0, 0.7, burst(250, 2800, 0.05, 290)),
        (0.01, 0.9, burst(40, 240, 0.3, 291, 0.015)),
        *_rubble(9, 0.2, 0.9, 0.16, 292),
        seconds=0.8,
        wet=0.3,
    )


def leap() -> Signal:
    """A push off the ground and a rush of air upward."""
    return _in_room(
        (0, 0.5, strike(WOOD, 175, 0.022, 0.004)),
        (0.01, 0.5, glide(150, 420, 0.07)),
        (0.02, 1, whoosh(0.42, (350, 700, 1300, 2000), 300)),
        seconds=0.25,
    )


def swap() -> Signal:
    """Two rushes of air cross, one rising and one falling."""
    return _in_room(
        (0, 0.7, whoosh(0.3, (500, 1100, 2400), 310)),
        (0.14, 0.7, whoosh(0.3, (2400, 1100, 500), 315)),
        (0.06, 0.4, strike(CHIME, hertz(81), 0.07, 0.012)),
        (0.22, 0.45, strike(CHIME, hertz(74), 0.09, 0.012)),
        wet=0.35,
    )


def ballista() -> Signal:
    """The rope lets go, and the arms slam against the frame."""
    return _in_room(
        (0, 0.35, strike(STEEL, 1050, 0.012)),
        (0.015, 1, pluck(36, 0.22)),
        (0.015, 0.5, glide(170, 82, 0.07)),
        (0.05, 0.6, strike(WOOD, 160, 0.04)),
        (0.05, 0.32, whoosh(0.42, (1500, 1000, 600), 320)),
        seconds=0.4,
    )


def roar() -> Signal:
    """A rasping throat under a mouth that opens and closes, with fire behind it."""
    seconds = 1.1
    t = times(seconds)
    gape = np.sin(np.pi * (t / seconds) ** 0.6)
    pitch = (62 + 46 * gape) * (1 + 0.12 * noise(seconds, 8, 70, 330))
    phase = TAU * np.cumsum(pitch) / RATE
    throat = np.zeros_like(t)
    # Half-numbered harmonics are what make a growl of a tone.
    for n in np.arange(1, 26, 0.5):
        mouth = sum(
            gain * np.exp(-((3 * np.log2(n * pitch / (formant * (0.6 + 0.4 * gape)))) ** 2))
            for formant, gain in ((620, 3), (1250, 2))
        )
        throat += (0.45 if n % 1 else 1) * (0.6 + mouth) / n * np.sin(n * phase + n * n)
    rasp = 1 + 0.4 * np.sin(TAU * 27 * t)
    return _in_room(
        (0, 1, unit(faded(throat * rasp * gape, 0.04, 0.2))),
        (0, 0.45, whoosh(seconds, (500, 1300, 900, 400), 331)),
        *_crackle(7, 0.5, 1.2, 0.2, 340),
        wet=0.3,
    )


# By stem, because `raise` cannot name a function.
SOUNDS = {"raise": raise_wall} | {
    sound.__name__: sound
    for sound in (smoke, ignite, crumble, splinter, knock, impact, leap, swap, ballista, roar)
}
