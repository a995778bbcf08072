//! Objectives with their progress, and how a battle ended.

use super::names::{capitalised, team_name};
use crate::{
    locale::tr,
    rules::{Battle, Ending, Goal, GoalProgress, Objective, Outcome, Team, UnitId},
};

pub(crate) fn outcome_text(battle: &Battle, outcome: Outcome) -> String {
    let Some(team) = outcome.winner.map(|team| team_name(battle, team)) else {
        return match outcome.ending {
            Ending::RoundLimit => tr!("outcome-round-limit", rounds = battle.scenario.round_limit),
            _ => tr!("outcome-tie"),
        };
    };
    let Ending::Objective(index) = outcome.ending else {
        return tr!("outcome-rout", team);
    };
    match &battle.scenario.objectives[index].goal {
        Goal::Protect { unit } => tr!("outcome-fallen", team, unit = battle.name(*unit)),
        goal => tr!("outcome-objective", team, goal = goal_text(battle, goal)),
    }
}

/// What a team must do and how far it has got, then what its enemies are after.
pub(crate) fn objectives(battle: &Battle, team: Team) -> Vec<String> {
    let all = &battle.scenario.objectives;
    let (own, others): (Vec<_>, Vec<_>) = (0..all.len()).partition(|&it| all[it].team == team);
    let enemies = battle.enemies_left(team);
    let rout = match (own.is_empty(), battle.is_fogged()) {
        (true, false) => tr!("objective-rout", enemies),
        (false, false) => tr!("objective-or-rout", enemies),
        (true, true) => tr!("objective-rout-under-fog", enemies),
        (false, true) => tr!("objective-or-rout-under-fog", enemies),
    };
    let line = |index| objective_text(battle, index, team);
    own.into_iter().map(line).chain([rout]).chain(others.into_iter().map(line)).collect()
}

/// The objective at a place in the level's list, with its progress, as the `reader` is told it.
pub(crate) fn objective_text(battle: &Battle, index: usize, reader: Team) -> String {
    let Objective { team, ref goal } = battle.scenario.objectives[index];
    let (goal, progress) = (goal_text(battle, goal), progress_text(battle.progress(index)));
    match team == reader {
        true => capitalised(&tr!("objective-own", goal, progress)),
        false => tr!("objective-of-others", team = team_name(battle, team), goal, progress),
    }
}

fn goal_text(battle: &Battle, goal: &Goal<UnitId>) -> String {
    match *goal {
        Goal::Slay { unit } => tr!("objective-slay", unit = battle.name(unit)),
        Goal::Protect { unit } => tr!("objective-protect", unit = battle.name(unit)),
        Goal::Reach { unit: Some(unit), .. } => tr!("objective-bring", unit = battle.name(unit)),
        Goal::Reach { unit: None, .. } => tr!("objective-reach"),
        Goal::Hold { rounds, .. } => tr!("objective-hold", rounds),
        Goal::Survive { rounds } => tr!("objective-survive", rounds),
    }
}

fn progress_text(progress: GoalProgress) -> String {
    match progress {
        GoalProgress::Health { left, full } => tr!("objective-progress-health", left, full),
        GoalProgress::Rounds { done, needed } => tr!("objective-progress-rounds", done, needed),
        GoalProgress::Distance(hexes) => tr!("objective-progress-distance", hexes),
        GoalProgress::NotArrived => tr!("objective-progress-not-arrived"),
        GoalProgress::Hidden => tr!("objective-progress-hidden"),
        GoalProgress::NobodyLeft => tr!("objective-progress-nobody-left"),
    }
}
