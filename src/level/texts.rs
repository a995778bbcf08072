//! What a level says to its players, and its translations of that.

use std::sync::Arc;

use super::{Level, spec::LevelSpec};
use crate::{content::Texts, locale::Translation, rules::TriggerAction, words};

impl LevelSpec {
    pub(crate) fn texts(&self) -> Vec<String> {
        let speech = self.actions().filter_map(|action| match action {
            TriggerAction::Say { text, .. } => Some(&**text),
            _ => None,
        });
        let lessons = self.lessons.iter().map(|lesson| &*lesson.say);
        let prose = [&*self.name, &self.briefing]
            .into_iter()
            .chain(self.unit_names())
            .chain(speech)
            .chain(lessons);
        prose.map(String::from).chain(self.factions.iter().map(words::original_name)).collect()
    }

    pub(crate) fn own_translations(&self) -> impl Iterator<Item = Arc<Translation>> {
        self.translations.iter().map(Texts::translation)
    }
}

impl Level {
    /// Those of its mods, and then its own.
    pub(crate) fn translations(&self) -> Vec<Arc<Translation>> {
        self.mods.translations().into_iter().chain(self.spec.own_translations()).collect()
    }

    /// Its name in the player's language.
    pub(crate) fn title(&self) -> String {
        words::authored(self.name())
    }
}
