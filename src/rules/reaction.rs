//! Reaction strikes and overwatch shots: who answers a move, and at which step.

use smallvec::SmallVec;

use super::{Battle, Board, Key, Position, Range, Route, Stand, Terms, UnitId, Weapon};

/// A hostile unit that is ready to answer a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Watcher {
    pub(crate) stand: Stand,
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
        board.check_range(self.range, self.stand.at, at).is_ok()
    }

    /// The index of the first step of a route that it answers.
    pub(super) fn first_chance(&self, board: &Board, route: &Route) -> Option<usize> {
        (route.hexes().zip(&route.steps))
            .position(|(from, step)| self.reacts_to(board, from, step.to))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reaction {
    pub(crate) striker: UnitId,
    pub(crate) weapon: Key<Weapon>,
    /// How many steps the mover has taken when the blow falls.
    pub(crate) after_steps: usize,
    /// Where the mover is then.
    pub(crate) at: Position,
    pub(crate) terms: Terms,
}

impl Battle {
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
                    && (!range.is_shot() || self.overwatch(unit).is_some())
                    && !self.reactions.contains(&(mover, unit));
                ready.then_some(Watcher { stand, range })
            })
            .collect();
        watchers.sort_by_key(|watcher| distance(watcher.stand.at));
        watchers
    }

    /// The strikes that `mover` takes along a route if it lives, in the order that they fall.
    pub(crate) fn reactions_on(&self, mover: UnitId, route: &Route) -> Vec<Reaction> {
        let mut reactions: Vec<_> = (self.watchers(mover, route.from, route.cost()).iter())
            .filter_map(|watcher| {
                let step = watcher.first_chance(self.board(), route)?;
                let after_steps = step + usize::from(watcher.range.is_shot());
                let at = route.hexes().nth(after_steps)?;
                let striker = watcher.stand.unit;
                let weapon = self.unit(striker).weapon;
                let terms = self.weapon_terms(watcher.stand, weapon, Stand { unit: mover, at });
                Some(Reaction { striker, weapon, after_steps, at, terms })
            })
            .collect();
        reactions.sort_by_key(|reaction| (reaction.after_steps, reaction.striker));
        reactions
    }
}
