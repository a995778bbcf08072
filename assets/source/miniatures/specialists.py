"""Sculpts the sapper and the assassin."""

from . import biped_clips as moves
from . import palette as paint
from .anatomy import OPEN, arms, biped, hair, head, legs, torso
from .figure import Figure
from .shapes import BLOCK, Shape, ball, box, crystal, decal, lathe, leaf, loft, polygon, spike, tube
from .timing import GONE, Pose, fall


def _pick(figure: Figure) -> None:
    crook = [(0, 0.62, -0.36), (0, 0.76, -0.18), (0, 0.8, 0), (0, 0.75, 0.23), (0, 0.55, 0.48)]
    for shape, *paints in (
        (lathe([(-0.24, 0.045), (0.9, 0.04)], 4), paint.WOOD),
        (tube(crook, [0, 0.07, 0.095, 0.075, 0], 4, OPEN), paint.STEEL),
        (box(0.15, 0.19, 0.14).at(y=0.78), paint.IRON),
    ):
        figure.attach("hand.R", shape, *paints, node="weapon.pick")


def _keg(figure: Figure) -> None:
    """Lies across the shoulders, so that both ends show from the front."""

    def shouldered(shape: Shape) -> Shape:
        placed: Shape = shape.turned(roll=-72).at(0.04, 1.06, -0.5)
        return placed

    half = [(0.42, 0), (0.42, 0.21), (0.46, 0.24), (0.33, 0.28), (0.26, 0.305), (0.15, 0.32)]
    staves = lathe([(-y, radius) for y, radius in half] + half[::-1], 9, OPEN)
    end = paint.LEATHER, paint.UMBER, paint.WOOD, paint.IRON, paint.WOOD
    figure.add("chest", shouldered(staves), *end, paint.CLOTH, *end[::-1])
    figure.joint("flag", "chest", (0.3, 1.39, -0.5))
    figure.attach("flag", lathe([(-0.04, 0.07), (0.06, 0.06)], 5), paint.UMBER)
    fuse = [(0, 0, 0), (-0.02, 0.15, 0), (0.07, 0.22, 0.03), (0.12, 0.28, 0.05)]
    figure.attach("flag", tube(fuse, 0.026, 4, OPEN), paint.LINEN)
    ray = crystal(0.045, 0.27)
    for turn in (0, 0, 0), (0, 0, 65), (0, 0, -65), (70, 0, 0):
        figure.attach("flag", ray.turned(*turn).at(0.12, 0.29, 0.05), paint.EMBER, paint.AMBER)


def _goggled_cap(figure: Figure) -> None:
    cap = lathe([(0.365, 0.275, 0.255), (0.45, 0.29, 0.275), (0.57, 0.23), (0.64, 0)], BLOCK)
    figure.attach("head", cap, paint.UMBER, paint.CLOTH)
    flap = leaf([(0.27, 0.38, 0.1), (0.33, 0.1, 0.04), (0.32, 0.08, -0.1), (0.27, 0.38, -0.18)])
    figure.attach("head", flap.paired(), paint.CLOTH_SHADE)
    lens = lathe([(0, 0.11), (0.09, 0.1), (0.09, 0.07), (0.11, 0)], 7, OPEN).turned(68, 12)
    figure.attach("head", lens.at(0.11, 0.47, 0.22).paired(), paint.GOLD, paint.GOLD, paint.ARCANE)


def sapper() -> Figure:
    figure: Figure = biped(hip=0.44, neck=0.97, shoulder=0.37, arm=0.46, stride=0.18)
    legs(figure, paint.IRON, paint.UMBER, 0.12)
    torso(figure, paint.CLOTH_SHADE, paint.CLOTH, 1.36, hem=0.3, belt=paint.UMBER)
    arms(figure, paint.CLOTH, paint.CLOTH_SHADE, paint.LEATHER, (0.16, 0.1, 0.11), 0.115)
    apron = leaf([(-0.19, 0.5, 0.28), (0.19, 0.5, 0.28), (0.21, 0.18, 0.4), (-0.21, 0.18, 0.4)])
    figure.add("hips", apron, paint.LEATHER)
    strap = [(0.25, 0.56, 0.22), (0.25, 0.88, 0.24), (0.24, 0.99, 0.04), (0.24, 0.95, -0.3)]
    figure.add("chest", tube(strap, 0.03, 4, OPEN, 2).paired(), paint.LEATHER)
    figure.add("hips", ball(0.11, 6).at(0.36, 0.38, 0.2), paint.NIGHT)
    figure.add("hips", spike((0.36, 0.46, 0.2), (0.39, 0.58, 0.23), 0.035), paint.LINEN)
    _keg(figure)

    head(figure, paint.SKIN_TAN, paint.BLUSH, paint.UMBER, frown=0.006)
    hair(figure, paint.BLOND, low=0.06, high=0.34)
    figure.attach("head", ball(0.058).at(0, 0.165, 0.26), paint.BLUSH)
    beard = [(-0.22, 0.15, 0.06, 0.29), (-0.06, 0.27, 0.15, 0.17), (0.115, 0.27, 0.18, 0.08)]
    figure.attach("head", lathe(beard, BLOCK), paint.BLOND)
    whisker = leaf([(0, 0.13, 0.28), (0.13, 0.14, 0.28), (0.25, 0.04, 0.29), (0.08, 0.04, 0.32)])
    figure.attach("head", whisker.paired(), paint.WOOD)
    _goggled_cap(figure)
    _pick(figure)
    stance: Pose = {
        "reach.L": (0.5, -0.7, 0.25),
        "reach.R": (-0.55, -0.45, 0.55),
        "hand.R": (-6, 44, 12),
    }
    moves.animate(figure, moves.chop, moves.throw, stance)
    # He falls on his face, because on his back the keg would hold him off the ground.
    stagger: Pose = {"root.at": (0, 0, -0.14), "chest": (-18, -10, 0), "head": (-20, 0, 8)}
    prone: Pose = {
        "root": (88, 0, 0),
        "root.at": (0, 0, -0.7),
        "head": (-14, 40, 0),
        "reach.L": (0.8, 0.2, 0.45),
        "reach.R": (-0.7, 0.1, 0.5),
        "hand.R": (0, 86, 0),
        "leg.L": (-18, 0, 14),
        "leg.R": (-14, 0, -12),
        "flag.size": GONE,
    }
    figure.clips["death"] = fall(figure, moves.STANCE | stance, stagger, prone)
    figure.portrait = ((0.04, 1.27, 0), 1.2)
    return figure


