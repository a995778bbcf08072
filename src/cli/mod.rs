//! The command line: tools for levels, and the game in a terminal.

mod arguments;
mod battles;
mod camp;
mod camp_json;
mod camp_prose;
mod camp_reply;
mod check;
mod command;
mod create;
mod escape;
mod event_json;
mod fog;
mod input;
mod inspect;
mod json;
mod language;
mod map;
mod picture;
mod prose;
mod reply;
mod review;
mod runs;
mod sight;
mod sim;
mod skills;
mod state;
mod state_json;
mod terminal;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches};

use crate::{
    campaign::{Campaign, CampaignDraft},
    content::{Mod, ModSelection, Mods},
    files::{Home, LoadError, printable},
    first_screen::FirstScreen,
    level::{Level, editing::LevelFiles},
    locale::{self, tr},
};
use arguments::{Arguments, Job};
use escape::Escaping;

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] LoadError),
    #[error("{}", error_line(.0))]
    Job(String),
    /// The arguments were well formed, but name something that is not there.
    #[error("{}", error_line(.0))]
    Usage(String),
    #[error("{}", error_line(.0))]
    Stream(#[from] io::Error),
}

fn error_line(reason: &impl ToString) -> String {
    tr!("command-error", reason = printable(&reason.to_string()))
}

/// Runs the `sightline` program with the process's own arguments.
///
/// The status is 0 for success, 1 for a bad file or a failed job, and 2 for a bad command line.
pub fn run() -> ExitCode {
    let matches = Arguments::command().get_matches();
    let mut arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    arguments.language.take_if(|_| language::asks_for_json(&matches));
    let status = match do_job(arguments, &mut Escaping(io::stdout())) {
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
    writeln!(Escaping(io::stderr()), "{message}").ok();
}

/// The mods given by `--mod`. Those switched on in the menu apply only in the window, so that a
/// script's results depend on nothing but its command line.
fn given_mods(folders: &[PathBuf]) -> Result<Mods, LoadError> {
    folders.iter().try_fold(Mods::default().searching(&Home::find().mods()), |mods, folder| {
        mods.with(Mod::open(folder)?)
    })
}

fn open_level(level: &Path, mods: &Mods) -> Result<Level, LoadError> {
    Level::open_with(level, mods).inspect(warn_of_encoding)
}

fn warn_of_encoding(level: &Level) {
    level.encoding_warning.iter().for_each(warn);
}

fn do_job(
    Arguments { job, mods: folders, language }: Arguments,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // At once, for what may be wrong with the mods.
    language.into_iter().for_each(locale::speak);
    let mods = given_mods(&folders)?;
    if let Some(language) = language {
        language::speak(language, &mods).map_err(Failure::Usage)?;
    }
    mods.warnings().iter().for_each(warn);
    let open = |level: &Path| open_level(level, &mods);
    match job {
        None => open_window(&mods, |_| Ok(FirstScreen::Menu)),
        Some(Job::Edit { level: Some(path) }) if Campaign::is_at(&path) => {
            open_window(&mods, |mods| {
                Ok(FirstScreen::CampaignEditor(
                    CampaignDraft::open(&path, &Home::find(), mods)?.into(),
                ))
            })
        }
        Some(Job::Edit { level }) => open_window(&mods, |mods| {
            let opened =
                level.map(|path| LevelFiles(Home::find()).open(&path, mods)).transpose()?;
            Ok(FirstScreen::Editor(opened.map(Box::new)))
        }),
        Some(Job::Play(play)) => play.run(&mods, out),
        Some(Job::Campaign(campaign)) => campaign.run(&mods, out),
        Some(Job::Expedition(expedition)) => expedition.run(&mods, out),
        Some(Job::Replay(replay)) => replay.run(&mods, out),
        Some(Job::Generate(job)) => job.run(&mods, out),
        Some(Job::Import(job)) => job.run(&mods, out),
        Some(Job::Export { level, output }) if Campaign::is_at(&level) => {
            create::export_campaign(&runs::open_campaign(Some(&level), &mods)?, &output, out)
        }
        Some(Job::Export { level, output }) => create::export(&open(&level)?, &output, out),
        Some(Job::Picture(job)) => job.run(&mods, out),
        Some(Job::Rules { folder }) => create::rules(&folder, out),
        Some(Job::Sim(sim)) => sim.run(&mods, out),
        Some(Job::Check { files }) => check::check(&files, &mods, out),
        Some(Job::Show { level, json }) => inspect::show(&open(&level)?, json, out),
        Some(Job::Path { level, from, to, unit, json }) => {
            inspect::path(&open(&level)?, [from, to], &unit, json, out)
        }
        Some(Job::Sight { level, from, range, json }) => {
            inspect::sight(&open(&level)?, from, range, json, out)
        }
        Some(Job::Completions { shell }) => {
            // The generator panics if its writer fails, as a closed pipe does.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "sightline", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

/// Opens the window on what `opening` makes under the window's mods.
fn open_window(
    given: &Mods,
    opening: impl FnOnce(&Mods) -> Result<FirstScreen, Failure>,
) -> Result<(), Failure> {
    let chosen = ModSelection::new(Home::find(), given.on().to_vec());
    chosen.troubles.iter().for_each(warn);
    let opening = opening(&chosen.mods)?;
    let mods = match &opening {
        FirstScreen::Battle(battle, _) | FirstScreen::Replay(battle) => &battle.0.mods,
        FirstScreen::Editor(Some(opened)) => &opened.level.mods,
        FirstScreen::Run(run, _) => run.mods(),
        _ => &chosen.mods,
    };
    let told = given.warnings();
    mods.warnings().iter().filter(|line| !told.contains(line)).for_each(warn);
    #[cfg(feature = "gui")]
    let result = crate::app::run(opening, chosen);
    #[cfg(not(feature = "gui"))]
    let result = Err(tr!("command-built-without-window"));
    result.map_err(|reason| Failure::Job(tr!("command-no-window", reason)))
}
