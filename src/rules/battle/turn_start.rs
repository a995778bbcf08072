//! The field as a turn found it.

use std::sync::Arc;

use crate::rules::{Board, Position, UnitId};

/// Kept for the unseen bonus. Rays are cast only once an attack is aimed, since most
/// pairs of units never fight.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) struct TurnStart {
    pub(in crate::rules) unit: UnitId,
    pub(in crate::rules) board: Arc<Board>,
    /// By unit, for those that were on the field.
    pub(in crate::rules) places: Arc<[Option<Position>]>,
}
