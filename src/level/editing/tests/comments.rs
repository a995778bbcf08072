//! A level's comments stay in its file, each beside what it is about.

use super::*;
use crate::level::editing::{Stroke, Symmetry};

const COMMENTED: &str = r#"// By me.
Level( // A first try.
    version: 1,
    name: "a // b", // Not a title yet.
    layout: OddRows,
    turns: Initiative,
    /* Long enough,
       I hope. */
    round_limit: 60,
    terrain: [ // North is up.
        ". . .",
        " . . .", // The road.
        ". . .",
    ],
    heights: [
        "0 0 0",
        " 0 0 0",
        "0 0 0",
    ], // Flat.
    factions: [
        (id: "blue", team: 1, control: Human),
        (id: "red", team: 2, control: Ai),
    ],
    units: [
        (kind: "knight", faction: "blue", at: (0, 0)), // The hero.
        // The boss.
        (kind: "ogre", faction: "red", at: (2, 0)),
        (kind: "goblin", faction: "red", at: (2, 2)), // His cook.
        // (kind: "wisp", faction: "red", at: (1, 2)),
    ],
    objectives: [
        // None yet.
    ],
    // To do: lessons.
)
// The end.
"#;

fn draft(text: &str) -> Draft {
    Draft::new(Level::parse("a.ron", text).unwrap())
}

#[test]
fn an_unedited_level_is_written_back_with_every_comment_in_its_place() {
    assert_eq!(draft(COMMENTED).level().to_ron(), COMMENTED);
}

#[test]
fn comments_follow_their_rows_and_units_through_edits() {
    let mut draft = draft(COMMENTED);

    Stroke::new(paint("forest"), 0, Symmetry::None).reach(&mut draft, at(1, 1));
    draft.rewrite(|spec| _ = spec.units.remove(0)).unwrap();
    draft.rewrite(|spec| spec.units[0].at = at(1, 0)).unwrap();

    let expected = COMMENTED
        .replace("\" . . .\"", "\" . f .\"")
        .replace("        (kind: \"knight\", faction: \"blue\", at: (0, 0)), // The hero.\n", "")
        .replace("(2, 0)", "(1, 0)")
        .replace("// (kind", "// The hero.\n        // (kind");
    assert_eq!(draft.level().to_ron(), expected);
}

#[test]
fn a_comment_between_any_two_tokens_survives_two_saves() {
    let plain = &include_str!("../../../../tests/fixtures/level-1.ron").replace("\\\"", "");
    let level = Level::parse("a.ron", plain).unwrap();
    let (mut text, mut count) = (String::new(), 0);
    for (index, part) in plain.split('"').enumerate() {
        for piece in part.split_inclusive(|c| index % 2 == 0 && "()[],:".contains(c)) {
            text += piece;
            if index % 2 == 0 && !part.contains("//") {
                count += 1;
                text += &[format!("/* <{count}> */"), format!("// <{count}>\n")][count % 2];
            }
        }
        text.push('"');
    }
    text.pop();

    let once = draft(&text).level().to_ron();
    let again = draft(&once);

    assert!(count > 100 && (1..=count).all(|it| once.matches(&format!("<{it}>")).count() == 1));
    assert_eq!(again.level().to_ron(), once);
    assert_same(again.level(), &level);
}
