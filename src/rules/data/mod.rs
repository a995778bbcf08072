//! The rules data: what terrains, weapons, abilities and kinds are, and the ids that name them.

mod ability;
mod gait;
mod id;
mod kind;
mod loadout;
mod look;
mod perk;
mod ruleset;
mod runs;
mod span;
mod status;
mod terrain;
mod weapon;

pub(crate) use ability::{Ability, Affects, Groundwork, Shift};
pub(crate) use gait::{Gait, Mobility, Mover};
pub(crate) use id::{CATALOGUE_LIMIT, Catalogue, Id, Key, Named, named};
pub(crate) use kind::{Kind, LOADOUT_LIMIT, Stat, Stats, Table};
pub(super) use loadout::with_bonuses;
pub(crate) use loadout::{Loadout, Misfit};
pub(crate) use look::Look;
pub(crate) use perk::{Circumstance, KitSlot, PERK_LIMIT, Perk, PerkEffect};
pub(crate) use ruleset::{Combat, Ruleset};
pub(crate) use runs::{Band, ExpeditionRules, SquadRules, StageRules};
pub(crate) use span::Span;
pub(crate) use status::Status;
pub(crate) use terrain::{Scenery, Terrain};
pub(crate) use weapon::{Range, Weapon};

/// Lets Serde leave a field out of a file.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
