//! The hostile units that are ready to answer a move.

use smallvec::SmallVec;

use crate::rules::{Battle, Board, PerkEffect, Position, Range, UnitAt, UnitId};

/// A hostile unit that is ready to answer a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Watcher {
    pub(crate) stand: UnitAt,
    range: Range,
}

impl Watcher {
    #[inline]
    pub(crate) fn shoots(&self) -> bool {
        self.range.is_shot()
    }

    /// A melee weapon answers leaving a hex, and overwatch answers entering one.
    #[inline]
    pub(crate) fn reacts_to(&self, board: &Board, from: Position, to: Position) -> bool {
        let at = if self.range.is_shot() { to } else { from };
        board.is_in_range(self.range, self.stand.at, at)
    }
}

impl Battle {
    /// The hexes in which a unit on overwatch would shoot at whoever enters.
    pub(crate) fn watched_from(&self, watcher: UnitAt) -> impl Iterator<Item = Position> {
        let (board, range) = (self.board(), self.weapon(watcher.unit).reach());
        board.within(watcher.at, if range.is_shot() { range.hexes() } else { 0 }).filter(
            move |&at| {
                let is_enterable = board.terrain(at).cost.is_some() || board.terrain(at).wet;
                at != watcher.at && is_enterable && board.sees(watcher.at, at)
            },
        )
    }

    #[inline]
    pub(in crate::rules) fn is_slippery(&self, unit: UnitId) -> bool {
        self.perk_with(unit, &PerkEffect::Slippery).is_some()
    }

    /// The units that may answer a move by `mover` within `radius` of `from`, nearest first.
    pub(crate) fn watchers(
        &self,
        mover: UnitId,
        from: Position,
        radius: u32,
    ) -> SmallVec<[Watcher; 8]> {
        let distance = |at| self.board().distance(from, at);
        let mut watchers: SmallVec<[Watcher; 8]> = (self.hostiles(mover))
            .filter_map(|unit| {
                let (stand, range) = (self.stand(unit), self.weapon(unit).reach());
                let ready = distance(stand.at) <= radius + range.hexes()
                    && if range.is_shot() {
                        self.overwatch(unit).is_some()
                    } else {
                        !self.is_slippery(mover)
                    }
                    && !self.reactions.contains(&(mover, unit));
                ready.then_some(Watcher { stand, range })
            })
            .collect();
        watchers.sort_by_key(|watcher| distance(watcher.stand.at));
        watchers
    }
}
