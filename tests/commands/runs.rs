//! `campaign` and `expedition` in the terminal, and the commands that take a campaign's file.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{LEVEL, run_in};

const CAMPAIGN: &str = r#"Campaign(
    version: 1,
    name: "Two yards",
    squad: [(name: "Ash", kind: "archer"), (name: "Oak", kind: "knight")],
    battles: [
        (id: "first", level: "a.ron", places: 2, rewards: [Item("whetstone")], next: ["second"]),
        (id: "second", level: "a.ron", places: 2),
    ],
)"#;

/// A folder with the campaign `c.ron` and its level.
fn authored(campaign: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let level = LEVEL.replace("team: 2, control: Human", "team: 2, control: Ai");
    std::fs::write(folder.path().join("a.ron"), level).unwrap();
    std::fs::write(folder.path().join("c.ron"), campaign).unwrap();
    folder
}

fn of_type(folder: &TempDir, line: &str, input: &str, name: &str) -> Vec<Value> {
    run_in(folder.path(), &format!("{line} --text --json"), input).of_type(name)
}

#[test]
fn a_camp_lists_its_choices_before_it_is_ready() {
    let lines = run_in(authored(CAMPAIGN).path(), "campaign c.ron --text --json", "").json();

    let types: Vec<_> = lines.iter().map(|line| line["type"].as_str().unwrap()).collect();
    assert_eq!(types, ["run", "offers", "choices", "ready"]);
    assert_eq!(lines[2]["suggested"], "march 1");
}

#[test]
fn auto_plays_a_campaign_to_its_end() {
    let (folder, input) = (authored(CAMPAIGN), "auto\n".repeat(60));

    let played = run_in(folder.path(), "campaign c.ron --text --json --seed 1", input);

    assert_eq!(
        played.of_type("finished"),
        [json!({"type": "finished", "won": true, "battles": 2})]
    );
    let rewards = &played.of_type("debrief")[0]["rewards"];
    assert_eq!(*rewards, json!([{"reward": "item", "item": "whetstone"}]));
}

#[test]
fn a_choice_that_is_not_open_is_refused() {
    let refused = of_type(&authored(CAMPAIGN), "campaign c.ron", "march 2\nbench 9\n", "refused");

    assert_eq!(refused.len(), 2);
}

#[test]
fn a_saved_run_outlives_its_campaign() {
    let folder = authored(CAMPAIGN);
    let squads = of_type(&folder, "campaign c.ron", "bench 1\nsquad\nsave run.ron\n", "squad");
    ["a.ron", "c.ron"].iter().for_each(|it| std::fs::remove_file(folder.path().join(it)).unwrap());

    let resumed = run_in(folder.path(), "campaign run.ron --text --json", "squad\n");

    assert_eq!(resumed.of_type("squad"), squads);
    // A volunteer goes in place of the one who was benched.
    assert_eq!(resumed.of_type("offers")[0]["offers"][0]["party"], json!([0, 2]));
}

#[test]
fn an_expeditions_seed_settles_its_offers() {
    let folder = tempfile::tempdir().unwrap();
    let offers = |seed: u64| of_type(&folder, &format!("expedition --seed {seed}"), "", "offers");

    assert_eq!(offers(4), offers(4));
    assert_ne!(offers(4), offers(5));
}

#[test]
fn sim_counts_each_battle_of_a_campaign() {
    let folder = authored(CAMPAIGN);

    let report =
        run_in(folder.path(), "sim --campaign c.ron --games 5 --json", "").json().remove(0);

    assert_eq!(report["games"], 5);
    assert_eq!(report["battles"].as_array().map(Vec::len), Some(2));
}

#[test]
fn check_gives_the_place_of_a_fork_that_leads_nowhere() {
    let folder = authored(&CAMPAIGN.replace(r#"["second"]"#, r#"["third"]"#));

    let checked = run_in(folder.path(), "check c.ron", "");

    assert_eq!(checked.status, 1);
    let said = checked.out + &checked.err;
    assert!(said.contains("c.ron:6:") && said.contains("third"), "{said}");
}
