//! The `Hard` skill: tries a unit's likeliest plans on copies of the battle.

use super::{
    rollout::Rollouts,
    tactics::{self, Plan, Then},
    teamwork::{leader, waiting},
};
use crate::rules::{Battle, Luck, Order, Turns, UnitId};

// The budget counts work and not time, so that a seed gives the same battle on any machine.
const CANDIDATES: usize = 8;
const CANDIDATES_AFTER_ACTING: usize = 4;
const FIRST_SAMPLES: u64 = 2;
/// The weight of a plan's own score, which knows of things beyond the horizon of a rollout.
const PRIOR: f32 = 0.3;

/// The orders of the `Hard` skill, which also chooses the order in which its units go.
pub(super) fn plan(battle: &Battle, unit: UnitId) -> Vec<Order> {
    let is_free = battle.turns() == Turns::Teams && !battle.unit(unit).has_begun();
    if is_free {
        match leader(battle, battle.acting_units().filter(|&it| !battle.unit(it).has_begun())) {
            Some(leader) if leader == unit => {}
            other => return vec![other.map_or(Order::End, Order::Select)],
        }
    }
    let mut plan = best_plan(battle, unit);
    if plan.then == Then::Finish {
        // Nothing else would record that the unit has had its go, and it would be picked again.
        if is_free && plan.orders.is_empty() {
            plan.orders.push(Order::Evade);
        }
        plan.orders.push(leader(battle, waiting(battle, unit)).map_or(Order::End, Order::Select));
    }
    plan.orders
}

/// Drops the worse half of the plans and doubles the samples of the rest, until one is left.
fn best_plan(battle: &Battle, unit: UnitId) -> Plan {
    let count = if battle.unit(unit).has_acted { CANDIDATES_AFTER_ACTING } else { CANDIDATES };
    let plans = tactics::candidates(battle, unit, count);
    let mut entries: Vec<_> = plans.into_iter().map(|plan| (plan, 0.0)).collect();
    let mut rollouts = Rollouts::new(battle, unit);
    // A search will gladly wait for ever, so quiet rounds hand the choice back to the scores.
    let prior = PRIOR * f32::from(battle.quiet_rounds().saturating_sub(2).max(1));
    let (mut played, mut due) = (0, FIRST_SAMPLES);
    while entries.len() > 1 {
        // Without dice every sample would be the same.
        let until = if battle.scenario.luck == Luck::Steady { 1 } else { due };
        for (plan, sum) in &mut entries {
            *sum += (played..until).map(|sample| rollouts.play(plan, sample)).sum::<f32>();
        }
        (played, due) = (until, 2 * due);
        let merit = |(plan, sum): &(Plan, f32)| sum / played as f32 + prior * plan.score;
        entries.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        entries.truncate(entries.len().div_ceil(2));
    }
    entries.swap_remove(0).0
}
