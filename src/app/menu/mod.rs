//! The menus: the title, the levels, a battle's set-up, and the user's own level files.

mod backdrop;
mod levels;
mod mods;
mod setup;
mod title;

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    ChosenMods, Frame, Screen, UserFiles,
    action::{Action, Field},
    art::Art,
    battle,
    editor::{self, EditorSubject},
    progress::Progress,
    saves::SavesPage,
    settings::{self, Settings},
    ui::*,
};
use crate::{
    content::ModSelection,
    files,
    level::editing::{LevelFiles, Recovered, Recovery},
    rules::{Id, Luck},
};
use levels::Levels;
use mods::ModsPage;
use setup::{Setup, SetupAction};
use title::Offers;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .init_resource::<Levels>()
        .init_resource::<Offers>()
        .add_plugins(backdrop::plugin)
        .add_systems(OnEnter(Screen::Menu), (enter, title::find_offers))
        .add_systems(
            Update,
            (
                (open_dropped_files, answer).chain().in_set(Frame::Act),
                title::find_offers
                    .run_if(resource_changed::<ChosenMods>.or_else(resource_changed::<SavesPage>))
                    .in_set(Frame::Stage),
                describe.pipe(show(Layer::Panels)).in_set(Frame::Panels),
            )
                .run_if(in_state(Screen::Menu)),
        );
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MenuAction {
    PlayNext,
    Mods,
    SwitchMod(Id, bool),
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
    page: TitlePage,
    question: Option<TitleDialog>,
}

#[derive(Default)]
enum TitlePage {
    #[default]
    Title,
    Levels,
    Setup(Box<Setup>),
    Mods(ModsPage),
}

