//! What the unseen bonus is worth, and the hexes that may earn it.

use smallvec::{SmallVec, smallvec};

use super::{
    foes::Foe,
    prediction,
    spot::Spot,
    weights::{AMBUSH, FIGHTER_STEALTH, SHOOTER_STEALTH},
    worth,
};
use crate::rules::{Battle, Cause, Circumstance, Key, UnitId, Weapon};

/// How much more damage an attack with a weapon is expected to deal from out of sight.
pub(super) fn surprise(battle: &Battle, unit: UnitId, weapon: Key<Weapon>, target: UnitId) -> f32 {
    let mut terms = battle.bare_terms(unit, weapon, target);
    let seen = worth::rough_damage(&terms);
    battle.allow_for(&mut terms, [unit, target], Circumstance::Unseen, Cause::Unseen);
    worth::rough_damage(&terms) - seen
}

/// Adds to each spot the worth of starting the next turn there, unseen by an enemy in striking
/// distance. The enemy moves first, so what counts is where it is likely to be by then.
pub(super) fn add_ambushes(
    battle: &Battle,
    unit: UnitId,
    foes: &[Foe],
    care: f32,
    spots: &mut [Spot],
) {
    if battle.unseen_bonus(unit) == [0, 0] {
        return;
    }
    let (board, profile) = (battle.board(), battle.profile(unit));
    let (weapon, range) = (profile.weapons[0], battle.rules().weapons[profile.weapons[0]].range);
    // Coming out of hiding usually costs a step.
    let radius = (profile.stats.movement as u32 + u32::from(range)).saturating_sub(1);
    let care = care * if range > 1 { SHOOTER_STEALTH } else { FIGHTER_STEALTH };
    // For each spot, the chance that none of the enemies so far can be ambushed from it.
    let mut wanting: SmallVec<[f32; 96]> = smallvec![1.0; spots.len()];
    for foe in foes {
        let gain = surprise(battle, unit, weapon, foe.unit) * worth::of_a_point(battle, foe.unit);
        let at = prediction::likely_walk(battle, foe.unit).map_or(foe.at, |[_, end]| end);
        let (viewpoint, hex) = (board.viewpoint(at), board.hex(at));

        for (spot, wanting) in spots.iter_mut().zip(&mut wanting) {
            let distance = spot.hex.unsigned_distance_to(hex);
            if distance <= radius
                && !(battle.is_within_vision(foe.unit, distance)
                    && viewpoint.sees(spot.at, spot.hex))
            {
                spot.value += care * *wanting * AMBUSH * gain;
                *wanting *= 1.0 - AMBUSH;
            }
        }
    }
}
