//! The props that block sight. Each is as tall and as wide as its collider, joins included.

mod structures;

use bevy::prelude::*;

use super::{
    air::TO_SUN,
    ground::{HexRng, ROCK, SNOW, brightened},
    shapes::{Shapes, ring},
    stage::{centre, corners, sides},
    surroundings::climate,
};
use crate::{
    rules::{Board, Position, Scenery},
    ui::theme::rgb,
};

const FOREST: Color = rgb(0x3F6B3F);
/// Darker and cooler than a castle's floor, so that the two can be told apart.
const STONE: Color = rgb(0x939BAD);
const SANDSTONE: Color = rgb(0xB98556);

/// What every obstacle is built to fill.
struct ObstacleBuilder {
    middle: Vec3,
    corners: [Vec3; 6],
    radius: f32,
    height: f32,
    climate: Scenery,
    rng: HexRng,
}

impl ObstacleBuilder {
    fn rock(&self) -> Color {
        if self.climate == Scenery::Sand { SANDSTONE } else { ROCK }
    }

    /// The collider's corners, at a share of its height and of its width.
    fn outline(&self, height: f32, width: f32) -> [Vec3; 6] {
        let middle = self.middle + Vec3::Y * self.height * height;
        self.corners.map(|corner| middle + corner * self.radius * width)
    }
}

/// The gap to a neighbouring obstacle. Each of the two builds its own half.
struct Join {
    side: usize,
    neighbour: Position,
    /// From this hex's centre to the neighbour's.
    offset: Vec3,
    height: f32,
}

/// The top of the obstacle on a hex, whatever smoke or fire rises above it.
pub(super) fn obstacle_top(board: &Board, at: Position) -> Option<f32> {
    let obstacle = board.has_hex(at).then(|| board.terrain(at).obstacle)?;
    (obstacle > 0.0).then(|| board.ground(at) + obstacle)
}

fn joins(board: &Board, at: Position) -> Vec<Join> {
    let join = |(side, (neighbour, offset))| {
        let height =
            obstacle_top(board, neighbour)?.min(obstacle_top(board, at)?) - board.ground(at);
        (height >= 0.3).then_some(Join { side, neighbour, offset, height })
    };
    board.neighbours(at).into_iter().zip(sides(board)).enumerate().filter_map(join).collect()
}

pub(super) fn obstacle(board: &Board, at: Position, shapes: &mut Shapes) {
    let terrain = board.terrain(at);
    if terrain.obstacle == 0.0 {
        return;
    }
    let mut plot = ObstacleBuilder {
        middle: centre(board, at),
        corners: corners(board),
        radius: board.obstacle_scale(),
        height: terrain.obstacle,
        climate: climate(board, at),
        rng: HexRng::of(at),
    };
    let joins = joins(board, at);
    match terrain.scenery {
        Scenery::Gate => return structures::gate(&mut plot, &joins, shapes),
        Scenery::Palisade => return structures::palisade(&mut plot, &joins, shapes),
        Scenery::LowWall => return structures::low_wall(&mut plot, &joins, shapes),
        Scenery::Forest => wood(&mut plot, shapes),
        Scenery::Wall => tower(&plot, shapes),
        Scenery::Mountain => mountain(&mut plot, shapes),
        _ => boulders(&mut plot, shapes),
    }
    for Join { neighbour, offset: side, height, .. } in joins {
        let edge = plot.middle + side / 2.0;
        match terrain.scenery {
            Scenery::Wall => shapes.beam(
                plot.middle + side * 0.2,
                edge,
                plot.radius,
                height * 0.9,
                brightened(STONE, 0.9),
            ),
            Scenery::Forest
                if at < neighbour || board.terrain(neighbour).scenery != Scenery::Forest =>
            {
                pine(edge, plot.radius * 0.5, height * 0.95, &mut plot, shapes);
            }
            Scenery::Forest => {}
            _ => crag(
                plot.middle + side * 0.42,
                plot.radius * 0.55,
                height * 0.85,
                &mut plot,
                shapes,
            ),
        }
    }
}

fn wood(plot: &mut ObstacleBuilder, shapes: &mut Shapes) {
    let (turn, crown) = (plot.rng.turn(), plot.radius * 0.52);
    for (index, foot) in ring(plot.middle, plot.radius - crown, 3, turn).into_iter().enumerate() {
        let height = plot.height * if index == 0 { 1.0 } else { plot.rng.between(0.82, 0.97) };
        match plot.rng.chance(0.5) {
            _ if plot.climate == Scenery::Snow => pine(foot, crown, height, plot, shapes),
            true => pine(foot, crown, height, plot, shapes),
            false => broadleaf(foot, crown, height, &mut plot.rng, shapes),
        }
    }
}

fn trunk(foot: Vec3, height: f32, shapes: &mut Shapes) {
    shapes.rod(foot, foot + Vec3::Y * height, [0.1, 0.07], rgb(0x6B4A2F));
}

