//! What an enemy's action does to the ground, and what all their actions have done to it.

use super::set::Set;
use crate::rules::{Groundwork, Ruleset};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Chore {
    /// Whether it may wear down what can be broken.
    pub(super) digs: bool,
    pub(super) lights: bool,
    pub(super) raises: bool,
}

impl Chore {
    pub(super) const NONE: Self = Self { digs: false, lights: false, raises: false };

    pub(super) fn of(rules: &Ruleset, work: Groundwork) -> Self {
        let burns_down = work.ignites && rules.combat.fire.rounds == 1;
        Self {
            digs: work.blast.is_some() || burns_down,
            lights: work.ignites,
            raises: work.raises.is_some(),
        }
    }

    /// Of one action that may be either.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            digs: self.digs || other.digs,
            lights: self.lights || other.lights,
            raises: self.raises || other.raises,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Toil {
    /// The breakages that may have come about, by their places in the upheaval's list.
    pub(super) broken: Set,
    /// The enemies that have lit fires, and those that have raised something.
    pub(super) lighters: Set,
    pub(super) raisers: Set,
}

impl Toil {
    pub(super) const NONE: Self =
        Self { broken: Set::EMPTY, lighters: Set::EMPTY, raisers: Set::EMPTY };
}

/// The enemies that can get at one hex to work on it.
#[derive(Clone, Copy)]
pub(super) struct Workers {
    pub(super) lighters: Set,
    pub(super) raisers: Set,
}
