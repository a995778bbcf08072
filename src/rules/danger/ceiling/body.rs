//! Every unit but the target, as something that bars the way, flanks or is run into.

use std::cell::OnceCell;

use super::{enemy::Enemy, landings::Start};
use crate::rules::{Battle, Goal, Leash, Position, UnitId};

pub(super) struct Body {
    pub(super) unit: UnitId,
    pub(super) at: Position,
    /// The least that it has left before any enemy strikes it.
    pub(super) health: i16,
    /// How far from there it may get by itself.
    pub(super) roam: u32,
    /// How much further the enemies can move it.
    pub(super) shift: u32,
    /// Whether it stays unless it is killed, pushed or woken.
    pub(super) is_fixed: bool,
    pub(super) enemy: Option<usize>,
    pub(super) breaches: OnceCell<Vec<Breach>>,
}

/// A breach that takes more actions than this is counted as taking this many.
pub(super) const MOST_ACTIONS: usize = 3;

/// At least the chance that one action clears a body, that two do, and that any number do.
pub(super) type Within = [f64; MOST_ACTIONS];

/// One enemy's part in clearing one body. Its chances are for when it is the first to try.
pub(super) struct Breach {
    pub(super) enemy: usize,
    pub(super) aimed: Within,
    /// Whether it can aim at the body before any other has been cleared.
    pub(super) gets_at: bool,
    /// Of an action that is aimed at another unit, with how near that must be.
    pub(super) in_passing: Option<(Within, u32)>,
}

/// Those within `horizon` of the target. Each may lose its `wear` with no action spent on it.
pub(super) fn bodies(
    battle: &Battle,
    target: UnitId,
    horizon: u32,
    enemies: &[Enemy],
    arrivals: &[(UnitId, Start)],
    wear: impl Fn(UnitId) -> i16,
) -> Vec<Body> {
    let round_begins = battle.round_begins_before(target);
    let team = |unit| battle.faction(unit).team;
    // A team leaves with its ward, and the battle goes on if the target has other enemies.
    let may_withdraw = |unit| {
        let mut objectives = battle.scenario.objectives.iter();
        team(unit) != team(target)
            && objectives.any(|it| it.team == team(unit) && matches!(it.goal, Goal::Protect { .. }))
            && enemies.iter().any(|it| team(it.unit) != team(unit))
    };
    let body = |(unit, spread): (UnitId, u32)| {
        let state = battle.unit(unit);
        let index = enemies.iter().position(|enemy| enemy.unit == unit);
        let enemy = index.map(|index| &enemies[index]);
        let flees = state.fleeing
            || enemy.is_some_and(|it| !it.actions.is_empty() && battle.may_flee(unit));
        let points = enemy.map_or(0, |it| it.leash.points(it.points));
        let sprint = enemy.filter(|it| it.leash == Leash::Free).map_or(0, Enemy::sprint);
        let health = state.health - battle.status_damage(unit) - wear(unit);
        let is_fixed = state.is_on_field()
            && points == 0
            && sprint == 0
            && !(flees && round_begins && (state.fleeing || !state.is_done))
            && health > 0
            && !may_withdraw(unit);
        let roam = spread + u32::from(points) + sprint;
        Body {
            unit,
            at: state.at,
            health: health.max(1),
            roam,
            shift: enemies.iter().map(|it| it.shift_on(battle, unit)).sum(),
            is_fixed,
            enemy: index,
            breaches: OnceCell::new(),
        }
    };
    let distance = |unit| battle.board().distance(battle.unit(unit).at, battle.unit(target).at);
    (battle.units().map(|unit| (unit, 0)))
        .chain(arrivals.iter().map(|(unit, start)| (*unit, start.spread)))
        .filter(|&(unit, spread)| unit != target && distance(unit) <= horizon + spread)
        .map(body)
        .collect()
}
