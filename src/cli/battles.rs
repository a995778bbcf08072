//! The `play` and `replay` commands.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::{
    Failure, open_window, review,
    skills::Skills,
    terminal::{self, Audience},
    warn_of_encoding,
};
use crate::{
    content::Mods,
    files::LoadError,
    first_screen::FirstScreen,
    level::{self, Level, fresh_seed},
    locale::{self, tr},
    record::{Record, Save},
    rules::Luck,
    session::{Deployment, Session},
};

#[derive(Args)]
pub(super) struct PlayArgs {
    #[arg(value_name = "LEVEL|SAVE")]
    file: PathBuf,
    /// Seed the dice [default: a new seed each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    skills: Skills,
    /// Steady luck: every attack lands for its expected damage
    #[arg(long)]
    steady: bool,
    /// Play in the terminal, one order a line
    #[arg(long)]
    text: bool,
    /// With --text, print one JSON object a line
    #[arg(long, requires = "text")]
    json: bool,
}

#[derive(Args)]
pub(super) struct ReplayArgs {
    #[arg(value_name = "SAVE")]
    file: PathBuf,
    /// With a level in place of SAVE: the battle that `sim` plays with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    skills: Skills,
    /// Print the battle in the terminal
    #[arg(long)]
    text: bool,
    /// With --text, print one JSON object a line
    #[arg(long, requires = "text")]
    json: bool,
    /// With --text, end with each team's chances, the turning points and the luck
    #[arg(long, requires = "text")]
    review: bool,
}

pub(super) enum LevelOrSave {
    Level(Box<Level>),
    Save(Box<Save>),
}

pub(super) fn open(path: &Path, mods: &Mods) -> Result<LevelOrSave, LoadError> {
    let (source, mods) = (level::find(path, mods)?, mods.near(path));
    match source.is_save() {
        true => Save::read(source, &mods)
            .inspect(|save| warn_of_encoding(&save.level))
            .map(|save| LevelOrSave::Save(save.into())),
        false => Level::read(source, mods)
            .inspect(warn_of_encoding)
            .map(|level| LevelOrSave::Level(level.into())),
    }
}

fn as_saved(save: Save, is_set_up: bool) -> Result<(Level, Record), Failure> {
    match is_set_up {
        true => Err(Failure::Usage(tr!("command-save-takes-no-setup"))),
        false => Ok((save.level, save.record)),
    }
}

impl PlayArgs {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        if !self.text {
            return open_window(mods, |mods| {
                Ok(FirstScreen::Battle(self.battle(mods)?.into(), Some(self.file.clone())))
            });
        }
        let (level, record) = self.battle(mods)?;
        Ok(terminal::play(
            &level,
            record,
            Audience::of_this_process(self.json),
            io::stdin().lock(),
            out,
        )?)
    }

    fn battle(&self, mods: &Mods) -> Result<(Level, Record), Failure> {
        match open(&self.file, mods)? {
            LevelOrSave::Save(save) => {
                as_saved(*save, self.seed.is_some() || self.steady || self.skills.are_given())
            }
            LevelOrSave::Level(level) => {
                let (level, luck) = (
                    self.skills.given_to(*level)?,
                    if self.steady { Luck::Steady } else { Luck::Dice },
                );
                let start = level.set_up(self.seed.unwrap_or_else(fresh_seed), luck)?;
                let record = Deployment::first_record(&level, start);
                Ok((level, record))
            }
        }
    }
}

impl ReplayArgs {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        if !self.text {
            return open_window(mods, |mods| Ok(FirstScreen::Replay(self.battle(mods)?.into())));
        }
        let (level, record) = self.battle(mods)?;
        if !self.json {
            locale::bring(level.translations());
        }
        if self.review && record.battle().has_secrets() {
            return Err(Failure::Job(tr!("fog-no-review")));
        }
        let reviewed = self.review.then(|| record.clone());
        terminal::replay(record, Audience::of_this_process(self.json), &mut *out)?;
        Ok(reviewed.map_or(Ok(()), |record| review::print(record, self.json, out))?)
    }

    fn battle(&self, mods: &Mods) -> Result<(Level, Record), Failure> {
        match (open(&self.file, mods)?, self.seed) {
            (LevelOrSave::Save(save), seed) => {
                as_saved(*save, seed.is_some() || self.skills.are_given())
            }
            (LevelOrSave::Level(level), Some(seed)) => {
                let level = self.skills.given_to(*level)?;
                let start = level.set_up(seed, Luck::Dice)?;
                Ok((level, Session::simulate(start)))
            }
            (LevelOrSave::Level(_), None) => Err(Failure::Job(tr!(
                "command-replay-needs-seed",
                file = self.file.display().to_string()
            ))),
        }
    }
}
