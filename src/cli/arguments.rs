//! The commands and their flags.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::{sim::Sim, skills::Skills};
use crate::rules::Position;

const EXAMPLES: &str = "\
LEVEL is a path, or the name of a built-in level such as `ford`.

Examples:
  sightline                                open the main menu
  sightline play ford --seed 7             play a level in the window
  sightline play ford --text               play it in the terminal
  sightline check my-level.ron             find mistakes in a level
  sightline sim ford --report ford.html    see how fair a level is
  sightline path ford 3,4 9,5 --unit scout";

/// A 3D hex tactics game that explains every number
#[derive(Parser)]
#[command(name = "sightline", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) job: Option<Job>,
}

#[derive(Subcommand)]
pub(super) enum Job {
    /// Play a level, in the window or in the terminal
    Play(Play),
    /// Open the level editor
    Edit { level: Option<PathBuf> },
    /// Make a playable level
    Generate(super::generate::Generate),
    /// Let the computer play a level many times, and report how fair it is
    Sim(Sim),
    /// Report every problem in levels, each with file, line and column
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
}

#[derive(Args)]
pub(super) struct Play {
    pub(super) level: PathBuf,
    /// Seed the dice [default: a new seed each time]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) skills: Skills,
    /// Steady luck: every attack lands for its expected damage
    #[arg(long)]
    pub(super) steady: bool,
    /// Play in the terminal, one order a line
    #[arg(long)]
    pub(super) text: bool,
    /// With --text, print one JSON object a line
    #[arg(long, requires = "text")]
    pub(super) json: bool,
}
