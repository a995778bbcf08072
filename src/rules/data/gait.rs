//! How a kind of unit gets about.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Gait {
    /// To the six neighbours.
    #[default]
    Edges,
    /// To the six hexes across a corner.
    Corners,
    Both,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mobility {
    #[default]
    Walks,
    /// Pays 1 for any hex but an impassable obstacle, whatever its height.
    Flies,
    /// Pays 1 for wet terrain, deep water included.
    Wades,
    /// Goes up or down three levels at a step, at no extra cost.
    Climbs,
}

/// How a kind of unit gets about.
///
/// No step costs less than the hex distance that it covers, so that distance is an admissible
/// A* heuristic for every gait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mover {
    pub(crate) gait: Gait,
    pub(crate) mobility: Mobility,
}
