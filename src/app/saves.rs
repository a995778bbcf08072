//! The list of saved battles and the questions about one, over the menu or over a battle.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    ChosenMods, Frame, UserFiles,
    action::{Action, Field},
    battle,
    keys::Chord,
    ui::{theme::*, *},
};
use crate::{
    files::{self, printable},
    record::{Listed, Save, Summary},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavesPage>()
        .add_systems(Update, answer.in_set(Frame::Act))
        .add_systems(Update, describe.pipe(show(Layer::Settings)).in_set(Frame::Panels));
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SavesAction {
    List,
    Ask(Question),
    Back,
    /// Goes on with a battle, or reviews one that is over.
    Load(PathBuf),
    Watch(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {
    /// For a new save of the battle in play.
    Name(String),
    Rename(PathBuf, String),
    Delete(PathBuf, String),
    Notice(&'static str, Vec<String>),
}

#[derive(Resource, Default)]
pub(super) struct SavesPage {
    list: Option<Vec<Listed>>,
    question: Option<Question>,
}

impl SavesPage {
    pub(super) fn is_open(&self) -> bool {
        self.list.is_some() || self.question.is_some()
    }

    /// Escape must not reach the screen underneath as well.
    pub(super) fn intercept(&self, chord: Chord) -> Option<Action> {
        (self.is_open() && chord.key == KeyCode::Escape).then(|| SavesAction::Back.into())
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    files: Res<UserFiles>,
    mut page: ResMut<SavesPage>,
) {
    for action in actions.read() {
        match (action.clone(), &mut page.bypass_change_detection().question) {
            (Action::Saves(SavesAction::List), _) => page.list = Some(files.saves().list()),
            (Action::Saves(SavesAction::Ask(question)), _) => page.question = Some(question),
            (Action::Saves(SavesAction::Back), Some(_)) => page.question = None,
            (Action::Saves(SavesAction::Back), None) => page.list = None,
            (Action::Saves(SavesAction::Load(path)), _) => {
                commands.queue(move |world: &mut World| load(world, &path, false))
            }
            (Action::Saves(SavesAction::Watch(path)), _) => {
                commands.queue(move |world: &mut World| load(world, &path, true))
            }
            (
                Action::Enter(Field::SaveName, typed),
                Some(Question::Name(name) | Question::Rename(_, name)),
            ) => *name = typed,
            (Action::Submit, Some(question)) => {
                let result = match question.clone() {
                    Question::Name(name) | Question::Rename(_, name) if name.trim().is_empty() => {
                        continue;
                    }
                    Question::Name(name) => {
                        commands.run_system_cached_with(battle::save_as, name.trim().to_owned());
                        Ok(())
                    }
                    Question::Rename(path, name) => files.saves().rename(&path, name.trim()),
                    Question::Delete(path, _) => files::delete(&path),
                    Question::Notice(..) => continue,
                };
                page.question =
                    result.err().map(|reason| Question::Notice("That did not work", vec![reason]));
                page.list = page.list.as_ref().map(|_| files.saves().list());
            }
            _ => {}
        }
    }
}

pub(super) fn load(world: &mut World, path: &Path, watches: bool) {
    match Save::open(path, &world.resource::<ChosenMods>().mods) {
        Ok(Save { level, record, .. }) => {
            world.insert_resource(SavesPage::default());
            match watches {
                true => battle::watch(world, level, record, false),
                false => battle::resume(world, level, record, Some(path.into())),
            }
        }
        Err(error) => {
            let lines = error
                .headlines()
                .take(8)
                .map(String::from)
                .chain(["The file is left as it is.".into()]);
            world.resource_mut::<SavesPage>().question =
                Some(Question::Notice("The battle cannot be loaded", lines.collect()));
        }
    }
}

fn describe(page: Res<SavesPage>, files: Res<UserFiles>) -> Element {
    let back = |label| button(label, SavesAction::Back);
    let naming = |title, verb, name: &String| {
        let accept = button(verb, Action::Submit)
            .primary()
            .unless(name.trim().is_empty().then(|| "it needs a name".into()));
        dialog(
            title,
            460.0,
            [text_field(Field::SaveName, name, 1).focused()],
            [back("Cancel"), accept],
        )
    };
    match (&page.question, &page.list) {
        (Some(Question::Name(name)), _) => naming("Save the battle", "Save", name),
        (Some(Question::Rename(_, name)), _) => naming("Rename the save", "Rename", name),
        (Some(Question::Delete(path, name)), _) => {
            confirm_deletion("Delete the save?", name, path, SavesAction::Back.into())
        }
        (Some(Question::Notice(title, lines)), _) => notice(title, lines, SavesAction::Back.into()),
        (None, Some(list)) => {
            let none = list
                .is_empty()
                .then(|| text("Nothing yet. Every battle is saved here as you play it."));
            let entries = list.iter().enumerate().map(|(index, listed)| entry(listed, index == 0));
            let folder = small(files.saves().folder().display().to_string()).grow();
            dialog(
                "Saved battles",
                760.0,
                entries.chain(none),
                [folder, back("Back").when(list.is_empty(), Element::focused)],
            )
        }
        (None, None) => nothing(),
    }
}

/// Such as "The Ford · round 3".
pub(super) fn whereabouts(summary: &Summary) -> String {
    format!("{} · round {}", summary.battle.scenario.name, summary.battle.round())
}

fn entry(Listed { path, summary }: &Listed, is_first: bool) -> Element {
    let file = || printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let name =
        summary.as_ref().map_or_else(|_| file(), |summary| summary.name.chars().take(80).collect());
    let command = |label, action: SavesAction| small_button(label, action).focusable();
    let delete = command("Delete", SavesAction::Ask(Question::Delete(path.clone(), name.clone())));
    let (details, commands) = match summary {
        Err(error) => (
            small(
                error
                    .headlines()
                    .next()
                    .unwrap_or_default()
                    .replace(&*path.to_string_lossy(), &file()),
            )
            .colour(BAD),
            vec![delete],
        ),
        Ok(summary) => {
            let date =
                summary.saved.to_zoned(jiff::tz::TimeZone::system()).strftime("%-d %b %Y, %H:%M");
            let ending = summary
                .battle
                .outcome()
                .map(|outcome| format!(" · {}", words::outcome_text(&summary.battle, outcome)));
            let rename =
                command("Rename", SavesAction::Ask(Question::Rename(path.clone(), name.clone())));
            (
                small(format!("{} · {date}{}", whereabouts(summary), ending.unwrap_or_default())),
                vec![command("Replay", SavesAction::Watch(path.clone())), rename, delete],
            )
        }
    };
    let symbol = match summary {
        Err(_) => icon("warning", 20.0).colour(BAD),
        Ok(summary) if summary.battle.outcome().is_some() => icon("objective", 20.0).colour(MUTED),
        Ok(_) => icon("play", 20.0).colour(ACCENT),
    };
    let card = row(12.0, [symbol, column(0.0, [text(name).bold(), details]).grow()])
        .padded(12.0, 6.0)
        .grow();
    let card =
        card.button(SavesAction::Load(path.clone())).focusable().when(is_first, Element::focused);
    row(
        GAP,
        [
            card,
            row(TIGHT, commands)
                .width(186.0)
                .style(|node| node.justify_content = JustifyContent::FlexEnd),
        ],
    )
}
