//! A unit's stats, weapons and abilities, by the values that are in force.

use super::{
    descriptions::{aim_text, other_effects, statuses_given},
    labels::stat_name,
    names::name,
    numbers::signed,
};
use crate::{
    locale::tr,
    rules::{Ability, Battle, Key, Luck, Ruleset, Shift, Span, Stat, UnitId, Weapon},
};

/// Such as "accuracy 7 (4 +3)", in the order of [`Stats::values`](crate::rules::Stats::values).
pub(crate) fn stats_in_force(battle: &Battle, unit: UnitId) -> [String; 7] {
    let (bases, values) = (battle.profile(unit).stats, battle.stats_in_force(unit));
    Stat::ALL.map(|stat| stat_text(stat, values.get(stat), bases.get(stat)))
}

pub(crate) fn stat_text(stat: Stat, value: i16, base: i16) -> String {
    let stat = stat_name(stat);
    match value - base {
        0 => tr!("fact-stat", stat, value),
        change => tr!("fact-stat-changed", stat, value, base, change = signed(change)),
    }
}

pub(super) fn damage_text(roll: Span, attack: i16) -> String {
    let damage = roll.with_attack(attack);
    match attack {
        0 => tr!("fact-damage", damage),
        attack => tr!("fact-damage-with-attack", damage, roll, attack = signed(attack)),
    }
}

pub(crate) fn weapon_in_force(battle: &Battle, unit: UnitId, weapon: Key<Weapon>) -> String {
    weapon_text(&battle.rules().weapons[weapon], battle.stats_in_force(unit).attack)
}

/// In the hands of a unit with this attack.
pub(crate) fn weapon_text(weapon: &Weapon, attack: i16) -> String {
    let damage = damage_text(weapon.damage, attack);
    tr!("fact-weapon", weapon = name(weapon), damage, range = weapon.range)
}

/// What an ability does when this unit uses it, a fact to a line.
pub(crate) fn ability_in_force(
    battle: &Battle,
    unit: UnitId,
    ability: Key<Ability>,
) -> Vec<String> {
    let (rules, attack) = (battle.rules(), battle.stats_in_force(unit).attack);
    ability_facts(rules, &rules.abilities[ability], attack, battle.scenario.luck)
}

/// The same, for any unit with this attack.
pub(crate) fn ability_facts(
    rules: &Ruleset,
    ability: &Ability,
    attack: i16,
    luck: Luck,
) -> Vec<String> {
    let mut facts = vec![aim_text(ability)];
    facts.extend(ability.damage.map(|roll| damage_text(roll, attack)));
    facts.extend(ability.heal.map(|roll| match luck {
        Luck::Dice => tr!("fact-heal", health = roll),
        Luck::Steady => tr!("fact-heal", health = roll.mean()),
    }));
    facts.extend(ability.shift.map(|shift| match shift {
        Shift::Push(hexes) => tr!("fact-push", hexes),
        Shift::Pull(hexes) => tr!("fact-pull", hexes),
        Shift::Swap => tr!("fact-swap"),
    }));
    facts.extend(other_effects(rules, ability));
    facts.extend(statuses_given(rules, ability));
    facts.extend(ability.is_attack().then(|| match luck {
        Luck::Dice if ability.can_miss => tr!("fact-can-miss"),
        Luck::Steady if ability.can_miss && ability.damage.is_some() => tr!("fact-scaled-by-aim"),
        _ => tr!("fact-cannot-miss"),
    }));
    facts.extend((ability.cooldown > 1).then(|| tr!("fact-cooldown", turns = ability.cooldown)));
    facts
}

/// An ability's name, and when it can next be used.
pub(crate) fn readiness(ability: &Ability, turns: u8) -> String {
    tr!("fact-readiness", ability = name(ability), turns)
}

/// A line for each of a unit's abilities: when it is ready, and what it does.
pub(crate) fn abilities_in_force(battle: &Battle, unit: UnitId) -> Vec<String> {
    let line = |(key, turns)| {
        let facts = ability_in_force(battle, unit, key).join(&tr!("sentence-separator"));
        tr!("fact-ability", readiness = readiness(&battle.rules().abilities[key], turns), facts)
    };
    battle.cooldowns(unit).map(line).collect()
}
