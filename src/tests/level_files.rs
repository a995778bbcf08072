//! Reading level files: defaults, encodings, limits, and the message for each mistake.

use crate::{
    Level, Luck, content,
    files::Source,
    rules::{Dice, Layout, Turns},
};

pub(super) const LEVEL: &str = r#"Level(
version: 1,
name: "Café",
terrain: [
". . f ~ . . . .",
" . o . w . . . .",
],
factions: [
(id: "blue", team: 1, control: Human),
(id: "red", team: 2, control: Ai),
],
units: [
(kind: "knight", faction: "blue", at: (0, 0)),
(kind: "goblin", faction: "red", at: (7, 1)),
],
)"#;

fn read(bytes: &[u8]) -> Result<Level, crate::LoadError> {
    Level::read(Source::decode("a.ron", bytes)?, content::built_in())
}

fn refusal(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().headlines().collect::<Vec<_>>().join("\n")
}

#[test]
fn optional_fields_have_their_defaults() {
    let level = read(LEVEL.as_bytes()).unwrap();
    let board = &level.board;

    assert_eq!((board.columns(), board.rows(), board.obstacle_scale()), (8, 2, 0.85));
    assert_eq!((board.layout(), level.spec.turns), (Layout::OddRows, Turns::Initiative));
    assert!(board.positions().all(|at| board.height(at) == 0));
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{FEFF}{LEVEL}");
    let files: [Vec<u8>; 8] = [
        marked.clone().into(),
        LEVEL.replace('\n', "\r\n").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(LEVEL, u16::to_le_bytes),
        LEVEL.chars().map(|letter| letter as u8).collect(),
        LEVEL.replace(' ', "\u{A0}\t").into(),
        LEVEL.replace(",\n", ", // a [note\n/* and \"another */").into(),
    ];
    let plain = read(LEVEL.as_bytes()).unwrap();

    for (index, file) in files.iter().enumerate() {
        let level = read(file).unwrap();
        assert_eq!((&level.board, &level.spec), (&plain.board, &plain.spec), "file {index}");
    }
}

#[test]
fn each_mistake_is_named_with_its_line_and_column() {
    for (from, to, expected) in [
        ("o . w", "o X w", "6:7: error: unknown terrain glyph \"X\""),
        ("o . w", "o w", "6:1: error: row 1 of \"terrain\" has 7 hexes, but the board is 8 wide"),
        (
            "\"knight\"",
            "\"knigth\"",
            "13:8: error: unknown kind \"knigth\": did you mean \"knight\"?",
        ),
        ("faction: \"red\"", "faction: \"rad\"", "14:27: error: unknown faction \"rad\""),
        ("Human", "Humna", "9:32: error: unknown value \"Humna\": did you mean \"Human\"?"),
        ("id: \"red\"", "id: \"blue\"", "10:6: error: the id `blue` is used twice"),
        ("version: 1", "version: 2", "2:10: error: this file is version 2"),
        ("version: 1,", "", "1:1: error: the field \"version\" is missing"),
        ("\"Café\"", "“Café”", "3:7: error: “ is a curly quote"),
        ("(0, 0)", "(0, 0.5)", "13:43: error: expected a whole number, found \"0.5\""),
        ("(0, 0)", "(0, 0, 0)", "13:39: error: expected exactly 2"),
        ("],\n)", "],", "1:6: error: this \"(\" is never closed"),
        ("Human),", "Human)", "10:1: error: expected comma"),
        ("(0, 0)", "0,0", "13:39: error: expected exactly 2"),
        ("version: 1", "version 1", "2:9: error: expected comma before this, or a colon"),
        ("version: 1", "\"version\": 1", "2:10: error: found \":\""),
        ("version: 1", "version: ", "2:10: error: expected a value"),
        ("\"Café\"", "'Café'", "3:7: error: single quotes hold one character"),
    ] {
        let found = refusal(&LEVEL.replace(from, to));
        assert!(found.starts_with(&format!("a.ron:{expected}")), "{to}: {found}");
    }
}

