//! Builds an ability from the effects that its entry lists.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Checker, Quantity, numbers::RANGE_LIMIT, quantity::Amount};
use crate::{
    files::Place,
    locale::tr,
    rules::{Ability, Affects, Groundwork, Id, Range, Ruleset, Shift, Span, is_default},
};

#[derive(Serialize, Deserialize)]
pub(super) struct AbilityEntry {
    id: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    like: Option<Id>,
    range: Range,
    #[serde(default)]
    area: u8,
    cooldown: u8,
    affects: Affects,
    #[serde(default)]
    can_miss: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    telegraphed: bool,
    effects: Vec<Effect>,
}

#[derive(Serialize, Deserialize)]
enum Effect {
    Damage(i16, i16),
    Heal(i16, i16),
    Push(u8),
    Pull(u8),
    Swap,
    Status(Id, u8),
    Break(i16),
    Raise(Id),
    Ignite,
    Smoke(u8),
    Leap,
    Dash(u8),
}

impl AbilityEntry {
    pub(super) fn of(ability: &Ability, rules: &Ruleset) -> Self {
        let Ability { range, area, cooldown, affects, can_miss, telegraphed, ground, .. } =
            *ability;
        let single = [
            ability.damage.map(|span| Effect::Damage(span.0, span.1)),
            ability.heal.map(|span| Effect::Heal(span.0, span.1)),
            ability.shift.map(|shift| match shift {
                Shift::Push(hexes) => Effect::Push(hexes),
                Shift::Pull(hexes) => Effect::Pull(hexes),
                Shift::Swap => Effect::Swap,
            }),
            ground.blast.map(Effect::Break),
            ground.raises.map(|terrain| Effect::Raise(rules.terrains[terrain].id.clone())),
            ground.ignites.then_some(Effect::Ignite),
            (ground.smoke > 0).then_some(Effect::Smoke(ground.smoke)),
            ability.leaps.then_some(Effect::Leap),
            (ability.dash > 0).then_some(Effect::Dash(ability.dash)),
        ];
        let statuses = (ability.statuses.iter())
            .map(|&(status, turns)| Effect::Status(rules.statuses[status].id.clone(), turns));
        let effects = single.into_iter().flatten().chain(statuses).collect();
        let (id, name, like) = (ability.id.clone(), ability.name.clone(), ability.like.clone());
        Self { id, name, like, range, area, cooldown, affects, can_miss, telegraphed, effects }
    }
}

pub(super) fn ability(
    checker: &mut Checker,
    place: &Place,
    entry: AbilityEntry,
    rules: &Ruleset,
) -> Ability {
    let AbilityEntry {
        id,
        name,
        like,
        range,
        area,
        cooldown,
        affects,
        can_miss,
        telegraphed,
        effects,
    } = entry;
    let mut ability = Ability {
        id,
        name,
        like,
        range,
        area,
        cooldown,
        affects,
        can_miss,
        damage: None,
        heal: None,
        shift: None,
        statuses: Vec::new(),
        ground: Groundwork::default(),
        leaps: false,
        dash: 0,
        telegraphed,
    };
    if let Range::Sight(hexes) = range {
        checker.field(place, "range", hexes, 1..=RANGE_LIMIT);
    }
    checker.field(place, "area", area, 0..=4);
    checker.field(place, "cooldown", cooldown, 1..=99);
    let list = place.field("effects");
    checker.range(&list, Quantity::Effects, effects.len(), 1..=8);
    for (index, effect) in effects.iter().enumerate().take(8) {
        let repeats =
            effects[..index].iter().any(|other| discriminant(other) == discriminant(effect));
        match effect {
            _ if repeats && !matches!(effect, Effect::Status(..)) => {
                checker.error(&list.item(index), tr!("rules-repeated-effect"));
            }
            _ => add_effect(checker, &list.item(index), effect, &mut ability, rules),
        }
    }
    if let Some(message) = conflict(&ability, effects.len()) {
        checker.error(&list, message);
    }
    ability
}

