"""Draws the icons for the map editor's tools and files."""

from canvas import path, regular, symmetric
from motifs import DROP, pawn, plus


def brush(c):
    with c.placed(45):
        c.polygon([(11.3, -0.5), (12.7, -0.5), (13.8, 12.5), (10.2, 12.5)], 0.7)
        c.polygon(path((10, 14.6), (14, 14.6), (18, 18, 15, 23, 12, 26), (12, 22, 5.5, 20, 10, 14.6)))


def line(c):
    c.line([(5, 19), (19, 5)])
    c.disc(5, 19, 3.3)
    c.disc(19, 5, 3.3)


def fill(c):
    c.outline([(10, 5), (17.5, 12.5), (9.5, 20.5), (2, 13)], 2.2)
    c.polygon([(2, 13), (17.5, 12.5), (9.5, 20.5)])
    c.line([(7, 2), (10, 5)], 2.2)
    with c.placed(scale=0.38, shift=(8, 6.3)):
        c.polygon(DROP)


def eyedropper(c):
    with c.placed(45):
        c.line([(12, 2), (12, 6)], 6)
        c.line([(7.7, 8), (16.3, 8)])
        c.outline(symmetric([(14.3, 8), (14.3, 19.5), (12.2, 22.5), (12, 24.5)]), 1.8)
        c.polygon([(10, 15.5), (14, 15.5), (14, 20), (12, 23), (10, 20)])


def raise_ground(c):
    c.polygon(symmetric([(12, 14.5), (16, 14.5), (22, 21.5)]), 0.6)
    c.arrow([(12, 10.3), (12, 7)], 5.5, 3.6)


def lower_ground(c):
    c.polygon(symmetric([(12, 19), (15, 19), (20, 12.5), (22, 12.5), (22, 21.5)]), 0.6)
    c.arrow([(12, 3.5), (12, 9)], 5.5, 3.6)


def level(c):
    c.box(1.5, 10.5, 22.5, 13.5)
    c.arrow([(12, 2), (12, 4.3)], 4.2)
    c.arrow([(12, 22), (12, 19.7)], 4.2)


def select(c):
    c.polygon([(5.5, 2), (19.5, 14), (11.5, 14.5), (5.5, 20)], 0.5)
    c.line([(11, 13), (14.8, 21)], 3.2)


def zone(c):
    corners = regular(12, 12, 10.2, 6)
    for before, (x, y), after in zip(corners[-1:] + corners, corners, corners[1:] + corners):
        a, b = ((x + (u - x) * 0.27, y + (v - y) * 0.27) for u, v in (before, after))
        c.line([a, (x, y), b], 2.2)
    c.polygon(regular(12, 12, 5, 6))


def play(c):
    c.polygon([(6.5, 3.5), (20.5, 12), (6.5, 20.5)], 1)


def save(c):
    c.polygon([(3.5, 3.5), (17, 3.5), (20.5, 7), (20.5, 20.5), (3.5, 20.5)], 1)
    with c.erasing():
        c.box(6, 5, 15.5, 9.5)
        c.disc(12, 15.5, 3.2)


def open_folder(c):
    c.line([(2.7, 19), (2.7, 4.7), (8.5, 4.7), (10.5, 7), (18.5, 7)], 2.2)
    c.polygon([(7, 11), (22.5, 11), (19, 19.7), (3, 19.7)], 0.7)


def folder(c):
    c.polygon([(3, 4.5), (9, 4.5), (11.5, 7.5), (21, 7.5), (21, 19.5), (3, 19.5)], 1)


def _page(c):
    c.polygon([(5, 2.5), (13.5, 2.5), (19, 8), (19, 21.5), (5, 21.5)], 1)


def new(c):
    _page(c)
    with c.erasing():
        plus(c, 12, 13.5, 4.7, 2.8)


def file(c):
    _page(c)
    with c.erasing():
        for y, right in ((8, 11.5), (12.5, 16), (17, 16)):
            c.line([(8, y), (right, y)], 2)


def delete(c):
    c.line([(4, 5.3), (20, 5.3)], 2.4)
    c.box(9, 1.8, 15, 5, 1)
    c.polygon([(6, 9), (18, 9), (17, 21.3), (7, 21.3)], 1)
    with c.erasing():
        for x in (9.7, 14.3):
            c.line([(x, 11.5), (x, 18.8)], 1.8)


def warning(c):
    c.polygon([(12, 3), (21.8, 20.3), (2.2, 20.3)], 1.2)
    with c.erasing():
        c.line([(12, 8.7), (12, 13.7)])
        c.disc(12, 17.9, 1.6)


ICONS = {
    "brush": brush,
    "line": line,
    "fill": fill,
    "eyedropper": eyedropper,
    "raise": raise_ground,
    "lower": lower_ground,
    "level": level,
    "select": select,
    "unit": pawn,
    "zone": zone,
    "play": play,
    "save": save,
    "open": open_folder,
    "new": new,
    "folder": folder,
    "file": file,
    "delete": delete,
    "warning": warning,
}
