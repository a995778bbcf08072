//! A RON text as a tree of values that remember where they stood.
//!
//! `ron` gives a value's place only by reading it again at every depth, which is far too slow for a
//! long save. So it reads only what is in quotes.

use super::{
    problem::{Mistake, PathStep},
    scan::token_length,
};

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
        fields: Vec<RonField>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct RonField {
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
        let mut reader = Reader { text, rest: text };
        let root = reader.value()?;
        if reader.peek().is_some() {
            return Err(reader.mistake("expected the file to end here"));
        }
        Ok(root)
    }

    /// The offset of the value that `turns` lead to, or of the last one on the way that exists.
    pub(super) fn locate(&self, text: &str, turns: &[PathStep]) -> usize {
        let next = match (turns.first(), &self.shape) {
            (Some(PathStep::Field(name)), Shape::Group { fields, .. }) => fields
                .iter()
                .find(|field| field.key.eq_ignore_ascii_case(name))
                .map(|field| &field.value),
            (Some(&PathStep::Item(index)), Shape::Group { fields, .. }) => {
                fields.get(index).map(|field| &field.value)
            }
            (Some(&PathStep::Item(index)), Shape::List(items)) => items.get(index),
            (Some(&PathStep::Glyph(index)), Shape::Text(_)) => {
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

/// Its brackets are known to match, and to be few enough to recurse on.
struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn mistake(&self, message: &str) -> Mistake {
        Mistake::at(self.offset(), message)
    }

    /// The next character that is not white space.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_ascii_start();
        self.rest.chars().next()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn takes(&mut self, mark: char) -> bool {
        let is_next = self.peek() == Some(mark);
        self.take(usize::from(is_next));
        is_next
    }

    fn word(&mut self) -> &'a str {
        let ends = |byte| {
            matches!(
                byte,
                b' ' | b'\n' | b',' | b':' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'"' | b'\''
            )
        };
        self.take(self.rest.bytes().position(ends).unwrap_or(self.rest.len()))
    }

    fn value(&mut self) -> Result<Node, Mistake> {
        let (next, offset) = (self.peek().unwrap_or(' '), self.offset());
        let shape = if let Some(length) =
            token_length(self.rest, next, ' ').filter(|&length| length > next.len_utf8())
        {
            Shape::Text(unquoted(self.take(length)).map_err(|reason| Mistake::at(offset, reason))?)
        } else if self.takes('[') {
            Shape::List(self.entries(']', Self::value)?)
        } else {
            match (self.word(), self.takes('(')) {
                (name, true) => {
                    Shape::Group { name: name.into(), fields: self.entries(')', Self::field)? }
                }
                _ if self.peek() == Some('{') => {
                    return Err(self.mistake("fields go in round brackets, not in `{ }`"));
                }
                ("", _) => return Err(self.mistake("expected a value")),
                (word, _) => Shape::Word(word[..word.floor_char_boundary(60)].into()),
            }
        };
        Ok(Node { offset, shape })
    }

    fn field(&mut self) -> Result<RonField, Mistake> {
        let (start, key_offset) = (self.rest, self.offset());
        let mut key = self.word();
        if key.is_empty() || !self.takes(':') {
            (key, self.rest) = ("", start);
        }
        Ok(RonField { key: key.into(), key_offset, value: self.value()? })
    }

    fn entries<T>(
        &mut self,
        closer: char,
        entry: fn(&mut Self) -> Result<T, Mistake>,
    ) -> Result<Vec<T>, Mistake> {
        let mut entries = Vec::new();
        while !self.takes(closer) {
            entries.push(entry(self)?);
            if !self.takes(',') && self.peek() != Some(closer) {
                return Err(self.mistake(match self.rest.starts_with(':') {
    true => "found `:`, which follows only a field's name, written without quotes in round brackets",
    false => "expected comma before this, or a colon if it is a field's value",
}));
            }
        }
        entries.shrink_to_fit();
        Ok(entries)
    }
}

fn unquoted(quoted: &str) -> Result<String, String> {
    let text = match quoted.as_bytes()[0] {
        b'"' if !quoted.contains('\\') => Ok(quoted[1..quoted.len() - 1].into()),
        b'\'' => ron::from_str::<char>(quoted).map(String::from),
        _ => ron::from_str(quoted),
    };
    text.map_err(|error| match quoted.starts_with('\'') {
        true => "single quotes hold one character; text goes in double quotes".into(),
        false => format!("this text cannot be read ({}); a backslash is written \\\\", error.code),
    })
}
