//! The save file. It holds its own rules, level and events, and so stands alone.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{InvalidHistory, Record};
use crate::{
    content::{Mods, SavedRules},
    files::{
        Document, LoadError, Place, Problem, SAVE_LIMIT_MIB, Source, field, list, nested,
        printable, write_atomically,
    },
    level::{Draw, LIST_LIMITS, Level, LevelFile},
    rules::{Battle, Dice, Event, EventKind, Luck, Order},
};

const VERSION: u32 = 2;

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
    rules: SavedRules,
    level: LevelFile,
    /// Version 1 has none.
    #[serde(default)]
    roster: Option<SavedRoster>,
    opening: Vec<EventKind>,
    #[serde(default)]
    orders: Vec<SavedOrder<Order, EventKind>>,
}

#[derive(Deserialize)]
struct SavedRoster {
    /// How many times the dice had been drawn on when the first round began.
    draws: u32,
    units: Vec<Draw>,
}

#[derive(Serialize, Deserialize)]
struct SavedOrder<O, E> {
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
        let (record, start) = (&self.record, self.record.start());
        let roster = field("draws", &start.dice().draws()) + &list("units", Draw::all(start));
        let given = |point| SavedOrder {
            order: record.order_at(point),
            events: record.events_of(point).iter().map(|event| &event.0).collect(),
        };
        let fields = [
            field("version", &VERSION),
            field("name", &self.name),
            field("saved", &format!("{:.3}", self.saved)),
            field("seed", &record.seed()),
            field("luck", &start.scenario.luck),
            nested("rules", &SavedRules::write(start.rules())),
            nested("level", &self.level.naming_all_mods().fields()),
            nested("roster", &roster),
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
        let mods = mods.with_saved_rules(rules, &self.level.mods[..self.level.mods.len().min(100)]);
        let (level, mut problems) = self.level.build(mods);
        problems.extend(level.iter().flat_map(Level::errors).map(|error| error.problem));
        let Some(level) = level.filter(|_| problems.is_empty()) else {
            return Err(under("level", problems));
        };
        let start = match self.roster {
            Some(roster) => roster.set_up(&level, self.seed, self.luck).map_err(|it| vec![it])?,
            None if self.version == 1 => level.set_up_unchecked(self.seed, self.luck),
            None => return Err(vec![Place::default().error("the field `roster` is missing")]),
        };
        let events = |kinds: Vec<EventKind>| kinds.into_iter().map(Event).collect();
        let history =
            self.orders.into_iter().map(|given| (given.order, events(given.events))).collect();
        let record = Record::resume(start, events(self.opening), history)
            .map_err(|invalid| vec![invalid.into()])?;
        Ok(Save { name: printable(&self.name), saved: self.saved.0, level, record })
    }
}

impl SavedRoster {
    fn set_up(self, level: &Level, seed: u64, luck: Luck) -> Result<Battle, Problem> {
        let (place, rules, units) =
            (Place::of("roster").field("units"), &level.board.rules, &level.spec.units);
        if self.units.len() != units.len() {
            let (stored, placed) = (self.units.len(), units.len());
            return Err(
                place.error(format!("the roster has {stored} units, and the level {placed}"))
            );
        }
        for (index, (draw, unit)) in self.units.iter().zip(units).enumerate() {
            let kinds = level.spec.kinds_of(unit, rules);
            if !rules.kinds.find(&draw.kind).is_some_and(|kind| kinds.contains(&kind)) {
                let message = format!("the level does not let this unit be a `{}`", draw.kind);
                return Err(place.item(index).field("kind").error(message));
            }
        }
        Ok(level.assemble(&self.units, Dice::resumed(seed, self.draws.into()), luck))
    }
}

impl From<InvalidHistory> for Problem {
    fn from(InvalidHistory { order, event, reason }: InvalidHistory) -> Self {
        let events = order
            .map_or(Place::of("opening"), |order| Place::of("orders").item(order).field("events"));
        match event {
            Some(event) => events.item(event).error(format!("this event cannot apply: {reason}")),
            None => events.error(format!("these events cannot be a whole order's: {reason}")),
        }
    }
}
