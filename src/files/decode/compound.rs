//! Hands Serde the entries of lists, tuples, structs and variants.

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};
use smallvec::{SmallVec, smallvec};

use super::{DecodeError, Decoded, Decoder, placed};
use crate::{
    files::{
        parser::{Node, Shape},
        problem::Mistake,
        unknown,
    },
    locale::tr,
};

pub(super) struct Items<'d, 's, 'a> {
    pub(super) parent: &'d mut Decoder<'s, 'a>,
    /// Only a tuple has one.
    pub(super) length: Option<usize>,
}

impl<'de> SeqAccess<'de> for Items<'_, '_, '_> {
    type Error = DecodeError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        match (self.parent.entry()?, self.length) {
            (Some(node), _) if node.key.is_empty() => {
                let item = Decoder { is_in_sequence: true, ..self.parent.at(node) };
                placed(&node, seed.deserialize(item)).map(Some)
            }
            (_, Some(length)) => self.parent.fail(tr!("value-tuple-length", length)),
            (_, None) => Ok(None),
        }
    }
}

pub(super) struct Fields<'s, 'a> {
    parent: Decoder<'s, 'a>,
    known: &'static [&'static str],
    /// For each of `known`.
    is_given: SmallVec<[bool; 24]>,
    /// The field whose name was read last.
    current: Node<'a>,
}

impl<'s, 'a> Fields<'s, 'a> {
    pub(super) fn new(parent: Decoder<'s, 'a>, known: &'static [&'static str]) -> Self {
        Self { current: parent.node, parent, known, is_given: smallvec![false; known.len()] }
    }

    /// Passes over fields that are unknown or repeated, and notes them.
    fn next_known(&mut self) -> Decoded<Option<&'static str>> {
        while let Some(node) = self.parent.entry()? {
            let complaint = match self.known.iter().position(|name| node.is_field(name)) {
                Some(index) if !self.is_given[index] => {
                    (self.is_given[index], self.current) = (true, node);
                    return Ok(Some(self.known[index]));
                }
                Some(index) => tr!("value-field-twice", field = self.known[index]),
                None if node.key.is_empty() => {
                    let complaint = tr!("value-expected-fields", example = self.known[0]);
                    return Err(Mistake::at(node.offset, complaint).into());
                }
                None => unknown("field", node.key, self.known.iter().copied()),
            };
            self.parent.note(node.key_offset, complaint)?;
        }
        Ok(None)
    }
}

impl<'de> MapAccess<'de> for Fields<'_, '_> {
    type Error = DecodeError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<Option<S::Value>> {
        self.next_known()?.map(|name| seed.deserialize(name.into_deserializer())).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Decoded<S::Value> {
        placed(&self.current, seed.deserialize(self.parent.at(self.current)))
    }
}

pub(super) struct Variant<'s, 'a> {
    pub(super) name: &'static str,
    pub(super) decoder: Decoder<'s, 'a>,
}

impl<'de> EnumAccess<'de> for Variant<'_, '_> {
    type Error = DecodeError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Decoded<(S::Value, Self)> {
        seed.deserialize(self.name.into_deserializer()).map(|variant| (variant, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_, '_> {
    type Error = DecodeError;

    fn unit_variant(self) -> Decoded<()> {
        match self.decoder.node.shape {
            Shape::Group(_) => self.decoder.fail(tr!("value-takes-none", variant = self.name)),
            _ => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Decoded<S::Value> {
        self.decoder.only_entry(self.name, |inner| seed.deserialize(inner))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Decoded<V::Value> {
        self.decoder.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        known: &'static [&'static str],
        visitor: V,
    ) -> Decoded<V::Value> {
        self.decoder.deserialize_struct(self.name, known, visitor)
    }
}
