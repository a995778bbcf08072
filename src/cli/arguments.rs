//! The commands and their flags.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::{
    battles::{PlayArgs, ReplayArgs},
    create::{Generate, Import, Output},
    picture::Picture,
    runs::{CampaignArgs, ExpeditionArgs},
    sim::Sim,
};
use crate::{locale::Language, rules::Position};

const EXAMPLES: &str = "\
LEVEL is a path, or the name of a built-in level such as `ford`.

Examples:
  sightline                                open the main menu
  sightline campaign                       play the campaign
  sightline expedition --daily             play the expedition of the day
  sightline play ford --seed 7             play a level in the window
  sightline play ford --text               play it in the terminal
  sightline replay my.save --text          print a saved battle
  sightline import old.map -o old.ron      convert a Wesnoth or Tiled map
  sightline play ford --mod my-mod         play with a mod
  sightline check my-level.ron             find mistakes in a level
  sightline sim ford --report ford.html    see how fair a level is
  sightline path ford 3,4 9,5 --unit scout";

/// A 3D hex tactics game that explains every number
#[derive(Parser)]
#[command(name = "sightline", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) job: Option<Job>,
    /// Play with the mod in this folder; a later one wins over an earlier
    #[arg(long = "mod", value_name = "DIR", global = true)]
    pub(super) mods: Vec<PathBuf>,
    /// Speak this language: en, de, es, ru, or a mod's. JSON is always in English
    #[arg(long = "lang", value_name = "CODE", global = true)]
    pub(super) language: Option<Language>,
}

#[derive(Subcommand)]
pub(super) enum Job {
    /// Play a level or go on with a save, in the window or in the terminal
    Play(PlayArgs),
    /// Play the campaign, someone's own, or a saved run
    Campaign(CampaignArgs),
    /// Play seven generated battles with one squad, or a saved run
    Expedition(ExpeditionArgs),
    /// Watch a saved battle again, and review it
    Replay(ReplayArgs),
    /// Open a level or a campaign in the editor
    Edit { level: Option<PathBuf> },
    /// Make a playable level
    Generate(Generate),
    /// Convert a Wesnoth map or scenario, or a hexagonal Tiled map, into a level
    Import(Import),
    /// Pack a level or a campaign and the mods that it needs into a zip file
    Export {
        level: PathBuf,
        #[command(flatten)]
        output: Output,
    },
    /// Draw a level or a saved battle as a PNG file; it needs no display
    Picture(Picture),
    /// Write the built-in rules into a new folder, as the start of a mod
    Rules {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Let the computer play a level, a campaign or expeditions many times, and report how it fares
    Sim(Sim),
    /// Report every problem in levels, campaigns, saves and mods, each with file, line and column
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Draw a level as it was understood
    Show {
        level: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Find the cheapest route between two hexes, ignoring units
    Path {
        level: PathBuf,
        /// Where it starts, as COLUMN,ROW
        from: Position,
        /// Where it ends, as COLUMN,ROW
        to: Position,
        /// The kind of unit that travels
        #[arg(long, value_name = "KIND", default_value = "knight")]
        unit: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List what is seen from a hex, ignoring units
    Sight {
        level: PathBuf,
        /// The hex, as COLUMN,ROW
        from: Position,
        /// How many hexes to look
        #[arg(long, value_name = "N", default_value_t = 5)]
        range: u32,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}
