//! The causes of damage and healing that take no attack roll.

use serde::{Deserialize, Serialize};

use crate::rules::{Key, Position, Status, UnitId};

/// Damage that takes no roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Harm {
    Status(Key<Status>),
    /// Pushed against the obstacle or cliff at this hex.
    Slam(Position),
    /// Pushed into this unit, or hit by it.
    Collision(UnitId),
    /// Pushed into the water at this hex, and out again.
    Plunge(Position),
    Fall {
        levels: u8,
    },
    Fire,
    /// The hex gave way under it, with no footing beside it.
    Drowning,
    /// Told in place of a collision with a hidden unit.
    OutOfSight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cure {
    /// From the terrain that the unit stands on.
    Rest,
    Ability {
        roll: Option<i16>,
    },
}
