//! The `play` and `replay` commands.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::{Failure, open_window, review, skills::Skills, terminal};
use crate::{
    content::Mods,
    files::LoadError,
    level::{self, Level, fresh_seed},
    opening::Opening,
    record::{Record, Save},
    rules::Luck,
};

#[derive(Args)]
pub(super) struct Play {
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
pub(super) struct Replay {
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

pub(super) enum Found {
    Level(Box<Level>),
    Save(Box<Save>),
}

pub(super) fn open(path: &Path, mods: &Mods) -> Result<Found, LoadError> {
    let (source, mods) = (level::find(path, mods)?, mods.near(path));
    match source.is_save() {
        true => Save::read(source, &mods).map(|save| Found::Save(save.into())),
        false => Level::read(source, mods).map(|level| Found::Level(level.into())),
    }
}

fn as_saved(save: Save, is_set_up: bool) -> Result<(Level, Record), Failure> {
    match is_set_up {
        true => Err(Failure::Usage(
            "a save has its own seed, luck and players, so it takes no --seed, --steady or --ai"
                .into(),
        )),
        false => Ok((save.level, save.record)),
    }
}

impl Play {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        if !self.text {
            return open_window(mods, |mods| {
                Ok(Opening::Battle(self.battle(mods)?.into(), Some(self.file.clone())))
            });
        }
        let (level, record) = self.battle(mods)?;
        Ok(terminal::play(level, record, self.json, io::stdin().lock(), out)?)
    }

    fn battle(&self, mods: &Mods) -> Result<(Level, Record), Failure> {
        match open(&self.file, mods)? {
            Found::Save(save) => {
                as_saved(*save, self.seed.is_some() || self.steady || self.skills.are_given())
            }
            Found::Level(level) => {
                let (level, luck) = (
                    self.skills.given_to(*level)?,
                    if self.steady { Luck::Steady } else { Luck::Dice },
                );
                let start = level.muster(self.seed.unwrap_or_else(fresh_seed), luck)?;
                Ok((level, Record::begin(start)))
            }
        }
    }
}

impl Replay {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        if !self.text {
            return open_window(mods, |mods| Ok(Opening::Replay(self.battle(mods)?.into())));
        }
        let (_, record) = self.battle(mods)?;
        terminal::replay(&record, self.json, out)?;
        if self.review { Ok(review::print(record, self.json, out)?) } else { Ok(()) }
    }

    fn battle(&self, mods: &Mods) -> Result<(Level, Record), Failure> {
        match (open(&self.file, mods)?, self.seed) {
            (Found::Save(save), seed) => as_saved(*save, seed.is_some() || self.skills.are_given()),
            (Found::Level(level), Some(seed)) => {
                let level = self.skills.given_to(*level)?;
                let start = level.muster(seed, Luck::Dice)?;
                Ok((level, Record::simulated(start)))
            }
            (Found::Level(_), None) => Err(Failure::Job(format!(
                "{} is a level, not a save; add --seed N to watch the computer play it",
                self.file.display()
            ))),
        }
    }
}
