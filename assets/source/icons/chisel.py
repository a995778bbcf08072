"""Paints polygons in colour, flat or with bevelled edges lit from the upper left."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageColor, ImageDraw

# Points are complex numbers, in pixels, with y down.
Outline = Sequence[complex]
# The colours of a facet in shade, the flat face and a facet in the light.
Stone = tuple[str, str, str]

OVERSAMPLING = 4
LIGHT = complex(-0.45, -0.89)


def _edges(outline: Outline) -> list[tuple[complex, complex]]:
    return list(zip(outline, [*outline[1:], outline[0]]))


def _pixels(outline: Outline, origin: complex = 0) -> list[tuple[float, float]]:
    scaled = [(point - origin) * OVERSAMPLING for point in outline]
    return [(point.real, point.imag) for point in scaled]


def grown(outline: Outline, margin: float) -> list[complex]:
    """Moves the sides of a clockwise outline outward, and keeps its corners sharp."""
    normals = [(b - a) / abs(b - a) * -1j for a, b in _edges(outline)]
    return [
        point + margin * (before + after) / (1 + (before * after.conjugate()).real)
        for point, before, after in zip(outline, [normals[-1], *normals], normals)
    ]


class Slab:
    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))

    def fill(self, outline: Outline, colour: str) -> None:
        ImageDraw.Draw(self._image).polygon(_pixels(outline), colour)

    def extrude(self, outline: Outline, depth: complex, colour: str) -> None:
        self.fill(outline, colour)
        for a, b in _edges(outline):
            self.fill([a, b, b + depth, a + depth], colour)

    def carve(self, outline: Outline, stone: Stone, bevel: float) -> None:
        """Shades each point within `bevel` of a clockwise outline by the side nearest to it."""
        xs, ys = zip(*_pixels(outline))
        left, top = math.floor(min(xs)), math.floor(min(ys))
        rows, columns = np.mgrid[top : math.ceil(max(ys)) + 1, left : math.ceil(max(xs)) + 1]
        points = (columns + 1j * rows) / OVERSAMPLING
        nearest = np.full(points.shape, float(bevel))
        # The flat face darkens toward its foot.
        light = 0.22 - 0.5 * (rows - top) / len(rows)
        inset = grown(outline, -1)
        for (a, b), (c, d) in zip(_edges(outline), _edges(inset)):
            along = (b - a) / abs(b - a)
            depth = ((points - a) / along).imag
            # A facet ends at the mitres that it shares with its neighbours.
            between = (((points - a) / (c - a)).imag <= 0.1) & (((points - b) / (d - b)).imag >= 0)
            facet = between & (depth > -0.5) & (depth < nearest)
            nearest[facet] = depth[facet]
            light[facet] = (along * -1j / LIGHT).real
        shades = np.array([ImageColor.getrgb(colour) for colour in stone])
        bands = [np.interp(light, (-1, 0, 1), band) for band in shades.T]
        face = Image.fromarray(np.dstack(bands).round().astype(np.uint8))
        mask = Image.new("L", face.size)
        ImageDraw.Draw(mask).polygon(_pixels(outline, complex(left, top) / OVERSAMPLING), 255)
        self._image.paste(face, (left, top), mask)

    def picture(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLING)
