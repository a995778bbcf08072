//! The last battle of an expedition, whose boss changes its ways at half health.

use super::Battlefield;
use crate::{
    level::{Actor, ByName},
    rules::{Dice, Goal, Stance, Stat, Trigger, TriggerAction, When},
};

/// What the boss gains in attack as it rages.
const RAGE: i16 = 2;

/// One of the `enemies` waits off the field, for the boss's call.
pub(super) fn set_up(field: &mut Battlefield, enemies: usize, dice: &mut Dice) -> Option<()> {
    let rules = field.level.board.rules.clone();
    let boss = &field.recipe.band(&rules).boss;
    field.band(field.along(0.75), enemies - 1, None)?;
    let reserve = field.enemy(field.flank(0.8, dice), 100)?;
    reserve.dormant = true;
    let reserve = crate::level::Zone::Hexes(vec![reserve.at]);
    let unit = field.enemy(field.along(1.0), 100)?;
    (unit.kind, unit.name, unit.stance) =
        (Some(boss.kind.clone()), boss.name.clone(), Stance::Wait(3));
    unit.stats = Default::default();
    unit.stats.set(Stat::Health as usize, Some(boss.health));
    field.objective(Goal::Slay { unit: boss.name.clone() });

    let actor = || Actor::Named(boss.name.clone());
    let say = |text: &str| TriggerAction::Say { unit: Some(actor()), text: text.into() };
    let rage = vec![
        say(&boss.rage),
        TriggerAction::Grant { unit: actor(), ability: boss.ability.clone() },
        TriggerAction::Stat { unit: actor(), stat: Stat::Attack, by: RAGE },
        TriggerAction::ArriveIn { zone: reserve },
    ];
    let wounded = When::HealthBelow { unit: Some(boss.name.clone()), faction: None, percent: 50 };
    let trigger = |(when, then): (When<ByName>, _)| Trigger {
        name: String::new(),
        when,
        only_if: Vec::new(),
        then,
        repeats: false,
    };
    field.level.spec.triggers =
        [(When::Start, vec![say(&boss.greeting)]), (wounded, rage)].map(trigger).into();
    Some(())
}
