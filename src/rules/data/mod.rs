//! The rules data: what terrains, weapons, abilities and kinds are, and the ids that name them.

mod ability;
mod gait;
mod id;
mod look;
mod ruleset;
mod terrain;

pub(crate) use ability::{Ability, Affects, Groundwork, Shift};
pub(crate) use gait::{Gait, Mobility, Mover};
pub(crate) use id::{CATALOGUE_LIMIT, Catalogue, Id, Key, Named, named};
pub(crate) use look::Look;
pub(crate) use ruleset::{
    Combat, Kind, LOADOUT_LIMIT, Range, Ruleset, Span, Stats, Status, Table, Weapon,
};
pub(crate) use terrain::{Scenery, Terrain};

/// Lets Serde leave a field out of a file.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
