//! A JSON field that holds either a list or something else.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{
        MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer},
    },
};

/// An untagged enum would hold a whole layer twice, and could not say which entry of it is wrong.
pub(super) enum ListOr<T, Other> {
    List(Vec<T>),
    Other(Other),
}

impl<'de, T: Deserialize<'de>, Other: Deserialize<'de>> Deserialize<'de> for ListOr<T, Other> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListOrVisitor(PhantomData))
    }
}

struct ListOrVisitor<T, Other>(PhantomData<(T, Other)>);

impl<'de, T: Deserialize<'de>, Other: Deserialize<'de>> Visitor<'de> for ListOrVisitor<T, Other> {
    type Value = ListOr<T, Other>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(ListOr::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Self::Value, A::Error> {
        Other::deserialize(MapAccessDeserializer::new(object)).map(ListOr::Other)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Self::Value, E> {
        Other::deserialize(StrDeserializer::new(text)).map(ListOr::Other)
    }
}
