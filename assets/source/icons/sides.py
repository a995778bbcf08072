"""Draws the badges that tell the sides apart without colour."""

from canvas import regular

ICONS = {
    "side-own": lambda c: c.disc(12, 12, 10),
    "side-ally": lambda c: c.box(3, 3, 21, 21, 0.8),
    "side-enemy": lambda c: c.polygon(regular(12, 12, 10.8, 4), 0.5),
    "side-neutral": lambda c: c.polygon(regular(12, 12, 10.8, 6), 0.2),
}
