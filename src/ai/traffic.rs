//! What a hex is worth to a unit's friends: it may be in their way, or too far from them.

use std::cell::LazyCell;

use smallvec::SmallVec;

use super::{
    distance_map::{DistanceMap, Lure},
    duty::Duty,
    prediction,
    spot::Spot,
    strategy::{Race, distance_to},
    task::Task,
    weights::{CORKING, IN_THE_WAY, STRAYING},
    worth,
};
use crate::rules::{Battle, Position, UnitId};

/// How far a runner and its escort may part before either minds.
const TETHER: u32 = 3;
/// After so many quiet rounds, a runner takes it that its escort is not coming.
const LONGEST_WAIT: u16 = 10;
/// A fighter this near to a doorway may want to pass it.
const QUEUE: u32 = 5;

pub(super) fn mind_friends(battle: &Battle, unit: UnitId, duty: &Duty, spots: &mut [Spot]) {
    match duty.strategy.race {
        Some(Race { runner: Some(runner), zone, .. }) if runner == unit => {
            wait_for_escort(battle, unit, zone, duty.haste, spots);
        }
        Some(Race { runner: Some(runner), zone, .. }) if battle.unit(runner).is_on_field() => {
            make_way(battle, runner, zone, spots);
        }
        _ => {}
    }
    if let Task::Escort { runner, .. } = duty.task {
        // It may lead by as much as the runner will make up.
        let lead = TETHER + u32::from(battle.next_points(runner));
        tether(battle, &[battle.unit(runner).at], lead, STRAYING, spots);
    }
    if worth::is_shooter(battle, unit) || worth::is_vital(battle, unit) {
        leave_doorways(battle, unit, spots);
    }
}

fn tether(battle: &Battle, friends: &[Position], slack: u32, weight: f32, spots: &mut [Spot]) {
    for spot in spots {
        spot.value -= weight * distance_to(battle, spot.at, friends).saturating_sub(slack) as f32;
    }
}

/// Only while an enemy could head it off, and its goal is more than a move away.
fn wait_for_escort(
    battle: &Battle,
    unit: UnitId,
    zone: &[Position],
    haste: f32,
    spots: &mut [Spot],
) {
    let left = |unit: UnitId| distance_to(battle, battle.unit(unit).at, zone);
    let is_ahead = |enemy| left(enemy) <= left(unit) + 1;
    let is_stuck = battle.quiet_rounds() > LONGEST_WAIT;
    if !is_stuck
        && left(unit) > battle.next_points(unit).into()
        && battle.hostiles(unit).any(is_ahead)
    {
        let escort: SmallVec<[_; 8]> =
            free_friends(battle, unit).map(|it| battle.unit(it).at).collect();
        tether(battle, &escort, TETHER - 1, (1.0 - haste) * STRAYING, spots);
    }
}

fn make_way(battle: &Battle, runner: UnitId, zone: &[Position], spots: &mut [Spot]) {
    let (board, from, mover) =
        (battle.board(), battle.unit(runner).at, battle.profile(runner).mover);
    let two_moves = 2 * u32::from(battle.next_points(runner));
    let is_doorway = |at| board.distance(from, at) <= two_moves && mover.is_narrow(board, at);
    let way = LazyCell::new(|| {
        let map = DistanceMap::spread(battle, runner, &[(from, 0)], zone, Lure::ZoneToReach)?;
        // Whoever clears an obstacle must stand beside it.
        let open = map.way.iter().take_while(|&&at| Some(at) != map.obstacle).count();
        Some(map.way[..open.saturating_sub(map.obstacle.is_some().into())].to_vec())
    });
    for spot in spots {
        if zone.contains(&spot.at) {
            spot.value -= 2.0 * IN_THE_WAY;
        } else if is_doorway(spot.at) && way.as_ref().is_some_and(|way| way.contains(&spot.at)) {
            spot.value -= IN_THE_WAY;
        }
    }
}

/// A unit that should not be in front keeps out of the doorways that its fighters have yet to pass.
fn leave_doorways(battle: &Battle, unit: UnitId, spots: &mut [Spot]) {
    let (board, here) = (battle.board(), battle.unit(unit).at);
    let enemies = battle.hostiles(unit).map(|enemy| battle.unit(enemy).at);
    let Some(front) = enemies.min_by_key(|&at| board.distance(here, at)) else { return };
    let fighters: SmallVec<[_; 8]> = (free_friends(battle, unit))
        .filter(|&it| {
            board.distance(here, battle.unit(it).at) <= 2 * QUEUE && !worth::is_shooter(battle, it)
        })
        .collect();
    let mover = battle.profile(unit).mover;
    for spot in
        spots.iter_mut().filter(|spot| !fighters.is_empty() && mover.is_narrow(board, spot.at))
    {
        let is_behind = |&&fighter: &&UnitId| {
            let at = battle.unit(fighter).at;
            board.distance(at, spot.at) <= QUEUE
                && board.distance(at, front) > board.distance(spot.at, front)
                && !prediction::is_held_in_melee(battle, fighter)
        };
        spot.value -= CORKING * fighters.iter().filter(is_behind).take(3).count() as f32;
    }
}

fn free_friends(battle: &Battle, unit: UnitId) -> impl Iterator<Item = UnitId> {
    battle.units().filter(move |&other| {
        other != unit
            && battle.are_allied(unit, other)
            && battle.leash(other, battle.round()).points(1) > 0
    })
}
