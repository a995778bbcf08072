//! `save`, `play SAVE` and `replay`.

use std::fs;

use crate::program::{LEVEL, run, run_in};

#[test]
fn a_save_resumes_with_the_same_rolls_after_its_level_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), LEVEL).unwrap();
    let rest = "evade\nend\nevade\nstate\n";
    let whole = run_in(
        folder.path(),
        "play a.ron --text --json --seed 5",
        format!("select 1\nmove 2,2\nSAVE  Мой Бой, 1.x \n{rest}"),
    );
    assert_eq!(whole.of_type("saved")[0]["path"], "Мой Бой, 1.x");
    fs::rename(folder.path().join("Мой Бой, 1.x"), folder.path().join("a.ron")).unwrap();

    let resumed = run_in(folder.path(), "play a.ron --text --json", rest);

    assert_eq!(
        (resumed.of_type("evade").len(), resumed.of_type("evade"), resumed.of_type("state")),
        (2, whole.of_type("evade"), whole.of_type("state"))
    );
    assert_eq!(run_in(folder.path(), "play a.ron --text --seed 1", "").status, 2);
    assert_eq!(run_in(folder.path(), "check a.ron", "").out, "a.ron: ok\n");
    assert!(run_in(folder.path(), "show a.ron", "").err.contains("is a saved battle, not a level"));
}

#[test]
fn a_failed_save_is_one_refusal_and_play_goes_on() {
    let run = run(LEVEL, "play a.ron --text --json", "save a.ron/b\nsave\nstate\n");

    let refusals = run.of_type("refused");
    assert!(refusals[0]["reason"].as_str().unwrap().contains("could not be saved to a.ron/b"));
    assert_eq!((refusals.len(), run.of_type("state").len()), (2, 1));
}

#[test]
fn a_replay_tells_what_happened_and_a_review_follows() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), LEVEL).unwrap();
    let played = run_in(
        folder.path(),
        "play a.ron --text --json --seed 2 --ai blue=normal --ai red=normal",
        "save over\nstate\n",
    );

    let replayed = run_in(folder.path(), "replay over --text --json --review", "");

    for sort in ["attack", "step", "over", "state"] {
        assert!(
            !played.of_type(sort).is_empty() && replayed.of_type(sort) == played.of_type(sort),
            "{sort}"
        );
    }
    assert_eq!(
        replayed.of_type("review")[0]["chances"].as_array().unwrap().last().unwrap()[0]["value"],
        1.0
    );
    assert_eq!(
        run_in(folder.path(), "replay a.ron --seed 2 --text --json", "").of_type("attack"),
        played.of_type("attack")
    );
    assert_eq!(run_in(folder.path(), "replay a.ron --text", "").status, 1);
}
