//! What a hex takes from its surroundings: the ground that it stands on, and where its road leads.

use crate::rules::{Board, Position, Scenery};

/// How far a hex's look depends on others.
pub(super) const INFLUENCE: u32 = 2;

fn scenery(board: &Board, at: Position) -> Option<Scenery> {
    board.has_hex(at).then(|| board.terrain(at).scenery)
}

/// Grass, sand or snow, whichever lies round a hex. A road through a desert has no green verge.
pub(super) fn climate(board: &Board, at: Position) -> Scenery {
    let mut weights = [(Scenery::Snow, 0), (Scenery::Sand, 0), (Scenery::Grass, 0)];
    for other in board.within(at, INFLUENCE) {
        if let Some((_, weight)) =
            weights.iter_mut().find(|it| it.0 == board.terrain(other).scenery)
        {
            *weight += if board.distance(at, other) == 1 { 3 } else { 1 };
        }
    }
    weights.into_iter().max_by_key(|it| it.1).map_or(Scenery::Grass, |it| it.0)
}

pub(super) fn is_paved(scenery: Scenery) -> bool {
    use Scenery::*;
    matches!(scenery, Road | Bridge | Village | Castle | Gate)
}

/// Whether a road hex is part of a square or a floor, which is paved from edge to edge.
pub(super) fn is_square(board: &Board, at: Position) -> bool {
    let is_built = |&other: &Position| {
        scenery(board, other).is_none_or(|it| is_paved(it) || it == Scenery::Wall)
    };
    scenery(board, at) == Some(Scenery::Road)
        && board.neighbours(at).into_iter().filter(is_built).count() >= 5
}

/// The sides through which a road leaves its hex.
pub(super) fn road_ways(board: &Board, at: Position) -> Vec<usize> {
    let (around, paved) = (board.neighbours(at), |at| scenery(board, at).is_some_and(is_paved));
    let rank = |one: Position, other: Position| {
        let beyond = |from, to| paved(board.layout().position(board.hex(to) * 2 - board.hex(from)));
        (
            u8::from(beyond(one, other)) + u8::from(beyond(other, one)),
            one.min(other),
            one.max(other),
        )
    };
    // Three roads that all touch would draw a blot, so the least straight of their links is left out.
    let is_spare = |side: usize| {
        let to = around[side];
        [around[(side + 1) % 6], around[(side + 5) % 6]].into_iter().any(|third| {
            [to, third].iter().all(|&it| scenery(board, it) == Some(Scenery::Road))
                && rank(at, to) < rank(at, third).min(rank(to, third))
        })
    };
    let mut ways: Vec<_> = (0..6).filter(|&side| paved(around[side]) && !is_spare(side)).collect();
    if let [only] = ways[..]
        && !board.has_hex(around[(only + 3) % 6])
    {
        ways.push((only + 3) % 6);
    }
    ways
}
