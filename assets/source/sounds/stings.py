"""Synthesises the short sounds that mark a moment in a battle or a campaign."""

from band import bell, drum, horn, lute, snare, strings
from loops import Part
from synth import STEEL, WOOD, Signal, burst, glide, mix, room, strike, whoosh


def _in_room(*parts: Part, seconds: float = 0.8, wet: float = 0.25) -> Signal:
    signal: Signal = room(mix(*parts), seconds, wet)
    return signal


def heavy() -> Signal:
    """Has no top, so that the blow laid over it keeps its own character."""
    return _in_room(
        (0, 1, glide(105, 42, 0.13)),
        (0, 0.55, burst(45, 260, 0.11, 400, 0.004)),
        (0, 0.5, strike(WOOD, 125, 0.06, 0.003)),
        seconds=0.5,
    )


def kill() -> Signal:
    """A ring of steel over a bare fifth, which suits a death on either side."""
    return _in_room(
        (0, 0.8, drum(55, 0.11)),
        (0, 0.4, strike(STEEL, 1175, 0.13)),
        (0, 0.25, burst(2000, 6500, 0.04, 410)),
        *((0.01, 0.4, strings(note, 0.38, 0.01, 2200)) for note in (50, 57, 62)),
    )


def banner() -> Signal:
    return _in_room(
        (0, 0.7, whoosh(0.55, (250, 550, 1100, 600), 420)),
        (0.14, 0.45, drum(73, 0.08)),
        (0.32, 1, drum(55, 0.15)),
    )


def level_up() -> Signal:
    climb = list(enumerate((62, 66, 69, 74, 78)))
    return _in_room(
        *((0.075 * i, 0.55, lute(note, 0.22)) for i, note in climb),
        *((0.075 * i, 0.2, bell(note + 12, 0.14)) for i, note in climb),
        *((0.4, 0.26, horn(note, 0.95)) for note in (62, 69, 74, 78)),
        (0.4, 0.35, bell(86, 0.3)),
        (0.4, 0.3, drum(73, 0.1)),
        wet=0.35,
    )


def reward() -> Signal:
    """Coins poured out, and two bells."""
    coins = (0, 2350), (0.05, 2900), (0.12, 2600), (0.16, 3300), (0.24, 2750), (0.35, 3100)
    return _in_room(
        *((start, 0.4 - 0.6 * start, strike(STEEL, pitch, 0.03)) for start, pitch in coins),
        (0, 0.4, strike(WOOD, 210, 0.03)),
        (0.1, 0.5, bell(81, 0.14)),
        (0.24, 0.6, bell(86, 0.24)),
        (0.24, 0.4, lute(74, 0.25)),
    )


def march() -> Signal:
    """Boots and a side drum, which fade as the squad moves off."""
    pace = 0.36
    taps = 0, 0.5, 0.75, 1, 2, 2.5, 2.75, 3, 4, 4.5, 5
    return _in_room(
        *((i * pace, 0.7 * 0.82**i, drum(65 + i % 2 * 8, 0.06)) for i in range(6)),
        *(
            (i * pace + lag, 0.35 * 0.82**i, burst(200, 1700, 0.03, 430 + i, 0.006))
            for i in range(6)
            for lag in (0.015, 0.05)
        ),
        *((tap * pace, (0.35 if tap % 1 else 0.6) * 0.82**tap, snare(4)) for tap in taps),
    )


BLOWS = {"heavy": heavy, "kill": kill}
CUES = {"level-up": level_up, "reward": reward, "march": march}
