//! What a victory or a side goal brings.

use serde::{Deserialize, Serialize};

use crate::rules::{Id, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reward {
    Item(Id),
    Recruit {
        #[serde(default, skip_serializing_if = "is_default")]
        name: String,
        kind: Id,
        #[serde(default, skip_serializing_if = "is_default")]
        about: String,
    },
    /// For every living member, whether they took part or not.
    Experience(u16),
    /// Every wound heals, and every fall is forgotten.
    Rest,
}

/// Someone who starts in a squad, or joins it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recruit {
    /// Without one, they are given one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
    pub(crate) kind: Id,
    /// A line on who they are.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) about: String,
}

impl Recruit {
    pub(crate) fn of_kind(kind: Id) -> Self {
        Self { kind, ..Self::default() }
    }
}

impl Reward {
    pub(crate) fn recruit(&self) -> Option<Recruit> {
        match self.clone() {
            Self::Recruit { name, kind, about } => Some(Recruit { name, kind, about }),
            _ => None,
        }
    }
}

impl From<Recruit> for Reward {
    fn from(Recruit { name, kind, about }: Recruit) -> Self {
        Self::Recruit { name, kind, about }
    }
}
