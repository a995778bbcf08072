//! A file's text, whatever its encoding, and messages that point into it.

use std::{fs::File, io::Read, path::Path};

use super::{
    LoadError, Severity, Warning, diagnostics, encoding,
    file_kind::{FileKind, HEAD, first_zip_entry},
    literals,
    parser::{Shape, outline},
    problem::Mistake,
};
use crate::locale::tr;

pub(crate) const SIZE_LIMIT_MIB: u64 = 16;
pub(crate) const SAVE_LIMIT_MIB: u64 = 256;

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
    /// What had to be guessed to read its bytes.
    pub(crate) guess: Option<Mistake>,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, LoadError> {
        let name = path.display().to_string();
        if path.is_dir() {
            return Err(LoadError::about(&name, tr!("file-is-folder")));
        }
        let unreadable = |error: std::io::Error| {
            LoadError::about(&name, tr!("file-unreadable", reason = error.to_string()))
        };
        let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
        (&file).take(HEAD as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        let limit = check_size(&name, &bytes, file.metadata().map_or(0, |it| it.len()))?;
        // A pipe has no length to ask for.
        file.take(limit).read_to_end(&mut bytes).map_err(unreadable)?;
        Self::decode(&name, &bytes)
    }

    pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        if first_zip_entry(bytes).is_some() {
            return Err(LoadError::about(name, tr!("file-is-zip")));
        }
        check_size(name, bytes, bytes.len() as u64)?;
        let (text, mut guess) = encoding::decode(bytes);
        let damage = guess.take_if(|mistake| mistake.severity == Severity::Error);
        let source = Self { name: name.into(), text, guess };
        match damage {
            Some(damage) => Err(source.failure(damage)),
            None => Ok(source),
        }
    }

    /// What to pass on to the user, if the text may not be what its author wrote.
    pub(crate) fn encoding_warning(&self) -> Option<Warning> {
        self.guess.as_ref().map(|guess| diagnostics::warning(&self.name, &self.text, guess))
    }

    /// Files are told apart by their content.
    pub(crate) fn kind(&self) -> Option<FileKind> {
        FileKind::of_text(&self.text)
    }

    /// Of a battle or of a run.
    pub(crate) fn is_save(&self) -> bool {
        matches!(self.kind(), Some(FileKind::Save | FileKind::Run))
    }

    /// Ask this first, since a newer file may not even parse.
    pub(crate) fn require_version(&self, newest: u32) -> Result<(), LoadError> {
        match stated_version(&self.text).filter(|&(_, version)| version > newest.into()) {
            Some((offset, version)) => {
                let message = tr!("file-newer", version = version.to_string(), newest);
                Err(LoadError { is_newer: true, ..self.failure(Mistake::at(offset, message)) })
            }
            None => Ok(()),
        }
    }

    /// An error at a slice of the text.
    pub(crate) fn error(&self, part: &str, message: impl Into<String>) -> LoadError {
        let offset = (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        self.failure(Mistake::at(offset, message))
    }

    pub(super) fn failure(&self, mistake: Mistake) -> LoadError {
        self.report(vec![mistake])
    }

    /// A wrong guess at the encoding may be the cause of an error, so it is told with any.
    pub(super) fn report(&self, mistakes: Vec<Mistake>) -> LoadError {
        let has_errors = mistakes.iter().any(|mistake| mistake.severity == Severity::Error);
        let first =
            mistakes.first().map(|it| diagnostics::warning(&self.name, &self.text, it).into());
        let mut reports = diagnostics::render(&self.name, &self.text, mistakes);
        reports.extend(self.encoding_warning().filter(|_| has_errors).map(|it| it.to_string()));
        LoadError { reports, first, is_newer: false }
    }
}

/// The offset and the value of the root's `version`.
pub(super) fn stated_version(text: &str) -> Option<(usize, i128)> {
    let field = outline(text)?.1.find(|field| field.is_field("version"))?;
    let Shape::Word(word) = field.shape else { return None };
    Some((field.offset, literals::integer(word)?))
}

/// Returns the limit, in bytes, for a file that opens with `bytes`.
fn check_size(name: &str, bytes: &[u8], size: u64) -> Result<u64, LoadError> {
    let is_save = matches!(FileKind::of(bytes), Some(FileKind::Save | FileKind::Run));
    let limit = if is_save { SAVE_LIMIT_MIB } else { SIZE_LIMIT_MIB };
    match size > limit << 20 {
        true => Err(LoadError::about(name, tr!("limit-file-size", limit))),
        false => Ok(limit << 20),
    }
}
