//! A run's save: it changes nothing that follows, stands alone, and is refused when damaged.

use super::*;
use crate::{
    campaign::Runs,
    files::{Home, Source},
    rules::Dice,
};

fn read(text: &str) -> Result<Run, LoadError> {
    Run::read(Source::decode("run", text.as_bytes())?, &Mods::default()).map(|it| it.0)
}

fn without_time(run: &Run) -> String {
    run.to_ron().lines().filter(|line| !line.contains("last_played")).collect()
}

/// A suggestion, the start of a battle, the computer's next orders, or the battle's end.
fn step(run: &mut Run) {
    let Some(battle) = run.battle().cloned() else {
        return run.choose(&run.suggested(0).unwrap()).unwrap();
    };
    if !battle.record.battle().has_begun() {
        return run.follow(&battle.level, &Record::begin(battle.record.start().clone()));
    }
    let mut session = Session::unattended(battle.record);
    match (0..20).filter(|_| session.play_computer()).count() {
        0 => run.conclude(),
        _ => run.follow(&battle.level, session.record()),
    }
}

#[test]
fn saving_and_loading_at_every_step_changes_nothing_that_follows() {
    for mut run in [saga(), Run::expedition(Mods::default(), 2, Options::default())] {
        let mut reloaded = run.clone();
        while run.verdict().is_none() && run.path().len() < 3 {
            reloaded = read(&reloaded.to_ron()).unwrap();
            [&mut run, &mut reloaded].into_iter().for_each(step);

            assert_eq!(without_time(&reloaded), without_time(&run));
        }
    }
}

#[test]
fn a_stored_run_opens_without_its_campaigns_files_and_plays_on() {
    let mut run = read(include_str!("../../../tests/fixtures/run-2.ron")).unwrap();
    assert_eq!(run.whereabouts(), "Battle 2 of 4: Field, round 1");

    while run.verdict().is_none() {
        step(&mut run);
    }

    assert_eq!(run.verdict(), Some(true));
}

fn in_second_battle() -> Run {
    let mut run = saga();
    fight(&mut run, 0, &fall());
    while run.battle().is_none_or(|it| !it.record.battle().has_begun()) {
        step(&mut run);
    }
    run
}

#[test]
fn what_cannot_have_happened_is_refused_with_its_cause() {
    let text = in_second_battle().to_ron();
    for (from, to, cause) in [
        ("lineup: [0, 1, 2]", "lineup: [0, 1, 1]", "every member once"),
        ("lineup: [0, 1, 2]", "lineup: [2, 1, 0]", "not the members who marched"),
        (r#"(id: "a", name"#, r#"(id: "e", name"#, "do not lead to this one"),
        ("offer: 0", "offer: 7", "no such offer"),
        ("fitness: Fit", "fitness: Dead", "too few"),
        (r#"stash: ["greatsword"]"#, r#"stash: ["tough"]"#, "only an item"),
        (
            r#"(name: "Tam", kind: "scout", exp"#,
            r#"(name: "Tam", kind: "scoot", exp"#,
            "did you mean \"scout\"",
        ),
        ("version: 2", "version: 9", "newer"),
    ] {
        assert!(text.contains(from), "{from}");
        let error = read(&text.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn seeded_damage_to_a_save_is_refused_or_plays_on() {
    let (text, dice) = (in_second_battle().to_ron(), &mut Dice::new(0));
    let rules = text.find("rules: (").unwrap()..text.find("squad: (for_battle").unwrap();
    let digits: Vec<_> = text
        .match_indices(|it: char| it.is_ascii_digit())
        .map(|it| it.0)
        .filter(|at| !rules.contains(at))
        .collect();
    let mut opened = 0;
    for _ in 0..300 {
        let (mut damaged, at) = (text.clone(), digits[dice.below(digits.len())]);
        damaged.replace_range(at..=at, ["0", "7", "99", "65535", ""][dice.below(5)]);
        let Ok(mut run) = read(&damaged) else { continue };
        for _ in 0..6 {
            if run.verdict().is_none() {
                step(&mut run);
            }
        }
        opened += 1;
    }
    assert!((30..290).contains(&opened), "{opened}");
}

#[test]
fn runs_lie_side_by_side_and_a_copy_from_elsewhere_gets_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let runs = Runs::of(&Home::at(folder.path().into()));
    let [first, second] =
        [runs.file_for(None), runs.file_for(Some(&folder.path().join("copy.ron")))];
    saga().write(&first).unwrap();
    fs::write(&second, "Run(version: 2, ").unwrap();

    assert_eq!((runs.file_for(Some(&first)), second.parent()), (first.clone(), first.parent()));
    assert_eq!(runs.list().filter(|it| it.run.is_ok()).count(), 1);
    assert_eq!(fs::read_to_string(&second).unwrap(), "Run(version: 2, ");
}
