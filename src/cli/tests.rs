//! Under fog, the terminal prints the same for battles that differ only in what is hidden.

use super::terminal::{self, Audience};
use crate::{
    Battle, Level,
    record::Record,
    tests::{scene::scene, twins},
};

fn transcript(level: &Level, record: Record, json: bool, script: &str) -> String {
    let mut out = Vec::new();
    let audience = if json { Audience::Bot } else { Audience::Script };
    terminal::play(level, record, audience, script.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// Every question that the terminal takes, asked of every hex. Danger is dear, and asked of few.
fn questions(battle: &Battle) -> String {
    let (unit, mut script) = (battle.active().unwrap(), "state\nboard\noptions\nhint\n".to_owned());
    let here = battle.unit(unit).at;
    for at in battle.board().positions() {
        script += &format!("look {at}\nodds {at}\nodds {here} from {at}\n");
        for &ability in &battle.profile(unit).abilities {
            script += &format!("odds {} {at}\n", battle.rules().abilities[ability].id);
        }
    }
    let near = battle.board().neighbours(here).map(|at| format!("danger {at}\n"));
    script + &near[..2].concat() + &format!("sight {here} 9\n")
}

#[test]
fn every_question_gets_the_same_answer() {
    let (level, mut chances, mut compared) = (twins::level(0), 0, 0);
    twins::each_order(12, |record, _, dice| {
        let battle = record.battle();
        let Some(twin) = twins::twin(battle, dice).filter(|_| battle.awaits_person()) else {
            return;
        };
        chances += 1;
        if chances % 20 == 0 {
            let (script, json) = (questions(battle), compared % 2 == 0);
            let [one, other] = [battle.clone(), twin]
                .map(|battle| transcript(&level, Record::starting_at(battle), json, &script));
            assert_eq!(one, other);
            compared += 1;
        }
    });
    assert!(compared >= 8, "{compared}");
}

#[test]
fn a_whole_game_reads_the_same_whoever_is_behind_the_wall() {
    let script = "state\nmove 2,0\nundo\nattack 1,0\nselect 3\ndelay 3\nmove 6,0\nend\n\
                  evade\nend\nhint\nauto\nattack 1,0\nend\nstate\n";
    for (turns, json) in [("Initiative", true), ("Teams", true), ("Initiative", false)] {
        let play = |cell: [&str; 2], hidden: &[(&'static str, &str)]| {
            let rows = [format!("K g . # # {}", cell[0]), format!(" . . . # # {}", cell[1])];
            let mut scene =
                scene(&[&rows[0], &rows[1]]).with(&format!("fog: true, turns: {turns}"));
            scene = scene.stats(0, "health: 90").stats(1, "health: 90");
            for (index, (id, fields)) in hidden.iter().enumerate() {
                scene = scene.faction(2 + index, id, fields);
            }
            transcript(&scene.level(), scene.record(), json, script)
        };

        let quiet = play([". . .", ". . g"], &[("green", "team: 3, control: Ai")]);
        let brawl = play(
            ["a g .", ". . ."],
            &[("green", "team: 3, control: Ai"), ("grey", "team: 4, control: Ai")],
        );

        assert_eq!(quiet, brawl);
        assert!(quiet.contains("Goblin 2") && !quiet.contains("Goblin 3"), "{quiet}");
    }
}

#[test]
fn the_curtain_waits_for_a_person_and_only_tells_a_bot() {
    let scene = scene(&["K . # . g"]).with("fog: true").red_is("control: Human");
    let play = |json, script| transcript(&scene.level(), scene.record(), json, script);

    let (prose, json) = (play(false, "end\n\nend\nstate\n"), play(true, "end\nstate\n"));

    assert_eq!(prose.matches("The curtain falls").count(), 2);
    assert!(!prose.contains("efused"), "{prose}");
    let (blue, red) = json.split_once(r#"{"team":2,"type":"curtain"}"#).unwrap();
    assert!(!blue.contains(r#""unit":1"#) && !red.contains(r#""unit":0"#), "{json}");
    assert!(red.contains(r#""kind":"goblin""#) && !red.contains("knight"), "{json}");
}

#[test]
fn a_screen_is_wiped_only_once_its_reader_has_said_so() {
    let (scene, mut out) =
        (scene(&["K . # . g"]).with("fog: true").red_is("control: Human"), Vec::new());

    terminal::play(
        &scene.level(),
        scene.record(),
        Audience::Screen,
        &b"\nend\n\n\nstate\n"[..],
        &mut out,
    )
    .unwrap();

    let text = String::from_utf8(out).unwrap();
    let [_, blue, red] = text.split(super::fog::WIPE).collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    assert!(blue.ends_with("draw the curtain.\n") && !blue.contains("Goblin"), "{blue}");
    assert!(red.contains("Goblin") && !red.contains("Knight") && !red.contains("efused"), "{red}");
}
