//! Changes to a level's spec that keep its names pointing at the right things.

use super::{Draft, Symmetry};
use crate::{
    level::{LevelSpec, Placement},
    locale::tr,
    rules::{Control, Faction, Goal, Id, Objective, Position, Skill, Table, Team, Turns},
};

/// Ids for new factions. Each is also the name of a colour.
const FACTION_IDS: [&str; 8] =
    ["blue", "red", "green", "purple", "yellow", "pink", "white", "black"];

/// A new value for a part of the spec. `None` removes the item at an index.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Amendment {
    Name(String),
    Briefing(String),
    Turns(Turns),
    Fog(bool),
    RoundLimit(u16),
    AddFaction,
    Faction(usize, Option<Faction>),
    /// Moves a faction one place up the order.
    Promote(usize),
    Unit(usize, Option<Box<Placement>>),
    AddTable(Id),
    Table(usize, Option<Table>),
    AddObjective,
    CopyObjective(usize),
    Objective(usize, Option<Objective<String>>),
}

/// Replaces or removes an item, and returns the old one.
fn replace<T>(list: &mut Vec<T>, index: usize, new: Option<T>) -> Option<T> {
    (index < list.len()).then(|| match new {
        Some(new) => std::mem::replace(&mut list[index], new),
        None => list.remove(index),
    })
}

fn unused(preferred: &[&str], stem: &str, is_taken: impl Fn(&Id) -> bool) -> Id {
    let numbered = (1..).map(|number| Id::new(&format!("{stem} {number}")));
    preferred
        .iter()
        .map(|id| Id::new(id))
        .chain(numbered)
        .find(|id| !is_taken(id))
        .unwrap_or_default()
}

impl LevelSpec {
    /// Adds a faction of this id, on a team of its own, unless there is one.
    pub(crate) fn adopt_faction(&mut self, id: &Id) {
        if self.factions.iter().all(|faction| faction.id != *id) {
            let team = (1..)
                .map(Team)
                .find(|&team| self.factions.iter().all(|it| it.team != team))
                .unwrap_or(Team(0));
            let control = if self.factions.is_empty() { Control::Human } else { Control::Ai };
            self.factions.push(Faction {
                id: id.clone(),
                name: String::new(),
                team,
                control,
                colour: None,
                skill: Skill::Normal,
            });
        }
    }

    fn amend(&mut self, amendment: Amendment) {
        match amendment {
            Amendment::Name(name) => self.name = name,
            Amendment::Briefing(briefing) => self.briefing = briefing,
            Amendment::Turns(turns) => self.turns = turns,
            Amendment::Fog(fog) => self.fog = fog,
            Amendment::RoundLimit(limit) => self.round_limit = limit,
            Amendment::AddFaction => self.adopt_faction(&unused(&FACTION_IDS, "faction", |id| {
                self.factions.iter().any(|it| it.id == *id)
            })),
            Amendment::Faction(index, new) => {
                let old = replace(&mut self.factions, index, new.clone()).map(|old| old.id);
                self.units.retain_mut(|unit| {
                    Some(&unit.faction) != old.as_ref()
                        || new.as_ref().map(|new| unit.faction = new.id.clone()).is_some()
                });
            }
            Amendment::Promote(index) if (1..self.factions.len()).contains(&index) => {
                self.factions.swap(index - 1, index)
            }
            Amendment::Promote(_) => {}
            Amendment::Unit(index, new) => self.amend_unit(index, new.map(|unit| *unit)),
            Amendment::AddTable(kind) => {
                let id = unused(&[], "table", |id| self.tables.iter().any(|it| it.id == *id));
                self.tables.push(Table { id, kinds: vec![kind] });
            }
            Amendment::Table(index, new) => self.amend_table(index, new),
            Amendment::AddObjective => {
                let team = self.factions.first().map_or(Team(1), |faction| faction.team);
                self.objectives
                    .push(Objective { team, goal: Goal::Reach { unit: None, zone: Vec::new() } });
            }
            Amendment::CopyObjective(index) => {
                self.objectives.extend(self.objectives.get(index).cloned())
            }
            Amendment::Objective(index, new) => drop(replace(&mut self.objectives, index, new)),
        }
    }

    fn amend_unit(&mut self, index: usize, new: Option<Placement>) {
        let name = new.as_ref().map(|unit| unit.name.clone());
        let Some((old, name)) = replace(&mut self.units, index, new).zip(name) else {
            return;
        };
        // Objectives follow a renamed unit, unless the name that they use is another unit's too.
        if self.units_named(&old.name).all(|other| other == index) {
            for objective in &mut self.objectives {
                objective.goal = objective.goal.map(|named| {
                    if Id::new(named) == Id::new(&old.name) { name.clone() } else { named.clone() }
                });
            }
        }
    }

