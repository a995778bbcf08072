//! An author's texts in another language, each beside its original.

use std::{collections::BTreeSet, sync::Arc};

use serde::Deserialize;

use crate::{
    files::{Place, Problem, Severity, field, list, nested_list, printable, shortened},
    locale::{self, Language, Translation, tr},
};

/// One of the `translations` of a level or a campaign.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Texts {
    pub(crate) language: Language,
    #[serde(default)]
    pub(crate) texts: Vec<(String, String)>,
}

impl Texts {
    pub(super) fn add_to(&self, translation: &mut Translation) {
        for (original, text) in &self.texts {
            for (original, text) in Self::lines(original, text) {
                translation.add_text(original, printable(text.trim()));
            }
        }
    }

    /// Texts are shown a paragraph at a time. Where the two have not as many, none can be paired.
    fn lines<'a>(original: &'a str, text: &'a str) -> Vec<(&'a str, &'a str)> {
        let [originals, texts] = [original, text].map(|it| Vec::from_iter(paragraphs([it])));
        match originals.len() == texts.len() {
            true => originals.into_iter().zip(texts).collect(),
            false => Vec::new(),
        }
    }

    pub(crate) fn translation(&self) -> Arc<Translation> {
        let mut translation = Translation::new(self.language);
        self.add_to(&mut translation);
        translation.into()
    }

    /// Of the list at `place`, given the texts that there are to translate.
    pub(crate) fn warnings(&self, place: &Place, originals: &[String]) -> Vec<Problem> {
        let originals = Vec::from_iter(paragraphs(originals.iter().map(String::as_str)));
        let known: BTreeSet<_> = originals.iter().map(|it| Translation::key(it)).collect();
        let unused = self.texts.iter().enumerate().filter_map(|(index, (original, text))| {
            let message = match Self::lines(original, text) {
                _ if text.trim().is_empty() => return None,
                none if none.is_empty() => tr!("translation-paragraphs"),
                lines if lines.iter().all(|it| known.contains(&Translation::key(it.0))) => {
                    return None;
                }
                _ => tr!("translation-unused", text = shortened(original)),
            };
            Some(place.item(index).error(message))
        });

        let (own, mut told) = (self.translation(), BTreeSet::new());
        let is_missing = |text: &&str| {
            let mut sources = locale::built_in(self.language).into_iter().chain([&*own]);
            sources.all(|it| it.text(text).is_none()) && told.insert(Translation::key(text))
        };
        let missing = originals.into_iter().filter(is_missing).map(|text| {
            place.error(tr!(
                "translation-missing-text",
                language = self.language.to_string(),
                text = shortened(text)
            ))
        });
        unused.chain(missing).map(|it| Problem { severity: Severity::Warning, ..it }).collect()
    }

    /// The warnings of the `translations` of a level or a campaign.
    pub(crate) fn check_all(all: &[Self], originals: &[String]) -> Vec<Problem> {
        let place = |index| Place::of("translations").item(index).field("texts");
        all.iter()
            .enumerate()
            .flat_map(|(index, it)| it.warnings(&place(index), originals))
            .collect()
    }

    /// The field `translations`, unless there are none.
    pub(crate) fn write_all(all: &[Self]) -> String {
        let fields = |it: &Self| field("language", &it.language) + &list("texts", &it.texts);
        if all.is_empty() {
            String::new()
        } else {
            nested_list("translations", all.iter().map(fields))
        }
    }
}

fn paragraphs<'a>(texts: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    texts.into_iter().flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty())
}
