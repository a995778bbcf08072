//! A battle as a file holds it: its level, what the seed drew, and its events.

use serde::Deserialize;

use super::{History, Record, history::SavedOrder};
use crate::{
    content::Mods,
    files::{Place, Problem, field, list, nested},
    level::{Draw, Level, LevelFile},
    locale::tr,
    rules::{Battle, Dice, EventKind, Luck},
};

#[derive(Deserialize)]
pub(crate) struct SavedBattle {
    pub(super) seed: u64,
    pub(super) luck: Luck,
    pub(super) level: LevelFile,
    /// Version 1 has none.
    #[serde(default)]
    pub(super) roster: Option<SavedRoster>,
    /// A battle that is still being deployed for has none.
    #[serde(default)]
    pub(super) opening: Option<Vec<EventKind>>,
    #[serde(default)]
    pub(super) orders: History,
}

#[derive(Deserialize)]
pub(super) struct SavedRoster {
    /// How many times the dice had been drawn on when the first round began.
    draws: u32,
    units: Vec<Draw>,
}

impl SavedBattle {
    /// The lines of its fields. `rules` go before the level, which is read with them.
    pub(crate) fn write(level: &Level, record: &Record, rules: &str) -> String {
        let start = record.start();
        let roster = field("draws", &start.dice().draws()) + &list("units", Draw::all(start));
        let given = |point| SavedOrder {
            order: record.order_at(point),
            events: record.events_of(point).iter().map(|event| &event.0).collect(),
        };
        [
            field("seed", &record.seed()),
            field("luck", &start.scenario.luck),
            rules.into(),
            nested("level", &level.naming_all_mods().fields()),
            nested("roster", &roster),
            list(
                "opening",
                record.events()[..record.events_before(0)].iter().map(|event| &event.0),
            ),
            list("orders", (0..record.end()).map(given)),
        ]
        .concat()
    }

    /// `mods` hold the rules that it was saved with.
    pub(crate) fn build(self, mods: Mods, version: u32) -> Result<(Level, Record), Vec<Problem>> {
        let level = self.level.build_playable(mods).map_err(|it| Place::of("level").holding(it))?;
        let missing = |field: &str| vec![Place::default().error(tr!("value-missing-field", field))];
        let start = match self.roster {
            Some(roster) => roster.set_up(&level, self.seed, self.luck).map_err(|it| vec![it])?,
            None if version == 1 => level.set_up_unchecked(self.seed, self.luck),
            None => return Err(missing("roster")),
        };
        let record = match self.opening {
            Some(opening) => {
                Record::resume(start, self.orders.after(opening)).map_err(|it| vec![it])?
            }
            None if self.orders.orders.is_empty() => Record::starting_at(start),
            None => return Err(missing("opening")),
        };
        Ok((level, record))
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
