//! Every reader gives an answer or an error, whatever it is fed, and reads a file the same however
//! an editor saved it.

use std::path::Path;

use super::{imports, random};
use crate::{
    Level, Luck,
    content::{self, Mods, RulesFile},
    files::Source,
    level::import,
    record::{Record, Save, Timeline},
    rules::Dice,
    words::{self, Medium},
};

/// Seeded damage: bytes cut, doubled, swapped and replaced, and numbers changed.
pub(crate) fn mutants(text: &str, count: u64) -> impl Iterator<Item = Vec<u8>> {
    const SCRAPS: [&str; 16] = [
        "(",
        ")",
        "[",
        "]",
        ",",
        "\"",
        "-",
        "9999",
        "99999999999999999999",
        "é",
        "\0",
        "/*",
        "<",
        ">",
        "\n",
        "^",
    ];
    (0..count).map(move |seed| {
        let (dice, mut bytes) = (&mut Dice::new(seed), text.as_bytes().to_vec());
        for _ in 0..=dice.below(2) {
            let start = dice.below(bytes.len());
            let end = (start + 1 + dice.below(12)).min(bytes.len());
            let digit = (start..bytes.len()).find(|&at| bytes[at].is_ascii_digit());
            match (dice.below(12), digit) {
                (0, _) => bytes.truncate(start + 1),
                (1, _) if end < bytes.len() => drop(bytes.drain(start..end)),
                (2, _) => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
                (3, _) => bytes[start] = dice.below(256) as u8,
                (4..=9, Some(at)) => bytes[at] = b'0' + dice.below(10) as u8,
                (10, Some(at)) => drop(
                    bytes.splice(at..at, random::pick(dice, &["-", "25", "327", "655"]).bytes()),
                ),
                _ => drop(bytes.splice(start..start, random::pick(dice, &SCRAPS).bytes())),
            }
        }
        bytes
    })
}

/// The same text in the encodings and with the white space that editors give it.
pub(crate) fn as_editors_save(text: &str, comment: &str) -> Vec<Vec<u8>> {
    let utf_16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        format!("\u{FEFF}{text}"),
        text.replace('\n', "\r\n"),
        text.replace("\n  ", "\n\t"),
        text.replace("\n ", "\n\u{A0}"),
        format!("\n\n{comment}\n\n{text}"),
    ];
    let encoded = [
        utf_16("\u{FEFF}", u16::to_le_bytes),
        utf_16("\u{FEFF}", u16::to_be_bytes),
        utf_16("", u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
    ];
    texts.map(String::into_bytes).into_iter().chain(encoded).collect()
}

/// How many of the mutants `read` accepts. Some must be, or the test never gets past the parser.
fn accepted(text: &str, count: u64, read: impl Fn(Source) -> Option<()>) -> usize {
    mutants(text, count).filter_map(|bytes| read(Source::decode("a", &bytes).ok()?)).count()
}

fn play_a_little(record: Record) {
    let mut session = crate::session::Session::unattended(record);
    (0..4).for_each(|_| _ = session.play_computer());
}

#[test]
fn a_mutated_level_is_refused_or_plays() {
    let read = |source| {
        let level = Level::read(source, Mods::default()).ok()?;
        level.findings();
        level.set_up(1, Luck::Dice).ok().map(Record::begin).map(play_a_little)
    };

    assert!((30..570).contains(&accepted(
        include_str!("../../tests/fixtures/level-1.ron"),
        600,
        read
    )));
}

#[test]
fn mutated_rules_are_refused_or_play() {
    for file in RulesFile::ALL.map(RulesFile::file) {
        let read = |source: Source| {
            let rules = content::load(|name| {
                if name == file { Ok(source.clone()) } else { content::built_in_source(name) }
            })
            .ok()?;
            let level = Level::named("ford", &std::sync::Arc::new(rules).into()).ok()?;
            level.set_up(1, Luck::Dice).ok().map(Record::begin).map(play_a_little)
        };

        assert!(accepted(&content::built_in_source(&file).unwrap().text, 60, read) > 0, "{file}");
    }
}

#[test]
fn a_mutated_save_is_refused_or_replays_and_plays_on() {
    let read = |source| {
        let record = Save::read(source, &Mods::default()).ok()?.record;
        for event in record.events() {
            words::narrate(record.battle(), event, Medium::Text);
            event.strike().map(|strike| {
                (
                    words::working(record.battle(), &strike.terms, Medium::Text),
                    words::dice_shown(strike),
                    strike.terms.forecast(1, 0),
                )
            });
        }
        Timeline::of(record.clone()).battle_at(record.end());
        play_a_little(record);
        Some(())
    };

    assert!((30..570).contains(&accepted(
        include_str!("../../tests/fixtures/save-1.ron"),
        600,
        read
    )));
}

#[test]
fn a_mutated_map_is_refused_or_makes_a_level_that_opens() {
    for text in [
        imports::WESNOTH.into(),
        imports::tiled("", &imports::layer("csv", "")),
        imports::tiled("", &imports::layer("base64", "zlib")),
        imports::infinite(),
        super::tiled_json::map(super::tiled_json::TILESET, super::tiled_json::LAYER),
        format!("[scenario]\nmap_data=\"{}\"\n[/scenario]", imports::WESNOTH),
    ] {
        let read = |source| {
            let import::Imported { level, .. } =
                import::convert(source, Path::new("a"), &Mods::default(), &[]).ok()?;
            assert_eq!(Level::parse("a", &level.to_ron()).unwrap().board, level.board);
            Some(())
        };

        assert!(accepted(&text, 400, read) > 0);
    }
}
