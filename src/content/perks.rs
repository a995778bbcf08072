//! Builds a perk or an item from its entry.

use serde::{Deserialize, Serialize};

use super::{Checker, Quantity};
use crate::{
    files::Place,
    locale::tr,
    rules::{
        Circumstance, Gait, Id, KitSlot, Mobility, Perk, PerkEffect, Ruleset, Stat, is_default,
    },
};

const EFFECT_LIMIT: usize = 4;
const BONUS_LIMIT: i16 = 20;

#[derive(Serialize, Deserialize)]
pub(super) struct PerkEntry {
    id: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    slot: Option<KitSlot>,
    #[serde(default, skip_serializing_if = "is_default")]
    kinds: Vec<Id>,
    effects: Vec<PerkEffect<Id, Id>>,
}

impl PerkEntry {
    pub(super) fn of(perk: &Perk, rules: &Ruleset) -> Self {
        let Perk { id, name, slot, kinds, effects } = perk.clone();
        let named = |effect: PerkEffect| {
            effect.renamed(
                |_, key| Some(rules.abilities[key].id.clone()),
                |key| Some(rules.weapons[key].id.clone()),
            )
        };
        Self { id, name, slot, kinds, effects: effects.into_iter().filter_map(named).collect() }
    }
}

pub(super) fn perk(
    checker: &mut Checker,
    place: &Place,
    entry: PerkEntry,
    rules: &Ruleset,
) -> Perk {
    let PerkEntry { id, name, slot, kinds, effects: listed } = entry;
    checker.find_all(&place.field("kinds"), &kinds, &rules.kinds);
    let (list, mut effects) = (place.field("effects"), Vec::new());
    checker.range(&list, Quantity::PerkEffects, listed.len(), 1..=EFFECT_LIMIT);
    for (index, effect) in listed.into_iter().enumerate().take(EFFECT_LIMIT) {
        let place = list.item(index);
        check_effect(checker, &place, &effect);
        let weapon = match &effect {
            PerkEffect::Wield(id) => checker.find(&place.item(0), id, &rules.weapons),
            _ => None,
        };
        let ability = |index, id| checker.find(&place.item(index), &id, &rules.abilities);
        effects.extend(effect.renamed(ability, |_| weapon));
    }
    Perk { id, name, slot, kinds, effects }
}

/// What is refused here would make danger inexact, or would do nothing.
fn check_effect(checker: &mut Checker, place: &Place, effect: &PerkEffect<Id, Id>) {
    use Circumstance::*;
    match *effect {
        PerkEffect::Bonus(_, by) => {
            checker.range(&place.item(1), Quantity::PerkBonus, by, -BONUS_LIMIT..=BONUS_LIMIT);
        }
        PerkEffect::When(_, stat, _) if !stat.is_of_attacks() => {
            checker.error(&place.item(1), tr!("rules-perk-stat"));
        }
        PerkEffect::When(circumstance, Stat::Attack | Stat::Defense, _)
            if circumstance.is_positional() =>
        {
            checker.error(&place.item(1), tr!("rules-perk-position"));
        }
        PerkEffect::When(Unseen, Stat::Evasion | Stat::Defense, _) => {
            checker.error(&place.item(1), tr!("rules-perk-unseen"));
        }
        PerkEffect::When(.., by) => {
            checker.range(&place.item(2), Quantity::PerkBonus, by, 1..=BONUS_LIMIT)
        }
        PerkEffect::Ignore(Always | Melee | Shot | Reaction) => {
            checker.error(&place.item(0), tr!("rules-perk-ignore"));
        }
        PerkEffect::Mobility(Mobility::Walks) | PerkEffect::Gait(Gait::Edges) => {
            checker.error(&place.item(0), tr!("rules-perk-ordinary"));
        }
        PerkEffect::Vision(hexes) => {
            checker.range(&place.item(0), Quantity::PerkBonus, hexes.into(), 1..=BONUS_LIMIT);
        }
        _ => {}
    }
}
