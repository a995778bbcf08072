//! The low props that tell terrains apart by shape. None is tall enough to seem to block sight.

use bevy::prelude::*;

use super::{
    ground::{EARTH, GRASS, HexRng, ROAD, ROCK, SNOW, SOOT, TIMBER, brightened, ground_colour},
    shapes::{Shapes, ring, strip},
    stage::{centre, corners, sides, surface_depth},
    surroundings::{climate, is_paved, is_square, road_ways},
};
use crate::{
    rules::{Board, Position, Scenery},
    ui::theme::rgb,
};

pub(super) fn props(board: &Board, at: Position, shapes: &mut Shapes) {
    let (scenery, middle, rng) =
        (board.terrain(at).scenery, centre(board, at), &mut HexRng::of(at));
    let colour = ground_colour(scenery);
    // Round the rim, which leaves the middle for a figure.
    let spots =
        ring(middle - Vec3::Y * surface_depth(scenery), rng.between(0.5, 0.68), 5, rng.turn());
    let toward = |wanted: fn(Scenery) -> bool| -> Vec<(usize, Vec3)> {
        let is_wanted = |&(side, _): &(usize, Vec3)| {
            let neighbour = board.neighbours(at)[side];
            board.has_hex(neighbour) && wanted(board.terrain(neighbour).scenery)
        };
        sides(board).into_iter().enumerate().filter(is_wanted).collect()
    };
    match scenery {
        Scenery::Grass => meadow(&spots, rng, shapes),
        Scenery::Road if is_square(board, at) => {}
        Scenery::Road => road(
            middle,
            &road_ways(board, at).into_iter().map(|side| sides(board)[side]).collect::<Vec<_>>(),
            if climate(board, at) == Scenery::Sand { EARTH } else { ROAD },
            shapes,
        ),
        Scenery::Bridge => {
            let ways = toward(is_paved);
            bridge(
                middle,
                if ways.len() < 2 {
                    toward(|it| !matches!(it, Scenery::Water | Scenery::Shallows))
                } else {
                    ways
                },
                rng,
                shapes,
            );
        }
        Scenery::Village => {
            shapes.face(&ring(middle + Vec3::Y * 0.008, 0.42, 7, rng.turn()), Vec3::Y, ROAD);
            for foot in ring(middle, 0.6, 3, rng.turn()) {
                cottage(foot, (foot - middle).cross(Vec3::Y).normalize(), rng, shapes);
            }
        }
        Scenery::Castle => courtyard(
            middle,
            corners(board),
            &toward(|it| is_paved(it) || matches!(it, Scenery::Wall | Scenery::Palisade)),
            rng,
            shapes,
        ),
        Scenery::Sand => {
            for &spot in &spots[..3] {
                shapes.cone(spot, rng.between(0.18, 0.26), 0.07, 4, 0.4, brightened(colour, 1.05));
            }
        }
        Scenery::Snow => {
            for &spot in &spots[..2] {
                shapes.cone(
                    spot,
                    rng.between(0.2, 0.28),
                    rng.between(0.1, 0.18),
                    6,
                    rng.turn(),
                    SNOW,
                );
            }
        }
        Scenery::Shallows => {
            for &spot in &spots[..4] {
                shapes.cone(
                    spot,
                    rng.between(0.09, 0.17),
                    0.09,
                    5,
                    rng.turn(),
                    rng.shade(brightened(ROCK, 1.5), 0.2),
                );
            }
        }
        Scenery::Swamp => {
            for &spot in &spots[..4] {
                shapes.face(
                    &ring(
                        spot.lerp(middle, 0.25) + Vec3::Y * 0.008,
                        rng.between(0.18, 0.28),
                        6,
                        rng.turn(),
                    ),
                    Vec3::Y,
                    rgb(0x44655C),
                );
                tuft(spot, rng.between(0.3, 0.48), rgb(0x9AA552), rng, shapes);
            }
        }
        Scenery::Ash => ashes(&spots, rng, shapes),
        Scenery::Rubble => spots.iter().for_each(|&spot| debris(spot, middle, rng, shapes)),
        _ => {}
    }
}