fn add_effect(
    checker: &mut Checker,
    place: &Place,
    effect: &Effect,
    ability: &mut Ability,
    rules: &Ruleset,
) {
    let first = &place.item(0);
    match *effect {
        Effect::Status(ref id, turns) => {
            checker.range(&place.item(1), Quantity::Turns, turns, 0..=99);
            let status = checker.find(first, id, &rules.statuses);
            ability.statuses.extend(status.map(|status| (status, turns)));
        }
        Effect::Damage(least, greatest) => {
            checker.span(place, Amount::Damage, *ability.damage.insert(Span(least, greatest)));
        }
        Effect::Heal(least, greatest) => {
            checker.span(place, Amount::Healing, *ability.heal.insert(Span(least, greatest)));
        }
        // Pushed units would run into one another, and no forecast could be exact.
        Effect::Push(_) | Effect::Pull(_) | Effect::Swap if ability.area > 0 => {
            checker.error(place, tr!("rules-push-with-area"));
        }
        Effect::Push(_) | Effect::Pull(_) | Effect::Swap if ability.shift.is_some() => {
            checker.error(place, tr!("rules-two-shifts"));
        }
        Effect::Push(hexes) => {
            checker.range(first, Quantity::Push, hexes, 1..=6);
            ability.shift = Some(Shift::Push(hexes));
        }
        Effect::Pull(hexes) => {
            checker.range(first, Quantity::Pull, hexes, 1..=6);
            ability.shift = Some(Shift::Pull(hexes));
        }
        Effect::Swap => ability.shift = Some(Shift::Swap),
        Effect::Break(damage) => {
            checker.range(first, Quantity::Blast, damage, 0..=999);
            ability.ground.blast = Some(damage);
        }
        Effect::Raise(ref id) => {
            ability.ground.raises = checker.find(first, id, &rules.terrains);
            if ability.ground.raises.is_some_and(|key| rules.terrains[key].is_void()) {
                checker.error(first, tr!("rules-becomes-void", id = id.as_str()));
            }
        }
        Effect::Ignite => ability.ground.ignites = true,
        Effect::Smoke(rounds) => {
            checker.range(first, Quantity::Rounds, rounds, 1..=9);
            ability.ground.smoke = rounds;
        }
        Effect::Leap => ability.leaps = true,
        Effect::Dash(points) => {
            checker.range(first, Quantity::Dash, points, 1..=30);
            ability.dash = points;
        }
    }
}

/// Why the effects cannot go together. Each would make a forecast or a danger inexact.
fn conflict(ability: &Ability, effects: usize) -> Option<String> {
    let &Ability { range, area, can_miss, damage, heal, shift, ground, leaps, dash, .. } = ability;
    let is_plain = !can_miss && heal.is_none() && shift.is_none() && ability.statuses.is_empty();
    Some(if heal.is_some() && (ability.is_attack() || ability.affects == Affects::Foes) {
        tr!("rules-harmful-healing")
    } else if ability.telegraphed
        && (!is_plain || ability.moves_user() || damage.is_some_and(|span| span.sides() > 1))
    {
        tr!("rules-bad-telegraph")
    } else if leaps && (effects > 1 || area > 0 || can_miss || !range.is_shot()) {
        tr!("rules-bad-leap")
    } else if dash > 0 && (range != Range::Own || ability.is_attack() || ground.blast.is_some()) {
        tr!("rules-bad-dash")
    } else if shift == Some(Shift::Swap) && range == Range::Own {
        tr!("rules-bad-swap")
    } else if ground.is_any() && (can_miss || shift.is_some()) {
        tr!("rules-bad-groundwork")
    } else if ground.raises.is_some()
        && (ground.blast.is_some() || range == Range::Own && area == 0)
    {
        tr!("rules-bad-raise")
    } else {
        return None;
    })
}
