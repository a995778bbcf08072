//! How many movement points it takes to strike each hex in melee.

use hexx::Hex;

use crate::rules::{
    Board, Mover, Position, Reach,
    board::{ApproachCosts, CACHED_RANGE, nearby_slot},
};

const POINTS: u8 = CACHED_RANGE as u8 - 1;

/// An estimate from one hex, over the level's own ground with nobody in the way.
#[derive(Clone, Copy)]
pub(crate) struct Approach<'a> {
    costs: &'a ApproachCosts,
    from: Hex,
    points: u8,
}

impl<'a> Approach<'a> {
    /// From the cache that all of a level's battles share. `None` for a longer walk than it holds,
    /// or near a way that this battle has opened.
    #[inline]
    pub(crate) fn of(board: &'a Board, mover: Mover, at: Position, points: u8) -> Option<Self> {
        let from = board.hex(at);
        let is_near = |hex: Hex| hex.unsigned_distance_to(from) <= u32::from(points) + 1;
        let board = board.before_any_breach(is_near).filter(|_| points <= POINTS)?;
        let work_out = || {
            let mut costs = Box::new([u8::MAX; _]);
            for (stand, cost) in Reach::flood(board, mover, at, POINTS, |_| false).iter() {
                for to in board.neighbours(stand) {
                    if board.contains(to) && board.in_melee_reach(stand, to) {
                        let known: &mut u8 = &mut costs[nearby_slot(board.hex(to) - from)];
                        *known = cost.min(*known);
                    }
                }
            }
            costs
        };
        let costs = board.step_cache.approach(mover, board.area(), board.index(at), work_out);
        Some(Self { costs, from, points })
    }

    /// For a hex at most one further off than the points.
    #[inline]
    pub(crate) fn strikes(self, hex: Hex) -> bool {
        self.costs[nearby_slot(hex - self.from)] <= self.points
    }
}
