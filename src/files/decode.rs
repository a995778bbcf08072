//! Turns a tree into typed data, forgiving letter case and noting every mistake that it can.

use std::cell::{Cell, RefCell};

use serde::de::{
    self, DeserializeOwned, IntoDeserializer, Visitor,
    value::{MapDeserializer, SeqDeserializer},
};

use super::{
    problem::{Mistake, unknown},
    tree::{Node, RonField, Shape},
};

/// The value, unless a mistake left part of it unknown, and all the mistakes found.
pub(super) fn decode<T: DeserializeOwned>(node: &Node) -> (Option<T>, Vec<Mistake>) {
    let notes = Notes::default();
    let result = T::deserialize(Decoder { node, notes: &notes });
    let mut mistakes = notes.mistakes.into_inner();
    let value = result.map_err(|failure| {
        mistakes.push(Mistake::at(failure.offset.unwrap_or(0), failure.message))
    });
    (value.ok().filter(|_| !notes.guessed.get()), mistakes)
}

#[derive(Default)]
struct Notes {
    mistakes: RefCell<Vec<Mistake>>,
    /// Whether a stand-in took a bad value's place, so that decoding could go on.
    guessed: Cell<bool>,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct DecodeError {
    offset: Option<usize>,
    message: String,
}

impl de::Error for DecodeError {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self { offset: None, message: message.to_string() }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(format!("the field `{field}` is missing here"))
    }
}

#[derive(Clone, Copy)]
struct Decoder<'a> {
    node: &'a Node,
    notes: &'a Notes,
}

impl<'a> Decoder<'a> {
    fn at(self, node: &'a Node) -> Self {
        Self { node, ..self }
    }

    fn note(self, offset: usize, message: String) {
        self.notes.mistakes.borrow_mut().push(Mistake::at(offset, message));
    }

    fn stand_in<T>(self, value: T, message: String) -> T {
        self.note(self.node.offset, message);
        self.notes.guessed.set(true);
        value
    }

    fn expected(self, what: &str) -> String {
        match &self.node.shape {
            Shape::Text(_) => format!("expected {what}, found text in quotes"),
            Shape::Word(word) => format!("expected {what}, found `{word}`"),
            Shape::List(_) => format!("expected {what}, found a list"),
            Shape::Group { .. } => format!("expected {what}, found values in round brackets"),
        }
    }

    fn fail<T>(self, message: String) -> Result<T, DecodeError> {
        Err(DecodeError { offset: Some(self.node.offset), message })
    }

    /// Gives a failure that has no place yet this node's.
    fn placed<T>(self, result: Result<T, DecodeError>) -> Result<T, DecodeError> {
        result.map_err(|failure| DecodeError {
            offset: failure.offset.or(Some(self.node.offset)),
            ..failure
        })
    }

    fn word(self) -> &'a str {
        match &self.node.shape {
            Shape::Word(word) => word,
            _ => "",
        }
    }

    fn whole_number<T: TryFrom<i128> + Default>(self) -> T {
        let word = self.word();
        let is_number =
            !word.is_empty() && word.trim_start_matches('-').bytes().all(|b| b.is_ascii_digit());
        match word.replace('_', "").parse().ok().map(|number: i128| (number, T::try_from(number))) {
            Some((_, Ok(number))) => number,
            Some((..0, _)) => {
                self.stand_in(T::default(), format!("{word} is out of range: it is too small"))
            }
            _ if is_number => {
                self.stand_in(T::default(), format!("{word} is out of range: it is too large"))
            }
            _ => self.stand_in(T::default(), self.expected("a whole number")),
        }
    }

    fn known_fields(
        self,
        fields: &'a [RonField],
        known: &'static [&'static str],
    ) -> Vec<(&'static str, Self)> {
        let mut entries: Vec<(&str, Self)> = Vec::new();
        for RonField { key, key_offset, value } in fields {
            match known.iter().find(|name| name.eq_ignore_ascii_case(key)) {
                None => self.note(*key_offset, unknown("field", key, known.iter().copied())),
                Some(name) if entries.iter().any(|(seen, _)| seen == name) => {
                    self.note(*key_offset, format!("the field `{name}` is given twice"));
                }
                Some(name) => entries.push((name, self.at(value))),
            }
        }
        entries
    }
}

