"""Draws antialiased masks on a 24 x 24 grid, with y down and angles in clockwise degrees."""

import math
from contextlib import contextmanager

from PIL import Image, ImageDraw

GRID = 24
PIXELS_PER_UNIT = 32
STROKE = 2.6


def polar(x, y, radius, degrees):
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def arc(x, y, radius, start, end):
    return [polar(x, y, radius, start + (end - start) * i / 64) for i in range(65)]


def regular(x, y, radius, sides):
    return [polar(x, y, radius, 360 * i / sides - 90) for i in range(sides)]


def star(x, y, outer, inner, tips):
    return [polar(x, y, inner if i % 2 else outer, 180 * i / tips - 90) for i in range(2 * tips)]


def path(start, *segments):
    """Each segment is a Bezier curve's remaining points, flat: (x, y) is a straight line."""
    points = [start]
    for segment in segments:
        controls = [complex(*points[-1]), *map(complex, segment[::2], segment[1::2])]
        steps = 1 if len(controls) == 2 else 24
        for i in range(1, steps + 1):
            level = controls
            while len(level) > 1:
                level = [a + (b - a) * i / steps for a, b in zip(level, level[1:])]
            points.append((level[0].real, level[0].imag))
    return points


def mirrored(points):
    return [(GRID - x, y) for x, y in points]


def symmetric(half):
    return half + mirrored(half)[::-1]


class Canvas:
    """A mask that shapes are added to, or cut from inside `erasing`."""

    def __init__(self):
        self._image = Image.new("L", (GRID * PIXELS_PER_UNIT,) * 2)
        self._draw = ImageDraw.Draw(self._image)
        self._ink = 255
        self._turn = 1
        self._shift = 0

    @contextmanager
    def erasing(self):
        self._ink = 0
        yield
        self._ink = 255

    @contextmanager
    def placed(self, degrees=0, scale=1, shift=(0, 0)):
        """Turns and scales about the centre, then shifts. Does not nest."""
        self._turn = complex(*polar(0, 0, scale, degrees))
        self._shift = complex(*shift)
        yield
        self._turn, self._shift = 1, 0

    def polygon(self, points, rounding=0):
        centre = complex(GRID, GRID) / 2
        placed = [(complex(*p) - centre) * self._turn + centre + self._shift for p in points]
        pixels = [(p.real * PIXELS_PER_UNIT, p.imag * PIXELS_PER_UNIT) for p in placed]
        self._draw.polygon(pixels, fill=self._ink)
        if rounding:
            self.outline(points, 2 * rounding)

    def disc(self, x, y, radius):
        self.polygon(arc(x, y, radius, 0, 360))

    def box(self, left, top, right, bottom, rounding=0.6):
        left, top = left + rounding, top + rounding
        right, bottom = right - rounding, bottom - rounding
        self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], rounding)

    def line(self, points, width=STROKE):
        for a, b in zip(points, points[1:]):
            heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            corners = ((a, 90), (b, 90), (b, -90), (a, -90))
            self.polygon([polar(*end, width / 2, heading + side) for end, side in corners])
        for point in points:
            self.disc(*point, width / 2)

    def outline(self, points, width=STROKE):
        self.line([*points, points[0]], width)

    def ring(self, x, y, radius, width=STROKE):
        self.line(arc(x, y, radius, 0, 360), width)

    def arrow(self, points, head=4.5, width=STROKE):
        """A line with a head whose base is on the last point."""
        (x0, y0), (x, y) = points[-2:]
        heading = math.degrees(math.atan2(y - y0, x - x0))
        self.line(points, width)
        corners = ((head, 0), (head * 0.85, 90), (head * 0.85, -90))
        self.polygon([polar(x, y, reach, heading + side) for reach, side in corners], 0.4)

    def mask(self, size):
        return self._image.resize((size, size), Image.Resampling.BOX)