    fn amend_table(&mut self, index: usize, new: Option<Table>) {
        let id = new.as_ref().map(|table| table.id.clone());
        let Some(old) = replace(&mut self.tables, index, new) else {
            return;
        };
        for unit in self.units.iter_mut().filter(|unit| unit.table.as_ref() == Some(&old.id)) {
            (unit.kind, unit.table) =
                (old.kinds.first().filter(|_| id.is_none()).cloned(), id.clone());
        }
    }

    /// The last unit placed on a hex.
    pub(crate) fn unit_at(&self, at: Position) -> Option<usize> {
        self.units.iter().rposition(|unit| unit.at == at)
    }
}

impl Draft {
    pub(crate) fn amend(&mut self, amendment: Amendment) -> Result<(), String> {
        // Names change a letter at a time, and must not pick up another's references on the way.
        let spec = self.spec();
        match &amendment {
            Amendment::Unit(index, Some(new))
                if spec.units.get(*index).is_some_and(|old| old.name != new.name)
                    && spec.units_named(&new.name).any(|other| other != *index) =>
            {
                Err(tr!("edit-name-taken", name = new.name.trim()))
            }
            Amendment::Table(index, Some(new))
                if spec.tables.get(*index).is_some_and(|old| old.id != new.id)
                    && self.board().rules.tables.find(&new.id).is_some() =>
            {
                Err(tr!("edit-built-in-table", id = new.id))
            }
            _ => self.rewrite(|spec| spec.amend(amendment)),
        }
    }

    fn twin_of(&self, at: Position, symmetry: Symmetry) -> Option<Position> {
        symmetry.both(self.board(), at).nth(1)
    }

    /// Adds a unit and returns its index. Its twin, under symmetry, joins the first other team.
    pub(crate) fn place_unit(
        &mut self,
        unit: Placement,
        symmetry: Symmetry,
    ) -> Result<usize, String> {
        let (index, twin) = (self.spec().units.len(), self.twin_of(unit.at, symmetry));
        self.rewrite(|spec| {
            spec.adopt_faction(&unit.faction);
            let team = spec.faction_of(&unit).map(|faction| faction.team);
            let rival = spec
                .factions
                .iter()
                .find(|it| Some(it.team) != team && it.control != Control::Neutral);
            let faction = rival.map_or(&unit.faction, |rival| &rival.id).clone();
            let twin = twin.filter(|&at| spec.unit_at(at).is_none()).map(|at| Placement {
                at,
                faction,
                ..unit.clone()
            });
            spec.units.extend(std::iter::once(unit).chain(twin));
        })?;
        Ok(index)
    }

    /// Moves a unit, or removes it if there is nowhere `to`, and likewise its twin.
    pub(crate) fn move_unit(
        &mut self,
        index: usize,
        to: Option<Position>,
        symmetry: Symmetry,
    ) -> Result<(), String> {
        let Some(from) = self.spec().units.get(index).map(|unit| unit.at) else {
            return Ok(());
        };
        let units = &self.spec().units;
        let twin = self.twin_of(from, symmetry).and_then(|at| self.spec().unit_at(at));
        let twin = twin.filter(|&twin| units[twin].kind == units[index].kind);
        let twin_to = to.and_then(|to| self.twin_of(to, symmetry));
        if twin.is_some() && to.is_some() && twin_to.is_none() {
            return Err(tr!("edit-no-room-for-twin"));
        }
        self.rewrite(|spec| match to {
            Some(to) => std::iter::once((index, to))
                .chain(twin.zip(twin_to))
                .for_each(|(index, to)| spec.units[index].at = to),
            None => {
                let mut indices = 0..;
                spec.units
                    .retain(|_| indices.next().is_some_and(|it| it != index && Some(it) != twin));
            }
        })
    }

    /// Adds hexes to an objective's zone, or takes them out.
    pub(crate) fn mark_zone(
        &mut self,
        objective: usize,
        hexes: &[Position],
        is_inside: bool,
    ) -> Result<(), String> {
        self.rewrite(|spec| {
            if let Some(zone) = spec.objectives.get_mut(objective).and_then(|it| it.goal.zone_mut())
            {
                zone.retain(|at| !hexes.contains(at));
                zone.extend(hexes.iter().filter(|_| is_inside));
                zone.sort();
                zone.dedup();
            }
        })
    }
}
