//! One unit's part in its team's strategy, and how much each enemy matters to it.

use super::{
    strategy::{Strategy, distance_to, turns_to_walk},
    style::Style,
    task::Task,
    weights::{BYSTANDER, IN_THE_ZONE, PURSUIT},
};
use crate::rules::{Battle, Control, Position, UnitId};

pub(super) struct Duty<'a> {
    pub(super) strategy: Strategy<'a>,
    pub(super) task: Task<'a>,
    /// From 0 to 1, as time runs out for the task.
    pub(super) haste: f32,
}

impl<'a> Duty<'a> {
    pub(super) fn of(battle: &'a Battle, unit: UnitId, style: Style) -> Self {
        let (faction, here) = (battle.faction(unit), battle.unit(unit).at);
        let fight = Task::Fight { near: here };
        if faction.control == Control::Neutral {
            return Self { strategy: Strategy::default(), task: fight, haste: 0.0 };
        }
        let strategy = Strategy::of(battle, faction.team);
        let task = Task::of(battle, unit, &strategy, style).unwrap_or(fight);
        let hexes = match task {
            Task::Hunt(quarry) => battle.board().distance(here, battle.unit(quarry).at),
            Task::Run(zone) | Task::Occupy { zone, .. } => distance_to(battle, here, zone),
            _ => 0,
        };
        Self { haste: strategy.haste(turns_to_walk(battle, unit, hexes)), strategy, task }
    }

    /// Whether getting somewhere may matter more than any fight on the way.
    pub(super) fn is_pressing(&self) -> bool {
        self.haste > 0.0 || matches!(self.task, Task::Run(_) | Task::Occupy { .. })
    }

    /// Whether a hex is one that the team needs, or needs its enemy off.
    pub(super) fn is_contested(&self, at: Position) -> bool {
        let Strategy { race, contest, .. } = &self.strategy;
        race.is_some_and(|it| it.zone.contains(&at))
            || contest.is_some_and(|it| it.zone.contains(&at))
    }

    /// How much harm to an enemy counts, for what it does toward winning.
    pub(super) fn priority(&self, battle: &Battle, enemy: UnitId) -> f32 {
        match self.task {
            _ if self.strategy.quarries.contains(&enemy) => 1.0 + PURSUIT * self.haste,
            _ if self.is_contested(battle.unit(enemy).at) => IN_THE_ZONE,
            Task::Hunt(_) | Task::Run(_) => 1.0 - BYSTANDER * self.haste,
            _ => 1.0,
        }
    }
}
