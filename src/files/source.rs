//! A file's text, whatever its encoding, and messages that point into it.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{LoadError, Severity, printable, problem::Mistake};

const SIZE_LIMIT_MIB: u64 = 16;
/// More problems than this help nobody, and each costs a pass over the text.
const REPORT_LIMIT: usize = 100;
/// Characters of a long line that are shown on each side of a problem.
const EXCERPT: usize = 60;

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(super) text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, LoadError> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take((SIZE_LIMIT_MIB << 20) + 1).read_to_end(&mut bytes))
            .map_err(|error| LoadError::about(&name, format!("cannot be read: {error}")))?;
        Self::decode(&name, &bytes)
    }

    pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        if bytes.len() as u64 > SIZE_LIMIT_MIB << 20 {
            return Err(LoadError::about(
                name,
                format!("is over the limit of {SIZE_LIMIT_MIB} MiB"),
            ));
        }
        let encoding: &Encoding = match bytes {
            // Every file opens with ASCII, which gives away UTF-16 that has no byte order mark.
            [1..=255, 0, ..] => UTF_16LE,
            [0, 1..=255, ..] => UTF_16BE,
            _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
            _ => WINDOWS_1252,
        };
        // A byte order mark, if there is one, overrules the guess.
        let (text, used, is_damaged) = encoding.decode(bytes);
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
