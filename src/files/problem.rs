//! What is wrong with a file, and where.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// The way from a document's root to one of its values. Checks work on plain data and name a
/// place, and only a [`super::Document`] knows which line that is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place(pub(super) Vec<PathStep>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PathStep {
    Field(&'static str),
    Item(usize),
    /// Counts the characters of a string that are not white space.
    Glyph(usize),
}

impl Place {
    pub(crate) fn of(field: &'static str) -> Self {
        Self::default().field(field)
    }

    /// The field of the root that it lies in, and the index within that.
    pub(crate) fn root(&self) -> Option<(&'static str, Option<usize>)> {
        match self.0[..] {
            [PathStep::Field(name), PathStep::Item(index), ..] => Some((name, Some(index))),
            [PathStep::Field(name), ..] => Some((name, None)),
            _ => None,
        }
    }

    fn then(&self, turn: PathStep) -> Self {
        Self([&self.0[..], &[turn]].concat())
    }

    pub(crate) fn field(&self, name: &'static str) -> Self {
        self.then(PathStep::Field(name))
    }

    pub(crate) fn item(&self, index: usize) -> Self {
        self.then(PathStep::Item(index))
    }

    pub(crate) fn glyph(&self, index: usize) -> Self {
        self.then(PathStep::Glyph(index))
    }

    pub(crate) fn error(&self, message: impl Into<String>) -> Problem {
        Problem { severity: Severity::Error, place: self.clone(), message: message.into() }
    }

    /// An error if `value` is outside `range`.
    pub(crate) fn check_range<T: PartialOrd + fmt::Display>(
        &self,
        what: &str,
        value: T,
        range: &std::ops::RangeInclusive<T>,
    ) -> Option<Problem> {
        let (least, most) = (range.start(), range.end());
        (!range.contains(&value))
            .then(|| self.error(format!("{what} is {value}, but must be from {least} to {most}")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) severity: Severity,
    pub(crate) place: Place,
    pub(crate) message: String,
}

impl Problem {
    /// The same problem, for a value that is a field of a larger document.
    pub(crate) fn under(mut self, field: &'static str) -> Self {
        self.place.0.insert(0, PathStep::Field(field));
        self
    }
}

/// A problem at a byte of a file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mistake {
    pub(super) offset: usize,
    pub(super) severity: Severity,
    pub(super) message: String,
}

impl Mistake {
    pub(super) fn at(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, severity: Severity::Error, message: message.into() }
    }
}

/// Why a file cannot be used. It displays each problem with its file, line, column and cause.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct LoadError(pub(super) Vec<String>);

impl LoadError {
    /// A problem with a file as a whole.
    pub(crate) fn about(name: &str, message: impl fmt::Display) -> Self {
        Self(vec![printable(&format!("{name}: error: {message}"))])
    }

    /// Fails with the problems of all of several files, if there are any.
    pub(crate) fn gather(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let reports: Vec<_> = errors.into_iter().flat_map(|error| error.0).collect();
        if reports.is_empty() { Ok(()) } else { Err(Self(reports)) }
    }

    /// Each problem's first line, without the excerpt under it.
    pub(crate) fn headlines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|report| report.lines().next())
    }
}

impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text with anything that could steer a terminal or break a line replaced.
pub(crate) fn printable(text: &str) -> String {
    let safe = |c| match c {
        '\t' | '\n' | '\r' => ' ',
        c if steers_terminal(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(safe).collect()
}

/// Whether a character moves the cursor, starts an escape or turns the text round.
pub(crate) fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Says that a name is not known, with the nearest known one or else a list of them.
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    const LISTED: usize = 16;
    let name: String = name.chars().take(60).collect();
    let known: Vec<_> = known.into_iter().collect();
    let edits = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    let nearest = known.iter().min_by_key(|other| edits(other));
    match nearest.filter(|other| edits(other) <= name.chars().count().div_ceil(3)) {
        Some(nearest) => format!("unknown {what} `{name}`: did you mean `{nearest}`?"),
        None if known.is_empty() => format!("unknown {what} `{name}`: there are none"),
        None => {
            let more = if known.len() > LISTED { ", …" } else { "" };
            let listed = known[..known.len().min(LISTED)].join(", ");
            format!("unknown {what} `{name}`: expected one of {listed}{more}")
        }
    }
}
