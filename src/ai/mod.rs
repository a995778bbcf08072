//! The computer opponent. It is given its team's view of the battle, and gives a player's orders.

mod actions;
mod distance_map;
mod evaluation;
mod positioning;
mod rollout;
mod search;
mod seeking;
mod shortlist;
mod spot;
mod tactics;
mod teamwork;
#[cfg(test)]
mod tests;
mod threat;
mod weights;
mod worth;

use crate::rules::{Order, Skill, View};

#[cfg(test)]
pub(crate) use rollout::follow;
pub(crate) use teamwork::next_in_line;

/// The next few orders for the active unit.
///
/// They stop at the first roll that matters, so ask again when they are done. A reaction strike
/// can kill the unit on the way, and then the rest no longer apply.
pub(crate) fn plan(view: &View, skill: Skill) -> Vec<Order> {
    let Some(unit) = view.active() else {
        return Vec::new();
    };
    if skill == Skill::Hard {
        return search::plan(view, unit);
    }
    let mut plan = tactics::best_plan(view, unit, skill);
    if plan.then == tactics::Then::Finish {
        plan.orders.push(next_in_line(view, unit));
    }
    plan.orders
}
