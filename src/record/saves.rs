//! The user's folder of saves: named ones, the quick save, and a record of each recent battle.

use std::{
    cmp::Reverse,
    fs::File,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{BattleId, Save};
use crate::{
    content::Mods,
    files::{
        self, Home, LoadError, file_stem_for, has_extension, printable, unused_path,
        visible_entries,
    },
    locale::tr,
    rules::Battle,
    words,
};

/// How many battles keep their autosave. Naming one keeps it for good.
const AUTOSAVES: usize = 100;

const AUTOSAVE_PREFIX: &str = "battle-";

#[derive(Clone, Debug)]
pub(crate) struct Saves(PathBuf);

#[derive(Debug)]
pub(crate) struct Listed {
    pub(crate) path: PathBuf,
    pub(crate) summary: Result<Summary, LoadError>,
}

#[derive(Debug)]
pub(crate) struct Summary {
    pub(crate) name: String,
    pub(crate) saved: Timestamp,
    /// As it stands.
    pub(crate) battle: Battle,
}

impl Summary {
    /// Such as "The Ford · round 3".
    pub(crate) fn whereabouts(&self) -> String {
        tr!(
            "save-whereabouts",
            level = words::authored(&self.battle.scenario.name),
            round = self.battle.round()
        )
    }

    fn of(path: &Path) -> Result<Self, LoadError> {
        Save::open(path, &Mods::default()).map(|save| Self {
            name: save.name,
            saved: save.saved,
            battle: save.record.now,
        })
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    visible_entries(folder)
        .unwrap_or_default()
        .into_iter()
        .filter(|path| has_extension(path, "ron") && path.is_file())
}

impl Saves {
    pub(crate) fn of(home: &Home) -> Self {
        Self(home.saves())
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.0
    }

    /// Apart from the named ones, so that no name can be mistaken for one that may be replaced.
    fn automatic(&self) -> PathBuf {
        self.0.join("auto")
    }

    pub(crate) fn quick(&self) -> PathBuf {
        self.automatic().join("quick.ron")
    }

    pub(crate) fn autosave(&self, battle: &BattleId) -> PathBuf {
        self.automatic().join(format!("{AUTOSAVE_PREFIX}{}.ron", battle.0))
    }

    pub(crate) fn is_autosave(&self, path: &Path) -> bool {
        self.autosaved_battle(path).is_some()
    }

    /// The battle whose autosave this is. It goes by the file's name, so a copy is another battle.
    fn autosaved_battle(&self, path: &Path) -> Option<BattleId> {
        let id = path.file_stem()?.to_str()?.strip_prefix(AUTOSAVE_PREFIX)?;
        (path.parent()? == self.automatic()).then(|| BattleId(id.into()))
    }

    /// The battle that goes on from a file. An autosave and the quick save go on with their own, and
    /// any other file starts a new one.
    pub(crate) fn battle_from(&self, path: &Path) -> BattleId {
        let path = std::path::absolute(path).unwrap_or(path.into());
        let own = match path == self.quick() {
            true => Save::open(&path, &Mods::default()).ok().and_then(|save| save.battle),
            false => self.autosaved_battle(&path),
        };
        own.unwrap_or_else(BattleId::fresh)
    }

    /// Deletes all but the autosaves that were written last.
    pub(crate) fn prune(&self) {
        for path in self.newest_first().iter().filter(|path| self.is_autosave(path)).skip(AUTOSAVES)
        {
            // One that stays does no harm.
            files::delete(path).ok();
        }
    }

    /// Writes a named save, and never over another.
    pub(crate) fn keep(&self, save: &Save) -> Result<PathBuf, String> {
        let path = unused_path(&self.0, &file_stem_for(&save.name), "ron");
        save.write(&path).map(|_| path)
    }

    pub(crate) fn rename(&self, path: &Path, name: &str) -> Result<(), String> {
        let save = Save::open(path, &Mods::default()).map_err(|error| error.to_string())?;
        let saved = save.saved;
        let renamed = self.keep(&Save { name: printable(name), ..save })?;
        // Otherwise it would pass for the battle that was played last.
        File::options()
            .write(true)
            .open(renamed)
            .and_then(|file| file.set_modified(saved.into()))
            .ok();
        files::delete(path)
    }

    fn newest_first(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> = files_in(&self.0).chain(files_in(&self.automatic())).collect();
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        paths
    }

    /// The battle that was played last, unless it is over.
    pub(crate) fn unfinished(&self) -> Option<(PathBuf, Summary)> {
        let latest = self
            .newest_first()
            .into_iter()
            .find_map(|path| Some((path.clone(), Summary::of(&path).ok()?)));
        latest.filter(|(_, summary)| summary.battle.outcome().is_none())
    }

    /// The newest first, and last those that cannot be read.
    pub(crate) fn list(&self) -> Vec<Listed> {
        let mut list: Vec<_> = self
            .newest_first()
            .into_iter()
            .map(|path| Listed { summary: Summary::of(&path), path })
            .collect();
        list.sort_by_key(|it| Reverse(it.summary.as_ref().ok().map(|summary| summary.saved)));
        list
    }
}
