//! Builds a unit kind from its entry.

use serde::Deserialize;

use super::Checker;
use crate::{
    files::Place,
    rules::{Ability, Catalogue, Gait, Id, Kind, Mobility, Stats, Weapon},
};

#[derive(Deserialize)]
pub(super) struct KindEntry {
    id: Id,
    #[serde(default)]
    description: String,
    #[serde(default)]
    gait: Gait,
    #[serde(default)]
    mobility: Mobility,
    stats: Stats,
    weapons: Vec<Id>,
    #[serde(default)]
    abilities: Vec<Id>,
}

pub(super) fn kind(
    checker: &mut Checker,
    place: &Place,
    entry: KindEntry,
    weapons: &Catalogue<Weapon>,
    abilities: &Catalogue<Ability>,
) -> Kind {
    checker.stats(&place.field("stats"), entry.stats.values().map(Some));
    Kind {
        weapons: checker.weapons(place, &entry.weapons, weapons),
        abilities: checker.abilities(place, &entry.abilities, abilities),
        id: entry.id,
        description: entry.description,
        gait: entry.gait,
        mobility: entry.mobility,
        stats: entry.stats,
    }
}
