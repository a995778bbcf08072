"""Draws contact sheets of the built miniatures, to judge a change without running the game.

    cd assets/source && python -m miniatures.preview FOLDER
"""

import argparse
from pathlib import Path

from PIL import Image, ImageChops

from .build import ASSETS, KINDS
from .glb_reader import Model
from .palette import Paint
from .render import render

OWN, ENEMY = 0x3D9BE9, 0xE0562F
GRASS, PANEL = "#7FA650", "#1B2029"
MISSILES = ("weapon.bow", "weapon.sling", "weapon.javelin")
MOMENTS = (("run", 0.15), ("attack", 0.26), ("attack", 0.4), ("shoot", 0.3), ("shoot", 0.4),
           ("hit", 0.1), ("death", 0.4), ("death", 0.9), ("cheer", 0), ("cheer", 0.25))


def _sheet(pictures, columns, background):
    size = pictures[0].width
    sheet = Image.new("RGBA", (size * columns, size * -(-len(pictures) // columns)), background)
    for i, picture in enumerate(pictures):
        sheet.alpha_composite(picture, (i % columns * size, i // columns * size))
    return sheet


def _view(model, yaw, pitch, size, side=OWN, clip="idle", time=0, span=2.3):
    fitting = [name for name in model.weapons if (name in MISSILES) == (clip == "shoot")]
    faces = model.posed(clip, time, (fitting if clip in ("attack", "shoot") and fitting
                                     else model.weapons)[:1])
    return render(faces, (0, 0.9, 0.15), span, yaw, pitch, size, Paint(side).linear(), 2)[0]


def _portrait(kind, side):
    picture = Image.open(ASSETS / "portraits" / f"{kind}.png")
    cloth = Image.open(ASSETS / "portraits" / f"{kind}-cloth.png")
    tint = Image.new("RGBA", cloth.size, f"#{side:06X}")
    return Image.alpha_composite(picture, ImageChops.multiply(cloth, tint))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    models = [Model(ASSETS / "models" / f"{kind}.glb") for kind in KINDS]
    close = [_view(model, *view, 320, side) for view, side in (((-18, 22), OWN), ((150, 45), ENEMY))
             for model in models]
    _sheet(close, 8, GRASS).save(folder / "close.png")
    board = [_view(model, yaw, 50, 88, side) for side in (OWN, ENEMY) for yaw in (0, -60, 160)
             for model in models]
    _sheet(board, len(models), GRASS).save(folder / "board.png")
    clips = [_view(model, -62, 25, 165, OWN, *moment, span=3.1) for moment in MOMENTS
             for model in models]
    _sheet(clips, len(models), GRASS).save(folder / "clips.png")
    portraits = [_portrait(kind, side) for side in (OWN, ENEMY) for kind in KINDS]
    _sheet(portraits, 8, PANEL).save(folder / "portraits.png")


if __name__ == "__main__":
    main()
