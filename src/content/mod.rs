//! Builds a [`Ruleset`] from the built-in rules files and from mods, refusing bad data with its place.

mod abilities;
mod checker;
mod file_cache;
mod folder;
mod kinds;
mod layers;
mod locales;
mod media;
mod model_file;
mod models;
mod mods;
mod numbers;
mod paths;
mod perks;
mod quantity;
mod rules_file;
mod runs;
mod saved_rules;
mod selection;
mod terrains;
mod texts;
mod warnings;

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use crate::{
    files::{LoadError, Source},
    locale::tr,
    rules::Ruleset,
};

pub(crate) use checker::Checker;
pub(crate) use folder::Mod;
pub(crate) use layers::Layers;
#[cfg(test)]
pub(crate) use locales::rules_texts;
#[cfg(feature = "gui")]
pub(crate) use media::check_sound;
pub(crate) use mods::Mods;
pub(crate) use quantity::Quantity;
pub(crate) use rules_file::RulesFile;
pub(crate) use runs::SPEECH_LIMIT;
pub(crate) use saved_rules::SavedRules;
pub(crate) use selection::ModSelection;
pub(crate) use texts::Texts;

static BUILT_IN_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/rules");

pub(crate) fn built_in_source(name: &str) -> Result<Source, LoadError> {
    let file = BUILT_IN_FILES
        .get_file(name)
        .ok_or_else(|| LoadError::about(name, tr!("rules-file-missing")))?;
    Source::decode(name, file.contents())
}

pub(crate) fn built_in() -> Arc<Ruleset> {
    static RULES: LazyLock<Arc<Ruleset>> =
        LazyLock::new(|| Arc::new(load(built_in_source).expect("the built-in rules are valid")));
    RULES.clone()
}

/// Builds a ruleset from the files that `open` finds by name.
pub(crate) fn load(open: impl Fn(&str) -> Result<Source, LoadError>) -> Result<Ruleset, LoadError> {
    let mut layers = Layers::over(Ruleset::default());
    layers.add(|name| Some(open(name)));
    layers.finish()
}
