//! The mods that are in force, the rules that they give, and where others may be found.

use std::{
    collections::BTreeMap,
    path::{Component, Path, PathBuf, Prefix},
    sync::Arc,
};

use super::{Layers, Mod, RulesFile, built_in};
use crate::{
    files::{LoadError, visible_entries},
    locale::tr,
    rules::{Id, Ruleset},
};

#[derive(Clone, Debug)]
pub(crate) struct Mods {
    pub(crate) rules: Arc<Ruleset>,
    /// A later one wins over an earlier.
    on: Vec<Mod>,
    /// The place in `on` of the mod that last changed each entry.
    origins: Arc<BTreeMap<(RulesFile, Id), usize>>,
    /// Folders that may hold a mod that a level asks for.
    candidates: Vec<PathBuf>,
}

impl Default for Mods {
    fn default() -> Self {
        built_in().into()
    }
}

impl From<Arc<Ruleset>> for Mods {
    fn from(rules: Arc<Ruleset>) -> Self {
        Self { rules, on: Vec::new(), origins: Arc::default(), candidates: Vec::new() }
    }
}

impl Mods {
    /// The folders inside a folder of mods.
    pub(crate) fn folders_in(folder: &Path) -> Vec<PathBuf> {
        visible_entries(folder)
            .unwrap_or_default()
            .into_iter()
            .filter(|path| path.is_dir())
            .collect()
    }

    /// Lets levels ask for the mods in a folder.
    pub(crate) fn searching(mut self, folder: &Path) -> Self {
        self.candidates.splice(0..0, Self::folders_in(folder));
        self
    }

    /// Lets a level ask for the mods that were exported beside it, and for the one that it lies in.
    pub(crate) fn near(&self, level: &Path) -> Self {
        let level = std::path::absolute(level).unwrap_or(level.into());
        let folder = level.parent().unwrap_or(&level);
        let mut mods = self.clone().searching(&folder.join("mods"));
        mods.candidates
            .extend(folder.parent().filter(|_| folder.ends_with("levels")).map(PathBuf::from));
        mods
    }

    pub(crate) fn on(&self) -> &[Mod] {
        &self.on
    }

    /// With the mods that a level names in force under those that are already, so that `--mod` can
    /// change a level's own.
    pub(crate) fn over(self, named: Vec<Mod>) -> Result<Self, LoadError> {
        if named.iter().all(|it| self.on.contains(it)) {
            return Ok(self);
        }
        let bare = Self { candidates: self.candidates.clone(), ..Self::default() };
        let under = named.iter().chain(&self.on).cloned().try_fold(bare, Self::with);
        // A named mod may itself build on one of the others.
        under.or_else(|_| named.into_iter().try_fold(self, Self::with))
    }

    /// With one more in force, unless it is already.
    pub(crate) fn with(mut self, added: Mod) -> Result<Self, LoadError> {
        if let Some(rival) = self.on.iter().find(|it| it.id == added.id && it.root != added.root) {
            let reason = tr!("mod-same-id", id = added.id.as_str(), other = rival.shown(""));
            return Err(LoadError::about(&added.shown(""), reason));
        }
        if self.on.iter().all(|it| it.id != added.id) {
            let mut layers = Layers::over(Ruleset::clone(&self.rules));
            layers.add(|name| added.source(name));
            let place = self.on.len();
            Arc::make_mut(&mut self.origins)
                .extend(layers.changed.drain(..).map(|entry| (entry, place)));
            self.rules = Arc::new(layers.finish()?);
            self.on.push(added);
        }
        Ok(self)
    }

    /// The mod of an id, whether it is in force or only to be found.
    pub(crate) fn find(&self, id: &Id) -> Option<Result<Mod, LoadError>> {
        let is_named = |folder: &Path| {
            folder.file_name().is_some_and(|name| Id::new(&name.to_string_lossy()) == *id)
        };
        let opened = self.candidates.iter().filter_map(|folder| match Mod::open(folder) {
            Ok(found) => (found.id == *id).then_some(Ok(found)),
            Err(error) => is_named(folder).then_some(Err(error)),
        });
        self.on.iter().filter(|it| it.id == *id).cloned().map(Ok).chain(opened).next()
    }

    /// A save's own rules, with the pictures and sounds of those of its mods that are still there.
    /// `folders` are where they were when it was saved.
    pub(crate) fn with_saved_rules(&self, rules: Ruleset, ids: &[Id], folders: &[PathBuf]) -> Self {
        let mut search = self.clone();
        // Merely looking at another machine's share would log in to it.
        let local = folders.iter().filter(|folder| !is_remote(folder));
        search.candidates.splice(0..0, local.take(ids.len()).cloned());
        let on = ids.iter().filter_map(|id| search.find(id)?.ok()).collect();
        Self { on, ..Arc::new(rules).into() }
    }

    /// Where those in force are, as far as that can be written as text.
    pub(crate) fn folders(&self) -> impl Iterator<Item = &str> {
        self.on.iter().filter_map(|it| it.root.to_str())
    }

    /// The mod that added an entry, or last changed it.
    pub(crate) fn origin(&self, part: RulesFile, id: &Id) -> Option<&Mod> {
        self.origins.get(&(part, id.clone())).map(|&place| &self.on[place])
    }

    /// A file of the last mod that has one at this path.
    pub(crate) fn read(&self, relative: &str) -> Option<(&Mod, Result<Vec<u8>, String>)> {
        self.on.iter().rev().find_map(|it| Some((it, it.read(relative)?)))
    }
}

/// Whether a Windows path starts with something other than a drive's letter.
fn is_remote(path: &Path) -> bool {
    matches!(path.components().next(), Some(Component::Prefix(prefix))
        if !matches!(prefix.kind(), Prefix::Disk(_) | Prefix::VerbatimDisk(_)))
}
