//! What stays fixed through a battle: board, factions, roster, objectives and options.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, Id, Position, Profile, UnitId};

pub(crate) const FACTION_LIMIT: usize = 16;
pub(crate) const UNIT_LIMIT: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scenario {
    pub(crate) name: String,
    pub(crate) briefing: String,
    pub(crate) board: Arc<Board>,
    pub(crate) turns: Turns,
    pub(crate) round_limit: u16,
    pub(crate) luck: Luck,
    pub(crate) seed: u64,
    pub(crate) factions: Vec<Faction>,
    /// Indexed by [`UnitId`].
    pub(crate) roster: Vec<Profile>,
    pub(crate) objectives: Vec<Objective<UnitId>>,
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

/// A team's number, as the level gives it. Factions on one team are allies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Team(pub u32);

impl std::fmt::Display for Team {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// A faction's place in the level's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct FactionId(pub(crate) u8);

impl FactionId {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Faction {
    pub(crate) id: Id,
    pub(crate) team: Team,
    pub(crate) control: Control,
    /// Without one, the faction is coloured by its allegiance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) colour: Option<Colour>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) skill: Skill,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Control {
    Human,
    Ai,
    /// Run by the computer. Fights only a team that has attacked it, and never wins or loses.
    Neutral,
}

/// How well the computer plays a faction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// Red, green and blue, written `"#3D9BE9"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, red, green, blue]) if digits.len() == 6 && !digits.starts_with('+') => {
                Ok(Self([red, green, blue]))
            }
            _ => Err(format!("`{text}` is not a colour; write one as \"#3D9BE9\"")),
        }
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02X}{green:02X}{blue:02X}")
    }
}

/// A way for one team to win or lose. `U` is how it names a unit: by name in a level, and by id
/// in a battle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Objective<U> {
    pub(crate) team: Team,
    pub(crate) goal: Goal<U>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Goal<U> {
    Slay {
        unit: U,
    },
    /// The team loses if this unit dies.
    Protect {
        unit: U,
    },
    /// The named unit, or else any of the team's, stands in the zone.
    Reach {
        #[serde(default = "Option::default", skip_serializing_if = "Option::is_none")]
        unit: Option<U>,
        zone: Vec<Position>,
    },
    /// The team is in the zone, and no enemy is, at the end of this many rounds in a row.
    Hold {
        rounds: u16,
        zone: Vec<Position>,
    },
    Survive {
        rounds: u16,
    },
}

impl<U> Goal<U> {
    pub(crate) fn unit(&self) -> Option<&U> {
        match self {
            Self::Slay { unit } | Self::Protect { unit } => Some(unit),
            Self::Reach { unit, .. } => unit.as_ref(),
            Self::Hold { .. } | Self::Survive { .. } => None,
        }
    }

    pub(crate) fn zone(&self) -> Option<&[Position]> {
        match self {
            Self::Reach { zone, .. } | Self::Hold { zone, .. } => Some(zone),
            _ => None,
        }
    }

    pub(crate) fn zone_mut(&mut self) -> Option<&mut Vec<Position>> {
        match self {
            Self::Reach { zone, .. } | Self::Hold { zone, .. } => Some(zone),
            _ => None,
        }
    }

    pub(crate) fn rounds(&self) -> Option<u16> {
        match self {
            Self::Hold { rounds, .. } | Self::Survive { rounds } => Some(*rounds),
            _ => None,
        }
    }

    /// The same goal with its unit named another way.
    pub(crate) fn map<V>(&self, rename: impl Fn(&U) -> V) -> Goal<V> {
        match self {
            Self::Slay { unit } => Goal::Slay { unit: rename(unit) },
            Self::Protect { unit } => Goal::Protect { unit: rename(unit) },
            Self::Reach { unit, zone } => {
                Goal::Reach { unit: unit.as_ref().map(rename), zone: zone.clone() }
            }
            Self::Hold { rounds, zone } => Goal::Hold { rounds: *rounds, zone: zone.clone() },
            Self::Survive { rounds } => Goal::Survive { rounds: *rounds },
        }
    }
}
