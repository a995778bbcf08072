//! Keeps a copy of unsaved work, to offer back if the program is killed.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use crate::{
    content::Mods,
    files::{Home, Source, store_text},
    level::Level,
};

/// A folder that holds one editor's unsaved work. The lock tells it from a dead editor's.
#[derive(Debug)]
pub(crate) struct Recovery {
    folder: PathBuf,
    _lock: File,
}

/// Work that an editor left behind.
#[derive(Debug)]
pub(crate) struct Recovered {
    pub(crate) level: Level,
    /// The file that was being edited, if it had one.
    pub(crate) path: Option<PathBuf>,
    pub(crate) recovery: Recovery,
}

impl Recovery {
    pub(crate) fn new(home: &Home) -> io::Result<Self> {
        fs::create_dir_all(home.recovery())?;
        Self::claim(tempfile::Builder::new().prefix("draft-").tempdir_in(home.recovery())?.keep())
    }

    fn claim(folder: PathBuf) -> io::Result<Self> {
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock()?;
        Ok(Self { folder, _lock: lock })
    }

    pub(crate) fn keep(&self, level: &Level, path: Option<&Path>) -> io::Result<()> {
        let path = path.map(|path| path.to_string_lossy()).unwrap_or_default();
        store_text(&self.folder.join("path.txt"), &path)?;
        store_text(&self.folder.join("level.ron"), &level.to_ron())
    }

    /// The work is saved, or is not wanted.
    pub(crate) fn discard(self) {
        let Self { folder, _lock: lock } = self;
        drop(lock);
        // If this fails, the worst that follows is being offered the work again.
        fs::remove_dir_all(folder).ok();
    }

    /// Work that no running editor owns.
    pub(crate) fn find(home: &Home, mods: &Mods) -> Option<Recovered> {
        let mut abandoned = fs::read_dir(home.recovery())
            .ok()?
            .filter_map(|entry| Self::claim(entry.ok()?.path()).ok());
        abandoned.find_map(|recovery| {
            // Its first write failed, or was cut short.
            if !recovery.folder.join("level.ron").exists() {
                recovery.discard();
                return None;
            }
            let path = fs::read_to_string(recovery.folder.join("path.txt"))
                .ok()
                .filter(|path| !path.is_empty());
            let mods = path.as_ref().map_or_else(|| mods.clone(), |path| mods.near(path.as_ref()));
            let level =
                Level::read(Source::read(&recovery.folder.join("level.ron")).ok()?, mods).ok()?;
            Some(Recovered { level, path: path.map(PathBuf::from), recovery })
        })
    }
}
