"""Draws the icons for orders, board markers and the screen's own buttons."""

from canvas import arc, mirrored, path, polar, symmetric
from motifs import eye, pawn, plus


def move(c):
    c.polygon(path((5, 6.5), (13, 6.5), (13, 11), (14, 14, 21.5, 13, 21.5, 18), (4, 18)), 0.3)
    c.box(4, 2, 14.2, 5.2)
    c.box(3.7, 19.3, 9.5, 22)
    c.box(11.5, 19.3, 21.8, 22)


def melee(c):
    with c.placed(45):
        c.polygon([(12, -2.4), (14.5, 1.5), (14.3, 16), (9.7, 16), (9.5, 1.5)])
        c.line([(7, 17), (17, 17)])
        c.line([(12, 17), (12, 23)])
        c.disc(12, 23.4, 2.1)


def ranged(c):
    with c.placed(45):
        c.line(path((1, 14.5), (5, 4.5, 19, 4.5, 23, 14.5)))
        c.line([(1, 14.8), (12, 19.5), (23, 14.8)], 1.2)
        c.arrow([(12, 23), (12, 3.2)], 4.4, 2.1)


def evade(c):
    """A figure that bends away from a passing arrow."""
    c.disc(11, 4.2, 2.9)
    c.line(path((15, 8), (20.5, 12, 16.5, 15.5)), 4.2)
    c.line([(10, 21.5), (16.5, 15.5), (20.5, 21.5)], 2.9)
    c.line([(15.5, 8), (20.5, 3.5)], 2.4)
    c.arrow([(2.2, 12.5), (7.8, 12.5)], 4, 2.4)


def flee(c):
    c.disc(16.5, 4, 2.7)
    c.line([(13.8, 8.8), (11, 14)], 4)
    c.line([(6, 10), (9, 7), (14, 8.3), (17, 12), (21, 11)], 2.4)
    c.line([(11, 14), (15.5, 17), (14.5, 21.8)], 2.8)
    c.line([(11, 14), (8, 18.3), (3, 18.3)], 2.8)


def equip(c):
    c.arrow([(3.5, 6.8), (16.5, 6.8)], 5, 3)
    c.arrow([(20.5, 17.2), (7.5, 17.2)], 5, 3)


def delay(c):
    c.line([(5, 2.8), (19, 2.8)])
    c.line([(5, 21.2), (19, 21.2)])
    c.outline(symmetric(path((17, 3), (17.5, 9, 13.3, 12), (17.5, 15, 17, 21))), 2)
    c.polygon([(8, 7.5), (16, 7.5), (12, 13)])
    c.polygon([(7, 21), (12, 16), (17, 21)])


def end(c):
    c.polygon([(4.5, 4.5), (15, 12), (4.5, 19.5)], 0.9)
    c.box(17, 3.6, 21, 20.4, 1)


TURN_BACK = [(8, 20), *arc(14.5, 14, 6, 90, -90), (8, 8)]


def undo(c):
    c.arrow(TURN_BACK, 5.6, 3)


def redo(c):
    c.arrow(mirrored(TURN_BACK), 5.6, 3)


def menu(c):
    for y in (5.5, 12, 18.5):
        c.line([(4, y), (20, y)], 3)


def question_mark(c):
    c.line(path((7, 7.5), (7.5, 1.5, 17, 1.8, 17, 7.5), (17, 11.5, 12, 11, 12, 15)), 3.4)
    c.disc(12, 20.4, 2.2)


def danger(c):
    c.disc(12, 10.5, 9.2)
    c.box(6.5, 15, 17.5, 22.5, 1.4)
    with c.erasing():
        for side in (-1, 1):
            c.disc(12 + 4 * side, 11.3, 2.7)
            c.line([(12 + 2 * side, 19.7), (12 + 2 * side, 23)], 1.3)
        c.polygon([(12, 14), (13.6, 17), (10.4, 17)])


def crosshair(c):
    c.ring(12, 12, 8, 1.5)
    for angle in range(0, 360, 90):
        c.line([polar(12, 12, 5.2, angle), polar(12, 12, 10.5, angle)], 1.8)


def pointer(c):
    c.polygon([(12, 4), (21, 19.5), (3, 19.5)], 0.8)


def objective(c):
    c.line([(4.5, 2.8), (4.5, 21.5)])
    c.polygon(path((5, 4), (11, 0.5, 14, 7, 22, 3.5), (18.5, 9), (22, 14), (14, 17.5, 11, 11, 5, 14.5)))


def reinforcement(c):
    with c.placed(scale=0.92, shift=(-3.8, 0.8)):
        pawn(c)
    plus(c, 18.3, 10, 4.7, 3)


def close(c):
    stroke = [(5, 5), (19, 19)]
    c.line(stroke, 3.4)
    c.line(mirrored(stroke), 3.4)


ICONS = {
    "move": move,
    "melee": melee,
    "ranged": ranged,
    "evade": evade,
    "flee": flee,
    "equip": equip,
    "delay": delay,
    "end": end,
    "undo": undo,
    "redo": redo,
    "menu": menu,
    "help": question_mark,
    "danger": danger,
    "crosshair": crosshair,
    "pointer": pointer,
    "objective": objective,
    "reinforcement": reinforcement,
    "sight": eye,
    "close": close,
}
