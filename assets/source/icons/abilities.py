"""Draws the icons for abilities."""

from canvas import arc, path, polar, star, symmetric
from motifs import DROP, SHIELD, eye, flame, pawn, plus


def ability(c):
    c.polygon(star(12, 12.9, 10.4, 4.7, 5), 0.6)


def shove(c):
    c.arrow([(2.5, 11), (6, 11)], 5, 3.6)
    with c.placed(20, 0.86, (4.6, -0.3)):
        pawn(c)


def overwatch(c):
    with c.placed(scale=0.8):
        eye(c)
    for angle in range(0, 360, 90):
        with c.placed(angle):
            c.line([(2, 6.5), (2, 2), (6.5, 2)], 2.2)


def heal(c):
    plus(c, 12, 12, 9.5, 7)


def bless(c):
    c.polygon(star(9.5, 13.5, 8.6, 2.8, 4), 0.4)
    c.polygon(star(18.3, 5.7, 4.3, 1.5, 4), 0.3)
    c.disc(19.3, 19, 1.8)


def fireball(c):
    flame(c)


def venom(c):
    """A drop with a skull in it."""
    c.polygon(DROP)
    with c.erasing():
        c.disc(12, 14, 5)
        c.box(9.2, 16, 14.8, 20.6)
    c.disc(9.9, 14.3, 1.5)
    c.disc(14.1, 14.3, 1.5)


def web(c):
    for angle in range(30, 390, 60):
        c.line([(12, 12), polar(12, 12, 10.6, angle)], 1.5)
        for radius in (5, 9.6):
            sag = polar(12, 12, radius * 0.72, angle + 30)
            c.line(path(polar(12, 12, radius, angle), (*sag, *polar(12, 12, radius, angle + 60))), 1.4)


def gust(c):
    c.line([(2.5, 8), *arc(10, 5.3, 2.7, 90, -160)], 2.3)
    c.line([(2.5, 12.3), *arc(18.5, 9, 3.3, 90, -150)], 2.3)
    c.line([(4.5, 16.5), *arc(14.5, 19.2, 2.7, -90, 160)], 2.3)


def hurl(c):
    c.polygon([(11, 5), (16, 2.2), (21, 4.5), (22, 10), (18, 14.5), (12.5, 13.8), (9.8, 10)], 0.6)
    c.line(path((7, 8.5), (4, 10.5, 2.3, 13.5)), 2.1)
    c.line(path((9, 14.5), (5, 17, 3, 21.5)), 2.1)
    c.line(path((14.5, 17.3), (12, 19, 10.5, 21.5)), 2.1)


def stomp(c):
    """A foot that lands on a burst."""
    foot = path((7, 2), (14, 2), (13.3, 8.5), (15, 10.3, 20, 10, 20, 14), (7, 14))
    c.polygon(foot, 0.6)
    c.polygon(symmetric([(12, 16.3), (23, 16.3), (17.5, 18.3), (20, 22.3), (14.3, 19.8), (12, 23.3)]))


def brace(c):
    c.polygon(SHIELD)
    with c.erasing():
        c.line([(7.5, 13), (12, 9), (16.5, 13)])


def drag(c):
    c.ring(15, 4.3, 2.4, 2)
    c.line([(15, 7.5), (15, 10), *path((15, 10), (21, 14, 18.5, 21.3, 12, 21.3), (8, 21.3, 5.5, 18.5, 5.5, 14.5))], 3)
    c.polygon([(4.1, 15), (4.6, 8.5), (10.5, 15)], 0.2)


def smite(c):
    c.polygon([(10, 1.8), (17.5, 1.8), (14, 9.3), (19.5, 9.3), (8, 22.5), (10.5, 13.3), (5, 13.3)], 0.4)


ICONS = {
    draw.__name__: draw
    for draw in (
        ability, shove, overwatch, heal, bless, fireball, venom,
        web, gust, hurl, stomp, brace, drag, smite,
    )
}
