//! How a level's file refers to units and zones.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, EnumAccess, SeqAccess, Unexpected, Visitor, value::SeqAccessDeserializer},
};

use crate::{
    locale::tr,
    rules::{Id, Naming, Position, TriggerAction},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ByName;

impl Naming for ByName {
    type Unit = String;
    type Actor = Actor;
    type Faction = Id;
    type Zone = Zone;
    type Objective = Id;
    type Terrain = Id;
    type Ability = Id;
}

/// The unit that an action is about.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum Actor {
    /// Whichever set the trigger off.
    Subject,
    #[serde(untagged)]
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Zone {
    Named(Id),
    Hexes(Vec<Position>),
}

impl Default for Zone {
    fn default() -> Self {
        Self::Hexes(Vec::new())
    }
}

/// One of a level's `zones`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NamedZone {
    pub(crate) id: Id,
    pub(crate) hexes: Vec<Position>,
}

// Serde's own `untagged` would buffer the value, and lose the place of a mistake inside it.
impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ZoneVisitor)
    }
}

struct ZoneVisitor;

impl<'de> Visitor<'de> for ZoneVisitor {
    type Value = Zone;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!("value-zone"))
    }

    fn visit_str<E>(self, name: &str) -> Result<Zone, E> {
        Ok(Zone::Named(Id::new(name)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, hexes: A) -> Result<Zone, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(hexes)).map(Zone::Hexes)
    }
}

impl<'de> Deserialize<'de> for Actor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ActorVisitor)
    }
}

struct ActorVisitor;

impl<'de> Visitor<'de> for ActorVisitor {
    type Value = Actor;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!("value-actor"))
    }

    fn visit_str<E>(self, name: &str) -> Result<Actor, E> {
        Ok(Actor::Named(name.into()))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, word: A) -> Result<Actor, A::Error> {
        match word.variant::<String>()?.0.eq_ignore_ascii_case("Subject") {
            true => Ok(Actor::Subject),
            false => Err(de::Error::invalid_type(Unexpected::Enum, &self)),
        }
    }
}

impl TriggerAction<ByName> {
    pub(crate) fn is_said_by(&self, name: &str) -> bool {
        matches!(self, Self::Say { unit: Some(Actor::Named(it)), .. } if Id::new(it) == Id::new(name))
    }
}
