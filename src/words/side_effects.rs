//! Words what an ability does to one unit besides its attack's damage.

use super::{
    ground::ground_effects,
    names::{name, name_in_sentence},
    numbers::{percent, signed},
    places::{Medium, Remark},
    working::harm_source,
};
use crate::{
    locale::tr,
    rules::{Ability, Battle, Impact, Position, SideEffect},
};

/// Of the active unit's ability. Whatever is less than certain comes with its chance.
pub(crate) fn side_effects(
    battle: &Battle,
    ability: &Ability,
    impact: &Impact,
    medium: Medium,
) -> Vec<Remark> {
    let line = |(effect, chance): (SideEffect, f64)| {
        let hexes = Vec::from_iter(place(battle, effect));
        let effect = side_effect(battle, effect, medium);
        let text = if chance < 1.0 {
            tr!("effect-chance", effect, chance = percent(chance))
        } else {
            effect
        };
        Remark { text, hexes }
    };
    let effects = battle.active().map(|user| impact.side_effects(battle, user, ability));
    effects.into_iter().flatten().map(line).collect()
}

fn place(battle: &Battle, effect: SideEffect) -> Option<Position> {
    use {
        crate::rules::Harm::{Plunge, Slam},
        SideEffect::*,
    };
    match effect {
        Push(at) | Pull(at) | Swap(at) | Scramble(at) | Ground(at, _) => Some(at),
        Harm(Slam(at) | Plunge(at), _) => Some(at),
        Bystander { unit, .. } => battle.position(unit),
        Heal(_) | Spoils(_) | Edge | Harm(..) | Status(..) | Provocation(_) => None,
    }
}

fn side_effect(battle: &Battle, effect: SideEffect, medium: Medium) -> String {
    match effect {
        SideEffect::Heal(health) => tr!("effect-heal", health),
        SideEffect::Push(to) => tr!("effect-push", medium, to),
        SideEffect::Pull(to) => tr!("effect-pull", medium, to),
        SideEffect::Swap(to) => tr!("effect-swap", medium, to),
        SideEffect::Scramble(to) => tr!("effect-scramble", medium, to),
        SideEffect::Spoils(key) => {
            tr!("effect-spoils", ability = name_in_sentence(&battle.rules().abilities[key]))
        }
        SideEffect::Ground(at, effect) => ground_effects(battle, &[(at, effect)], 0, medium)
            .into_iter()
            .map(|it| it.text)
            .collect(),
        SideEffect::Edge => tr!("effect-edge"),
        SideEffect::Harm(harm, damage) => {
            tr!("effect-harm", damage = signed(damage), source = harm_source(battle, harm, medium))
        }
        SideEffect::Bystander { unit, damage, dies: false } => {
            tr!("effect-bystander", unit = battle.called(unit), damage)
        }
        SideEffect::Bystander { unit, damage, dies: true } => {
            tr!("effect-bystander-dies", unit = battle.called(unit), damage)
        }
        SideEffect::Status(status, _) => name(&battle.rules().statuses[status]),
        SideEffect::Provocation(faction) => {
            tr!("effect-provocation", faction = name(&battle.scenario.factions[faction.index()]))
        }
    }
}
