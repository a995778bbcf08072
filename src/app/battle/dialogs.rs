//! The briefing, the pause menu, the question before ending a turn, and the result.

use bevy::prelude::*;

use super::{Battling, Sitting, commands::idle_units, view::View};
use crate::{
    analysis::Deeds,
    app::{
        Screen,
        action::{Action, BattleAction},
        keys::Context,
        settings::{Page, SettingsAction},
        ui::{theme::*, *},
    },
    play::{Pace, Phase, Truth},
    record::Record,
    rules::{Battle, Control, Luck, Outcome, Presence, UnitId},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_systems(OnEnter(Phase::Over), |mut dialog: ResMut<Dialog>| *dialog = Dialog::Result)
        .add_systems(Update, answer.in_set(Battling::Act))
        .add_systems(Update, describe.pipe(show(Layer::Dialog)).in_set(Battling::Panels));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Dialog {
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
    (sitting, truth): (Res<Sitting>, Res<Truth>),
    mut dialog: ResMut<Dialog>,
    mut pace: ResMut<Pace>,
) {
    for action in actions.read() {
        match action {
            Action::Help => {
                *dialog = if *dialog == Dialog::Keys { Dialog::None } else { Dialog::Keys }
            }
            Action::Battle(BattleAction::Pause) => *dialog = Dialog::Pause,
            Action::Battle(BattleAction::Briefing) => *dialog = Dialog::Briefing,
            Action::Battle(BattleAction::EndAnyway) => *dialog = Dialog::None,
            Action::Battle(BattleAction::Retry) => {
                let (level, luck) = (sitting.level.clone(), truth.battle().scenario.luck);
                commands.queue(move |world: &mut World| super::open_afresh(world, level, luck));
            }
            Action::Battle(BattleAction::Leave | BattleAction::EndPlayTest)
                if sitting.is_play_test =>
            {
                commands.set_state(Screen::Editor)
            }
            Action::Battle(BattleAction::Leave) => commands.set_state(Screen::Menu),
            _ => {}
        }
    }
    pace.paused = *dialog != Dialog::None;
}

fn describe(view: View, shown: Res<Dialog>, truth: Res<Truth>, settings: Res<Page>) -> Element {
    let battle = view.battle();
    match (*shown, battle.outcome()) {
        _ if settings.is_open() => nothing(),
        (Dialog::Briefing, _) => briefing(&view),
        (Dialog::Keys, _) => key_list(&view.bindings, Context::Battle),
        (Dialog::ConfirmEnd, _) => {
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
        (Dialog::Pause | Dialog::Result, Some(outcome)) => result(&view, outcome, &truth),
        (Dialog::Pause, None) => {
            let choices = [
                button("Resume", Action::Back).primary().focused(),
                button("Briefing", BattleAction::Briefing),
                button("Keys", Action::Help),
                button("Settings", SettingsAction::Show(Page::General)),
                button("Restart the level", BattleAction::Retry),
                button(
                    if view.is_play_test() {
                        "Back to the editor (F5)"
                    } else {
                        "Give up and leave"
                    },
                    BattleAction::Leave,
                ),
            ];
            dialog("Paused", 320.0, choices, [small(conditions(battle))])
        }
        (Dialog::None | Dialog::Result, _) => nothing(),
    }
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

fn briefing(view: &View) -> Element {
    let battle = view.battle();
    let goal = |line: String| row(GAP, [icon("objective", 16.0).colour(ACCENT), text(line).grow()]);
    let goals = words::objectives(battle, view.team()).into_iter().map(goal);
    let body = [text(&battle.scenario.briefing).size(15.0), rule()]
        .into_iter()
        .chain(goals)
        .chain([small(conditions(battle))]);
    dialog(
        &battle.scenario.name,
        560.0,
        body,
        [button("Keys (F1)", Action::Help), button("To battle", Action::Back).primary().focused()],
    )
}

pub(super) fn person_won(battle: &Battle, outcome: Outcome) -> bool {
    battle
        .scenario
        .factions
        .iter()
        .any(|faction| faction.control == Control::Human && Some(faction.team) == outcome.winner())
}

fn result(view: &View, outcome: Outcome, record: &Record) -> Element {
    let battle = view.battle();
    let people: Vec<_> = battle
        .scenario
        .factions
        .iter()
        .filter(|faction| faction.control == Control::Human)
        .collect();
    let title = match outcome.winner() {
        None => "A draw".into(),
        Some(team) if people.is_empty() || people.iter().any(|it| it.team != people[0].team) => {
            format!("{} wins", words::team_name(battle, team))
        }
        Some(_) if person_won(battle, outcome) => "Victory".into(),
        Some(_) => String::from("Defeat"),
    };
    let line = |who: Element, cells: [String; 5]| {
        row(GAP, [who.grow()]).with(cells.map(|cell| small(cell).colour(TEXT).cell(60.0)))
    };
    let unit_line = |(unit, deeds): (UnitId, Deeds)| {
        let fate = match battle.unit(unit).presence {
            Presence::OnField => format!("{} health", battle.unit(unit).health),
            Presence::Dead => "fell".into(),
            _ => "left".into(),
        };
        let who = row(
            GAP,
            [view.portrait(unit, 26.0), view.badge(unit, 10.0), text(battle.name(unit)).grow()],
        );
        let [kills, dealt, taken, healed] = [deeds.kills, deeds.dealt, deeds.taken, deeds.healed]
            .map(|it| if it == 0 { "·".into() } else { it.to_string() });
        line(who, [kills, dealt, taken, healed, fate])
    };
    let fielded =
        battle.roster().zip(Deeds::in_battle(record)).filter(|(_, deeds)| deeds.fielded > 0);
    let header =
        line(Element::default(), ["Kills", "Dealt", "Taken", "Healed", "Fate"].map(String::from));
    let table = column(2.0, [header]).with(fielded.map(unit_line));
    let summary =
        text(format!("{}, in round {}.", words::outcome_text(battle, outcome), battle.round()));
    let buttons = [
        button("See the board", Action::Back),
        button("Retry", BattleAction::Retry),
        button(if view.is_play_test() { "Editor" } else { "Menu" }, BattleAction::Leave)
            .primary()
            .focused(),
    ];
    dialog(title, 640.0, [summary, rule(), table], buttons)
}
