//! The languages in `assets/locales`, a folder each. None is read until it is needed.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::{language::Language, outline::Outline, translation::Translation};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

static ALL: LazyLock<Vec<(Language, &Dir, OnceLock<Translation>)>> = LazyLock::new(|| {
    let entry = |folder: &'static Dir| {
        Some((folder.path().to_str()?.parse().ok()?, folder, OnceLock::new()))
    };
    FOLDERS.dirs().filter_map(entry).collect()
});

/// What every translation is held against.
pub(super) static ENGLISH: LazyLock<Outline> =
    LazyLock::new(|| Outline::of(&source(Language::ENGLISH)));

/// English comes first.
pub(crate) fn languages() -> Vec<Language> {
    let mut languages: Vec<_> = ALL.iter().map(|it| it.0).collect();
    languages.sort_by_key(|&it| (it != Language::ENGLISH, it));
    languages
}

/// All of a language's Fluent files, end to end.
pub(super) fn source(language: Language) -> String {
    let files = ALL.iter().filter(|it| it.0 == language).flat_map(|it| it.1.files());
    let fluent = files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"));
    fluent.filter_map(|file| file.contents_utf8()).collect::<Vec<_>>().join("\n")
}

pub(crate) fn built_in(language: Language) -> Option<&'static Translation> {
    let (_, folder, translation) = ALL.iter().find(|it| it.0 == language)?;
    Some(translation.get_or_init(|| {
        let mut translation = Translation::new(language);
        translation.add_trusted(&source(language));
        let file = folder.files().find(|file| file.path().ends_with("texts.ron"));
        let texts = file.map(|it| ron::de::from_bytes::<Vec<(String, String)>>(it.contents()));
        for (original, text) in
            texts.transpose().expect("the built-in texts are valid").unwrap_or_default()
        {
            translation.add_text(&original, text);
        }
        translation
    }))
}