fn pine(foot: Vec3, radius: f32, height: f32, plot: &mut ObstacleBuilder, shapes: &mut Shapes) {
    let (colour, rng) = (plot.rng.shade(FOREST, 0.2), &mut plot.rng);
    trunk(foot, height * 0.2, shapes);
    for (start, width, end) in [(0.14, 1.0, 0.62), (0.38, 0.86, 0.82), (0.62, 0.62, 1.0)] {
        let snow = if plot.climate == Scenery::Snow { start * start * 2.0 } else { 0.0 };
        let tier = brightened(colour, 0.9 + start * 0.6).mix(&SNOW, snow);
        shapes.cone(
            foot + Vec3::Y * height * start,
            radius * width,
            height * (end - start),
            6,
            rng.turn(),
            tier,
        );
    }
}

fn broadleaf(foot: Vec3, radius: f32, height: f32, rng: &mut HexRng, shapes: &mut Shapes) {
    let leaves = if rng.chance(0.14) { rgb(0xB59A3C) } else { rgb(0x5C8F42) };
    let (colour, turn) = (rng.shade(leaves, 0.18), rng.turn());
    let level =
        |share: f32, width: f32| ring(foot + Vec3::Y * height * share, radius * width, 6, turn);
    trunk(foot, height * 0.35, shapes);
    shapes.loft(&level(0.28, 0.5), &level(0.48, 1.0), colour);
    shapes.loft(&level(0.48, 1.0), &level(0.8, 0.9), colour);
    shapes.loft(&level(0.8, 0.9), &[foot + Vec3::Y * height], brightened(colour, 1.1));
}

/// A loop of rock, no wider than `radius`.
fn rough(middle: Vec3, radius: f32, turn: f32, lift: f32, rng: &mut HexRng) -> Vec<Vec3> {
    let rough = |point: Vec3| {
        middle.lerp(point, rng.between(0.86, 1.0)) + Vec3::Y * rng.between(-lift, lift)
    };
    ring(middle, radius, 6, turn).into_iter().map(rough).collect()
}

fn crag(foot: Vec3, radius: f32, height: f32, plot: &mut ObstacleBuilder, shapes: &mut Shapes) {
    let (rock, rng) = (plot.rock(), &mut plot.rng);
    let (turn, colour) = (rng.turn(), rng.shade(rock, 0.15));
    let shoulder = rough(foot + Vec3::Y * height * 0.74, radius * 0.78, turn, height * 0.1, rng);
    shapes.loft(&rough(foot, radius, turn, 0.0, rng), &shoulder, colour);
    shapes.loft(&shoulder, &[foot + Vec3::Y * height], brightened(colour, 1.15));
}

fn boulders(plot: &mut ObstacleBuilder, shapes: &mut Shapes) {
    let feet = ring(plot.middle, plot.radius * 0.4, 3, plot.rng.turn());
    for (foot, share) in feet.into_iter().zip([1.0, 0.85, 0.7]) {
        crag(foot, plot.radius * 0.6, plot.height * share, plot, shapes);
    }
}

fn mountain(plot: &mut ObstacleBuilder, shapes: &mut Shapes) {
    let rock = plot.rock();
    let ObstacleBuilder { middle, radius, height, climate, ref mut rng, .. } = *plot;
    // Darker and browner than masonry.
    let (turn, colour) = (rng.turn(), rng.shade(rock.mix(&rgb(0x5E4C3C), 0.55), 0.12));
    let waist = rough(middle + Vec3::Y * height * 0.45, radius * 0.8, turn, 0.2, rng);
    let snow_line = rough(middle + Vec3::Y * height * 0.78, radius * 0.5, turn, 0.16, rng);
    let peak = middle + Vec3::new(rng.between(-0.15, 0.15), height, rng.between(-0.15, 0.15));
    shapes.loft(&ring(middle, radius, 6, turn), &waist, brightened(colour, 0.85));
    shapes.loft(&waist, &snow_line, colour);
    shapes.loft(
        &snow_line,
        &[peak],
        if climate == Scenery::Sand { brightened(colour, 1.3) } else { SNOW },
    );
    for spur in ring(middle, radius * 0.52, 3, turn + 0.5) {
        crag(spur, radius * 0.48, height * plot.rng.between(0.55, 0.85), plot, shapes);
    }
}

fn tower(plot: &ObstacleBuilder, shapes: &mut Shapes) {
    let level = |height, width| plot.outline(height, width);
    for (course, shade) in [0.8, 0.95, 0.87].into_iter().enumerate() {
        let share = course as f32 * 0.25;
        shapes.loft(&level(share, 0.95), &level(share + 0.25, 0.95), brightened(STONE, shade));
    }
    shapes.prism(&level(0.75, 1.0), plot.height * 0.16, STONE);
    let battlement = level(0.91, 0.88);
    for side in 0..6 {
        let (from, to) = (battlement[side], battlement[(side + 1) % 6]);
        shapes.beam(
            from.lerp(to, 0.25),
            from.lerp(to, 0.75),
            plot.radius * 0.2,
            plot.height * 0.09,
            brightened(STONE, 1.9),
        );
    }
}

/// A shadow painted on the ground, for when the sun casts none. It stays inside the hex.
pub(super) fn painted_shadow(board: &Board, at: Position, ground: Color, shapes: &mut Shapes) {
    let middle = centre(board, at) - TO_SUN.with_y(0.0) * 0.12 + Vec3::Y * 0.006;
    shapes.face(&ring(middle, 0.76, 9, 0.0), Vec3::Y, brightened(ground, 0.55));
}
