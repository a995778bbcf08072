"""Writes every miniature to assets/models and its portraits to assets/portraits.

    pip install numpy pillow pygltflib    # Python 3.9 or later
    cd assets/source && python -m miniatures.build
"""

from pathlib import Path

from . import brutes, creatures, humans
from .glb_reader import Model
from .glb_writer import encode
from .render import render

ASSETS = Path(__file__).resolve().parents[2]
KINDS = {sculpt.__name__: sculpt for sculpt in (
    humans.knight, humans.archer, humans.scout, humans.pikeman, humans.cleric, humans.mage,
    brutes.goblin, brutes.lizard, brutes.ogre, creatures.wisp, creatures.harpy, creatures.spider)}


def main():
    for folder in "models", "portraits":
        (ASSETS / folder).mkdir(exist_ok=True)
    for kind, sculpt in KINDS.items():
        figure, path = sculpt(), ASSETS / "models" / f"{kind}.glb"
        path.write_bytes(encode(figure))
        model = Model(path)
        picture, cloth = render(model.posed(), *figure.portrait, yaw=-26, pitch=12, size=128)
        picture.save(ASSETS / "portraits" / f"{kind}.png", optimize=True)
        cloth.save(ASSETS / "portraits" / f"{kind}-cloth.png", optimize=True)
        triangles = len(model.posed(weapons=model.weapons).triangles)
        print(f"{kind:8} {triangles} triangles, {len(figure.parents):2} joints, "
              f"{path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
