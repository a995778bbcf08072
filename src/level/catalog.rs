//! The levels that are built into the program.

use std::path::Path;

use include_dir::{Dir, File, include_dir};

use super::Level;
use crate::{
    content,
    files::{LoadError, Source, unknown},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

fn stem(file: &'static File) -> &'static str {
    file.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn source(file: &File) -> Result<Source, LoadError> {
    Source::decode(&file.path().to_string_lossy(), file.contents())
}

pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
    FILES.files().map(stem)
}

/// Every built-in level with the name that opens it, the smallest battle first.
pub(crate) fn built_in_levels() -> Vec<(&'static str, Level)> {
    let read = |file| Ok((stem(file), Level::read(source(file)?, content::built_in())?));
    let levels: Result<Vec<_>, LoadError> = FILES.files().map(read).collect();
    let mut levels = levels.expect("the built-in levels are valid");
    levels.sort_by_key(|(_, level)| level.script.units.len());
    levels
}

/// The file at a path, or else the built-in level with that stem.
pub(super) fn find(level: &Path) -> Result<Source, LoadError> {
    let name = level.to_string_lossy();
    let built_in = FILES.files().find(|file| stem(file).eq_ignore_ascii_case(&name));
    let is_bare_name = level.components().count() == 1 && level.extension().is_none();
    match built_in {
        Some(file) if !level.is_file() => source(file),
        None if is_bare_name && !level.exists() => {
            let message = unknown("built-in level", &name, built_in_names());
            Err(LoadError::about(&name, format!("no such file, and {message}")))
        }
        _ => Source::read(level),
    }
}
