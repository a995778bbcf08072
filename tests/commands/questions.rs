//! What `play --text` can be asked: about the ground, the units and the objectives, and for help.

use serde_json::{Value, json};

use crate::program::{LEVEL, run};

fn ask(level: &str, input: &str, reply: &str) -> Vec<Value> {
    run(level, "play a.ron --text --json --seed 1", input).of_type(reply)
}

fn told(level: &str, input: &str) -> String {
    run(level, "play a.ron --text --seed 1", input).out
}

#[test]
fn board_and_sight_agree_with_the_commands_of_those_names() {
    let board = ask(LEVEL, "board\n", "board").remove(0);
    let mut sight = ask(LEVEL, "sight 0,0 4\n", "sight").remove(0);

    let shown = run(LEVEL, "show a.ron --json", "").json().remove(0);
    assert_eq!([&board["terrain"], &board["heights"]], [&shown["terrain"], &shown["heights"]]);
    assert_eq!(json!([board["smoke"], board["fire"]]), json!([[], []]));
    sight.as_object_mut().unwrap().remove("type");
    assert_eq!(sight, run(LEVEL, "sight a.ron 0,0 --range 4 --json", "").json()[0]);
}

#[test]
fn look_gives_the_hex_and_the_unit_with_the_values_in_force() {
    let guarded = LEVEL.replace("at: (3, 0),", "at: (3, 0), stance: Guard(2),");
    let level = guarded.replace("team: 2, control: Human", "team: 2, control: Ai");
    let input = "select 1\nevade\nlook 1,2\nlook 3,0\nlook 3,2\n";

    let [knight, goblin, hill] = &ask(&level, input, "look")[..] else { panic!("three replies") };

    let number = |value: &Value| value.as_i64().unwrap();
    let (unit, bonus) = (&knight["unit"], number(&knight["unit"]["evading"]));
    assert!(bonus > 0);
    assert_eq!(number(&unit["stats"]["evasion"]), number(&unit["base_stats"]["evasion"]) + bonus);
    assert_eq!(json!([goblin["unit"]["stance"], goblin["unit"]["radius"]]), json!(["guard", 2]));
    assert_eq!(json!([hill["terrain"], hill["height"], hill["unit"]]), json!(["grass", 1, null]));
    assert!(told(&level, "").contains("    Stance: Guard (stays within 2 hexes of 3,0)\n"));
    assert!(!told(&guarded, "").contains("Stance"), "a person's units have none");
}

#[test]
fn state_shows_heights_cooldowns_and_progress() {
    let level = LEVEL.replace("at: (0, 0),", r#"at: (0, 0), abilities: ["bless"],"#).replace(
        "turns: Teams,",
        "turns: Teams, objectives: [(team: 1, goal: Reach(zone: [(3, 2)]))],",
    );

    let state = ask(&level, "use bless 0,0\nstate\n", "state").remove(0);
    let prose = told(&level, "use bless 0,0\nstate\n");

    let turns = state["units"][0]["cooldowns"]["bless"].as_u64().unwrap();
    assert!(prose.contains(&format!("    Bless (ready in {turns} turns)\n")), "{prose}");
    assert!(prose.contains("  2  0 0 0 1 0 0\n"), "{prose}");
    assert_eq!(
        state["objectives"],
        json!([{
            "team": 1, "goal": "reach", "unit": null, "zone": [[3, 2]],
            "progress": {"distance": 2}, "text": "Reach the zone · 2 hexes away",
            "index": 0, "status": "open", "optional": false, "by_round": null, "with": [],
        }])
    );
}

#[test]
fn columns_are_drawn_staggered() {
    let level = |layout| LEVEL.replace("turns:", &format!("layout: {layout}, turns:"));
    let odd = "  0  A   ^   ~\n       .   C   .\n  1  .   .   ~\n       f   .   _\n";
    let even = "  0    .   C   .\n     A   ^   ~\n";

    assert!(told(&level("OddColumns"), "").contains(odd));
    assert!(run(&level("OddColumns"), "show a.ron", "").out.contains(odd));
    assert!(run(&level("EvenColumns"), "show a.ron", "").out.contains(even));
}

