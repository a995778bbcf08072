//! When an objective is met or failed, and which of them win together.

use crate::rules::{
    Battle, Control, EventKind, Goal, ObjectiveStatus, Presence, Team, UnitId, events::Execution,
};

impl Battle {
    pub(crate) fn is_named_by_objective(&self, unit: UnitId) -> bool {
        self.open_objectives().any(|(_, objective)| objective.goal.unit() == Some(&unit))
    }

    /// The units that count toward a team's victory: on the field or still to arrive.
    pub(super) fn forces(&self, team: Team) -> impl Iterator<Item = UnitId> {
        self.roster().filter(move |&unit| {
            let faction = self.faction(unit);
            self.unit(unit).is_at_hand()
                && faction.team == team
                && faction.control != Control::Neutral
        })
    }

    /// Whether an objective is open, and the field is as it asks.
    pub(in crate::rules) fn is_met_now(&self, index: usize, round_is_over: bool) -> bool {
        let objective = &self.scenario.objectives[index];
        let stands_in = |unit, zone: &[_]| self.position(unit).is_some_and(|at| zone.contains(&at));
        let mut forces = self.forces(objective.team);
        self.objective_status(index) == ObjectiveStatus::Open
            && match &objective.goal {
                Goal::Slay { unit } => self.unit(*unit).presence == Presence::Dead,
                Goal::Protect { .. } => false,
                Goal::Reach { unit: Some(unit), zone } => stands_in(*unit, zone),
                Goal::Reach { unit: None, zone } => forces.any(|unit| stands_in(unit, zone)),
                Goal::Hold { rounds, .. } => self.rounds_held(index) >= *rounds,
                Goal::Survive { rounds } => {
                    round_is_over && self.round >= *rounds && forces.next().is_some()
                }
            }
    }

    /// Whether an objective is open, and the unit that it protects has died.
    pub(super) fn has_lost_ward(&self, index: usize) -> bool {
        self.objective_status(index) == ObjectiveStatus::Open
            && matches!(self.scenario.objectives[index].goal,
                Goal::Protect { unit } if self.unit(unit).presence == Presence::Dead)
    }

    /// The first of the ways to win that `and` joins one to, which may be itself.
    fn first_partner(&self, index: usize) -> usize {
        let all = &self.scenario.objectives;
        let mut ways = (0..=index)
            .rev()
            .filter(|&other| all[other].team == all[index].team && all[other].is_way_to_win());
        ways.clone().find(|&other| !all[other].and).or(ways.next_back()).unwrap_or(index)
    }

    /// A way to win and those that it is joined to, but for any that are dormant or dropped.
    pub(crate) fn partners(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        use ObjectiveStatus::*;
        let (all, first) = (&self.scenario.objectives, self.first_partner(index));
        (first..all.len())
            .filter(move |&other| all[other].team == all[index].team && all[other].is_way_to_win())
            .take_while(move |&other| other == first || all[other].and)
            .filter(|&other| !matches!(self.objective_status(other), Dormant | Dropped))
    }

    pub(crate) fn is_joined(&self, index: usize) -> bool {
        self.scenario.objectives[index].is_way_to_win() && self.partners(index).nth(1).is_some()
    }

    /// Whether meeting an objective is all that its team still needs.
    pub(crate) fn would_win(&self, index: usize) -> bool {
        let is_done =
            |other| other == index || self.objective_status(other) == ObjectiveStatus::Met;
        self.scenario.objectives[index].is_way_to_win() && self.partners(index).all(is_done)
    }

    pub(super) fn has_won_by(&self, index: usize, round_is_over: bool) -> bool {
        let is_met = self.objective_status(index) == ObjectiveStatus::Met;
        (is_met || self.is_met_now(index, round_is_over)) && self.would_win(index)
    }

    /// What an open objective has come to. One that decides the battle alone is left to the verdict.
    fn settled(&self, index: usize, round_is_over: bool) -> Option<ObjectiveStatus> {
        let objective = &self.scenario.objectives[index];
        let is_due = round_is_over && objective.by_round.is_some_and(|last| self.round >= last);
        if self.has_lost_ward(index) {
            objective.optional.then_some(ObjectiveStatus::Failed)
        } else if self.is_met_now(index, round_is_over) {
            (objective.optional || self.is_joined(index)).then_some(ObjectiveStatus::Met)
        } else if matches!(objective.goal, Goal::Protect { .. }) {
            is_due.then_some(ObjectiveStatus::Met)
        } else {
            is_due.then_some(ObjectiveStatus::Failed)
        }
    }
}

impl Execution<'_> {
    pub(super) fn settle_objectives(&mut self, round_is_over: bool) {
        for objective in 0..self.battle.objectives.len() {
            if self.battle.objective_status(objective) == ObjectiveStatus::Open
                && let Some(status) = self.battle.settled(objective, round_is_over)
            {
                self.emit(EventKind::ObjectiveChanged { objective, status });
            }
        }
    }

    /// A side goal to keep someone alive is met by a victory that they live to see.
    pub(super) fn settle_wards(&mut self, winner: Team) {
        let wards = self.battle.open_objectives().filter(|(_, it)| {
            it.team == winner && it.optional && matches!(it.goal, Goal::Protect { .. })
        });
        for objective in wards.map(|(index, _)| index).collect::<Vec<_>>() {
            self.emit(EventKind::ObjectiveChanged { objective, status: ObjectiveStatus::Met });
        }
    }

    pub(super) fn count_held_zones(&mut self) {
        for objective in 0..self.battle.objectives.len() {
            let (battle, it) = (&*self.battle, &self.battle.scenario.objectives[objective]);
            let (Goal::Hold { zone, .. }, ObjectiveStatus::Open) =
                (&it.goal, battle.objective_status(objective))
            else {
                continue;
            };
            let mut inside = (zone.iter().filter_map(|&at| battle.unit_at(at)))
                .map(|unit| battle.faction(unit))
                .filter(|faction| faction.control != Control::Neutral)
                .peekable();
            let is_held = inside.peek().is_some() && inside.all(|faction| faction.team == it.team);
            let rounds = if is_held { battle.rounds_held(objective) + 1 } else { 0 };
            if rounds != battle.rounds_held(objective) {
                self.emit(EventKind::ZoneHeld { objective, rounds });
            }
        }
    }
}
