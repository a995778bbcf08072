//! The `picture` command.

use std::{io::Write, ops::RangeInclusive, path::PathBuf};

use clap::{Args, ValueEnum};

use super::{
    Failure,
    battles::{self, LevelOrSave},
    create::{Output, parse_sides, say, shown, write},
};
use crate::{
    content::Mods,
    level::Level,
    locale::tr,
    rules::{Battle, Luck},
    session::first_person,
};

/// In pixels. Every adapter can draw the largest.
const SIDES: RangeInclusive<u32> = 16..=4096;

#[derive(Args)]
pub(super) struct Picture {
    #[arg(value_name = "LEVEL|SAVE")]
    file: PathBuf,
    /// Width and height, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: [u32; 2],
    #[arg(long, value_name = "Q", default_value = "high", ignore_case = true)]
    quality: Quality,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Quality {
    Low,
    Medium,
    High,
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    parse_sides(text, &SIDES)
        .ok_or_else(|| tr!("picture-bad-size", least = SIDES.start(), most = SIDES.end()))
}

impl Picture {
    pub(super) fn run(&self, mods: &Mods, out: &mut impl Write) -> Result<(), Failure> {
        let path = self.output.free()?;
        if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")) {
            return Err(Failure::Usage(tr!("picture-not-png", path = shown(path))));
        }
        let (battle, level) = match battles::open(&self.file, mods)? {
            LevelOrSave::Level(level) => match level.errors() {
                errors if errors.is_empty() => (level.set_up_unchecked(0, Luck::Dice), *level),
                errors => return Err(level.report(errors).into()),
            },
            LevelOrSave::Save(save) => (as_known(save.record.battle()), save.level),
        };
        write(path, draw(&level, battle, self.size, self.quality).map_err(Failure::Job)?)?;
        say(out, &tr!("picture-drawn", name = level.name(), path = shown(path)))
    }
}

/// A picture of a saved battle must not lift its fog.
fn as_known(battle: &Battle) -> Battle {
    let to_move =
        battle.active().filter(|_| battle.awaits_person()).map(|unit| battle.faction(unit));
    match to_move.or(first_person(&battle.scenario.factions)) {
        Some(faction) if battle.has_secrets() => battle.view(faction.team).into(),
        _ => battle.clone(),
    }
}

#[cfg(feature = "gui")]
fn draw(
    level: &Level,
    battle: Battle,
    size: [u32; 2],
    quality: Quality,
) -> Result<Vec<u8>, String> {
    use crate::preferences::Quality::*;
    crate::app::picture(level, battle, size, [Low, Medium, High][quality as usize])
}

#[cfg(not(feature = "gui"))]
fn draw(_: &Level, _: Battle, _: [u32; 2], _: Quality) -> Result<Vec<u8>, String> {
    Err(tr!("command-built-without-window"))
}
