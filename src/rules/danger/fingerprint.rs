//! A number for a position, by which a search knows one that it has been to.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::rules::{Battle, Turns, Unit, UnitId};

impl Battle {
    /// Tells apart positions that differ, in more than the health of the unit that is `ignored`.
    pub(crate) fn fingerprint(&self, ignored: Option<UnitId>) -> u64 {
        let mut hasher = DefaultHasher::new();
        let active = self.active.filter(|_| self.turns() == Turns::Initiative);
        (self.round, self.acting.map(|it| it.0), active, self.enmities).hash(&mut hasher);
        (&self.initiative, &self.reactions, &self.objectives).hash(&mut hasher);
        for (unit, state) in self.roster().zip(&self.units) {
            let Unit { at, evading, fleeing, is_done, attacked_since_turn, ever_attacked, .. } =
                *state;
            let health = if Some(unit) == ignored { 0 } else { state.health };
            (
                at,
                health,
                evading,
                state.weapon.index(),
                [fleeing, is_done, attacked_since_turn, ever_attacked],
            )
                .hash(&mut hasher);
            if self.is_in_turn(unit) {
                let turn =
                    [state.has_acted, state.has_delayed, state.has_swapped, state.has_begun()];
                (state.points, turn).hash(&mut hasher);
            }
        }
        for active in &self.statuses {
            (active.unit, active.status.index(), active.turns).hash(&mut hasher);
        }
        self.board().hash_changes(&mut hasher);
        (&self.hazes, &self.battered).hash(&mut hasher);
        self.telegraphs.iter().for_each(|telegraph| telegraph.unit.hash(&mut hasher));
        for start in &self.turn_starts {
            (start.unit, &start.places).hash(&mut hasher);
            start.board.hash_changes(&mut hasher);
        }
        hasher.finish()
    }
}
