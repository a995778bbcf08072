//! The buttons for the active unit's orders, and the line above them that says what to do.

use bevy::prelude::*;

use crate::{
    play::{Aim, Choice, Intent},
    rules::{Range, UnitId, capitalised},
    screens::battle::{
        action::BattleAction,
        display::BattleDisplay,
        notice::Notice,
        orders::{idle_units, intent_for},
    },
    ui::{theme::*, *},
    words,
};

pub(super) fn prompt(view: &BattleDisplay, notice: &Notice) -> Element {
    let battle = view.battle();
    let (line, colour) = match (&notice.text, *view.choice, battle.active()) {
        (Some(reason), ..) => (reason.clone(), if notice.is_good { GOOD } else { BAD }),
        (_, _, Some(unit)) if !battle.awaits_person() => {
            (format!("{} is acting · click to skip", battle.name(unit)), MUTED)
        }
        (_, Choice::Destination, _) => {
            ("Choose a destination · Shift+click adds a waypoint · Esc backs out".into(), TEXT)
        }
        (_, Choice::Place, _) => {
            ("Choose whom to act after, in the turn order or on the board".into(), TEXT)
        }
        (_, Choice::Target(aim), _) => match aim.range(battle.rules()) {
            Range::Own => {
                ("Click the board or press Enter to confirm · Esc backs out".into(), TEXT)
            }
            Range::Melee => {
                ("Choose an adjacent target · N for the next · Esc backs out".into(), TEXT)
            }
            Range::Sight(_) => (
                "Choose a target · bright is clear, striped is cover, dark is blocked".into(),
                TEXT,
            ),
        },
        _ => return nothing(),
    };
    panel([text(line).size(13.0).colour(colour)])
        .padded(10.0, TIGHT)
        .when(colour == BAD, |panel| panel.edge(1.0, BAD))
}

pub(super) fn action_bar(view: &BattleDisplay) -> Element {
    let battle = view.battle();
    let Some(unit) = battle.active().filter(|_| battle.awaits_person()) else { return nothing() };
    let orders = orders(view, unit);
    let is_due = view.preview.unit.is_some() && idle_units(battle).is_empty();
    let end = order(
        view,
        BattleAction::End,
        "end",
        "End turn",
        vec!["Asks first if a unit has not acted".into()],
    )
    .width(84.0)
    .when(is_due, Element::primary);
    panel([row(TIGHT, orders).with([end]).wrapping().centred()]).padded(6.0, 6.0)
}

fn orders(view: &BattleDisplay, unit: UnitId) -> Vec<Element> {
    use BattleAction::*;
    let (battle, rules) = (view.battle(), view.battle().rules());
    let (profile, state) = (battle.profile(unit), battle.unit(unit));
    let weapon_facts = |action| match intent_for(battle, action) {
        Ok(Intent::Choose(Choice::Target(Aim::Weapon(weapon)))) => {
            let swap = (weapon != state.weapon).then(|| "Takes it in hand first".into());
            std::iter::once(words::weapon_text(&rules.weapons[weapon])).chain(swap).collect()
        }
        _ => Vec::new(),
    };
    let mut buttons = vec![
        order(
            view,
            Move,
            "move",
            "Move",
            vec![format!("{} movement left, before or after the action", state.points)],
        ),
        order(view, Melee, "melee", "Melee", weapon_facts(Melee)),
        order(view, Ranged, "ranged", "Ranged", weapon_facts(Ranged)),
    ];
    for (slot, &ability) in profile.abilities.iter().enumerate() {
        let ability = &rules.abilities[ability];
        buttons.push(order(
            view,
            Ability(slot),
            ability.id.as_str(),
            &capitalised(ability.id.as_str()),
            words::ability_facts(rules, ability),
        ));
    }
    for (slot, &spare) in
        profile.weapons.iter().filter(|&&weapon| weapon != state.weapon).enumerate()
    {
        let facts = vec![
            words::weapon_text(&rules.weapons[spare]),
            "Takes it in hand. Free, once a turn".into(),
        ];
        buttons.push(order(
            view,
            Equip(slot),
            "equip",
            &capitalised(rules.weapons[spare].id.as_str()),
            facts,
        ));
    }
    let evasion = match battle.scenario.luck {
        crate::rules::Luck::Dice => rules.combat.evade.to_string(),
        crate::rules::Luck::Steady => rules.combat.evade.mean().to_string(),
    };
    buttons.extend([
        order(
            view,
            Evade,
            "evade",
            "Evade",
            vec![format!("Uses the action: +{evasion} evasion until the next turn")],
        ),
        order(
            view,
            Delay,
            "delay",
            "Delay",
            vec!["Take a later place in the order, and keep it".into()],
        ),
        order(
            view,
            Flee,
            "flee",
            "Flee",
            vec![
                "Uses the action: stay here until the round ends, then leave the field alive"
                    .into(),
            ],
        ),
    ]);
    buttons
}

fn order(
    view: &BattleDisplay,
    action: BattleAction,
    symbol: &str,
    label: &str,
    facts: Vec<String>,
) -> Element {
    let intent = intent_for(view.battle(), action);
    let key = small(view.bindings.label(&action.into())).size(10.0).colour(ACCENT).unbroken();
    let face =
        column(0.0, [icon(symbol, 22.0), small(label).size(11.0).colour(TEXT).unbroken(), key])
            .centred();
    let face = face.padded(3.0, 0.0).style(|node| (node.min_width, node.height) = (px(54), px(58)));
    face.button(action)
        .chosen(intent == Ok(Intent::Choose(*view.choice)))
        .tip([label])
        .tip(facts)
        .unless(intent.err())
}