/// Charred stumps, a fallen trunk, and drifts of pale ash.
fn ashes(spots: &[Vec3], rng: &mut HexRng, shapes: &mut Shapes) {
    for &foot in &spots[..3] {
        let (turn, height) = (rng.turn(), rng.between(0.25, 0.5));
        let top = ring(foot + Vec3::Y * height * 0.6, 0.08, 5, turn);
        shapes.loft(&ring(foot, 0.13, 5, turn), &top, SOOT);
        shapes.loft(&top, &[top[0] + Vec3::Y * height * 0.4], SOOT);
    }
    shapes.rod(spots[3] + Vec3::Y * 0.05, spots[4] + Vec3::Y * 0.03, [0.08, 0.04], SOOT);
    for pair in spots.windows(2).step_by(2) {
        let colour = rng.shade(rgb(0x96918C), 0.15);
        shapes.cone(
            pair[0].midpoint(pair[1]),
            rng.between(0.18, 0.26),
            0.07,
            6,
            rng.turn(),
            colour,
        );
    }
}

/// A broken block, with a chip beside it.
fn debris(spot: Vec3, middle: Vec3, rng: &mut HexRng, shapes: &mut Shapes) {
    let (turn, size, colour) = (rng.turn(), rng.between(0.18, 0.27), rng.shade(ROCK, 0.3));
    let slant = |point: Vec3| point + Vec3::Y * (point.x - spot.x) * 0.5;
    let top = ring(spot + Vec3::Y * size * 1.4, size * 0.75, 4, turn + 0.2);
    let top: Vec<_> = top.into_iter().map(slant).collect();
    shapes.loft(&ring(spot, size, 4, turn), &top, colour);
    shapes.face(&top, Vec3::Y, brightened(colour, 1.25));
    let chip = middle + Quat::from_rotation_y(0.6) * (spot - middle) * rng.between(0.5, 1.1);
    shapes.cone(chip, 0.11, 0.12, 4, rng.turn(), colour);
}

fn tuft(foot: Vec3, height: f32, colour: Color, rng: &mut HexRng, shapes: &mut Shapes) {
    for root in ring(foot, 0.05, 3, rng.turn()) {
        let tip = root + (root - foot) * 1.2 + Vec3::Y * height * rng.between(0.7, 1.0);
        shapes.loft(&ring(root, 0.035, 3, 0.0), &[tip], colour);
    }
}

fn meadow(spots: &[Vec3], rng: &mut HexRng, shapes: &mut Shapes) {
    if rng.chance(0.55) {
        tuft(spots[0], 0.2, brightened(GRASS, 1.15), rng, shapes);
    }
    if rng.chance(0.2) {
        let petals = if rng.chance(0.5) { rgb(0xF4EBC8) } else { rgb(0xEBC654) };
        for spot in ring(spots[2], 0.11, 3, rng.turn()) {
            shapes.cone(spot, 0.05, 0.06, 4, 0.0, petals);
        }
    }
}

fn road(middle: Vec3, ways: &[Vec3], colour: Color, shapes: &mut Shapes) {
    let middle = middle + Vec3::Y * 0.008;
    shapes.face(&ring(middle, if ways.is_empty() { 0.62 } else { 0.42 }, 10, 0.0), Vec3::Y, colour);
    for &side in ways {
        shapes.face(&strip(middle, middle + side / 2.0, 0.78), Vec3::Y, colour);
        for rut in [-0.17, 0.17] {
            let from = middle + side.cross(Vec3::Y).normalize() * rut + Vec3::Y * 0.005;
            shapes.face(&strip(from, from + side / 2.0, 0.07), Vec3::Y, brightened(colour, 0.72));
        }
    }
}

