//! The enemies' best line in the ceiling's simpler game, for the floor to try in the real one.

use smallvec::SmallVec;

use crate::rules::{Means, Position, UnitId};

/// In the order of play, as if every blow hit.
pub(super) type Script = SmallVec<[Cue; 6]>;

/// What one enemy spends its action on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cue {
    pub(super) unit: UnitId,
    pub(super) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// A blow at the target, which a hit leaves on `to`.
    Strike { means: Means, from: Position, to: Position },
    /// Swapping places with a friend, so that it can strike from `from`.
    Swap { friend: UnitId, from: Position },
    /// Strengthening the attacks of its friends.
    Bless,
    /// Hiding its friends from the target.
    Veil,
    /// Breaking what is in the way, or raising something to push the target into.
    Dig,
    /// Killing or moving a unit that is in the way.
    Clear(UnitId),
}
