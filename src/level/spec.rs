//! Everything in a level besides its board, as the file names it.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use serde::{Deserialize, Serialize};

use super::{
    Lesson, Mood,
    naming::{ByName, NamedZone, Zone},
};
use crate::{
    content::Texts,
    files::shortened,
    locale::tr,
    rules::{
        Faction, Id, Key, Kind, Loadout, Misfit, Objective, PERK_LIMIT, Position, Ruleset, Stance,
        Stats, Table, Trigger, TriggerAction, Turns, is_default,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LevelSpec {
    pub(crate) name: String,
    pub(crate) briefing: String,
    pub(crate) turns: Turns,
    pub(crate) fog: bool,
    pub(crate) mood: Mood,
    pub(crate) round_limit: u16,
    pub(crate) factions: Vec<Faction>,
    pub(crate) units: Vec<Placement>,
    pub(crate) tables: Vec<Table>,
    pub(crate) zones: Vec<NamedZone>,
    /// Where people may rearrange their units before the battle.
    pub(crate) deployment: Option<Zone>,
    pub(crate) objectives: Vec<Objective<ByName>>,
    pub(crate) triggers: Vec<Trigger<ByName>>,
    pub(crate) lessons: Vec<Lesson>,
    pub(crate) translations: Vec<Texts>,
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
    /// Whether it is off the field until a trigger brings it in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dormant: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stance: Stance,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stats: Overrides,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) weapons: Option<Vec<Id>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) abilities: Option<Vec<Id>>,
    /// Items too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) perks: Vec<Id>,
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
            dormant: false,
            stance,
            stats,
            weapons,
            abilities,
            perks: Vec::new(),
        }
    }

    /// What it has as one of the kinds that it may be, and each of its perks that it cannot take.
    pub(crate) fn loadout(&self, kind: &Kind, rules: &Ruleset) -> (Loadout, Vec<(usize, Misfit)>) {
        let mut loadout = Loadout { stats: self.stats.over(kind.stats), ..Loadout::of(kind) };
        if let Some(ids) = &self.weapons {
            loadout.weapons = ids.iter().filter_map(|id| rules.weapons.find(id)).collect();
        }
        if let Some(ids) = &self.abilities {
            loadout.abilities = ids.iter().filter_map(|id| rules.abilities.find(id)).collect();
        }
        let misfit = |(index, id)| Some((index, loadout.take(rules.perks.find(id)?, rules).err()?));
        let misfits = self.perks.iter().enumerate().take(PERK_LIMIT).filter_map(misfit).collect();
        (loadout, misfits)
    }

    pub(crate) fn starts_on_field(&self) -> bool {
        self.arrives.is_none() && !self.dormant
    }

    /// Whether nobody may know its kind until it arrives.
    pub(super) fn is_secret(&self) -> bool {
        self.table.is_some() && !self.starts_on_field()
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

    /// None for a name that no zone has.
    pub(crate) fn hexes<'a>(&'a self, zone: &'a Zone) -> &'a [Position] {
        match zone {
            Zone::Named(id) => self.zone_named(id).map_or(&[], |index| &self.zones[index].hexes),
            Zone::Hexes(hexes) => hexes,
        }
    }

    pub(crate) fn zone_named(&self, id: &Id) -> Option<usize> {
        self.zones.iter().position(|zone| zone.id == *id)
    }

    pub(super) fn objective_ids(&self) -> impl Iterator<Item = &Id> + Clone {
        self.objectives.iter().map(|objective| &objective.id).filter(|id| !id.as_str().is_empty())
    }

    pub(super) fn objective_named(&self, id: &Id) -> Option<usize> {
        self.objectives.iter().position(|it| it.id == *id && !id.as_str().is_empty())
    }

    /// Those of all the triggers.
    pub(crate) fn actions(&self) -> impl Iterator<Item = &TriggerAction<ByName>> {
        self.triggers.iter().flat_map(|trigger| &trigger.then)
    }

    /// Whether a trigger gives a line to the unit of a name.
    pub(super) fn speaks(&self, name: &str) -> bool {
        self.actions().any(|action| action.is_said_by(name))
    }

    /// Those that some trigger sets.
    pub(super) fn flags(&self) -> BTreeSet<&Id> {
        let flags = self.actions().filter_map(|action| match action {
            TriggerAction::Set(flag) => Some(flag),
            _ => None,
        });
        flags.filter(|id| !id.as_str().is_empty()).collect()
    }

    /// Those that some trigger changes.
    pub(super) fn counters(&self) -> BTreeSet<&Id> {
        let counters = self.actions().filter_map(|action| match action {
            TriggerAction::Count { counter, .. } | TriggerAction::SetCounter { counter, .. } => {
                Some(counter)
            }
            _ => None,
        });
        counters.filter(|id| !id.as_str().is_empty()).collect()
    }

    /// The indices of the units that an action can bring in.
    pub(crate) fn units_woken_by(&self, action: &TriggerAction<ByName>) -> Vec<usize> {
        match action {
            TriggerAction::Arrive(name) => {
                self.units_named(name).filter(|&it| !self.units[it].starts_on_field()).collect()
            }
            TriggerAction::ArriveIn { zone } => {
                let hexes = self.hexes(zone);
                let waits = |unit: &Placement| unit.dormant && hexes.contains(&unit.at);
                (0..self.units.len()).filter(|&index| waits(&self.units[index])).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn unit_names(&self) -> impl Iterator<Item = &str> {
        self.units.iter().map(|unit| unit.name.trim()).filter(|name| !name.is_empty())
    }

    /// For each of [`LIST_LIMITS`](super::LIST_LIMITS) that is one of its own.
    pub(super) fn list_lengths(&self) -> [(&'static str, usize); 7] {
        [
            ("factions", self.factions.len()),
            ("units", self.units.len()),
            ("tables", self.tables.len()),
            ("objectives", self.objectives.len()),
            ("lessons", self.lessons.len()),
            ("zones", self.zones.len()),
            ("triggers", self.triggers.len()),
        ]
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
