//! What damage, healing and statuses are worth, in points of health.

use crate::rules::{Ability, Battle, Goal, Impact, Status, Terms, UnitId};

/// Roughly what a unit deals with a hit.
pub(super) fn strength(battle: &Battle, unit: UnitId) -> f32 {
    let profile = battle.profile(unit);
    let damage = battle.rules().weapons[profile.weapons[0]].damage.mean();
    let support = 1.5 * profile.abilities.len() as f32;
    f32::from((damage + profile.stats.attack).max(1)) + support
}

/// Whether the battle can turn on this unit's death.
pub(super) fn is_vital(battle: &Battle, unit: UnitId) -> bool {
    battle.scenario.objectives.iter().any(|objective| match objective.goal {
        Goal::Slay { unit: named } | Goal::Protect { unit: named } => named == unit,
        Goal::Reach { unit: named, .. } => named == Some(unit),
        _ => false,
    })
}

/// Damage counts for more against a strong unit that is nearly dead, which focuses fire.
fn of_damage(battle: &Battle, target: UnitId, dealt: f32, kill: f32) -> f32 {
    let (strength, health) = (strength(battle, target), f32::from(battle.unit(target).health));
    let stakes = if is_vital(battle, target) { 1.3 + 4.0 * kill } else { 1.0 };
    (dealt * (0.6 + strength / health) + kill * strength) * stakes
}

/// The worth of an attack whose hits deal `follow_up` more, and its chance to hit.
pub(super) fn of_attack(
    battle: &Battle,
    target: UnitId,
    terms: &Terms,
    follow_up: i16,
) -> (f32, f32) {
    let health = battle.unit(target).health;
    let (mut dealt, mut kills, mut hits) = (0.0, 0, 0);
    let total = terms.outcomes(|hit, damage, ways| {
        if hit {
            dealt += f32::from((damage + follow_up).min(health)) * ways as f32;
            kills += if damage + follow_up >= health { ways } else { 0 };
            hits += ways;
        }
    }) as f32;
    (of_damage(battle, target, dealt / total, kills as f32 / total), hits as f32 / total)
}

/// How much a status helps the unit that has it. `pressure` is how near it is to a fight, 0 to 1.
fn of_status(status: &Status, turns: u8, pressure: f32) -> f32 {
    let each_turn = 0.25 * f32::from(status.accuracy)
        + 0.5 * f32::from(status.attack)
        + 0.4 * f32::from(status.defense)
        + 0.2 * f32::from(status.evasion)
        + 0.3 * f32::from(status.movement)
        + if status.overwatch { 2.5 } else { 0.0 };
    each_turn * f32::from(turns.clamp(1, 3)).sqrt() * pressure
        - 0.8 * f32::from(status.damage) * f32::from(turns.min(4))
}

/// How much `user` gains from a point of harm to `other`. Neutrals are better left alone.
fn enmity(battle: &Battle, user: UnitId, other: UnitId) -> f32 {
    if battle.are_hostile(user, other) { 1.0 } else { -1.3 }
}

pub(super) fn of_impact(
    battle: &Battle,
    user: UnitId,
    ability: &Ability,
    impact: &Impact,
    pressure: f32,
) -> f32 {
    let target = impact.target;
    let follow_up = impact.push.map_or(0, |push| push.damage());
    let (mut harm, hit) = (impact.terms.as_ref())
        .map_or((0.0, 1.0), |terms| of_attack(battle, target, terms, follow_up));
    if let Some(heal) = impact.heal {
        harm -= 0.8
            * of_damage(battle, target, f32::from(heal.mean()), 0.0)
                .min(2.0 * f32::from(heal.mean()));
    }
    for &(key, turns) in &ability.statuses {
        if !battle.afflictions(target).any(|(has, _)| has.status == key && has.turns > 0) {
            harm -= hit * of_status(&battle.rules().statuses[key], turns, pressure);
        }
    }
    let bystander = impact.push.and_then(|push| push.bystander());
    harm * enmity(battle, user, target)
        + bystander.map_or(0.0, |other| hit * f32::from(follow_up) * enmity(battle, user, other))
}
