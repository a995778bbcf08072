//! The slots of each sort of clause, in the order of its sentence's arguments.

use super::slot::Slot;
use crate::{
    level::{
        Lesson,
        naming::{ByName, Zone},
    },
    rules::{Condition, Goal, TriggerAction, When},
};

pub(crate) trait Clause {
    fn slots(&mut self) -> Vec<Slot<'_>>;
}

impl Clause for When<ByName> {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        match self {
            Self::Start | Self::End => Vec::new(),
            Self::Round(round) => vec![Slot::Round(round)],
            Self::Enters { zone, unit, faction } => {
                vec![Slot::Units(unit, faction), Slot::Zone(zone)]
            }
            Self::Dies { unit, faction } | Self::Attacked { unit, faction } => {
                vec![Slot::Units(unit, faction)]
            }
            Self::HealthBelow { unit, faction, percent } => {
                vec![Slot::Units(unit, faction), Slot::Percent(percent)]
            }
            Self::Sighted { unit, faction, by } => {
                vec![Slot::Units(unit, faction), Slot::Onlooker(by)]
            }
            Self::Won(team) => vec![Slot::Team(team)],
        }
    }
}

impl Clause for Condition<ByName> {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        match self {
            Self::Flag(flag) | Self::NotFlag(flag) => vec![Slot::Flag(flag)],
            Self::Counter { counter, is } => vec![Slot::Counter(counter), Slot::Comparison(is)],
            Self::Alive(unit) | Self::Dead(unit) => vec![Slot::Unit(unit)],
            Self::Units { faction, are } => vec![Slot::Faction(faction), Slot::Comparison(are)],
            Self::Met(objective) => vec![Slot::Objective(objective)],
        }
    }
}

impl Clause for TriggerAction<ByName> {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        match self {
            Self::Say { unit, text } => vec![Slot::Speaker(unit), Slot::Text(text)],
            Self::Set(flag) | Self::Clear(flag) => vec![Slot::Flag(flag)],
            Self::Count { counter, by: number } | Self::SetCounter { counter, to: number } => {
                vec![Slot::Counter(counter), Slot::Amount(number)]
            }
            Self::Arrive(unit) => vec![Slot::Unit(unit)],
            Self::ArriveIn { zone } => vec![Slot::Zone(zone)],
            Self::Remove(unit) => vec![Slot::Actor(unit)],
            Self::Move { unit, to } => vec![Slot::Actor(unit), Slot::Hex(to)],
            Self::Stat { unit, stat, by } => {
                vec![Slot::Actor(unit), Slot::Stat(stat), Slot::Amount(by)]
            }
            Self::Grant { unit, ability } | Self::Revoke { unit, ability } => {
                vec![Slot::Actor(unit), Slot::Ability(ability)]
            }
            Self::Stance { unit, faction, to } => {
                vec![Slot::Units(unit, faction), Slot::Stance(to)]
            }
            Self::Join { unit, faction } => vec![Slot::Actor(unit), Slot::Faction(faction)],
            Self::Ground { zone, to, height } => {
                vec![Slot::Zone(zone), Slot::Terrain(to), Slot::Height(height)]
            }
            Self::AddObjective(id) | Self::DropObjective(id) => vec![Slot::Objective(id)],
            Self::Reveal { zone, team } => vec![Slot::Zone(zone), Slot::AnyTeam(team)],
            Self::Camera(at) => vec![Slot::Hex(at)],
            Self::Win(team) | Self::Lose(team) => vec![Slot::Team(team)],
        }
    }
}

impl Clause for Goal<ByName> {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        match self {
            Self::Slay { unit } | Self::Protect { unit } => vec![Slot::Unit(unit)],
            Self::Reach { unit, zone } => vec![Slot::AnyUnit(unit), Slot::Zone(zone)],
            Self::Hold { zone, .. } => vec![Slot::Zone(zone)],
            Self::Survive { .. } => Vec::new(),
        }
    }
}

impl Clause for Lesson {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        vec![Slot::AnyUnit(&mut self.unit), Slot::AnyHex(&mut self.at)]
    }
}

impl Clause for Zone {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        vec![Slot::Zone(self)]
    }
}
