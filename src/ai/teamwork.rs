//! How a side's units work together: whom they turn on, and which goes next under `Teams`.

use super::{weights::LEADING, worth};
use crate::rules::{Battle, Order, Turns, UnitId};

/// Harm to the weakest of several enemy teams still counts for this much.
const LEAST: f32 = 0.2;

/// How much harm to an enemy counts for its team's share of the enemies' might. Weakening a side
/// that is behind only helps the one that is ahead.
pub(super) fn priority(battle: &Battle, unit: UnitId, target: UnitId) -> f32 {
    if battle.enemy_factions(unit).count_ones() == 1 {
        return 1.0;
    }
    let might_of_team = |member| -> f32 {
        let team = battle.hostiles(unit).filter(|&it| battle.are_allied(it, member));
        team.map(|it| worth::might(battle, it)).sum()
    };
    let all: f32 = battle.hostiles(unit).map(|it| worth::might(battle, it)).sum();
    (1.0 - LEADING * (1.0 - might_of_team(target) / all)).max(LEAST)
}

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
