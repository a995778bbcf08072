//! Weapons, and how far they and abilities reach.

use serde::{Deserialize, Serialize};

use crate::rules::{Id, Span};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Weapon {
    pub(crate) id: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    /// The weapon whose model and sound it borrows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) like: Option<Id>,
    /// In hexes. A weapon of range 1 is a melee weapon.
    pub(crate) range: u8,
    pub(crate) damage: Span,
}

impl Weapon {
    pub(crate) fn looks_like(&self) -> &Id {
        self.like.as_ref().unwrap_or(&self.id)
    }

    #[inline]
    pub(crate) fn reach(&self) -> Range {
        match self.range {
            1 => Range::Melee,
            hexes => Range::Sight(hexes),
        }
    }
}

/// Where a weapon or an ability can be aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Range {
    /// The user's own hex.
    Own,
    /// An adjacent hex, at most one level apart.
    Melee,
    /// Any hex in sight, up to this distance.
    Sight(u8),
}

impl Range {
    #[inline]
    pub(crate) fn hexes(self) -> u32 {
        match self {
            Self::Own => 0,
            Self::Melee => 1,
            Self::Sight(hexes) => hexes.into(),
        }
    }

    #[inline]
    pub(crate) fn is_shot(self) -> bool {
        matches!(self, Self::Sight(_))
    }
}
