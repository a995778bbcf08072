//! What the unseen bonus is worth, and the hexes that may earn it.

use super::{spot::Spot, weights::*, worth};
use crate::rules::{Battle, Key, Leash, UnitId, Weapon};

/// How much more damage an attack with a weapon is expected to deal from out of sight.
pub(super) fn surprise(battle: &Battle, unit: UnitId, weapon: Key<Weapon>, target: UnitId) -> f32 {
    let mut terms = battle.bare_terms(unit, weapon, target);
    let (seen, [roll, damage]) = (worth::rough_damage(&terms), battle.unseen_bonus(unit));
    terms.accuracy += roll;
    terms.attack += damage;
    worth::rough_damage(&terms) - seen
}

/// Whether a unit stands next to an enemy that would strike it for leaving.
pub(super) fn is_held_in_melee(battle: &Battle, unit: UnitId) -> bool {
    let at = battle.unit(unit).at;
    battle.hostiles(unit).any(|enemy| {
        battle.board().distance(at, battle.unit(enemy).at) == 1
            && !battle.weapon(enemy).reach().is_shot()
    })
}

/// Whether a unit is likely to end its next turn where it stands.
pub(super) fn will_stay(battle: &Battle, unit: UnitId) -> bool {
    let is_rooted = battle.leash_in_force(unit, battle.round()) == Leash::Rooted;
    is_rooted || battle.next_points(unit) == 0 || is_held_in_melee(battle, unit)
}

/// Adds to each spot the worth of starting the next turn there, unseen by an enemy in striking
/// distance. The enemy moves first, so one that has reason to stay is the better prey.
pub(super) fn add_ambushes(battle: &Battle, unit: UnitId, care: f32, spots: &mut [Spot]) {
    if battle.unseen_bonus(unit) == [0, 0] {
        return;
    }
    let (board, state, profile) = (battle.board(), battle.unit(unit), battle.profile(unit));
    let weapon = profile.weapons[0];
    let radius = profile.stats.movement as u32 + u32::from(battle.rules().weapons[weapon].range);
    let radius = radius - t(0, 1.0) as u32;
    let span = spots.iter().map(|spot| board.distance(state.at, spot.at)).max().unwrap_or(0);
    let mut best = vec![0.0_f32; spots.len()];
    for enemy in battle.hostiles(unit) {
        let prey = battle.stand(enemy);
        if board.distance(state.at, prey.at) > span + radius + t(20, 0.0) as u32 {
            continue;
        }
        let stays = will_stay(battle, enemy);
        let chance = if stays { t(1, AMBUSH_STILL) } else { t(2, AMBUSH_MOVING) };
        let radius = radius + if stays { 0 } else { t(20, 0.0) as u32 };
        let gain =
            chance * surprise(battle, unit, weapon, enemy) * worth::of_a_point(battle, enemy);
        let hex = board.hex(prey.at);
        for (spot, best) in spots.iter().zip(&mut best) {
            if gain > *best
                && spot.hex.unsigned_distance_to(hex) <= radius
                && !battle.can_see(prey, spot.at)
            {
                *best = gain;
            }
        }
    }
    spots.iter_mut().zip(best).for_each(|(spot, gain)| spot.value += care * gain);
}
