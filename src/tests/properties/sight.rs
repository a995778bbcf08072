//! Sight is symmetric, is not changed by its cache, and agrees with plain geometry.

use bevy::math::{DVec2, DVec3};

use super::geometry::{PITCH, are_apart, centre};
use crate::{
    Position,
    rules::{Board, Sight},
    tests::random,
};

/// A convex prism or a join, as the half-spaces `normal · point <= limit` that bound it.
struct Solid {
    hexes: [Position; 2],
    faces: Vec<(DVec3, f64)>,
}

fn solids(board: &Board) -> Vec<Solid> {
    let scale = f64::from(board.obstacle_scale());
    let top = |at| f64::from(board.height(at)) * 0.5 + f64::from(board.terrain(at).obstacle);
    let slab = |middle: DVec2, axis: DVec2, half: f64| {
        [axis, -axis].map(|normal| (normal.extend(0.0), normal.dot(middle) + half))
    };
    let first_face = if board.layout().in_rows() { 0.0 } else { 30.0_f64 };
    let mut solids = Vec::new();
    for at in hexes(board) {
        let here = centre(board, at);
        let sides = [0.0, 60.0, 120.0].map(|turn| {
            slab(here, DVec2::from_angle((first_face + turn).to_radians()), scale * PITCH / 2.0)
        });
        let faces = [sides.as_flattened(), &[(DVec3::Z, top(at))]].concat();
        solids.push(Solid { hexes: [at, at], faces });
        for other in hexes(board).filter(|&it| it > at && are_apart(board, at, it, PITCH)) {
            let there = centre(board, other);
            let (middle, along) = (here.midpoint(there), (there - here) / PITCH);
            let sides = [slab(middle, along, PITCH / 2.0), slab(middle, along.perp(), scale / 2.0)];
            let faces = [sides.as_flattened(), &[(DVec3::Z, top(at).min(top(other)))]].concat();
            solids.push(Solid { hexes: [at, other], faces });
        }
    }
    solids
}

impl Solid {
    /// Whether a segment meets the solid when that is grown by `margin`.
    fn stops(&self, start: DVec3, end: DVec3, margin: f64) -> bool {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for &(normal, limit) in &self.faces {
            let [first, last] = [start, end].map(|point| normal.dot(point) - limit - margin);
            match (first > 0.0, last > 0.0) {
                (true, true) => return false,
                (true, false) => enter = enter.max(first / (first - last)),
                (false, true) => leave = leave.min(first / (first - last)),
                (false, false) => {}
            }
        }
        enter <= leave
    }
}

fn hexes(board: &Board) -> impl Iterator<Item = Position> {
    board.positions().filter(|&at| board.has_hex(at))
}

fn pairs(board: &Board) -> impl Iterator<Item = (Position, Position)> {
    hexes(board).flat_map(|from| hexes(board).map(move |to| (from, to)))
}

#[test]
fn sight_is_symmetric_and_the_cache_changes_no_answer() {
    for seed in 0..30 {
        let board = random::level(seed).board;
        for (from, to) in pairs(&board) {
            let (uncached, case) = (board.sight_uncached(from, to), (seed, from, to));
            let is_seen = |sight| !matches!(sight, Sight::Blocked { .. });
            assert_eq!(is_seen(board.sight_uncached(to, from)), is_seen(uncached), "{case:?}");
            assert_eq!(board.sees(from, to), is_seen(uncached), "{case:?}");
            assert_eq!([board.sight(from, to), board.sight(from, to)], [uncached; 2], "{case:?}");
            assert_eq!(board.sees(from, to), is_seen(uncached), "{case:?}");
        }
    }
}

#[test]
fn sight_agrees_with_clipping_the_ray_against_every_prism_and_join() {
    // A ray within this of a surface may go either way, as rounding has it.
    const GRAZE: f64 = 1e-4;
    let mut answers = [0; 3];
    for seed in 0..24 {
        let board = random::level(seed).board;
        let solids = solids(&board);
        let point =
            |at, above| centre(&board, at).extend(f64::from(board.height(at)) * 0.5 + above);
        for (from, to) in pairs(&board).filter(|(from, to)| from != to) {
            let (eye, case) = (point(from, 1.2), (seed, from, to));
            let stoppers = |above, margin| {
                let end = point(to, above);
                (solids.iter().filter(move |solid| solid.stops(eye, end, margin)))
                    .filter(|solid| !solid.hexes.contains(&from) && !solid.hexes.contains(&to))
            };
            let is_free = |above| stoppers(above, -GRAZE).next().is_none();
            let is_stopped_by = |above, by| stoppers(above, GRAZE).any(|it| it.hexes.contains(&by));
            let has_cover = "fvc;".contains(board.terrain(to).glyph);
            let (answer, is_right) = match board.sight(from, to) {
                Sight::Clear => (0, is_free(1.2) && is_free(0.6) && !has_cover),
                Sight::Cover { by } if by == to => (1, is_free(1.2) && has_cover),
                Sight::Cover { by } => (1, is_free(1.2) && is_stopped_by(0.6, by)),
                Sight::Blocked { by } => (2, is_stopped_by(1.2, by)),
            };
            assert!(is_right, "{case:?} is not {:?}", board.sight(from, to));
            answers[answer] += 1;
        }
    }
    assert!(answers.iter().all(|&count| count > 3000), "{answers:?}");
}
