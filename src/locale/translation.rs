//! The messages and the authors' texts of one language, from one source.

use std::collections::{HashMap, HashSet};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{
    Language,
    outline::{Outline, leading_word},
};

pub(crate) struct Translation {
    pub(crate) language: Language,
    messages: FluentBundle<FluentResource>,
    /// The ids of those that must not be shown.
    flawed: HashSet<String>,
    /// By the original, as [`Translation::key`] gives it.
    texts: HashMap<String, String>,
}

/// Why a message is passed over.
#[derive(Debug, PartialEq)]
pub(crate) enum Flaw {
    /// With the parser's own words for it.
    Syntax {
        id: String,
        reason: String,
    },
    UnknownMessage(String),
    UnknownArgument(String),
    Controls,
    /// A misspelt variant would give one medium the wording of the other.
    MissingMedium,
}

impl Translation {
    pub(crate) fn new(language: Language) -> Self {
        let mut messages = FluentBundle::new_concurrent(vec![language.identifier()]);
        // Terminals would print the isolating marks.
        messages.set_use_isolating(false);
        Self { language, messages, flawed: HashSet::new(), texts: HashMap::new() }
    }

    /// Returns where each message with a mistake in its syntax starts. The others are still added.
    pub(super) fn add_trusted(&mut self, source: &str) -> Vec<(usize, Flaw)> {
        let (resource, errors) =
            FluentResource::try_new(source.into()).map_or_else(|it| it, |it| (it, Vec::new()));
        self.messages.add_resource_overriding(resource);
        errors
            .into_iter()
            .map(|error| {
                let start = error.slice.as_ref().unwrap_or(&error.pos).start;
                let id = leading_word(&source[source.floor_char_boundary(start)..]);
                (start, Flaw::Syntax { id, reason: error.to_string() })
            })
            .collect()
    }

    /// Adds a Fluent file, and returns the byte and the flaw of each message that is passed over.
    pub(crate) fn add_messages(&mut self, source: &str) -> Vec<(usize, Flaw)> {
        let mut flaws = self.add_trusted(source);
        for (id, message) in Outline::of(source).0 {
            let lacks_a_medium = message.arguments.contains("medium")
                && !["board", "text"].iter().all(|&it| message.variants.contains(it));
            let flaw = match super::built_in::ENGLISH.0.get(&id) {
                None => Some(Flaw::UnknownMessage(id.clone())),
                Some(_) if message.has_controls => Some(Flaw::Controls),
                Some(english) => message
                    .arguments
                    .difference(&english.arguments)
                    .next()
                    .cloned()
                    .map(Flaw::UnknownArgument)
                    .or(lacks_a_medium.then_some(Flaw::MissingMedium)),
            };
            self.flawed.extend(flaw.is_some().then_some(id));
            flaws.extend(flaw.map(|flaw| (message.offset, flaw)));
        }
        flaws
    }

    /// The ids of the game's messages that it lacks.
    pub(crate) fn missing_messages(&self) -> impl Iterator<Item = &'static str> {
        let ids = super::built_in::ENGLISH.0.keys().map(String::as_str);
        ids.filter(|id| !self.messages.has_message(id))
    }

    /// Names start a sentence as often as not, so letter case tells no two texts apart. Nor does
    /// spacing, which cannot be seen.
    pub(crate) fn key(text: &str) -> String {
        Vec::from_iter(text.split_whitespace()).join(" ").to_lowercase()
    }

    pub(crate) fn add_text(&mut self, original: &str, translation: String) {
        self.texts.insert(Self::key(original), translation);
    }

    pub(super) fn message(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern =
            self.messages.get_message(id).filter(|_| !self.flawed.contains(id))?.value()?;
        let mut errors = Vec::new();
        let message = self.messages.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| message.into())
    }

    /// It starts with a capital if the original does.
    pub(crate) fn text(&self, original: &str) -> Option<String> {
        if self.texts.is_empty() {
            return None;
        }
        let mut letters = self.texts.get(&Self::key(original))?.chars();
        let capital = original.starts_with(char::is_uppercase).then(|| letters.next()).flatten();
        Some(capital.into_iter().flat_map(char::to_uppercase).chain(letters).collect())
    }
}
