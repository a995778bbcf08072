//! What many simulated runs came to, battle by battle.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{statistics::ratio, tables::TextTable};
use crate::{
    campaign::{Campaign, Fate, Recipe, Run},
    locale::tr,
    rules::Ruleset,
    words::{self, decimal, percent},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunReport {
    title: String,
    seed: u64,
    pub(crate) games: u64,
    pub(crate) won: u64,
    /// A campaign's in the order of its file, or else an expedition's stages.
    pub(crate) battles: Vec<(String, BattleCounts)>,
    /// An expedition's battles again, by the sort of thing and then by its name.
    groups: BTreeMap<&'static str, BTreeMap<String, BattleCounts>>,
    bands: Vec<String>,
    /// Why some run could not go on.
    pub(crate) failure: Option<String>,
}

/// Sums over some battles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BattleCounts {
    pub(crate) played: u64,
    pub(crate) won: u64,
    pub(crate) drawn: u64,
    rounds: u64,
    with_side_goals: u64,
    /// Victories in which every side goal was met.
    side_goals: u64,
    falls: u64,
    deaths: u64,
    members: u64,
    levels: u64,
}

/// One battle of one run.
pub(super) struct Fought {
    row: usize,
    recipe: Option<Recipe>,
    counts: BattleCounts,
}

impl Fought {
    /// Concludes a run's battle, which is over, and takes note of it.
    pub(super) fn concluding(run: &mut Run) -> Self {
        let battle = run.battle().expect("a battle has just been fought");
        let (offer, outcome) = (&run.offers()[battle.offer], battle.record.battle().outcome());
        let row = run.campaign().and_then(|it| it.spec.find(&offer.id)).unwrap_or(run.path().len());
        let (recipe, party) = (offer.recipe().copied(), run.squad().party(offer.places));
        let levels = party.iter().map(|&id| run.squad()[id].level(run.rules()) as u64).sum();
        run.conclude();
        let debrief = run.debrief.take().expect("it has just been concluded");
        let count = |fates: &[Fate]| {
            debrief.parts.iter().filter(|it| fates.contains(&it.fate)).count() as u64
        };
        let goals = &debrief.side_goals;
        let counts = BattleCounts {
            played: 1,
            won: debrief.won.into(),
            drawn: outcome.is_some_and(|it| it.winner().is_none()).into(),
            rounds: debrief.rounds.into(),
            with_side_goals: (!goals.is_empty()).into(),
            side_goals: (debrief.won && !goals.is_empty() && goals.iter().all(|it| it.1)).into(),
            falls: count(&[Fate::Wounded, Fate::Died]),
            deaths: count(&[Fate::Died]),
            members: party.len() as u64,
            levels,
        };
        Self { row, recipe, counts }
    }
}

impl BattleCounts {
    fn add(&mut self, other: Self) {
        self.played += other.played;
        self.won += other.won;
        self.drawn += other.drawn;
        self.rounds += other.rounds;
        self.with_side_goals += other.with_side_goals;
        self.side_goals += other.side_goals;
        self.falls += other.falls;
        self.deaths += other.deaths;
        self.members += other.members;
        self.levels += other.levels;
    }

    pub(crate) fn rate(&self) -> f64 {
        ratio(self.won, self.played)
    }

    /// The mean rounds and level, and for each victory the side goals met, falls and deaths.
    fn means(&self) -> [f64; 5] {
        let [side_goals, falls, deaths] =
            [self.side_goals, self.falls, self.deaths].map(|it| ratio(it, self.won));
        [
            ratio(self.rounds, self.played),
            ratio(self.levels, self.members),
            side_goals,
            falls,
            deaths,
        ]
    }

    fn json(&self, name: &str) -> Value {
        let [rounds, level, side_goals, falls, deaths] = self.means();
        json!({
            "name": name, "played": self.played, "won": self.won, "drawn": self.drawn,
            "mean_rounds": rounds, "mean_level": level, "side_goals": side_goals,
            "falls": falls, "deaths": deaths,
        })
    }

