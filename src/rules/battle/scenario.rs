//! What stays fixed through a battle: factions, objectives and options.

use serde::{Deserialize, Serialize};

use crate::rules::{Faction, Objective};

pub(crate) const UNIT_LIMIT: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scenario {
    pub(crate) name: String,
    pub(crate) briefing: String,
    pub(crate) turns: Turns,
    /// Whether a team knows only of the units that it can see.
    pub(crate) fog: bool,
    pub(crate) round_limit: u16,
    pub(crate) luck: Luck,
    pub(crate) factions: Vec<Faction>,
    pub(crate) objectives: Vec<Objective>,
    /// All that a player knows of the triggers.
    pub(crate) has_triggers: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Turns {
    /// Units act one at a time, by descending speed.
    #[default]
    Initiative,
    /// Factions act in the order listed.
    Teams,
}

/// Whether a battle uses dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Luck {
    /// Attacks are rolled.
    #[default]
    Dice,
    /// Every attack lands for its expected damage, and every other roll gives its mean.
    Steady,
}
