//! The hex columns, their grid lines and the plinth under them.

use bevy::prelude::*;

use super::{
    shapes::Shapes,
    stage::{bounds, centre, corners, sides, surface_depth},
    surroundings::{climate, is_square},
};
use crate::{
    rules::{Board, Dice, Position, Scenery},
    ui::theme::rgb,
};

pub(super) const GRASS: Color = rgb(0x7FA650);
pub(super) const EARTH: Color = rgb(0x8A6A48);
pub(super) const ROCK: Color = rgb(0x8C8A86);
pub(super) const SNOW: Color = rgb(0xE9EEF2);
pub(super) const ROAD: Color = rgb(0xBFA273);
pub(super) const TIMBER: Color = rgb(0x9C7345);
pub(super) const SOOT: Color = rgb(0x2A2422);
/// Where the columns meet the plinth.
pub(super) const FLOOR: f32 = -0.55;
const BEVEL: f32 = 0.05;

/// The colour of a terrain's top.
pub(crate) fn ground_colour(scenery: Scenery) -> Color {
    match scenery {
        Scenery::Grass | Scenery::Road | Scenery::Boulder => GRASS,
        Scenery::Palisade | Scenery::LowWall => GRASS,
        Scenery::Gate => ROAD,
        Scenery::Ash => rgb(0x625D5A),
        Scenery::Rubble => rgb(0x9C917D),
        Scenery::Village => rgb(0xA3A65C),
        Scenery::Castle | Scenery::Wall => rgb(0xB9AC95),
        Scenery::Sand => rgb(0xD9C38A),
        Scenery::Snow => rgb(0xDCE6F2),
        Scenery::Shallows => rgb(0x74B2BA),
        Scenery::Forest => rgb(0x5A8546),
        Scenery::Swamp => rgb(0x66734A),
        Scenery::Water | Scenery::Bridge => rgb(0x3E86A8),
        Scenery::Mountain => rgb(0x7F7C76),
        Scenery::Void => rgb(0x3A2C22),
    }
}

/// As [`ground_colour`], for a hex in its surroundings.
pub(super) fn top_colour(board: &Board, at: Position) -> Color {
    use Scenery::*;
    match board.terrain(at).scenery {
        Road if is_square(board, at) => ROAD,
        own @ (Road | Boulder | Village | Forest | Palisade | LowWall) => {
            match climate(board, at) {
                Grass => ground_colour(own),
                around => brightened(ground_colour(around), if own == Forest { 0.8 } else { 1.0 }),
            }
        }
        own => ground_colour(own),
    }
}

/// Variety that is the same for a hex every time that it is built.
pub(super) struct HexRng(Dice);

impl HexRng {
    pub(super) fn of(at: Position) -> Self {
        Self(Dice::new((at.row as u64) << 16 | at.column as u16 as u64))
    }

    pub(super) fn between(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.0.below(1024) as f32 / 1024.0)
    }

    pub(super) fn turn(&mut self) -> f32 {
        self.between(0.0, std::f32::consts::TAU)
    }

    pub(super) fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub(super) fn shade(&mut self, colour: Color, by: f32) -> Color {
        brightened(colour, 1.0 + self.between(-by, by))
    }
}

pub(super) fn brightened(colour: Color, factor: f32) -> Color {
    (colour.to_linear() * factor).with_alpha(colour.alpha()).into()
}

fn surface(board: &Board, at: Position) -> f32 {
    if board.has_hex(at) {
        board.ground(at) - surface_depth(board.terrain(at).scenery)
    } else {
        FLOOR
    }
}

/// One hex's top and those of its sides that show. Water goes into a mesh of its own.
pub(super) fn column(board: &Board, at: Position, land: &mut Shapes, water: &mut Shapes) {
    let (scenery, mut rng) = (board.terrain(at).scenery, HexRng::of(at));
    let (middle, corners) = (centre(board, at).with_y(surface(board, at)), corners(board));
    let is_water = surface_depth(scenery) > 0.0;
    // Higher ground is a little lighter, so that height reads from straight above too.
    let (colour, lightness) =
        (top_colour(board, at), 0.94 + 0.07 * f32::from(board.height(at).min(5)));
    // Snow would burn out to plain white.
    let lightness = lightness.min(0.68 / colour.luminance());
    let colour = if is_water { colour } else { rng.shade(brightened(colour, lightness), 0.07) };
    let rim = corners.map(|corner| middle + corner - Vec3::Y * if is_water { 0.0 } else { BEVEL });
    if is_water {
        water.face(&rim, Vec3::Y, colour);
    } else {
        let top = corners.map(|corner| middle + corner * (1.0 - BEVEL));
        land.face(&top, Vec3::Y, colour);
        land.loft(&rim, &top, colour);
    }
    for (side, (neighbour, outward)) in
        board.neighbours(at).into_iter().zip(sides(board)).enumerate()
    {
        let (from, to, bottom) =
            (rim[side], rim[(side + 1) % 6], (surface(board, neighbour) - BEVEL).max(FLOOR));
        let lip = if is_water { 0.25 } else { 0.07 };
        let mut upper = from.y;
        for (depth, stratum) in [(lip, brightened(colour, 0.8)), (0.62, EARTH), (f32::MAX, ROCK)] {
            let lower = (from.y - depth).max(bottom);
            if lower < upper - 1e-3 {
                let wall =
                    [from.with_y(lower), to.with_y(lower), to.with_y(upper), from.with_y(upper)];
                land.face(&wall, outward, rng.shade(stratum, 0.08));
                upper = lower;
            }
        }
    }
}

pub(super) fn grid_lines(board: &Board, at: Position, lines: &mut Shapes) {
    let corners = corners(board);
    let middle = centre(board, at).with_y(surface(board, at) + 0.004);
    let colour = brightened(top_colour(board, at), 0.58);
    for side in 0..6 {
        let (from, to) = (corners[side], corners[(side + 1) % 6]);
        lines.face(
            &[from * 0.975, to * 0.975, to, from].map(|offset| middle + offset),
            Vec3::Y,
            colour,
        );
    }
}

pub(super) fn plinth(board: &Board) -> Shapes {
    let (least, most) = bounds(board);
    let outline = |margin: f32, y: f32| {
        let (least, most, cut) = (least - margin, most + margin, 0.5 + margin * 0.4);
        let [west, north, east, south] = [least.x, least.z, most.x, most.z];
        [
            (west + cut, north),
            (east - cut, north),
            (east, north + cut),
            (east, south - cut),
            (east - cut, south),
            (west + cut, south),
            (west, south - cut),
            (west, north + cut),
        ]
        .map(|(x, z)| Vec3::new(x, FLOOR + y, z))
    };
    let (wood, brass) = (rgb(0x5B4230), rgb(0xB98F45));
    let mut shapes = Shapes::default();
    shapes.face(&outline(0.45, 0.0), Vec3::Y, wood);
    let profile = [
        (0.45, 0.0, brass),
        (0.52, -0.07, wood),
        (0.52, -0.45, rgb(0x6B4E37)),
        (0.8, -0.62, wood),
        (0.8, -0.85, wood),
    ];
    for pair in profile.windows(2) {
        shapes.loft(&outline(pair[1].0, pair[1].1), &outline(pair[0].0, pair[0].1), pair[0].2);
    }
    shapes
}
