//! The command line: tools for levels, and the game in a terminal.

mod arguments;
mod command;
mod generate;
mod inspect;
mod json;
mod prose;
mod sim;
mod skills;
mod terminal;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::{
    files::{Home, LoadError, printable},
    level::{
        Level,
        editing::{Origin, Shelf},
    },
    record::Record,
    rules::Luck,
};
use arguments::{Arguments, Job, Play};

/// What the window shows first.
pub(crate) enum Opening {
    Menu,
    Battle(Box<(Level, Record)>),
    Editor(Option<Box<(Level, Option<Origin>)>>),
}

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] LoadError),
    #[error("error: {}", printable(.0))]
    Job(String),
    /// The arguments were well formed, but name something that is not there.
    #[error("error: {}", printable(.0))]
    Usage(String),
    #[error("error: {0}")]
    Stream(#[from] io::Error),
}

/// Runs the `sightline` program with the process's own arguments.
///
/// The status is 0 for success, 1 for a bad file or a failed job, and 2 for a bad command line.
pub fn run() -> ExitCode {
    let status = match do_job(Arguments::parse().job, &mut io::stdout()) {
        Ok(()) => 0,
        Err(Failure::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(failure) => {
            warn(&failure);
            if matches!(failure, Failure::Usage(_)) { 2 } else { 1 }
        }
    };
    ExitCode::from(status)
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
fn warn(message: &impl std::fmt::Display) {
    writeln!(io::stderr(), "{message}").ok();
}

fn do_job(job: Option<Job>, out: &mut impl Write) -> Result<(), Failure> {
    match job {
        None => open_window(Opening::Menu),
        Some(Job::Edit { level }) => {
            let opened = level.map(|path| Shelf(Home::find()).open(&path)).transpose()?;
            open_window(Opening::Editor(opened.map(Box::new)))
        }
        Some(Job::Generate(job)) => generate::run(&job, out),
        Some(Job::Play(play)) => self::play(&play, out),
        Some(Job::Sim(sim)) => sim.run(out),
        Some(Job::Check { files }) => inspect::check(&files, out),
        Some(Job::Show { level, json }) => inspect::show(&Level::open(level)?, json, out),
        Some(Job::Path { level, from, to, unit, json }) => {
            inspect::path(&Level::open(level)?, [from, to], &unit, json, out)
        }
        Some(Job::Sight { level, from, range, json }) => {
            inspect::sight(&Level::open(level)?, from, range, json, out)
        }
    }
}

fn play(play: &Play, out: &mut impl Write) -> Result<(), Failure> {
    let level = play.skills.given_to(Level::open(&play.level)?)?;
    let luck = if play.steady { Luck::Steady } else { Luck::Dice };
    let record =
        Record::begin(level.muster(play.seed.unwrap_or_else(crate::level::fresh_seed), luck)?);
    match play.text {
        true => Ok(terminal::play(record, play.json, io::stdin().lock(), out)?),
        false => open_window(Opening::Battle(Box::new((level, record)))),
    }
}

#[cfg(feature = "gui")]
fn open_window(opening: Opening) -> Result<(), Failure> {
    crate::app::run(opening).map_err(|reason| no_window(&reason))
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Opening) -> Result<(), Failure> {
    Err(no_window("this build has no window"))
}

fn no_window(reason: &str) -> Failure {
    Failure::Job(format!("{reason}; play in the terminal with `sightline play ford --text`"))
}
