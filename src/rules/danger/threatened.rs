//! The hexes that one enemy could attack in its next turn.

use crate::rules::{Affects, Battle, Position, UnitId};

impl Battle {
    #[inline]
    pub(crate) fn longest_range(&self, unit: UnitId) -> u32 {
        let weapons = self.profile(unit).weapons.iter();
        let ranges = weapons.map(|&weapon| self.rules().weapons[weapon].range);
        ranges.max().unwrap_or(0).into()
    }

    /// Every hex that a unit could attack in its next turn, if no other moved.
    pub(crate) fn threatened_by(&self, unit: UnitId) -> Vec<Position> {
        let (board, state) = (self.board(), self.unit(unit));
        if state.fleeing {
            return Vec::new();
        }
        let leash = self.leash_in_force(unit, self.round + u16::from(state.is_done));
        let points = leash.points(self.next_points(unit));
        let reach = self.reach_from(unit, state.at, points);
        let stands: Vec<_> =
            reach.iter().map(|(at, _)| at).filter(|&at| leash.allows(board, at)).collect();
        let mut actions = self.actions(unit, self.is_delaying(unit));
        actions.retain(|action| action.is_attack && action.affects != Affects::Friends);
        let span = actions.iter().map(|action| action.span()).max().unwrap_or(0);
        let strikes = |from, at| from != at && actions.iter().any(|it| it.carries(board, from, at));
        (board.within(state.at, u32::from(points) + span))
            .filter(|&at| board.terrain(at).cost.is_some() || board.terrain(at).wet)
            .filter(|&at| stands.iter().any(|&from| strikes(from, at)))
            .collect()
    }
}
