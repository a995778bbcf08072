//! Turns RON text into typed data through Serde, forgiving letter case and noting every mistake
//! that it can.

mod compound;
mod deserializer;

use serde::de::{self, DeserializeOwned};

use super::{
    PROBLEM_LIMIT, literals,
    parser::{Node, Parser, Shape},
    problem::Mistake,
    suggestions::shortened,
};
use crate::locale::tr;

/// The value, unless a mistake left part of it unknown, and the mistakes found.
pub(super) fn decode<T: DeserializeOwned>(text: &str) -> (Option<T>, Vec<Mistake>) {
    let (parser, node) = match Parser::start(text) {
        Ok(started) => started,
        Err(mistake) => return (None, vec![mistake]),
    };
    let mut state = Decoding { parser, mistakes: Vec::new(), has_guessed: false };
    let result = T::deserialize(Decoder { node, is_in_sequence: false, state: &mut state });
    let value = result.map_err(|DecodeError { offset, message }| {
        state.mistakes.push(Mistake::at(offset.unwrap_or(node.offset), message))
    });
    (value.ok().filter(|_| !state.has_guessed), state.mistakes)
}

struct Decoding<'a> {
    parser: Parser<'a>,
    mistakes: Vec<Mistake>,
    /// Whether a stand-in took a bad value's place, so that decoding could go on.
    has_guessed: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct DecodeError {
    offset: Option<usize>,
    message: String,
}

type Decoded<T> = Result<T, DecodeError>;

impl de::Error for DecodeError {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self { offset: None, message: message.to_string() }
    }

    fn invalid_type(_: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::custom(tr!("value-expected-other", wanted = wanted.to_string()))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(tr!("value-missing-field", field))
    }
}

impl From<Mistake> for DecodeError {
    fn from(mistake: Mistake) -> Self {
        Self { offset: Some(mistake.offset), message: mistake.message }
    }
}

/// Gives a failure that has no place yet a node's.
fn placed<T>(node: &Node, result: Decoded<T>) -> Decoded<T> {
    result.map_err(|error| DecodeError { offset: error.offset.or(Some(node.offset)), ..error })
}

/// Decodes one value.
struct Decoder<'s, 'a> {
    node: Node<'a>,
    /// Whether a bare number may follow it, so that `0,9` is two values.
    is_in_sequence: bool,
    state: &'s mut Decoding<'a>,
}

impl<'a> Decoder<'_, 'a> {
    fn at(&mut self, node: Node<'a>) -> Decoder<'_, 'a> {
        Decoder { node, is_in_sequence: false, state: self.state }
    }

    fn entry(&mut self) -> Decoded<Option<Node<'a>>> {
        Ok(self.state.parser.entry_of(&self.node)?)
    }

    /// Notes a mistake, and fails if that is one too many to go on.
    fn note(&mut self, offset: usize, message: String) -> Decoded<()> {
        let mistake = Mistake::at(offset, message);
        if self.state.mistakes.len() >= PROBLEM_LIMIT {
            return Err(mistake.into());
        }
        self.state.mistakes.push(mistake);
        Ok(())
    }

    fn stand_in<T>(&mut self, value: T, message: String) -> Decoded<T> {
        self.state.has_guessed = true;
        self.note(self.node.offset, message).map(|()| value)
    }

    fn fail<T>(&self, message: String) -> Decoded<T> {
        Err(Mistake::at(self.node.offset, message).into())
    }

    /// `wanted` chooses among the variants of the message.
    fn expected(&self, wanted: &str) -> String {
        let shape = match self.node.shape {
            Shape::Quoted(_) => "text",
            Shape::Word(_) => "word",
            Shape::List => "list",
            Shape::Group(_) => "group",
        };
        tr!("value-expected", wanted, shape, word = shortened(self.word()))
    }

    fn word(&self) -> &'a str {
        match self.node.shape {
            Shape::Word(word) => word,
            _ => "",
        }
    }

    fn comma_in_number(&self) -> Option<String> {
        match self.node.shape {
            Shape::Word(word) if !self.is_in_sequence => {
                literals::comma_in_number(word, self.state.parser.rest())
            }
            _ => None,
        }
    }

    fn whole_number<T: TryFrom<i128> + Default>(&mut self) -> Decoded<T> {
        if let Some(complaint) = self.comma_in_number() {
            return self.fail(complaint);
        }
        let word = self.word();
        let is_digits = || word.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let complaint = match literals::integer(word).map(T::try_from) {
            Some(Ok(number)) => return Ok(number),
            None if word.is_empty() || !is_digits() => self.expected("integer"),
            _ if word.starts_with('-') => tr!("value-too-small", number = shortened(word)),
            _ => tr!("value-too-large", number = shortened(word)),
        };
        self.stand_in(T::default(), complaint)
    }

    fn float(&mut self) -> Decoded<f32> {
        match (self.comma_in_number(), literals::finite_float(self.word())) {
            (Some(complaint), _) => self.fail(complaint),
            (None, Some(number)) => Ok(number),
            (None, None) => self.stand_in(0.0, self.expected("float")),
        }
    }

    /// Decodes the one entry in the brackets of a variant, such as `Some(3)`.
    fn only_entry<T>(
        mut self,
        variant: &str,
        decode: impl FnOnce(Decoder<'_, 'a>) -> Decoded<T>,
    ) -> Decoded<T> {
        if matches!(self.node.shape, Shape::Group(_))
            && let Some(entry) = self.entry()?
        {
            let value = decode(self.at(entry))?;
            if self.entry()?.is_none() {
                return Ok(value);
            }
        }
        self.fail(tr!("value-takes-one", variant))
    }
}
