//! The rules data: what terrains, weapons, abilities and kinds are, and the ids that name them.

mod gait;
mod id;
mod look;
mod ruleset;

pub(crate) use gait::{Gait, Mobility, Mover};
pub(crate) use id::{CATALOGUE_LIMIT, Catalogue, Id, Key, Named, named};
pub(crate) use look::Look;
pub(crate) use ruleset::{
    Ability, Affects, Combat, Kind, LOADOUT_LIMIT, Range, Ruleset, Scenery, Span, Stats, Status,
    Table, Terrain, Weapon,
};

/// Lets Serde leave a field out of a file.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
