//! A report as rows of text, which the terminal and the page both show, and as JSON.

use serde_json::{Map, Value, json};

use super::{Report, report::UnitSummary, statistics::SHOWN};
use crate::{
    locale::tr,
    words::{self, decimal, fine_percent, percent},
};

pub(super) struct TextTable {
    /// The first row holds the headings.
    pub(super) rows: Vec<Vec<String>>,
    /// How many columns at the left hold names and not figures.
    pub(super) labels: usize,
}

impl TextTable {
    pub(super) fn new(
        headings: Vec<String>,
        labels: usize,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> Self {
        Self { rows: std::iter::once(headings).chain(rows).collect(), labels }
    }

    fn of_summaries(labels: &[String], summaries: Vec<UnitSummary>) -> Self {
        let row = |it: UnitSummary| {
            let means = [it.dealt, it.taken, it.healed, it.kills].map(decimal);
            let figures = [percent(it.survival)].into_iter().chain(means);
            let figures = figures.map(|figure| if it.fielded > 0 { figure } else { "-".into() });
            it.labels.into_iter().chain(figures).collect()
        };
        let figures = [
            tr!("report-column-survives"),
            tr!("report-column-deals"),
            tr!("report-column-takes"),
            tr!("report-column-heals"),
            tr!("report-column-kills"),
        ];
        Self::new([labels, &figures].concat(), labels.len(), summaries.into_iter().map(row))
    }

    pub(super) fn aligned(&self) -> String {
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
        self.level.title()
    }

    /// What was played, so that it can be played again.
    pub(super) fn setting(&self) -> String {
        let spec = &self.level.spec;
        let skills = (spec.factions.iter()).map(|it| {
            let skill = words::skill_in_sentence(it.skill);
            tr!("report-faction-skill", faction = words::name_in_sentence(it), skill)
        });
        let (turns, skills) = (words::turns_name(spec.turns), words::list(skills));
        tr!("report-setting", battles = self.games(), seed = self.seed, turns, skills)
    }

    pub(super) fn wins_table(&self) -> TextTable {
        let rows = self.shares().into_iter().map(|share| {
            vec![
                share.name,
                self.tally.result(share.team).to_string(),
                fine_percent(share.rate),
                tr!(
                    "report-interval",
                    low = fine_percent(share.low),
                    high = fine_percent(share.high)
                ),
            ]
        });
        let headings = vec![
            tr!("report-column-winner"),
            tr!("report-column-battles"),
            tr!("report-column-rate"),
            tr!("report-column-interval"),
        ];
        TextTable::new(headings, 1, rows)
    }

    pub(super) fn endings_table(&self) -> TextTable {
        let rows = self.endings().into_iter().map(|it| {
            let team = it.team.map_or_else(|| tr!("report-draws"), |team| self.team_name(team));
            vec![team, it.text, it.games.to_string(), fine_percent(it.rate)]
        });
        let headings = vec![
            tr!("report-column-winner"),
            tr!("report-column-how"),
            tr!("report-column-battles"),
            tr!("report-column-rate"),
        ];
        TextTable::new(headings, 2, rows)
    }

    /// Those of the side goals and of the triggers, where the level has any.
    pub(super) fn story_tables(&self) -> impl Iterator<Item = TextTable> {
        let goals = self.side_goals().into_iter().map(|it| vec![it.text, percent(it.rate)]);
        let triggers =
            self.triggers().into_iter().map(|it| vec![it.name, percent(it.rate), decimal(it.mean)]);
        let firing =
            [tr!("report-column-trigger"), tr!("report-column-fires"), tr!("report-column-times")];
        let tables = [
            TextTable::new(
                vec![tr!("report-column-side-goal"), tr!("report-column-met")],
                1,
                goals,
            ),
            TextTable::new(firing.into(), 1, triggers),
        ];
        tables.into_iter().filter(|table| table.rows.len() > 1)
    }

    pub(super) fn units_table(&self) -> TextTable {
        let labels = [tr!("report-column-unit"), tr!("report-column-faction")];
        TextTable::of_summaries(&labels, self.units())
    }

    pub(super) fn kinds_table(&self) -> TextTable {
        TextTable::of_summaries(&[tr!("report-column-kind")], self.kinds())
    }

    pub(super) fn length_sentence(&self) -> String {
        let [short, long] = [0.05, 0.95].map(|share| self.rounds_by(share));
        tr!("report-length", mean = decimal(self.mean_rounds()), short, long)
    }

    pub(super) fn first_move_sentence(&self) -> String {
        let Some(opening) = self.first_move(SHOWN) else {
            return tr!("report-nobody-moved");
        };
        let team = self.team_name(opening.team);
        let Some((later, advantage)) = opening.later.zip(opening.advantage) else {
            return tr!("report-always-first", team);
        };
        let [points, low, high] = [advantage.value, advantage.low, advantage.high]
            .map(|rate| words::fraction(format!("{:+.1}", 100.0 * rate)));
        let (first, later) = (percent(opening.first.value), percent(later.value));
        tr!("report-first-move", points, low, high, team, first, later)
    }

    /// The whole report for a terminal.
    pub(crate) fn text(&self) -> String {
        let parts = [
            tr!("report-heading", level = self.title(), setting = self.setting()),
            self.wins_table().aligned(),
            format!("{}\n{}", self.length_sentence(), self.first_move_sentence()),
            self.endings_table().aligned(),
        ];
        let tables = self.story_tables().chain([self.units_table(), self.kinds_table()]);
        let parts = parts.into_iter().chain(tables.map(|table| table.aligned()));
        parts.chain([self.remarks().join("\n")]).collect::<Vec<_>>().join("\n\n").trim_end().into()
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
        "endings": self.endings(),
            "side_goals": self.side_goals(),
            "triggers": self.triggers(),
                        "units": self.units(),
            "kinds": self.kinds(),
            "remarks": self.remarks(),
        })
    }
}
