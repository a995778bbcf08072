//! The user's level files: listing, saving, renaming and deleting them without losing work.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    content::Mods,
    files::{
        self, Document, Home, LoadError, Place, Source, file_stem_for, has_extension, inline,
        store_text, unwritable, visible_entries, write_atomically,
    },
    level::{
        Level,
        import::{self, Imported, ShownTile},
        unpack::unpack,
    },
    locale::tr,
};

const RECENT_LIMIT: usize = 8;

/// The file that a draft came from, as it was then.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    pub(crate) path: PathBuf,
    /// `None` if that is not known, as for recovered work.
    contents: Option<Vec<u8>>,
}

impl Origin {
    pub(crate) fn unseen(path: PathBuf) -> Self {
        Self { path, contents: None }
    }

    /// The file as it is now, if it is there and has changed.
    pub(crate) fn changed(&self) -> Option<Self> {
        let contents = Some(self.path.is_file().then(|| fs::read(&self.path).ok())??);
        (contents != self.contents).then(|| Self { path: self.path.clone(), contents })
    }
}

/// A reason to ask before saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveConflict {
    Exists,
    ChangedOnDisk,
}

#[derive(Clone, Debug)]
pub(crate) struct LevelFiles(pub(crate) Home);

/// A level that is ready to edit.
#[derive(Debug)]
pub(crate) struct Opened {
    pub(crate) level: Level,
    /// A built-in level or an imported map has none, and so opens as a copy.
    pub(crate) origin: Option<Origin>,
    /// What an import could not carry over.
    pub(crate) losses: Vec<String>,
    /// For a Tiled map that does not say what all of its tiles are, its file and its tiles.
    pub(crate) unexplained: Option<(PathBuf, Vec<ShownTile>)>,
}

impl From<Level> for Opened {
    fn from(level: Level) -> Self {
        Self { level, origin: None, losses: Vec::new(), unexplained: None }
    }
}

impl LevelFiles {
    /// The folders, and then the levels, maps and exports, in a folder, each by name.
    pub(crate) fn browse(folder: &Path) -> std::io::Result<Vec<(PathBuf, bool)>> {
        let is_level = |path: &Path| {
            (has_extension(path, "ron") || Self::is_converted(path)) && path.is_file()
        };
        let entries =
            visible_entries(folder)?.into_iter().map(|path| (path.clone(), path.is_dir()));
        let mut entries: Vec<_> =
            entries.filter(|(path, is_folder)| *is_folder || is_level(path)).collect();
        entries.sort_by_key(|(_, is_folder)| !is_folder);
        Ok(entries)
    }

    /// Whether a name is that of a map or an export, which can be opened but not saved over.
    pub(crate) fn is_converted(path: &Path) -> bool {
        import::has_map_extension(path) || has_extension(path, "zip")
    }

    /// The levels in the user's folder. One that cannot be read hides none of the others.
    pub(crate) fn levels(&self, mods: &Mods) -> Vec<(PathBuf, Result<Level, LoadError>)> {
        let files = Self::browse(&self.0.levels())
            .unwrap_or_default()
            .into_iter()
            .filter(|(path, is_folder)| !is_folder && has_extension(path, "ron"));
        files.map(|(path, _)| (path.clone(), Level::open_with(&path, mods))).collect()
    }

    pub(crate) fn recent(&self) -> Vec<PathBuf> {
        let list = fs::read_to_string(self.0.recent_files()).unwrap_or_default();
        list.lines().map(PathBuf::from).filter(|path| path.is_file()).collect()
    }

    fn remember(&self, path: &Path) {
        let others = self.recent().into_iter().filter(|other| other != path);
        let lines: String = std::iter::once(path.into())
            .chain(others)
            .take(RECENT_LIMIT)
            .map(|path: PathBuf| format!("{}\n", path.display()))
            .collect();
        // The list is only a convenience, and not worth failing a save for.
        store_text(&self.0.recent_files(), &lines).ok();
    }

    /// That of the last file that was opened, or else the user's own.
    pub(crate) fn last_folder(&self) -> PathBuf {
        let stored = fs::read_to_string(self.0.last_folder()).ok().map(PathBuf::from);
        stored.filter(|folder| folder.is_dir()).unwrap_or_else(|| self.0.levels())
    }

    fn remember_folder(&self, file: &Path) {
        let file = std::path::absolute(file).ok().filter(|file| file.is_file());
        if let Some(folder) = file.as_deref().and_then(Path::parent).and_then(Path::to_str) {
            store_text(&self.0.last_folder(), folder).ok();
        }
    }

    pub(crate) fn open(&self, path: &Path, mods: &Mods) -> Result<Opened, LoadError> {
        self.remember_folder(path);
        if import::is_map(path) {
            let Imported { level, losses, tiles } = import::import(path, mods, &[])?;
            let is_unexplained = tiles.iter().any(|tile| tile.terrain.is_none());
            let unexplained = is_unexplained.then(|| (path.into(), tiles));
            return Ok(Opened { level, origin: None, losses, unexplained });
        }
        let is_export = has_extension(path, "zip") && path.is_file();
        let path = &if is_export { unpack(path, &self.0.levels())? } else { path.into() };
        let level = Level::open_with(path, mods)?;
        let path = std::path::absolute(path).unwrap_or(path.into());
        let origin = path.is_file().then(|| Origin { contents: fs::read(&path).ok(), path });
        origin.iter().for_each(|origin| self.remember(&origin.path));
        Ok(Opened { level, origin, losses: Vec::new(), unexplained: None })
    }

    pub(crate) fn conflict(path: &Path, origin: Option<&Origin>) -> Option<SaveConflict> {
        match origin.filter(|origin| origin.path == path) {
            None if path.exists() => Some(SaveConflict::Exists),
            Some(own) if path.is_file() && fs::read(path).ok() != own.contents => {
                Some(SaveConflict::ChangedOnDisk)
            }
            _ => None,
        }
    }

    pub(crate) fn save(&self, level: &Level, path: &Path) -> Result<Origin, String> {
        let contents = level.to_ron().into_bytes();
        write_atomically(path, &contents).map_err(|error| unwritable(path, error))?;
        self.remember(path);
        Ok(Origin { path: path.into(), contents: Some(contents) })
    }

    /// Changes only the name in the file, and the file's own name too if that one is free.
    pub(crate) fn rename(path: &Path, name: &str) -> Result<(), String> {
        let document = Source::read(path)
            .and_then(|source| Document::parse(source, &[]))
            .map_err(|error| error.to_string())?;
        let text = document
            .with_text(&Place::of("name"), &inline(&name))
            .ok_or_else(|| tr!("level-has-no-name"))?;
        let new_path =
            Some(path.with_file_name(file_stem_for(name) + ".ron")).filter(|new| !new.exists());
        let written = match document.source().encoding_warning() {
            // The guess may be wrong, so the old bytes get a backup.
            Some(_) => write_atomically(path, text.as_bytes()).map(drop),
            None => store_text(path, &text),
        };
        let written =
            written.and_then(|()| new_path.map_or(Ok(()), |new| files::rename(path, &new)));
        written.map_err(|error| {
            tr!("level-not-renamed", path = path.display().to_string(), reason = error.to_string())
        })
    }
}
