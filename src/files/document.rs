//! The one reader of RON files. It keeps each value's position for later messages.

use serde::de::DeserializeOwned;

use super::{
    LoadError, Place, Problem, Severity, Source,
    decode::decode,
    problem::Mistake,
    scan::{SAVE_VALUE_LIMIT, VALUE_LIMIT, scan, token_length},
    tree::{Node, Shape},
};

#[derive(Clone, Debug)]
pub(crate) struct Document {
    source: Source,
    root: Node,
    has_inner_comments: bool,
    /// Mistakes that did not stop decoding, such as an unknown field.
    mistakes: Vec<Mistake>,
}

impl Document {
    /// `list_limits` gives the most entries for lists by the name of their field.
    pub(crate) fn parse(source: Source, list_limits: &[(&str, usize)]) -> Result<Self, LoadError> {
        let value_limit = if source.is_save() { SAVE_VALUE_LIMIT } else { VALUE_LIMIT };
        let clean =
            scan(&source.text, list_limits, value_limit).map_err(|it| source.report(vec![it]))?;
        let root = Node::parse(&clean).map_err(|it| source.report(vec![it]))?;
        let mut bytes = source.text.bytes().zip(clean.bytes()).skip(root.offset);
        let has_inner_comments = bytes.any(|pair| pair == (b'/', b' '));
        Ok(Self { source, root, has_inner_comments, mistakes: Vec::new() })
    }

    /// Reads a file that opens with its version, and has `check` find what else is wrong with it.
    pub(crate) fn read<T: DeserializeOwned>(
        source: Source,
        newest: u32,
        check: impl FnOnce(&T) -> Vec<Problem>,
    ) -> Result<T, LoadError> {
        let mut document = Self::parse(source, &[])?;
        document.require_version(newest)?;
        let contents = document.decode()?;
        document.require(check(&contents)).map(|()| contents)
    }

    /// The comments above the root, as they were written.
    pub(crate) fn preface(&self) -> String {
        let preface = self.source.text[..self.root.offset].trim();
        if preface.is_empty() { String::new() } else { format!("{preface}\n") }
    }

    /// Whether there are comments other than the preface.
    pub(crate) fn has_inner_comments(&self) -> bool {
        self.has_inner_comments
    }

    /// The whole text, with the quoted text at a place replaced.
    pub(crate) fn with_text(&self, place: &Place, quoted: &str) -> Option<String> {
        let (before, rest) =
            self.source.text.split_at(self.root.locate(&self.source.text, &place.0));
        let length = token_length(rest, rest.chars().next()?, ' ').filter(|&length| length > 1)?;
        Some([before, quoted, &rest[length..]].concat())
    }

    /// Ask this first, since a newer file may not decode at all.
    pub(crate) fn require_version(&self, newest: u32) -> Result<(), LoadError> {
        match self.version().filter(|&version| version > newest.into()) {
            Some(version) => Err(self.report([Place::of("version").error(format!(
                "this file is version {version}, from a newer Sightline; this one reads version {newest}"
            ))])),
            None => Ok(()),
        }
    }

    fn version(&self) -> Option<u64> {
        let Shape::Group { fields, .. } = &self.root.shape else {
            return None;
        };
        match &fields.iter().find(|field| field.key.eq_ignore_ascii_case("version"))?.value.shape {
            Shape::Word(word) => word.replace('_', "").parse().ok(),
            _ => None,
        }
    }

    /// The data. Ask [`Document::require`] before using it, for mistakes that were only noted.
    pub(crate) fn decode<T: DeserializeOwned>(&mut self) -> Result<T, LoadError> {
        let value;
        (value, self.mistakes) = decode(&self.root);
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
        let located = problems.into_iter().map(|Problem { severity, place, message }| Mistake {
            offset: self.root.locate(&self.source.text, &place.0),
            severity,
            message,
        });
        self.source.report(self.mistakes.iter().cloned().chain(located).collect())
    }
}
