//! `sim`, and the `--ai` flag that it shares with `play`.

use assert_cmd::Command;
use serde_json::Value;

use crate::program::{LEVEL, run};

fn sim(line: &str) -> Value {
    run(LEVEL, &format!("sim {line} --json"), "").json().remove(0)
}

/// The fields that scripts rely on: games, each team's wins, draws and orders.
fn counts(report: &Value) -> [u64; 5] {
    ["/games", "/wins/1", "/wins/2", "/draws", "/orders"]
        .map(|field| report.pointer(field).and_then(Value::as_u64).expect(field))
}

#[test]
fn runs_can_be_split_and_added_up() {
    let [whole, first, rest] = ["30 --seed 5", "10 --seed 5", "20 --seed 15"]
        .map(|games| counts(&sim(&format!("ford --games {games}"))));

    assert_eq!(whole, std::array::from_fn(|field| first[field] + rest[field]));
    assert_eq!((whole[0], whole[1] + whole[2] + whole[3]), (30, 30));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    assert_eq!(sim("fenmarket --games 12 --threads 1"), sim("fenmarket --games 12 --threads 7"));
}

#[test]
fn the_last_seed_wraps_round() {
    assert_eq!(counts(&sim(&format!("a.ron --games 2 --seed {}", u64::MAX)))[0], 2);
}

#[test]
fn the_table_names_sides_units_and_kinds() {
    let table = run(LEVEL, "sim a.ron --games 20", "");

    assert_eq!((table.status, table.err.as_str()), (0, ""));
    for words in ["Yard: 20 battles", "Blue", "95% interval", "Goblin at 3,0", "knight", "rounds"] {
        assert!(table.out.contains(words), "no `{words}` in:\n{}", table.out);
    }
}

#[test]
fn a_named_skill_wins_over_a_bare_one() {
    let table = run(LEVEL, "sim a.ron --games 1 --ai RED=Hard --ai easy", "");

    assert!(table.out.contains("blue easy, red hard"), "{}", table.out);
}

#[test]
fn skill_tells() {
    let wins = |skills| counts(&sim(&format!("ford --games 60 {skills}")))[1];

    assert!(wins("--ai red=easy") > wins("--ai blue=easy"));
}

#[test]
fn play_hands_named_factions_to_the_computer() {
    let battle = run(LEVEL, "play a.ron --text --json --seed 1 --ai blue=easy --ai red=hard", "");
    let untouched = run(LEVEL, "play a.ron --text --json --seed 1 --ai hard", "");

    assert_eq!((battle.of_type("ready").len(), battle.of_type("over").len()), (0, 1));
    assert_eq!((untouched.of_type("ready").len(), untouched.of_type("over").len()), (1, 0));
}

#[test]
fn mistakes_are_named() {
    for (line, status, words) in [
        ("sim a.ron --ai rad=easy", 2, "did you mean \"red\""),
        ("play a.ron --text --ai red=hart", 2, "did you mean \"hard\""),
        ("sim a.ron --games 0", 2, "--games"),
        ("sim a.ron --threads 0", 2, "--threads"),
        ("sim a.ron --report a.ron/a.html", 1, "cannot be written to a.ron/a.html"),
        ("sim a.ron --report .", 1, "it is a folder"),
        ("sim a.ron --report ./a.ron", 1, "it is the level itself"),
    ] {
        let refused = run(LEVEL, line, "");

        assert_eq!((refused.status, refused.out.as_str()), (status, ""), "{line}");
        assert!(refused.err.contains(words), "{line}: {}", refused.err);
    }
}

#[test]
fn an_unfinished_level_is_refused() {
    let refused = run(r#"Level(version: 1, name: "", terrain: [". ."])"#, "sim a.ron", "");

    assert_eq!(refused.status, 1);
    assert!(refused.err.contains("a.ron:1:"), "{}", refused.err);
}

#[test]
fn the_page_has_its_charts_and_needs_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ford.html");
    let mut command = Command::new(env!("CARGO_BIN_EXE_sightline"));

    command.args(["sim", "ford", "--games", "5", "--report"]).arg(&path).assert().success();

    let page = std::fs::read_to_string(path).unwrap();
    assert_eq!(page.matches("<svg").count(), 5);
    assert!(["src=", "href=", "url(", "<script"].iter().all(|link| !page.contains(link)));
}
