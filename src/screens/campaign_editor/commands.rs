//! Answers the campaign editor's actions, none of which loses work without asking.

use std::path::{Path, PathBuf};

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    window::{WindowCloseRequested, WindowFocused},
};

use super::{
    CampaignEditor,
    action::{CampaignAction, Destination, Edit, Question},
    is_on,
};
use crate::{
    analysis::{RunSimulation, RunTrial, threads_sparing},
    campaign::Run,
    files::{FileKind, file_stem_for, printable, unused_path, visible_entries},
    frame::Frame,
    input::UiAction,
    level::{Level, built_in_names, fresh_seed},
    locale::tr,
    navigation::{OpenEditor, OpenRun, RunOrigin, Screen, UnsavedCampaign},
    preferences::{ChosenMods, UserFiles},
    rules::Skill,
    words,
};

const SIMULATED_RUNS: u32 = 100;

pub(super) fn plugin(app: &mut App) {
    let is_at_risk =
        on_message::<WindowCloseRequested>.and_then(resource_equals(UnsavedCampaign(true)));
    app.add_systems(
        Update,
        (back_out, reload_levels, answer).chain().run_if(is_on()).in_set(Frame::Act),
    )
    .add_systems(Update, ask_before_closing.run_if(is_at_risk).in_set(Frame::Act));
}

fn ask_before_closing(mut editor: ResMut<CampaignEditor>, mut screen: ResMut<NextState<Screen>>) {
    editor.question = Some(Question::Unsaved(Destination::Quit));
    NextState::set_if_neq(&mut screen, Screen::CampaignEditor);
}

fn back_out(
    mut actions: MessageReader<UiAction>,
    mut editor: ResMut<CampaignEditor>,
    mut focus: ResMut<InputFocus>,
) {
    for action in actions.read() {
        match action {
            UiAction::Back if editor.question.take().is_none() => focus.clear(),
            UiAction::Help => editor.question = Some(Question::Keys),
            _ => {}
        }
    }
}

/// The author may have been changing them in another program.
fn reload_levels(mut focuses: MessageReader<WindowFocused>, mut editor: ResMut<CampaignEditor>) {
    if focuses.read().any(|it| it.focused) {
        editor.draft.reload_levels();
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<CampaignAction>,
    (files, chosen, focus): (Res<UserFiles>, Res<ChosenMods>, Res<InputFocus>),
    mut editor: ResMut<CampaignEditor>,
) {
    for action in actions.read() {
        (editor.question, editor.message) = (None, None);
        let typed_into = editor.typed_into.take();
        let result = match action.clone() {
            CampaignAction::Type(edit) => {
                editor.typed_into = focus.get();
                editor.edit(edit, typed_into.is_some() && typed_into == focus.get())
            }
            action => editor.act(action, &files, &mut commands),
        };
        if let Err(reason) =
            result.and_then(|it| it.map_or(Ok(()), |it| go(it, (&files, &chosen), &mut commands)))
        {
            editor.message = Some((words::capitalised(&reason), true));
        }
    }
}

fn go(
    destination: Destination,
    (files, chosen): (&UserFiles, &ChosenMods),
    commands: &mut Commands,
) -> Result<(), String> {
    match destination {
        Destination::Menu => commands.set_state(Screen::Title),
        Destination::Quit => _ = commands.write_message(AppExit::Success),
        Destination::Level(path) => {
            let opened = files
                .0
                .open(&path, &chosen.mods)
                .map_err(|it| it.headlines().take(1).collect::<String>())?;
            commands.write_message(OpenEditor::Level(opened.into()));
        }
    }
    Ok(())
}

/// Where to go, if anywhere, or why something could not be done.
type Answer = Result<Option<Destination>, String>;

impl CampaignEditor {
    fn edit(&mut self, edit: Edit, goes_on: bool) -> Answer {
        if let Edit::AddBattle { after, .. } = edit {
            self.selected = after.map_or(0, |index| index + 1);
        }
        (self.simulation, self.report) = (None, None);
        self.draft.edit(goes_on, |spec| _ = edit.apply(spec)).map(|()| None)
    }

    fn act(
        &mut self,
        action: CampaignAction,
        files: &UserFiles,
        commands: &mut Commands,
    ) -> Answer {
        use CampaignAction as A;
        match action {
            A::Edit(edit) | A::Type(edit) => return self.edit(edit, false),
            A::Select(index) => self.selected = index,
            A::Ask(question) => self.question = Some(question),
            A::PickLevel { is_new } => {
                self.question = Some(Question::Level(self.levels_to_pick(files, is_new)))
            }
            A::Undo | A::Redo => {
                (self.simulation, self.report) = (None, None);
                if action == A::Undo { self.draft.undo() } else { self.draft.redo() }
            }
            A::Save(then) if self.draft.conflict().is_some() => {
                self.question = Some(Question::ChangedOnDisk(then))
            }
            A::Save(then) | A::SaveAnyway(then) => {
                self.draft.save()?;
                self.message = Some((
                    tr!("editor-saved", path = self.draft.path().display().to_string()),
                    false,
                ));
                return Ok(then);
            }
            A::Export => {
                let campaign = self.draft.playable()?;
                let path = unused_path(
                    &self.draft.path().with_file_name(""),
                    &file_stem_for(&campaign.spec.name),
                    "zip",
                );
                campaign.export(&path)?;
                let lines = vec![path.display().to_string(), tr!("campaign-exported")];
                self.question = Some(Question::Notice(tr!("campaign-exported-title"), lines));
            }
            A::PlayTest => {
                let run = Run::of_campaign(self.draft.playable()?.into(), fresh_seed(), default());
                commands.write_message(OpenRun { run, origin: RunOrigin::PlayTest });
            }
            A::Simulate => {
                let (campaign, mods) =
                    (Some(self.draft.playable()?.into()), self.draft.mods().clone());
                let trial =
                    RunTrial { campaign, mods, options: default(), skill: Skill::Normal, seed: 0 };
                let started = RunSimulation::start(trial, SIMULATED_RUNS, threads_sparing(1));
                self.simulation = Some(started.map_err(|error| error.to_string())?);
            }
            A::Depart(destination) if self.draft.is_unsaved() => {
                self.question = Some(Question::Unsaved(destination))
            }
            A::Depart(destination) | A::Discard(destination) => return Ok(Some(destination)),
        }
        Ok(None)
    }

    /// Those beside the campaign, the user's own, and then the built-in ones.
    fn levels_to_pick(&self, files: &UserFiles, is_new: bool) -> Vec<(String, String, Edit)> {
        let beside = self.draft.path().with_file_name("");
        let mut folders = vec![beside.join("levels"), beside, files.home().levels()];
        folders.dedup();
        let paths = folders.iter().flat_map(|folder| visible_entries(folder).unwrap_or_default());
        let is_level = |path: &PathBuf| {
            crate::files::has_extension(path, "ron") && FileKind::at(path) == Some(FileKind::Level)
        };
        let own =
            paths.filter(is_level).map(|path| (Level::open_with(&path, self.draft.mods()), path));
        let built_in = built_in_names()
            .map(|name| (Level::named(name, self.draft.mods()), Path::new(name).into()));
        let entry = |(level, path): (Result<Level, _>, PathBuf)| {
            let file = self.draft.name_for(&path);
            let edit = match self.selected().filter(|_| !is_new) {
                Some(index) => Edit::Level(index, file.clone()),
                None => Edit::AddBattle { level: file.clone(), after: self.selected() },
            };
            Some((file, printable(level.ok()?.name()), edit))
        };
        own.chain(built_in).filter_map(entry).collect()
    }
}
