//! Builds a unit kind from its entry.

use serde::{Deserialize, Serialize};

use super::{Checker, paths::check_relative};
use crate::{
    files::{Place, printable},
    rules::{Gait, Id, Kind, Look, Mobility, Ruleset, Stats, is_default},
};

const DEFAULT_VISION: u8 = 7;

#[derive(Serialize, Deserialize)]
pub(super) struct KindEntry {
    id: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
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
    #[serde(default, skip_serializing_if = "is_default")]
    ambush: i16,
    #[serde(default, skip_serializing_if = "is_default")]
    fireproof: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    vision: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    model: Look,
}

impl KindEntry {
    pub(super) fn of(kind: &Kind, rules: &Ruleset) -> Self {
        let Kind {
            id,
            name,
            description,
            gait,
            mobility,
            stats,
            weapons,
            abilities,
            ambush,
            fireproof,
            vision,
            look,
        } = kind.clone();
        let weapons = weapons.into_iter().map(|key| rules.weapons[key].id.clone()).collect();
        let abilities = abilities.into_iter().map(|key| rules.abilities[key].id.clone()).collect();
        Self {
            id,
            name,
            description,
            gait,
            mobility,
            stats,
            weapons,
            abilities,
            ambush,
            fireproof,
            vision: Some(vision).filter(|&it| it != DEFAULT_VISION),
            model: look,
        }
    }
}

pub(super) fn kind(
    checker: &mut Checker,
    place: &Place,
    entry: KindEntry,
    rules: &Ruleset,
) -> Kind {
    checker.stats(&place.field("stats"), entry.stats.values().map(Some));
    let vision = entry.vision.unwrap_or(DEFAULT_VISION);
    checker.field(place, "vision", vision, 1..=30);
    checker.field(place, "ambush", entry.ambush, 0..=30);
    let (model, look) = (place.field("model"), entry.model);
    checker.field(&model, "scale", look.scale, 0.0001..=1000.0);
    checker.field(&model, "facing", look.facing, -360.0..=360.0);
    checker.field(&model, "height", look.height, 0.2..=6.0);
    if let Some(Err(reason)) = look.file.as_deref().map(check_relative) {
        checker.error(&model.field("file"), reason);
    }
    Kind {
        weapons: checker.weapons(place, &entry.weapons, &rules.weapons),
        abilities: checker.abilities(place, &entry.abilities, &rules.abilities),
        id: entry.id,
        name: entry.name,
        description: printable(&entry.description),
        gait: entry.gait,
        mobility: entry.mobility,
        stats: entry.stats,
        ambush: entry.ambush,
        fireproof: entry.fireproof,
        vision,
        look,
    }
}
