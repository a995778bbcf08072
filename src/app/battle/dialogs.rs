//! The briefing, the pause menu, and the question before ending a turn.

use bevy::prelude::*;

use super::{
    BattleContext, BattleSystems,
    commands::idle_units,
    display::BattleDisplay,
    result::{self, BattleResult},
};
use crate::{
    app::{
        Screen,
        action::{Action, BattleAction},
        keys::Context,
        saves::{Question, SavesAction, SavesPage},
        settings::{Page, SettingsAction},
        ui::{theme::*, *},
    },
    play::{Replay, Truth},
    rules::{Battle, Luck},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BattleDialog>()
        .add_systems(Update, answer.in_set(BattleSystems::Act))
        .add_systems(Update, describe.pipe(show(Layer::Dialog)).in_set(BattleSystems::Panels));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum BattleDialog {
    #[default]
    None,
    Briefing,
    Pause,
    Keys,
    ConfirmEnd,
    Result,
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (context, truth): (Res<BattleContext>, Res<Truth>),
    mut dialog: ResMut<BattleDialog>,
) {
    for action in actions.read() {
        match action {
            Action::Help => {
                *dialog = if *dialog == BattleDialog::Keys {
                    BattleDialog::None
                } else {
                    BattleDialog::Keys
                }
            }
            Action::Battle(BattleAction::Pause) => *dialog = BattleDialog::Pause,
            Action::Battle(BattleAction::Briefing) => *dialog = BattleDialog::Briefing,
            Action::Battle(BattleAction::EndAnyway) => *dialog = BattleDialog::None,
            Action::Battle(BattleAction::Retry) => {
                let (level, luck) = (context.level.clone(), truth.battle().scenario.luck);
                commands.queue(move |world: &mut World| super::open_afresh(world, level, luck));
            }
            &Action::Battle(BattleAction::Watch { reviews }) => {
                let (level, record) = (context.level.clone(), (**truth).clone());
                commands
                    .queue(move |world: &mut World| super::watch(world, level, record, reviews));
            }
            Action::Battle(BattleAction::Leave | BattleAction::EndPlayTest)
                if context.is_play_test =>
            {
                commands.set_state(Screen::Editor)
            }
            Action::Battle(BattleAction::Leave) => commands.set_state(Screen::Menu),
            _ => {}
        }
    }
}

fn describe(
    view: BattleDisplay,
    shown: Res<BattleDialog>,
    (result, replay): (Res<BattleResult>, Option<Res<Replay>>),
    (settings, saves): (Res<Page>, Res<SavesPage>),
) -> Element {
    let battle = view.battle();
    match (*shown, battle.outcome().filter(|_| replay.is_none())) {
        _ if settings.is_open() || saves.is_open() => nothing(),
        (BattleDialog::Briefing, _) => briefing(&view),
        (BattleDialog::Keys, _) => key_list(
            &view.bindings,
            if replay.is_some() { Context::Replay } else { Context::Battle },
        ),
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
                button("Keep playing (Esc)", Action::Back),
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
    let keyed = |label, action: BattleAction| {
        button(format!("{label} ({})", view.bindings.label(&action.into())), action)
    };
    let pair = |buttons: [Element; 2]| row(GAP, buttons.map(Element::grow));
    let mut choices = vec![button("Resume", Action::Back).primary().focused()];
    if !is_replay && !view.is_play_test() {
        let name = format!("{}, round {}", battle.scenario.name, battle.round());
        choices.push(pair([
            button("Save…", SavesAction::Ask(Question::Name(name))),
            keyed("Quick save", BattleAction::QuickSave),
        ]));
        choices.push(pair([
            button("Load…", SavesAction::List),
            keyed("Quick load", BattleAction::QuickLoad),
        ]));
    }
    choices.extend([
        pair([button("Briefing", BattleAction::Briefing), button("Keys", Action::Help)]),
        pair([
            button("Settings", SettingsAction::Show(Page::General)),
            button("Restart the level", BattleAction::Retry),
        ]),
        match (view.is_play_test(), is_replay) {
            (true, _) => keyed("Back to the editor", BattleAction::EndPlayTest),
            (_, true) => button("Leave for the menu", BattleAction::Leave),
            _ => button("Leave for the menu", BattleAction::Leave).tip([
                "The battle is saved after every order",
                "Continue, on the title screen, takes it up again.",
            ]),
        },
    ]);
    dialog("Paused", 420.0, choices, [small(conditions(battle)).grow()])
}

fn conditions(battle: &Battle) -> String {
    let scenario = &battle.scenario;
    let luck = if scenario.luck == Luck::Steady { " · Steady luck" } else { "" };
    format!(
        "A draw after {} · seed {}{luck}",
        words::count(scenario.round_limit, "round"),
        scenario.seed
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
        .chain([small(conditions(battle))])
        .chain((!mods.is_empty()).then(|| small(format!("Mods: {}", mods.join(", ")))));
    dialog(
        &battle.scenario.name,
        560.0,
        body,
        [button("Keys (F1)", Action::Help), button("To battle", Action::Back).primary().focused()],
    )
}
