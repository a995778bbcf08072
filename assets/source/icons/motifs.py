"""Holds the shapes that several icons share."""

from canvas import path, symmetric

ALMOND = path((1.2, 12), (6, 2.6, 18, 2.6, 22.8, 12), (18, 21.4, 6, 21.4, 1.2, 12))
DROP = symmetric(path((12, 1.5), (14, 6, 19.5, 10, 19.5, 15), (19.5, 19.5, 16, 22.5, 12, 22.5)))
SHIELD = symmetric(path((12, 1.5), (16, 4.2, 21, 4.2), (21.5, 14, 19, 19, 12, 22.8)))


def eye(c):
    c.polygon(ALMOND)
    with c.erasing():
        c.disc(12, 12, 5)
    c.disc(12, 12, 2.8)


def plus(c, x, y, reach, width):
    c.box(x - reach, y - width / 2, x + reach, y + width / 2)
    c.box(x - width / 2, y - reach, x + width / 2, y + reach)


def pawn(c):
    c.disc(12, 6, 4.4)
    c.box(7.5, 10, 16.5, 12.3, 1)
    c.polygon(symmetric(path((14.2, 11), (14.2, 16, 17.5, 19))))
    c.box(4.5, 18.5, 19.5, 22.5, 1.4)
