//! How things may stand while the enemies act, and what they can do then.

use std::cell::OnceCell;

use super::set::Set;
use crate::rules::{Means, Position, Terms, UnitId, danger::odds::Damage};

/// A breach that takes more actions than this is counted as taking this many.
pub(super) const MOST_ACTIONS: usize = 3;

/// Which of the units that would stay as they are have been killed, pushed or woken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cleared {
    Nobody,
    One(UnitId),
    All,
}

impl Cleared {
    pub(super) fn includes(self, unit: UnitId) -> bool {
        self == Self::All || self == Self::One(unit)
    }
}

/// What it takes to clear a unit from the way.
#[derive(Clone, Default)]
pub(super) struct Breach {
    /// At least the chance that one action is enough, that two are, and that any number are.
    pub(super) within: [f64; MOST_ACTIONS],
    /// The enemies that can spend their actions on it.
    pub(super) by: Set,
    /// Each unit that one action can clear, with the enemies that have such an action.
    pub(super) at_once: Vec<(UnitId, Set)>,
    /// The enemies whose action may clear a unit that it is not aimed at.
    pub(super) in_passing: Set,
}

/// A hex that an enemy can get to.
#[derive(Clone, Copy)]
pub(super) struct Stand {
    pub(super) at: Position,
    /// The most movement that it has left there.
    pub(super) spare: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Situation {
    /// Where the target is.
    pub(super) at: Position,
    pub(super) is_pushed: bool,
    pub(super) cleared: Cleared,
    /// The actions that have been spent on changing the ground.
    pub(super) groundwork: u8,
}

impl Situation {
    /// Before any enemy has acted.
    pub(super) fn first(at: Position) -> Self {
        Self { at, is_pushed: false, cleared: Cleared::Nobody, groundwork: 0 }
    }
}

pub(super) struct Blow {
    pub(super) effect: BlowEffect,
    pub(super) means: Means,
    pub(super) from: Position,
    pub(super) terms: Terms,
    /// The side of the target that it is struck from, unless it is struck from afar.
    pub(super) side: Set,
    /// Whether the enemy is left standing on that side.
    pub(super) stays: bool,
    /// Unless it is empty, one of these enemies must have had its turn, to flank or be run into.
    pub(super) needs: Set,
    pub(super) damage: OnceCell<Damage>,
}

/// What a blow does. Those of one effect differ only in their chance to hit and what they need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BlowEffect {
    pub(super) enemy: usize,
    pub(super) action: usize,
    /// The unit that it is aimed at and pushes into the target, if it is not aimed at the target.
    pub(super) through: Option<UnitId>,
    /// Where a hit leaves the target.
    pub(super) to: Position,
    pub(super) push_damage: i16,
    pub(super) inflicts: Set,
    /// Whether it can also hurt or move another unit.
    pub(super) splashes: bool,
    /// Whether it can also change the ground.
    pub(super) alters: bool,
}

impl Blow {
    /// With no statuses gained.
    pub(super) fn damage(&self) -> &Damage {
        self.damage.get_or_init(|| Damage::of(&self.terms, self.effect.push_damage))
    }
}