def _stilettos(figure: Figure) -> None:
    blade = lathe([(0.1, 0.05), (0.2, 0.055), (0.62, 0)], 4, OPEN)
    hilt = box(0.22, 0.04, 0.05).at(y=0.1) + crystal(0.045, 0.12).at(y=-0.11)
    for hand in "hand.L", "hand.R":
        figure.attach(hand, blade, paint.STEEL, node="weapon.stiletto")
        figure.attach(hand, hilt, paint.GOLD, node="weapon.stiletto")


def _masked_head(figure: Figure) -> None:
    mask = lathe(
        [(-0.05, 0.03, 0.05, 0.15), (0.13, 0.18, 0.16, 0.06), (0.37, 0.195, 0.155, 0.05)], BLOCK
    )
    figure.attach("head", mask, paint.IVORY)
    slit = [(0.03, 0.195), (0.11, 0.185), (0.165, 0.275), (0.09, 0.245)]
    figure.attach("head", decal(mask, slit, 0.014).paired(), paint.INK)
    figure.attach(
        "head", decal(mask, polygon(4, 0.02) + (0.093, 0.217), 0.02).paired(), paint.AMBER
    )
    tear = [(0.065, 0.17), (0.11, 0.165), (0.055, 0.04)]
    figure.attach("head", decal(mask, tear, 0.014).paired(), paint.CLOTH)

    # The brow is drawn forward and down into a beak.
    side = [(0.19, 0.2), (0.27, -0.05), (0.15, -0.27)]
    arch = [(0, 0.3), *side, *((-x, y) for x, y in side[::-1])]
    rings = [
        [(x * size, y * size + lift, z) for x, y in arch]
        for size, lift, z in (
            (0.6, 0.22, 0.06),
            (0.9, 0.22, 0.19),
            (1.05, 0.23, 0.13),
            (1.08, 0.26, -0.08),
            (0.7, 0.36, -0.26),
            (0, 0.76, -0.4),
        )
    ]
    figure.attach("head", loft(rings), paint.INK, paint.CLOTH, paint.NIGHT)
    beak = leaf([(0, 0.56, 0.1), (0.2, 0.41, 0.18), (0, 0.3, 0.29), (-0.2, 0.41, 0.18)], 0.05)
    figure.attach("head", beak, paint.CLOTH)


def assassin() -> Figure:
    figure: Figure = biped(hip=0.62, neck=1.1, shoulder=0.22, arm=0.46, stride=0.11)
    legs(figure, paint.NIGHT, paint.CINDER, 0.07)
    torso(figure, paint.NIGHT, paint.NIGHT, 0.68, hem=0.5, belt=paint.CLOTH)
    arms(figure, paint.NIGHT, paint.PEWTER, paint.CINDER, (0.075, 0.055, 0.07), 0.07)
    sash = leaf([(-0.09, 0.68, 0.15), (0.09, 0.68, 0.15), (0.1, 0.4, 0.22), (0, 0.26, 0.23)])
    figure.add("hips", sash, paint.CLOTH)
    figure.add("chest", lathe([(0.92, 0.3, 0.22), (1.05, 0.24, 0.19), (1.13, 0.12)]), paint.CLOTH)
    spaulder = leaf(
        [(0.12, 1.12, 0), (0.24, 1.02, 0.16), (0.47, 1.08, 0), (0.24, 1.02, -0.16)], 0.05
    )
    figure.add("chest", spaulder.paired(), paint.CLOTH)

    figure.joint("trail", "chest", (0, 1.06, -0.14))
    for i, length in enumerate((0.72, 0.86, 0.94, 0.86, 0.72)):
        tatter = leaf([(0, 0.04), (0.12, -length * 0.6), (0, -length), (-0.12, -length * 0.6)])
        hung = tatter.turned(16).turned(yaw=20 * (i - 2)).at(0.07 * (2 - i), 0, -0.04)
        figure.attach("trail", hung, (paint.CLOTH, paint.CLOTH_SHADE)[i % 2])
    _masked_head(figure)
    _stilettos(figure)
    stance: Pose = {
        "chest": (12, 0, 0),
        "head": (-25, 0, 0),
        "leg.L": (-12, 0, 8),
        "leg.R": (12, 0, -8),
        "reach.R": (-0.55, -0.4, 0.55),
        "hand.R": (28, 0, 24),
        "reach.L": (0.65, -0.4, 0.4),
        "hand.L": (-25, 0, -158),
    }
    moves.animate(figure, moves.stab, moves.throw, stance)
    figure.portrait = ((0, 1.36, 0.08), 1.05)
    return figure
