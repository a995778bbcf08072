//! What is wrong with a file, and where.

use std::fmt;

use crate::locale::tr;

/// More problems than this help nobody. Checks stop at the next, which shows that there are more.
pub(crate) const PROBLEM_LIMIT: usize = 100;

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

    fn then(&self, step: PathStep) -> Self {
        Self([&self.0[..], &[step]].concat())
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

    /// The problems of a value that lies here in a larger document.
    pub(crate) fn holding(&self, mut problems: Vec<Problem>) -> Vec<Problem> {
        problems.iter_mut().for_each(|it| _ = it.place.0.splice(..0, self.0.iter().copied()));
        problems
    }

    /// An error if `value` is outside `range`.
    pub(crate) fn check_range<T: PartialOrd + fmt::Display>(
        &self,
        what: &str,
        value: T,
        range: &std::ops::RangeInclusive<T>,
    ) -> Option<Problem> {
        (!range.contains(&value)).then(|| {
            let [value, least, most] = [&value, range.start(), range.end()].map(T::to_string);
            self.error(tr!("value-out-of-range", what, value, least, most))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) severity: Severity,
    pub(crate) place: Place,
    pub(crate) message: String,
}

/// A problem at a byte of a file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(super) offset: usize,
    pub(super) severity: Severity,
    pub(super) message: String,
}

impl Mistake {
    pub(super) fn at(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, severity: Severity::Error, message: message.into() }
    }
}

/// Something amiss with a file that stops nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    /// With the line and the column, where there are any.
    pub(crate) file: String,
    pub(crate) message: String,
}

impl Warning {
    pub(crate) fn new(file: &str, message: &str) -> Self {
        Self { file: printable(file), message: printable(message) }
    }
}

/// Its form is an interface, and so is the same in every language.
impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: warning: {}", self.file, self.message)
    }
}

/// Why a file cannot be used. It displays each problem with its file, line, column and cause.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .reports.join("\n"))]
pub struct LoadError {
    pub(super) reports: Vec<String>,
    pub(super) first: Option<Box<Warning>>,
    /// Whether the file comes from a later release, and so may well be sound.
    pub(super) is_newer: bool,
}

impl LoadError {
    /// A problem with a file as a whole.
    pub(crate) fn about(name: &str, message: impl fmt::Display) -> Self {
        let first = Some(Warning::new(name, &message.to_string()).into());
        Self {
            reports: vec![printable(&format!("{name}: error: {message}"))],
            first,
            is_newer: false,
        }
    }

    /// Fails with the problems of all of several files, if there are any.
    pub(crate) fn gather(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let mut errors = errors.into_iter().peekable();
        let first = errors.peek().and_then(|error| error.first.clone());
        let reports: Vec<_> = errors.flat_map(|error| error.reports).collect();
        if reports.is_empty() { Ok(()) } else { Err(Self { reports, first, is_newer: false }) }
    }

    /// Its first problem, for a file that can be done without.
    pub(crate) fn into_warning(self) -> Option<Warning> {
        self.first.map(|first| *first)
    }

    /// Whether it shows a place in its file.
    pub(crate) fn has_excerpt(&self) -> bool {
        self.reports.iter().any(|report| report.contains('\n'))
    }

    /// Each problem's first line, without the excerpt under it.
    pub(crate) fn headlines(&self) -> impl Iterator<Item = &str> {
        self.reports.iter().filter_map(|report| report.lines().next())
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
