//! Which of a faction's units goes next under `Teams`.

use super::tactics;
use crate::rules::{Battle, Order, Skill, Turns, UnitId};

/// How many of the units that have yet to go are weighed for going next.
const CONTENDERS: usize = 8;

/// Passes on to the faction's next unit in the level's order, or ends the turn.
pub(crate) fn next_in_line(battle: &Battle, unit: UnitId) -> Order {
    let next = battle.acting_units().find(|&other| other > unit && battle.turns() == Turns::Teams);
    next.map_or(Order::End, Order::Select)
}

/// The units of the acting faction that have done nothing yet this turn, other than `unit`.
pub(super) fn waiting(battle: &Battle, unit: UnitId) -> impl Iterator<Item = UnitId> {
    battle.acting_units().filter(move |&other| {
        battle.turns() == Turns::Teams && other != unit && !battle.unit(other).has_begun()
    })
}

/// Of the units that have something to do, the one with the best blow to strike, so that the rest
/// can see how it fell. It does not depend on which unit is active, so a choice once made stands.
pub(super) fn leader(battle: &Battle, units: impl Iterator<Item = UnitId>) -> Option<UnitId> {
    let plans = units.map(|unit| (unit, tactics::best_plan(battle, unit, Skill::Hard.into())));
    let busy = plans.filter(|(_, plan)| !plan.orders.is_empty()).take(CONTENDERS);
    busy.max_by(|a, b| a.1.score.total_cmp(&b.1.score)).map(|(unit, _)| unit)
}