#[test]
fn odds_from_a_hex_are_the_odds_once_there_and_move_nobody() {
    let input = "select 1\nodds 3,0 from 2,1\nodds shove 3,0 from 2,1\nmove 2,1\nodds 3,0\nodds shove 3,0\n";
    let level = LEVEL.replace("at: (1, 2),", r#"at: (1, 2), abilities: ["shove"],"#);

    for reply in ["odds", "ability_odds"] {
        let [supposed, real] = &ask(&level, input, reply)[..] else { panic!("two replies") };
        assert_eq!(supposed, real);
    }
    assert_eq!(ask(&level, input, "step")[0]["from"], json!([1, 2]));
}

#[test]
fn a_question_about_an_impossible_place_is_refused() {
    let input =
        "look 9,9\nlook 5,1\nsight -1,0 3\nsight 0,0 -1\nodds 3,0 from 4,0\nodds 3,0 from 1,2\n";

    let reasons: Vec<_> =
        ask(LEVEL, input, "refused").iter().map(|it| it["reason"].clone()).collect();

    assert_eq!(
        reasons,
        [
            "there is no hex at 9,9",
            "there is no hex at 5,1",
            "there is no hex at -1,0",
            "write that as `sight C,R RANGE`",
            "Archer cannot stand on the water at 4,0",
            "Knight is standing at 1,2",
        ]
    );
}

#[test]
fn a_hints_orders_can_be_sent_back_and_asking_changes_nothing() {
    let hint = ask(LEVEL, "select 1\nhint\n", "hint").remove(0);
    let orders: Vec<_> =
        hint["orders"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    let orders = orders.join("\n");

    let (asked, unasked) = (format!("select 1\nhint\n{orders}\n"), format!("select 1\n{orders}\n"));

    assert_eq!(ask(LEVEL, &asked, "attack").len(), 1);
    assert_eq!(ask(LEVEL, &asked, "attack"), ask(LEVEL, &unasked, "attack"));
}

#[test]
fn auto_plays_one_whole_turn_of_a_faction_wherever_it_was_begun() {
    let level = LEVEL.replace("health: 1,", "health: 99,");

    let selected = ask(&level, "select 1\nauto\n", "select");
    let ready = ask(&level, "select 1\nauto\n", "ready");

    let units: Vec<_> = selected.iter().map(|it| it["unit"].clone()).collect();
    assert_eq!(units, [0, 1, 0, 1, 2]);
    assert_eq!(ready.last().unwrap()["active"], 2);
}

#[test]
fn auto_on_every_turn_is_the_computers_own_battle() {
    let attacks = |line, input| run("", line, input).of_type("attack");

    let played = attacks("play ford --text --json --seed 3 --ai normal", "auto\n".repeat(200));

    assert_eq!(played, attacks("replay ford --text --json --seed 3 --ai normal", String::new()));
}

#[test]
fn a_line_past_the_limit_gets_one_refusal_and_play_goes_on() {
    let padded = |length: usize| format!("state{}", " ".repeat(length - "state".len()));
    let input = format!("{}\r\n{}\n{}\nstate\n", padded(8192), padded(8193), padded(100_000));

    let refused = ask(LEVEL, &input, "refused");

    assert_eq!((refused.len(), ask(LEVEL, &input, "state").len()), (2, 2));
    assert_eq!(refused[0]["reason"], "the line is longer than the limit of 8192 bytes");
}

#[test]
fn no_control_character_of_a_name_reaches_the_terminal() {
    let level = LEVEL.replace("Yard", r"Y\u{1b}\u{9b}\u{202e}").replace("blue", r"b\u{9b}");

    for line in
        ["show a.ron", "show a.ron --json", "play a.ron --text", "sim a.ron --games 1 --json"]
    {
        let out = run(&level, line, "look 0,0\nsave a.ron/\u{9b}\n").out;
        assert!(out.contains('Y') && !out.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{line}");
    }
    assert_eq!(run(&level, "show a.ron --json", "").json()[0]["name"], "Y\u{1b}\u{9b}\u{202e}");
}
