//! The orders that people and the computer give.

mod check;
mod execute;
mod walk;

use serde::{Deserialize, Serialize};

use crate::rules::{Position, UnitId};

/// An order to the active unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    /// Makes another unit of the faction active. Only under `Teams`.
    Select(UnitId),
    /// Walks the cheapest route to a hex.
    Move(Position),
    /// Walks through each waypoint in turn, and on to the hex.
    MoveVia(Vec<Position>, Position),
    /// Attacks the unit on a hex, or else the gate or other structure there, with the weapon in hand.
    Attack(Position),
    /// Uses the ability of this id on a hex.
    Use(String, Position),
    /// Takes the weapon of this id in hand. Free, once a turn.
    Equip(String),
    /// Raises evasion until the unit's next turn.
    Evade,
    /// Stays where it is, and leaves the field when the round ends.
    Flee,
    /// Acts after this unit from now on. Only under `Initiative`.
    Delay(UnitId),
    /// Ends the unit's turn under `Initiative`, and the faction's under `Teams`.
    End,
}
