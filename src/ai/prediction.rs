//! Cheap guesses at what another unit will do with its next turn.

use crate::rules::{Battle, Leash, Position, UnitId};

/// Whether a unit stands next to an enemy that would strike it for leaving.
pub(super) fn is_held_in_melee(battle: &Battle, unit: UnitId) -> bool {
    let at = battle.unit(unit).at;
    battle.hostiles(unit).any(|enemy| {
        battle.board().distance(at, battle.unit(enemy).at) == 1
            && !battle.weapon(enemy).reach().is_shot()
    })
}

/// Whether a unit is likely to end its next turn where it stands.
fn will_stay(battle: &Battle, unit: UnitId) -> bool {
    let is_rooted = battle.leash_in_force(unit, battle.round()) == Leash::Rooted;
    is_rooted || battle.next_points(unit) == 0 || is_held_in_melee(battle, unit)
}

/// The middle and the end of a unit's walk straight at its nearest enemy, if it has reason to move.
pub(super) fn likely_walk(battle: &Battle, unit: UnitId) -> Option<[Position; 2]> {
    let (board, from) = (battle.board(), battle.unit(unit).at);
    let enemies = battle.hostiles(unit).map(|enemy| battle.unit(enemy).at);
    let to = enemies.min_by_key(|&at| board.distance(from, at))?;
    let distance = board.distance(from, to);
    // Rough ground and caution make most walks shorter than they could be.
    let stride = u32::from(battle.next_points(unit)).saturating_sub(1).max(1);
    let steps = distance.saturating_sub(battle.weapon(unit).range.into()).min(stride);
    if steps == 0 || will_stay(battle, unit) {
        return None;
    }
    let along = |steps: u32| {
        let hex = board.hex(from).lerp(board.hex(to), steps as f32 / distance as f32);
        Some(board.layout().position(hex)).filter(|&at| board.contains(at))
    };
    Some([along(steps.div_ceil(2))?, along(steps)?])
}
