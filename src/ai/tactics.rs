//! Weighs spots and actions together, and turns the best into orders.

use super::{
    actions::{self, Action},
    outlook::{self, Spot},
};
use crate::rules::{Battle, Control, Order, Skill, Turns, UnitId};

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) orders: Vec<Order>,
    pub(super) score: f32,
}

#[derive(Clone, Copy)]
struct Choice {
    spot: usize,
    action: Action,
    score: f32,
}

/// How many of the best spots are tried as places to fall back to after an action.
const REFUGES: usize = 6;

/// Up to `count` plans with different actions, the best first. There is always one.
pub(super) fn plans(battle: &Battle, unit: UnitId, skill: Skill, count: usize) -> Vec<Plan> {
    let state = battle.unit(unit);
    let is_at_peace =
        battle.faction(unit).control == Control::Neutral && battle.hostiles(unit).next().is_none();
    // A beginner forgets that a move can be split round the action.
    if is_at_peace || (state.has_acted && (state.points == 0 || skill == Skill::Easy)) {
        return vec![Plan { orders: vec![finish(battle, unit)], score: 0.0 }];
    }
    let spots = outlook::spots(battle, unit, skill);
    let settle = |spot: &Spot| spot.value - spot.toll - 0.01 * f32::from(spot.cost);
    let mut best: Vec<Choice> = Vec::new();
    let mut consider = |choice: Choice| {
        let is_rival = |other: &&mut Choice| count == 1 || other.action == choice.action;
        match best.iter_mut().find(is_rival) {
            Some(rival) if choice.score > rival.score => *rival = choice,
            Some(_) => {}
            None => best.push(choice),
        }
    };
    for (index, spot) in spots.iter().enumerate() {
        consider(Choice { spot: index, action: Action::Nothing, score: settle(spot) });
    }
    if !state.has_acted {
        let refuge = refuges(battle, unit, &spots);
        actions::survey(battle, unit, skill, &spots, |index, action, value| {
            let spot = &spots[index];
            let stays = matches!(action, Action::Evade)
                || matches!(action, Action::Use(_, at) if at == spot.at);
            let later = if stays || skill == Skill::Easy { 0.0 } else { refuge(spot) - spot.value };
            consider(Choice { spot: index, action, score: value + settle(spot) + later });
        });
    }
    best.sort_by(|a, b| b.score.total_cmp(&a.score));
    let plan = |choice: &Choice| Plan {
        orders: orders(battle, unit, skill, &spots[choice.spot], choice.action),
        score: choice.score,
    };
    best.iter().take(count).map(plan).collect()
}

/// The value of the best place that the unit can still get to after acting from a spot.
fn refuges(battle: &Battle, unit: UnitId, spots: &[Spot]) -> impl Fn(&Spot) -> f32 {
    let mut refuges = spots.to_vec();
    refuges.sort_by(|a, b| b.value.total_cmp(&a.value));
    refuges.truncate(REFUGES);
    move |spot| {
        let (board, left) = (battle.board(), u32::from(battle.unit(unit).points - spot.cost));
        let found = refuges.iter().find(|refuge| board.distance(spot.at, refuge.at) <= left);
        let pins = |enemy| {
            !battle.weapon(enemy).reach().is_shot()
                && board.in_melee_reach(battle.unit(enemy).at, spot.at)
        };
        match found {
            Some(refuge) if refuge.value > spot.value && !battle.hostiles(unit).any(pins) => {
                refuge.value
            }
            _ => spot.value,
        }
    }
}

fn orders(battle: &Battle, unit: UnitId, skill: Skill, spot: &Spot, action: Action) -> Vec<Order> {
    let is_idle = matches!(action, Action::Nothing | Action::Evade) && skill != Skill::Easy;
    if let Some(order) = is_idle.then(|| instead_of_idling(battle, unit, spot)).flatten() {
        return vec![order];
    }
    let (before, after) = action.orders(battle, unit);
    let walk = (spot.cost > 0).then_some(Order::Move(spot.at));
    before.into_iter().chain(walk).chain([after.unwrap_or_else(|| finish(battle, unit))]).collect()
}

/// What a unit with nothing to attack might do first.
fn instead_of_idling(battle: &Battle, unit: UnitId, spot: &Spot) -> Option<Order> {
    let (state, profile) = (battle.unit(unit), battle.profile(unit));
    if state.has_acted {
        return None;
    }
    let main = profile.weapons[0];
    if state.weapon != main && !state.has_swapped {
        return Some(Order::Equip(battle.rules().weapons[main].id.to_string()));
    }
    // Poison that will kill it before it acts again leaves nothing to stay for.
    let poison: i16 = battle
        .afflictions(unit)
        .filter(|(it, _)| it.turns > 0)
        .map(|(_, status)| status.damage)
        .sum();
    let has_friends = battle.units().any(|other| other != unit && battle.are_allied(unit, other));
    if poison >= state.health && has_friends && battle.check(&Order::Flee).is_ok() {
        return Some(Order::Flee);
    }
    // Rather than walk up to an enemy that has yet to act, let that one come first.
    let threatens = |&&enemy: &&UnitId| {
        let radius = u32::from(battle.next_points(enemy)) + battle.longest_range(enemy);
        !battle.unit(enemy).is_done
            && battle.are_hostile(unit, enemy)
            && battle.board().distance(battle.unit(enemy).at, spot.at) <= radius
    };
    let may_wait = spot.threat > 0.0 && spot.cost > 0 && battle.check_may_delay(unit).is_ok();
    may_wait
        .then(|| battle.initiative().iter().find(threatens).copied().map(Order::Delay))
        .flatten()
}

/// Passes on to the faction's next unit, or ends the turn.
fn finish(battle: &Battle, unit: UnitId) -> Order {
    let next = battle.acting_units().find(|&other| other > unit && battle.turns() == Turns::Teams);
    next.map_or(Order::End, Order::Select)
}
