//! Terrains, and what fire and blasts turn them into.

use serde::{Deserialize, Serialize};

use crate::rules::{Id, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terrain {
    pub(crate) id: Id,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    pub(crate) glyph: char,
    pub(crate) scenery: Scenery,
    /// Movement points to enter on foot. Without a cost the terrain is impassable.
    #[serde(default)]
    pub(crate) cost: Option<u8>,
    /// How far its collider rises above the ground.
    #[serde(default)]
    pub(crate) obstacle: f32,
    #[serde(default)]
    pub(crate) cover: bool,
    /// Health that an occupant regains if it was not attacked since its last turn.
    #[serde(default)]
    pub(crate) heals: i16,
    /// Whether waders cross it at a cost of 1.
    #[serde(default)]
    pub(crate) wet: bool,
    /// Whether two such hexes bar the corner step between them.
    #[serde(default)]
    pub(crate) bars_corners: bool,
    /// Damage to a unit that is pushed in and cannot stand there.
    #[serde(default)]
    pub(crate) plunge_damage: i16,
    /// What fire leaves. Without it, fire does not take hold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) burns_to: Option<Id>,
    /// What is left when it is broken. Without it, nothing breaks it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) breaks_to: Option<Id>,
    /// The damage that it takes to break. Without any, a blast or a slam does, and no weapon.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) health: i16,
    /// Whether it takes another glyph when a mod wants this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) yields_glyph: bool,
}

impl Terrain {
    #[inline]
    pub(crate) fn is_void(&self) -> bool {
        self.scenery == Scenery::Void
    }

    /// Whether it has health, and so can be attacked.
    #[inline]
    pub(crate) fn is_structure(&self) -> bool {
        self.health > 0
    }

    /// Whether something can be raised on it.
    pub(crate) fn is_open(&self) -> bool {
        self.cost.is_some()
            && self.obstacle == 0.0
            && !(self.wet || self.cover)
            && self.breaks_to.is_none()
    }
}

/// How a terrain is drawn. Only `Void`, where there is no hex at all, matters to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Scenery {
    Grass,
    Road,
    Bridge,
    Village,
    Castle,
    Sand,
    Snow,
    Shallows,
    Forest,
    Swamp,
    Water,
    Boulder,
    Wall,
    Mountain,
    Ash,
    Rubble,
    Gate,
    Palisade,
    LowWall,
    Void,
}
