//! How things may stand while the enemies act, and what they can do then.

use std::cell::OnceCell;

use super::{
    set::Set,
    toil::{Chore, Toil},
};
use crate::rules::{Means, Position, Terms, danger::odds::Damage};

/// Who has changed places with an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Swapped {
    Not,
    By(usize),
    /// Two friends or more, with it or with one another.
    Often,
}

impl Swapped {
    /// Each choice of swappers, out of those that are `free`, whose actions would pay for it.
    pub(super) fn costs(self, free: Set) -> impl Iterator<Item = Set> {
        let single = match self {
            Self::Not => Some(Set::EMPTY),
            Self::By(swapper) => free.contains(swapper).then_some(Set::of(swapper)),
            Self::Often => None,
        };
        let paired = if self == Self::Often { free } else { Set::EMPTY };
        let pairs = paired.iter().flat_map(move |one| {
            (paired.iter().filter(move |&other| other > one))
                .map(move |other| Set::of(one) | Set::of(other))
        });
        single.into_iter().chain(pairs)
    }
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
    /// The bodies that would stay as they are, but have been killed, pushed or woken.
    pub(super) cleared: Set,
    pub(super) toil: Toil,
}

impl Situation {
    /// Before any enemy has acted.
    pub(super) fn first(at: Position) -> Self {
        Self { at, is_pushed: false, cleared: Set::EMPTY, toil: Toil::NONE }
    }

    /// Of a body by its place in the opposition's list, if it has one.
    pub(super) fn has_cleared(self, body: Option<usize>) -> bool {
        self.cleared == Set::ALL || body.is_some_and(|body| self.cleared.contains(body))
    }

    /// The hex where the target bars the way. Once pushed, it may have been anywhere when an
    /// enemy passed.
    pub(super) fn barrier(self) -> Option<Position> {
        (!self.is_pushed).then_some(self.at)
    }
}

/// What it takes for a unit to be on a hex, to flank or be run into. Any one of these will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Needs {
    /// The enemies that could be there once they have had their turns.
    pub(super) turn: Set,
    /// Those that could see to it by spending their actions.
    pub(super) action: Set,
    /// Those of which any two could.
    pub(super) two_actions: Set,
}

impl Needs {
    pub(super) const NOTHING: Self =
        Self { turn: Set::EMPTY, action: Set::EMPTY, two_actions: Set::EMPTY };

    /// Once some enemies are `done`, of which the `busy` used their actions otherwise.
    pub(super) fn is_met(self, done: Set, busy: Set) -> bool {
        self == Self::NOTHING
            || self.turn.meets(done)
            || self.action.meets(done - busy)
            || (self.two_actions & (done - busy)).len() > 1
    }

    pub(super) fn enemies(self) -> Set {
        self.turn | self.action | self.two_actions
    }
}

pub(super) struct Blow {
    pub(super) effect: BlowEffect,
    pub(super) means: Means,
    pub(super) from: Position,
    /// Without the unseen bonus.
    pub(super) terms: Terms,
    /// The side of the target that it is struck from, unless it is struck from afar.
    pub(super) side: Set,
    /// Whether the enemy is left standing on that side.
    pub(super) stays: bool,
    pub(super) needs: Needs,
    /// Whether the way there is sure to draw a reaction.
    pub(super) is_perilous: bool,
    /// With no statuses gained: seen, and unseen.
    pub(super) damage: [OnceCell<Damage>; 2],
}

/// What a blow does. Those of one effect differ only in their chance to hit and what they need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BlowEffect {
    pub(super) enemy: usize,
    pub(super) action: usize,
    pub(super) swapped: Swapped,
    /// Whether the way that the enemy comes is enough to earn the unseen bonus.
    pub(super) is_unseen: bool,
    /// The body that it is aimed at and pushes into the target, if it is not aimed at the target.
    pub(super) through: Option<usize>,
    /// Where a hit leaves the target.
    pub(super) to: Position,
    pub(super) push_damage: i16,
    pub(super) inflicts: Set,
    /// Whether it can also hurt or move another unit.
    pub(super) splashes: bool,
    /// What it can also do to the ground.
    pub(super) chore: Chore,
    pub(super) veils: bool,
}