#[test]
fn each_bad_optional_field_is_named_with_its_line_and_column() {
    for (field, expected) in [
        ("turn: Teams", "1: error: unknown field \"turn\": did you mean \"turns\"?"),
        ("version: 1", "1: error: the field \"version\" is given twice"),
        ("obstacle_scale: 1.0", "17: error: `obstacle_scale` is 1, but must be from 0.5 to 0.95"),
        ("obstacle_scale: NaN", "17: error: expected a finite number"),
        ("round_limit: 0", "14: error: `round_limit` is 0"),
        (r#"heights: ["00000000"]"#, "10: error: \"heights\" has 1 row, but \"terrain\" has 2"),
        (r#"heights: ["0000x000", "00000000"]"#, "16: error: \"x\" is not a height"),
        (r#"tables: [(id: "t", kinds: [])]"#, "27: error: the table `t` is empty"),
    ] {
        let found = refusal(&LEVEL.replace("],\n)", &format!("],\n{field})")));
        assert!(found.starts_with(&format!("a.ron:16:{expected}")), "{field}: {found}");
    }
}

#[test]
fn every_problem_is_reported_at_once() {
    let text = LEVEL.replace("knight", "night").replace("(7, 1)", "(3, 0)");

    let found = refusal(&text.replace("version: 1,", "version: 1, turn: Teams,"));

    let lines: Vec<_> = found.lines().map(|line| line.split(':').nth(1).unwrap()).collect();
    assert_eq!(lines, ["2", "13", "14"]);
}

#[test]
fn checking_stops_at_the_hundredth_problem() {
    let kinds = |count| format!("tables: [(id: \"t\", kinds: [{}])],", "\"gobin\",".repeat(count));
    let with =
        |fields: String| refusal(&LEVEL.replace("version: 1,", &format!("version: 1, {fields}")));

    assert_eq!(with(kinds(100)).lines().count(), 100);
    for found in [with(kinds(5000)), with("nmae: 0,".repeat(5000))] {
        assert_eq!(found.lines().count(), 101);
        assert!(found.ends_with("checking stops after 100 problems"));
    }
}

#[test]
fn a_zero_width_space_in_a_row_is_no_hex() {
    let level = read(LEVEL.replace("f ~", "f\u{200B} ~").as_bytes()).unwrap();

    assert_eq!(level.board, read(LEVEL.as_bytes()).unwrap().board);
}

#[test]
fn an_empty_file_says_so() {
    assert_eq!(refusal(" \n// nothing\n"), "a.ron:1:1: error: the file is empty");
}

fn listing(field: &str, entry: impl Fn(usize) -> String, count: usize) -> String {
    let entries: Vec<_> = (0..count).map(entry).collect();
    let terrain = if field.eq_ignore_ascii_case("terrain") { "" } else { r#"terrain: ["."],"# };
    format!(r#"Level(version: 1, name: "", {terrain} {field}: [{}])"#, entries.join(","))
}

#[test]
fn a_list_past_its_limit_is_refused_by_name_whatever_the_case_of_its_field() {
    let faction = |index| format!(r#"(id: "f{index}", team: {index}, control: Ai)"#);
    let unit = |_| r#"(kind: "goblin", faction: "red", at: (0, 0))"#.into();
    let row = |_| "\".\"".into();

    assert!(read(listing("factions", faction, 16).as_bytes()).is_ok());
    for (text, expected) in [
        (listing("factions", faction, 17), "\"factions\" is over the limit of 16"),
        (listing("Factions", faction, 17), "\"factions\" is over the limit of 16"),
        (listing("units", unit, 1001), "\"units\" is over the limit of 1000"),
        (listing("terrain", row, 513), "\"terrain\" is over the limit of 512"),
        (listing("TERRAIN", row, 513), "\"terrain\" is over the limit of 512"),
    ] {
        assert!(refusal(&text).contains(expected), "{expected}");
    }
}

#[test]
fn the_largest_board_opens_and_anything_larger_is_refused() {
    let board = |columns| listing("terrain", |_| format!("{:?}", ".".repeat(columns)), 512);

    assert_eq!(read(board(512).as_bytes()).unwrap().board.area(), 512 * 512);
    assert!(refusal(&board(513)).contains("this row has 513 hexes, and the limit is 512"));
    assert_eq!(refusal(&" ".repeat((16 << 20) + 1)), "a.ron: error: is over the limit of 16 MiB");
    assert!(refusal(&"[".repeat(100_000)).contains("nested past the limit"));
}

#[test]
fn a_mutated_level_is_read_or_refused_with_a_place_and_never_panics() {
    let original = include_bytes!("../../levels/watchtower.ron");
    let scraps = [
        "(", ")", "[", "]", ",", ":", "\"", "'", "-", "9", "99999", "é", "/*", "r#", "\\", "_",
        "\0",
    ];
    let (mut dice, mut played) = (Dice::new(1), 0);
    for _ in 0..1500 {
        let mut bytes = original.to_vec();
        for _ in 0..=dice.below(2) {
            let start = dice.below(bytes.len() - 4);
            let scrap = scraps.get(dice.below(scraps.len() + 4)).unwrap_or(&"");
            bytes.splice(start..start + dice.below(4), scrap.bytes());
        }
        match read(&bytes).and_then(|level| level.battle(1, Luck::Dice).map(|_| level)) {
            Ok(level) => played += usize::from(!level.findings().iter().any(|it| it.is_error())),
            Err(error) => assert!(error.to_string().starts_with("a.ron:"), "{error}"),
        }
    }
    assert!((30..1000).contains(&played), "{played} of the mutants could be played");
}
