//! A RON file whose syntax is sound. It decodes to plain data, and finds the lines of problems.

use serde::de::DeserializeOwned;

use super::{
    Comments, LoadError, PROBLEM_LIMIT, Place, Problem, Severity, Source,
    decode::decode,
    limits::{self, SAVE_VALUE_LIMIT, VALUE_LIMIT},
    locate::locate,
    problem::Mistake,
    tokens::{TokenKind, token_at},
};

#[derive(Clone, Debug)]
pub(crate) struct Document {
    source: Source,
    /// Mistakes that did not stop decoding, such as an unknown field.
    mistakes: Vec<Mistake>,
}

impl Document {
    /// `list_limits` gives the most entries for lists by the name of their field.
    pub(crate) fn parse(source: Source, list_limits: &[(&str, usize)]) -> Result<Self, LoadError> {
        let value_limit = if source.is_save() { SAVE_VALUE_LIMIT } else { VALUE_LIMIT };
        limits::check(&source.text, list_limits, value_limit).map_err(|it| source.failure(it))?;
        Ok(Self { source, mistakes: Vec::new() })
    }

    /// Reads a file that states its version, and has `check` find what else is wrong with it.
    pub(crate) fn read<T: DeserializeOwned>(
        source: Source,
        newest: u32,
        check: impl FnOnce(&T) -> Vec<Problem>,
    ) -> Result<T, LoadError> {
        source.require_version(newest)?;
        let mut document = Self::parse(source, &[])?;
        let contents = document.decode()?;
        document.require(check(&contents)).map(|()| contents)
    }

    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    /// `written` gives the same data as the game writes it, and is asked only if that matters.
    pub(crate) fn comments(&self, written: impl FnOnce() -> String) -> Comments {
        Comments::of(&self.source.text, written)
    }

    /// The whole text, with the quoted text at a place replaced.
    pub(crate) fn with_text(&self, place: &Place, quoted: &str) -> Option<String> {
        let text = &self.source.text;
        let old = token_at(text, locate(text, std::iter::once(place))[0]);
        (old.kind == TokenKind::Quoted)
            .then(|| [&text[..old.offset], quoted, &text[old.end()..]].concat())
    }

    /// The data. Ask [`Document::require`] before using it, for mistakes that were only noted.
    pub(crate) fn decode<T: DeserializeOwned>(&mut self) -> Result<T, LoadError> {
        let value;
        (value, self.mistakes) = decode(&self.source.text);
        value.ok_or_else(|| self.report([]))
    }

    pub(crate) fn has_mistakes(&self) -> bool {
        !self.mistakes.is_empty()
    }

    /// Fails if there is an error among `problems` or was one in decoding.
    pub(crate) fn require(&self, problems: Vec<Problem>) -> Result<(), LoadError> {
        match self.has_mistakes() || problems.iter().any(|it| it.severity == Severity::Error) {
            true => Err(self.report(problems)),
            false => Ok(()),
        }
    }

    /// The problems with their lines and columns, together with those of decoding.
    pub(crate) fn report(&self, problems: impl IntoIterator<Item = Problem>) -> LoadError {
        let problems: Vec<_> = problems.into_iter().take(PROBLEM_LIMIT + 1).collect();
        let offsets = locate(&self.source.text, problems.iter().map(|problem| &problem.place));
        let located = (problems.into_iter().zip(offsets)).map(
            |(Problem { severity, message, .. }, offset)| Mistake { offset, severity, message },
        );
        self.source.report(self.mistakes.iter().cloned().chain(located).collect())
    }
}
