"""Draws the icons for a squad's life between battles."""

from canvas import Canvas, arc, path, star, symmetric
from motifs import plus

HEART = symmetric(
    path((12, 6.4), (14.5, 0.6, 22.6, 1.8, 22.6, 8.8), (22.6, 14, 16, 18.4, 12, 22.2))
)


def camp(c: Canvas) -> None:
    c.polygon([(12, 5.4), (22.4, 21), (1.6, 21)], 0.6)
    c.line([(12, 6), (14.6, 2)], 1.9)
    c.line([(12, 6), (9.4, 2)], 1.9)
    with c.erasing():
        c.polygon([(12, 11.6), (16.2, 22), (7.8, 22)])


def campaign(c: Canvas) -> None:
    """A banner that hangs from a crossbar, so that it is not taken for the objective's flag."""
    c.line([(3.4, 4.4), (20.6, 4.4)], 2.2)
    c.disc(12, 2.6, 1.7)
    c.polygon([(5.4, 7), (18.6, 7), (18.6, 22.4), (12, 18), (5.4, 22.4)], 0.4)
    with c.erasing():
        c.polygon(star(12, 12.2, 3.9, 2.3, 4))


def expedition(c: Canvas) -> None:
    c.ring(12, 12, 9.9, 2.2)
    with c.placed(degrees=45):
        c.polygon([(12, 4.4), (15.4, 12), (12, 19.6), (8.6, 12)], 0.3)
    with c.erasing():
        c.disc(12, 12, 1.4)


def wound(c: Canvas) -> None:
    with c.placed(degrees=-45):
        c.box(-0.8, 6.8, 24.8, 17.2, 4.2)
        with c.erasing():
            for x in 6.6, 17.4:
                c.line([(x, 6), (x, 18)], 1.5)
            for x in 10.2, 13.8:
                for y in 10.2, 13.8:
                    c.disc(x, y, 1.05)


def scar(c: Canvas) -> None:
    c.polygon(HEART)
    with c.erasing():
        c.line([(12.4, 5), (9.8, 10), (14.2, 13), (11.2, 17), (12.2, 23)], 2)


def perk(c: Canvas) -> None:
    c.polygon(star(12, 8.2, 6.6, 3.1, 5), 0.5)
    c.polygon(symmetric([(12, 19), (21.6, 14.4), (21.6, 18), (12, 22.6)]), 0.3)


def item(c: Canvas) -> None:
    c.polygon(symmetric(path((15, 9.4), (22, 13, 24, 22.4, 15.5, 22.4))))
    c.polygon(symmetric([(12, 3.2), (16.8, 1.8), (14.4, 6), (12, 6)]), 0.5)
    c.line([(8.6, 8), (15.4, 8), (20.4, 6.4)], 1.5)
    with c.erasing():
        c.polygon(star(12, 16.2, 3.4, 2.4, 4))


def recruit(c: Canvas) -> None:
    c.disc(8.8, 7.4, 4.5)
    c.polygon(arc(8.8, 21, 7.2, 180, 360), 0.7)
    plus(c, 19, 11, 4.2, 2.8)


def rest(c: Canvas) -> None:
    c.disc(11.6, 12.4, 10)
    with c.erasing():
        c.disc(16.6, 8, 8.2)
    c.polygon(star(17.6, 7, 4.2, 1.5, 4), 0.2)


def experience(c: Canvas) -> None:
    for y in 1.6, 8, 14.4:
        c.polygon(symmetric([(12, y), (20.4, y + 5), (20.4, y + 8.2), (12, y + 3.2)]), 0.3)


def calendar(c: Canvas) -> None:
    c.box(2.4, 4, 21.6, 22.2, 1.8)
    with c.erasing():
        c.box(4.6, 9.6, 19.4, 20, 0.4)
    for x in 7.4, 16.6:
        c.line([(x, 2.4), (x, 5)], 2.6)
    for x, y in (6, 11), (10.45, 11), (14.9, 11), (6, 15.5), (10.45, 15.5):
        c.box(x, y, x + 3.1, y + 3.1, 0.3)


def log(c: Canvas) -> None:
    c.box(6, 2.4, 19, 18, 0.4)
    c.polygon([*arc(3.9, 5, 2.6, 180, 360), (6.5, 8.4), (1.3, 8.4)])
    c.box(3.9, 2.4, 10, 4, 0)
    c.box(6, 14, 22.6, 21.8, 2.8)
    c.box(19, 16.8, 22.6, 19.4, 0)
    with c.erasing():
        c.box(19, 12, 24, 16.8, 0)
        c.line([(9.3, 21.4), (10.4, 19.4), (10.4, 16.6), (23, 16.6)], 1.3)
        c.line([(5.6, 5.4), (5.6, 9)], 1)
        for y in 7, 11.4:
            c.line([(9.6, y), (15.6, y)], 1.9)


ICONS = {
    draw.__name__: draw
    for draw in (
        camp,
        campaign,
        expedition,
        wound,
        scar,
        perk,
        item,
        recruit,
        rest,
        experience,
        calendar,
        log,
    )
}
