//! The `sim` command: the computer plays every faction, many times over.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, open_level, skills::Skills, warn};
use crate::{
    analysis::{Report, Simulation},
    content::Mods,
    files::{check_writable, write_atomically},
    locale::tr,
};

#[derive(Args)]
pub(super) struct Sim {
    level: PathBuf,
    /// How many battles to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The first battle's seed. Each later one adds 1, so runs can be split and added up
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
        let level = self.skills.given_to(open_level(&self.level, mods)?)?;
        let run =
            Simulation::start(&level, self.games, self.seed, self.threads.map_or(0, usize::from))?;
        if let Some(path) = &self.report {
            self.check_destination(path)?;
        }
        let report = watch(run, self.games);
        let written = (self.report.as_ref()).map_or(Ok(()), |path| {
            write_atomically(path, report.page().as_bytes())
                .map(|kept| kept.iter().for_each(warn))
                .map_err(|error| unwritable(path, &error))
        });
        let text = if self.json { report.json().to_string() } else { report.text() };
        written.and(writeln!(out, "{text}").map_err(Failure::from))
    }

    /// A long run should not end in finding that its page has nowhere to go.
    fn check_destination(&self, path: &Path) -> Result<(), Failure> {
        let checked = match (path.canonicalize(), self.level.canonicalize()) {
            (Ok(report), Ok(level)) if report == level => {
                Err(io::Error::other(tr!("sim-report-is-level")))
            }
            _ => check_writable(path).map(drop),
        };
        checked.map_err(|error| unwritable(path, &error))
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::Job(tr!(
        "sim-report-unwritable",
        path = path.display().to_string(),
        reason = error.to_string()
    ))
}

/// Shows a progress bar, if standard error is a terminal, until the run is done.
fn watch(run: Simulation, games: u32) -> Report {
    let counts = tr!("sim-progress", played = "{pos}", games = "{len}", time = "{eta}");
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {counts}"));
    let bar = ProgressBar::new(games.into()).with_style(style.expect("the template is valid"));
    while !bar.is_hidden() && !run.is_done() {
        bar.set_position(run.played());
        std::thread::sleep(Duration::from_millis(25));
    }
    bar.finish_and_clear();
    run.finish()
}
