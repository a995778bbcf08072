//! The statuses and perks that a unit has, and what they do to its next turn.

use super::{ActiveStatus, Battle, UnitId};
use crate::rules::{Key, Perk, PerkEffect, Status};

/// The most movement points that statuses can raise a unit to.
pub(in crate::rules) const MOVEMENT_LIMIT: i16 = 60;

impl Battle {
    #[inline]
    pub(crate) fn statuses_of(
        &self,
        unit: UnitId,
    ) -> impl Iterator<Item = (ActiveStatus, &Status)> {
        (self.statuses.iter())
            .filter(move |active| active.unit == unit)
            .map(|&active| (active, &self.rules().statuses[active.status]))
    }

    #[inline]
    pub(crate) fn perk_effects(
        &self,
        unit: UnitId,
    ) -> impl Iterator<Item = (Key<Perk>, &PerkEffect)> {
        let effects =
            |&key: &Key<Perk>| self.rules().perks[key].effects.iter().map(move |it| (key, it));
        self.profile(unit).perks.iter().flat_map(effects)
    }

    /// The first of a unit's perks that has an effect.
    #[inline]
    pub(crate) fn perk_with(&self, unit: UnitId, effect: &PerkEffect) -> Option<Key<Perk>> {
        self.perk_effects(unit).find(|it| it.1 == effect).map(|it| it.0)
    }

    /// The status that has a unit on overwatch.
    pub(crate) fn overwatch(&self, unit: UnitId) -> Option<Key<Status>> {
        let found = self.statuses_of(unit).find(|(_, status)| status.overwatch);
        found.map(|(active, _)| active.status)
    }

    /// Whether a unit has put its turn off, and will take it up again as it left it.
    pub(in crate::rules) fn is_delaying(&self, unit: UnitId) -> bool {
        self.unit(unit).has_delayed && !self.unit(unit).is_done && self.active != Some(unit)
    }

    /// The movement points that a unit will start its next turn with.
    #[inline]
    pub(crate) fn next_points(&self, unit: UnitId) -> u8 {
        if self.is_delaying(unit) {
            return self.unit(unit).points;
        }
        let lasting = self.statuses_of(unit).filter(|(active, _)| active.turns > 0);
        let change: i16 = lasting.map(|(_, status)| status.movement).sum();
        (self.profile(unit).stats.movement + change).clamp(0, MOVEMENT_LIMIT) as u8
    }
}
