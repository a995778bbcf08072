//! The message of each refusal, by itself and with the names that a battle can give it.

use std::fmt;

use super::names::{list, name_in_sentence, obstacle_name};
use crate::{
    locale::{tr, translated},
    rules::{Battle, Catalogue, Key, Named, ParsePositionError, Refusal},
};

impl std::error::Error for ParsePositionError {}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("refusal-not-a-position"))
    }
}

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::BattleOver => tr!("refusal-battle-over"),
            Self::OffBoard { at } => tr!("refusal-off-board", at),
            Self::Impassable { at } => tr!("refusal-impassable", at),
            Self::Occupied { at } => tr!("refusal-occupied", at),
            Self::AlreadyThere => tr!("refusal-already-there"),
            Self::CannotMove => tr!("refusal-cannot-move"),
            Self::NoRoute { to } => tr!("refusal-no-route", to),
            Self::TooFar { cost, points } => tr!("refusal-too-far", cost, points),
            Self::AlreadyActed => tr!("refusal-already-acted"),
            Self::NoTarget { at } => tr!("refusal-no-target", at),
            Self::TargetIsAlly => tr!("refusal-target-is-ally"),
            Self::OutOfRange { distance, range } => tr!("refusal-out-of-range", distance, range),
            Self::TooSteep => tr!("refusal-too-steep"),
            Self::SightBlocked { by } => tr!("refusal-sight-blocked", by),
            Self::NoSuchAbility => tr!("refusal-no-such-ability"),
            Self::CoolingDown { turns } => tr!("refusal-cooling-down", turns),
            Self::NobodyAffected => tr!("refusal-nobody-affected"),
            Self::NeedsRangedWeapon => tr!("refusal-needs-ranged-weapon"),
            Self::NoSuchWeapon => tr!("refusal-no-such-weapon"),
            Self::AlreadyEquipped => tr!("refusal-already-equipped"),
            Self::AlreadySwapped => tr!("refusal-already-swapped"),
            Self::CannotFlee => tr!("refusal-cannot-flee"),
            Self::NoSuchUnit { unit } => tr!("refusal-no-such-unit", unit),
            Self::NotYourUnit => tr!("refusal-not-your-unit"),
            Self::NeedsTeams => tr!("refusal-needs-teams"),
            Self::NeedsInitiative => tr!("refusal-needs-initiative"),
            Self::TurnBegun => tr!("refusal-turn-begun"),
            Self::AlreadyDelayed => tr!("refusal-already-delayed"),
            Self::NotLater => tr!("refusal-not-later"),
            Self::NothingToUndo => tr!("refusal-nothing-to-undo"),
            Self::NoRoom { at } => tr!("refusal-no-room", at),
        })
    }
}

impl Battle {
    /// A refusal in words, naming the units and terrain concerned.
    pub fn explain(&self, refusal: Refusal) -> String {
        let (board, rules) = (self.board(), self.rules());
        let Some(profile) = self.active().map(|unit| self.profile(unit)) else {
            return refusal.to_string();
        };
        let unit = translated(&profile.name);
        match refusal {
            Refusal::SightBlocked { by } if board.contains(by) => {
                tr!("refusal-sight-blocked-named", obstacle = obstacle_name(board, by), by)
            }
            Refusal::Impassable { at } if board.contains(at) => {
                let terrain = name_in_sentence(board.terrain(at));
                tr!("refusal-impassable-named", unit, terrain, at)
            }
            Refusal::Occupied { at } if let Some(other) = self.unit_at(at) => {
                tr!("refusal-occupied-named", unit = self.called(other), at)
            }
            Refusal::NoSuchAbility => {
                let (count, ids) =
                    (profile.abilities.len(), ids(&profile.abilities, &rules.abilities));
                tr!("refusal-no-such-ability-named", unit, count, ids)
            }
            Refusal::NoSuchWeapon => {
                tr!(
                    "refusal-no-such-weapon-named",
                    unit,
                    ids = ids(&profile.weapons, &rules.weapons)
                )
            }
            Refusal::AlreadyThere => tr!("refusal-already-there-named", unit),
            Refusal::CannotMove => tr!("refusal-cannot-move-named", unit),
            Refusal::TooFar { cost, points } => tr!("refusal-too-far-named", unit, cost, points),
            Refusal::AlreadyActed => tr!("refusal-already-acted-named", unit),
            Refusal::AlreadySwapped => tr!("refusal-already-swapped-named", unit),
            Refusal::AlreadyDelayed => tr!("refusal-already-delayed-named", unit),
            _ => refusal.to_string(),
        }
    }

    /// As [`Battle::explain`], for someone who is pointing at the hex and needs no coordinates.
    pub(crate) fn explain_on_board(&self, refusal: Refusal) -> String {
        let board = self.board();
        match refusal {
            Refusal::OffBoard { .. } => tr!("refusal-off-board-on-board"),
            Refusal::Impassable { at }
                if let Some(unit) = self.active()
                    && board.contains(at) =>
            {
                let terrain = name_in_sentence(board.terrain(at));
                tr!("refusal-impassable-on-board", unit = self.called(unit), terrain)
            }
            Refusal::Occupied { .. } => tr!("refusal-occupied-on-board"),
            Refusal::NoRoute { .. } => tr!("refusal-no-route-on-board"),
            Refusal::NoTarget { .. } => tr!("refusal-no-target-on-board"),
            Refusal::SightBlocked { by } if board.contains(by) => {
                tr!("refusal-sight-blocked-on-board", obstacle = obstacle_name(board, by))
            }
            Refusal::NoRoom { .. } => tr!("refusal-no-room-on-board"),
            _ => self.explain(refusal),
        }
    }
}

/// Ids and not display names, since ids are what an order is given.
fn ids<T: Named>(keys: &[Key<T>], among: &Catalogue<T>) -> String {
    list(keys.iter().map(|&key| among[key].id().to_string()))
}
