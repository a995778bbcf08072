"""Writes every miniature to assets/models and its portraits to assets/portraits.

pip install numpy pillow pygltflib    # Python 3.9 or later
cd assets/source && python -m miniatures.build
"""

from pathlib import Path

from . import ballista, brutes, creatures, humans, salamander, specialists
from .glb_reader import Model
from .glb_writer import encode
from .render import render

ASSETS = Path(__file__).resolve().parents[2]
KINDS = {
    sculpt.__name__: sculpt
    for sculpt in (
        humans.knight,
        humans.archer,
        humans.scout,
        humans.pikeman,
        humans.cleric,
        humans.mage,
        brutes.goblin,
        brutes.lizard,
        brutes.ogre,
        creatures.wisp,
        creatures.harpy,
        creatures.spider,
        specialists.sapper,
        specialists.assassin,
        ballista.ballista,
        salamander.salamander,
    )
}


def main() -> None:
    for folder in "models", "portraits":
        (ASSETS / folder).mkdir(exist_ok=True)
    for kind, sculpt in KINDS.items():
        figure, path = sculpt(), ASSETS / "models" / f"{kind}.glb"
        path.write_bytes(encode(figure))
        model = Model(path)
        centre, span = figure.portrait
        picture, cloth = render(model.posed(), centre, span, yaw=-26, pitch=12, size=128)
        picture.save(ASSETS / "portraits" / f"{kind}.png", optimize=True)
        cloth.save(ASSETS / "portraits" / f"{kind}-cloth.png", optimize=True)
        triangles = len(model.posed(weapons=model.weapons).triangles)
        print(
            f"{kind:10} {triangles} triangles, {len(figure.parents):2} joints, "
            f"{path.stat().st_size / 1000:.0f} kB"
        )


if __name__ == "__main__":
    main()
