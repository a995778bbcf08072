//! Writes one file in the background, always ending with the newest state that it was given.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};

type Write = Box<dyn FnOnce() -> Result<(), String> + Send + Sync>;

#[derive(Default)]
pub(crate) struct Autosaver {
    waiting: Option<Write>,
    writing: Option<Task<Result<(), String>>>,
    has_failed: bool,
}

impl Autosaver {
    /// It takes the place of any write that has not begun.
    pub(crate) fn queue(
        &mut self,
        write: impl FnOnce() -> Result<(), String> + Send + Sync + 'static,
    ) {
        self.waiting = Some(Box::new(write));
    }

    /// Call it every frame. It returns a failure once, until writing has worked again.
    pub(crate) fn poll(&mut self) -> Option<String> {
        let result = self.writing.as_mut().and_then(check_ready);
        self.writing.take_if(|_| result.is_some());
        if self.writing.is_none() {
            self.writing =
                self.waiting.take().map(|write| IoTaskPool::get().spawn(async { write() }));
        }
        let failure = result?.err();
        let had_failed = std::mem::replace(&mut self.has_failed, failure.is_some());
        failure.filter(|_| !had_failed)
    }

    /// Waits until the file is up to date.
    pub(crate) fn finish(&mut self) {
        let written = self.writing.take().map(block_on);
        if let Some(Err(reason)) = self.waiting.take().map(|write| write()).or(written) {
            warn!("{reason}");
        }
    }
}

/// Cmd+Q on macOS drops the world with no message first.
impl Drop for Autosaver {
    fn drop(&mut self) {
        self.finish();
    }
}
