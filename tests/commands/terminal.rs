//! `play --text`: the whole game, one order a line.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::json;

use crate::program::{LEVEL, Run, run};

/// The knight walks up to the goblin, which could not see it as the turn began.
const CLOSE_IN: &str = "select 1\nmove 2,1\n";

fn play(flags: &str, input: impl Into<Vec<u8>>) -> Run {
    run(LEVEL, &format!("play a.ron --text --json {flags}"), input)
}

#[test]
fn ready_is_printed_whenever_an_order_is_awaited() {
    let run = play("", "select 1\nnonsense\nmove 2,2\nend\nend\n");

    let active: Vec<_> = run.of_type("ready").iter().map(|it| it["active"].clone()).collect();

    assert_eq!(active, [0, 1, 1, 1, 2, 0]);
}

#[test]
fn state_lists_the_units_and_undo_takes_a_move_back() {
    let states = play("", "move 1,0\nstate\nundo\nstate\n").of_type("state");

    assert_eq!([&states[0]["round"], &states[0]["active"]], [1, 0]);
    let unit = &states[0]["units"][0];
    let fields = ["id", "kind", "faction", "at", "health"].map(|field| &unit[field]);
    assert_eq!(json!(fields), json!([0, "archer", "blue", [1, 0], 30]));
    assert_eq!(states[1]["units"][0]["at"], json!([0, 0]));
}

#[test]
fn options_are_what_is_legal_now() {
    let options = play("", format!("options\n{CLOSE_IN}options\n")).of_type("options");

    assert_eq!(json!([options[0]["moves"], options[0]["attacks"]]), json!([[[1, 0], [0, 1]], []]));
    assert_eq!(options[1]["attacks"], json!([[3, 0]]));
}

