//! Answers each of Serde's requests with the value that the parser has reached.

use serde::de::{Deserializer, Error, IntoDeserializer, Unexpected, Visitor};

use super::{
    DecodeError, Decoded, Decoder,
    compound::{Fields, Items, Variant},
    placed,
};
use crate::{
    files::{literals::unquoted, parser::Shape, unknown},
    locale::tr,
};

macro_rules! whole_numbers {
    ($($method:ident $visit:ident)*) => {$(
        fn $method<V: Visitor<'de>>(mut self, visitor: V) -> Decoded<V::Value> {
            visitor.$visit(self.whole_number()?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Decoder<'_, '_> {
    type Error = DecodeError;

    whole_numbers! {
        deserialize_u8 visit_u8 deserialize_u16 visit_u16 deserialize_u32 visit_u32
        deserialize_u64 visit_u64 deserialize_i8 visit_i8 deserialize_i16 visit_i16
        deserialize_i32 visit_i32 deserialize_i64 visit_i64
    }

    serde::forward_to_deserialize_any! {
        f64 bytes byte_buf unit unit_struct map identifier ignored_any
    }

    /// For a value that may be written in several shapes.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        let node = self.node;
        let value = match node.shape {
            Shape::Quoted(_) => self.deserialize_str(visitor),
            Shape::List => self.deserialize_seq(visitor),
            Shape::Word(word) => visitor.visit_enum(word.into_deserializer()),
            Shape::Group(_) => Err(Error::invalid_type(Unexpected::Map, &visitor)),
        };
        placed(&node, value)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        let Shape::Quoted(quoted) = self.node.shape else {
            return self.fail(self.expected("text"));
        };
        let text = unquoted(quoted).or_else(|complaint| self.fail(complaint))?;
        placed(&self.node, visitor.visit_str(&text))
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_bool<V: Visitor<'de>>(mut self, visitor: V) -> Decoded<V::Value> {
        let value = self.word().to_lowercase().parse();
        visitor.visit_bool(value.or_else(|_| self.stand_in(false, self.expected("boolean")))?)
    }

    fn deserialize_f32<V: Visitor<'de>>(mut self, visitor: V) -> Decoded<V::Value> {
        visitor.visit_f32(self.float()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Decoded<V::Value> {
        let node = self.node;
        let value = match node.shape {
            Shape::Word("None") => visitor.visit_none(),
            Shape::Group("Some") => self.only_entry("Some", |inner| visitor.visit_some(inner)),
            _ => visitor.visit_some(self),
        };
        placed(&node, value)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Decoded<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(mut self, visitor: V) -> Decoded<V::Value> {
        let node = self.node;
        if node.shape != Shape::List {
            let nothing = self.stand_in(Vec::<()>::new(), self.expected("list"))?;
            return visitor.visit_seq(nothing.into_deserializer());
        }
        placed(&node, visitor.visit_seq(Items { parent: &mut self, length: None }))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        mut self,
        length: usize,
        visitor: V,
    ) -> Decoded<V::Value> {
        let node = self.node;
        let items = Items { parent: &mut self, length: Some(length) };
        let value = placed(&node, visitor.visit_seq(items))?;
        match self.entry()? {
            Some(_) => self.fail(tr!("value-tuple-length", length)),
            None => Ok(value),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Decoded<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Decoded<V::Value> {
        let node = self.node;
        match node.shape {
            Shape::Group(_) => placed(&node, visitor.visit_map(Fields::new(self, known))),
            _ => self.fail(tr!("value-expected-fields", example = known[0])),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        mut self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Decoded<V::Value> {
        let node = self.node;
        let name = match node.shape {
            Shape::Word(name) | Shape::Group(name) => name.into(),
            Shape::Quoted(quoted) => unquoted(quoted).or_else(|complaint| self.fail(complaint))?,
            Shape::List => return self.fail(tr!("value-expected-one", known = known.join(", "))),
        };
        let wanted = name.trim();
        if let Some(name) = known.iter().find(|variant| variant.eq_ignore_ascii_case(wanted)) {
            return placed(&node, visitor.visit_enum(Variant { name, decoder: self }));
        }
        let complaint = unknown("value", &name, known.iter().copied());
        match visitor.visit_enum(known[0].into_deserializer()) {
            Ok(first) => self.stand_in(first, complaint),
            Err(DecodeError { .. }) => self.fail(complaint),
        }
    }
}
