//! `check`, `show`, `path` and `sight`.

use serde_json::{Value, json};

use crate::program::{LEVEL, run};

const UNFINISHED: &str = r#"Level(version: 1, name: "Bare", terrain: [". . o . # . ~"])"#;

fn answer(level: &str, line: &str) -> Value {
    run(level, &format!("{line} --json"), "").json().remove(0)
}

#[test]
fn check_passes_files_and_built_in_levels() {
    let run = run(LEVEL, "check a.ron ford", "");

    assert_eq!((run.status, &*run.out, &*run.err), (0, "a.ron: ok\nford: ok\n", ""));
}

#[test]
fn check_fails_on_an_error_with_its_place_and_goes_on_to_the_next_file() {
    let run = run(&LEVEL.replace("(3, 0)", "(4, 0)"), "check a.ron ford", "");

    assert_eq!((run.status, &*run.out), (1, "ford: ok\n"));
    let headline = "a.ron:15:38: error: the goblin cannot stand on the water at 4,0";
    assert_eq!(run.err.lines().next(), Some(headline));
}

#[test]
fn check_only_warns_of_an_enemy_that_cannot_be_reached() {
    let run = run(&LEVEL.replace("(3, 0)", "(5, 0)"), "check a.ron", "");

    assert_eq!(run.status, 0);
    assert!(
        run.err.contains("a.ron:13:1: warning: the archer at 0,0 cannot be reached"),
        "{}",
        run.err
    );
}

#[test]
fn an_unfinished_level_can_be_inspected_but_not_checked_or_played() {
    for line in ["show a.ron", "path a.ron 0,0 1,0 --unit knight", "sight a.ron 0,0 --range 2"] {
        assert_eq!(run(UNFINISHED, line, "").status, 0, "{line}");
    }
    for line in ["check a.ron", "play a.ron --text"] {
        let run = run(UNFINISHED, line, "");
        assert_eq!(run.status, 1, "{line}");
        assert!(run.err.contains("it has no factions and no units"), "{}", run.err);
    }
}

#[test]
fn show_gives_the_level_as_it_was_understood() {
    let shown = answer(LEVEL, "show a.ron");

    assert_eq!([&shown["name"], &shown["layout"], &shown["turns"]], ["Yard", "OddRows", "Teams"]);
    assert_eq!(shown["terrain"][1], json!(["grass", "forest", "grass", "grass", "water", "void"]));
    assert_eq!(shown["heights"][2], json!([0, 0, 0, 1, 0, 0]));
    let unit = &shown["units"][1];
    assert_eq!(
        json!([unit["kind"], unit["faction"], unit["at"]]),
        json!(["knight", "blue", [1, 2]])
    );
}

#[test]
fn show_draws_the_board_with_its_units() {
    let out = run(LEVEL, "show a.ron", "").out;

    assert!(out.contains("  0  A . ^ C ~ .\n  1   . f . . ~ _\n  2  . B . . ~ .\n"), "{out}");
    assert!(out.contains("C 2: Red goblin, at 3,0"), "{out}");
}

#[test]
fn path_gives_the_cheapest_route_with_both_ends_and_ignores_units() {
    let path = |rest: &str| answer(LEVEL, &format!("path a.ron {rest}"));

    assert_eq!(
        path("0,2 3,2 --unit knight"),
        json!({"cost": 4, "path": [[0, 2], [1, 2], [2, 2], [3, 2]]})
    );
    assert_eq!(path("0,0 0,2 --unit wisp"), json!({"cost": 2, "path": [[0, 0], [0, 2]]}));
    assert_eq!(path("0,0 0,0 --unit scout"), json!({"cost": 0, "path": [[0, 0]]}));
    assert_eq!(run(LEVEL, "path a.ron 0,0 1,0 --unit goblin", "").out, "Cost 1: 0,0 1,0\n");
}

#[test]
fn no_route_is_an_answer_and_not_a_failure() {
    for to in ["5,0", "2,0", "5,1"] {
        let found = answer(LEVEL, &format!("path a.ron 0,0 {to} --unit knight"));
        assert_eq!(found, json!({"cost": null, "path": []}), "{to}");
    }
}

#[test]
fn sight_sorts_every_other_passable_hex_in_range() {
    let sight = |range| answer(UNFINISHED, &format!("sight a.ron 0,0 --range {range}"));

    assert_eq!(sight(u32::MAX), json!({"clear": [[1, 0]], "cover": [[3, 0]], "blocked": [[5, 0]]}));
    assert_eq!(sight(2), json!({"clear": [[1, 0]], "cover": [], "blocked": []}));
    assert!(run(UNFINISHED, "sight a.ron 0,0 --range 5", "").out.contains("5,0 by a wall at 4,0"));
}
