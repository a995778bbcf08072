//! Which of a faction's units goes next under `Teams`.

use super::{
    search,
    tactics::{self, Then},
};
use crate::rules::{Battle, Order, Skill, Turns, UnitId};

/// How many of the units that have yet to go are weighed for going next.
const CONTENDERS: usize = 8;

/// Passes on to the faction's next unit in the level's order, or ends the turn.
pub(super) fn next_in_line(battle: &Battle, unit: UnitId) -> Order {
    let next = battle.acting_units().find(|&other| other > unit && battle.turns() == Turns::Teams);
    next.map_or(Order::End, Order::Select)
}

/// The units of the acting faction that have done nothing yet this turn, other than `unit`.
pub(super) fn waiting(battle: &Battle, unit: UnitId) -> impl Iterator<Item = UnitId> {
    battle.acting_units().filter(move |&other| {
        battle.turns() == Turns::Teams && other != unit && !battle.unit(other).has_begun()
    })
}

/// The orders of the `Hard` skill, which also chooses the order in which its units go.
pub(super) fn plan(battle: &Battle, unit: UnitId) -> Vec<Order> {
    let is_free = battle.turns() == Turns::Teams && !battle.unit(unit).has_begun();
    if is_free {
        match leader(battle, battle.acting_units().filter(|&it| !battle.unit(it).has_begun())) {
            Some(leader) if leader == unit => {}
            other => return vec![other.map_or(Order::End, Order::Select)],
        }
    }
    let mut plan = search::best_plan(battle, unit);
    if plan.then == Then::Finish {
        // Nothing else would record that the unit has had its go, and it would be picked again.
        if is_free && plan.orders.is_empty() {
            plan.orders.push(Order::Evade);
        }
        plan.orders.push(leader(battle, waiting(battle, unit)).map_or(Order::End, Order::Select));
    }
    plan.orders
}

/// Of the units that have something to do, the one with the best blow to strike, so that the rest
/// can see how it fell. It does not depend on which unit is active, so a choice once made stands.
fn leader(battle: &Battle, units: impl Iterator<Item = UnitId>) -> Option<UnitId> {
    let plans = units.map(|unit| (unit, tactics::best_plan(battle, unit, Skill::Hard)));
    let busy = plans.filter(|(_, plan)| !plan.orders.is_empty()).take(CONTENDERS);
    busy.max_by(|a, b| a.1.score.total_cmp(&b.1.score)).map(|(unit, _)| unit)
}
