//! `--lang`.

use crate::program::{LEVEL, run};

#[test]
fn the_terminal_speaks_the_language_that_it_is_given() {
    let out = run("", "play pasture --text --seed 1 --lang ru", "look 7,3\nmove 0,0\n").out;
    // What is left of English is what has to be typed.
    let english =
        Vec::from_iter(out.split(|it: char| !it.is_ascii_alphabetic()).filter(|it| it.len() > 4));
    assert!(out.contains("Гоблин 1") && english.is_empty(), "{english:?} in {out}");
}

#[test]
fn json_is_the_same_in_every_language() {
    for line in [
        "play a.ron --text --json --seed 1",
        "campaign --text --json --seed 1",
        "sim a.ron --games 3 --json",
    ] {
        let output =
            |flag| run(LEVEL, &format!("{line} {flag}"), "look 3,0\nhint\nmove 9,9\nauto\n").json();
        assert_eq!(output("--lang de"), output(""), "{line}");
    }
}

#[test]
fn an_unknown_language_is_a_bad_command_line() {
    for (code, expected) in
        [("xyz", "expected one of en, de, es, ru"), ("german", "two or three letters")]
    {
        let run = run(LEVEL, &format!("show a.ron --lang {code}"), "");
        assert!(run.status == 2 && run.err.contains(expected), "{}", run.err);
    }
}