impl<'de> IntoDeserializer<'de, DecodeError> for Decoder<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
            visitor.$visit(self.whole_number())
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Decoder<'_> {
    type Error = DecodeError;

    whole_numbers! {
        deserialize_u8 visit_u8 deserialize_u16 visit_u16 deserialize_u32 visit_u32
        deserialize_u64 visit_u64 deserialize_i16 visit_i16 deserialize_i32 visit_i32
    }

    serde::forward_to_deserialize_any! {
        i8 i64 f64 char str string bytes byte_buf unit unit_struct map identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        match &self.node.shape {
            Shape::Text(text) => self.placed(visitor.visit_str(text)),
            _ => self.fail(self.expected("text in double quotes")),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        let value = self.word().to_lowercase().parse();
        visitor.visit_bool(
            value.unwrap_or_else(|_| self.stand_in(false, self.expected("true or false"))),
        )
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        let value = self.word().parse().ok().filter(|value: &f32| value.is_finite());
        visitor.visit_f32(
            value.unwrap_or_else(|| self.stand_in(0.0, self.expected("a finite number"))),
        )
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        self.placed(match &self.node.shape {
            Shape::Word(word) if word == "None" => visitor.visit_none(),
            Shape::Group { name, fields } if name == "Some" && fields.len() == 1 => {
                visitor.visit_some(self.at(&fields[0].value))
            }
            _ => visitor.visit_some(self),
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DecodeError> {
        let items = match &self.node.shape {
            Shape::List(items) => &items[..],
            _ => self.stand_in(&[], self.expected("a list in square brackets")),
        };
        self.placed(visitor.visit_seq(SeqDeserializer::new(items.iter().map(|node| self.at(node)))))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        let items: Vec<_> = match &self.node.shape {
            Shape::Group { fields, .. } if fields.iter().all(|field| field.key.is_empty()) => {
                fields.iter().map(|field| self.at(&field.value)).collect()
            }
            Shape::List(items) => items.iter().map(|node| self.at(node)).collect(),
            _ => Vec::new(),
        };
        if items.len() != length {
            return self
                .fail(format!("expected exactly {length} unnamed value(s) in round brackets"));
        }
        self.placed(visitor.visit_seq(SeqDeserializer::new(items.into_iter())))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        match &self.node.shape {
            Shape::Group { fields, .. } if fields.iter().all(|field| !field.key.is_empty()) => self
                .placed(
                    visitor.visit_map(MapDeserializer::new(
                        self.known_fields(fields, known).into_iter(),
                    )),
                ),
            _ => self.fail(format!(
                "expected named fields in round brackets, such as ({}: ..)",
                known[0]
            )),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        let (Shape::Word(name) | Shape::Text(name) | Shape::Group { name, .. }) = &self.node.shape
        else {
            return self.fail(self.expected(&format!("one of {}", known.join(", "))));
        };
        let variant = known.iter().find(|variant| variant.eq_ignore_ascii_case(name.trim()));
        let complaint = || unknown("value", name, known.iter().copied());
        match variant {
            Some(variant) => self.placed(visitor.visit_enum(Variant(variant, self))),
            None => match visitor.visit_enum(known[0].into_deserializer()) {
                Ok(first) => Ok(self.stand_in(first, complaint())),
                Err(DecodeError { .. }) => self.fail(complaint()),
            },
        }
    }
}

struct Variant<'a>(&'static str, Decoder<'a>);

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = DecodeError;
    type Variant = Self;

    fn variant_seed<S: de::DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self), DecodeError> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = DecodeError;

    fn unit_variant(self) -> Result<(), DecodeError> {
        match self.1.node.shape {
            Shape::Group { .. } => self.1.fail(format!("`{}` takes no brackets", self.0)),
            _ => Ok(()),
        }
    }

    fn newtype_variant_seed<S: de::DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<S::Value, DecodeError> {
        match &self.1.node.shape {
            Shape::Group { fields, .. } if fields.len() == 1 => {
                seed.deserialize(self.1.at(&fields[0].value))
            }
            _ => self.1.fail(format!("`{0}` takes one value, as in {0}(3)", self.0)),
        }
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        de::Deserializer::deserialize_tuple(self.1, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, DecodeError> {
        de::Deserializer::deserialize_struct(self.1, self.0, known, visitor)
    }
}
