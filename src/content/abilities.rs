//! Builds an ability from the effects that its entry lists.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Checker, Quantity, numbers::RANGE_LIMIT, quantity::Amount};
use crate::{
    files::Place,
    locale::tr,
    rules::{Ability, Affects, Id, Range, Ruleset, Span},
};

#[derive(Serialize, Deserialize)]
pub(super) struct AbilityEntry {
    id: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    range: Range,
    #[serde(default)]
    area: u8,
    cooldown: u8,
    affects: Affects,
    #[serde(default)]
    can_miss: bool,
    effects: Vec<Effect>,
}

#[derive(Serialize, Deserialize)]
enum Effect {
    Damage(i16, i16),
    Heal(i16, i16),
    Push(u8),
    Status(Id, u8),
}

impl AbilityEntry {
    pub(super) fn of(ability: &Ability, rules: &Ruleset) -> Self {
        let Ability { ref id, ref name, range, area, cooldown, affects, can_miss, .. } = *ability;
        let numbers = [
            ability.damage.map(|span| Effect::Damage(span.0, span.1)),
            ability.heal.map(|span| Effect::Heal(span.0, span.1)),
            (ability.push > 0).then_some(Effect::Push(ability.push)),
        ];
        let statuses = ability
            .statuses
            .iter()
            .map(|&(status, turns)| Effect::Status(rules.statuses[status].id.clone(), turns));
        let effects = numbers.into_iter().flatten().chain(statuses).collect();
        Self {
            id: id.clone(),
            name: name.clone(),
            range,
            area,
            cooldown,
            affects,
            can_miss,
            effects,
        }
    }
}

pub(super) fn ability(
    checker: &mut Checker,
    place: &Place,
    entry: AbilityEntry,
    rules: &Ruleset,
) -> Ability {
    let AbilityEntry { id, name, range, area, cooldown, affects, can_miss, effects } = entry;
    let mut ability = Ability {
        id,
        name,
        range,
        area,
        cooldown,
        affects,
        can_miss,
        damage: None,
        heal: None,
        push: 0,
        statuses: Vec::new(),
    };
    if let Range::Sight(hexes) = range {
        checker.field(place, "range", hexes, 1..=RANGE_LIMIT);
    }
    checker.field(place, "area", area, 0..=4);
    checker.field(place, "cooldown", cooldown, 1..=99);
    let list = place.field("effects");
    checker.range(&list, Quantity::Effects, effects.len(), 1..=8);
    for (index, effect) in effects.iter().enumerate().take(8) {
        let place = list.item(index);
        let repeats =
            effects[..index].iter().any(|other| discriminant(other) == discriminant(effect));
        match *effect {
            Effect::Status(ref id, turns) => {
                checker.range(&place.item(1), Quantity::Turns, turns, 0..=99);
                let status = checker.find(&place.item(0), id, &rules.statuses);
                ability.statuses.extend(status.map(|status| (status, turns)));
            }
            _ if repeats => checker.error(&place, tr!("rules-repeated-effect")),
            Effect::Damage(least, greatest) => {
                checker.span(&place, Amount::Damage, *ability.damage.insert(Span(least, greatest)))
            }
            Effect::Heal(least, greatest) => {
                checker.span(&place, Amount::Healing, *ability.heal.insert(Span(least, greatest)))
            }
            // Pushed units would run into one another, and no forecast could be exact.
            Effect::Push(_) if area > 0 => checker.error(&place, tr!("rules-push-with-area")),
            Effect::Push(hexes) => {
                checker.range(&place.item(0), Quantity::Push, hexes, 1..=6);
                ability.push = hexes;
            }
        }
    }
    if ability.heal.is_some() && ability.is_attack() {
        checker.error(&list, tr!("rules-harmful-healing"));
    }
    ability
}
