//! Everything in a level besides its board, as the file names it.

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::{
    files::shortened,
    locale::tr,
    rules::{
        Faction, Id, Key, Kind, Objective, Position, Ruleset, Stance, Stats, Table, Turns,
        is_default,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelSpec {
    pub(crate) name: String,
    pub(crate) briefing: String,
    pub(crate) turns: Turns,
    pub(crate) fog: bool,
    pub(crate) round_limit: u16,
    pub(crate) factions: Vec<Faction>,
    pub(crate) units: Vec<Placement>,
    pub(crate) tables: Vec<Table>,
    pub(crate) objectives: Vec<Objective<String>>,
    pub(crate) lessons: Vec<Lesson>,
}

/// One of a level's `units`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placement {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) kind: Option<Id>,
    /// In place of `kind`: the table to draw one from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) table: Option<Id>,
    pub(crate) faction: Id,
    pub(crate) at: Position,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
    /// The round in which a reinforcement arrives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) arrives: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stance: Stance,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stats: Overrides,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) weapons: Option<Vec<Id>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) abilities: Option<Vec<Id>>,
}

/// Stats that replace those of a unit's kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Overrides {
    #[serde(skip_serializing_if = "is_default")]
    health: Option<i16>,
    #[serde(skip_serializing_if = "is_default")]
    speed: Option<i16>,
    #[serde(skip_serializing_if = "is_default")]
    movement: Option<i16>,
    #[serde(skip_serializing_if = "is_default")]
    accuracy: Option<i16>,
    #[serde(skip_serializing_if = "is_default")]
    attack: Option<i16>,
    #[serde(skip_serializing_if = "is_default")]
    defense: Option<i16>,
    #[serde(skip_serializing_if = "is_default")]
    evasion: Option<i16>,
}

impl Overrides {
    /// In the order of [`Stats::LIMITS`].
    pub(crate) fn values(&self) -> [Option<i16>; 7] {
        [
            self.health,
            self.speed,
            self.movement,
            self.accuracy,
            self.attack,
            self.defense,
            self.evasion,
        ]
    }

    pub(crate) fn set(&mut self, stat: usize, value: Option<i16>) {
        let Self { health, speed, movement, accuracy, attack, defense, evasion } = self;
        *[health, speed, movement, accuracy, attack, defense, evasion][stat] = value;
    }

    pub(crate) fn over(&self, kind: Stats) -> Stats {
        Stats {
            health: self.health.unwrap_or(kind.health),
            speed: self.speed.unwrap_or(kind.speed),
            movement: self.movement.unwrap_or(kind.movement),
            accuracy: self.accuracy.unwrap_or(kind.accuracy),
            attack: self.attack.unwrap_or(kind.attack),
            defense: self.defense.unwrap_or(kind.defense),
            evasion: self.evasion.unwrap_or(kind.evasion),
        }
    }
}

impl Placement {
    pub(crate) fn new(kind: Id, faction: Id, at: Position) -> Self {
        let (table, name, arrives, stance, stats, weapons, abilities) = Default::default();
        Self {
            kind: Some(kind),
            table,
            faction,
            at,
            name,
            arrives,
            stance,
            stats,
            weapons,
            abilities,
        }
    }

    /// Whether nobody may know its kind until it arrives.
    pub(super) fn is_secret(&self) -> bool {
        self.table.is_some() && self.arrives.is_some()
    }

    /// How messages refer to it: by its name, or else as "the goblin".
    pub(crate) fn label(&self) -> String {
        match (self.name.trim(), &self.kind) {
            ("", Some(kind)) => tr!("level-unit-of-kind", kind = shortened(kind.as_str())),
            ("", None) => tr!("level-unit-unnamed"),
            (name, _) => shortened(name),
        }
    }
}

impl LevelSpec {
    pub(crate) fn faction_of(&self, unit: &Placement) -> Option<&Faction> {
        self.factions.iter().find(|faction| faction.id == unit.faction)
    }

    /// The level's own tables, then those of the rules.
    pub(crate) fn all_tables<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = &'a Table> {
        self.tables.iter().chain(rules.tables.iter().map(|(_, table)| table))
    }

    /// The ids of the kinds that a unit may turn out to be, a likelier one more often.
    pub(crate) fn kind_ids<'a>(&'a self, unit: &'a Placement, rules: &'a Ruleset) -> &'a [Id] {
        let table = self.all_tables(rules).find(|table| Some(&table.id) == unit.table.as_ref());
        table.map_or(unit.kind.as_slice(), |table| &table.kinds)
    }

    /// The kinds that a unit may turn out to be, each once.
    pub(crate) fn kinds_of(&self, unit: &Placement, rules: &Ruleset) -> Vec<Key<Kind>> {
        let mut kinds = Vec::new();
        for kind in self.kind_ids(unit, rules).iter().filter_map(|id| rules.kinds.find(id)) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        kinds
    }

    /// [`LevelSpec::kinds_of`] each unit. A table is gone through once, however many draw from it.
    pub(crate) fn kinds_of_all(&self, rules: &Ruleset) -> Vec<Rc<[Key<Kind>]>> {
        let mut known = BTreeMap::<_, Rc<[_]>>::new();
        let kinds = self.units.iter().map(|unit| {
            let source = (&unit.table, unit.kind.as_ref().filter(|_| unit.table.is_none()));
            known.entry(source).or_insert_with(|| self.kinds_of(unit, rules).into()).clone()
        });
        kinds.collect()
    }

    /// The indices of the units with a name, whatever its case and surrounding space.
    pub(crate) fn units_named(&self, name: &str) -> impl Iterator<Item = usize> {
        let name = Id::new(name);
        let is_named = move |&index: &usize| {
            !name.as_str().is_empty() && Id::new(&self.units[index].name) == name
        };
        (0..self.units.len()).filter(is_named)
    }
}
