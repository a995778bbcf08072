"""Draws the icons for abilities that burn, break or build."""

from canvas import Canvas, path, star, symmetric
from motifs import DROP, flame


def torch(c: Canvas) -> None:
    with c.placed(scale=0.58, shift=(2.6, -4.6)):
        flame(c)
    with c.placed(24, shift=(-0.5, 0.6)):
        c.box(7.6, 13.4, 16.4, 16, 0.8)
        c.polygon([(10, 16), (14, 16), (13, 23), (11, 23)], 0.5)


def barricade(c: Canvas) -> None:
    """Two courses of stone, under an arrow that rises."""
    for left, right in (1.5, 7.6), (9, 15), (16.4, 22.5):
        c.box(left, 18, right, 22.5)
    for left, right in (3.5, 11.3), (12.7, 20.5):
        c.box(left, 12.2, right, 16.6)
    c.arrow([(12, 8.8), (12, 6.6)], 5, 3.4)


def meteor(c: Canvas) -> None:
    with c.placed(45):
        tail = [(18.4, 17), (17.6, 4.5), (14.8, 8.5), (12, -2.6)]
        c.polygon(symmetric(tail), 0.2)
        c.disc(12, 17, 6.6)
        with c.erasing():
            c.disc(12, 17, 5)
        c.disc(12, 17, 3.6)


def smash(c: Canvas) -> None:
    """A maul that comes down on a burst."""
    with c.placed(-55, 0.9, (1.4, -0.9)):
        c.box(4.8, 3, 19.2, 11, 1.2)
        c.line([(12, 10), (12, 22)], 3)
    c.polygon(
        [
            (1.5, 22.5),
            (1.5, 18),
            (5, 20),
            (7, 16),
            (9.5, 19.5),
            (14.5, 16.8),
            (13, 20.3),
            (18, 22.5),
        ],
        0.2,
    )


def keg(c: Canvas) -> None:
    c.polygon(path((5, 8), (15, 8), (19.5, 15, 15, 22), (5, 22), (0.5, 15, 5, 8)), 0.7)
    with c.erasing():
        for y in 11.4, 18.6:
            c.line([(1, y), (19, y)], 1.3)
    c.line(path((10, 8), (10, 2.5, 15, 4.4)), 1.7)
    c.polygon(star(19, 4.8, 4.2, 1.7, 6), 0.15)


def barrage(c: Canvas) -> None:
    """Three bolts that fall together."""
    for shift in (-6.3, -1.2), (1, 2.4), (7.2, -3.2):
        with c.placed(-15, shift=shift):
            c.arrow([(12, 6.5), (12, 15.5)], 3.7, 2.1)
    c.line([(2.5, 22), (8, 22)], 1.8)
    c.line([(17.8, 22), (21.5, 22)], 1.8)


def breath(c: Canvas) -> None:
    """A jet of flame from open jaws."""
    brow = path((1.5, 22.5), (1.5, 14), (2, 11.5), (1.2, 5.2), (5.4, 10), (7, 9.6), (10, 5.6))
    jaws = path((11.8, 7), (7.8, 16), (15.6, 16.6), (15.2, 19), (9.5, 19.5, 8.6, 22.5))
    c.polygon(brow + jaws, 0.3)
    with c.erasing():
        c.disc(5.4, 13, 1.15)
    with c.placed(62, 0.52, (5.8, -2.6)):
        flame(c)


def eruption(c: Canvas) -> None:
    c.polygon(symmetric(path((12, 14.5), (15.6, 12.5), (17, 18, 22.3, 22))), 0.5)
    with c.erasing():
        c.line([(12.3, 14), (10.8, 17.3), (12.8, 19.3)], 1.4)
    for angle, shift in (180, (0, -5.8)), (135, (-5.8, -4.2)), (225, (5.8, -4.2)):
        with c.placed(angle, 0.46 if angle == 180 else 0.36, shift):
            c.polygon(DROP)


ICONS = {
    draw.__name__: draw
    for draw in (torch, barricade, meteor, smash, keg, barrage, breath, eruption)
}
