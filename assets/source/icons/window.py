"""Paints the game's own icon: an eye on a gold-rimmed hex."""

from PIL import Image

from canvas import Canvas, regular
from motifs import ALMOND

SIZE = 64
GOLD, PANEL, CREAM, BLUE = "#E8B84A", "#1B2029", "#F1E9D8", "#3D9BE9"
GRASS, FOREST = "#7FA650", "#3F6B3F"


def _white_of_eye(c, rounding):
    with c.placed(scale=0.72):
        c.polygon(ALMOND, rounding)


def paint():
    field = regular(12, 12, 9.9, 6)
    layers = (
        (GOLD, lambda c: c.polygon(regular(12, 12, 11.2, 6), 0.6)),
        (GRASS, lambda c: c.polygon(field)),
        (FOREST, lambda c: c.polygon([(field[1][0], 12), *field[2:5], (field[5][0], 12)])),
        (PANEL, lambda c: _white_of_eye(c, 0.8)),
        (CREAM, lambda c: _white_of_eye(c, 0)),
        (BLUE, lambda c: c.disc(12, 12, 4.1)),
        (PANEL, lambda c: c.disc(12, 12, 2.2)),
        (CREAM, lambda c: c.disc(13.5, 10.4, 0.95)),
    )
    # Transparent gold, so that filtering leaves no dark fringe round the rim.
    image = Image.new("RGBA", (SIZE, SIZE), GOLD + "00")
    for colour, draw in layers:
        canvas = Canvas()
        draw(canvas)
        image.paste(colour, mask=canvas.mask(SIZE))
    return image
