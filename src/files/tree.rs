//! A RON text as a tree of values that remember where they stood.

use ron::value::RawValue;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::problem::{Mistake, Turn};

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) offset: usize,
    pub(super) shape: Shape,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Text(String),
    /// A number, or a name such as `Teams` or `true`.
    Word(String),
    List(Vec<Node>),
    /// Values in round brackets, with or without a name in front.
    Group {
        name: String,
        fields: Vec<Field>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    /// Empty in a tuple.
    pub(super) key: String,
    pub(super) key_offset: usize,
    pub(super) value: Node,
}

impl Node {
    /// Parses text that has been through [`super::scan::scan`].
    pub(super) fn parse(text: &str) -> Result<Self, Mistake> {
        if text.trim().is_empty() {
            return Err(Mistake::at(0, "the file is empty"));
        }
        Self::parse_part(text, text)
    }

    /// `part` is a slice of `whole`, and holds one value.
    fn parse_part(whole: &str, part: &str) -> Result<Self, Mistake> {
        let part = part.trim();
        let offset = offset_in(whole, part);
        let name = &part[..part.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(0)];
        let body = part[name.len()..].trim_start();
        let shape = if part.starts_with('\'') {
            Shape::Text(ron::from_str::<char>(part).map_err(|e| syntax(whole, part, &e))?.into())
        } else if part.starts_with('"') || (name == "r" && body.starts_with(['"', '#'])) {
            Shape::Text(ron::from_str(part).map_err(|e| syntax(whole, part, &e))?)
        } else if part.starts_with('{') {
            return Err(Mistake::at(offset, "fields go in round brackets, not in `{ }`"));
        } else if body.starts_with('(') {
            Shape::Group { name: name.into(), fields: Self::fields(whole, body)? }
        } else if part.starts_with('[') {
            Shape::List(Self::fields(whole, part)?.into_iter().map(|field| field.value).collect())
        } else {
            Shape::Word(part.chars().take(60).collect())
        };
        Ok(Self { offset, shape })
    }

    fn fields(whole: &str, body: &str) -> Result<Vec<Field>, Mistake> {
        let read = || {
            let mut reader = ron::Deserializer::from_str(body)?;
            let entries =
                (&mut reader).deserialize_any(Entries).and_then(|it| reader.end().map(|()| it));
            entries.map_err(|error| reader.span_error(error))
        };
        let entries = read().map_err(|error| syntax(whole, body, &error))?;
        let field = |(key, raw): (String, &RawValue)| {
            let value = Self::parse_part(whole, raw.get_ron())?;
            let key_offset = whole[..value.offset].rfind(&key).unwrap_or(value.offset);
            Ok(Field { key, key_offset, value })
        };
        entries.into_iter().map(field).collect()
    }

    /// The offset of the value that `turns` lead to, or of the last one on the way that exists.
    pub(super) fn locate(&self, text: &str, turns: &[Turn]) -> usize {
        let next = match (turns.first(), &self.shape) {
            (Some(Turn::Field(name)), Shape::Group { fields, .. }) => fields
                .iter()
                .find(|field| field.key.eq_ignore_ascii_case(name))
                .map(|field| &field.value),
            (Some(&Turn::Item(index)), Shape::Group { fields, .. }) => {
                fields.get(index).map(|field| &field.value)
            }
            (Some(&Turn::Item(index)), Shape::List(items)) => items.get(index),
            (Some(&Turn::Glyph(index)), Shape::Text(_)) => {
                let inside =
                    text[self.offset..].char_indices().skip_while(|&(_, c)| c != '"').skip(1);
                let glyph = inside.filter(|(_, c)| !c.is_whitespace()).nth(index);
                return self.offset + glyph.map_or(0, |(offset, _)| offset);
            }
            _ => None,
        };
        next.map_or(self.offset, |node| node.locate(text, &turns[1..]))
    }
}

fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr() as usize - whole.as_ptr() as usize
}

fn syntax(whole: &str, part: &str, error: &ron::error::SpannedError) -> Mistake {
    let at = error.span.end;
    let line = part.split('\n').nth(at.line.saturating_sub(1)).unwrap_or(part);
    let column =
        line.char_indices().nth(at.col.saturating_sub(1)).map_or(line.len(), |(offset, _)| offset);
    let mut cause = error.code.to_string();
    if let Some(first) = cause.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    Mistake::at(offset_in(whole, line) + column, cause)
}

/// Takes one level of brackets apart, leaving each value as a slice of the text.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("values in brackets")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .map(|raw| Ok((String::new(), raw?)))
            .collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| fields.next_entry().transpose()).collect()
    }
}
