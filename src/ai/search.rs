//! The `Hard` skill: a portfolio greedy search over its side's turn.
//!
//! The portfolio is each unit's likeliest plans. One choice at a time is varied, first of who goes
//! next and then of what it does, while the rest of the side and the enemy play their favourites
//! on copies of the battle. The search starts afresh once the dice have fallen.

use super::{
    rollout::Rollouts,
    strategy::Strategy,
    tactics::{self, Plan, Then},
    teamwork::waiting,
    weights::{HURRIED_PRIOR, PRIOR},
};
use crate::rules::{Battle, Luck, Order, Skill, Turns, UnitId};

// Budgets count decisions made in rollouts and not time, so that a seed gives the same battle on
// any machine.
const PLAN_BUDGET: u32 = 2300;
const ORDER_BUDGET: u32 = 500;
const CANDIDATES: usize = 12;
const CANDIDATES_AFTER_ACTING: usize = 4;
/// How many of the units that have yet to go are looked at for going next, and how many are tried.
const CONTENDERS: usize = 6;
const OPENERS: usize = 4;

/// One way to go on with the turn.
struct Line {
    unit: UnitId,
    plan: Plan,
    /// What its score falls short of its rivals' best by.
    regret: f32,
    /// Of its rollouts so far.
    total: f32,
}

pub(super) fn plan(battle: &Battle, active: UnitId) -> Vec<Order> {
    let is_free = battle.turns() == Turns::Teams && !battle.unit(active).has_begun();
    let Some(unit) = (if is_free { opener(battle) } else { Some(active) }) else {
        return vec![Order::End];
    };
    let Plan { mut orders, then, .. } = best_plan(battle, unit);
    if then == Then::Finish {
        // Nothing else would record that the unit has had its go, and it would be picked again.
        orders.extend((is_free && orders.is_empty()).then_some(Order::Evade));
        orders.push(waiting(battle, unit).next().map_or(Order::End, Order::Select));
    }
    (unit != active).then_some(Order::Select(unit)).into_iter().chain(orders).collect()
}

/// Which of the units that have something to do should go first.
fn opener(battle: &Battle) -> Option<UnitId> {
    let fresh = battle.acting_units().filter(|&unit| !battle.unit(unit).has_begun());
    let plans = fresh.map(|unit| (unit, tactics::best_plan(battle, unit, Skill::Hard.into())));
    let mut plans: Vec<_> =
        plans.filter(|(_, plan)| !plan.orders.is_empty()).take(CONTENDERS).collect();
    plans.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
    let strikes = |plan: &Plan| plan.then != Then::Finish;
    plans.truncate(if plans.iter().any(|it| strikes(&it.1)) { OPENERS } else { 1 });
    // Other things being equal, the best blow goes first, so that the rest can see how it fell.
    let line = |((unit, plan), rank): (_, u8)| Line { unit, plan, regret: rank.into(), total: 0.0 };
    best_of(battle, plans.into_iter().zip(0..).map(line).collect(), ORDER_BUDGET)
        .map(|line| line.unit)
}

fn best_plan(battle: &Battle, unit: UnitId) -> Plan {
    let (count, budget) = match battle.unit(unit).has_acted {
        true => (CANDIDATES_AFTER_ACTING, PLAN_BUDGET / 3),
        false => (CANDIDATES, PLAN_BUDGET),
    };
    let plans = tactics::candidates(battle, unit, count);
    let best = plans[0].score;
    let line = |plan: Plan| Line { unit, regret: best - plan.score, plan, total: 0.0 };
    let lines = plans.into_iter().map(line).collect();
    best_of(battle, lines, budget).expect("there is always a candidate").plan
}

/// Sequential halving: each stage has an equal share of the budget, and drops the worse half.
fn best_of(battle: &Battle, mut lines: Vec<Line>, budget: u32) -> Option<Line> {
    let mut rollouts = Rollouts::new(battle, lines.first()?.unit);
    // Each line must be played at least once, so where that is dear the least likely go untried.
    lines.truncate(rollouts.affordable(budget / 2).max(OPENERS));
    // A search will gladly wait for ever, so quiet rounds hand the choice back to the scores.
    let prior = PRIOR * f32::from(battle.quiet_rounds().saturating_sub(1).max(1)).powi(2);
    // A race against the clock is longer than a rollout, and only the scores know of it.
    let strategy = Strategy::of(battle, battle.faction(lines[0].unit).team);
    let prior = if strategy.deadline.is_some() { prior.max(HURRIED_PRIOR) } else { prior };
    // Without dice every sample would be the same.
    let most = if battle.scenario.luck == Luck::Steady { 1 } else { u64::MAX };
    let (stages, mut samples) = (lines.len().next_power_of_two().ilog2(), 0);
    for stage in 1..=stages {
        while samples < most && rollouts.work() < budget * stage / stages {
            lines
                .iter_mut()
                .for_each(|line| line.total += rollouts.play(line.unit, &line.plan, samples));
            samples += 1;
        }
        let merit = |line: &Line| line.total / samples as f32 - prior * line.regret;
        lines.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        lines.truncate(lines.len().div_ceil(2));
    }
    lines.pop()
}
