//! The ways for a team to win or lose besides a rout, and its side goals.

use serde::{Deserialize, Serialize};

use super::naming::{ById, Naming};
use crate::rules::{Id, Position, Team, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Objective<N: Naming = ById> {
    /// What triggers call it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) id: Id,
    pub(crate) team: Team,
    pub(crate) goal: Goal<N>,
    /// It wins only together with the team's way to win that is listed before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) and: bool,
    /// A side goal neither wins the battle nor loses it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) optional: bool,
    /// The last round in which it counts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) by_round: Option<u16>,
    /// It does not count, and is not shown, until a trigger adds it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dormant: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Goal<N: Naming = ById> {
    Slay {
        unit: N::Unit,
    },
    /// The team loses if this unit dies.
    Protect {
        unit: N::Unit,
    },
    /// The named unit, or else any of the team's, stands in the zone.
    Reach {
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<N::Unit>,
        zone: N::Zone,
    },
    /// The team is in the zone, and no enemy is, at the end of this many rounds in a row.
    Hold {
        rounds: u16,
        zone: N::Zone,
    },
    Survive {
        rounds: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum ObjectiveStatus {
    Dormant,
    Open,
    /// It stays met, whatever happens next.
    Met,
    Failed,
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::rules) struct ObjectiveState {
    pub(in crate::rules) status: ObjectiveStatus,
    /// The rounds in a row that its zone has been held.
    pub(in crate::rules) held: u16,
}

impl ObjectiveState {
    pub(super) fn at_start(objective: &Objective) -> Self {
        let status =
            if objective.dormant { ObjectiveStatus::Dormant } else { ObjectiveStatus::Open };
        Self { status, held: 0 }
    }
}

impl<N: Naming> Objective<N> {
    pub(crate) fn new(team: Team, goal: Goal<N>) -> Self {
        let (id, and, optional, by_round, dormant) = Default::default();
        Self { id, team, goal, and, optional, by_round, dormant }
    }

    /// Whether meeting it wins, alone or with others.
    pub(crate) fn is_way_to_win(&self) -> bool {
        !self.optional && !matches!(self.goal, Goal::Protect { .. })
    }
}

impl<N: Naming> Goal<N> {
    pub(crate) fn unit(&self) -> Option<&N::Unit> {
        match self {
            Self::Slay { unit } | Self::Protect { unit } => Some(unit),
            Self::Reach { unit, .. } => unit.as_ref(),
            Self::Hold { .. } | Self::Survive { .. } => None,
        }
    }

    pub(crate) fn zone(&self) -> Option<&N::Zone> {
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
}

impl Goal {
    /// Those of its zone, if it has one.
    pub(crate) fn hexes(&self) -> &[Position] {
        self.zone().map_or(&[], |zone| zone)
    }
}
