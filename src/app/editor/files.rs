//! New, Open, Save and leaving, none of which loses work without asking.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{Dialog, Editing, Editor, EditorAction, Subject, browser::Browser, watch::Watch};
use crate::{
    app::{ChosenMods, Frame, Screen, UserFiles, action::Action},
    files::{file_stem_for, unused_path},
    level::editing::Shelf,
    rules::Layout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, answer).chain().in_set(Editing::Act)).add_systems(
        Update,
        close_window.run_if(on_message::<WindowCloseRequested>).in_set(Frame::Act),
    );
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileAction {
    /// Gives the open level up for something else, after a question if it is unsaved.
    Depart(Departure),
    Discard(Departure),
    /// Saves, and then goes on if there is somewhere to go.
    Save(Option<Departure>),
    SaveAs(Option<Departure>),
    SaveAnyway(PathBuf, Option<Departure>),
    Export,
    ShowNew,
    ShowOpen,
    /// Picks a folder or a file in the browser.
    Browse(PathBuf),
    NewLayout(Layout),
    NewGround(super::dialogs::Ground),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Departure {
    Create(super::dialogs::Blueprint),
    Open(PathBuf),
    Menu,
    Quit,
}

impl From<FileAction> for Action {
    fn from(action: FileAction) -> Self {
        EditorAction::File(action).into()
    }
}

fn close_window(
    mut commands: Commands,
    editor: Option<ResMut<Editor>>,
    mut screen: ResMut<NextState<Screen>>,
    mut watch: ResMut<Watch>,
) {
    match editor.filter(|editor| editor.draft.is_unsaved()) {
        Some(mut editor) => {
            editor.dialog = Dialog::Unsaved(Departure::Quit);
            NextState::set_if_neq(&mut screen, Screen::Editor);
        }
        None => {
            watch.restart(None);
            commands.write_message(AppExit::Success);
        }
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut actions: MessageWriter<Action>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(FileAction::Depart(Departure::Open(path_buf.clone())).into());
        }
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (files, chosen): (Res<UserFiles>, Res<ChosenMods>),
    mut editor: ResMut<Editor>,
    mut watch: ResMut<Watch>,
) {
    for action in actions.read() {
        let departure = match action {
            Action::Editor(EditorAction::File(action)) => editor.file(action.clone(), &files.0),
            Action::Submit => editor.submit(&files.0),
            _ => None,
        };
        let subject = match departure {
            None => continue,
            Some(Departure::Create(blueprint)) => {
                Subject::Level(Box::new(blueprint.build(chosen.mods.clone()).into()))
            }
            Some(Departure::Open(path)) => match files.0.open(&path, &chosen.mods) {
                Ok(opened) => Subject::Level(opened.into()),
                Err(error) => {
                    editor.dialog = Dialog::Notice(
                        "The level cannot be opened",
                        error.headlines().map(String::from).collect(),
                        None,
                    );
                    continue;
                }
            },
            Some(Departure::Menu) => return commands.set_state(Screen::Menu),
            Some(Departure::Quit) => {
                watch.restart(None);
                commands.write_message(AppExit::Success);
                return;
            }
        };
        commands.queue(|world: &mut World| super::open(world, subject));
    }
}

impl Editor {
    /// Returns where to go, once nothing stands in the way.
    fn file(&mut self, action: FileAction, shelf: &Shelf) -> Option<Departure> {
        match (action, &mut self.dialog) {
            (FileAction::Depart(departure), _) if self.draft.is_unsaved() => {
                self.dialog = Dialog::Unsaved(departure)
            }
            (FileAction::Depart(departure) | FileAction::Discard(departure), _) => {
                return Some(departure);
            }
            (FileAction::Save(then), _) if let Some(origin) = &self.origin => {
                return self.save(origin.path.clone(), then, shelf);
            }
            (FileAction::Save(then) | FileAction::SaveAs(then), _) => {
                self.dialog = Dialog::Browse(Browser::for_saving(
                    shelf,
                    self.origin.as_ref(),
                    self.draft.level().name(),
                    then,
                ));
            }
            (FileAction::SaveAnyway(path, then), _) => return self.write(&path, then, shelf),
            (FileAction::Export, _) => self.export(shelf),
            (FileAction::ShowNew, _) => self.dialog = Dialog::New(default()),
            (FileAction::ShowOpen, _) => self.dialog = Dialog::Browse(Browser::for_opening(shelf)),
            (FileAction::Browse(path), Dialog::Browse(browser)) => {
                let action = browser.pick(path)?;
                return self.file(action, shelf);
            }
            (FileAction::NewLayout(layout), Dialog::New(form)) => form.layout = layout,
            (FileAction::NewGround(ground), Dialog::New(form)) => form.ground = ground,
            _ => {}
        }
        None
    }

    /// Beside the level's own file, and never over another.
    fn export(&mut self, shelf: &Shelf) {
        let (level, own_folder) = (self.draft.level(), shelf.0.levels());
        let folder =
            self.origin.as_ref().and_then(|origin| origin.path.parent()).unwrap_or(&own_folder);
        let path = unused_path(folder, &file_stem_for(level.name()), "zip");
        let mods = crate::words::count(level.mods.on().len() as i64, "mod");
        self.dialog = match level.export(&path) {
            Ok(()) => Dialog::Notice(
                "The level is ready to send",
                vec![
                    path.display().to_string(),
                    format!(
                        "It holds the level and {mods}. Your friend unpacks it and opens the level inside."
                    ),
                ],
                None,
            ),
            Err(reason) => Dialog::Notice("The level was not exported", vec![reason], None),
        };
    }

    fn submit(&mut self, shelf: &Shelf) -> Option<Departure> {
        let departure = match &mut self.dialog {
            Dialog::New(form) => Departure::Create(form.blueprint().ok()?),
            Dialog::Browse(browser) => match (browser.chosen()?, browser.saving.clone()) {
                (path, Some(then)) => return self.save(path, then, shelf),
                (path, None) => Departure::Open(path),
            },
            _ => return None,
        };
        self.file(FileAction::Depart(departure), shelf)
    }

    fn save(&mut self, path: PathBuf, then: Option<Departure>, shelf: &Shelf) -> Option<Departure> {
        let Some(objection) = Shelf::objection(&path, self.origin.as_ref()) else {
            return self.write(&path, then, shelf);
        };
        self.dialog = Dialog::Objection(objection, path, then);
        None
    }

    fn write(
        &mut self,
        path: &std::path::Path,
        then: Option<Departure>,
        shelf: &Shelf,
    ) -> Option<Departure> {
        match shelf.save(self.draft.level(), path) {
            Ok(origin) => {
                (self.origin, self.dialog) = (Some(origin), Dialog::None);
                self.draft.set_saved(true);
                self.say(format!("Saved to {}", path.display()));
                then
            }
            Err(reason) => {
                let lines = vec![reason, "Your work is still open.".into()];
                self.dialog = Dialog::Notice(
                    "The level was not saved",
                    lines,
                    Some(FileAction::SaveAs(then)),
                );
                None
            }
        }
    }
}
