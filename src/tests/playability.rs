//! What `check` says about a level that reads well: errors that stop play, and warnings.

use super::{level_files::LEVEL, scene::*};
use crate::{Level, Luck};

fn findings(level: &Level) -> Vec<String> {
    level.report(level.findings()).headlines().map(String::from).collect()
}

/// The one error of a level that opens, and that therefore cannot be played.
fn error(from: &str, to: &str) -> String {
    let level = Level::parse("a.ron", &LEVEL.replace(from, to)).unwrap();
    let refusal = level.battle(1, Luck::Dice).unwrap_err();
    assert_eq!(findings(&level), refusal.headlines().collect::<Vec<_>>());
    findings(&level).join("\n")
}

/// The warnings about a scene, which can still be played.
fn warnings(scene: Scene) -> Vec<String> {
    scene.battle();
    let lines = findings(&scene.level());
    lines.iter().map(|line| line.split_once(": warning: ").unwrap().1.into()).collect()
}

#[test]
fn a_unit_off_the_board_in_the_water_or_sharing_a_hex_is_an_error() {
    let moved = |to| error("(7, 1)", to).replace("a.ron:14:38: error: the goblin ", "");

    assert_eq!(moved("(8, 1)"), "at 8,1 is off the board, which is 8 wide and 2 high");
    assert_eq!(moved("(0, -1)"), "at 0,-1 is off the board, which is 8 wide and 2 high");
    assert_eq!(moved("(3, 0)"), "cannot stand on the water at 3,0");
    assert_eq!(moved("(0, 0)"), "shares 0,0 with the knight");
}

#[test]
fn fewer_than_two_teams_is_an_error() {
    let expected =
        "a.ron:8:11: error: a battle needs units on at least two teams, neutrals not counted";

    assert_eq!(error("team: 2", "team: 1"), expected);
    assert_eq!(error("control: Ai", "control: Neutral"), expected);
}

#[test]
fn an_unfinished_level_opens_and_says_what_it_lacks() {
    let from = |field| &LEVEL[LEVEL.find(field).unwrap()..];

    assert!(error(from("factions"), ")").ends_with("unfinished: it has no factions and no units"));
    assert!(error(from("units"), ")").ends_with("unfinished: it has no units"));
}

#[test]
fn an_objective_must_mean_something() {
    let objective = |text: &str| error("],\n)", &format!("],\nobjectives: [(team: {text})])"));

    assert!(objective(r#"1, goal: Slay(unit: "Chief")"#).contains("unknown unit name \"Chief\""));
    assert!(objective("1, goal: Reach(zone: [])").ends_with("zone has no hexes"));
    assert!(objective("1, goal: Reach(zone: [(9, 9)])").ends_with("9,9 is off the board"));
    assert!(objective("7, goal: Survive(rounds: 2)").contains("team 7, which has no units"));
}

#[test]
fn an_enemy_that_cannot_be_reached_is_a_warning() {
    assert_eq!(
        warnings(scene(&["K . ~ . h"])),
        ["the harpy at 4,0 cannot be reached by any unit of team 1"]
    );
    assert_eq!(warnings(scene(&["A . . . ~ . h"])), [""; 0]);
}

#[test]
fn a_start_under_fire_is_a_warning() {
    assert_eq!(
        warnings(scene(&["K . . a"])),
        ["the knight at 0,0 starts under fire from the archer at 3,0"]
    );
}

#[test]
fn an_objective_that_cannot_be_reached_or_outlasts_the_battle_is_a_warning() {
    let objective = "objectives: [(team: 1, goal: Hold(rounds: 61, zone: [(0, 0)]))]";

    assert_eq!(
        warnings(scene(&[". ~ K . g"]).with(objective)),
        [
            "the objective's zone cannot be reached by team 1",
            "this objective outlasts the round limit of 60"
        ]
    );
}

#[test]
fn a_lesson_for_a_unit_that_is_not_there_is_a_warning() {
    let lessons = r#"lessons: [(say: "Go.", until: Move, unit: "Wren")]"#;

    assert_eq!(
        warnings(scene(&["K . . g"]).with(lessons)),
        ["this lesson is never shown, as no unit is named Wren"]
    );
}

#[test]
fn a_lesson_for_an_ability_a_round_or_a_hex_that_is_not_there_is_a_warning() {
    let lessons = r#"lessons: [(say: "Go.", until: Use("smoke")), (say: "Go.", until: Use("Leap")),
        (say: "Go.", until: Read, round: 61), (say: "Go.", until: Read, round: 60, at: (3, 0)),
        (say: "Go.", until: Move, at: (4, 0))]"#;

    assert_eq!(
        warnings(scene(&["K . . g"]).ability(0, "leap").with(lessons)),
        [
            "this lesson is never shown, as no unit has the ability smoke",
            "this lesson is never shown, as it waits past the round limit of 60",
            "this lesson points at a hex that is not on the board"
        ]
    );
}

const REACH: &str = "objectives: [(team: 1, goal: Reach(zone: [(4, 0)]))]";

#[test]
fn a_way_that_only_a_structure_closes_is_open() {
    assert_eq!(warnings(scene(&["K + | - . g"]).with(REACH)), [""; 0]);
    assert_eq!(warnings(scene(&["K + # - . g"]).with(REACH)).len(), 3);
}

#[test]
fn a_boulder_is_in_the_way_only_of_a_team_without_a_blast() {
    assert_eq!(
        warnings(scene(&["K . o . . g"]).ability(0, "blast").with(REACH)),
        ["the knight at 0,0 cannot be reached by any unit of team 2"]
    );
}

#[test]
fn a_leap_crosses_a_gap_and_a_swap_brings_a_runner_after_it() {
    let objective = r#"objectives: [(team: 1, goal: Reach(unit: "Wren", zone: [(4, 0)]))]"#;
    let count = |runner, other| {
        let scene = scene(&["K K ~ . . h"]).unit(0, r#"name: "Wren""#).with(objective);
        warnings(scene.ability(0, runner).ability(1, other)).len()
    };

    assert_eq!([count("leap", "brace"), count("swap", "leap")], [0, 0]);
    assert_eq!([count("brace", "leap"), count("swap", "brace")], [1, 2]);
}
