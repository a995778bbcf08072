//! The `Hard` skill: tries the best few plans on copies of the battle.

use super::{follow, plan_as, tactics, worth};
use crate::rules::{Battle, Control, Dice, Order, Skill, Team, UnitId};

// The budget counts work and not time, so that a seed gives the same battle on any machine.
const CANDIDATES: usize = 5;
const SAMPLES: u64 = 10;
/// How many plans, by anyone, follow the candidate in each sample.
const HORIZON: usize = 20;
/// The weight of a plan's own score beside what the samples show, which are noisy.
const PRIOR: f32 = 0.5;

pub(super) fn best_plan(battle: &Battle, unit: UnitId) -> Vec<Order> {
    let mut plans = tactics::plans(battle, unit, Skill::Hard, CANDIDATES);
    plans.dedup_by(|a, b| a.orders == b.orders);
    if plans.len() > 1 {
        let team = battle.faction(unit).team;
        for plan in &mut plans {
            // Every plan meets the same imagined dice, which are never the battle's own.
            let seed = |sample| {
                u64::MAX - (u64::from(battle.round()) << 32 | u64::from(unit.0) << 16 | sample)
            };
            let sample =
                |sample| play_out(battle.with_dice(Dice::new(seed(sample))), &plan.orders, team);
            plan.score =
                PRIOR * plan.score + (0..SAMPLES).map(sample).sum::<f32>() / SAMPLES as f32;
        }
        plans.sort_by(|a, b| b.score.total_cmp(&a.score));
    }
    plans.swap_remove(0).orders
}

fn play_out(mut battle: Battle, first: &[Order], team: Team) -> f32 {
    let mut events = Vec::new();
    follow(&mut battle, first, &mut events);
    for _ in 0..HORIZON {
        let plan = plan_as(&battle, Skill::Normal);
        events.clear();
        follow(&mut battle, &plan, &mut events);
    }
    standing(&battle, team)
}

/// How far ahead a team is, in points of health.
fn standing(battle: &Battle, team: Team) -> f32 {
    let side = |other: Team| if other == team { 1.0 } else { -1.0 };
    let forces = battle
        .units()
        .filter(|&unit| battle.faction(unit).control != Control::Neutral)
        .map(|unit| {
            side(battle.faction(unit).team)
                * (f32::from(battle.unit(unit).health) + 1.5 * worth::strength(battle, unit))
        });
    let zones = (battle.scenario.objectives.iter().enumerate()).map(|(index, objective)| {
        side(objective.team) * 10.0 * f32::from(battle.rounds_held(index))
    });
    let victory = battle
        .outcome()
        .and_then(|outcome| outcome.winner())
        .map_or(0.0, |winner| 100.0 * side(winner));
    forces.chain(zones).sum::<f32>() + victory
}
