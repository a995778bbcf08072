//! The translations in a mod's `locales` folder.

use std::{collections::BTreeMap, sync::Arc};

use super::{built_in, folder::Mod, mods::Mods, texts::Texts};
use crate::{
    files::{Document, LoadError, PROBLEM_LIMIT, Place, Source, Warning, printable, shortened},
    locale::{self, Flaw, Language, Translation, tr},
    rules::{Catalogue, Named, Ruleset},
    words,
};

impl Mods {
    pub(crate) fn translations(&self) -> Vec<Arc<Translation>> {
        self.on().iter().flat_map(|it| it.read_locales(&self.rules).0).map(Arc::new).collect()
    }

    /// The game's own, and then those that only a mod has.
    pub(crate) fn languages(&self) -> Vec<Language> {
        let mut languages = locale::languages();
        for translation in self.translations() {
            languages.extend(Some(translation.language).filter(|it| !languages.contains(it)));
        }
        languages
    }
}

impl Mod {
    /// Nothing here stops play: what cannot be used is left out, with a warning.
    pub(super) fn read_locales(&self, rules: &Ruleset) -> (Vec<Translation>, Vec<Warning>) {
        let (mut translations, mut warnings) = (BTreeMap::new(), Vec::new());
        for file in self.files().into_iter().filter(|file| file.starts_with("locales/")) {
            let (code, name) = file["locales/".len()..].split_once('/').unwrap_or_default();
            let is_known = name == "texts.ron" || name.ends_with(".ftl");
            let (Ok(language), true) = (code.parse(), is_known) else {
                warnings.push(Warning::new(&self.shown(&file), &tr!("translation-stray-file")));
                continue;
            };
            let (_, translation) = translations
                .entry(language)
                .or_insert_with(|| (format!("locales/{code}"), Translation::new(language)));
            let read = |source: Source| {
                let guess = source.encoding_warning();
                let found = match name {
                    "texts.ron" => add_texts(translation, source, rules)?,
                    _ => add_messages(translation, &source),
                };
                Ok(guess.into_iter().chain(found.into_iter().take(PROBLEM_LIMIT)))
            };
            match self.source(&file).map(|source| source.and_then(read)) {
                Some(Ok(found)) => warnings.extend(found),
                Some(Err(error)) => warnings.extend(error.into_warning()),
                None => {}
            }
        }
        for (folder, translation) in
            translations.values().filter(|it| locale::built_in(it.1.language).is_none())
        {
            let missing = Vec::from_iter(translation.missing_messages());
            warnings.extend(missing.first().map(|first| {
                let message = tr!("translation-missing-messages", count = missing.len(), first);
                Warning::new(&self.shown(folder), &message)
            }));
        }
        (translations.into_values().map(|it| it.1).collect(), warnings)
    }
}

fn add_messages(translation: &mut Translation, source: &Source) -> Vec<Warning> {
    let warning = |(offset, flaw)| {
        let message = match flaw {
            Flaw::Syntax { id, reason } => {
                tr!("translation-syntax", id = shortened(&id), reason = printable(&reason))
            }
            Flaw::UnknownMessage(id) => tr!("translation-unknown-message", id = shortened(&id)),
            Flaw::UnknownArgument(name) => {
                tr!("translation-unknown-argument", name = shortened(&name))
            }
            Flaw::Controls => tr!("translation-controls"),
            Flaw::MissingMedium => tr!("translation-medium"),
        };
        source
            .error(&source.text[source.text.floor_char_boundary(offset)..], message)
            .into_warning()
    };
    translation
        .add_messages(&source.text)
        .into_iter()
        .take(PROBLEM_LIMIT)
        .filter_map(warning)
        .collect()
}

fn add_texts(
    translation: &mut Translation,
    source: Source,
    rules: &Ruleset,
) -> Result<Vec<Warning>, LoadError> {
    let mut document = Document::parse(source, &[])?;
    let texts = Texts { language: translation.language, texts: document.decode()? };
    document.require(Vec::new())?;
    texts.add_to(translation);

    // It may also translate the game's own levels, so no pair is taken to be unused.
    let own = rules_texts(&built_in());
    let added = Vec::from_iter(rules_texts(rules).into_iter().filter(|it| !own.contains(it)));
    let missing = texts
        .warnings(&Place::default(), &added)
        .into_iter()
        .filter(|it| it.place == Place::default());
    Ok(missing.map(|it| Warning::new(&document.source().name, &it.message)).collect())
}

/// Everything in the rules that a player reads.
pub(crate) fn rules_texts(rules: &Ruleset) -> Vec<String> {
    fn names<T: Named>(all: &Catalogue<T>) -> Vec<String> {
        all.entries().iter().map(words::original_name).collect()
    }
    let bands = rules.expedition.iter().flat_map(|it| &it.bands);
    let bands = bands.flat_map(|it| [&it.name, &it.boss.name, &it.boss.greeting, &it.boss.rage]);
    let descriptions = rules.kinds.entries().iter().map(|kind| &kind.description);
    let prose = descriptions.chain(bands).chain(rules.squad.iter().flat_map(|it| &it.names));
    [
        names(&rules.terrains),
        names(&rules.weapons),
        names(&rules.statuses),
        names(&rules.abilities),
        names(&rules.kinds),
        names(&rules.perks),
        prose.cloned().collect(),
    ]
    .concat()
}
