//! The mods that are switched on in the menu, and those that could be.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{Mod, Mods};
use crate::{
    files::{self, Document, Home, LoadError, Source},
    locale::tr,
    rules::Id,
};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// In the order that they were switched on.
    on: Vec<Id>,
}

impl Default for Stored {
    fn default() -> Self {
        Self { version: VERSION, on: Vec::new() }
    }
}

/// The mods of a window: the user's choice, and over those the ones given by `--mod`.
#[derive(Clone, Debug)]
pub(crate) struct ModSelection {
    home: Home,
    stored: Stored,
    given: Vec<Mod>,
    pub(crate) mods: Mods,
    /// Why a mod that is switched on is not in force.
    pub(crate) troubles: Vec<String>,
}

impl ModSelection {
    pub(crate) fn new(home: Home, given: Vec<Mod>) -> Self {
        let (stored, damage) = files::read_or_set_aside(&home.chosen_mods(), |path| {
            Document::read(Source::read(path)?, VERSION, |_| Vec::new())
        });
        let mut chosen = Self { home, stored, given, mods: Mods::default(), troubles: Vec::new() };
        chosen.reload();
        chosen.troubles.extend(damage.into_iter().flatten());
        chosen
    }

    /// Reads the mods again. A bad one is left out, so that the game still starts.
    pub(crate) fn reload(&mut self) {
        let (mut mods, mut troubles) = (Mods::default().searching(&self.home.mods()), Vec::new());
        let missing = |id: &Id| Err(LoadError::about(id.as_str(), tr!("mod-gone")));
        let own: Vec<_> = self
            .stored
            .on
            .iter()
            .filter(|id| !self.is_given(id))
            .map(|id| mods.find(id).unwrap_or_else(|| missing(id)))
            .collect();
        for found in own.into_iter().chain(self.given.iter().cloned().map(Ok)) {
            match found.and_then(|found| mods.clone().with(found)) {
                Ok(more) => mods = more,
                Err(error) => troubles.extend(error.headlines().map(String::from)),
            }
        }
        (self.mods, self.troubles) = (mods, troubles);
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.home.mods()
    }

    /// Those given by `--mod`, and those in the user's folder.
    pub(crate) fn available(&self) -> Vec<Result<Mod, LoadError>> {
        let installed =
            Mods::folders_in(&self.folder()).into_iter().map(|folder| Mod::open(&folder));
        self.given
            .iter()
            .cloned()
            .map(Ok)
            .chain(installed.filter(|it| !it.as_ref().is_ok_and(|it| self.is_given(&it.id))))
            .collect()
    }

    pub(crate) fn is_given(&self, id: &Id) -> bool {
        self.given.iter().any(|it| it.id == *id)
    }

    pub(crate) fn is_on(&self, id: &Id) -> bool {
        self.is_given(id) || self.stored.on.contains(id)
    }

    /// Switches a mod on or off, and forgets any that has gone.
    pub(crate) fn switch(&mut self, id: &Id, on: bool) -> io::Result<()> {
        self.stored.on.retain(|other| other != id && self.mods.find(other).is_some());
        self.stored.on.extend(on.then(|| id.clone()));
        self.reload();
        files::store(&self.home.chosen_mods(), &self.stored)
    }
}
