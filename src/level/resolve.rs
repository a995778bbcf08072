//! Turns the names in a level's objectives and triggers into a battle's ids.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Level,
    naming::{Actor, ByName, Zone},
};
use crate::rules::{
    Ability, Condition, FactionId, Goal, Id, Key, Objective, Position, Trigger, TriggerAction,
    UnitId, When,
};

const CHECKED: &str = "the level was checked";

/// For a level without errors.
pub(super) struct Resolver<'a> {
    level: &'a Level,
    units: BTreeMap<Id, UnitId>,
    zones: BTreeMap<&'a Id, Arc<[Position]>>,
}

fn in_reading_order(hexes: &[Position]) -> Arc<[Position]> {
    let mut hexes = hexes.to_vec();
    hexes.sort();
    hexes.dedup();
    hexes.into()
}

impl<'a> Resolver<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let spec = &level.spec;
        let named = spec.units.iter().zip((0..).map(UnitId)).filter(|it| !it.0.name.is_empty());
        Self {
            level,
            units: named.map(|(unit, id)| (Id::new(&unit.name), id)).collect(),
            zones: spec.zones.iter().map(|it| (&it.id, in_reading_order(&it.hexes))).collect(),
        }
    }

    fn unit(&self, name: &str) -> UnitId {
        self.units[&Id::new(name)]
    }

    fn actor(&self, actor: &Actor) -> Option<UnitId> {
        match actor {
            Actor::Subject => None,
            Actor::Named(name) => Some(self.unit(name)),
        }
    }

    fn faction(&self, id: &Id) -> FactionId {
        let place = self.level.spec.factions.iter().position(|faction| faction.id == *id);
        FactionId(place.expect(CHECKED) as u8)
    }

    fn units(
        &self,
        unit: &Option<String>,
        faction: &Option<Id>,
    ) -> (Option<UnitId>, Option<FactionId>) {
        (unit.as_ref().map(|it| self.unit(it)), faction.as_ref().map(|it| self.faction(it)))
    }

    fn zone(&self, zone: &Zone) -> Arc<[Position]> {
        match zone {
            Zone::Named(id) => self.zones[id].clone(),
            Zone::Hexes(hexes) => in_reading_order(hexes),
        }
    }

    fn ability(&self, id: &Id) -> Key<Ability> {
        self.level.board.rules.abilities.find(id).expect(CHECKED)
    }

    fn objective_index(&self, id: &Id) -> usize {
        self.level.spec.objective_named(id).expect(CHECKED)
    }

    pub(super) fn objective(&self, objective: &Objective<ByName>) -> Objective {
        let Objective { ref id, team, ref goal, and, optional, by_round, dormant } = *objective;
        let hexes = |zone| self.level.spec.hexes(zone).into();
        let goal = match goal {
            Goal::Slay { unit } => Goal::Slay { unit: self.unit(unit) },
            Goal::Protect { unit } => Goal::Protect { unit: self.unit(unit) },
            Goal::Reach { unit, zone } => {
                Goal::Reach { unit: unit.as_ref().map(|it| self.unit(it)), zone: hexes(zone) }
            }
            Goal::Hold { rounds, zone } => Goal::Hold { rounds: *rounds, zone: hexes(zone) },
            Goal::Survive { rounds } => Goal::Survive { rounds: *rounds },
        };
        Objective { id: id.clone(), team, goal, and, optional, by_round, dormant }
    }

    /// Only its level knows a trigger's name.
    pub(super) fn trigger(&self, trigger: &Trigger<ByName>) -> Trigger {
        Trigger {
            name: String::new(),
            when: self.when(&trigger.when),
            only_if: trigger.only_if.iter().map(|it| self.condition(it)).collect(),
            then: trigger.then.iter().map(|it| self.action(it)).collect(),
            repeats: trigger.repeats,
        }
    }

    fn when(&self, when: &When<ByName>) -> When {
        use When::*;
        match when {
            Start => Start,
            Round(round) => Round(*round),
            Enters { zone, unit, faction } => {
                let (unit, faction) = self.units(unit, faction);
                Enters { zone: self.zone(zone), unit, faction }
            }
            Dies { unit, faction } => {
                let (unit, faction) = self.units(unit, faction);
                Dies { unit, faction }
            }
            Attacked { unit, faction } => {
                let (unit, faction) = self.units(unit, faction);
                Attacked { unit, faction }
            }
            HealthBelow { unit, faction, percent } => {
                let (unit, faction) = self.units(unit, faction);
                HealthBelow { unit, faction, percent: *percent }
            }
            Sighted { unit, faction, by } => {
                let (unit, faction) = self.units(unit, faction);
                Sighted { unit, faction, by: by.as_ref().map(|it| self.faction(it)) }
            }
            End => End,
            Won(team) => Won(*team),
        }
    }

    fn condition(&self, condition: &Condition<ByName>) -> Condition {
        use Condition::*;
        match condition {
            Flag(flag) => Flag(flag.clone()),
            NotFlag(flag) => NotFlag(flag.clone()),
            Counter { counter, is } => Counter { counter: counter.clone(), is: *is },
            Alive(unit) => Alive(self.unit(unit)),
            Dead(unit) => Dead(self.unit(unit)),
            Units { faction, are } => Units { faction: self.faction(faction), are: *are },
            Met(id) => Met(self.objective_index(id)),
        }
    }

    fn action(&self, action: &TriggerAction<ByName>) -> TriggerAction {
        use TriggerAction::*;
        match action {
            Say { unit, text } => {
                Say { unit: unit.as_ref().map(|it| self.actor(it)), text: text.clone() }
            }
            Set(flag) => Set(flag.clone()),
            Clear(flag) => Clear(flag.clone()),
            Count { counter, by } => Count { counter: counter.clone(), by: *by },
            SetCounter { counter, to } => SetCounter { counter: counter.clone(), to: *to },
            Arrive(unit) => Arrive(self.unit(unit)),
            ArriveIn { zone } => ArriveIn { zone: self.zone(zone) },
            Remove(unit) => Remove(self.actor(unit)),
            Move { unit, to } => Move { unit: self.actor(unit), to: *to },
            Stat { unit, stat, by } => Stat { unit: self.actor(unit), stat: *stat, by: *by },
            Grant { unit, ability } => {
                Grant { unit: self.actor(unit), ability: self.ability(ability) }
            }
            Revoke { unit, ability } => {
                Revoke { unit: self.actor(unit), ability: self.ability(ability) }
            }
            Stance { unit, faction, to } => {
                let (unit, faction) = self.units(unit, faction);
                Stance { unit, faction, to: *to }
            }
            Join { unit, faction } => {
                Join { unit: self.actor(unit), faction: self.faction(faction) }
            }
            Ground { zone, to, height } => {
                let to = self.level.board.rules.terrains.find(to).expect(CHECKED);
                Ground { zone: self.zone(zone), to, height: *height }
            }
            AddObjective(id) => AddObjective(self.objective_index(id)),
            DropObjective(id) => DropObjective(self.objective_index(id)),
            Reveal { zone, team } => Reveal { zone: self.zone(zone), team: *team },
            Camera(at) => Camera(*at),
            Win(team) => Win(*team),
            Lose(team) => Lose(*team),
        }
    }
}
