//! The obstacles that can be attacked: gates, palisades and low walls.

use bevy::prelude::*;

use super::{Join, ObstacleBuilder, STONE, crag};
use crate::{
    scene::{
        ground::{EARTH, TIMBER, brightened},
        shapes::{Shapes, ring},
    },
    ui::theme::rgb,
};

const IRON: Color = rgb(0x33363D);
const SHINGLES: Color = rgb(0xA5503A);
const FIELDSTONE: Color = rgb(0xB3AC9C);

/// The sides that a structure runs through: its joins, carried straight on where it would end.
fn run(joins: &[Join]) -> Vec<usize> {
    match joins {
        [] => vec![0, 3],
        [only] => vec![only.side, (only.side + 3) % 6],
        _ => joins.iter().map(|join| join.side).collect(),
    }
}

/// A roofed gatehouse, with masonry where the wall meets it and a door in every other face.
pub(super) fn gate(plot: &mut ObstacleBuilder, joins: &[Join], shapes: &mut Shapes) {
    let (piers, lintel) = (run(joins), plot.height * 0.72);
    let (outer, inner) = (plot.outline(0.0, 0.9), plot.outline(0.0, 0.82));
    for side in 0..6 {
        let (from, to) = (inner[side], inner[(side + 1) % 6]);
        if piers.contains(&side) {
            shapes.beam(from, to, plot.radius * 0.2, lintel, STONE);
            for corner in [from, to] {
                let post = ring(corner, plot.radius * 0.18, 6, 0.0);
                shapes.prism(&post, plot.height * 0.86, brightened(STONE, 1.5));
            }
        } else {
            door(outer[side], outer[(side + 1) % 6], lintel, plot, shapes);
        }
    }
    let (frieze, eaves) = (plot.outline(0.72, 0.96), plot.outline(0.8, 0.96));
    shapes.loft(&frieze, &eaves, brightened(STONE, 1.3));
    shapes.loft(&eaves, &[plot.middle + Vec3::Y * plot.height], SHINGLES);
    for join in joins {
        let start = plot.middle + join.offset * 0.42 * plot.radius;
        let edge = plot.middle + join.offset / 2.0;
        shapes.beam(start, edge, plot.radius, join.height * 0.9, brightened(STONE, 0.9));
    }
}

/// Upright planks under two iron bands.
fn door(from: Vec3, to: Vec3, height: f32, plot: &mut ObstacleBuilder, shapes: &mut Shapes) {
    let thickness = plot.radius * 0.07;
    shapes.beam(from, to, thickness / 2.0, height, IRON);
    for plank in 0..4 {
        let along = |share: f32| from.lerp(to, (plank as f32 + share) / 4.0);
        let colour = plot.rng.shade(brightened(TIMBER, 1.35), 0.2);
        shapes.beam(along(0.07), along(0.93), thickness, height, colour);
    }
    for share in [0.2, 0.68] {
        let up = Vec3::Y * height * share;
        shapes.beam(from + up, to + up, thickness * 1.6, height * 0.08, IRON);
    }
}

/// Sharpened logs round a bank of earth, which runs on into each join.
pub(super) fn palisade(plot: &mut ObstacleBuilder, joins: &[Join], shapes: &mut Shapes) {
    const BANK: f32 = 0.66;
    let (outline, girth) = (plot.outline(0.0, 0.87), plot.radius * 0.13);
    shapes.prism(&outline, plot.height * BANK, brightened(EARTH, 0.6));
    for side in 0..6 {
        let (from, to) = (outline[side], outline[(side + 1) % 6]);
        let join = joins.iter().find(|join| join.side == side);
        log(from, girth, plot.height, plot, shapes);
        if let Some(join) = join {
            let (start, edge) = (from.midpoint(to), plot.middle + join.offset / 2.0);
            let gap = edge - start;
            shapes.beam(start, edge, from.distance(to), join.height * BANK, brightened(EARTH, 0.6));
            let flanks = [from, to].map(|corner| (corner, corner + gap));
            for (corner, end) in flanks {
                let count = (gap.length() / girth / 2.0).ceil();
                for index in 1..=count as u8 {
                    let foot = corner.lerp(end, f32::from(index) / (count + 0.5));
                    log(foot, girth, join.height * 0.93, plot, shapes);
                }
            }
        }
        // A join to something lower leaves the rest of this face to be closed.
        if join.is_none_or(|join| join.height < plot.height * BANK) {
            for share in [0.25, 0.5, 0.75] {
                let height = plot.height * plot.rng.between(0.88, 0.98);
                log(from.lerp(to, share), girth, height, plot, shapes);
            }
        }
    }
}

fn log(foot: Vec3, radius: f32, height: f32, plot: &mut ObstacleBuilder, shapes: &mut Shapes) {
    let (turn, bark) = (plot.rng.turn(), plot.rng.shade(brightened(TIMBER, 0.85), 0.25));
    let neck = ring(foot + Vec3::Y * height * 0.84, radius, 5, turn);
    shapes.loft(&ring(foot, radius, 5, turn), &neck, bark);
    shapes.loft(&neck, &[foot + Vec3::Y * height], rgb(0xE2C592));
}

/// Three courses of dry stone along its run, with stones heaped against each open flank.
pub(super) fn low_wall(plot: &mut ObstacleBuilder, joins: &[Join], shapes: &mut Shapes) {
    let (run, outline) = (run(joins), plot.outline(0.0, 1.0));
    let course = plot.height / 3.0;
    for (level, width) in [1.0, 0.86, 0.72].into_iter().enumerate() {
        let (foot, width) = (plot.middle + Vec3::Y * course * level as f32, plot.radius * width);
        let hub = plot.rng.shade(FIELDSTONE, 0.2);
        shapes.prism(&ring(foot, width * 0.56, 6, 0.5), course, hub);
        for &side in &run {
            let face = outline[side].midpoint(outline[(side + 1) % 6]) - plot.middle;
            let join = joins.iter().find(|join| join.side == side);
            let arm = join.map_or(face, |join| join.offset / 2.0);
            // Staggered, so that no joint lies over another.
            let joint = if level % 2 == 0 { 0.62 } else { 0.42 };
            for (from, to) in [(0.1, joint - 0.02), (joint + 0.02, 0.99)] {
                let (colour, height) =
                    (plot.rng.shade(FIELDSTONE, 0.3), course * plot.rng.between(0.86, 0.96));
                shapes.beam(foot + arm * from, foot + arm * to, width, height, colour);
            }
        }
    }
    let is_open = |corner: &usize| !run.contains(corner) && !run.contains(&((corner + 5) % 6));
    for corner in (0..6).filter(is_open) {
        let foot = plot.middle.lerp(outline[corner], 0.64);
        crag(foot, plot.radius * 0.36, plot.height * 0.6, plot, shapes);
    }
}
