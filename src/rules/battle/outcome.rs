//! How a battle ended.

use serde::{Deserialize, Serialize};

use crate::rules::Team;

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub(crate) winner: Option<Team>,
    pub(crate) ending: Ending,
}

impl Outcome {
    /// The team that won, or `None` for a draw.
    pub fn winner(&self) -> Option<Team> {
        self.winner
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Ending {
    Rout,
    /// The index of the objective that was met, or of the loser's `Protect` that failed.
    Objective(usize),
    /// Two teams won at once, or none was left.
    Tie,
    RoundLimit,
    /// The index of the trigger that had a team win, or the last of its enemies lose.
    Trigger(usize),
}
