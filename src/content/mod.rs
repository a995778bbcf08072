//! Reads the rules files into a [`Ruleset`], refusing bad data with its place.

mod abilities;
mod checker;
mod kinds;
mod numbers;

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use crate::{
    files::{Document, LoadError, Place, Source},
    rules::{CATALOGUE_LIMIT, Catalogue, Named, Ruleset},
};

pub(crate) use checker::Checker;

static BUILT_IN_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/rules");

pub(crate) fn built_in_source(name: &str) -> Result<Source, LoadError> {
    let file = BUILT_IN_FILES.get_file(name).ok_or_else(|| LoadError::about(name, "is missing"))?;
    Source::decode(name, file.contents())
}

pub(crate) fn built_in() -> Arc<Ruleset> {
    static RULES: LazyLock<Arc<Ruleset>> =
        LazyLock::new(|| Arc::new(load(built_in_source).expect("the built-in rules are valid")));
    RULES.clone()
}

/// Builds a ruleset from the files that `open` finds by name.
pub(crate) fn load(open: impl Fn(&str) -> Result<Source, LoadError>) -> Result<Ruleset, LoadError> {
    let combat = read(open("combat.ron")?, numbers::combat)?;
    let terrains = read(open("terrains.ron")?, numbers::terrains)?;
    let weapons = read_list(open("weapons.ron")?, numbers::weapon)?;
    let statuses = read_list(open("statuses.ron")?, numbers::status)?;
    let abilities = read_list(open("abilities.ron")?, |checker, place, entry| {
        abilities::ability(checker, place, entry, &statuses)
    })?;
    let kinds = read_list(open("kinds.ron")?, |checker, place, entry| {
        kinds::kind(checker, place, entry, &weapons, &abilities)
    })?;
    let tables = read_list(open("tables.ron")?, |checker, place, table| {
        checker.table(place, &table, &kinds);
        table
    })?;
    Ok(Ruleset { combat, terrains, weapons, statuses, abilities, kinds, tables })
}

fn read<Entry: DeserializeOwned, T>(
    source: Source,
    build: impl FnOnce(&mut Checker, Entry) -> T,
) -> Result<T, LoadError> {
    let mut document = Document::parse(source, &[])?;
    let mut checker = Checker::default();
    let built = build(&mut checker, document.decode()?);
    document.require(checker.problems).map(|()| built)
}

fn read_list<Entry: DeserializeOwned, T: Named>(
    source: Source,
    build: impl Fn(&mut Checker, &Place, Entry) -> T,
) -> Result<Catalogue<T>, LoadError> {
    read(source, |checker, entries| catalogue(checker, entries, build))
}

fn catalogue<Entry, T: Named>(
    checker: &mut Checker,
    entries: Vec<Entry>,
    build: impl Fn(&mut Checker, &Place, Entry) -> T,
) -> Catalogue<T> {
    let root = Place::default();
    checker.range(&root, "the number of entries", entries.len(), 0..=CATALOGUE_LIMIT);
    let built: Vec<T> = (entries.into_iter().take(CATALOGUE_LIMIT).enumerate())
        .map(|(index, entry)| build(checker, &root.item(index), entry))
        .collect();
    checker.unique_ids(&root, built.iter().map(Named::id));
    Catalogue::new(built)
}
