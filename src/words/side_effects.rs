//! Words what an ability does to one unit besides its attack's damage.

use super::{
    ground::ground_effects,
    names::{name, name_in_sentence},
    numbers::{percent, signed},
    working::harm_source,
};
use crate::{
    locale::tr,
    rules::{Ability, Battle, Impact, SideEffect},
};

/// Of the active unit's ability. Whatever is less than certain comes with its chance.
pub(crate) fn side_effects(battle: &Battle, ability: &Ability, impact: &Impact) -> Vec<String> {
    let line = |(effect, chance): (SideEffect, f64)| {
        let effect = side_effect(battle, effect);
        if chance < 1.0 { tr!("effect-chance", effect, chance = percent(chance)) } else { effect }
    };
    let effects = battle.active().map(|user| impact.side_effects(battle, user, ability));
    effects.into_iter().flatten().map(line).collect()
}

fn side_effect(battle: &Battle, effect: SideEffect) -> String {
    match effect {
        SideEffect::Heal(health) => tr!("effect-heal", health),
        SideEffect::Push(to) => tr!("effect-push", to),
        SideEffect::Pull(to) => tr!("effect-pull", to),
        SideEffect::Swap(to) => tr!("effect-swap", to),
        SideEffect::Scramble(to) => tr!("effect-scramble", to),
        SideEffect::Spoils(key) => {
            tr!("effect-spoils", ability = name_in_sentence(&battle.rules().abilities[key]))
        }
        SideEffect::Ground(at, effect) => ground_effects(battle, &[(at, effect)], 0).concat(),
        SideEffect::Edge => tr!("effect-edge"),
        SideEffect::Harm(harm, damage) => {
            tr!("effect-harm", damage = signed(damage), source = harm_source(battle, harm))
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
