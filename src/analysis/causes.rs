//! Why a report's battles went as they did: how each ended, what fired, and which side goals were met.

use serde::Serialize;

use super::{Report, statistics::ratio};
use crate::{
    locale::tr,
    rules::{Ending, Goal, Team},
    words::{capitalised, percent},
};

/// One way in which a team's battles were won, or in which they were drawn.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct EndingShare {
    pub(crate) team: Option<Team>,
    ending: &'static str,
    /// That of the objective or the trigger.
    index: Option<usize>,
    pub(crate) text: String,
    pub(super) games: u64,
    /// Of all battles.
    pub(crate) rate: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct TriggerShare {
    pub(crate) name: String,
    /// The share of battles in which it fired.
    pub(crate) rate: f64,
    /// Firings a battle.
    pub(crate) mean: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct SideGoalShare {
    objective: usize,
    pub(crate) text: String,
    pub(crate) rate: f64,
}

impl Report {
    /// In the order of [`Report::shares`], and for each team the commonest first.
    pub(crate) fn endings(&self) -> Vec<EndingShare> {
        let share = |(&(team, ending), &games)| {
            let (ending, index, text) = self.describe(ending);
            EndingShare { team, ending, index, text, games, rate: ratio(games, self.tally.games) }
        };
        let (mut endings, teams) =
            (Vec::from_iter(self.tally.endings.iter().map(share)), self.teams());
        let place = |it: &EndingShare| teams.iter().position(|&team| Some(team) == it.team);
        endings.sort_by_key(|it| (place(it).unwrap_or(teams.len()), u64::MAX - it.games));
        endings
    }

    fn describe(&self, ending: Ending) -> (&'static str, Option<usize>, String) {
        match ending {
            Ending::Rout => ("rout", None, tr!("ending-rout")),
            Ending::Tie => ("tie", None, tr!("ending-tie")),
            Ending::RoundLimit => ("round_limit", None, tr!("ending-round-limit")),
            Ending::Trigger(index) => {
                let trigger = self.level.trigger_title(index);
                ("trigger", Some(index), tr!("ending-trigger", trigger))
            }
            Ending::Objective(index) => {
                let goal = self.level.goal_text(index);
                let text = match self.level.spec.objectives[index].goal {
                    Goal::Protect { .. } => tr!("ending-ward", goal),
                    _ => tr!("ending-objective", goal),
                };
                ("objective", Some(index), text)
            }
        }
    }

    /// In the order of the level's triggers.
    pub(crate) fn triggers(&self) -> Vec<TriggerShare> {
        let (tally, level) = (&self.tally, &self.level);
        (tally.triggers.iter().enumerate())
            .map(|(index, it)| TriggerShare {
                name: level.trigger_title(index),
                rate: ratio(it.battles, tally.games),
                mean: ratio(it.times, tally.games),
            })
            .collect()
    }

    pub(crate) fn side_goals(&self) -> Vec<SideGoalShare> {
        let goals = self.level.spec.objectives.iter().enumerate().filter(|(_, it)| it.optional);
        let share = |(objective, _)| SideGoalShare {
            objective,
            text: capitalised(&self.level.goal_text(objective)),
            rate: ratio(self.tally.met[objective], self.tally.games),
        };
        goals.map(share).collect()
    }

    pub(super) fn on_triggers(&self) -> impl Iterator<Item = String> {
        let firings = || self.tally.triggers.iter().enumerate();
        let stopped = firings().filter(|(_, it)| it.stopped > 0).map(|(index, it)| {
            let share = percent(ratio(it.stopped, self.tally.games));
            tr!("remark-trigger-stopped", trigger = self.level.trigger_title(index), share)
        });
        let mut idle = firings().filter(|(_, it)| it.battles == 0).map(|(index, _)| index);
        let idle = idle.next().map(|first| {
            tr!(
                "remark-trigger-idle",
                trigger = self.level.trigger_title(first),
                others = idle.count()
            )
        });
        stopped.chain(idle)
    }
}
