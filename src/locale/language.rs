//! A language, by its code.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use unic_langid::{LanguageIdentifier, subtags};

use super::tr;

/// Regions are not told apart: `de-AT` is German.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Language([u8; 3]);

impl Language {
    pub(crate) const ENGLISH: Self = Self(*b"en ");

    pub(super) fn identifier(self) -> LanguageIdentifier {
        self.to_string()
            .parse::<subtags::Language>()
            .map(|it| LanguageIdentifier::from_parts(it, None, None, &[]))
            .unwrap_or_default()
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let language = code.trim().split(['-', '_', '.']).next().unwrap_or_default();
        match *language.to_ascii_lowercase().as_bytes() {
            [a @ b'a'..=b'z', b @ b'a'..=b'z'] => Ok(Self([a, b, b' '])),
            [a @ b'a'..=b'z', b @ b'a'..=b'z', c @ b'a'..=b'z'] => Ok(Self([a, b, c])),
            _ => Err(tr!("language-bad-code")),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(String::from_utf8_lossy(&self.0).trim_end())
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        code.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.to_string()
    }
}
