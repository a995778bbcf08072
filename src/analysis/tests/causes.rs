//! Why battles went as they did, and the search for the enemies' strength.

use crate::{
    Team,
    analysis::{Simulation, Tuner},
    level::Strength,
    tests::scene::scene,
};

#[test]
fn a_report_says_how_each_side_won_what_fired_and_which_side_goals_were_met() {
    let level = scene(&["K . . # . g"])
        .with("objectives: [(team: 1, goal: Reach(zone: [(1, 0)]), optional: true)]")
        .triggers(
            r#"(when: Round(1), repeats: true, then: [Count(counter: "n", by: 1)]),
            (name: "Dawn", when: Round(3), then: [Win(2)]), (when: Dies(), then: [Set("a")])"#,
        )
        .level();

    let report = Simulation::start(&level, 10, 0, 1).unwrap().finish();

    let json = report.json();
    assert_eq!(
        json["endings"].to_string(),
        r#"[{"ending":"trigger","games":10,"index":1,"rate":1.0,"team":2,"text":"Trigger: Dawn"}]"#
    );
    assert_eq!(
        Vec::from_iter(report.triggers().iter().map(|it| (it.rate, it.mean))),
        [(1.0, 3.0), (1.0, 1.0), (0.0, 0.0)]
    );
    assert_eq!(json["side_goals"][0]["rate"], 1.0);
    assert!(report.text().contains("The trigger “3. When any unit dies” never fired."));
    assert!(report.page().contains("Trigger: Dawn"));
}

#[test]
fn only_the_enemies_are_strengthened_and_from_what_they_have() {
    let scene = scene(&["K . g g g"]).stats(2, "health: 10, attack: 1");
    let level = scene.faction(3, "folk", "team: 3, control: Neutral").level();

    let spec = level.with_enemies_at(Team(1), Strength { health: 125, attack: 2 });

    let stats = spec.units.iter().map(|it| (it.stats.values()[0], it.stats.values()[4]));
    assert_eq!(
        Vec::from_iter(stats),
        [(None, None), (Some(25), Some(2)), (Some(13), Some(3)), (None, None)]
    );
}

#[test]
fn the_strength_that_is_found_gives_the_wanted_share_in_other_battles() {
    let mut level = scene(&["K . . g", " K . . g"]).level();
    let tuner = Tuner::start(level.clone(), Team(1), 0.25, 2).unwrap();

    let (strength, found) = loop {
        match tuner.tuning().answer {
            Some(answer) => break answer,
            None => std::thread::sleep(std::time::Duration::from_millis(10)),
        }
    };

    level.spec = level.with_enemies_at(Team(1), strength);
    let rate = Simulation::start(&level, 400, 5000, 2).unwrap().finish().shares()[0].rate;
    assert!(strength.health > 100 && (rate - 0.25).abs() < 0.08, "{strength:?} {rate}");
    assert!((found.value - rate).abs() < 0.1, "{found:?} {rate}");
}

#[test]
fn a_gate_that_a_trigger_opens_has_not_fallen() {
    let level = scene(&["K . . + . g"])
        .triggers(r#"(when: Start, then: [Ground(zone: [(3, 0)], to: "road")])"#)
        .level();

    let report = Simulation::start(&level, 10, 0, 1).unwrap().finish();

    assert_eq!((report.tally.ground_changed, report.tally.hexes_changed.len()), (0, 0));
}
