//! The ways for a team to win or lose besides a rout.

use serde::{Deserialize, Serialize};

use crate::rules::{Position, Team};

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
