//! The levels that go by a bare name: those built into the program, and those of mods.

use std::path::Path;

use include_dir::{Dir, include_dir};

use crate::{
    content::{self, Mods},
    files::{LoadError, Source, unknown},
    locale::tr,
    rules::Ruleset,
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

/// Small puzzles that teach a rule each, in the order that they build on one another.
pub(crate) const LESSON_LEVELS: [&str; 8] =
    ["smoke", "unseen", "overwatch", "fire", "breaking", "position", "telegraphs", "fog"];

/// The level that comes after one, in the campaign or among the lessons.
pub(crate) fn following(name: &str) -> Option<&'static str> {
    let after = |names: &[&'static str]| names.iter().copied().skip_while(|&it| it != name).nth(1);
    after(&CAMPAIGN).or_else(|| after(&LESSON_LEVELS))
}

/// The campaign, the other battles, and then the lessons.
pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
    let mut names: Vec<_> =
        FILES.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
    names.sort_by_key(|name| {
        let place = |names: &[&str]| names.iter().position(|it| it == name);
        (place(&LESSON_LEVELS), place(&CAMPAIGN).unwrap_or(usize::MAX))
    });
    names.into_iter()
}

#[cfg(test)]
pub(crate) fn built_in_levels() -> impl Iterator<Item = super::Level> {
    built_in_names().map(|name| super::Level::named(name, &Mods::default()).unwrap())
}

/// The names of all but the lessons.
#[cfg(any(test, feature = "internals"))]
pub(crate) fn battle_names() -> impl Iterator<Item = &'static str> {
    built_in_names().filter(|name| !LESSON_LEVELS.contains(name))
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
    modded.or_else(|| Some(embedded_source(&file, FILES.get_file(&file)?.contents_utf8()?, mods)))
}

/// A level that is built into the program, as it reads under some mods.
pub(crate) fn embedded_source(name: &str, text: &str, mods: &Mods) -> Result<Source, LoadError> {
    Source::decode(name, with_glyphs_of(&mods.rules, text).as_bytes())
}

/// A mod may take the glyph of a gate for a terrain of its own. A built-in level still means a gate.
fn with_glyphs_of(rules: &Ruleset, level: &str) -> String {
    let built_in = content::built_in();
    let in_force = |glyph| {
        let mut terrains = built_in.terrains.entries().iter();
        let meant = terrains.find(|terrain| terrain.yields_glyph && terrain.glyph == glyph)?;
        Some(rules.terrains[rules.terrains.find(&meant.id)?].glyph)
    };
    let mut text = String::new();
    let mut is_terrain = false;
    for line in level.lines() {
        match line.trim().strip_prefix('"').and_then(|row| row.strip_suffix("\",")) {
            Some(row) if is_terrain => {
                let row: String = row.chars().map(|it| in_force(it).unwrap_or(it)).collect();
                text += &format!("        \"{row}\",\n");
            }
            _ => {
                is_terrain = line.trim() == "terrain: [";
                text += &format!("{line}\n");
            }
        }
    }
    text
}
