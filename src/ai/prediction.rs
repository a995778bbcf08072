//! Cheap guesses at what another unit will do with its next turn.

use crate::rules::{Ability, Battle, Position, UnitId};

/// Whether a unit stands next to an enemy that would strike it for leaving.
pub(super) fn is_held_in_melee(battle: &Battle, unit: UnitId) -> bool {
    let at = battle.unit(unit).at;
    battle.hostiles(unit).any(|enemy| {
        battle.board().distance(at, battle.unit(enemy).at) == 1
            && !battle.weapon(enemy).reach().is_shot()
    })
}

/// The most hexes that a unit could cover in its next turn, with any dash or leap that is ready.
pub(super) fn furthest_move(battle: &Battle, unit: UnitId) -> u32 {
    let ready = battle.cooldowns(unit).filter(|&(_, turns)| turns <= 1);
    let gains = ready.map(|(key, _)| extra_movement(&battle.rules().abilities[key]));
    u32::from(battle.next_points(unit)) + gains.max().unwrap_or(0)
}

/// How many hexes an ability takes its user, beyond its walk.
pub(super) fn extra_movement(ability: &Ability) -> u32 {
    if ability.moves_user() { u32::from(ability.dash) + ability.range.hexes() } else { 0 }
}

/// The middle and the end of a unit's walk straight at its nearest enemy, if it has reason to move.
pub(super) fn likely_walk(battle: &Battle, unit: UnitId) -> Option<[Position; 2]> {
    let (board, from) = (battle.board(), battle.unit(unit).at);
    let enemies = battle.hostiles(unit).map(|enemy| battle.unit(enemy).at);
    let (distance, to) = enemies.map(|at| (board.distance(from, at), at)).min_by_key(|it| it.0)?;
    let points = battle.leash_in_force(unit, battle.round()).points(battle.next_points(unit));
    // Rough ground and caution make most walks shorter than they could be.
    let stride = u32::from(points).saturating_sub(1).max(1);
    let steps = distance.saturating_sub(battle.weapon(unit).range.into()).min(stride);
    if steps == 0 || points == 0 {
        return None;
    }
    let along = |steps: u32| {
        let hex = board.hex(from).lerp(board.hex(to), steps as f32 / distance as f32);
        Some(board.layout().position(hex)).filter(|&at| board.contains(at))
    };
    Some([along(steps.div_ceil(2))?, along(steps)?])
}
