"""Writes every icon to assets/icons.

pip install numpy pillow
python3 -B assets/source/icons/build.py
"""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

import abilities
import company
import editor
import logo
import manoeuvres
import markers
import orders
import readouts
import sides
import siege
import window
from canvas import Canvas

OUTPUT = Path(__file__).resolve().parents[2] / "icons"
SIZE = 48


def render(draw: Callable[[Canvas], None]) -> Image.Image:
    canvas = Canvas()
    draw(canvas)
    # White even where transparent, so that the game can tint and filter it without a fringe.
    image = Image.new("RGBA", (SIZE, SIZE), "white")
    image.putalpha(canvas.mask(SIZE))
    return image


def main() -> None:
    OUTPUT.mkdir(exist_ok=True)
    modules = orders, abilities, manoeuvres, siege, markers, sides, editor, company, readouts
    icons = {name: draw for module in modules for name, draw in module.ICONS.items()}
    for name, draw in icons.items():
        render(draw).save(OUTPUT / f"{name}.png", optimize=True)
    window.paint().save(OUTPUT / "window.png", optimize=True)
    logo.paint().save(OUTPUT / "logo.png", optimize=True)
    print(f"{len(icons) + 2} icons written")


if __name__ == "__main__":
    main()
