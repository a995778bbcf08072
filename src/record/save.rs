//! The save file. It holds its own rules, level and events, and so stands alone.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Deserialize;

use super::{BattleId, History, Record, history::SavedOrder};
use crate::{
    content::{Mods, SavedRules},
    files::{
        Document, Kept, LoadError, Place, Problem, SAVE_LIMIT_MIB, Source, field, list, nested,
        printable, write_atomically,
    },
    level::{Draw, LIST_LIMITS, Level, LevelFile},
    locale::tr,
    rules::{Battle, Dice, EventKind, Luck},
};

const VERSION: u32 = 2;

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

#[derive(Deserialize)]
struct SavedRoster {
    /// How many times the dice had been drawn on when the first round began.
    draws: u32,
    units: Vec<Draw>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Moment(Timestamp);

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
        let is_save = source.is_save();
        source.require_version(VERSION)?;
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
        let (record, start) = (&self.record, self.record.start());
        let roster = field("draws", &start.dice().draws()) + &list("units", Draw::all(start));
        let given = |point| SavedOrder {
            order: record.order_at(point),
            events: record.events_of(point).iter().map(|event| &event.0).collect(),
        };
        [
            "Save(\n".into(),
            field("version", &VERSION),
            field("name", &self.name),
            field("saved", &format!("{:.3}", self.saved)),
            self.battle.as_ref().map(|battle| field("battle", battle)).unwrap_or_default(),
            field("seed", &record.seed()),
            field("luck", &start.scenario.luck),
            nested("rules", &SavedRules::write(start.rules())),
            nested("level", &self.level.naming_all_mods().fields()),
            list("mod_folders", self.level.mods.folders()),
            nested("roster", &roster),
            list(
                "opening",
                record.events()[..record.events_before(0)].iter().map(|event| &event.0),
            ),
            list("orders", (0..record.end()).map(given)),
            ")\n".into(),
        ]
        .concat()
    }

    /// Replaces the file whole, or leaves it as it was.
    pub(crate) fn write(&self, path: &Path) -> Result<Option<Kept>, String> {
        let text = self.to_ron();
        let written = match text.len() as u64 > SAVE_LIMIT_MIB << 20 {
            true => Err(tr!("save-too-large", limit = SAVE_LIMIT_MIB)),
            false => write_atomically(path, text.as_bytes()).map_err(|error| error.to_string()),
        };
        let path = path.display().to_string();
        written.map_err(|reason| printable(&tr!("save-not-written", path, reason)))
    }
}

impl SaveFile {
    fn build(self, mods: &Mods) -> Result<Save, Vec<Problem>> {
        let under = |field, problems: Vec<Problem>| {
            problems.into_iter().map(|it| it.under(field)).collect::<Vec<_>>()
        };
        if let Some(problem) =
            Place::of("version").check_range("\"version\"", self.version, &(1..=VERSION))
        {
            return Err(vec![problem]);
        }
        let rules = self.rules.build().map_err(|problems| under("rules", problems))?;
        let ids = &self.level.mods[..self.level.mods.len().min(100)];
        let mods = mods.with_saved_rules(rules, ids, &self.mod_folders);
        let (level, mut problems) = self.level.build(mods);
        problems.extend(level.iter().flat_map(Level::errors).map(|error| error.problem));
        let Some(level) = level.filter(|_| problems.is_empty()) else {
            return Err(under("level", problems));
        };
        let start = match self.roster {
            Some(roster) => roster.set_up(&level, self.seed, self.luck).map_err(|it| vec![it])?,
            None if self.version == 1 => level.set_up_unchecked(self.seed, self.luck),
            None => {
                return Err(vec![
                    Place::default().error(tr!("value-missing-field", field = "roster")),
                ]);
            }
        };
        let record =
            Record::resume(start, self.orders.after(self.opening)).map_err(|it| vec![it])?;
        let (name, saved) = (printable(&self.name), self.saved.0);
        Ok(Save { name, saved, battle: self.battle, level, record })
    }
}

impl SavedRoster {
    fn set_up(self, level: &Level, seed: u64, luck: Luck) -> Result<Battle, Problem> {
        let (place, rules, units) =
            (Place::of("roster").field("units"), &level.board.rules, &level.spec.units);
        if self.units.len() != units.len() {
            let (stored, placed) = (self.units.len(), units.len());
            return Err(place.error(tr!("save-roster-length", stored, placed)));
        }
        for (index, (draw, kinds)) in
            self.units.iter().zip(level.spec.kinds_of_all(rules)).enumerate()
        {
            if !rules.kinds.find(&draw.kind).is_some_and(|kind| kinds.contains(&kind)) {
                let message = tr!("save-roster-kind", kind = draw.kind.as_str());
                return Err(place.item(index).field("kind").error(message));
            }
        }
        Ok(level.assemble(&self.units, Dice::resumed(seed, self.draws.into()), luck))
    }
}
