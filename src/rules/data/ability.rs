//! Abilities: where they are aimed, and what they do to units and to the ground.

use serde::{Deserialize, Serialize};

use crate::rules::{Id, Key, Range, Span, Status, Terrain};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ability {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// The ability whose icon and sound it borrows.
    pub(crate) like: Option<Id>,
    pub(crate) range: Range,
    /// The radius of the area round the hex aimed at.
    pub(crate) area: u8,
    /// Turns until it can be used again: 1 is every turn.
    pub(crate) cooldown: u8,
    pub(crate) affects: Affects,
    /// Whether it needs an attack roll against each unit.
    pub(crate) can_miss: bool,
    pub(crate) damage: Option<Span>,
    pub(crate) heal: Option<Span>,
    pub(crate) shift: Option<Shift>,
    /// Each with the number of the target's turns that it lasts.
    pub(crate) statuses: Vec<(Key<Status>, u8)>,
    pub(crate) ground: Groundwork,
    /// Whether the user lands on the hex aimed at.
    pub(crate) leaps: bool,
    /// Movement points that the user gains.
    pub(crate) dash: u8,
    /// Whether it only marks its hexes, and lands as the user's next turn starts.
    pub(crate) telegraphed: bool,
}

impl Ability {
    pub(crate) fn looks_like(&self) -> &Id {
        self.like.as_ref().unwrap_or(&self.id)
    }

    /// Whether it counts as an attack on those that it touches.
    pub(crate) fn is_attack(&self) -> bool {
        let forces = matches!(self.shift, Some(Shift::Push(_) | Shift::Pull(_)));
        let harms = !self.statuses.is_empty() || self.shift.is_some();
        self.can_miss || self.damage.is_some() || forces || (harms && self.affects == Affects::Foes)
    }

    /// Whether it can take its user off its hex, which a stance may forbid.
    pub(crate) fn moves_user(&self) -> bool {
        self.leaps || self.dash > 0 || self.shift == Some(Shift::Swap)
    }

    /// Whether it has a use with nobody in its area.
    pub(crate) fn needs_no_target(&self) -> bool {
        self.ground.is_any() || self.leaps || self.dash > 0 || self.telegraphed
    }
}

/// How an ability moves its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shift {
    /// Up to this many hexes away from the user.
    Push(u8),
    /// Up to this many hexes toward the user.
    Pull(u8),
    /// The two change places.
    Swap,
}

/// What an ability does to the hexes of its area, in the order of these fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Groundwork {
    /// Breaks what has no health, and deals this much to what has.
    pub(crate) blast: Option<i16>,
    pub(crate) raises: Option<Key<Terrain>>,
    pub(crate) ignites: bool,
    /// The rounds that its smoke lasts, counting the one that it is laid in.
    pub(crate) smoke: u8,
}

impl Groundwork {
    pub(crate) fn is_any(self) -> bool {
        self != Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Affects {
    /// Every unit that is not an ally.
    Foes,
    /// The user and its allies.
    Friends,
    Everyone,
}

impl Affects {
    #[inline]
    pub(crate) fn touches(self, is_ally: bool) -> bool {
        match self {
            Self::Foes => !is_ally,
            Self::Friends => is_ally,
            Self::Everyone => true,
        }
    }
}
