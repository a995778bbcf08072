//! A unit's numbers as they stand, with its statuses, perks and Evade counted.

use super::{Battle, MOVEMENT_LIMIT, Turns, UnitId};
use crate::rules::{Ability, Key, Span, Stats, data::with_bonuses};

impl Battle {
    /// Its movement is that of the turn that it is taking, or else of its next.
    pub(crate) fn stats_in_force(&self, unit: UnitId) -> Stats {
        let mut stats =
            with_bonuses(self.profile(unit).stats, &self.profile(unit).perks, self.rules());
        stats.evasion += self.unit(unit).evading;
        for (_, status) in self.statuses_of(unit) {
            stats.movement += status.movement;
            stats.accuracy += status.accuracy;
            stats.attack += status.attack;
            stats.defense += status.defense;
            stats.evasion += status.evasion;
        }
        let is_in_turn = match self.turns() {
            Turns::Initiative => self.active == Some(unit),
            Turns::Teams => self.acting == Some(self.unit(unit).faction),
        };
        let movement = match is_in_turn {
            true => stats.movement.clamp(0, MOVEMENT_LIMIT),
            false => self.next_points(unit).into(),
        };
        Stats { movement, ..stats }
    }

    /// What a roll of damage comes to in a unit's hands, before the target's defense.
    pub(crate) fn damage_in_force(&self, unit: UnitId, roll: Span) -> Span {
        roll.with_attack(self.stats_in_force(unit).attack)
    }

    /// Each of a unit's abilities, with how many more of its turns must begin before it is ready.
    pub(crate) fn cooldowns(&self, unit: UnitId) -> impl Iterator<Item = (Key<Ability>, u8)> {
        self.profile(unit).abilities.iter().copied().zip(self.unit(unit).cooldowns)
    }
}
