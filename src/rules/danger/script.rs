//! The enemies' best line in the ceiling's simpler game, for the floor to try in the real one,
//! and for the player to be told.

use smallvec::SmallVec;

use crate::rules::{Means, Position, UnitId};

/// In the order of play, as if every blow hit.
pub(crate) type Script = SmallVec<[Cue; 6]>;

/// What one enemy spends its action on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cue {
    pub(crate) unit: UnitId,
    pub(crate) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    /// A blow at the target, which a hit leaves on `to`.
    Strike { means: Means, from: Position, to: Position },
    /// Pushing another unit into the target.
    Ram(UnitId),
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

impl Cue {
    pub(super) fn is_blow(&self) -> bool {
        matches!(self.task, Task::Strike { .. } | Task::Ram(_))
    }

    /// Whether it is a blow that does nothing for the others.
    pub(super) fn is_plain(&self) -> bool {
        matches!(self.task, Task::Strike { means: Means::Weapon(_), .. })
    }
}

/// Without what follows the last blow.
pub(super) fn trimmed(script: &[Cue]) -> &[Cue] {
    &script[..script.iter().rposition(Cue::is_blow).map_or(0, |last| last + 1)]
}
