//! The computer opponent. It is given its team's view of the battle, and gives a player's orders.

mod actions;
mod barriers;
mod boldness;
mod distance_map;
mod duty;
mod evaluation;
mod foes;
mod hazards;
mod lures;
mod motive;
mod positioning;
mod prediction;
mod reactions;
mod rollout;
mod search;
mod seeking;
mod shortlist;
mod spot;
mod stealth;
mod strategy;
mod style;
mod sure_win;
mod tactics;
mod task;
mod teamwork;
#[cfg(test)]
mod tests;
mod threat;
mod timing;
mod traffic;
mod weights;
mod worth;

use crate::rules::{Order, Skill, View};

pub(crate) use motive::Motive;
#[cfg(any(test, feature = "internals"))]
pub(crate) use rollout::follow;
pub(crate) use style::Style;
pub(crate) use teamwork::next_in_line;

/// The next few orders for the active unit, or for the one that they begin by selecting.
///
/// They stop at the first roll that matters, so ask again when they are done. A reaction strike
/// can kill the unit on the way, and then the rest no longer apply.
pub(crate) fn plan(view: &View, style: impl Into<Style>) -> Vec<Order> {
    let style = style.into();
    let Some(unit) = view.active() else {
        return Vec::new();
    };
    if style.skill == Skill::Hard {
        return sure_win::plan(view).unwrap_or_else(|| search::plan(view, unit));
    }
    let mut plan = tactics::best_plan(view, unit, style);
    if plan.then == tactics::Then::Finish {
        plan.orders.push(next_in_line(view, unit));
    }
    plan.orders
}
