//! The save file. It holds its own rules, level and events, and so stands alone.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Deserialize;

use super::{BattleId, History, Record, SavedBattle, saved_battle::SavedRoster};
use crate::{
    content::{Mods, SavedRules},
    files::{
        Document, FileKind, Kept, LoadError, Place, Problem, SAVE_LIMIT_MIB, Source, field, list,
        nested, printable, write_atomically,
    },
    level::{LIST_LIMITS, Level, LevelFile},
    locale::tr,
    rules::{EventKind, Luck},
};

pub(crate) const SAVE_VERSION: u32 = 2;

#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub(crate) name: String,
    pub(crate) saved: Timestamp,
    /// Only a battle with an autosave has one.
    pub(crate) battle: Option<BattleId>,
    pub(crate) level: Level,
    pub(crate) record: Record,
}

#[derive(Deserialize)]
struct SaveFile {
    version: u32,
    name: String,
    saved: Moment,
    battle: Option<BattleId>,
    seed: u64,
    luck: Luck,
    rules: SavedRules,
    level: LevelFile,
    #[serde(default)]
    mod_folders: Vec<PathBuf>,
    /// Version 1 has none.
    #[serde(default)]
    roster: Option<SavedRoster>,
    opening: Vec<EventKind>,
    #[serde(default)]
    orders: History,
}

/// When a file was saved.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Moment(pub(crate) Timestamp);

impl TryFrom<String> for Moment {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.trim().parse().map(Self).map_err(|_| tr!("save-bad-time"))
    }
}

impl Save {
    pub(crate) fn new(name: &str, level: &Level, record: &Record) -> Self {
        Self {
            name: printable(name),
            saved: Timestamp::now(),
            battle: None,
            level: level.clone(),
            record: record.clone(),
        }
    }

    pub(crate) fn open(path: &Path, mods: &Mods) -> Result<Self, LoadError> {
        Self::read(Source::read(path)?, &mods.near(path))
    }

    /// `mods` lend their models and sounds, but none of their rules.
    pub(crate) fn read(source: Source, mods: &Mods) -> Result<Self, LoadError> {
        if source.kind() == Some(FileKind::Run) {
            return Err(LoadError::about(&source.name, tr!("save-is-run")));
        }
        let is_save = source.is_save();
        source.require_version(SAVE_VERSION)?;
        let mut document = Document::parse(source, &LIST_LIMITS[..4])?;
        if !is_save {
            return Err(LoadError::about(&document.source().name, tr!("save-not-a-save")));
        }
        let file: SaveFile = document.decode()?;
        let mut save = file.build(mods).map_err(|problems| document.report(problems))?;
        save.level.encoding_warning = document.source().encoding_warning();
        document.require(Vec::new()).map(|()| save)
    }

    pub(crate) fn to_ron(&self) -> String {
        let rules = nested("rules", &SavedRules::write(self.record.start().rules()))
            + &list("mod_folders", self.level.mods.folders());
        [
            "Save(\n".into(),
            field("version", &SAVE_VERSION),
            field("name", &self.name),
            field("saved", &format!("{:.3}", self.saved)),
            self.battle.as_ref().map(|battle| field("battle", battle)).unwrap_or_default(),
            SavedBattle::write(&self.level, &self.record, &rules),
            ")\n".into(),
        ]
        .concat()
    }

    /// Replaces the file whole, or leaves it as it was.
    pub(crate) fn write(&self, path: &Path) -> Result<Option<Kept>, String> {
        write_save(path, &self.to_ron())
    }
}

/// Refuses a file that would be too large to read again.
pub(crate) fn write_save(path: &Path, text: &str) -> Result<Option<Kept>, String> {
    let written = match text.len() as u64 > SAVE_LIMIT_MIB << 20 {
        true => Err(tr!("save-too-large", limit = SAVE_LIMIT_MIB)),
        false => write_atomically(path, text.as_bytes()).map_err(|error| error.to_string()),
    };
    let path = path.display().to_string();
    written.map_err(|reason| printable(&tr!("save-not-written", path, reason)))
}

impl SaveFile {
    fn build(self, mods: &Mods) -> Result<Save, Vec<Problem>> {
        if let Some(problem) =
            Place::of("version").check_range("\"version\"", self.version, &(1..=SAVE_VERSION))
        {
            return Err(vec![problem]);
        }
        let rules = self.rules.build().map_err(|problems| Place::of("rules").holding(problems))?;
        let ids = &self.level.mods[..self.level.mods.len().min(100)];
        let mods = mods.with_saved_rules(rules, ids, &self.mod_folders);
        let Self { seed, luck, level, roster, opening, orders, .. } = self;
        let battle = SavedBattle { seed, luck, level, roster, opening: Some(opening), orders };
        let (level, record) = battle.build(mods, self.version)?;
        let (name, saved) = (printable(&self.name), self.saved.0);
        Ok(Save { name, saved, battle: self.battle, level, record })
    }
}
