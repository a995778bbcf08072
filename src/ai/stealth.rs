//! What the unseen bonus is worth, and the hexes that may earn it.

use super::{
    prediction,
    spot::Spot,
    weights::{AMBUSH, FIGHTER_STEALTH, SHOOTER_STEALTH},
    worth,
};
use crate::rules::{Battle, Key, UnitAt, UnitId, Weapon};

/// How much more damage an attack with a weapon is expected to deal from out of sight.
pub(super) fn surprise(battle: &Battle, unit: UnitId, weapon: Key<Weapon>, target: UnitId) -> f32 {
    let mut terms = battle.bare_terms(unit, weapon, target);
    let (seen, [roll, damage]) = (worth::rough_damage(&terms), battle.unseen_bonus(unit));
    terms.accuracy += roll;
    terms.attack += damage;
    worth::rough_damage(&terms) - seen
}

/// Adds to each spot the worth of starting the next turn there, unseen by an enemy in striking
/// distance. The enemy moves first, so what counts is where it is likely to be by then.
pub(super) fn add_ambushes(battle: &Battle, unit: UnitId, care: f32, spots: &mut [Spot]) {
    if battle.unseen_bonus(unit) == [0, 0] {
        return;
    }
    let (board, state, profile) = (battle.board(), battle.unit(unit), battle.profile(unit));
    let (weapon, range) = (profile.weapons[0], battle.rules().weapons[profile.weapons[0]].range);
    // Coming out of hiding usually costs a step.
    let radius = (profile.stats.movement as u32 + u32::from(range)).saturating_sub(1);
    let span = spots.iter().map(|spot| board.distance(state.at, spot.at)).max().unwrap_or(0);
    let care = care * if range > 1 { SHOOTER_STEALTH } else { FIGHTER_STEALTH };
    // For each spot, the chance that none of the enemies so far can be ambushed from it.
    let mut wanting = vec![1.0_f32; spots.len()];
    for enemy in battle.hostiles(unit) {
        let stand = battle.stand(enemy);
        if board.distance(state.at, stand.at) > span + radius + u32::from(battle.next_points(enemy))
        {
            continue;
        }
        let gain = surprise(battle, unit, weapon, enemy) * worth::of_a_point(battle, enemy);
        let at = prediction::likely_walk(battle, enemy).map_or(stand.at, |[_, end]| end);
        let (prey, hex) = (UnitAt { at, ..stand }, board.hex(at));
        for (spot, wanting) in spots.iter_mut().zip(&mut wanting) {
            if spot.hex.unsigned_distance_to(hex) <= radius && !battle.can_see(prey, spot.at) {
                spot.value += care * *wanting * AMBUSH * gain;
                *wanting *= 1.0 - AMBUSH;
            }
        }
    }
}
