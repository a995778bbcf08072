//! Decides when a team is beaten and when the battle ends.

use smallvec::SmallVec;

use crate::rules::{
    Battle, Control, Ending, EventKind, Outcome, Team,
    battle::{Occurrence, Verdict},
    events::Execution,
};

type Teams = SmallVec<[Team; 4]>;

impl Battle {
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

    /// The `Protect` that has lost one of these teams the battle.
    fn lost_ward(&self, teams: &[Team]) -> Option<usize> {
        let mut wards = self.open_objectives().filter(|(_, it)| teams.contains(&it.team));
        wards.find(|&(index, it)| !it.optional && self.has_lost_ward(index)).map(|(index, _)| index)
    }

    fn is_routed(&self, team: Team) -> bool {
        self.forces(team).next().is_none() && !self.may_hide(team)
    }

    /// The teams that have just been beaten, and the outcome if there is one.
    fn reckon(&self, verdicts: &[Verdict], round_is_over: bool) -> (Teams, Option<Outcome>) {
        let contenders = self.contenders();
        let condemned = |teams: &[Team]| {
            let verdict = verdicts.iter().find(|it| !it.has_won && teams.contains(&it.team));
            (verdict.map(|it| Ending::Trigger(it.trigger)))
                .or_else(|| self.lost_ward(teams).map(Ending::Objective))
        };
        // A team that falls in the very blow that meets its objective has still met it.
        let mut wins: SmallVec<[(Team, Ending); 2]> = (self.scenario.objectives.iter().enumerate())
            .filter(|&(index, it)| {
                contenders.contains(&it.team)
                    && self.has_won_by(index, round_is_over)
                    && condemned(&[it.team]).is_none()
            })
            .map(|(index, objective)| (objective.team, Ending::Objective(index)))
            .collect();
        let (mut fallen, standing): (Teams, Teams) = (contenders.into_iter())
            .partition(|&team| condemned(&[team]).is_some() || self.is_routed(team));
        if let [team] = standing[..] {
            wins.push((team, condemned(&fallen).unwrap_or(Ending::Rout)));
        }
        // A trigger's word is final, even for a team that has just fallen.
        if let Some(verdict) = verdicts.iter().find(|it| it.has_won) {
            fallen.retain(|team| *team != verdict.team);
            wins = [(verdict.team, Ending::Trigger(verdict.trigger))].into_iter().collect();
        }
        let out_of_time = round_is_over && self.round >= self.scenario.round_limit;
        let result = match wins[..] {
            [(team, ending), ..] if wins.iter().all(|it| it.0 == team) => {
                Some((Some(team), ending))
            }
            [_, ..] => Some((None, Ending::Tie)),
            [] if standing.is_empty() => Some((None, Ending::Tie)),
            [] => out_of_time.then_some((None, Ending::RoundLimit)),
        };
        (fallen, result.map(|(winner, ending)| Outcome { winner, ending }))
    }
}

impl Execution<'_> {
    pub(in crate::rules) fn judge(&mut self, round_is_over: bool) {
        if self.battle.outcome.is_some() {
            return;
        }
        self.settle_objectives(round_is_over);
        let verdicts = std::mem::take(&mut self.verdicts);
        let (fallen, outcome) = self.battle.reckon(&verdicts, round_is_over);
        // The last words are spoken while the beaten are still on the field.
        if let Some(Outcome { winner, .. }) = outcome {
            winner.into_iter().for_each(|team| self.settle_wards(team));
            (self.occurrences, self.last_seen) = (vec![Occurrence::End(winner)], None);
            self.fire_triggers();
        }
        for team in fallen {
            self.emit(EventKind::Beaten { team });
            for unit in self.battle.forces(team).collect::<Vec<_>>() {
                self.emit(EventKind::Left { unit });
            }
        }
        if let Some(outcome) = outcome {
            self.emit(EventKind::Over(outcome));
            (self.occurrences, self.last_seen) = Default::default();
        }
    }
}
