//! Who fights whom.

use super::{Battle, Control, FACTION_LIMIT, Faction, FactionId, UnitId};

/// As a battle starts. Neutral factions fight nobody until they are provoked.
pub(super) fn enmities(factions: &[Faction]) -> [u16; FACTION_LIMIT] {
    let mut enmities = [0; FACTION_LIMIT];
    let fights = |faction: &Faction| faction.control != Control::Neutral;
    for (enmity, one) in enmities.iter_mut().zip(factions) {
        for (bit, other) in factions.iter().enumerate() {
            *enmity |= u16::from(one.team != other.team && fights(one) && fights(other)) << bit;
        }
    }
    enmities
}

impl Battle {
    #[inline]
    pub(crate) fn are_allied(&self, one: UnitId, other: UnitId) -> bool {
        self.faction(one).team == self.faction(other).team
    }

    /// One bit for each faction that a unit fights.
    #[inline]
    pub(crate) fn enemy_factions(&self, unit: UnitId) -> u16 {
        self.enmities[self.unit(unit).faction.index()]
    }

    #[inline]
    pub(crate) fn are_hostile(&self, one: UnitId, other: UnitId) -> bool {
        self.enemy_factions(one) >> self.unit(other).faction.0 & 1 == 1
    }

    /// The neutral faction that would turn on an attacker of one of its units.
    #[inline]
    pub(crate) fn provoked_by(&self, attacker: UnitId, target: UnitId) -> Option<FactionId> {
        let is_at_peace = self.faction(target).control == Control::Neutral
            && !self.are_allied(attacker, target)
            && !self.are_hostile(attacker, target);
        is_at_peace.then_some(self.unit(target).faction)
    }

    #[inline]
    pub(crate) fn hostiles(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        self.units().filter(move |&other| self.are_hostile(unit, other))
    }
}