/// Planks from the middle to the two banks that lie most nearly opposite.
fn bridge(middle: Vec3, banks: Vec<(usize, Vec3)>, rng: &mut HexRng, shapes: &mut Shapes) {
    let pairs =
        banks.iter().flat_map(|&(_, one)| banks.iter().map(move |&(_, other)| [one, other]));
    let ends = match pairs.min_by(|a, b| a[0].dot(a[1]).total_cmp(&b[0].dot(b[1]))) {
        Some([one, other]) if one.dot(other) < 0.0 => [one, other],
        Some([one, _]) => [one, -one],
        None => [Vec3::X * 1.73, Vec3::NEG_X * 1.73],
    };
    let deck = middle - Vec3::Y * 0.06;
    shapes.prism(&ring(deck, 0.52, 8, 0.0), 0.05, brightened(TIMBER, 0.7));
    for end in ends {
        for plank in 0..4 {
            let along = |share: f32| deck + end / 2.0 * (plank as f32 + share) / 4.0;
            shapes.beam(along(0.06), along(0.94), 1.04, 0.07, rng.shade(TIMBER, 0.18));
        }
        // A stone pier carries it onto each bank.
        let (foot, bank) = (deck + end * 0.4 - Vec3::Y * 0.3, deck + end * 0.56 - Vec3::Y * 0.3);
        shapes.beam(foot, bank, 1.3, 0.39, rng.shade(brightened(ROCK, 1.4), 0.1));
        for rail in [-0.5, 0.5] {
            let post = |share: f32| middle + end * share + end.cross(Vec3::Y).normalize() * rail;
            shapes.beam(
                post(0.0) - Vec3::Y * 0.3,
                post(0.05) - Vec3::Y * 0.3,
                0.12,
                0.68,
                brightened(TIMBER, 0.5),
            );
            shapes.beam(post(0.42), post(0.48), 0.1, 0.36, brightened(TIMBER, 0.6));
            shapes.beam(
                post(0.0) + Vec3::Y * 0.24,
                post(0.45) + Vec3::Y * 0.24,
                0.06,
                0.06,
                brightened(TIMBER, 0.75),
            );
        }
    }
}

fn cottage(foot: Vec3, along: Vec3, rng: &mut HexRng, shapes: &mut Shapes) {
    let (length, eaves) = (rng.between(0.2, 0.27), 0.28);
    let roof = if rng.chance(0.6) { rgb(0xB5563B) } else { rgb(0xCDA555) };
    shapes.beam(foot - along * length, foot + along * length, 0.34, eaves, rgb(0xEFE3C6));
    let ends = [-1.0, 1.0].map(|end| foot + along * (length + 0.04) * end + Vec3::Y * eaves);
    let ridge = ends.map(|end| end + Vec3::Y * 0.26);
    shapes.loft(
        &strip(ends[0], ends[1], 0.46),
        &[ridge[0], ridge[0], ridge[1], ridge[1]],
        rng.shade(roof, 0.12),
    );
    let across = along.cross(Vec3::Y) * 0.175;
    shapes.beam(foot - across, foot + across, 0.11, 0.19, rgb(0x5B4230));
}

/// Flagstones, with a parapet on each side that does not lead on.
fn courtyard(
    middle: Vec3,
    corners: [Vec3; 6],
    open: &[(usize, Vec3)],
    rng: &mut HexRng,
    shapes: &mut Shapes,
) {
    let stone = ground_colour(Scenery::Castle);
    for side in 0..6 {
        let (from, to) = (corners[side], corners[(side + 1) % 6]);
        let flag = [Vec3::ZERO, from * 0.82, to * 0.82]
            .map(|point| middle + point + (from + to) * 0.03 + Vec3::Y * 0.008);
        shapes.face(&flag, Vec3::Y, rng.shade(brightened(stone, 1.2), 0.14));
        if open.iter().all(|&(other, _)| other != side) {
            let along = |share| middle + from.lerp(to, share) * 0.87;
            shapes.beam(along(0.0), along(1.0), 0.14, 0.22, stone);
            for start in [0.1, 0.6] {
                shapes.beam(along(start), along(start + 0.3), 0.15, 0.38, stone);
            }
        }
    }
}
