//! Checks the level and keeps a recovery copy of it, on another thread, after each edit.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::Editor;
use crate::{
    files::Home,
    frame::Frame,
    level::{Finding, Level, editing::Recovery},
    locale::tr,
    navigation::Screen,
    preferences::UserFiles,
};

pub(super) fn plugin(app: &mut App) {
    let close = |mut check: ResMut<BackgroundCheck>| check.close();
    app.init_resource::<BackgroundCheck>()
        .add_systems(Update, check.run_if(resource_exists::<Editor>).in_set(Frame::Stage))
        .add_systems(OnEnter(Screen::Title), close)
        .add_systems(OnEnter(Screen::CampaignEditor), close)
        .add_systems(OnEnter(Screen::CampaignEditor), close);
}

/// The recovery copy of one level. It is shared with the task that writes it.
#[derive(Default)]
struct RecoverySlot {
    recovery: Option<Recovery>,
    /// The level has been closed, so a write that comes late must not bring its copy back.
    is_closed: bool,
}

#[derive(Resource, Default)]
pub(super) struct BackgroundCheck {
    pub(super) findings: Vec<Finding>,
    /// Why the last recovery copy could not be written.
    pub(super) failure: Option<String>,
    /// The revision that was last looked at, and whether it was unsaved.
    seen: Option<(u64, bool)>,
    task: Option<Task<(Vec<Finding>, Option<String>)>>,
    slot: Arc<Mutex<RecoverySlot>>,
}

/// The open level's hold on its recovery copy.
pub(super) struct RecoveryCopy {
    slot: Arc<Mutex<RecoverySlot>>,
    home: Home,
}

/// Cmd+Q on macOS drops the world with no message first, and the newest edit may not be copied yet.
impl Drop for Editor {
    fn drop(&mut self) {
        let mut slot = self.recovery.slot.lock().unwrap_or_else(PoisonError::into_inner);
        let unsaved = self.draft.is_unsaved().then_some(self.draft.level());
        let path = self.origin.as_ref().map(|origin| origin.path.clone());
        if let Err(error) = slot.store(&self.recovery.home, unsaved, path) {
            warn!("{error}");
        }
        // Out of the reach of a task that still holds an older level.
        *slot = RecoverySlot { recovery: None, is_closed: true };
    }
}

impl BackgroundCheck {
    /// Turns to a level that has just been opened, perhaps from a recovery copy.
    pub(super) fn begin(&mut self, home: Home, recovery: Option<Recovery>) -> RecoveryCopy {
        self.close();
        self.slot = Arc::new(Mutex::new(RecoverySlot { recovery, is_closed: false }));
        RecoveryCopy { slot: self.slot.clone(), home }
    }

    /// Lets go of the level that was open, which the author has saved or given up.
    pub(super) fn close(&mut self) {
        let old = std::mem::take(self);
        let mut slot = old.slot.lock().unwrap_or_else(PoisonError::into_inner);
        slot.is_closed = true;
        slot.recovery.take().into_iter().for_each(Recovery::discard);
    }
}

impl RecoverySlot {
    fn store(
        &mut self,
        home: &Home,
        unsaved: Option<&Level>,
        path: Option<PathBuf>,
    ) -> std::io::Result<()> {
        match (unsaved.filter(|_| !self.is_closed), self.recovery.take()) {
            (Some(level), recovery) => self
                .recovery
                .insert(recovery.map_or_else(|| Recovery::new(home), Ok)?)
                .keep(level, path.as_deref())?,
            (None, recovery) => recovery.into_iter().for_each(Recovery::discard),
        }
        Ok(())
    }
}

fn check(editor: Res<Editor>, files: Res<UserFiles>, mut check: ResMut<BackgroundCheck>) {
    if let Some(result) = check.task.as_mut().and_then(check_ready) {
        ((check.findings, check.failure), check.task) = (result, None);
    }
    let (revision, is_unsaved) = (editor.draft.revision(), editor.draft.is_unsaved());
    if check.task.is_some()
        || check.seen.replace((revision, is_unsaved)) == Some((revision, is_unsaved))
    {
        return;
    }
    let (mut level, slot, home) =
        (editor.draft.level().clone(), check.slot.clone(), files.0.0.clone());
    let path = editor.origin.as_ref().map(|origin| origin.path.clone());
    check.task = Some(IoTaskPool::get().spawn(async move {
        // While the board is shared, the next dab of the brush would have to copy it.
        Arc::make_mut(&mut level.board);
        let stored = slot.lock().unwrap_or_else(PoisonError::into_inner).store(
            &home,
            is_unsaved.then_some(&level),
            path,
        );
        (
            level.findings(),
            stored.err().map(|error| tr!("editor-no-recovery", reason = error.to_string())),
        )
    }));
}
