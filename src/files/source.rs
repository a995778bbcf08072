//! A file's text, whatever its encoding, and messages that point into it.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{LoadError, Severity, printable, problem::Mistake, scan::root_words};

pub(crate) const SIZE_LIMIT_MIB: u64 = 16;
pub(crate) const SAVE_LIMIT_MIB: u64 = 256;
/// The bytes at the start of a file that tell whether it is a save.
const HEAD: usize = 1 << 18;
/// More problems than this help nobody, and each costs a pass over the text.
const REPORT_LIMIT: usize = 100;
/// Characters of a long line that are shown on each side of a problem.
const EXCERPT: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, LoadError> {
        let name = path.display().to_string();
        if path.is_dir() {
            return Err(LoadError::about(&name, "cannot be read: it is a folder, not a file"));
        }
        let unreadable = |error| LoadError::about(&name, format!("cannot be read: {error}"));
        let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
        (&file).take(HEAD as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        let limit = check_size(&name, &bytes, file.metadata().map_or(0, |it| it.len()))?;
        // A pipe has no length to ask for.
        file.take(limit).read_to_end(&mut bytes).map_err(unreadable)?;
        Self::decode(&name, &bytes)
    }

    /// Saves are told from levels by their content.
    pub(crate) fn is_save(&self) -> bool {
        opens_a_save(&self.text[..self.text.floor_char_boundary(HEAD)])
    }

    /// An error at a slice of the text.
    pub(crate) fn error(&self, part: &str, message: impl Into<String>) -> LoadError {
        let offset = (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        self.report(vec![Mistake::at(offset, message)])
    }

    pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        check_size(name, bytes, bytes.len() as u64)?;
        // A byte order mark, if there is one, overrules the guess.
        let (text, used, is_damaged) = guess_encoding(bytes).decode(bytes);
        if is_damaged {
            return Err(LoadError::about(name, format!("is not valid {} text", used.name())));
        }
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { name: name.into(), text })
    }

    pub(super) fn report(&self, mut mistakes: Vec<Mistake>) -> LoadError {
        mistakes.sort_by_key(|mistake| (mistake.severity, mistake.offset));
        let mut reports: Vec<_> =
            mistakes.iter().take(REPORT_LIMIT).map(|it| self.describe(it)).collect();
        if mistakes.len() > REPORT_LIMIT {
            reports.push(format!("and {} more", mistakes.len() - REPORT_LIMIT));
        }
        LoadError(reports)
    }

    fn describe(&self, mistake: &Mistake) -> String {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(mistake.offset));
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let left = before.rsplit('\n').next().unwrap_or_default();
        let column = left.chars().count() + 1;
        let left: String = left.chars().skip((column - 1).saturating_sub(EXCERPT)).collect();
        let right: String = after.chars().take_while(|&c| c != '\n').take(EXCERPT).collect();
        let severity = match mistake.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        let headline = format!("{}:{line}:{column}: {severity}: {}", self.name, mistake.message);
        let caret = " ".repeat(left.chars().count());
        format!("{}\n  | {}\n  | {caret}^", printable(&headline), printable(&(left + &right)))
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // Every file opens with ASCII, which gives away UTF-16 that has no byte order mark.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        _ => WINDOWS_1252,
    }
}

fn opens_a_save(head: &str) -> bool {
    root_words(head)
        .any(|word| ["save", "saved", "orders"].iter().any(|it| word.eq_ignore_ascii_case(it)))
}

/// Returns the limit, in bytes, for a file that opens with `bytes`.
fn check_size(name: &str, bytes: &[u8], size: u64) -> Result<u64, LoadError> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let is_save = opens_a_save(&guess_encoding(head).decode(head).0);
    let limit = if is_save { SAVE_LIMIT_MIB } else { SIZE_LIMIT_MIB };
    match size > limit << 20 {
        true => Err(LoadError::about(name, format!("is over the limit of {limit} MiB"))),
        false => Ok(limit << 20),
    }
}
