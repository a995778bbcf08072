//! How far a team has got with an objective.

use crate::rules::{
    Battle, Control, Ending, Goal, ObjectiveStatus, Position, Presence, Team, UnitId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalProgress {
    /// Of the unit to slay or to protect.
    Health {
        left: i16,
        full: i16,
    },
    Rounds {
        done: u16,
        needed: u16,
    },
    /// Hexes from the zone to the nearest unit that could meet the objective.
    Distance(u32),
    /// Its unit has yet to arrive.
    NotArrived,
    /// Its unit has died or left.
    NobodyLeft,
    /// Fog hides whoever it turns on.
    Hidden,
}

impl Battle {
    /// Of the objective at a place in the level's list.
    pub(crate) fn progress(&self, index: usize) -> GoalProgress {
        let objective = &self.scenario.objectives[index];
        let is_hidden = |&unit: &UnitId| self.unit(unit).presence == Presence::Hidden;
        match objective.goal {
            ref goal if goal.unit().is_some_and(is_hidden) => GoalProgress::Hidden,
            // A stand-in's health is made up, and a dormant unit's is a secret.
            Goal::Slay { unit } | Goal::Protect { unit }
                if self.profile(unit).is_stand_in
                    || self.unit(unit).presence == Presence::Dormant =>
            {
                GoalProgress::NotArrived
            }
            Goal::Slay { unit } | Goal::Protect { unit } => GoalProgress::Health {
                left: self.unit(unit).health.max(0),
                full: self.profile(unit).stats.health,
            },
            Goal::Hold { rounds, .. } => {
                GoalProgress::Rounds { done: self.rounds_held(index), needed: rounds }
            }
            Goal::Survive { rounds } => {
                let is_met = self.objective_status(index) == ObjectiveStatus::Met
                    || self.outcome.is_some_and(|it| it.ending == Ending::Objective(index));
                let done = if is_met { rounds } else { self.round.saturating_sub(1).min(rounds) };
                GoalProgress::Rounds { done, needed: rounds }
            }
            Goal::Reach { unit: Some(unit), ref zone } => self.approach(&[unit], zone),
            Goal::Reach { unit: None, ref zone } => {
                match self.approach(&self.forces(objective.team).collect::<Vec<_>>(), zone) {
                    GoalProgress::NobodyLeft if self.may_hide(objective.team) => {
                        GoalProgress::Hidden
                    }
                    progress => progress,
                }
            }
        }
    }

    /// How many units must still fall for a team to win by a rout. Under fog, of those that it has seen.
    pub(crate) fn enemies_left(&self, team: Team) -> usize {
        let at_hand = self.roster().filter(|&unit| self.unit(unit).is_at_hand());
        let lost = self.lost_units().map(|(unit, _)| unit);
        at_hand.chain(lost).filter(|&unit| self.opposes(unit, team)).count()
    }

    /// Those of [`Self::enemies_left`] that have yet to arrive.
    pub(crate) fn enemies_to_come(&self, team: Team) -> usize {
        let is_due = |unit| self.unit(unit).is_at_hand() && self.position(unit).is_none();
        self.roster().filter(|&unit| is_due(unit) && self.opposes(unit, team)).count()
    }

    fn opposes(&self, unit: UnitId, team: Team) -> bool {
        let faction = self.faction(unit);
        faction.team != team && faction.control != Control::Neutral
    }

    fn approach(&self, runners: &[UnitId], zone: &[Position]) -> GoalProgress {
        let distances = (runners.iter().filter_map(|&unit| self.position(unit)))
            .flat_map(|from| zone.iter().map(move |&to| self.board().distance(from, to)));
        let is_coming = |&unit: &UnitId| self.unit(unit).can_arrive();
        match distances.min() {
            Some(hexes) => GoalProgress::Distance(hexes),
            None if runners.iter().any(is_coming) => GoalProgress::NotArrived,
            None => GoalProgress::NobodyLeft,
        }
    }
}
