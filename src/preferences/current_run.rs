//! The campaign or expedition that is being played, which saves itself at every change.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Autosaver, FileWarnings};
use crate::{campaign::Run, locale::tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save.run_if(resource_exists::<CurrentRun>));
}

/// Removing it waits for its last write.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct CurrentRun {
    #[deref]
    run: Run,
    /// `None` in a play-test.
    file: Option<PathBuf>,
    autosaver: Autosaver,
}

impl CurrentRun {
    pub(crate) fn new(run: Run, file: Option<PathBuf>) -> Self {
        Self { run, file, autosaver: default() }
    }

    pub(crate) fn is_play_test(&self) -> bool {
        self.file.is_none()
    }
}

fn save(
    mut current: ResMut<CurrentRun>,
    mut exits: MessageReader<AppExit>,
    mut warnings: ResMut<FileWarnings>,
) {
    let is_changed = current.is_changed();
    let CurrentRun { run, file, autosaver } = current.bypass_change_detection();
    if let Some(path) = file.clone().filter(|_| is_changed) {
        let run = run.clone();
        autosaver.queue(move || run.write(&path).map(drop));
    }
    warnings.extend(autosaver.poll().map(|reason| vec![reason, tr!("camp-not-saved")]));
    if exits.read().count() > 0 {
        autosaver.finish();
    }
}
