//! Objectives with their progress, and how a battle ended.

use super::names::{capitalised, team_name};
use crate::{
    locale::tr,
    rules::{Battle, Ending, Goal, GoalProgress, Naming, ObjectiveStatus, Outcome, Team},
};

pub(crate) fn outcome_text(battle: &Battle, outcome: Outcome) -> String {
    let Some(team) = outcome.winner.map(|team| team_name(battle, team)) else {
        return match outcome.ending {
            Ending::RoundLimit => tr!("outcome-round-limit", rounds = battle.scenario.round_limit),
            _ => tr!("outcome-tie"),
        };
    };
    match outcome.ending {
        Ending::Objective(index) => match battle.scenario.objectives[index].goal {
            Goal::Protect { unit } => tr!("outcome-fallen", team, unit = battle.called(unit)),
            _ => {
                let goals = battle.partners(index).map(|index| command(battle, index));
                let goal = goals.reduce(|first, second| tr!("objective-both", first, second));
                tr!("outcome-objective", team, goal = goal.unwrap_or_default())
            }
        },
        Ending::Trigger(_) => tr!("outcome-story", team),
        Ending::Rout | Ending::Tie | Ending::RoundLimit => tr!("outcome-rout", team),
    }
}

/// The places of the objectives that a player knows of.
pub(crate) fn listed_objectives(battle: &Battle) -> impl Iterator<Item = usize> {
    (0..battle.scenario.objectives.len()).filter(|&index| {
        !matches!(
            battle.objective_status(index),
            ObjectiveStatus::Dormant | ObjectiveStatus::Dropped
        )
    })
}

/// What a team must do and how far it has got, then its side goals, and then what its enemies are
/// after.
pub(crate) fn objectives(battle: &Battle, team: Team) -> Vec<String> {
    let all = &battle.scenario.objectives;
    let (own, others): (Vec<_>, Vec<_>) =
        listed_objectives(battle).partition(|&it| all[it].team == team);
    let (side, main): (Vec<_>, Vec<_>) = own.into_iter().partition(|&it| all[it].optional);
    let enemies = battle.enemies_left(team);
    let rout = match (main.is_empty(), battle.is_fogged()) {
        (true, false) => tr!("objective-rout", enemies),
        (false, false) => tr!("objective-or-rout", enemies),
        (true, true) => tr!("objective-rout-under-fog", enemies),
        (false, true) => tr!("objective-or-rout-under-fog", enemies),
    };
    let line = |index| objective_text(battle, index, team);
    main.into_iter()
        .map(line)
        .chain([rout])
        .chain(side.into_iter().chain(others).map(line))
        .collect()
}

/// What a team would have to do in a battle that has not begun, its side goals, and what its
/// enemies are after.
pub(crate) fn goals(battle: &Battle, team: Team) -> Vec<String> {
    let all = &battle.scenario.objectives;
    let (side, main): (Vec<_>, Vec<_>) = listed_objectives(battle)
        .filter(|&it| all[it].team == team)
        .partition(|&it| all[it].optional);
    let rout = main.iter().all(|&it| !all[it].is_way_to_win()).then(|| tr!("objective-defeat-all"));
    let side = side.into_iter().map(|it| tr!("objective-side", goal = command(battle, it)));
    let rivals =
        listed_objectives(battle).filter(|&it| all[it].team != team && all[it].is_way_to_win());
    let rivals = rivals.map(|it| {
        tr!(
            "objective-of-rival",
            team = team_name(battle, all[it].team),
            goal = command(battle, it)
        )
    });
    rout.into_iter()
        .chain(main.into_iter().map(|it| command(battle, it)))
        .chain(side)
        .chain(rivals)
        .map(|it| capitalised(&it))
        .collect()
}

/// Each of a team's side goals, and whether it was met.
pub(crate) fn side_goals(battle: &Battle, team: Team) -> Vec<(String, bool)> {
    let all = &battle.scenario.objectives;
    let goals = listed_objectives(battle).filter(|&it| all[it].team == team && all[it].optional);
    let line = |index| match (command(battle, index), battle.objective_status(index)) {
        (goal, ObjectiveStatus::Met) => (tr!("objective-side-met", goal), true),
        (goal, _) => (tr!("objective-side-missed", goal), false),
    };
    goals.map(line).collect()
}

/// The objective at a place in the level's list, with its progress, as the `reader` is told it.
pub(crate) fn objective_text(battle: &Battle, index: usize, reader: Team) -> String {
    let (objective, goal) = (&battle.scenario.objectives[index], command(battle, index));
    let progress = match battle.objective_status(index) {
        ObjectiveStatus::Met => tr!("objective-met"),
        ObjectiveStatus::Failed => tr!("objective-failed"),
        _ => progress_text(battle.progress(index)),
    };
    let is_rival = |other: usize| {
        let it = &battle.scenario.objectives[other];
        other < index && it.team == objective.team && it.is_way_to_win()
    };
    let goal = match objective.is_way_to_win() {
        _ if objective.optional => tr!("objective-side", goal),
        true if battle.partners(index).next() != Some(index) => tr!("objective-and", goal),
        true if listed_objectives(battle).any(is_rival) => tr!("objective-or", goal),
        _ => goal,
    };
    match objective.team == reader {
        true => capitalised(&tr!("objective-own", goal, progress)),
        false => {
            tr!("objective-of-others", team = team_name(battle, objective.team), goal, progress)
        }
    }
}

pub(super) fn change_text(battle: &Battle, index: usize, status: ObjectiveStatus) -> String {
    let (objective, goal) = (&battle.scenario.objectives[index], command(battle, index));
    let goal = if objective.optional { tr!("objective-as-side-goal", goal) } else { goal };
    let status = match status {
        ObjectiveStatus::Open => "open",
        ObjectiveStatus::Met => "met",
        ObjectiveStatus::Failed => "failed",
        ObjectiveStatus::Dormant | ObjectiveStatus::Dropped => "dropped",
    };
    tr!("log-objective", status, team = team_name(battle, objective.team), goal)
}

/// A goal with its round limit.
fn command(battle: &Battle, index: usize) -> String {
    let objective = &battle.scenario.objectives[index];
    let goal = goal_text(&objective.goal, |&unit| battle.called(unit));
    match (objective.by_round, &objective.goal) {
        (Some(round), Goal::Protect { .. }) => tr!("objective-through-round", goal, round),
        (Some(round), _) => tr!("objective-by-round", goal, round),
        (None, _) => goal,
    }
}

pub(crate) fn goal_text<N: Naming>(goal: &Goal<N>, name: impl Fn(&N::Unit) -> String) -> String {
    match goal {
        Goal::Slay { unit } => tr!("objective-slay", unit = name(unit)),
        Goal::Protect { unit } => tr!("objective-protect", unit = name(unit)),
        Goal::Reach { unit: Some(unit), .. } => tr!("objective-bring", unit = name(unit)),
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
