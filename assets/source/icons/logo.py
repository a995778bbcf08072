"""Paints the title: an eye on a hex, and its line of sight running under the name."""

import cmath
import math

from PIL import Image

import letters
from chisel import Outline, Slab, Stone, grown
from window import BLUE, CREAM, FOREST, GOLD, GRASS, PANEL

WIDTH, HEIGHT = 880, 220
INK, SLATE = "#0D1016", "#39424F"
GILT: Stone = ("#8A561C", GOLD, "#FFEFB4")
BONE: Stone = ("#857A69", CREAM, "#FFFFFF")
GEM: Stone = ("#17457C", BLUE, "#B4E0FF")
RUBY: Stone = ("#7C2614", "#E0562F", "#FFB08A")

EMBLEM, RADIUS = complex(96, 106), 96
NAME_LEFT, NAME_RIGHT, NAME_TOP, NAME_HEIGHT = 198, 868, 34, 112
TRACKING = 6
RAY_Y = 183


def _hex(centre: complex, radius: float) -> list[complex]:
    return [centre + cmath.rect(radius, math.radians(60 * i - 90)) for i in range(6)]


def _block(slab: Slab, outline: Outline, stone: Stone, bevel: float, depth: float) -> None:
    slab.extrude(grown(outline, 2.5), depth * 1j, INK)
    slab.extrude(outline, depth * 1j, "#54381C" if stone is GILT else "#4A4642")
    slab.carve(outline, stone, bevel)


def _emblem(slab: Slab) -> None:
    _block(slab, _hex(EMBLEM, RADIUS), GILT, 6, 9)
    slab.fill(_hex(EMBLEM, RADIUS - 15), INK)
    field = _hex(EMBLEM, RADIUS - 18)
    shades = GRASS, "#557F45", "#2F5636", FOREST, "#6A944B", "#98BC62"
    for i, shade in enumerate(shades):
        slab.fill([EMBLEM, field[i], field[(i + 1) % 6]], shade)
    lid = [complex(-64, 0), complex(-37, -26), complex(0, -36), complex(37, -26)]
    eye = [EMBLEM + point * side for side in (1, -1) for point in lid]
    slab.extrude(grown(eye, 4), 3j, INK)
    slab.carve(eye, BONE, 5)
    # The eye looks along its line of sight.
    iris = EMBLEM + 7
    slab.fill(_hex(iris, 34), INK)
    slab.carve(_hex(iris, 30), GEM, 20)
    slab.fill(_hex(iris, 14), PANEL)
    slab.fill(_hex(iris + complex(-8, -9), 6), "#FFFFFF")


def _name(slab: Slab) -> None:
    outlines = [letters.outline(letter) for letter in "SIGHTLINE"]
    widths = [max(point.real for point in outline) for outline in outlines]
    scale = (NAME_RIGHT - NAME_LEFT) / (sum(widths) + TRACKING * (len(widths) - 1))
    x = float(NAME_LEFT)
    for i, (outline, width) in enumerate(zip(outlines, widths)):
        placed = [
            complex(x + p.real * scale, NAME_TOP + p.imag * NAME_HEIGHT / 100) for p in outline
        ]
        _block(slab, placed, BONE if i < len("SIGHT") else GILT, 6, 8)
        x += (width + TRACKING) * scale


def _ray(slab: Slab) -> None:
    """Leaves a friend's hex, crosses empty ones and finds an enemy's."""
    count, radius = 23, 15
    first, last = complex(NAME_LEFT + 13, RAY_Y), complex(NAME_RIGHT - 13, RAY_Y)
    for i in range(1, count - 2):
        centre = first + (last - first) * i / count
        slab.fill(_hex(centre, 14.5), SLATE)
        slab.fill(_hex(centre, 12), PANEL)
    tip = last - radius - 4
    barb = [complex(-36, -2.5), complex(-43, -13)]
    upper = [first - 2.5j, *(tip + point for point in barb)]
    lower = [complex(point.real, 2 * RAY_Y - point.imag) for point in reversed(upper)]
    arrow = [*upper, tip, *lower]
    slab.fill(grown(arrow, 1.5), INK)
    slab.fill(arrow, "#B98632")
    slab.fill([*upper, tip, first], "#F6D67E")
    for centre, stone in (first, GEM), (last, RUBY):
        slab.fill(_hex(centre, radius + 3), INK)
        slab.carve(_hex(centre, radius), stone, 6)


def paint() -> Image.Image:
    slab = Slab(WIDTH, HEIGHT)
    for part in _emblem, _name, _ray:
        part(slab)
    return slab.picture()
