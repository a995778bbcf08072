//! What a report counts, what it says, and what it keeps quiet about.

use std::sync::Arc;

use crate::{
    Level, Team,
    tests::scene::{at, scene},
};
use crate::{
    analysis::{Report, Simulation, statistics::SHOWN, tally::Tally},
    record::Heat,
};

fn report(level: &Level, games: u32) -> Report {
    Simulation::start(level, games, 0, 1).unwrap().finish()
}

fn says(report: &Report, words: &str) -> bool {
    report.remarks().iter().any(|remark| remark.contains(words))
}

/// A report of two teams that holds nothing but their wins.
fn with_wins(blue: u64, red: u64) -> Report {
    let level = scene(&["K g"]).level();
    let results = [(Some(Team(1)), blue), (Some(Team(2)), red)].into();
    let tally = Tally { games: blue + red, results, ..Tally::new(&level) };
    Report { level: Arc::new(level), seed: 0, tally: Arc::new(tally) }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let level = Level::open("watchtower").unwrap();
    let tally = |threads| Simulation::start(&level, 12, 5, threads).unwrap().finish().tally;

    assert_eq!(tally(1), tally(5));
}

#[test]
fn a_level_that_cannot_be_played_is_refused() {
    assert!(Simulation::start(&scene(&["K . K"]).level(), 1, 0, 1).is_err());
}

#[test]
fn a_report_of_no_games_claims_nothing() {
    let run = Simulation::start(&scene(&["K g"]).level(), 0, 0, 1).unwrap();
    let report = run.finish();

    assert_eq!((report.games(), report.mean_rounds()), (0, 0.0));
    assert!(report.shares().iter().all(|it| (it.rate, it.low, it.high) == (0.0, 0.0, 1.0)));
    assert_eq!((report.remarks(), report.heat(Heat::Died)), (vec![], vec![]));
}

#[test]
fn damage_counts_the_health_lost_and_the_maps_show_where() {
    let scene = scene(&["K . g"]).stats(0, "health: 500, attack: 50").unit(1, "stance: Hold");

    let report = report(&scene.level(), 10);

    let [knight, goblin] = &report.units()[..] else { panic!("there are two units") };
    assert_eq!((knight.dealt, knight.kills, knight.survival), (20.0, 1.0, 1.0));
    assert_eq!((goblin.taken, goblin.survival, goblin.dealt), (20.0, 0.0, knight.taken));
    assert_eq!(report.heat(Heat::Walked), [(at(1, 0), 1.0)]);
    assert_eq!(report.heat(Heat::Fought), [(at(1, 0), 1.0), (at(2, 0), 1.0)]);
    assert_eq!(report.heat(Heat::Died), [(at(2, 0), 1.0)]);
}

#[test]
fn poison_counts_for_the_unit_that_gave_it() {
    let scene = scene(&["P g"]).ability(0, "venom").stats(0, "health: 500");

    assert_eq!(report(&scene.level(), 20).units()[0].dealt, 20.0);
}

#[test]
fn a_lead_is_called_only_when_chance_cannot_explain_it() {
    assert!(says(&with_wins(7, 3), "No side is clearly favoured"));
    assert!(says(&with_wins(700, 300), "Blue is favoured: it wins 70%"));
    assert!(says(&with_wins(30, 970), "Red is heavily favoured"));
    assert!(says(&with_wins(510, 490), "evenly matched"));
    assert!(!says(&with_wins(5, 5), "evenly matched"));
}

#[test]
fn a_walled_in_unit_and_the_ground_round_it_are_pointed_out() {
    let scene = scene(&["K g # . . K"]).stats(0, "health: 500").unit(1, "name: \"Hermit\"");

    let (few, many) = (report(&scene.level(), 5), report(&scene.level(), 100));

    assert!(says(&many, "Hermit never matters"), "{:?}", many.remarks());
    assert!(says(&many, "stretch is 2 hexes round"), "{:?}", many.remarks());
    assert!(!says(&many, "Knight at 0,0") && !says(&few, "matters") && !says(&few, "stretch"));
}

#[test]
fn armies_that_cannot_meet_run_out_of_time() {
    let report = report(&scene(&["K # g"]).with("round_limit: 3").level(), 20);

    assert_eq!((report.shares()[2].rate, report.mean_rounds()), (1.0, 3.0));
    assert!(says(&report, "Time runs out in 100%"));
}

#[test]
fn under_teams_the_first_move_is_told_apart_from_the_side() {
    let deadly = "accuracy: 50, attack: 50";
    let duel = scene(&["K g"]).teams().stats(0, deadly).stats(1, deadly);
    let rout = scene(&["K g"]).teams().stats(0, "health: 500");

    let (duel, rout) = (report(&duel.level(), 100), report(&rout.level(), 100));

    assert!(duel.first_move(SHOWN).unwrap().advantage.unwrap().low > 0.5);
    assert!(says(&duel, "Moving first helps"));
    assert_eq!(rout.first_move(SHOWN).unwrap().advantage.unwrap().value, 0.0);
    assert!(!says(&rout, "Moving first"));
}

#[test]
fn names_stay_text_in_the_page() {
    let scene = scene(&["K g . g"]).unit(0, r#"name: "<script>&'\"""#);
    let mut level = scene.faction(2, "<i>", "team: 3, control: Ai").level();
    level.spec.name = "</title><img>".into();

    let page = report(&level, 2).page();

    assert!(page.contains("&lt;script&gt;&amp;&#39;&quot;"));
    assert!(["<script", "<img", "<i>"].iter().all(|markup| !page.contains(markup)));
}

#[test]
fn a_gate_is_said_to_fall_or_to_stand_and_breaking_it_counts_as_a_deed() {
    let scene = scene(&["K + . . g # |"]).stats(0, "attack: 50").stats(1, "movement: 0");

    let report = report(&scene.with("round_limit: 1").level(), 100);

    assert!(says(&report, "Some gate falls in 100% of the battles, most often the one at 1,0."));
    assert!(says(&report, "No palisade ever falls.") && !says(&report, "bridge"));
    assert!(says(&report, "raised in 100%") && !says(&report, "Knight at 0,0"));
    assert_eq!(report.heat(Heat::Fought), [(at(1, 0), 1.0)]);
}
