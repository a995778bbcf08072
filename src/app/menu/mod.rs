//! The menus: the title, the levels, a battle's set-up, and the user's own level files.

mod backdrop;
mod levels;
mod setup;

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Frame, Screen, UserFiles,
    action::{Action, Field},
    editor::{self, Subject},
    settings::{self, Settings, SettingsAction},
    ui::{theme::*, *},
};
use crate::level::editing::{Recovered, Recovery, Shelf};
use levels::Levels;
use setup::{Setup, SetupAction};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .init_resource::<Levels>()
        .add_plugins(backdrop::plugin)
        .add_systems(OnEnter(Screen::Menu), (enter, levels::find))
        .add_systems(
            Update,
            (
                (open_dropped_files, answer).chain().in_set(Frame::Act),
                describe.pipe(show(Layer::Panels)).in_set(Frame::Panels),
            )
                .run_if(in_state(Screen::Menu)),
        );
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MenuAction {
    Levels,
    /// Opens the set-up page for an entry of the level list.
    SetUp(usize),
    Setup(SetupAction),
    NewLevel,
    OpenFile,
    Edit(PathBuf),
    AskToRename(PathBuf, String),
    AskToDelete(PathBuf, String),
    Recover,
    DiscardRecovered,
    Quit,
}

#[derive(Resource, Default)]
struct Menu {
    page: Page,
    question: Option<Question>,
}

#[derive(Default)]
enum Page {
    #[default]
    Title,
    Levels,
    Setup(Box<Setup>),
}

enum Question {
    Rename(PathBuf, String),
    Delete(PathBuf, String),
    Recover(Box<Recovered>),
    Notice(&'static str, Vec<String>),
}

fn enter(files: Res<UserFiles>, mut menu: ResMut<Menu>) {
    if matches!(menu.page, Page::Setup(_)) {
        menu.page = Page::Levels;
    }
    menu.question = Recovery::find(&files.0.0).map(|found| Question::Recover(found.into()));
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut actions: MessageWriter<Action>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(MenuAction::Edit(path_buf.clone()).into());
        }
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (files, levels): (Res<UserFiles>, Res<Levels>),
    mut menu: ResMut<Menu>,
) {
    for action in actions.read() {
        let Menu { page, question } = &mut *menu;
        match (action, &mut *page, question.as_mut()) {
            (Action::Menu(action), ..) => menu.act(action, &mut commands, &files.0, &levels),
            (Action::Back, _, Some(_)) => *question = None,
            (Action::Back, Page::Setup(_), _) => *page = Page::Levels,
            (Action::Back, ..) => *page = Page::Title,
            (Action::Enter(Field::Name, typed), _, Some(Question::Rename(_, name))) => {
                name.clone_from(typed)
            }
            (Action::Enter(Field::Seed, typed), Page::Setup(setup), _) => {
                setup.seed.clone_from(typed)
            }
            (Action::Submit, _, Some(asked)) => {
                let result = match asked {
                    Question::Rename(path, name) => Shelf::rename(path, name.trim()),
                    Question::Delete(path, _) => Shelf::delete(path),
                    _ => continue,
                };
                *question =
                    result.err().map(|reason| Question::Notice("That did not work", vec![reason]));
                commands.run_system_cached(levels::find);
            }
            (Action::Submit, Page::Setup(setup), _) => setup.begin(&mut commands),
            _ => {}
        }
    }
}

