//! The briefing, the pause menu, and the question before ending a turn.

use bevy::prelude::*;

use super::{
    BattleSystems,
    action::{BattleAction, SaveAction},
    context::{BattleContext, BattleDialog},
    display::BattleDisplay,
    keys::{BATTLE_KEYS, REPLAY_KEYS},
    orders::idle_units,
    result::{self, BattleResult},
};
use crate::{
    input::{Action, UiAction},
    navigation::{OpenBattle, Overlay, ShowOverlay},
    play::{CurrentSession, Replay},
    rules::Luck,
    ui::{theme::*, *},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BattleDialog>()
        .add_systems(Update, (answer, toggle_key_list).in_set(BattleSystems::Act))
        .add_systems(
            Update,
            describe
                .pipe(show(Layer::Dialog))
                .run_if(in_state(Overlay::None))
                .in_set(BattleSystems::Panels),
        );
}

fn toggle_key_list(mut actions: MessageReader<UiAction>, mut dialog: ResMut<BattleDialog>) {
    for _ in actions.read().filter(|&&action| action == UiAction::Help) {
        *dialog =
            if *dialog == BattleDialog::Keys { BattleDialog::None } else { BattleDialog::Keys };
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<BattleAction>,
    (context, session): (Res<BattleContext>, Res<CurrentSession>),
    mut dialog: ResMut<BattleDialog>,
) {
    for action in actions.read() {
        match *action {
            BattleAction::Pause => *dialog = BattleDialog::Pause,
            BattleAction::Briefing => *dialog = BattleDialog::Briefing,
            BattleAction::EndAnyway => *dialog = BattleDialog::None,
            BattleAction::Retry => {
                let luck = session.record().battle().scenario.luck;
                context.open(&mut commands, OpenBattle::afresh(context.level.clone(), luck));
            }
            BattleAction::Watch(mode) => {
                let (level, record) = (context.level.clone(), session.record().clone());
                context.open(&mut commands, OpenBattle::new(level, record, mode));
            }
            BattleAction::EndPlayTest if !context.is_play_test() => {}
            BattleAction::Leave | BattleAction::EndPlayTest => {
                commands.set_state(context.return_to)
            }
            _ => {}
        }
    }
}

fn describe(
    view: BattleDisplay,
    shown: Res<BattleDialog>,
    (result, replay): (Res<BattleResult>, Option<Res<Replay>>),
) -> Element {
    let battle = view.battle();
    match (&*shown, battle.outcome().filter(|_| replay.is_none())) {
        (BattleDialog::SaveAs(name), _) => {
            let answers = [SaveAction::Confirm.into(), BattleAction::Pause.into()];
            name_prompt(["Save the battle", "Save"], name, SaveAction::Name, answers)
        }
        (BattleDialog::Briefing, _) => briefing(&view),
        (BattleDialog::Keys, _) => {
            key_list(&view.bindings, if replay.is_some() { REPLAY_KEYS } else { BATTLE_KEYS })
        }
        (BattleDialog::ConfirmEnd, _) => {
            let idle = idle_units(battle);
            let names: Vec<_> = idle.iter().take(8).map(|&unit| battle.name(unit)).collect();
            let more = if idle.len() > names.len() { " and others" } else { "" };
            let question = text(format!(
                "{}{more} {} not acted.",
                names.join(", "),
                if idle.len() == 1 { "has" } else { "have" }
            ));
            let buttons = [
                button("Keep playing (Esc)", UiAction::Back),
                button("End turn (Space)", BattleAction::EndAnyway).primary().focused(),
            ];
            dialog("End the turn?", 440.0, [question], buttons)
        }
        (BattleDialog::Pause | BattleDialog::Result, Some(outcome)) => {
            result::describe(&view, outcome, &result)
        }
        (BattleDialog::Pause, None) => pause(&view, replay.is_some()),
        (BattleDialog::None | BattleDialog::Result, _) => nothing(),
    }
}

fn pause(view: &BattleDisplay, is_replay: bool) -> Element {
    let battle = view.battle();
    let keyed = |label, action: Action| {
        button(format!("{label} ({})", view.bindings.label(&action)), action)
    };
    let pair = |buttons: [Element; 2]| row(GAP, buttons.map(Element::grow));
    let mut choices = vec![button("Resume", UiAction::Back).primary().focused()];
    if !is_replay && !view.is_play_test() {
        let name = format!("{}, round {}", battle.scenario.name, battle.round());
        choices.push(pair([
            button("Save…", SaveAction::Name(name)),
            keyed("Quick save", SaveAction::QuickSave.into()),
        ]));
        choices.push(pair([
            button("Load…", ShowOverlay(Overlay::Saves)),
            keyed("Quick load", SaveAction::QuickLoad.into()),
        ]));
    }
    choices.extend([
        pair([button("Briefing", BattleAction::Briefing), button("Keys", UiAction::Help)]),
        pair([
            button("Settings", ShowOverlay(Overlay::Settings)),
            button("Restart the level", BattleAction::Retry),
        ]),
        match (view.is_play_test(), is_replay) {
            (true, _) => keyed("Back to the editor", BattleAction::EndPlayTest.into()),
            (_, true) => button("Leave for the menu", BattleAction::Leave),
            _ => button("Leave for the menu", BattleAction::Leave).tip([
                "The battle is saved after every order",
                "Continue, on the title screen, takes it up again.",
            ]),
        },
    ]);
    dialog("Paused", 420.0, choices, [small(conditions(view)).grow()])
}

fn conditions(view: &BattleDisplay) -> String {
    let scenario = &view.battle().scenario;
    let luck = if scenario.luck == Luck::Steady { " · Steady luck" } else { "" };
    format!(
        "A draw after {} · seed {}{luck}",
        words::count(scenario.round_limit, "round"),
        view.context.seed
    )
}

fn briefing(view: &BattleDisplay) -> Element {
    let battle = view.battle();
    let goal = |line: String| row(GAP, [icon("objective", 16.0).colour(ACCENT), text(line).grow()]);
    let mods: Vec<_> = view.level().mods.on().iter().map(|it| it.id.as_str()).collect();
    let goals = words::objectives(battle, view.team()).into_iter().map(goal);
    let body = [text(&battle.scenario.briefing).size(15.0), rule()]
        .into_iter()
        .chain(goals)
        .chain([small(conditions(view))])
        .chain((!mods.is_empty()).then(|| small(format!("Mods: {}", mods.join(", ")))));
    dialog(
        &battle.scenario.name,
        560.0,
        body,
        [
            button("Keys (F1)", UiAction::Help),
            button("To battle", UiAction::Back).primary().focused(),
        ],
    )
}
