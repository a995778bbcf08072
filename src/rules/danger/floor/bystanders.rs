//! The other units that a plan's blows fall on, whose health it cannot know.
//!
//! Each is left in the state that suits the enemies least. One that could only hinder them stays
//! unhurt, and any other is as badly wounded as it could be.

use super::plan::AttackPlan;
use crate::rules::UnitId;

impl AttackPlan<'_> {
    /// Whether a plan that takes a unit to be alive also works if it is dead.
    pub(super) fn only_hinders(&self, unit: UnitId) -> bool {
        let battle = &self.battle;
        let mut zones = battle.objective_zones();
        battle.are_allied(unit, self.target)
            && !battle.is_named_by_objective(unit)
            && battle.telegraph_of(unit).is_none()
            && !zones.any(|zone| zone.contains(&battle.unit(unit).at))
    }

    /// Whether the plan can go on after an enemy's blow has dealt a unit up to some damage.
    pub(super) fn can_bear(&self, enemy: UnitId, (unit, damage): (UnitId, i16)) -> bool {
        self.only_hinders(unit)
            || damage < self.battle.unit(unit).health - self.wear(unit)
                && self.battle.provoked_by(enemy, unit).is_none()
    }

    pub(super) fn wound(&mut self, (unit, damage): (UnitId, i16)) {
        match self.only_hinders(unit) {
            true => self.bystanders.losses.push((unit, damage)),
            false => self.battle.units[unit.index()].health -= damage,
        }
    }

    /// Whether a unit is sure to be there to be run into.
    pub(super) fn is_surely_there(&self, unit: UnitId) -> bool {
        let losses = self.bystanders.losses.iter().filter(|it| it.0 == unit);
        let lost = losses.fold(0, |sum: i16, it| sum.saturating_add(it.1));
        lost == 0 || lost < self.battle.unit(unit).health - self.wear(unit)
    }

    /// The most that a unit may lose before the target's turn with no blow struck at it.
    fn wear(&self, unit: UnitId) -> i16 {
        let (battle, state) = (&self.battle, self.battle.unit(unit));
        let burn = if battle.hazes.is_empty() { 0 } else { battle.fire_damage(unit) };
        match battle.telegraphs.iter().any(|it| it.hexes.contains(&state.at)) {
            true => state.health,
            false => battle.status_damage(unit) + burn,
        }
    }
}
