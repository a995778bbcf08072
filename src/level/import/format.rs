//! Tells a map from a level, and one format of map from another.

use std::path::Path;

use crate::files::{Source, has_extension};

const EXTENSIONS: [&str; 5] = ["map", "cfg", "tmx", "tmj", "json"];

pub(super) enum MapFormat {
    Wesnoth,
    Tiled(Syntax),
}

/// The two ways in which Tiled saves a map or a tileset.
#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Xml,
    Json,
}

impl Syntax {
    /// By how the text opens, and failing that by the file's name.
    pub(super) fn of(path: &Path, text: &str) -> Option<Self> {
        let is_named = |extensions: &[&str]| extensions.iter().any(|it| has_extension(path, it));
        let text = text.trim_start();
        // A brace with no quote after it opens one of Wesnoth's inclusions.
        let opens_an_object =
            text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
        if text.starts_with('<') {
            Some(Self::Xml)
        } else if opens_an_object || is_named(&["tmj", "tsj", "json"]) {
            Some(Self::Json)
        } else {
            is_named(&["tmx", "tsx"]).then_some(Self::Xml)
        }
    }
}

impl MapFormat {
    pub(super) fn of(path: &Path, text: &str) -> Self {
        Syntax::of(path, text).map_or(Self::Wesnoth, Self::Tiled)
    }
}

pub(crate) fn has_map_extension(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// Whether a file is another game's map. A level may have any name, so its text has a say.
pub(crate) fn is_map(path: &Path) -> bool {
    has_map_extension(path)
        && path.is_file()
        && Source::read(path).is_ok_and(|source| !is_ron(&source.text))
}

fn is_ron(text: &str) -> bool {
    let mut lines =
        text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
    let first = lines.next().unwrap_or_default();
    let after_name = first.trim_start_matches(char::is_alphabetic).trim_start();
    after_name.starts_with('(')
        || ["Level", "Save"].contains(&first)
        || ["/*", "#!["].iter().any(|opening| first.starts_with(opening))
}
