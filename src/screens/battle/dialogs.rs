//! The briefing, the pause menu, and the question before ending a turn.

use bevy::prelude::*;

use super::{
    BattleSystems,
    action::{BattleAction, SaveAction},
    context::{BattleContext, BattleDialog},
    display::BattleDisplay,
    fog,
    keys::{BATTLE_KEYS, REPLAY_KEYS},
    orders::{idle_units, names},
    result::{self, BattleResult},
    run,
};
use crate::{
    input::{Action, Bindings, KeyContext, UiAction},
    locale::{tr, translated},
    navigation::{OpenBattle, Overlay, ShowOverlay},
    play::{CurrentSession, Readiness, Replay},
    preferences::CurrentRun,
    rules::{Forecast, Luck, UnitId},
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
    (context, session, bindings): (Res<BattleContext>, Res<CurrentSession>, Res<Bindings>),
    mut dialog: ResMut<BattleDialog>,
) {
    for action in actions.read() {
        match *action {
            BattleAction::Pause => *dialog = BattleDialog::Pause,
            BattleAction::Briefing => *dialog = BattleDialog::Briefing,
            // The question takes every key, so it passes on those that work in any dialog.
            BattleAction::AnswerEnd(stroke) => {
                let bound = |context| bindings.action(context, stroke).map(|(action, _)| action);
                if bound(KeyContext::Board(BATTLE_KEYS)) == Some(&BattleAction::End.into()) {
                    commands.write_message(BattleAction::EndAnyway);
                } else if let Some(action) = bound(KeyContext::Dialog) {
                    commands.queue(action.clone());
                }
            }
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
    (shown, readiness): (Res<BattleDialog>, Readiness),
    (result, replay): (Res<BattleResult>, Option<Res<Replay>>),
    run: Option<Res<CurrentRun>>,
) -> Element {
    let (battle, run) = (view.battle(), run.as_deref().filter(|_| view.context.is_in_run()));
    match (&*shown, battle.outcome()) {
        (BattleDialog::None | BattleDialog::Briefing, _)
            if let Some(team) = readiness.curtain() =>
        {
            fog::hand_over(&view, team)
        }
        (BattleDialog::SaveAs(name), _) => {
            let answers = [SaveAction::Confirm.into(), BattleAction::Pause.into()];
            name_prompt(
                [tr!("pause-save-title"), tr!("button-save")],
                name,
                SaveAction::Name,
                answers,
            )
        }
        (BattleDialog::Briefing, _) => briefing(&view),
        (BattleDialog::Keys, _) => {
            key_list(&view.bindings, if replay.is_some() { REPLAY_KEYS } else { BATTLE_KEYS })
        }
        (BattleDialog::ConfirmEnd, _) => confirm_end(&view),
        (BattleDialog::ConfirmHarm(_, allies), _) => confirm_harm(&view, allies),
        (BattleDialog::ConfirmConcession, _) => {
            run.map_or_else(nothing, |it| run::confirm_concession(it))
        }
        (dialog, Some(outcome)) if dialog.is_result(battle, replay.is_some()) => {
            result::describe(&view, outcome, &result)
        }
        (BattleDialog::Pause, _) => pause(&view, replay.is_some(), run),
        (BattleDialog::None | BattleDialog::Result, _) => nothing(),
    }
}

fn keyed_button(view: &BattleDisplay, label: String, action: impl Into<Action>) -> Element {
    let action = action.into();
    button(with_key(&label, &action, &view.bindings), action)
}

fn confirm_end(view: &BattleDisplay) -> Element {
    const LISTED: usize = 8;
    let idle = idle_units(view.battle());
    let units = words::list(idle.iter().take(LISTED).map(|&unit| view.battle().called(unit)));
    let question = match idle.len() {
        count @ ..=LISTED => tr!("end-turn-idle", units, count),
        _ => tr!("end-turn-many-idle", units),
    };
    let end = with_key(&tr!("battle-end-turn"), &BattleAction::End.into(), &view.bindings);
    let buttons = [
        keyed_button(view, tr!("end-turn-keep-playing"), UiAction::Back),
        button(end, BattleAction::EndAnyway).primary().focused(),
    ];
    dialog(tr!("end-turn-question"), 440.0, [text(question)], buttons)
        .on_any_key(BattleAction::AnswerEnd)
}

fn confirm_harm(view: &BattleDisplay, harms: &[(UnitId, Forecast)]) -> Element {
    let buttons = [
        keyed_button(view, tr!("harm-aim-again"), UiAction::Back).focused(),
        button(tr!("harm-anyway"), BattleAction::HarmAnyway).primary(),
    ];
    let allies = Vec::from_iter(harms.iter().map(|it| it.0));
    let warning = text(tr!("forecast-harms-allies", units = names(view.battle(), &allies)));
    let odds = |(unit, forecast): &(UnitId, Forecast)| {
        let (unit, damage) = (view.battle().called(*unit), words::damage_range(forecast)?);
        let [hit, kill] = [forecast.hit(), forecast.kill()].map(words::percent);
        Some(small(tr!("harm-odds", unit, hit, damage, kill)))
    };
    let lines = [warning].into_iter().chain(harms.iter().filter_map(odds));
    dialog(tr!("harm-question"), 440.0, lines, buttons).lowered()
}

fn pause(view: &BattleDisplay, is_replay: bool, run: Option<&CurrentRun>) -> Element {
    let battle = view.battle();
    let pair = |buttons: [Element; 2]| row(GAP, buttons.map(Element::grow));
    let mut choices = vec![button(tr!("pause-resume"), UiAction::Back).primary().focused()];
    if !is_replay && !view.is_play_test() && run.is_none() {
        let name = tr!(
            "pause-save-name",
            level = words::authored(&battle.scenario.name),
            round = battle.round()
        );
        choices.push(pair([
            button(tr!("pause-save"), SaveAction::Name(name)),
            keyed_button(view, tr!("pause-quick-save"), SaveAction::QuickSave),
        ]));
        choices.push(pair([
            button(tr!("pause-load"), ShowOverlay(Overlay::Saves)),
            keyed_button(view, tr!("pause-quick-load"), SaveAction::QuickLoad),
        ]));
    }
    choices.push(pair([
        button(tr!("pause-briefing"), BattleAction::Briefing),
        button(tr!("button-keys"), UiAction::Help),
    ]));
    let settings = button(tr!("pause-settings"), ShowOverlay(Overlay::Settings));
    match run {
        Some(run) => choices.extend([settings].into_iter().chain(run::exits(run))),
        None => choices.extend([
            pair([settings, button(tr!("pause-restart"), BattleAction::Retry)]),
            leave(view, is_replay),
        ]),
    }
    dialog(tr!("pause-title"), 540.0, choices, [small(conditions(view)).grow()])
}

fn leave(view: &BattleDisplay, is_replay: bool) -> Element {
    match (view.is_play_test(), is_replay) {
        (true, _) => keyed_button(view, tr!("battle-back-to-editor"), BattleAction::EndPlayTest),
        (_, true) => button(tr!("pause-leave"), BattleAction::Leave),
        _ => button(tr!("pause-leave"), BattleAction::Leave)
            .tip([tr!("pause-leave-tip"), tr!("pause-leave-tip-continue")]),
    }
}

fn conditions(view: &BattleDisplay) -> String {
    let scenario = &view.battle().scenario;
    let (rounds, seed) = (scenario.round_limit, view.context.seed);
    match scenario.luck {
        Luck::Dice => tr!("briefing-conditions", rounds, seed),
        Luck::Steady => tr!("briefing-conditions-steady", rounds, seed),
    }
}

fn briefing(view: &BattleDisplay) -> Element {
    let battle = view.battle();
    let goal = |line: String| row(GAP, [icon("objective", 16.0).colour(ACCENT), text(line).grow()]);
    let mods: Vec<_> = view.level().mods.on().iter().map(|it| it.id.to_string()).collect();
    let goals = words::objectives(battle, view.team()).into_iter().map(goal);
    let body = [text(translated(&battle.scenario.briefing)).size(15.0), rule()]
        .into_iter()
        .chain(goals)
        .chain([small(conditions(view))])
        .chain((!mods.is_empty()).then(|| small(tr!("briefing-mods", mods = words::list(mods)))));
    dialog(
        view.level().title(),
        560.0,
        body,
        [
            keyed_button(view, tr!("button-keys"), UiAction::Help),
            button(tr!("briefing-begin"), UiAction::Back).primary().focused(),
        ],
    )
}
