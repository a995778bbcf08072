//! What a battle has left on its hexes for a while: smoke, fire, damage and telegraphed attacks.

use crate::rules::{Ability, Key, Position, UnitId};

/// The clock of one hex's smoke or fire. Its tile says which of the two it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HazeTimer {
    pub(crate) at: Position,
    /// It is gone as this round begins.
    pub(crate) ends: u16,
    /// A fire sets its neighbours alight as this round begins.
    pub(crate) spreads: Option<u16>,
}

/// An attack that lands as its user's next turn starts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Telegraph {
    pub(crate) unit: UnitId,
    pub(crate) ability: Key<Ability>,
    pub(crate) at: Position,
    /// Settled as it is marked, so that no change of the ground moves it.
    pub(crate) hexes: Vec<Position>,
}
