//! Changes to a level's spec that keep its names pointing at the right things.

use super::Draft;
use crate::{
    level::{ByName, Lesson, LevelSpec, Mood, Placement, SlotId, Value, Zone},
    locale::tr,
    rules::{Control, Faction, Goal, Id, Objective, Position, Skill, Table, Team, Trigger, Turns},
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
    Mood(Mood),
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
    Objective(usize, Option<Objective<ByName>>),
    /// Several at once, each with its index.
    Units(Vec<(usize, Placement)>),
    RemoveUnits(Vec<usize>),
    ZoneId(usize, Id),
    RemoveZone(usize),
    Deployment(Option<Zone>),
    /// Puts it in at an index.
    AddTrigger(usize, Trigger<ByName>),
    Trigger(usize, Option<Trigger<ByName>>),
    /// Moves a trigger one place up the list.
    PromoteTrigger(usize),
    AddLesson(Lesson),
    Lesson(usize, Option<Lesson>),
    PromoteLesson(usize),
    Slot(SlotId, Value),
    /// Puts an objective in a slot, giving it an id if it has none.
    SlotObjective(SlotId, usize),
}

/// Replaces or removes an item, and returns the old one.
fn replace<T>(list: &mut Vec<T>, index: usize, new: Option<T>) -> Option<T> {
    (index < list.len()).then(|| match new {
        Some(new) => std::mem::replace(&mut list[index], new),
        None => list.remove(index),
    })
}

pub(crate) fn promote<T>(list: &mut [T], index: usize) {
    if (1..list.len()).contains(&index) {
        list.swap(index - 1, index);
    }
}

pub(super) fn unused(preferred: &[&str], stem: &str, is_taken: impl Fn(&Id) -> bool) -> Id {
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
            Amendment::Mood(mood) => self.mood = mood,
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
                if let Some((old, new)) = old.zip(new) {
                    self.rename(&Value::Faction(old), &Value::Faction(new.id));
                }
            }
            Amendment::Promote(index) => promote(&mut self.factions, index),
            Amendment::Unit(index, new) => self.amend_unit(index, new.map(|unit| *unit)),
            Amendment::AddTable(kind) => {
                let id = unused(&[], "table", |id| self.tables.iter().any(|it| it.id == *id));
                self.tables.push(Table { id, kinds: vec![kind] });
            }
            Amendment::Table(index, new) => self.amend_table(index, new),
            Amendment::AddObjective => {
                let team = self.factions.first().map_or(Team(1), |faction| faction.team);
                let goal = Goal::Reach { unit: None, zone: Zone::default() };
                self.objectives.push(Objective::new(team, goal));
            }
            Amendment::CopyObjective(index) => {
                let copy = self.objectives.get(index).cloned();
                self.objectives.extend(copy.map(|it| Objective { id: Id::default(), ..it }));
            }
            Amendment::Objective(index, new) => drop(replace(&mut self.objectives, index, new)),
            Amendment::Units(units) => {
                units.into_iter().for_each(|(index, unit)| self.amend_unit(index, Some(unit)));
            }
            Amendment::RemoveUnits(units) => {
                let mut indices = 0..;
                self.units.retain(|_| indices.next().is_some_and(|it| !units.contains(&it)));
            }
            Amendment::ZoneId(index, id) => {
                if let Some(zone) = self.zones.get_mut(index) {
                    let old = std::mem::replace(&mut zone.id, id.clone());
                    self.rename(&Value::Zone(Zone::Named(old)), &Value::Zone(Zone::Named(id)));
                }
            }
            Amendment::RemoveZone(index) => {
                let old = replace(&mut self.zones, index, None).map(|zone| Zone::Named(zone.id));
                self.deployment.take_if(|zone| Some(&*zone) == old.as_ref());
            }
            Amendment::Deployment(zone) => self.deployment = zone,
            Amendment::AddTrigger(index, trigger) => {
                self.triggers.insert(index.min(self.triggers.len()), trigger);
            }
            Amendment::Trigger(index, new) => drop(replace(&mut self.triggers, index, new)),
            Amendment::PromoteTrigger(index) => promote(&mut self.triggers, index),
            Amendment::AddLesson(lesson) => self.lessons.push(lesson),
            Amendment::Lesson(index, new) => drop(replace(&mut self.lessons, index, new)),
            Amendment::PromoteLesson(index) => promote(&mut self.lessons, index),
            Amendment::Slot(slot, value) => self.fill_slot(slot, value),
            Amendment::SlotObjective(slot, index) => {
                let fresh = unused(&[], "goal", |id| self.objective_named(id).is_some());
                let Some(Objective { id, .. }) = self.objectives.get_mut(index) else { return };
                if id.as_str().is_empty() {
                    *id = fresh;
                }
                let id = id.clone();
                self.fill_slot(slot, Value::Objective(id));
            }
        }
    }

    fn rename(&mut self, old: &Value, new: &Value) {
        self.change_values(|value| (value == *old).then(|| new.clone()));
    }

    fn amend_unit(&mut self, index: usize, new: Option<Placement>) {
        let name = new.as_ref().map(|unit| unit.name.clone());
        let Some((old, name)) = replace(&mut self.units, index, new).zip(name) else {
            return;
        };
        // Whatever names a unit follows it, unless that name is another unit's too.
        let is_old = |named: &str| !named.trim().is_empty() && Id::new(named) == Id::new(&old.name);
        if old.name != name && self.units_named(&old.name).all(|other| other == index) {
            self.change_values(|value| {
                matches!(value, Value::Unit(named) if is_old(&named))
                    .then(|| Value::Unit(name.clone()))
            });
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

    fn is_referred_to(&self, unit: usize) -> bool {
        let means_it = |name: &str| self.units_named(name).eq([unit]);
        self.all_values().any(|value| matches!(value, Value::Unit(name) if means_it(&name)))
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
            Amendment::Unit(index, Some(new))
                if new.name.trim().is_empty() && spec.is_referred_to(*index) =>
            {
                Err(tr!("edit-name-needed"))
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
}
