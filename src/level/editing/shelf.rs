//! The user's level files: listing, saving, renaming and deleting them without losing work.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    content,
    files::{Home, LoadError, Place, Source, write_atomically, write_with_backup},
    level::{Level, write::inline},
};

const RECENT_LIMIT: usize = 8;

/// The file that a draft came from, as it was then.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    pub(crate) path: PathBuf,
    /// `None` if that is not known, as for recovered work.
    contents: Option<Vec<u8>>,
    has_inner_comments: bool,
}

impl Origin {
    pub(crate) fn unseen(path: PathBuf) -> Self {
        Self { path, contents: None, has_inner_comments: false }
    }
}

/// A reason to ask before saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    Exists,
    ChangedOnDisk,
    DropsComments,
}

#[derive(Clone, Debug)]
pub(crate) struct Shelf(pub(crate) Home);

/// A file name made from a level's name, which cannot lead out of its folder.
pub(crate) fn file_name_for(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}.ron", if stem.is_empty() { "level" } else { &stem })
}

impl Shelf {
    /// The folders and then the level files in a folder, each by name.
    pub(crate) fn browse(folder: &Path) -> std::io::Result<Vec<(PathBuf, bool)>> {
        let is_hidden = |path: &Path| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
        };
        let is_level = |path: &Path| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron")) && path.is_file()
        };
        let paths = fs::read_dir(folder)?
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|path| !is_hidden(path));
        let mut entries: Vec<_> = paths
            .map(|path| (path.clone(), path.is_dir()))
            .filter(|(path, is_folder)| *is_folder || is_level(path))
            .collect();
        entries
            .sort_by_key(|(path, is_folder)| (!is_folder, path.to_string_lossy().to_lowercase()));
        Ok(entries)
    }

    /// The levels in the user's folder. One that cannot be read hides none of the others.
    pub(crate) fn levels(&self) -> Vec<(PathBuf, Result<Level, LoadError>)> {
        let files = Self::browse(&self.0.levels())
            .unwrap_or_default()
            .into_iter()
            .filter(|(_, is_folder)| !is_folder);
        files.map(|(path, _)| (path.clone(), Level::open(path))).collect()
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
        write_atomically(&self.0.recent_files(), lines.as_bytes()).ok();
    }

    /// A built-in level has no origin, and so opens as a copy.
    pub(crate) fn open(&self, path: &Path) -> Result<(Level, Option<Origin>), LoadError> {
        let level = Level::open(path)?;
        let has_inner_comments =
            level.document.as_ref().is_some_and(|document| document.has_inner_comments());
        let path = std::path::absolute(path).unwrap_or(path.into());
        let origin = path.is_file().then(|| Origin {
            contents: fs::read(&path).ok(),
            path,
            has_inner_comments,
        });
        origin.iter().for_each(|origin| self.remember(&origin.path));
        Ok((level, origin))
    }

    pub(crate) fn objection(path: &Path, origin: Option<&Origin>) -> Option<Objection> {
        match origin.filter(|origin| origin.path == path) {
            None if path.exists() => Some(Objection::Exists),
            Some(own) if path.is_file() && fs::read(path).ok() != own.contents => {
                Some(Objection::ChangedOnDisk)
            }
            _ => origin
                .is_some_and(|origin| origin.has_inner_comments)
                .then_some(Objection::DropsComments),
        }
    }

    pub(crate) fn save(&self, level: &Level, path: &Path) -> Result<Origin, String> {
        let contents = level.to_ron().into_bytes();
        write_with_backup(path, &contents)
            .map_err(|error| format!("{} could not be written: {error}", path.display()))?;
        self.remember(path);
        Ok(Origin { path: path.into(), contents: Some(contents), has_inner_comments: false })
    }

    /// Changes only the name in the file, and the file's own name too if that one is free.
    pub(crate) fn rename(path: &Path, name: &str) -> Result<(), String> {
        let level = Source::read(path)
            .and_then(|source| Level::read(source, content::built_in()))
            .map_err(|error| error.to_string())?;
        let text = level
            .document
            .and_then(|document| document.with_text(&Place::of("name"), &inline(&name)))
            .ok_or("the level has no name to change")?;
        let new_path = Some(path.with_file_name(file_name_for(name))).filter(|new| !new.exists());
        let written = write_atomically(path, text.as_bytes())
            .and_then(|()| new_path.map_or(Ok(()), |new| fs::rename(path, new)));
        written.map_err(|error| format!("{} could not be renamed: {error}", path.display()))
    }

    pub(crate) fn delete(path: &Path) -> Result<(), String> {
        fs::remove_file(path)
            .map_err(|error| format!("{} could not be deleted: {error}", path.display()))
    }
}
