//! New, Open, Save and leaving, none of which loses work without asking.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    Editor, EditorAction, EditorDialog, EditorSubject, EditorSystems,
    background_check::BackgroundCheck, browser::Browser,
};
use crate::{
    app::{ChosenMods, Frame, Screen, UserFiles, action::Action},
    files::{file_stem_for, unused_path},
    level::editing::LevelFiles,
    rules::Layout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, answer).chain().in_set(EditorSystems::Act))
        .add_systems(
            Update,
            close_window.run_if(on_message::<WindowCloseRequested>).in_set(Frame::Act),
        );
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileAction {
    /// Gives the open level up for something else, after a question if it is unsaved.
    Depart(Destination),
    Discard(Destination),
    /// Saves, and then goes on if there is somewhere to go.
    Save(Option<Destination>),
    SaveAs(Option<Destination>),
    SaveAnyway(PathBuf, Option<Destination>),
    Export,
    ShowNew,
    ShowOpen,
    /// Picks a folder or a file in the browser.
    Browse(PathBuf),
    NewLayout(Layout),
    NewGround(super::dialogs::StartingGround),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Destination {
    Create(super::dialogs::NewLevel),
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
    mut check: ResMut<BackgroundCheck>,
) {
    match editor.filter(|editor| editor.draft.is_unsaved()) {
        Some(mut editor) => {
            editor.dialog = EditorDialog::Unsaved(Destination::Quit);
            NextState::set_if_neq(&mut screen, Screen::Editor);
        }
        None => {
            check.restart(None);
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
            actions.write(FileAction::Depart(Destination::Open(path_buf.clone())).into());
        }
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (files, chosen): (Res<UserFiles>, Res<ChosenMods>),
    mut editor: ResMut<Editor>,
    mut check: ResMut<BackgroundCheck>,
) {
    for action in actions.read() {
        let destination = match action {
            Action::Editor(EditorAction::File(action)) => editor.file(action.clone(), &files.0),
            Action::Submit => editor.submit(&files.0),
            _ => None,
        };
        let subject = match destination {
            None => continue,
            Some(Destination::Create(new_level)) => {
                EditorSubject::Level(Box::new(new_level.build(chosen.mods.clone()).into()))
            }
            Some(Destination::Open(path)) => match files.0.open(&path, &chosen.mods) {
                Ok(opened) => EditorSubject::Level(opened.into()),
                Err(error) => {
                    editor.dialog = EditorDialog::Notice(
                        "The level cannot be opened",
                        error.headlines().map(String::from).collect(),
                        None,
                    );
                    continue;
                }
            },
            Some(Destination::Menu) => return commands.set_state(Screen::Menu),
            Some(Destination::Quit) => {
                check.restart(None);
                commands.write_message(AppExit::Success);
                return;
            }
        };
        commands.queue(|world: &mut World| super::open(world, subject));
    }
}

impl Editor {
    /// Returns where to go, once nothing stands in the way.
    fn file(&mut self, action: FileAction, level_files: &LevelFiles) -> Option<Destination> {
        match (action, &mut self.dialog) {
            (FileAction::Depart(destination), _) if self.draft.is_unsaved() => {
                self.dialog = EditorDialog::Unsaved(destination)
            }
            (FileAction::Depart(destination) | FileAction::Discard(destination), _) => {
                return Some(destination);
            }
            (FileAction::Save(then), _) if let Some(origin) = &self.origin => {
                return self.save(origin.path.clone(), then, level_files);
            }
            (FileAction::Save(then) | FileAction::SaveAs(then), _) => {
                self.dialog = EditorDialog::Browse(Browser::for_saving(
                    level_files,
                    self.origin.as_ref(),
                    self.draft.level().name(),
                    then,
                ));
            }
            (FileAction::SaveAnyway(path, then), _) => return self.write(&path, then, level_files),
            (FileAction::Export, _) => self.export(level_files),
            (FileAction::ShowNew, _) => self.dialog = EditorDialog::New(default()),
            (FileAction::ShowOpen, _) => {
                self.dialog = EditorDialog::Browse(Browser::for_opening(level_files))
            }
            (FileAction::Browse(path), EditorDialog::Browse(browser)) => {
                let action = browser.pick(path)?;
                return self.file(action, level_files);
            }
            (FileAction::NewLayout(layout), EditorDialog::New(form)) => form.layout = layout,
            (FileAction::NewGround(ground), EditorDialog::New(form)) => form.ground = ground,
            _ => {}
        }
        None
    }

    /// Beside the level's own file, and never over another.
    fn export(&mut self, level_files: &LevelFiles) {
        let (level, own_folder) = (self.draft.level(), level_files.0.levels());
        let folder =
            self.origin.as_ref().and_then(|origin| origin.path.parent()).unwrap_or(&own_folder);
        let path = unused_path(folder, &file_stem_for(level.name()), "zip");
        let mods = crate::words::count(level.mods.on().len() as i64, "mod");
        self.dialog = match level.export(&path) {
            Ok(()) => EditorDialog::Notice(
                "The level is ready to send",
                vec![
                    path.display().to_string(),
                    format!(
                        "It holds the level and {mods}. Your friend unpacks it and opens the level inside."
                    ),
                ],
                None,
            ),
            Err(reason) => EditorDialog::Notice("The level was not exported", vec![reason], None),
        };
    }

    fn submit(&mut self, level_files: &LevelFiles) -> Option<Destination> {
        let destination = match &mut self.dialog {
            EditorDialog::New(form) => Destination::Create(form.new_level().ok()?),
            EditorDialog::Browse(browser) => match (browser.chosen()?, browser.saving.clone()) {
                (path, Some(then)) => return self.save(path, then, level_files),
                (path, None) => Destination::Open(path),
            },
            _ => return None,
        };
        self.file(FileAction::Depart(destination), level_files)
    }

    fn save(
        &mut self,
        path: PathBuf,
        then: Option<Destination>,
        level_files: &LevelFiles,
    ) -> Option<Destination> {
        let Some(conflict) = LevelFiles::conflict(&path, self.origin.as_ref()) else {
            return self.write(&path, then, level_files);
        };
        self.dialog = EditorDialog::SaveConflict(conflict, path, then);
        None
    }

    fn write(
        &mut self,
        path: &std::path::Path,
        then: Option<Destination>,
        level_files: &LevelFiles,
    ) -> Option<Destination> {
        match level_files.save(self.draft.level(), path) {
            Ok(origin) => {
                (self.origin, self.dialog) = (Some(origin), EditorDialog::None);
                self.draft.set_saved(true);
                self.say(format!("Saved to {}", path.display()));
                then
            }
            Err(reason) => {
                let lines = vec![reason, "Your work is still open.".into()];
                self.dialog = EditorDialog::Notice(
                    "The level was not saved",
                    lines,
                    Some(FileAction::SaveAs(then)),
                );
                None
            }
        }
    }
}
