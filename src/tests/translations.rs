//! The built-in story in every language, and the translations that levels and mods bring.

use crate::{
    Level, Luck, UnitId,
    campaign::Campaign,
    content::{self, Mod, Mods},
    files::{Source, write_atomically},
    level::built_in_levels,
    locale::{self, Language, tr},
    record::{Record, Save},
};

const LEVEL: &str = r#"Level(version: 1, name: "Yard", briefing: "One.\nTwo.", terrain: ["....."],
    factions: [(id: "blue", team: 1, control: Human), (id: "red", team: 2, control: Ai)],
    units: [(kind: "knight", faction: "blue", at: (0, 0), name: "Bo"), (kind: "goblin", faction: "red", at: (3, 0)), (kind: "goblin", faction: "red", at: (4, 0))],
    translations: [(language: "de", texts: [("Yard", "Hof"), ("One.\nTwo.", "Eins.\nZwei."), ("Gone", "Weg")])],
)"#;

fn speak(code: &str) {
    locale::isolate();
    locale::speak(code.parse().unwrap());
}

#[test]
fn every_built_in_text_is_in_every_language_with_its_keys() {
    let campaign = Campaign::built_in(&Mods::default()).unwrap();
    let levels =
        built_in_levels().chain(campaign.levels.clone()).flat_map(|level| level.spec.texts());
    let texts = Vec::from_iter(
        levels.chain(campaign.spec.texts()).chain(content::rules_texts(&content::built_in())),
    );
    let keys = |text: &str| {
        std::collections::BTreeSet::from_iter(
            text.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0.to_owned())),
        )
    };

    for language in locale::languages().into_iter().filter(|&it| it != Language::ENGLISH) {
        let translation = locale::built_in(language).unwrap();
        let lines = texts.iter().flat_map(|it| it.lines()).filter(|it| !it.trim().is_empty());
        let missing = Vec::from_iter(
            lines.filter(|it| translation.text(it).is_none_or(|text| keys(&text) != keys(it))),
        );
        assert_eq!(missing, [""; 0], "{language}");
    }
}

#[test]
fn a_levels_translation_travels_in_its_saves_which_are_alike_in_every_language() {
    let saved = |code| {
        speak(code);
        let level = Level::parse("a.ron", &Level::parse("a.ron", LEVEL).unwrap().to_ron()).unwrap();
        let save = Save::new("", &level, &Record::begin(level.set_up(1, Luck::Dice).unwrap()));
        Save { saved: jiff::Timestamp::UNIX_EPOCH, ..save }.to_ron()
    };
    let (english, german) = (saved("en"), saved("de"));
    assert_eq!(english, german);

    let save =
        Save::read(Source::decode("a", english.as_bytes()).unwrap(), &Mods::default()).unwrap();
    locale::bring(save.level.translations());
    let battle = save.record.battle();
    assert_eq!(
        [save.level.title(), locale::translated(&battle.scenario.briefing)],
        ["Hof", "Eins.\nZwei."]
    );
    speak("ru");
    assert_eq!([battle.name(UnitId(2)), &battle.called(UnitId(2))], ["Goblin 2", "Гоблин 2"]);
}

#[test]
fn check_names_each_text_of_a_level_that_is_missing_or_unused() {
    let findings = Level::parse("a.ron", LEVEL).unwrap().findings();
    let messages = Vec::from_iter(findings.into_iter().map(|it| it.problem.message));
    assert_eq!(
        messages,
        [
            "nothing here reads \"Gone\", so this translation is never shown",
            "\"Bo\" has no translation into `de`, and is shown as it is",
        ]
    );
}

#[test]
fn a_mod_brings_a_language_and_its_mistakes_are_only_warnings() {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("weapons.ron", r#"[(id: "flail", range: 1, damage: (1, 2))]"#),
        ("locales/fr/a.ftl", "\u{FEFF}button-close = Fermer\r\nbutton-back = { $x }\r\n"),
        ("locales/fr/texts.ron", r#"[("sword", "épée")]"#),
        ("locales/fr.ftl", ""),
        ("locales/pt-BR/a.ftl", "log-moved = { $to\nlog-died = Morre\n"),
        ("locales/pt-BR/b.ftl", "log-leapt = { $medium ->\n [txet] Um\n *[board] Dois\n}\n"),
    ] {
        write_atomically(&folder.path().join(file), text.as_bytes()).unwrap();
    }
    let mods = Mods::default().with(Mod::open(folder.path()).unwrap()).unwrap();

    let warnings = Vec::from_iter(mods.warnings().iter().map(ToString::to_string)).join("\n");
    for expected in [
        "a.ftl:2:1: warning: this message has no argument `x`",
        "\"flail\" has no translation",
        "messages are missing",
        "a.ftl:1:1: warning: `log-moved` is not valid Fluent (Expected",
        "b.ftl:1:1: warning: a choice by `medium` needs",
        "pt-BR: warning",
        "fr.ftl: warning: the game reads only",
    ] {
        assert!(warnings.contains(expected), "{warnings}");
    }
    speak("fr");
    locale::bring(mods.translations());
    assert_eq!(
        [tr!("button-close"), tr!("button-back"), locale::translated("Sword")],
        ["Fermer", "Back", "Épée"]
    );
}
