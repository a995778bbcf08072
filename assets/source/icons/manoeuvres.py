"""Draws the icons for abilities that move, hold or hide a unit."""

from canvas import Canvas, arc, path, star
from motifs import pawn


def smoke(c: Canvas) -> None:
    """Puffs that grow as they drift from a bomb."""
    for puff in (10.6, 7.2, 3.4), (15, 5.4, 4.2), (19.2, 8.4, 3.6), (15.6, 11, 3.6), (12, 9.6, 2.8):
        c.disc(*puff)
    c.disc(19.4, 17, 2)
    c.disc(3.8, 8.4, 1.7)
    with c.erasing():
        c.line(arc(15.2, 8, 2.2, 200, 450), 1.3)
    c.disc(6.4, 18.2, 4.6)
    c.line([(7, 17.4), (9.6, 14.6)], 3.4)


def vanish(c: Canvas) -> None:
    """A figure that sinks into a cloud."""
    puffs = (5, 19, 3.6), (9.8, 18.2, 4.2), (15, 18.8, 3.8), (19.6, 19.6, 3)
    with c.placed(scale=0.92, shift=(0, -0.9)):
        pawn(c)
    with c.erasing():
        for x, y, radius in puffs:
            c.disc(x, y, radius + 1.4)
    for puff in puffs:
        c.disc(*puff)
    c.box(5, 19, 19.6, 22.6, 0)
    c.polygon(star(20, 8.5, 3.6, 1.2, 4), 0.2)
    c.polygon(star(3.9, 7, 2.7, 0.9, 4), 0.2)


def swap(c: Canvas) -> None:
    """Two pieces, each with an arrow to the other's place."""
    for angle in 0, 180:
        with c.placed(angle):
            c.disc(4.8, 6.6, 3.4)
            c.arrow([(11.2, 6.6), (17.6, 6.6)], 5, 3)


def pin(c: Canvas) -> None:
    """An arrow stuck in the ground."""
    c.polygon([(11 + (x - 11) * 9.6, 19 + (y - 19) * 3.8) for x, y in arc(11, 19, 1, 0, 360)])
    with c.erasing():
        c.polygon([(11 + (x - 11) * 7, 18.8 + (y - 19) * 1.9) for x, y in arc(11, 19, 1, 0, 360)])
        with c.placed(24, shift=(1.8, -0.4)):
            c.line([(12, 12), (12, 18)], 5.4)
    with c.placed(24, shift=(1.8, -0.4)):
        c.line([(12, 4), (12, 19.2)], 2.4)
        for y in 5.2, 9.2:
            c.line([(8.6, y - 3), (12, y), (15.4, y - 3)], 2.2)


def dash(c: Canvas) -> None:
    for x in 9.5, 16:
        c.line([(x, 5), (x + 5.5, 12), (x, 19)], 3.2)
    for y, left, right in (7.5, 2.5, 6), (12, 2, 9.5), (16.5, 2.5, 6):
        c.line([(left, y), (right, y)], 2)


def leap(c: Canvas) -> None:
    """A bound over a block."""
    c.arrow(path((2.6, 21), (3, -1.5, 17, -1.5, 19, 14.5)), 5, 2.8)
    c.box(7.4, 14.5, 14, 22.4, 0.8)


def hook(c: Canvas) -> None:
    """A grapnel."""
    with c.placed(45):
        c.line([(12, 2), (12, 19)], 2.6)
        c.ring(12, 21.6, 2.3, 1.9)
        for side in -1, 1:
            x = 12 + 7.4 * side
            c.line(path((12, 5), (12 + 2 * side, 0.5, x, 2.5, x, 8)), 2.6)
            c.polygon([(x + 1.3 * side, 7.5), (x - 0.4 * side, 13), (x - 3.4 * side, 7.5)], 0.2)


def harpoon(c: Canvas) -> None:
    """A barbed spear that trails its rope."""
    with c.placed(45):
        c.line([(12, 4), (12, 20)], 2.4)
        c.polygon([(12, -2.4), (16.4, 7), (12, 4.6), (7.6, 7)], 0.3)
        c.polygon([(12, 6), (15.6, 12), (12, 10), (8.4, 12)], 0.2)
    c.line(path((6.3, 17.7), (1, 22, 7, 24, 12, 20), (16, 16.8, 18, 23.5, 22, 19)), 1.6)


def sweep(c: Canvas) -> None:
    """A crescent cut all round a figure."""
    c.polygon(
        path(
            (5.5, 8),
            (-4, 13, 3, 22.4, 13, 22),
            (24, 21.4, 26, 11, 17.5, 7.5),
            (22.5, 11.5, 18.5, 16.6, 11.5, 17.2),
            (4, 17.8, 0.5, 12.5, 5.5, 8),
        ),
        0.25,
    )
    with c.placed(scale=0.62, shift=(0, -4)):
        pawn(c)


def screech(c: Canvas) -> None:
    """A bird's open beak and its cry."""
    c.disc(6, 12, 5)
    c.polygon([(1, 12), (1, 21), (7, 21), (8, 14)], 0.2)
    c.polygon(path((6, 7), (12, 5, 14.5, 8.3), (8, 12.5)), 0.2)
    c.polygon([(8, 12), (13.6, 16.4), (6, 17)], 0.2)
    c.polygon([(1, 11), (1.6, 3), (4, 6), (5.5, 3.2), (8, 8)], 0.2)
    with c.erasing():
        c.polygon([(7.8, 12.6), (15, 9), (15, 16.4)])
        c.disc(5.6, 10.3, 1.3)
    c.line(arc(10, 12.3, 7.6, -30, 30), 2)
    c.line(arc(10, 12.3, 11.8, -42, 42), 2)


ICONS = {
    draw.__name__: draw
    for draw in (smoke, vanish, swap, pin, dash, leap, hook, harpoon, sweep, screech)
}