    fn row(&self, name: &str) -> Vec<String> {
        let [rounds, level, side_goals, falls, deaths] = self.means();
        let figures = [
            percent(self.rate()),
            self.drawn.to_string(),
            decimal(rounds),
            decimal(level),
            if self.with_side_goals > 0 { percent(side_goals) } else { "-".into() },
            decimal(falls),
            decimal(deaths),
        ];
        let figures = figures.map(|figure| if self.played > 0 { figure } else { "-".into() });
        [name.into(), self.played.to_string()].into_iter().chain(figures).collect()
    }
}

impl RunReport {
    /// With no campaign, it is of expeditions.
    pub(super) fn new(campaign: Option<&Campaign>, rules: &Ruleset, seed: u64) -> Self {
        let rules = rules.expedition();
        let (title, names): (_, Vec<_>) = match campaign {
            Some(it) => (it.name(), it.levels.iter().map(|level| level.title()).collect()),
            None => (
                tr!("runs-expeditions"),
                (1..=rules.stages.len()).map(|number| tr!("runs-stage", number)).collect(),
            ),
        };
        Self {
            title,
            seed,
            games: 0,
            won: 0,
            battles: names.into_iter().map(|name| (name, BattleCounts::default())).collect(),
            groups: BTreeMap::new(),
            bands: rules.bands.iter().map(|band| band.name.clone()).collect(),
            failure: None,
        }
    }

    pub(super) fn add(&mut self, run: Result<(Vec<Fought>, bool), String>) {
        let (battles, won) = run.unwrap_or_else(|reason| {
            // The least, so that the order in which runs finish changes nothing.
            self.failure = self.failure.take().into_iter().chain([reason]).min();
            Default::default()
        });
        (self.games, self.won) = (self.games + 1, self.won + u64::from(won));
        for Fought { row, recipe, counts } in battles {
            self.battles[row].1.add(counts);
            let Some(Recipe { land, mission, band, .. }) = recipe else { continue };
            for (sort, name) in
                [("missions", mission.id()), ("lands", land.id()), ("bands", &self.bands[band])]
            {
                self.groups.entry(sort).or_default().entry(name.into()).or_default().add(counts);
            }
        }
    }

    pub(crate) fn json(&self) -> Value {
        let battles: Vec<_> = self.battles.iter().map(|(name, counts)| counts.json(name)).collect();
        let mut report = json!({"name": self.title, "seed": self.seed, "games": self.games, "won": self.won, "battles": battles});
        for (&sort, group) in &self.groups {
            report[sort] = group.iter().map(|(name, counts)| counts.json(name)).collect();
        }
        report
    }

    pub(crate) fn headline(&self) -> String {
        let (games, won) = (self.games, self.won);
        tr!("runs-headline", games, won, rate = percent(ratio(won, games)))
    }

    pub(crate) fn text(&self) -> String {
        let table = |rows: Vec<Vec<String>>| {
            let headings = vec![
                String::new(),
                tr!("runs-column-played"),
                tr!("runs-column-won"),
                tr!("runs-column-draws"),
                tr!("runs-column-rounds"),
                tr!("runs-column-level"),
                tr!("runs-column-side-goal"),
                tr!("runs-column-falls"),
                tr!("runs-column-deaths"),
            ];
            TextTable::new(headings, 1, rows.into_iter()).aligned()
        };
        let battles = table(self.battles.iter().map(|(name, counts)| counts.row(name)).collect());
        let groups = self.groups.values().map(|group| {
            table(
                group.iter().map(|(name, counts)| counts.row(&words::capitalised(name))).collect(),
            )
        });
        let heading = format!(
            "{}\n{}",
            tr!("runs-title", title = self.title, seed = self.seed),
            self.headline()
        );
        [heading, battles]
            .into_iter()
            .chain(groups)
            .chain([tr!("runs-legend")])
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}
