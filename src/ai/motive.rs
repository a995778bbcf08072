//! What the computer has a unit working toward, for telling a player.

use super::{duty::Duty, sure_win, task::Task};
use crate::rules::{Skill, UnitId, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motive {
    SureWin,
    Fight,
    Hunt(UnitId),
    Reach,
    /// Keeping an enemy from reaching a zone.
    Keep,
    Hold,
    Escort(UnitId),
    Regroup,
    Defend,
    Shelter,
}

impl Motive {
    pub(crate) fn of(view: &View, unit: UnitId, skill: Skill) -> Self {
        if skill == Skill::Hard && sure_win::plan(view).is_some() {
            return Self::SureWin;
        }
        let Duty { strategy, task, .. } = Duty::of(view, unit, skill.into());
        match task {
            Task::Fight { .. } => Self::Fight,
            Task::Hunt(quarry) => Self::Hunt(quarry),
            Task::Run(_) => Self::Reach,
            Task::Occupy { zone, .. } if strategy.contest.is_some_and(|it| it.zone == zone) => {
                Self::Hold
            }
            Task::Occupy { .. } => Self::Keep,
            Task::Escort { runner, .. } => Self::Escort(runner),
            Task::Regroup(_) => Self::Regroup,
            Task::Defend(_) => Self::Defend,
            Task::Shelter => Self::Shelter,
        }
    }
}
