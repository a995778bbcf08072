//! What damage, healing and statuses are worth, in points of health.

use super::{
    hazards::{self, Hazards},
    weights::{BREACH, FOCUS, KILL},
};
use crate::rules::{Ability, Battle, Goal, Impact, Position, Status, Terms, UnitId};

/// A blessing is of use to a unit with an enemy within its move and this many hexes more.
const IMMINENT: u32 = 2;

/// Roughly what a unit deals with a hit.
#[inline]
pub(super) fn strength(battle: &Battle, unit: UnitId) -> f32 {
    let profile = battle.profile(unit);
    let damage = battle.rules().weapons[profile.weapons[0]].damage;
    let mean = 0.5 * f32::from(damage.0 + damage.1) + f32::from(profile.stats.attack);
    mean.max(1.0) + 0.75 * profile.abilities.len() as f32
}

/// What a unit adds to its side in a fight. It can be summed, by Lanchester's square law.
#[inline]
pub(super) fn might(battle: &Battle, unit: UnitId) -> f32 {
    (strength(battle, unit) * f32::from(battle.unit(unit).health)).sqrt()
}

#[inline]
pub(super) fn is_shooter(battle: &Battle, unit: UnitId) -> bool {
    battle.rules().weapons[battle.profile(unit).weapons[0]].reach().is_shot()
}

/// Close to the expected damage, without going through the outcomes.
#[inline]
pub(super) fn rough_damage(terms: &Terms) -> f32 {
    let roll = terms.damage.map_or(0.0, |span| 0.5 * f32::from(span.0 + span.1));
    let hit = (roll + f32::from(terms.damage_bonus())).max(1.0);
    (f32::from(21 - terms.needed()) * hit + roll) / 20.0
}

/// Whether the battle can turn on this unit's death.
#[inline]
pub(super) fn is_vital(battle: &Battle, unit: UnitId) -> bool {
    battle.open_objectives().any(|(_, objective)| match objective.goal {
        Goal::Slay { unit: named } | Goal::Protect { unit: named } => named == unit,
        Goal::Reach { unit: named, .. } => named == Some(unit),
        _ => false,
    })
}

pub(super) fn has_friends(battle: &Battle, unit: UnitId) -> bool {
    battle.units().any(|other| other != unit && battle.are_allied(unit, other))
}

/// A point of damage counts for more against a strong unit that is nearly dead, which focuses fire.
#[inline]
pub(super) fn of_a_point(battle: &Battle, target: UnitId) -> f32 {
    0.6 + FOCUS * strength(battle, target) / f32::from(battle.unit(target).health + 3)
}

pub(super) struct AttackWorth {
    pub(super) harm: f32,
    /// The chances that it hits, and that it kills.
    pub(super) hit: f32,
    pub(super) kill: f32,
}

/// For an attack whose hits deal `follow_up` more.
pub(super) fn of_attack(
    battle: &Battle,
    target: UnitId,
    terms: &Terms,
    follow_up: i16,
) -> AttackWorth {
    let health = battle.unit(target).health;
    let (mut dealt, mut kills, mut hits) = (0, 0, 0);
    let total = terms.outcomes(|hit, damage, ways| {
        if hit {
            dealt += (damage + follow_up).min(health) as u64 * u64::from(ways);
            kills += if damage + follow_up >= health { ways } else { 0 };
            hits += ways;
        }
    }) as f32;
    let (dealt, kill) = (dealt as f32 / total, kills as f32 / total);
    let stakes = if is_vital(battle, target) { 1.3 + 4.0 * kill } else { 1.0 };
    let harm = dealt * of_a_point(battle, target) + kill * KILL * strength(battle, target);
    AttackWorth { harm: harm * stakes, hit: hits as f32 / total, kill }
}

/// How much a status helps a unit that is in a fight.
fn of_status(status: &Status, turns: u8, health: i16) -> f32 {
    let each_turn = 0.2 * f32::from(status.accuracy)
        + 0.4 * f32::from(status.attack)
        + 0.4 * f32::from(status.defense)
        + 0.25 * f32::from(status.evasion)
        + 0.3 * f32::from(status.movement)
        + if status.overwatch { 2.5 } else { 0.0 };
    let poison = (f32::from(status.damage) * f32::from(turns.min(4))).min(health.into());
    each_turn * f32::from(turns.clamp(1, 3)).sqrt() - 0.7 * poison
}

fn is_in_a_fight(battle: &Battle, unit: UnitId) -> bool {
    let (at, stride) = (battle.unit(unit).at, battle.profile(unit).stats.movement as u32);
    let radius = stride + battle.longest_range(unit) + IMMINENT;
    battle.hostiles(unit).any(|enemy| battle.board().distance(at, battle.unit(enemy).at) <= radius)
}

/// How much `user` gains from a point of harm to `other`. Neutrals are better left alone.
pub(super) fn enmity(battle: &Battle, user: UnitId, other: UnitId) -> f32 {
    match () {
        () if battle.are_hostile(user, other) => 1.0,
        () if battle.are_allied(user, other) => -1.1,
        () => -3.0,
    }
}

/// The worth of damage to a structure that bars the way.
pub(super) fn of_battering(battle: &Battle, at: Position, damage: i16) -> f32 {
    let share = |left: i16| f32::from(damage.min(left)) / f32::from(left);
    BREACH * battle.structure_health(at).map_or(0.0, share)
}

/// What a unit loses if its telegraphed attack is spoiled. Those under it might have stepped out.
fn of_spoiling(battle: &Battle, unit: UnitId) -> f32 {
    battle.telegraph_of(unit).map_or(0.0, |telegraph| {
        let under = telegraph.hexes.iter().filter_map(|&at| battle.unit_at(at));
        let harm = |it| hazards::blast_damage(battle, telegraph, it) * enmity(battle, unit, it);
        0.5 * under.map(harm).sum::<f32>()
    })
}

pub(super) fn of_impact(battle: &Battle, user: UnitId, ability: &Ability, impact: &Impact) -> f32 {
    let target = impact.target;
    let follow_up = impact.push_damage();
    let attack = impact.terms.as_ref().map(|terms| of_attack(battle, target, terms, follow_up));
    let (mut harm, hit) = match attack {
        Some(attack) => (attack.harm, attack.hit),
        None => (f32::from(follow_up) * of_a_point(battle, target), 1.0),
    };
    let statuses = &battle.rules().statuses;
    if impact.push.is_some() || ability.statuses.iter().any(|it| statuses[it.0].interrupts) {
        harm += hit * of_spoiling(battle, target);
    }
    if let Some(push) = impact.push {
        let hazards = Hazards::of(battle, target);
        let worse = hazards.at(push.to) - hazards.at(battle.unit(target).at);
        harm += hit * worse * of_a_point(battle, target);
    }
    if let Some(heal) = impact.heal {
        harm -= 0.7 * f32::from(heal.mean()) * of_a_point(battle, target).min(1.6);
    }
    for &(key, turns) in &ability.statuses {
        if !battle.statuses_of(target).any(|(has, _)| has.status == key && has.turns > 0)
            && (ability.is_attack() || is_in_a_fight(battle, target))
        {
            let health = battle.unit(target).health;
            harm -= hit * of_status(&statuses[key], turns, health);
        }
    }
    let bystander = impact.push.and_then(|push| push.bystander());
    harm * enmity(battle, user, target)
        + bystander.map_or(0.0, |other| hit * f32::from(follow_up) * enmity(battle, user, other))
}
