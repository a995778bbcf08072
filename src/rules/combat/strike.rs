//! An attack that has been rolled.

use serde::{Deserialize, Serialize};

use crate::rules::{Means, Terms, UnitId};

/// An attack, with its rolls and everything that went into them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub(crate) attacker: UnitId,
    pub(crate) target: UnitId,
    pub(crate) means: Means,
    pub(crate) terms: Terms,
    pub(crate) roll: Option<u8>,
    pub(crate) hit: bool,
    /// The damage roll, and a critical's second one.
    pub(crate) damage_rolls: [Option<i16>; 2],
    pub(crate) damage: i16,
}

impl Strike {
    /// Who struck.
    pub fn attacker(&self) -> UnitId {
        self.attacker
    }

    /// Who was struck at.
    pub fn target(&self) -> UnitId {
        self.target
    }

    /// The bare d20. There is none under Steady luck, or for an ability that cannot miss.
    pub fn roll(&self) -> Option<u8> {
        self.roll
    }

    /// Whether it landed.
    pub fn hit(&self) -> bool {
        self.hit
    }

    /// 0 on a miss, and never capped by the target's health.
    pub fn damage(&self) -> i16 {
        self.damage
    }

    pub(crate) fn is_critical(&self) -> bool {
        self.damage_rolls[1].is_some()
    }
}
