//! The screens by name, and the messages by which one asks for another.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    campaign::{CampaignDraft, Run},
    level::{
        Level,
        editing::{Opened, Recovered},
        fresh_seed,
    },
    record::Record,
    rules::Luck,
    session::Deployment,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Overlay>()
        .add_message::<ShowOverlay>()
        .add_message::<OpenBattle>()
        .add_message::<OpenEditor>()
        .add_message::<OpenSave>()
        .add_message::<OpenRun>()
        .add_message::<OpenCampaignEditor>()
        .init_resource::<UnsavedCampaign>()
        .init_resource::<EditorExit>()
        .add_systems(PreUpdate, show_overlay);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    /// Before any screen has been entered.
    #[default]
    Starting,
    Title,
    Battle,
    Camp,
    Editor,
    CampaignEditor,
}

/// A screen that opens over another. The one underneath hides its dialogs meanwhile.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Overlay {
    #[default]
    None,
    Settings,
    Saves,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShowOverlay(pub(crate) Overlay);

fn show_overlay(mut requests: MessageReader<ShowOverlay>, mut next: ResMut<NextState<Overlay>>) {
    if let Some(&ShowOverlay(overlay)) = requests.read().last() {
        NextState::set_if_neq(&mut next, overlay);
    }
}

#[derive(Message)]
pub(crate) struct OpenBattle {
    pub(crate) level: Level,
    pub(crate) record: Record,
    pub(crate) mode: BattleMode,
    /// The save that it came from.
    pub(crate) file: Option<PathBuf>,
    /// Where it is to be shown from a given event, and with no briefing: how many come before.
    pub(crate) skipped: Option<usize>,
    /// Where leaving it leads. A battle that returns to the editor is a play-test.
    pub(crate) return_to: Screen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BattleMode {
    /// Goes on with it, or reviews it if it is over.
    Play,
    /// Plays it again from its start.
    Replay,
    /// Shows its end, with the review.
    Review,
}

impl OpenBattle {
    pub(crate) fn new(level: Level, record: Record, mode: BattleMode) -> Self {
        Self { level, record, mode, file: None, skipped: None, return_to: Screen::Title }
    }

    /// A level without errors, with a new seed.
    pub(crate) fn afresh(level: Level, luck: Luck) -> Self {
        let record = Deployment::first_record(&level, level.set_up_unchecked(fresh_seed(), luck));
        Self::new(level, record, BattleMode::Play)
    }

    pub(crate) fn returning_to(self, return_to: Screen) -> Self {
        Self { return_to, ..self }
    }
}

#[derive(Message)]
pub(crate) enum OpenEditor {
    /// A blank board, under the dialog for a new level.
    New,
    /// A blank board, under the file browser.
    Browse,
    Level(Box<Opened>),
    Recovered(Box<Recovered>),
}

/// Goes on with a run, in its camp or in its battle.
#[derive(Message)]
pub(crate) struct OpenRun {
    pub(crate) run: Run,
    pub(crate) origin: RunOrigin,
}

pub(crate) enum RunOrigin {
    New,
    File(PathBuf),
    /// It is not saved, and leaving it leads back to the campaign's editor.
    PlayTest,
}

#[derive(Message)]
pub(crate) struct OpenCampaignEditor(pub(crate) Box<CampaignDraft>);

/// Where leaving the level editor leads: to the menu, or back to the campaign that it was opened from.
#[derive(Resource)]
pub(crate) struct EditorExit(pub(crate) Screen);

impl Default for EditorExit {
    fn default() -> Self {
        Self(Screen::Title)
    }
}

/// Whether the campaign editor has changes that closing the window would lose.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct UnsavedCampaign(pub(crate) bool);

/// Opens a saved battle, or says why it cannot be.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) struct OpenSave(pub(crate) PathBuf, pub(crate) BattleMode);

/// A system that hands the newest request for a screen to `open`. Run it in `PreUpdate`, so that
/// the screen changes before any other system sees what `open` has replaced.
pub(crate) fn on_request<R: Message>(open: fn(&mut World, R)) -> impl Fn(&mut World) {
    move |world| {
        let request = world.resource_mut::<Messages<R>>().drain().last();
        request.into_iter().for_each(|request| open(world, request));
    }
}
