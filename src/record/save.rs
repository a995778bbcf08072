//! The save file. It holds its own rules, level and events, and so stands alone.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Misfit, Record};
use crate::{
    content::{Mods, WholeRules},
    files::{
        Document, LoadError, Place, Problem, SAVE_LIMIT_MIB, Source, field, list, nested,
        printable, write_atomically,
    },
    level::{LIST_LIMITS, Level, LevelFile},
    rules::{Event, Happening, Luck, Order},
};

const VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub(crate) name: String,
    pub(crate) saved: Timestamp,
    pub(crate) level: Level,
    pub(crate) record: Record,
}

#[derive(Deserialize)]
struct SaveFile {
    version: u32,
    name: String,
    saved: Moment,
    seed: u64,
    luck: Luck,
    rules: WholeRules,
    level: LevelFile,
    opening: Vec<Happening>,
    #[serde(default)]
    orders: Vec<Given<Order, Happening>>,
}

#[derive(Serialize, Deserialize)]
struct Given<O, E> {
    order: O,
    events: Vec<E>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Moment(Timestamp);

impl TryFrom<String> for Moment {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.trim()
            .parse()
            .map(Self)
            .map_err(|_| "expected a time such as \"2026-03-01T18:30:00Z\"")
    }
}

impl Save {
    pub(crate) fn new(name: &str, level: &Level, record: &Record) -> Self {
        Self {
            name: printable(name),
            saved: Timestamp::now(),
            level: level.clone(),
            record: record.clone(),
        }
    }

    pub(crate) fn open(path: &Path, mods: &Mods) -> Result<Self, LoadError> {
        Self::read(Source::read(path)?, mods)
    }

    /// `mods` lend their models and sounds, but none of their rules.
    pub(crate) fn read(source: Source, mods: &Mods) -> Result<Self, LoadError> {
        if !source.is_save() {
            let reason = if source.text.trim().is_empty() {
                "the file is empty"
            } else {
                "is not a saved battle"
            };
            return Err(LoadError::about(&source.name, reason));
        }
        let mut document = Document::parse(source, &LIST_LIMITS[..4])?;
        document.require_version(VERSION)?;
        let file: SaveFile = document.decode()?;
        let save = file.build(mods).map_err(|problems| document.report(problems))?;
        document.require(Vec::new()).map(|()| save)
    }

    pub(crate) fn to_ron(&self) -> String {
        let (record, scenario) = (&self.record, &self.record.battle().scenario);
        let given = |point| Given {
            order: record.order_at(point),
            events: record.events_of(point).iter().map(|event| &event.0).collect(),
        };
        let fields = [
            field("version", &VERSION),
            field("name", &self.name),
            field("saved", &format!("{:.3}", self.saved)),
            field("seed", &scenario.seed),
            field("luck", &scenario.luck),
            nested("rules", &WholeRules::write(&scenario.board.rules)),
            nested("level", &self.level.naming_all_mods().fields()),
            list(
                "opening",
                record.events()[..record.events_before(0)].iter().map(|event| &event.0),
            ),
            list("orders", (0..record.end()).map(given)),
        ];
        format!("Save(\n{})\n", fields.concat())
    }

    /// Replaces the file whole, or leaves it as it was.
    pub(crate) fn write(&self, path: &Path) -> Result<(), String> {
        let text = self.to_ron();
        let written = match text.len() as u64 > SAVE_LIMIT_MIB << 20 {
            true => Err(format!("it would be over the limit of {SAVE_LIMIT_MIB} MiB")),
            false => write_atomically(path, text.as_bytes()).map_err(|error| error.to_string()),
        };
        written.map_err(|reason| {
            printable(&format!("the battle could not be saved to {}: {reason}", path.display()))
        })
    }
}

impl SaveFile {
    fn build(self, mods: &Mods) -> Result<Save, Vec<Problem>> {
        let under = |field, problems: Vec<Problem>| {
            problems.into_iter().map(|it| it.under(field)).collect::<Vec<_>>()
        };
        if let Some(problem) =
            Place::of("version").check_range("`version`", self.version, &(1..=VERSION))
        {
            return Err(vec![problem]);
        }
        let rules = self.rules.build().map_err(|problems| under("rules", problems))?;
        let mods = mods.dressing(rules, &self.level.mods[..self.level.mods.len().min(100)]);
        let (level, mut problems) = self.level.build(mods);
        problems.extend(level.iter().flat_map(Level::errors).map(|error| error.problem));
        let Some(level) = level.filter(|_| problems.is_empty()) else {
            return Err(under("level", problems));
        };
        let events = |happenings: Vec<Happening>| happenings.into_iter().map(Event).collect();
        let history =
            self.orders.into_iter().map(|given| (given.order, events(given.events))).collect();
        let record =
            Record::resume(level.deploy(self.seed, self.luck), events(self.opening), history)
                .map_err(|misfit| vec![misfit.into()])?;
        Ok(Save { name: printable(&self.name), saved: self.saved.0, level, record })
    }
}

impl From<Misfit> for Problem {
    fn from(Misfit { order, event, reason }: Misfit) -> Self {
        let events = order
            .map_or(Place::of("opening"), |order| Place::of("orders").item(order).field("events"));
        match event {
            Some(event) => events.item(event).error(format!("this event cannot apply: {reason}")),
            None => events.error(format!("these events cannot be a whole order's: {reason}")),
        }
    }
}
