//! A report as rows of text, which the terminal and the page both show, and as JSON.

use serde_json::{Map, Value, json};

use super::{Report, report::UnitSummary, statistics::SHOWN};
use crate::{
    files::printable,
    words::{count, percent},
};

pub(super) struct TextTable {
    /// The first row holds the headings.
    pub(super) rows: Vec<Vec<String>>,
    /// How many columns at the left hold names and not figures.
    pub(super) labels: usize,
}

impl TextTable {
    fn new(headings: &[&str], labels: usize, rows: impl Iterator<Item = Vec<String>>) -> Self {
        let headings = headings.iter().map(|&heading| heading.into()).collect();
        Self { rows: std::iter::once(headings).chain(rows).collect(), labels }
    }

    pub(super) fn of_summaries(labels: &[&str], summaries: Vec<UnitSummary>) -> Self {
        let row = |it: UnitSummary| {
            let means = [it.dealt, it.taken, it.healed, it.kills].map(|mean| format!("{mean:.1}"));
            let figures = [percent(it.survival)].into_iter().chain(means);
            let figures = figures.map(|figure| if it.fielded > 0 { figure } else { "-".into() });
            [it.name].into_iter().chain(it.faction).chain(figures).collect()
        };
        let headings = [labels, &["Survives", "Deals", "Takes", "Heals", "Kills"]].concat();
        Self::new(&headings, labels.len(), summaries.into_iter().map(row))
    }

    fn aligned(&self) -> String {
        let width = |column: usize| self.rows.iter().map(|row| row[column].chars().count()).max();
        // A name may be of any length, and padding others to match a huge one helps nobody.
        let widths: Vec<_> =
            (0..self.rows[0].len()).filter_map(width).map(|it| it.min(40)).collect();
        let line = |row: &Vec<String>| {
            let cell = |(column, (text, &width))| match column < self.labels {
                true => format!("{text:<width$}"),
                false => format!("{text:>width$}"),
            };
            row.iter().zip(&widths).enumerate().map(cell).collect::<Vec<_>>().join("  ")
        };
        self.rows.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl Report {
    pub(super) fn title(&self) -> String {
        printable(self.level.name())
    }

    /// What was played, so that it can be played again.
    pub(super) fn setting(&self) -> String {
        let spec = &self.level.spec;
        let skills: Vec<_> = (spec.factions.iter())
            .map(|it| format!("{} {:?}", printable(it.id.as_str()), it.skill).to_lowercase())
            .collect();
        let battles = count(self.games(), "battle");
        format!("{battles} from seed {}, under {:?}; {}", self.seed, spec.turns, skills.join(", "))
    }

    pub(super) fn wins_table(&self) -> TextTable {
        let rows = self.shares().into_iter().map(|share| {
            vec![
                share.name,
                self.tally.result(share.team).to_string(),
                format!("{:.1}%", 100.0 * share.rate),
                format!("{:.1}% to {:.1}%", 100.0 * share.low, 100.0 * share.high),
            ]
        });
        TextTable::new(&["Winner", "Battles", "Rate", "95% interval"], 1, rows)
    }

    pub(super) fn length_sentence(&self) -> String {
        let (mean, [short, long]) = (self.mean_rounds(), [0.05, 0.95].map(|it| self.rounds_by(it)));
        format!(
            "A battle lasts {mean:.1} rounds on average, and nine in ten last {short} to {long}."
        )
    }

    pub(super) fn first_move_sentence(&self) -> String {
        let Some(opening) = self.first_move(SHOWN) else {
            return "Nobody had a turn.".into();
        };
        let name = self.team_name(opening.team);
        let Some((later, advantage)) = opening.later.zip(opening.advantage) else {
            return format!(
                "{name} moved first in every battle, so the worth of that is part of its win rate."
            );
        };
        let [value, low, high] =
            [advantage.value, advantage.low, advantage.high].map(|rate| 100.0 * rate);
        format!(
            "Moving first is worth {value:+.1} points ({low:+.1} to {high:+.1}): {name} wins {} when it does, and {} when it does not.",
            percent(opening.first.value),
            percent(later.value),
        )
    }

    /// The whole report for a terminal.
    pub(crate) fn text(&self) -> String {
        let parts = [
            format!("{}: {}", self.title(), self.setting()),
            self.wins_table().aligned(),
            format!("{}\n{}", self.length_sentence(), self.first_move_sentence()),
            TextTable::of_summaries(&["Unit", "Faction"], self.units()).aligned(),
            TextTable::of_summaries(&["Kind"], self.kinds()).aligned(),
            self.remarks().join("\n"),
        ];
        parts.join("\n\n").trim_end().into()
    }

    pub(crate) fn json(&self) -> Value {
        let tally = &self.tally;
        let wins = |team| (format!("{team}"), tally.result(Some(team)).into());
        json!({
            "level": self.level.name(),
            "seed": self.seed,
            "games": tally.games,
            "wins": self.teams().into_iter().map(wins).collect::<Map<_, _>>(),
            "draws": tally.result(None),
            "orders": tally.orders,
            "shares": self.shares(),
            "rounds": {
                "mean": self.mean_rounds(),
                "median": self.rounds_by(0.5),
                "games": tally.lengths,
                "out_of_time": tally.out_of_time,
            },
            "first_move": self.first_move(SHOWN),
            "units": self.units(),
            "kinds": self.kinds(),
            "remarks": self.remarks(),
        })
    }
}
