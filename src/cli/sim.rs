//! The `sim` command: the computer plays every faction, many times over.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    Failure, open_level,
    runs::{OptionArgs, open_campaign},
    skills::Skills,
    warn,
};
use crate::{
    analysis::{RunSimulation, RunTrial, Simulation},
    campaign::Campaign,
    content::Mods,
    files::{check_writable, write_atomically},
    locale::tr,
};

#[derive(Args)]
pub(super) struct Sim {
    #[arg(required_unless_present_any = ["campaign", "expedition"], conflicts_with_all = ["campaign", "expedition"])]
    level: Option<PathBuf>,
    /// Play whole runs of a campaign [default: the built-in one]
    #[arg(long, value_name = "FILE", conflicts_with = "expedition")]
    campaign: Option<Option<PathBuf>>,
    /// Play whole expeditions
    #[arg(long)]
    expedition: bool,
    #[command(flatten)]
    options: OptionArgs,
    /// How many to play [default: 1000 battles, or 60 runs]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The first game's seed. Each later one adds 1, so batches can be split and added up
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    skills: Skills,
    /// How many battles to play at once. It changes no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also write a page with charts and heat maps
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

impl Sim {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        match &self.level {
            Some(path) if !Campaign::is_at(path) => self.battles(path, mods, out),
            None if self.expedition => self.runs(None, mods, out),
            file => {
                let file = file.as_deref().or(self.campaign.as_ref().and_then(Option::as_deref));
                self.runs(Some(open_campaign(file, mods)?), mods, out)
            }
        }
    }

    fn threads(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    fn runs(
        &self,
        campaign: Option<Campaign>,
        mods: &Mods,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        if self.report.is_some() {
            return Err(Failure::Usage(tr!("command-run-no-report")));
        }
        let trial = RunTrial {
            campaign: campaign.map(Into::into),
            mods: mods.clone(),
            options: self.options.options(),
            skill: self.skills.of_squad()?,
            seed: self.seed,
        };
        let games = self.games.unwrap_or(60);
        let run = RunSimulation::start(trial, games, self.threads())?;
        watch(games, || (!run.is_done()).then(|| run.report().games));
        let report = run.finish();
        report.failure.clone().map_or(Ok(()), |reason| Err(Failure::Job(reason)))?;
        Ok(writeln!(out, "{}", if self.json { report.json().to_string() } else { report.text() })?)
    }

    fn battles(&self, file: &Path, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        if self.options.are_given() {
            return Err(Failure::Usage(tr!("command-options-need-run")));
        }
        let (level, games) =
            (self.skills.given_to(open_level(file, mods)?)?, self.games.unwrap_or(1000));
        let run = Simulation::start(&level, games, self.seed, self.threads())?;
        if let Some(path) = &self.report {
            check_destination(path, file)?;
        }
        watch(games, || (!run.is_done()).then(|| run.played()));
        let report = run.finish();
        let written = (self.report.as_ref()).map_or(Ok(()), |path| {
            write_atomically(path, report.page().as_bytes())
                .map(|kept| kept.iter().for_each(warn))
                .map_err(|error| unwritable(path, &error))
        });
        let text = if self.json { report.json().to_string() } else { report.text() };
        written.and(writeln!(out, "{text}").map_err(Failure::from))
    }
}

/// A long run should not end in finding that its page has nowhere to go.
fn check_destination(path: &Path, level: &Path) -> Result<(), Failure> {
    let checked = match (path.canonicalize(), level.canonicalize()) {
        (Ok(report), Ok(level)) if report == level => {
            Err(io::Error::other(tr!("sim-report-is-level")))
        }
        _ => check_writable(path).map(drop),
    };
    checked.map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::Job(tr!(
        "sim-report-unwritable",
        path = path.display().to_string(),
        reason = error.to_string()
    ))
}

/// Shows a progress bar, if standard error is a terminal, for as long as `played` has a count.
fn watch(games: u32, played: impl Fn() -> Option<u64>) {
    let counts = tr!("sim-progress", played = "{pos}", games = "{len}", time = "{eta}");
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {counts}"));
    let bar = ProgressBar::new(games.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    while !bar.is_hidden()
        && let Some(played) = played()
    {
        bar.set_position(played);
        std::thread::sleep(Duration::from_millis(25));
    }
    bar.finish_and_clear();
}
