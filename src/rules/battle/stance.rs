//! How far the computer lets a unit go. The computer obeys this, and danger relies on it.

use crate::rules::{Battle, Board, Control, Position, Stance, UnitId};

/// Where a stance lets a unit end a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leash {
    Free,
    Rooted,
    Within { post: Position, radius: u32 },
}

impl Leash {
    pub(crate) fn is_free(self) -> bool {
        self == Self::Free
    }

    /// How many of its movement points the unit may spend.
    #[inline]
    pub(crate) fn points(self, points: u8) -> u8 {
        if self == Self::Rooted { 0 } else { points }
    }

    /// Whether it may stop on a hex that those points bring it to.
    #[inline]
    pub(crate) fn allows(self, board: &Board, at: Position) -> bool {
        match self {
            Self::Within { post, radius } => board.distance(post, at) <= radius,
            Self::Free | Self::Rooted => true,
        }
    }
}

impl Battle {
    /// What holds a unit in a round if the computer plays it. A guard that has been pushed off
    /// its ground may stay as far out as it is.
    #[inline]
    pub(crate) fn leash(&self, unit: UnitId, round: u16) -> Leash {
        let (state, profile) = (self.unit(unit), self.profile(unit));
        match profile.stance {
            Stance::Hold => Leash::Rooted,
            Stance::Wait(until) if round < until && !state.ever_attacked => Leash::Rooted,
            Stance::Guard(radius) => {
                let radius = u32::from(radius).max(self.board().distance(profile.post, state.at));
                Leash::Within { post: profile.post, radius }
            }
            Stance::Advance | Stance::Wait(_) => Leash::Free,
        }
    }

    /// The stance that the computer would keep a unit to now. A wait that has ended is an advance.
    pub(crate) fn computer_stance(&self, unit: UnitId) -> Stance {
        match self.leash(unit, self.round) {
            Leash::Free => Stance::Advance,
            Leash::Rooted | Leash::Within { .. } => self.profile(unit).stance,
        }
    }

    /// The stance that a unit is kept to now. A person's units have none, and so advance.
    pub(crate) fn stance_in_force(&self, unit: UnitId) -> Stance {
        match self.faction(unit).control {
            Control::Human => Stance::Advance,
            Control::Ai | Control::Neutral => self.computer_stance(unit),
        }
    }

    /// [`Battle::leash`], for whoever really plays the unit.
    pub(crate) fn leash_in_force(&self, unit: UnitId, round: u16) -> Leash {
        match self.stance_in_force(unit) {
            Stance::Advance => Leash::Free,
            _ => self.leash(unit, round),
        }
    }
}
