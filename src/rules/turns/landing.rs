//! Where a reinforcement arrives.

use std::collections::BTreeSet;

use crate::rules::{Battle, Gait, Mover, Position, UnitId};

impl Battle {
    /// The round in which a reinforcement comes. One that found no free hex tries again each round.
    pub(crate) fn round_due(&self, unit: UnitId) -> u16 {
        self.profile(unit).arrives.unwrap_or(0).max(self.round + 1)
    }

    /// The first free hex of [`Battle::landings`]. While there is none, the unit waits.
    pub(in crate::rules) fn landing(&self, unit: UnitId) -> Option<Position> {
        self.landings(unit).find(|&at| !self.is_occupied(at))
    }

    /// The nearest hex that a unit can stand on and that `suits`, the first in reading order.
    pub(in crate::rules) fn nearest_footing(
        &self,
        unit: UnitId,
        near: Position,
        suits: impl Fn(Position) -> bool,
    ) -> Option<Position> {
        let (board, mover) = (self.board(), self.drawn_profile(unit).mover);
        (0..=(board.columns() + board.rows()) as u32).find_map(|radius| {
            (board.hex(near).ring(radius))
                .map(|hex| board.layout().position(hex))
                .filter(|&at| mover.can_stand(board, at) && suits(at))
                .min()
        })
    }

    /// Every hex that a unit could walk to from its post if nobody were in the way, by the number
    /// of steps and then in reading order.
    pub(in crate::rules) fn landings(&self, unit: UnitId) -> impl Iterator<Item = Position> {
        let (board, profile) = (self.board(), self.drawn_profile(unit));
        let mover = Mover { gait: Gait::Edges, ..profile.mover };
        // The ground may have changed under the post.
        let start = self.nearest_footing(unit, profile.post, |_| true);
        let mut seen = BTreeSet::from_iter(start);
        let further = move |ring: &Vec<Position>| {
            let mut next = Vec::new();
            for &at in ring {
                mover.steps_from(board, at, |to, _| next.extend(seen.insert(to).then_some(to)));
            }
            next.sort();
            (!next.is_empty()).then_some(next)
        };
        std::iter::successors(start.map(|at| vec![at]), further).flatten()
    }
}
