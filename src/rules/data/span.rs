//! The results that a roll can have.

use serde::{Deserialize, Serialize};

/// The least and the greatest result of a roll, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Span(pub(crate) i16, pub(crate) i16);

impl Span {
    /// What a roll of damage comes to with an attack added, before any defense.
    pub(crate) fn with_attack(self, attack: i16) -> Self {
        Self((self.0 + attack).max(1), (self.1 + attack).max(1))
    }

    #[inline]
    pub(crate) fn sides(self) -> i16 {
        self.1 - self.0 + 1
    }

    /// The mean, with a half rounded up.
    pub(crate) fn mean(self) -> i16 {
        (self.0 + self.1 + 1) / 2
    }
}

impl std::fmt::Display for Span {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.sides() {
            1 => write!(f, "{}", self.0),
            _ => write!(f, "{}–{}", self.0, self.1),
        }
    }
}
