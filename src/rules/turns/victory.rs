//! Decides when a team is beaten and when the battle ends.

use smallvec::SmallVec;

use crate::rules::{
    Battle, Control, Ending, EventKind, Goal, Objective, Outcome, Presence, Team, UnitId,
    events::Execution,
};

type Teams = SmallVec<[Team; 4]>;

impl Battle {
    pub(crate) fn is_named_by_objective(&self, unit: UnitId) -> bool {
        let mut objectives = self.scenario.objectives.iter();
        objectives.any(|objective| objective.goal.unit() == Some(&unit))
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

    /// The teams that are not yet beaten.
    fn contenders(&self) -> Teams {
        let mut teams = Teams::new();
        for faction in &self.scenario.factions {
            if faction.control != Control::Neutral
                && !teams.contains(&faction.team)
                && !self.beaten.contains(&faction.team)
            {
                teams.push(faction.team);
            }
        }
        teams
    }

    fn is_failed(&self, objective: &Objective<UnitId>) -> bool {
        matches!(objective.goal, Goal::Protect { unit } if self.unit(unit).presence == Presence::Dead)
    }

    fn lost_its_ward(&self, team: Team) -> bool {
        self.scenario.objectives.iter().any(|it| it.team == team && self.is_failed(it))
    }

    fn is_routed(&self, team: Team) -> bool {
        self.forces(team).next().is_none() && !self.may_hide(team)
    }

    fn is_met(&self, index: usize, objective: &Objective<UnitId>, round_is_over: bool) -> bool {
        let stands_in = |unit, zone: &[_]| self.position(unit).is_some_and(|at| zone.contains(&at));
        let mut forces = self.forces(objective.team);
        match &objective.goal {
            Goal::Slay { unit } => self.unit(*unit).presence == Presence::Dead,
            Goal::Protect { .. } => false,
            Goal::Reach { unit: Some(unit), zone } => stands_in(*unit, zone),
            Goal::Reach { unit: None, zone } => forces.any(|unit| stands_in(unit, zone)),
            Goal::Hold { rounds, .. } => self.held[index] >= *rounds,
            Goal::Survive { rounds } => {
                round_is_over && self.round >= *rounds && forces.next().is_some()
            }
        }
    }
}

impl Execution<'_> {
    pub(in crate::rules) fn count_held_zones(&mut self) {
        let scenario = self.battle.scenario.clone();
        for (objective, Objective { team, goal }) in scenario.objectives.iter().enumerate() {
            let Goal::Hold { zone, .. } = goal else {
                continue;
            };
            let battle = &*self.battle;
            let mut inside = (zone.iter().filter_map(|&at| battle.unit_at(at)))
                .map(|unit| battle.faction(unit))
                .filter(|faction| faction.control != Control::Neutral)
                .peekable();
            let is_held = inside.peek().is_some() && inside.all(|faction| faction.team == *team);
            let rounds = if is_held { battle.held[objective] + 1 } else { 0 };
            if rounds != battle.held[objective] {
                self.emit(EventKind::ZoneHeld { objective, rounds });
            }
        }
    }

    pub(in crate::rules) fn judge(&mut self, round_is_over: bool) {
        if self.battle.outcome.is_some() {
            return;
        }
        let battle = &*self.battle;
        let contenders = battle.contenders();
        // A team that falls in the very blow that meets its objective has still met it.
        let mut wins: SmallVec<[(Team, Ending); 2]> =
            (battle.scenario.objectives.iter().enumerate())
                .filter(|(_, it)| contenders.contains(&it.team) && !battle.lost_its_ward(it.team))
                .filter(|(index, objective)| battle.is_met(*index, objective, round_is_over))
                .map(|(index, objective)| (objective.team, Ending::Objective(index)))
                .collect();
        let (fallen, standing): (Teams, Teams) = (contenders.into_iter())
            .partition(|&team| battle.lost_its_ward(team) || battle.is_routed(team));
        if let [team] = standing[..] {
            let mut objectives = battle.scenario.objectives.iter();
            let lost_ward =
                objectives.position(|it| fallen.contains(&it.team) && battle.is_failed(it));
            wins.push((team, lost_ward.map_or(Ending::Rout, Ending::Objective)));
        }
        let out_of_time = round_is_over && battle.round >= battle.scenario.round_limit;
        for team in fallen {
            self.emit(EventKind::Beaten { team });
            for unit in self.battle.forces(team).collect::<Vec<_>>() {
                self.emit(EventKind::Left { unit });
            }
        }
        let (winner, ending) = match wins[..] {
            [(team, ending), ..] if wins.iter().all(|win| win.0 == team) => (Some(team), ending),
            [_, ..] => (None, Ending::Tie),
            [] if standing.is_empty() => (None, Ending::Tie),
            [] if out_of_time => (None, Ending::RoundLimit),
            [] => return,
        };
        self.emit(EventKind::Over(Outcome { winner, ending }));
    }
}
