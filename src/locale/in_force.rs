//! The language that is spoken, and the translations that mods and levels have brought.
//!
//! They belong to the process, since `Display` and the threads of a simulation have no way to be
//! handed them.

use std::sync::{Arc, PoisonError, RwLock};

use super::{built_in::built_in, language::Language, translation::Translation};

struct InForce {
    /// English, until one is chosen.
    language: Option<Language>,
    /// A later one wins over an earlier.
    brought: Vec<Arc<Translation>>,
}

const fn at_first() -> RwLock<InForce> {
    RwLock::new(InForce { language: None, brought: Vec::new() })
}

fn state() -> &'static RwLock<InForce> {
    static SHARED: RwLock<InForce> = at_first();
    #[cfg(test)]
    if let Some(own) = ISOLATED.get() {
        return own;
    }
    &SHARED
}

#[cfg(test)]
thread_local! {
    static ISOLATED: std::cell::Cell<Option<&'static RwLock<InForce>>> = const { std::cell::Cell::new(None) };
}

/// Gives a test's thread a language of its own, which starts as English.
#[cfg(test)]
pub(crate) fn isolate() {
    ISOLATED.set(Some(Box::leak(Box::new(at_first()))));
}

pub(crate) fn chosen() -> Option<Language> {
    state().read().unwrap_or_else(PoisonError::into_inner).language
}

pub(crate) fn speak(language: Language) {
    state().write().unwrap_or_else(PoisonError::into_inner).language = Some(language);
}

/// They take the place of those that were brought before.
pub(crate) fn bring(translations: Vec<Arc<Translation>>) {
    state().write().unwrap_or_else(PoisonError::into_inner).brought = translations;
}

/// The first answer among the translations into the language that is spoken.
pub(super) fn find(ask: impl Fn(&Translation) -> Option<String>) -> Option<String> {
    let InForce { language, brought } = &*state().read().unwrap_or_else(PoisonError::into_inner);
    let language = language.unwrap_or(Language::ENGLISH);
    let brought = brought.iter().rev().map(|it| &**it).filter(|it| it.language == language);
    brought.chain(built_in(language)).find_map(ask)
}
