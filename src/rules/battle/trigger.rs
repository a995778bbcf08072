//! What a level's triggers are made of: when one fires, on what conditions, and what it does.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::naming::{ById, Naming};
use crate::rules::{Id, Position, Stance, Stat, Team, is_default};

/// Counters stay within this much of 0.
pub(crate) const COUNTER_LIMIT: i16 = 9999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Trigger<N: Naming = ById> {
    /// For its author, in the editor and in reports.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
    pub(crate) when: When<N>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) only_if: Vec<Condition<N>>,
    pub(crate) then: Vec<TriggerAction<N>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) repeats: bool,
}

/// What sets a trigger off. With neither a `unit` nor a `faction`, any unit does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum When<N: Naming = ById> {
    Start,
    /// That round begins. For a trigger that repeats, so does every later one.
    Round(u16),
    /// From outside, and by any means.
    Enters {
        zone: N::Zone,
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<N::Unit>,
        #[serde(default, skip_serializing_if = "is_default")]
        faction: Option<N::Faction>,
    },
    Dies {
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<N::Unit>,
        #[serde(default, skip_serializing_if = "is_default")]
        faction: Option<N::Faction>,
    },
    /// Hit or missed.
    Attacked {
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<N::Unit>,
        #[serde(default, skip_serializing_if = "is_default")]
        faction: Option<N::Faction>,
    },
    /// Damage takes it below this share of its full health, and it lives.
    HealthBelow {
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<N::Unit>,
        #[serde(default, skip_serializing_if = "is_default")]
        faction: Option<N::Faction>,
        percent: u16,
    },
    /// It comes into the sight of the team of `by`, or else of any team that is not neutral.
    Sighted {
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<N::Unit>,
        #[serde(default, skip_serializing_if = "is_default")]
        faction: Option<N::Faction>,
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<N::Faction>,
    },
    /// The battle is decided, in any way.
    End,
    /// The battle is decided for this team.
    Won(Team),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Condition<N: Naming = ById> {
    Flag(Id),
    NotFlag(Id),
    Counter {
        counter: Id,
        is: Comparison,
    },
    /// It is on the field.
    Alive(N::Unit),
    Dead(N::Unit),
    /// How many of a faction's units are on the field.
    Units {
        faction: N::Faction,
        are: Comparison,
    },
    Met(N::Objective),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Comparison {
    AtLeast(i16),
    AtMost(i16),
    Exactly(i16),
}

/// One that acts on a unit does nothing unless that unit is on the field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum TriggerAction<N: Naming = ById> {
    /// Without a `unit`, the narrator speaks.
    Say {
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<N::Actor>,
        text: Arc<str>,
    },
    Set(Id),
    Clear(Id),
    Count {
        counter: Id,
        by: i16,
    },
    SetCounter {
        counter: Id,
        to: i16,
    },
    Arrive(N::Unit),
    /// Every dormant unit whose post is in the zone arrives.
    ArriveIn {
        zone: N::Zone,
    },
    Remove(N::Actor),
    Move {
        unit: N::Actor,
        to: Position,
    },
    Stat {
        unit: N::Actor,
        stat: Stat,
        by: i16,
    },
    Grant {
        unit: N::Actor,
        ability: N::Ability,
    },
    Revoke {
        unit: N::Actor,
        ability: N::Ability,
    },
    Stance {
        #[serde(default, skip_serializing_if = "is_default")]
        unit: Option<N::Unit>,
        #[serde(default, skip_serializing_if = "is_default")]
        faction: Option<N::Faction>,
        to: Stance,
    },
    Join {
        unit: N::Actor,
        faction: N::Faction,
    },
    Ground {
        zone: N::Zone,
        to: N::Terrain,
        #[serde(default, skip_serializing_if = "is_default")]
        height: Option<u8>,
    },
    AddObjective(N::Objective),
    DropObjective(N::Objective),
    /// Lifts the fog from a zone for good, for one team or else for all.
    Reveal {
        zone: N::Zone,
        #[serde(default, skip_serializing_if = "is_default")]
        team: Option<Team>,
    },
    Camera(Position),
    Win(Team),
    Lose(Team),
}

impl<N: Naming> When<N> {
    /// Whether a unit sets it off.
    pub(crate) fn has_subject(&self) -> bool {
        !matches!(self, Self::Start | Self::Round(_) | Self::End | Self::Won(_))
    }
}

impl Comparison {
    pub(crate) fn holds(self, value: i16) -> bool {
        match self {
            Self::AtLeast(number) => value >= number,
            Self::AtMost(number) => value <= number,
            Self::Exactly(number) => value == number,
        }
    }
}
