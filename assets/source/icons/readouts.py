"""Draws the icons that report on a battle: cover, odds, deaths and who is acting."""

from canvas import Canvas, symmetric
from motifs import SHIELD


def skull(c: Canvas) -> None:
    c.disc(12, 10.6, 9.2)
    c.box(6.6, 15, 17.4, 22.4, 1.4)
    with c.erasing():
        for x in 8.0, 16.0:
            c.disc(x, 11.4, 2.7)
        c.polygon([(12, 14), (13.4, 16.8), (10.6, 16.8)], 0.2)
        for x in 10.1, 13.9:
            c.line([(x, 19.8), (x, 23)], 1.3)


def chance(c: Canvas) -> None:
    with c.placed(degrees=12):
        c.box(2.6, 2.6, 21.4, 21.4, 3.4)
        with c.erasing():
            for x, y in (7.4, 7.4), (16.6, 7.4), (12, 12), (7.4, 16.6), (16.6, 16.6):
                c.disc(x, y, 2.05)


def crown(c: Canvas) -> None:
    c.polygon(symmetric([(12, 4.6), (16, 12), (21, 7.4), (19.2, 16.8)]), 0.4)
    for x, y in (3, 6.8), (12, 4), (21, 6.8):
        c.disc(x, y, 1.9)
    c.box(4.4, 18.8, 19.6, 21.8)


def check(c: Canvas) -> None:
    c.line([(3.6, 13), (9.4, 18.8), (20.4, 5.6)], 4)


def shield(c: Canvas) -> None:
    c.polygon(SHIELD)


def _hollow_shield(c: Canvas) -> None:
    c.polygon(SHIELD)
    with c.erasing(), c.placed(scale=0.75, shift=(0, -0.1)):
        c.polygon(SHIELD)


def shield_half(c: Canvas) -> None:
    _hollow_shield(c)
    c.polygon([(x, y) for x, y in SHIELD if x <= 12])


def shield_broken(c: Canvas) -> None:
    stroke = [(3.2, 21), (21.4, 2.4)]
    _hollow_shield(c)
    with c.erasing():
        c.line(stroke, 5.4)
    c.line(stroke, 2.3)


def arrow_down(c: Canvas) -> None:
    c.polygon(symmetric([(15.4, 2.4), (15.4, 10), (21.4, 10), (12, 21.8)]), 0.9)


ICONS = {
    "skull": skull,
    "chance": chance,
    "crown": crown,
    "check": check,
    "shield": shield,
    "shield-half": shield_half,
    "shield-broken": shield_broken,
    "arrow-down": arrow_down,
}
