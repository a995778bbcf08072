//! What playing out from every point of a battle shows: each team's chances, and what changed them.

use super::{
    LuckTally,
    statistics::{Estimate, SHOWN},
};
use crate::{
    locale::tr,
    record::Record,
    rules::{Control, Order, Team},
    words,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// The teams that can win. Swings are in the chances of the first: a person's, if one played.
    pub(crate) teams: Vec<Team>,
    pub(crate) luck: Vec<LuckTally>,
    /// Playouts from each point so far.
    pub(crate) samples: u64,
    /// For each point, the playouts that each team won.
    pub(super) wins: Vec<Vec<u64>>,
    /// For each order.
    pub(super) splits: Vec<Split>,
    /// `None` until the candidates have been measured.
    pub(crate) turning_points: Option<Vec<TurningPoint>>,
}

/// Playouts whose result an order changed, by its decision and then by its dice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Split {
    pub(super) is_rolled: bool,
    samples: u64,
    /// Those turned into a win, and those turned from one.
    decision: [u64; 2],
    dice: [u64; 2],
}

/// A change in the chance to win. Its two parts add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Swing {
    /// From before the order to its average over all that the dice could have done.
    pub(crate) decision: Estimate,
    /// From that average to what they did. `None` if none were rolled.
    pub(crate) dice: Option<Estimate>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct TurningPoint {
    pub(crate) point: usize,
    pub(crate) round: u16,
    /// Who did what.
    pub(crate) order: String,
    /// With 99.9% intervals, from playouts that had no part in picking it.
    pub(crate) swing: Swing,
    /// What `Hard` would have ordered.
    pub(crate) hard: String,
    /// Those orders, if they differ from the ones given.
    #[serde(skip)]
    pub(crate) better: Vec<Order>,
    /// `hard`, for when they are drawn on the board.
    #[serde(skip)]
    pub(crate) drawn: String,
}

impl Split {
    pub(super) fn new(is_rolled: bool) -> Self {
        Self { is_rolled, ..Self::default() }
    }
    /// Whether the team won from before the order, from after it with other dice, and from after it.
    pub(super) fn add(&mut self, [before, decided, after]: [bool; 3]) {
        self.samples += 1;
        self.decision[usize::from(before)] += u64::from(before != decided);
        self.dice[usize::from(decided)] += u64::from(decided != after);
    }

    pub(super) fn swing(&self, deviations: f64) -> Swing {
        let part =
            |[gained, lost]: [u64; 2]| Estimate::paired(gained, lost, self.samples, deviations);
        Swing { decision: part(self.decision), dice: self.is_rolled.then(|| part(self.dice)) }
    }
}

impl Swing {
    /// Both parts in percentage points, with any that could be nothing but noise marked.
    pub(crate) fn text(&self) -> String {
        let part = |it: Estimate| match it.excludes_zero() {
            true => tr!(
                "review-points",
                points = words::signed((100.0 * it.value).round() as i16),
                margin = (50.0 * (it.high - it.low)).round() as i16,
            ),
            false => tr!("review-within-noise"),
        };
        match self.dice {
            _ if !self.parts().any(Estimate::excludes_zero) => tr!("review-no-swing"),
            Some(dice) => tr!("review-swing", decision = part(self.decision), dice = part(dice)),
            None => tr!("review-swing-without-dice", decision = part(self.decision)),
        }
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = Estimate> {
        std::iter::once(self.decision).chain(self.dice)
    }
}

impl Review {
    /// Before any playout.
    pub(super) fn of(record: &Record) -> Self {
        let battle = record.battle();
        let mut factions: Vec<_> = battle
            .roster()
            .map(|unit| battle.faction(unit))
            .filter(|it| it.control != Control::Neutral)
            .collect();
        factions.sort_by_key(|faction| (faction.control != Control::Human, faction.team));
        let mut teams = Vec::new();
        for faction in factions {
            if !teams.contains(&faction.team) {
                teams.push(faction.team);
            }
        }
        let split = |point| Split::new(record.is_rolled(point));
        Self {
            luck: teams.iter().map(|&team| LuckTally::of(record, team)).collect(),
            samples: 0,
            wins: vec![vec![0; teams.len()]; record.end() + 1],
            splits: (0..record.end()).map(split).collect(),
            turning_points: None,
            teams,
        }
    }

    /// The chance of the team at a place in `teams`, with its 95% interval.
    pub(crate) fn chance(&self, point: usize, team: usize) -> Estimate {
        Estimate::rate(self.wins[point][team], self.samples, SHOWN)
    }

    /// A chance in words. Halves go to the even number, so that two teams never add up to 101%.
    pub(crate) fn percent(&self, point: usize, team: usize) -> String {
        let exact = (100 * self.wins[point][team]) as f64 / self.samples.max(1) as f64;
        words::percent(
            if (1.0..=99.0).contains(&exact) { exact.round_ties_even() } else { exact } / 100.0,
        )
    }

    /// Of the order given at a point, with 95% intervals.
    pub(crate) fn swing(&self, point: usize) -> Swing {
        self.splits[point].swing(SHOWN)
    }
}
