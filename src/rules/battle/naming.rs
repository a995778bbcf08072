//! How objectives and triggers refer to things: by name in a level, and by id in a battle.

use std::{fmt::Debug, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};

use crate::rules::{Ability, FactionId, Key, Position, Terrain, UnitId};

pub(crate) trait Naming: Clone + Debug + PartialEq {
    type Unit: Reference;
    /// A unit, or else whichever one set the trigger off.
    type Actor: Reference;
    type Faction: Reference;
    type Zone: Reference;
    type Objective: Reference;
    type Terrain: Reference;
    type Ability: Reference;
}

pub(crate) trait Reference:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned
{
}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Reference for T {}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ById;

impl Naming for ById {
    type Unit = UnitId;
    /// `None` for the unit that set the trigger off.
    type Actor = Option<UnitId>;
    type Faction = FactionId;
    /// A trigger's is in reading order, so that it can be searched at every step.
    type Zone = Arc<[Position]>;
    /// Its place in the level's list.
    type Objective = usize;
    type Terrain = Key<Terrain>;
    type Ability = Key<Ability>;
}
