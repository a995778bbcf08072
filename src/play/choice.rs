//! What the person is in the middle of choosing, and where they point.

use bevy::prelude::*;

use crate::rules::{Ability, Battle, Key, Order, Position, Range, Refusal, Ruleset, Weapon};

/// What the person has said that the next click is for.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Whatever fits the hex: a move, an attack or a selection.
    #[default]
    Free,
    Destination,
    Target(Aim),
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Weapon(Key<Weapon>),
    Ability(Key<Ability>),
}

impl Aim {
    pub(crate) fn range(self, rules: &Ruleset) -> Range {
        match self {
            Self::Weapon(weapon) => rules.weapons[weapon].reach(),
            Self::Ability(ability) => rules.abilities[ability].range,
        }
    }
}

impl Choice {
    /// Where the choice applies: an ability on the unit itself needs no aiming.
    pub(crate) fn aimed_at(self, battle: &Battle, pointing: Option<Pointing>) -> Option<Pointing> {
        match self {
            Self::Target(aim) if aim.range(battle.rules()) == Range::Own => {
                battle.active().map(|unit| battle.unit(unit).at.into())
            }
            _ => pointing,
        }
    }

    /// Whether the active unit has anything to choose in this way.
    pub(crate) fn check(self, battle: &Battle) -> Result<(), Refusal> {
        let unit = battle.commanded()?;
        match self {
            Self::Free => Ok(()),
            Self::Destination if battle.moves().is_empty() => Err(Refusal::CannotMove),
            Self::Destination => Ok(()),
            Self::Target(Aim::Weapon(weapon)) => {
                battle.check_action(unit)?;
                battle
                    .usable_weapons(unit)
                    .find(|&usable| usable == weapon)
                    .map(drop)
                    .ok_or(Refusal::AlreadySwapped)
            }
            Self::Target(Aim::Ability(ability)) => battle.check_ready(unit, ability),
            Self::Place => {
                battle.check_may_delay(unit)?;
                battle
                    .units()
                    .find(|&other| battle.check(&Order::Delay(other)).is_ok())
                    .map(drop)
                    .ok_or(Refusal::NotLater)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointing {
    pub(crate) at: Position,
    /// From the hex's centre to the pointer, on the ground.
    pub(crate) lean: Vec2,
}

impl From<Position> for Pointing {
    fn from(at: Position) -> Self {
        Self { at, lean: Vec2::ZERO }
    }
}

/// The hex that the person is pointing at, and the waypoints set so far.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Cursor {
    pub(crate) pointing: Option<Pointing>,
    /// Whether keys put it where it is. Then it stays there until the mouse moves.
    pub(crate) is_pinned: bool,
    pub(crate) waypoints: Vec<Position>,
}

impl Cursor {
    pub(crate) fn at(&self) -> Option<Position> {
        self.pointing.map(|pointing| pointing.at)
    }

    pub(crate) fn jump_to(&mut self, at: Position) {
        (self.pointing, self.is_pinned) = (Some(at.into()), true);
    }
}
