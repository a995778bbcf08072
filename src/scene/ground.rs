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
pub(super) const PLINTH_HEIGHT: f32 = 0.85;
const BEVEL: f32 = 0.05;
/// The face of a step is pale at its top and dark at its foot, so that no step looks flat.
const CLIFF: Color = rgb(0xD6C7A6);
const CLIFF_FOOT: Color = rgb(0x4A4038);
const FOAM: Color = rgb(0xE4F3F2);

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
    // How far each neighbour rises above this hex.
    let rises = board.neighbours(at).map(|other| surface(board, other) - middle.y);
    let rim = corners.map(|corner| middle + corner - Vec3::Y * if is_water { 0.0 } else { BEVEL });
    let colour =
        if is_water { top_colour(board, at) } else { rng.shade(height_tinted(board, at), 0.04) };
    match is_water {
        true => pool(middle, rim, rises, colour, water),
        false => terrace(middle, rim, rises, colour, land),
    }
    for (side, outward) in sides(board).into_iter().enumerate() {
        let (from, to) = (rim[side], rim[(side + 1) % 6]);
        let bottom = (middle.y + rises[side] - BEVEL).max(FLOOR);
        let lip = (from.y - if is_water { 0.25 } else { 0.05 }).max(bottom);
        let stone = if board.has_hex(board.neighbours(at)[side]) { CLIFF } else { EARTH };
        let strata = [
            (from.y, lip, [brightened(colour, 0.8); 2]),
            (lip, bottom, [rng.shade(stone, 0.1), CLIFF_FOOT]),
        ];
        for (upper, lower, shades) in strata.into_iter().filter(|it| it.1 < it.0 - 1e-3) {
            let wall = [from.with_y(upper), to.with_y(upper), to.with_y(lower), from.with_y(lower)];
            land.shaded_face(&wall, outward, |corner| shades[corner / 2]);
        }
    }
}

/// Higher ground is lighter and warmer, so that height reads from straight above and in grey.
fn height_tinted(board: &Board, at: Position) -> Color {
    let (colour, height) = (top_colour(board, at), f32::from(board.height(at).min(6)));
    // Snow and sand would burn out to plain white.
    let lightness = (0.72 + 0.2 * height).min((0.46 + 0.06 * height) / colour.luminance());
    brightened(colour, lightness).mix(&CLIFF.to_linear().into(), 0.035 * height)
}

/// Dry ground: shaded under each step up, and lit along each edge over a drop.
fn terrace(middle: Vec3, rim: [Vec3; 6], rises: [f32; 6], colour: Color, land: &mut Shapes) {
    let top = rim.map(|corner| middle.lerp(corner.with_y(middle.y), 1.0 - BEVEL));
    let shade = |corner: usize| {
        let rise = rises[corner % 6].max(rises[(corner + 5) % 6]);
        brightened(colour, 1.0 - (rise * 1.1).clamp(0.0, 0.7))
    };
    if rises.iter().all(|&rise| rise < 0.1) {
        land.face(&top, Vec3::Y, colour);
    } else {
        for side in 0..6 {
            let shades = [colour, shade(side), shade(side + 1)];
            land.shaded_face(&[middle, top[side], top[(side + 1) % 6]], Vec3::Y, |corner| {
                shades[corner]
            });
        }
    }
    for (side, next) in (0..6).map(|side| (side, (side + 1) % 6)) {
        let shades = match rises[side] < -0.3 {
            true => [colour.mix(&Color::WHITE, 0.45); 2],
            false => [shade(side), shade(next)],
        };
        land.shaded_face(&[rim[side], top[side], top[next], rim[next]], Vec3::Y, |corner| {
            shades[corner / 2]
        });
    }
}

/// Water: pale toward each bank, with a line of foam along it.
fn pool(middle: Vec3, rim: [Vec3; 6], rises: [f32; 6], colour: Color, water: &mut Shapes) {
    let is_bank = |side: usize| rises[side % 6] > 0.1;
    let shade = |corner: usize| match is_bank(corner) || is_bank(corner + 5) {
        true => colour.mix(&rgb(0x8FD3CC), 0.55),
        false => colour,
    };
    for (side, next) in (0..6).map(|side| (side, (side + 1) % 6)) {
        let shades = [colour, shade(side), shade(next)];
        water.shaded_face(&[middle, rim[side], rim[next]], Vec3::Y, |corner| shades[corner]);
        if is_bank(side) {
            let inward = (middle - rim[side].midpoint(rim[next])) * 0.17;
            let foam = [rim[side], rim[next], rim[next] + inward, rim[side] + inward];
            let shades = [FOAM, FOAM.mix(&shades[1], 0.6)];
            water.shaded_face(&foam.map(|it| it + Vec3::Y * 0.008), Vec3::Y, |corner| {
                shades[corner / 2]
            });
        }
    }
}

pub(super) fn grid_lines(board: &Board, at: Position, lines: &mut Shapes) {
    let corners = corners(board);
    let middle = centre(board, at).with_y(surface(board, at) + 0.004);
    let is_water = surface_depth(board.terrain(at).scenery) > 0.0;
    let colour = brightened(top_colour(board, at), if is_water { 0.85 } else { 0.5 });
    // A step draws its own line.
    for side in
        (0..6).filter(|&side| (surface(board, board.neighbours(at)[side]) - middle.y).abs() < 0.1)
    {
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
        (0.8, -PLINTH_HEIGHT, wood),
    ];
    for pair in profile.windows(2) {
        shapes.loft(&outline(pair[1].0, pair[1].1), &outline(pair[0].0, pair[0].1), pair[0].2);
    }
    shapes
}
