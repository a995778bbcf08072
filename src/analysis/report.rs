//! The figures that a batch of battles gives.

use std::sync::Arc;

use serde::Serialize;

use super::{
    statistics::{Estimate, SHOWN, ratio},
    tally::Tally,
};
use crate::{
    files::printable,
    level::Level,
    locale::tr,
    record::{Deeds, Heat, Record},
    rules::{Control, Kind, Luck, Position, Team},
    session::Session,
    words,
};

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(super) level: Arc<Level>,
    pub(super) seed: u64,
    pub(super) tally: Arc<Tally>,
}

/// How often a team wins, with its 95% interval.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Share {
    /// `None` for draws.
    pub(crate) team: Option<Team>,
    pub(crate) name: String,
    pub(crate) rate: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

/// One team's fortunes when it has the first turn, and when it has not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct FirstMove {
    pub(super) team: Team,
    pub(super) first: Estimate,
    /// Missing if the team always opens, as one with the fastest unit does.
    pub(super) later: Option<Estimate>,
    pub(super) advantage: Option<Estimate>,
}

/// How a unit or a kind does, on average, in a battle where it takes the field.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct UnitSummary {
    /// What a table calls it. Scripts get the ids of kinds and factions instead.
    #[serde(skip)]
    pub(crate) labels: Vec<String>,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    faction: Option<String>,
    pub(crate) fielded: u64,
    pub(crate) survival: f64,
    pub(super) dealt: f64,
    pub(super) taken: f64,
    pub(super) healed: f64,
    pub(super) kills: f64,
}

impl UnitSummary {
    fn new(labels: Vec<String>, name: String, faction: Option<String>, deeds: Deeds) -> Self {
        let mean = |sum| ratio(sum, deeds.fielded);
        Self {
            labels,
            name,
            faction,
            fielded: deeds.fielded,
            survival: mean(deeds.fielded - deeds.deaths),
            dealt: mean(deeds.dealt),
            taken: mean(deeds.taken),
            healed: mean(deeds.healed),
            kills: mean(deeds.kills),
        }
    }
}

impl Report {
    pub(crate) fn games(&self) -> u32 {
        self.tally.games as u32
    }

    /// Each team in the order that the level lists them, and then draws.
    pub(crate) fn shares(&self) -> Vec<Share> {
        let share = |team: Option<Team>| {
            let Estimate { value: rate, low, high } =
                Estimate::rate(self.tally.result(team), self.tally.games, SHOWN);
            let name = team.map_or_else(|| tr!("report-draws"), |team| self.team_name(team));
            Share { team, name, rate, low, high }
        };
        self.teams().into_iter().map(Some).chain([None]).map(share).collect()
    }

    /// One of the battles that a team won, or that were drawn, played again.
    pub(crate) fn example(&self, winner: Option<Team>) -> Option<(Level, Record)> {
        let start = self.level.set_up_unchecked(*self.tally.examples.get(&winner)?, Luck::Dice);
        Some((Level::clone(&self.level), Session::simulate(start)))
    }

    pub(crate) fn mean_rounds(&self) -> f64 {
        let rounds = self.tally.lengths.iter().map(|(&round, games)| u64::from(round) * games);
        ratio(rounds.sum(), self.tally.games)
    }

    /// Each hex where something happened, with its count as a share of the busiest hex's.
    pub(crate) fn heat(&self, heat: Heat) -> Vec<(Position, f32)> {
        let counts = self.tally.heat.iter().map(|counts| counts[heat as usize]);
        let most = counts.clone().max().unwrap_or(0) as f32;
        (self.level.board.positions().zip(counts))
            .filter(|&(_, count)| count > 0)
            .map(|(at, count)| (at, count as f32 / most))
            .collect()
    }

    /// The teams that can win: those with a unit that is not neutral.
    pub(super) fn teams(&self) -> Vec<Team> {
        let (spec, mut teams) = (&self.level.spec, Vec::new());
        for faction in &spec.factions {
            if faction.control != Control::Neutral
                && !teams.contains(&faction.team)
                && (spec.units.iter().any(|unit| unit.faction == faction.id)
                    || self.tally.result(Some(faction.team)) > 0)
            {
                teams.push(faction.team);
            }
        }
        teams
    }

    /// A team goes by its factions: "Blue", or "Blue + militia".
    pub(super) fn team_name(&self, team: Team) -> String {
        let factions = self.level.spec.factions.iter();
        let members = factions.filter(|it| it.team == team && it.control != Control::Neutral);
        let names = members.map(words::name_in_sentence);
        let joined = names.reduce(|first, second| tr!("report-allies", first, second));
        words::capitalised(&joined.unwrap_or_default())
    }

    /// The round by which this share of the battles had ended.
    pub(super) fn rounds_by(&self, share: f64) -> u16 {
        let mut ended = 0;
        let reached = self.tally.lengths.iter().find(|(_, games)| {
            ended += **games;
            ended as f64 >= share * self.tally.games as f64
        });
        reached.map_or(0, |(&round, _)| round)
    }

    /// For the first team listed that ever opens a battle.
    pub(super) fn first_move(&self, deviations: f64) -> Option<FirstMove> {
        let openings = &self.tally.openings;
        let team = (self.teams().into_iter())
            .find(|team| openings.keys().any(|(opener, _)| opener == team))?;
        let rate = |opens: bool| {
            let games = openings.iter().filter(|((opener, _), _)| (*opener == team) == opens);
            let wins = games.clone().filter(|((_, winner), _)| *winner == Some(team));
            let (wins, games) = (wins.map(|it| it.1).sum(), games.map(|it| it.1).sum());
            (games > 0).then(|| Estimate::rate(wins, games, deviations))
        };
        let (first, later) = (rate(true)?, rate(false));
        Some(FirstMove { team, first, later, advantage: later.map(|later| first.minus(later)) })
    }

    /// A unit's own name, or else its kind and its post, which an author can find on the board.
    pub(super) fn unit_name(&self, index: usize) -> String {
        let (spec, rules) = (&self.level.spec, &self.level.board.rules);
        let (unit, at) = (&spec.units[index], spec.units[index].at);
        match (unit.name.trim(), &unit.table) {
            ("", None) => {
                let kind = &rules.kinds[spec.kinds_of(unit, rules)[0]];
                tr!("report-unit-of-kind", kind = words::name(kind), at)
            }
            ("", Some(table)) => tr!("report-unit-of-table", table = words::spoken_id(table), at),
            (name, _) => words::authored(name),
        }
    }

    /// In the order of the level's units.
    pub(crate) fn units(&self) -> Vec<UnitSummary> {
        let spec = &self.level.spec;
        let summary = |(index, &deeds)| {
            let (name, unit) = (self.unit_name(index), &spec.units[index]);
            let faction = spec.faction_of(unit).map(words::name_in_sentence).unwrap_or_default();
            let faction_id = printable(unit.faction.as_str());
            UnitSummary::new(vec![name.clone(), faction], name, Some(faction_id), deeds)
        };
        self.tally.units.iter().enumerate().map(summary).collect()
    }

    pub(super) fn kinds(&self) -> Vec<UnitSummary> {
        let summary = |(kind, &deeds): (&Kind, _)| {
            UnitSummary::new(vec![words::name_in_sentence(kind)], kind.id.to_string(), None, deeds)
        };
        (self.level.board.rules.kinds.entries().iter().zip(&self.tally.kinds))
            .filter(|(_, deeds)| deeds.fielded > 0)
            .map(summary)
            .collect()
    }
}
