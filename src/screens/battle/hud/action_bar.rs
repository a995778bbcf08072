//! The buttons for the active unit's orders, and the line above them that says what to do.

use bevy::prelude::*;

use crate::{
    input::UiAction,
    locale::tr,
    play::{Aim, Choice, Intent},
    rules::{Range, UnitId},
    screens::battle::{
        action::BattleAction,
        display::BattleDisplay,
        exposure::Exposure,
        notice::Notice,
        orders::{idle_units, intent_for},
    },
    ui::{abridged, theme::*, *},
    words,
};

pub(super) fn prompt(view: &BattleDisplay, notice: &Notice, exposure: &Exposure) -> Element {
    let battle = view.battle();
    let key = |action: BattleAction| view.bindings.label(&action.into());
    let back = view.bindings.label(&UiAction::Back.into());
    let (line, colour) = match (&notice.text, *view.choice, battle.active()) {
        (Some(reason), ..) => (reason.clone(), if notice.is_good { GOOD } else { BAD }),
        (_, _, Some(unit)) if !battle.awaits_person() => {
            (tr!("battle-prompt-acting", unit = battle.called(unit)), MUTED)
        }
        (_, Choice::Destination, _) => (tr!("battle-prompt-destination", back), TEXT),
        (_, Choice::Place, _) => (tr!("battle-prompt-place"), TEXT),
        (_, Choice::Target(aim), _) => match aim.range(battle.rules()) {
            Range::Own => {
                (tr!("battle-prompt-own", confirm = key(BattleAction::Confirm), back), TEXT)
            }
            Range::Melee => {
                (tr!("battle-prompt-melee", next = key(BattleAction::NextTarget), back), TEXT)
            }
            Range::Sight(_) => (tr!("battle-prompt-sight"), TEXT),
        },
        _ => match exposure.legend(battle) {
            Some(legend) => (legend, UNSEEN),
            None if view.bindings.is_on_pad() => (
                tr!(
                    "battle-prompt-pad",
                    confirm = key(BattleAction::Confirm),
                    panels = view.bindings.label(&UiAction::Panels.into())
                ),
                MUTED,
            ),
            None => return nothing(),
        },
    };
    panel([text(line).size(13.0).colour(colour).announced()])
        .padded(10.0, TIGHT)
        .when(colour == BAD, |panel| panel.edge(1.0, BAD))
}

pub(super) fn action_bar(view: &BattleDisplay, room: f32) -> Element {
    let battle = view.battle();
    let Some(unit) = battle.active().filter(|_| battle.awaits_person()) else { return nothing() };
    let orders = orders(view, unit);
    let is_due = view.preview.unit.is_some() && idle_units(battle).is_empty();
    let end = order(
        view,
        BattleAction::End,
        "end",
        tr!("battle-end-turn"),
        vec![tr!("battle-end-turn-tip")],
    )
    .style(|node| node.min_width = px(70))
    .when(is_due, Element::primary);
    // A row that wraps needs a set width. One that hugs its buttons can wrap by a rounding error, after
    // its height has been settled.
    let width = |button: &Element| (6.6 * button.longest_text() as f32 + 10.0).max(54.0) + TIGHT;
    let may_wrap = orders.iter().chain([&end]).map(width).sum::<f32>() + 30.0 > room;
    let buttons = row(TIGHT, orders).with([end]).centred();
    panel([buttons.when(may_wrap, |it| it.wrapping().width(room - 14.0))]).padded(6.0, 6.0)
}

fn orders(view: &BattleDisplay, unit: UnitId) -> Vec<Element> {
    use BattleAction::*;
    let (battle, rules) = (view.battle(), view.battle().rules());
    let (profile, state) = (battle.profile(unit), battle.unit(unit));
    let weapon_facts = |action| match intent_for(battle, action) {
        Ok(Intent::Choose(Choice::Target(Aim::Weapon(weapon)))) => {
            let swap = (weapon != state.weapon).then(|| tr!("battle-swap-tip"));
            std::iter::once(words::weapon_in_force(battle, unit, weapon)).chain(swap).collect()
        }
        _ => Vec::new(),
    };
    let mut buttons = vec![
        order(
            view,
            Move,
            "move",
            tr!("battle-move"),
            vec![tr!("battle-move-tip", points = state.points)],
        ),
        order(view, Melee, "melee", tr!("battle-melee"), weapon_facts(Melee)),
        order(view, Ranged, "ranged", tr!("battle-ranged"), weapon_facts(Ranged)),
    ];
    for (slot, &key) in profile.abilities.iter().enumerate() {
        let ability = &rules.abilities[key];
        buttons.push(order(
            view,
            Ability(slot),
            ability.looks_like().as_str(),
            words::name(ability),
            words::ability_in_force(battle, unit, key),
        ));
    }
    for (slot, &spare) in
        profile.weapons.iter().filter(|&&weapon| weapon != state.weapon).enumerate()
    {
        let facts = vec![words::weapon_in_force(battle, unit, spare), tr!("battle-equip-tip")];
        buttons.push(order(view, Equip(slot), "equip", words::name(&rules.weapons[spare]), facts));
    }
    let evasion = match battle.scenario.luck {
        crate::rules::Luck::Dice => rules.combat.evade.to_string(),
        crate::rules::Luck::Steady => rules.combat.evade.mean().to_string(),
    };
    buttons.extend([
        // Away from End turn, whose place moves with the number of buttons.
        order(view, Flee, "flee", tr!("battle-flee"), vec![tr!("battle-flee-tip")]),
        order(view, Evade, "evade", tr!("battle-evade"), vec![tr!("battle-evade-tip", evasion)]),
        order(view, Delay, "delay", tr!("battle-delay"), vec![tr!("battle-delay-tip")]),
    ]);
    buttons
}

fn order(
    view: &BattleDisplay,
    action: BattleAction,
    symbol: &str,
    label: String,
    facts: Vec<String>,
) -> Element {
    let intent = intent_for(view.battle(), action);
    let key = small(view.bindings.label(&action.into())).size(10.0).colour(ACCENT).unbroken();
    let face = column(
        0.0,
        [icon(symbol, 22.0), small(abridged(&label, 14)).size(11.0).colour(TEXT).unbroken(), key],
    )
    .centred();
    let face = face.padded(3.0, 0.0).style(|node| (node.min_width, node.height) = (px(54), px(58)));
    face.button(action)
        .chosen(intent == Ok(Intent::Choose(*view.choice)))
        .tip([label])
        .tip(facts)
        .unless(intent.err())
}