#[test]
fn odds_give_the_whole_distribution_uncapped_by_health() {
    let odds = play("", format!("{CLOSE_IN}odds 3,0\n")).of_type("odds").remove(0);
    let damage = odds["damage"].as_object().unwrap();

    assert_eq!([&odds["hit"], &odds["kill"], &damage["0"]], [0.95, 0.95, 0.05]);
    assert!(damage.len() > 2);
    assert!((damage.values().map(|it| it.as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn an_attack_shows_its_bare_roll() {
    for seed in 0..8 {
        let run = play(&format!("--seed {seed}"), format!("{CLOSE_IN}attack 3,0\n"));
        let attack = run.of_type("attack").remove(0);
        let hits = attack["roll"].as_u64().unwrap() + 4 + 6 >= 10 + 2;

        assert_eq!([&attack["attacker"], &attack["target"]], [1, 2]);
        assert_eq!((attack["hit"] == true, attack["damage"] != 0), (hits, hits));
        assert_eq!(run.of_type("over").len(), usize::from(hits));
    }
}

#[test]
fn steady_luck_lands_what_the_odds_showed_and_state_outlives_the_battle() {
    let run = play("--steady", format!("{CLOSE_IN}odds 3,0\nattack 3,0\nend\nstate\n"));

    let damage = run.of_type("attack")[0]["damage"].to_string();
    assert_eq!(run.of_type("odds")[0]["damage"], json!({damage: 1.0}));
    assert_eq!(run.of_type("over"), [json!({"type": "over", "winner": 1})]);
    assert_eq!(run.of_type("refused")[0]["reason"], "the battle is over");
    assert_eq!(run.of_type("state")[0]["units"].as_array().unwrap().len(), 2);
}

#[test]
fn a_draw_has_no_winner() {
    let run = play("", "end\n".repeat(120));

    assert_eq!(run.json().last(), Some(&json!({"type": "over", "winner": null})));
}

#[test]
fn every_bad_line_gets_exactly_one_refusal_and_changes_nothing() {
    let lines: [&[u8]; 20] = [
        b"",
        b"dance",
        b"move",
        b"move 1",
        b"move 1,0 1,0",
        b"move 3,1",
        b"move -1,0",
        b"move 99999,0",
        b"move 32767,-32768",
        b"attack 3,0",
        b"attack 1,2",
        b"odds 5,1",
        b"use magic 0,0",
        b"equip spoon",
        b"select 2",
        b"select 999",
        b"delay 2",
        b"undo",
        b"end now",
        b"\xFF\xFE\x00\x1B[2J",
    ];
    let input = [&b"state\n"[..], &lines.join(&b'\n'), b"\nstate\n"].concat();

    let (json, prose) = (play("", input.clone()), run(LEVEL, "play a.ron --text", input));

    let replies = json.json().into_iter().skip_while(|it| it["type"] != "state");
    let replies: Vec<_> = replies.filter(|it| it["type"] != "ready").collect();
    assert_eq!((replies.len(), json.of_type("refused").len()), (lines.len() + 2, lines.len()));
    assert_eq!(replies.first(), replies.last());
    assert_eq!(replies[10]["reason"], "a mountain at 2,0 blocks the shot");
    assert_eq!(prose.out.lines().filter(|it| it.starts_with("Refused: ")).count(), lines.len());
    assert!(!prose.out.contains('\x1B'));
}

#[test]
fn orders_forgive_case_spacing_and_line_endings_and_quit_stops_reading() {
    let run = play("", "\u{FEFF}  MOVE 1 , 0\r\nEquip Dagger\r\nevade\nquit\nnonsense\n");

    let types = ["step", "equip", "evade", "refused"].map(|name| run.of_type(name).len());

    assert_eq!(types, [1, 1, 1, 0]);
}

#[test]
fn the_terminal_tells_the_battle_in_plain_lines() {
    let input = format!("help\n{CLOSE_IN}odds 3,0\nattack 3,0\n");

    let out = run(LEVEL, "play a.ron --text --steady --seed 4", input).out;

    for line in ["Yard (seed 4)", "Knight moves to 2,1", "    +4 accuracy", "Goblin dies"] {
        assert!(out.lines().any(|it| it == line), "{line}:\n{out}");
    }
    assert_eq!(out.lines().last(), Some("Blue wins: no enemy is left"));
}

#[test]
fn the_computer_plays_its_side_and_one_seed_gives_one_battle() {
    let battle =
        |seed| run("", &format!("play ford --text --json --seed {seed}"), "end\n".repeat(200));

    assert_eq!(battle(7).of_type("over"), [json!({"type": "over", "winner": 2})]);
    assert_eq!(battle(7).out, battle(7).out);
    assert_ne!(battle(7).of_type("attack"), battle(8).of_type("attack"));
}

#[test]
fn each_reply_is_flushed_so_that_a_bot_can_wait_for_it() {
    let mut game = Command::new(env!("CARGO_BIN_EXE_sightline"))
        .args(["play", "ford", "--text", "--json", "--seed", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut replies = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);

    assert!(replies.any(|line| line.contains(r#""type":"ready""#)));
    writeln!(game.stdin.as_mut().unwrap(), "state").unwrap();
    assert!(replies.next().unwrap().contains(r#""type":"state""#));
    assert!(game.wait().unwrap().success());
}

fn yard_with(fields: &str) -> String {
    LEVEL.replace("units: [", &format!("{fields},\nunits: ["))
}

#[test]
fn speech_is_printed_as_it_was_written() {
    let level = yard_with(r#"triggers: [(when: Start, then: [Say(text: "{ $x } <i>rings</i>")])]"#);

    let said = run(&level, "play a.ron --text --json", "").of_type("say");

    assert_eq!(json!([said[0]["unit"], said[0]["text"]]), json!([null, "{ $x } <i>rings</i>"]));
    assert!(run(&level, "play a.ron --text", "").out.contains("{ $x } <i>rings</i>"));
}

#[test]
fn units_are_deployed_before_any_order_is_taken() {
    let level = yard_with(r#"zones: [(id: "camp", hexes: [(0, 0), (0, 2)])], deployment: "camp""#);

    let run = run(&level, "play a.ron --text --json", "end\ndeploy 0 0,2\nbegin\nstate\n");

    let active: Vec<_> = run.of_type("ready").iter().map(|it| it["active"].clone()).collect();
    assert_eq!(json!(active), json!([null, null, null, 0, 0]));
    assert_eq!(run.of_type("state").pop().unwrap()["units"][0]["at"], json!([0, 2]));
}
