//! New, Open, Save and leaving, none of which loses work without asking.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    Editor, EditorSystems,
    action::{Destination, EditorAction, FileAction},
    background_check::BackgroundCheck,
    browser::Browser,
    dialogs::EditorDialog,
};
use crate::{
    campaign::{Campaign, CampaignDraft},
    files::{file_stem_for, unused_path},
    frame::Frame,
    level::editing::LevelFiles,
    locale::tr,
    navigation::{EditorExit, OpenCampaignEditor, OpenEditor, Screen, UnsavedCampaign},
    preferences::{ChosenMods, UserFiles},
    words::capitalised,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, answer).chain().in_set(EditorSystems::Act))
        .add_systems(
            Update,
            close_window
                .run_if(on_message::<WindowCloseRequested>)
                .run_if(resource_equals(UnsavedCampaign(false)))
                .in_set(Frame::Act),
        );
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
            check.close();
            commands.write_message(AppExit::Success);
        }
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut actions: MessageWriter<EditorAction>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions
                .write(EditorAction::File(FileAction::Depart(Destination::Open(path_buf.clone()))));
        }
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<EditorAction>,
    (files, chosen): (Res<UserFiles>, Res<ChosenMods>),
    mut editor: ResMut<Editor>,
    mut check: ResMut<BackgroundCheck>,
) {
    for action in actions.read() {
        let EditorAction::File(action) = action else { continue };
        let destination = editor.file(action.clone(), &files.0);
        let subject = match destination {
            None => continue,
            Some(Destination::Create(new_level)) => match new_level.build(chosen.mods.clone()) {
                Ok(level) => OpenEditor::Level(Box::new(level.into())),
                Err(reason) => {
                    editor.dialog = EditorDialog::Notice(
                        tr!("generate-failed"),
                        vec![capitalised(&reason)],
                        None,
                    );
                    continue;
                }
            },
            Some(Destination::NewCampaign) => {
                commands.write_message(OpenCampaignEditor(
                    CampaignDraft::new(&files.home().campaigns(), &chosen.mods).into(),
                ));
                return;
            }
            Some(Destination::Open(path)) if Campaign::is_at(&path) => {
                match CampaignDraft::open(&path, files.home(), &chosen.mods) {
                    Ok(draft) => _ = commands.write_message(OpenCampaignEditor(draft.into())),
                    Err(error) => {
                        editor.dialog = EditorDialog::Notice(
                            tr!("campaign-cannot-open"),
                            error.headlines().map(String::from).collect(),
                            None,
                        )
                    }
                }
                continue;
            }
            Some(Destination::Open(path)) => match files.0.open(&path, &chosen.mods) {
                Ok(opened) => OpenEditor::Level(opened.into()),
                Err(error) => {
                    editor.dialog = EditorDialog::Notice(
                        tr!("title-cannot-open"),
                        error.headlines().map(String::from).collect(),
                        None,
                    );
                    continue;
                }
            },
            Some(Destination::Menu) => return commands.run_system_cached(leave),
            Some(Destination::Quit) => {
                check.close();
                commands.write_message(AppExit::Success);
                return;
            }
        };
        commands.write_message(subject);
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
            (FileAction::Submit, _) => return self.submit(level_files),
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
            (FileAction::NewLand(land), EditorDialog::New(form)) => form.land = land,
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
        let (mods, errors) = (level.mods.on().len(), level.errors());
        self.dialog = match level.export(&path) {
            Ok(_) if !errors.is_empty() => {
                let errors = errors.iter().map(|it| capitalised(&it.problem.message));
                let lines = [path.display().to_string(), tr!("export-unplayable")];
                let lines = lines.into_iter().chain(errors).collect();
                EditorDialog::Notice(tr!("export-with-errors"), lines, None)
            }
            Ok(_) => EditorDialog::Notice(
                tr!("editor-exported"),
                vec![path.display().to_string(), tr!("editor-exported-contents", mods)],
                None,
            ),
            Err(reason) => EditorDialog::Notice(tr!("editor-not-exported"), vec![reason], None),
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
                self.say(tr!("editor-saved", path = path.display().to_string()));
                then
            }
            Err(reason) => {
                let lines = vec![reason, tr!("editor-still-open")];
                self.dialog = EditorDialog::Notice(
                    tr!("editor-not-saved"),
                    lines,
                    Some(FileAction::SaveAs(then)),
                );
                None
            }
        }
    }
}

fn leave(exit: Res<EditorExit>, mut screen: ResMut<NextState<Screen>>) {
    screen.set(exit.0);
}
