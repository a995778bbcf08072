//! The computer opponent. It sees what a player sees, and gives the same orders.

mod actions;
mod field;
mod outlook;
mod rollout;
mod search;
mod shortlist;
mod standing;
mod tactics;
mod teamwork;
#[cfg(test)]
mod tests;
mod threat;
#[cfg(any(test, feature = "internals"))]
pub(crate) mod trials;
mod weights;
mod worth;

use crate::rules::{Battle, Event, Order, Skill, UnitId};

/// The next few orders for the active unit, at its faction's skill.
///
/// They stop at the first roll that matters, so ask again when they are done. A reaction strike
/// can kill the unit on the way, and then the rest no longer apply.
pub(crate) fn plan(battle: &Battle) -> Vec<Order> {
    let skill = battle.active().map(|unit| battle.faction(unit).skill);
    plan_as(battle, skill.unwrap_or_default())
}

pub(crate) fn plan_as(battle: &Battle, skill: Skill) -> Vec<Order> {
    let Some(unit) = battle.active() else {
        return Vec::new();
    };
    if skill == Skill::Hard {
        return teamwork::plan(battle, unit);
    }
    let mut plan = tactics::best_plan(battle, unit, skill);
    if plan.then == tactics::Then::Finish {
        plan.orders.push(teamwork::next_in_line(battle, unit));
    }
    plan.orders
}

/// Gives a plan's orders for as long as they apply, and adds what happens to `events`. Returns
/// how many it gave.
pub(crate) fn follow(battle: &mut Battle, plan: &[Order], events: &mut Vec<Event>) -> usize {
    follow_by(battle, plan, Battle::active, |battle, order| {
        battle.order_into(order, events).is_ok()
    })
}

/// As [`follow`], for anything that holds a battle. `give` returns whether the order was legal.
pub(crate) fn follow_by<T>(
    holder: &mut T,
    plan: &[Order],
    active: impl Fn(&T) -> Option<UnitId>,
    mut give: impl FnMut(&mut T, &Order) -> bool,
) -> usize {
    let unit = active(holder);
    for (given, order) in plan.iter().enumerate() {
        if active(holder) != unit {
            return given;
        }
        assert!(give(holder, order), "the computer plans only legal orders");
    }
    plan.len()
}
