//! Reaction strikes and overwatch shots: who answers a move, and at which step.

use crate::rules::{Battle, Key, Position, Route, Terms, UnitAt, UnitId, Weapon};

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
    /// The strikes that `mover` takes along a route if it lives, in the order that they fall.
    pub(crate) fn reactions_on(&self, mover: UnitId, route: &Route) -> Vec<Reaction> {
        let mut reactions: Vec<_> = (self.watchers(mover, route.from, route.cost()).iter())
            .filter_map(|watcher| {
                let step = watcher.first_chance(self.board(), route)?;
                let after_steps = step + usize::from(watcher.shoots());
                let at = route.hexes().nth(after_steps)?;
                let striker = watcher.stand.unit;
                let weapon = self.unit(striker).weapon;
                let terms = self.reaction_terms(watcher.stand, UnitAt { unit: mover, at });
                Some(Reaction { striker, weapon, after_steps, at, terms })
            })
            .collect();
        reactions.sort_by_key(|reaction| (reaction.after_steps, reaction.striker));
        reactions
    }
}