impl Menu {
    fn act(
        &mut self,
        action: &MenuAction,
        commands: &mut Commands,
        shelf: &Shelf,
        levels: &Levels,
    ) {
        let mut edit = |subject| commands.queue(|world: &mut World| editor::open(world, subject));
        match (action.clone(), self.question.take(), &mut self.page) {
            (MenuAction::Levels, ..) => self.page = Page::Levels,
            (MenuAction::SetUp(index), ..) => {
                self.page = levels
                    .playable(index)
                    .map_or(Page::Levels, |level| Page::Setup(Setup::of(level).into()))
            }
            (MenuAction::Setup(action), _, Page::Setup(setup)) => setup.act(action),
            (MenuAction::NewLevel, ..) => edit(Subject::New),
            (MenuAction::OpenFile, ..) => edit(Subject::Browse),
            (MenuAction::Edit(path), ..) => match shelf.open(&path) {
                Ok((level, origin)) => edit(Subject::Level(level.into(), origin)),
                Err(error) => {
                    self.question = Some(Question::Notice(
                        "The level cannot be opened",
                        error.headlines().map(String::from).collect(),
                    ))
                }
            },
            (MenuAction::AskToRename(path, name), ..) => {
                self.question = Some(Question::Rename(path, name))
            }
            (MenuAction::AskToDelete(path, name), ..) => {
                self.question = Some(Question::Delete(path, name))
            }
            (MenuAction::Recover, Some(Question::Recover(found)), _) => {
                edit(Subject::Recovered(found))
            }
            (MenuAction::DiscardRecovered, Some(Question::Recover(found)), _) => {
                found.recovery.discard();
                commands.run_system_cached(enter);
            }
            (MenuAction::Quit, ..) => {
                commands.write_message(AppExit::Success);
            }
            _ => {}
        }
    }
}

fn describe(
    menu: Res<Menu>,
    levels: Res<Levels>,
    (settings, settings_page): (Res<Settings>, Res<settings::Page>),
) -> Element {
    match (&menu.question, &menu.page) {
        _ if settings_page.is_open() => nothing(),
        (Some(question), _) => ask(question),
        (None, Page::Title) => title(),
        (None, Page::Levels) => levels.describe(),
        (None, Page::Setup(setup)) => setup.describe(&settings),
    }
}

fn title() -> Element {
    let name = column(
        TIGHT,
        [
            text("Sightline").size(TITLE).bold().colour(ACCENT),
            text("Hex tactics that explains every number").size(15.0).colour(MUTED),
        ],
    );
    let entry = |symbol, label, action: Action| {
        row(12.0, [icon(symbol, 22.0), heading(label).unbroken()])
            .padded(WIDE, 11.0)
            .button(action)
            .focusable()
    };
    let entries = [
        entry("play", "Play", MenuAction::Levels.into()).primary().focused(),
        entry("brush", "Level editor", MenuAction::NewLevel.into()),
        entry("menu", "Settings", SettingsAction::Show(settings::Page::General).into()),
        entry("close", "Quit", MenuAction::Quit.into()),
    ];
    let sheet = column(32.0, [name, column(10.0, entries)])
        .fill(PANEL)
        .width(380.0)
        .padded(40.0, 40.0)
        .solid()
        .modal()
        .key(0);
    sheet.style(|node| node.justify_content = JustifyContent::Center)
}

fn ask(question: &Question) -> Element {
    let cancel = button("Cancel", Action::Back);
    match question {
        Question::Rename(_, name) => {
            let rename = button("Rename", Action::Submit).primary();
            dialog(
                "Rename the level",
                460.0,
                [text_field(Field::Name, name, 1).focused()],
                [cancel, rename],
            )
        }
        Question::Delete(path, name) => {
            let body =
                [text(format!("{name} will be gone for good.")), small(path.display().to_string())];
            dialog(
                "Delete the level?",
                480.0,
                body,
                [cancel.focused(), button("Delete", Action::Submit).primary()],
            )
        }
        Question::Recover(found) => {
            let body = [text(format!(
                "The editor closed while {} had unsaved changes.",
                found.level.name()
            ))];
            let buttons = [
                button("Discard them", MenuAction::DiscardRecovered),
                button("Later", Action::Back),
                button("Get them back", MenuAction::Recover).primary().focused(),
            ];
            dialog("Unsaved work was found", 500.0, body, buttons)
        }
        Question::Notice(title, lines) => dialog(
            *title,
            620.0,
            lines.iter().take(12).map(text),
            [button("Close", Action::Back).focused()],
        ),
    }
}
