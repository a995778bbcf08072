"""Holds the shapes that several icons share."""

from canvas import Canvas, path, symmetric

ALMOND = path((1.2, 12), (6, 2.6, 18, 2.6, 22.8, 12), (18, 21.4, 6, 21.4, 1.2, 12))
DROP = symmetric(path((12, 1.5), (14, 6, 19.5, 10, 19.5, 15), (19.5, 19.5, 16, 22.5, 12, 22.5)))
SHIELD = symmetric(path((12, 1.5), (16, 4.2, 21, 4.2), (21.5, 14, 19, 19, 12, 22.8)))


def eye(c: Canvas) -> None:
    c.polygon(ALMOND)
    with c.erasing():
        c.disc(12, 12, 5)
    c.disc(12, 12, 2.8)


def flame(c: Canvas) -> None:
    c.polygon(
        path(
            (11, 1),
            (12, 4, 16, 6, 16, 10),
            (18, 9, 18.3, 6.5),
            (24, 15, 19.5, 22.8, 12, 22.8),
            (4, 22.8, 1, 15, 5.5, 8),
            (6, 10, 7.5, 11),
            (7, 6, 11, 5, 11, 1),
        )
    )
    # Scaled here because `placed` does not nest, and callers place the whole flame.
    with c.erasing():
        c.polygon([(12 + (x - 12) * 0.45, 15.8 + (y - 12) * 0.45) for x, y in DROP])


def plus(c: Canvas, x: float, y: float, reach: float, width: float) -> None:
    c.box(x - reach, y - width / 2, x + reach, y + width / 2)
    c.box(x - width / 2, y - reach, x + width / 2, y + reach)


def pawn(c: Canvas) -> None:
    c.disc(12, 6, 4.4)
    c.box(7.5, 10, 16.5, 12.3, 1)
    c.polygon(symmetric(path((14.2, 11), (14.2, 16, 17.5, 19))))
    c.box(4.5, 18.5, 19.5, 22.5, 1.4)