enum TitleDialog {
    Rename(PathBuf, String),
    Delete(PathBuf, String),
    Recover(Box<Recovered>),
    Notice(&'static str, Vec<String>),
}

fn enter(
    (files, chosen): (Res<UserFiles>, Res<ChosenMods>),
    mut menu: ResMut<Menu>,
    mut art: ResMut<Art>,
) {
    art.use_mods(&chosen.mods);
    let question =
        Recovery::find(files.home(), &chosen.mods).map(|found| TitleDialog::Recover(found.into()));
    *menu = Menu { page: TitlePage::Title, question };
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
    (files, levels, offers): (Res<UserFiles>, Res<Levels>, Res<Offers>),
    (mut chosen, mut art): (ResMut<ChosenMods>, ResMut<Art>),
    mut menu: ResMut<Menu>,
) {
    for action in actions.read() {
        let Menu { page, question } = &mut *menu;
        match (action, &mut *page, question.as_mut()) {
            (Action::Menu(MenuAction::PlayNext), ..) if let Some(level) = offers.next.clone() => {
                commands.queue(|world: &mut World| battle::open_afresh(world, level, Luck::Dice));
            }
            (Action::Menu(MenuAction::Mods), ..) => {
                chosen.reload();
                *page = TitlePage::Mods(ModsPage::of(&chosen));
            }
            (Action::Menu(MenuAction::SwitchMod(id, on)), ..) => {
                let failure = chosen.switch(id, *on).err();
                *question = failure.map(|error| {
                    TitleDialog::Notice(
                        "The choice holds only until the game is closed",
                        vec![format!("It could not be stored: {error}")],
                    )
                });
                *page = TitlePage::Mods(ModsPage::of(&chosen));
            }
            (&Action::Menu(MenuAction::SetUp(index)), ..)
                if let Some(level) = levels.playable(index) =>
            {
                art.use_mods(&level.mods);
                *page = TitlePage::Setup(Setup::of(level).into());
            }
            (Action::Menu(action), ..) => menu.act(action, &mut commands, &files.0, &chosen),
            (Action::Back, _, Some(_)) => *question = None,
            (Action::Back, TitlePage::Setup(_), _) => *page = TitlePage::Levels,
            (Action::Back, ..) => *page = TitlePage::Title,
            (Action::Enter(Field::Name, typed), _, Some(TitleDialog::Rename(_, name))) => {
                name.clone_from(typed)
            }
            (Action::Enter(Field::Seed, typed), TitlePage::Setup(setup), _) => {
                setup.seed.clone_from(typed)
            }
            (Action::Submit, _, Some(asked)) => {
                let result = match asked {
                    TitleDialog::Rename(path, name) => LevelFiles::rename(path, name.trim()),
                    TitleDialog::Delete(path, _) => files::delete(path),
                    _ => continue,
                };
                *question = result
                    .err()
                    .map(|reason| TitleDialog::Notice("That did not work", vec![reason]));
                commands.run_system_cached(levels::find);
            }
            (Action::Submit, TitlePage::Setup(setup), _) => setup.begin(&mut commands),
            _ => {}
        }
    }
}

impl Menu {
    fn act(
        &mut self,
        action: &MenuAction,
        commands: &mut Commands,
        level_files: &LevelFiles,
        chosen: &ModSelection,
    ) {
        let mut edit = |subject| commands.queue(|world: &mut World| editor::open(world, subject));
        match (action.clone(), self.question.take(), &mut self.page) {
            (MenuAction::Levels, ..) => {
                self.page = TitlePage::Levels;
                commands.run_system_cached(levels::find);
            }
            (MenuAction::Setup(action), _, TitlePage::Setup(setup)) => setup.act(action),
            (MenuAction::NewLevel, ..) => edit(EditorSubject::New),
            (MenuAction::OpenFile, ..) => edit(EditorSubject::Browse),
            (MenuAction::Edit(path), ..) => match level_files.open(&path, &chosen.mods) {
                Ok(opened) => edit(EditorSubject::Level(opened.into())),
                Err(error) => {
                    self.question = Some(TitleDialog::Notice(
                        "The level cannot be opened",
                        error.headlines().map(String::from).collect(),
                    ))
                }
            },
            (MenuAction::AskToRename(path, name), ..) => {
                self.question = Some(TitleDialog::Rename(path, name))
            }
            (MenuAction::AskToDelete(path, name), ..) => {
                self.question = Some(TitleDialog::Delete(path, name))
            }
            (MenuAction::Recover, Some(TitleDialog::Recover(found)), _) => {
                edit(EditorSubject::Recovered(found))
            }
            (MenuAction::DiscardRecovered, Some(TitleDialog::Recover(found)), _) => {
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
    (levels, offers, progress, chosen): (Res<Levels>, Res<Offers>, Res<Progress>, Res<ChosenMods>),
    (settings, settings_page, saves_page): (
        Res<Settings>,
        Res<settings::TitlePage>,
        Res<SavesPage>,
    ),
) -> Element {
    match (&menu.question, &menu.page) {
        _ if settings_page.is_open() || saves_page.is_open() => nothing(),
        (Some(question), _) => ask(question),
        (None, TitlePage::Title) => title::describe(&offers),
        (None, TitlePage::Levels) => levels.describe(&progress),
        (None, TitlePage::Mods(page)) => page.describe(&chosen),
        (None, TitlePage::Setup(setup)) => setup.describe(&settings),
    }
}

fn ask(question: &TitleDialog) -> Element {
    let cancel = button("Cancel", Action::Back);
    match question {
        TitleDialog::Rename(_, name) => {
            let rename = button("Rename", Action::Submit).primary();
            dialog(
                "Rename the level",
                460.0,
                [text_field(Field::Name, name, 1).focused()],
                [cancel, rename],
            )
        }
        TitleDialog::Delete(path, name) => {
            confirm_deletion("Delete the level?", name, path, Action::Back)
        }
        TitleDialog::Recover(found) => {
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
        TitleDialog::Notice(title, lines) => notice(title, lines, Action::Back),
    }
}
