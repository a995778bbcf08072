//! What the game keeps for its player: settings, progress, levels, saves and the choice of mods.

mod autosaver;
mod crash;
mod current_run;
mod progress;
mod settings;

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    campaign::Runs,
    content::ModSelection,
    files::Home,
    level::{Level, editing::LevelFiles},
    record::Saves,
};

pub(crate) use autosaver::Autosaver;
pub(crate) use crash::{report_crashes, take_crash_report};
pub(crate) use current_run::CurrentRun;
pub(crate) use progress::{Progress, level_won};
pub(crate) use settings::{Languages, Quality, Settings, SuitedQuality};

/// Needs [`UserFiles`] and [`SuitedQuality`].
pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<FileWarnings>().add_plugins((
        settings::plugin,
        progress::plugin,
        current_run::plugin,
    ));
}

/// Trouble with the player's own files that has yet to be shown, a few lines for each.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct FileWarnings(VecDeque<Vec<String>>);

/// The user's own levels and folders.
#[derive(Resource)]
pub(crate) struct UserFiles(pub(crate) LevelFiles);

impl UserFiles {
    pub(crate) fn home(&self) -> &Home {
        &self.0.0
    }

    pub(crate) fn runs(&self) -> Runs {
        Runs::of(self.home())
    }

    pub(crate) fn saves(&self) -> Saves {
        Saves::of(self.home())
    }
}

/// The mods that levels are opened with.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ChosenMods(pub(crate) ModSelection);

impl ChosenMods {
    /// A built-in level, unless the mods have made it unplayable.
    pub(crate) fn playable(&self, name: &str) -> Option<Level> {
        Level::named(name, &self.mods).ok().filter(|level| level.errors().is_empty())
    }
}
