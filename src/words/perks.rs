//! Describes perks and items from their effects, so that the words cannot drift from the rules.

use super::{
    ability_facts, capitalised, list, mover_text, name, name_in_sentence, signed, spoken_id,
    stat_name, units::damage_text,
};
use crate::{
    locale::tr,
    rules::{
        Battle, Circumstance, Id, LOADOUT_LIMIT, Luck, Misfit, Mover, Perk, PerkEffect, Ruleset,
        Stat, UnitId,
    },
};

impl Circumstance {
    fn selector(self) -> &'static str {
        match self {
            Self::Always => "always",
            Self::Melee => "melee",
            Self::Shot => "shot",
            Self::Reaction => "reaction",
            Self::Unseen => "unseen",
            Self::HighGround => "height",
            Self::Flanking => "flanking",
            Self::Cover => "cover",
            Self::Engaged => "engaged",
            Self::Screened => "screened",
        }
    }
}

/// A sentence for each effect, for a unit with this attack.
pub(crate) fn perk_facts(rules: &Ruleset, perk: &Perk, attack: i16) -> Vec<String> {
    let facts_of = |key| {
        ability_facts(rules, &rules.abilities[key], attack, Luck::Dice)
            .join(&tr!("sentence-separator"))
    };
    let fact = |effect: &PerkEffect| match *effect {
        PerkEffect::Bonus(stat, by) => {
            tr!("fact-status-change", by = signed(by), stat = stat_name(stat))
        }
        PerkEffect::When(circumstance, stat, by) => {
            let (attacks, when) =
                (matches!(stat, Stat::Accuracy | Stat::Attack), circumstance.selector());
            let (by, stat) = (signed(by), stat_name(stat));
            match attacks {
                true => tr!("perk-attacking", by, stat, when),
                false => tr!("perk-defending", by, stat, when),
            }
        }
        PerkEffect::Ignore(circumstance) => tr!("perk-ignore", when = circumstance.selector()),
        PerkEffect::Grant(key) => {
            tr!("perk-grant", ability = name(&rules.abilities[key]), facts = facts_of(key))
        }
        PerkEffect::Replace(old, new) => {
            let [old, ability] = [old, new].map(|key| name(&rules.abilities[key]));
            tr!("perk-replace", old, ability, facts = facts_of(new))
        }
        PerkEffect::Wield(key) => {
            let weapon = &rules.weapons[key];
            tr!("perk-wield", damage = damage_text(weapon.damage, attack), range = weapon.range)
        }
        PerkEffect::Mobility(mobility) => {
            mover_text(Mover { mobility, ..Mover::default() }).unwrap_or_default()
        }
        PerkEffect::Gait(gait) => {
            mover_text(Mover { gait, ..Mover::default() }).unwrap_or_default()
        }
        PerkEffect::Vision(hexes) => tr!("perk-vision", hexes),
        PerkEffect::Fireproof => tr!("fact-fireproof"),
        PerkEffect::Slippery => tr!("perk-slippery"),
    };
    perk.effects.iter().map(|effect| capitalised(&fact(effect))).collect()
}

/// A perk's name, and all that it does.
pub(crate) fn perk_text(rules: &Ruleset, perk: &Perk, attack: i16) -> String {
    let facts = perk_facts(rules, perk, attack).join(&tr!("sentence-separator"));
    tr!("perk-with-facts", perk = name(perk), facts)
}

/// A line for each of a unit's perks and items.
pub(crate) fn perks_in_force(battle: &Battle, unit: UnitId) -> Vec<String> {
    let (rules, attack) = (battle.rules(), battle.stats_in_force(unit).attack);
    battle
        .profile(unit)
        .perks
        .iter()
        .map(|&key| perk_text(rules, &rules.perks[key], attack))
        .collect()
}

/// `None` for a unit that has no perks.
pub(crate) fn perk_names(battle: &Battle, unit: UnitId) -> Option<String> {
    let perks = &battle.profile(unit).perks;
    (!perks.is_empty()).then(|| list(perks.iter().map(|&key| name(&battle.rules().perks[key]))))
}

pub(crate) fn misfit(rules: &Ruleset, unit: &str, perk: &Id, misfit: Misfit) -> String {
    let perk =
        rules.perks.find(perk).map_or_else(|| spoken_id(perk), |key| name(&rules.perks[key]));
    match misfit {
        Misfit::Redundant => tr!("perk-redundant", unit, perk),
        Misfit::TooManyAbilities => tr!("perk-no-room", unit, perk, limit = LOADOUT_LIMIT),
        Misfit::Lacks(key) => {
            tr!("perk-lacks", unit, perk, ability = name_in_sentence(&rules.abilities[key]))
        }
    }
}
