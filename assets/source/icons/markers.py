"""Draws the icons for what is hidden, burning, threatened or barred on the board."""

from canvas import Canvas, arc, regular
from motifs import eye, flame
from orders import question_mark


def unseen(c: Canvas) -> None:
    stroke = [(4, 20), (20, 4)]
    eye(c)
    with c.erasing():
        c.line(stroke, 5.8)
    c.line(stroke, 2.4)


def fog(c: Canvas) -> None:
    """A cloud over level banks, which waves would make into water."""
    for puff in (6.4, 9.2, 3.4), (12, 6.8, 5), (17.6, 9, 3.6):
        c.disc(*puff)
    c.box(6.4, 9, 17.6, 12.6, 0)
    for y, left, right in (16.2, 2.5, 14), (16.2, 18, 21.5), (20.8, 4.5, 7), (20.8, 11, 19.5):
        c.line([(left, y), (right, y)], 2.4)


def fire(c: Canvas) -> None:
    """A flame on crossed logs, so that it is not taken for a fireball."""
    with c.placed(scale=0.72, shift=(0, -3.4)):
        flame(c)
    c.line([(3.5, 17.6), (20.5, 21.8)], 2.3)
    c.line([(3.5, 21.8), (20.5, 17.6)], 2.3)


def telegraph(c: Canvas) -> None:
    c.outline(regular(12, 12, 10.2, 6), 2.2)
    c.line([(12, 7.2), (12, 12.4)], 3)
    c.disc(12, 16.7, 1.8)


def gate(c: Canvas) -> None:
    """A portcullis in a battlement."""
    c.box(2, 5, 22, 22.5)
    for x in 2, 9.7, 17.4:
        c.box(x, 1.8, x + 4.6, 7)
    with c.erasing():
        c.polygon([(5.6, 23), *arc(12, 14.4, 6.4, 180, 360), (18.4, 23)])
    for x in 9.6, 14.4:
        c.line([(x, 8), (x, 21.4)], 1.6)
    for y in 13.2, 17.8:
        c.line([(5, y), (19, y)], 1.6)


def last_seen(c: Canvas) -> None:
    with c.placed(scale=0.76, shift=(0, -3.4)):
        question_mark(c)
    c.polygon([(5.5, 18.9), (18.5, 18.9), (20.5, 22), (3.5, 22)], 0.7)


def hint(c: Canvas) -> None:
    c.disc(12, 9, 7)
    c.polygon([(7.2, 13), (16.8, 13), (15, 17.4), (9, 17.4)])
    c.box(9, 18.8, 15, 22, 1.2)
    with c.erasing():
        c.line([(8.4, 8.6), (9.3, 6.4), (11.6, 5.3)], 1.6)


ICONS = {
    "unseen": unseen,
    "fog": fog,
    "fire": fire,
    "telegraph": telegraph,
    "gate": gate,
    "last-seen": last_seen,
    "hint": hint,
}
