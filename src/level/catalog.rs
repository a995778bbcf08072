//! The levels that go by a bare name: those built into the program, and those of mods.

use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::{
    content::Mods,
    files::{LoadError, Source, unknown},
    locale::tr,
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The levels for one person, from the easiest to the hardest.
pub(crate) const CAMPAIGN: [&str; 9] = [
    "pasture",
    "ford",
    "ambush",
    "watchtower",
    "escort",
    "retreat",
    "fenmarket",
    "siege",
    "tyrant",
];

/// The campaign, and then the rest.
pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
    let mut names: Vec<_> =
        FILES.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
    names.sort_by_key(|name| CAMPAIGN.iter().position(|it| it == name).unwrap_or(usize::MAX));
    names.into_iter()
}

#[cfg(test)]
pub(crate) fn built_in_levels() -> impl Iterator<Item = super::Level> {
    built_in_names().map(|name| super::Level::named(name, &Mods::default()).unwrap())
}

/// The file at a path, or else the level with that stem.
pub(crate) fn find(level: &Path, mods: &Mods) -> Result<Source, LoadError> {
    let is_bare_name = level.components().count() == 1 && level.extension().is_none();
    let name = level.to_string_lossy();
    if super::import::is_map(level) {
        return Err(LoadError::about(&name, tr!("level-is-map")));
    }
    match is_bare_name && !level.is_file() {
        true => match named(&name, mods) {
            Some(source) => source,
            None if level.exists() => Source::read(level),
            None => {
                let modded: Vec<_> =
                    mods.on().iter().flat_map(|it| it.levels()).map(|(stem, _)| stem).collect();
                let known = modded
                    .iter()
                    .map(String::as_str)
                    .chain(built_in_names().map(|name| name as &str));
                Err(LoadError::about(&name, unknown("level", &name, known)))
            }
        },
        false => Source::read(level),
    }
}

/// A mod's level wins over a built-in one.
pub(super) fn named(name: &str, mods: &Mods) -> Option<Result<Source, LoadError>> {
    let modded = mods.on().iter().rev().find_map(|it| {
        it.source(&it.levels().into_iter().find(|(stem, _)| stem.eq_ignore_ascii_case(name))?.1)
    });
    let file = format!("{}.ron", name.to_ascii_lowercase());
    modded.or_else(|| Some(Source::decode(&file, FILES.get_file(&file)?.contents())))
}
