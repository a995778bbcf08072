//! What each button of the action bar would have the active unit do.

use super::action::BattleAction;
use crate::{
    locale::tr,
    play::{Aim, Choice, Intent},
    rules::{Battle, Impact, Order, Turns, UnitId},
    words,
};

/// What a button of the action bar asks for, or why it is disabled. Keys take the same way.
pub(super) fn intent_for(battle: &Battle, action: BattleAction) -> Result<Intent, String> {
    let unit = battle.commanded().map_err(|refusal| battle.explain_on_board(refusal))?;
    if !battle.awaits_person() {
        return Err(tr!("battle-computers-turn"));
    }
    let (rules, profile, name) = (battle.rules(), battle.profile(unit), battle.called(unit));
    let in_hand = battle.unit(unit).weapon;
    let aim = |is_shot| {
        let mut weapons = std::iter::once(&in_hand).chain(&profile.weapons);
        let weapon = weapons.find(|&&weapon| rules.weapons[weapon].reach().is_shot() == is_shot);
        weapon.map(|&weapon| Intent::Choose(Choice::Target(Aim::Weapon(weapon))))
    };
    let intent = match action {
        BattleAction::Move => Intent::Choose(Choice::Destination),
        BattleAction::Melee => {
            aim(false).ok_or_else(|| tr!("battle-no-melee-weapon", unit = name))?
        }
        BattleAction::Ranged => {
            aim(true).ok_or_else(|| tr!("battle-no-ranged-weapon", unit = name))?
        }
        BattleAction::Ability(slot) => {
            let ability = profile
                .abilities
                .get(slot)
                .ok_or_else(|| tr!("battle-no-ability", unit = name, number = slot + 1))?;
            Intent::Choose(Choice::Target(Aim::Ability(*ability)))
        }
        BattleAction::Equip(slot) => {
            let mut spares = profile.weapons.iter().filter(|&&weapon| weapon != in_hand);
            let weapon =
                spares.nth(slot).ok_or_else(|| tr!("battle-no-other-weapon", unit = name))?;
            Intent::Give(vec![Order::Equip(rules.weapons[*weapon].id.to_string())])
        }
        BattleAction::Delay => Intent::Choose(Choice::Place),
        BattleAction::Evade => Intent::Give(vec![Order::Evade]),
        BattleAction::Flee => Intent::Give(vec![Order::Flee]),
        _ => Intent::Give(vec![Order::End]),
    };
    let checked = match &intent {
        Intent::Choose(choice) => choice.check(battle),
        Intent::Give(orders) => battle.check(&orders[0]),
        Intent::Undo => Ok(()),
    };
    checked.map(|()| intent).map_err(|refusal| battle.explain_on_board(refusal))
}

/// The units whose turn would be wasted by ending it now: they have done nothing, or have an
/// enemy in range and have not used their action.
pub(super) fn idle_units(battle: &Battle) -> Vec<UnitId> {
    let is_idle = |&unit: &UnitId| {
        let state = battle.unit(unit);
        let can_attack =
            |enemy| battle.aim(battle.stand(unit), state.weapon, battle.stand(enemy)).is_ok();
        !state.has_acted && (!state.has_moved || battle.hostiles(unit).any(can_attack))
    };
    battle
        .acting_units()
        .filter(|&unit| battle.turns() == Turns::Teams || battle.active() == Some(unit))
        .filter(is_idle)
        .collect()
}

/// The impacts that would hurt the user's own side, itself included.
pub(super) fn harm_to_allies<'a>(
    battle: &Battle,
    user: UnitId,
    impacts: &'a [Impact],
) -> impl Iterator<Item = &'a Impact> {
    let hurts = |impact: &&Impact| {
        impact.terms.as_ref().is_some_and(|terms| terms.damage.is_some())
            || impact.push_damage() > 0
    };
    impacts.iter().filter(hurts).filter(move |it| battle.are_allied(user, it.target))
}

pub(super) fn names(battle: &Battle, units: &[UnitId]) -> String {
    words::list(units.iter().map(|&unit| battle.called(unit)))
}
