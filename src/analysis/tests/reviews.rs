//! The review's method, on cases whose answers are known.

use crate::{
    Order, Team,
    analysis::{Review, reviewer::ReviewJob},
    record::{Record, Timeline},
    session::Session,
    tests::scene::*,
};

fn worked_out(record: Record, threads: usize, work: impl Fn(&ReviewJob) + Sync) -> Review {
    let (review, timeline) = (std::sync::Mutex::new(Review::of(&record)), Timeline::of(record));
    let job = ReviewJob { timeline: &timeline, review: &review, cancellation: &Default::default() };
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| work(&job));
    review.into_inner().unwrap()
}

fn reviewed(record: Record, samples: u32, threads: usize) -> Review {
    worked_out(record, threads, |job| {
        job.survey(0..samples);
        job.find_turning_points();
    })
}

/// Whoever lands the first blow wins, and each lands 11 times in 20.
fn duel(seed: u64) -> Scene {
    scene(&["K g"])
        .teams()
        .stats(0, "health: 1, movement: 0")
        .stats(1, "health: 1, movement: 0")
        .seed(seed)
}

fn played(scene: &Scene) -> Record {
    Session::simulate(scene.record().start().clone())
}

#[test]
fn a_duel_has_the_chances_that_arithmetic_gives() {
    let record = (0..)
        .map(|seed| played(&duel(seed)))
        .find(|it| !it.events_of(0)[0].strike().unwrap().hit())
        .unwrap();

    let review = reviewed(record, 1000, 1);

    let (first, second) = (0.55 / (1.0 - 0.45 * 0.45), 0.45 * 0.55 / (1.0 - 0.45 * 0.45));
    assert!(
        (review.chance(0, 0).value - first).abs() < 0.05
            && (review.chance(1, 0).value - second).abs() < 0.05
    );
    let miss = &review.turning_points.unwrap()[0];
    assert_eq!((miss.point, miss.swing.decision.value, &*miss.hard), (0, 0.0, "do the same"));
    assert!((miss.swing.dice.unwrap().value - (second - first)).abs() < 0.1, "{miss:?}");
}

#[test]
fn a_turn_that_is_thrown_away_is_a_decision() {
    let mut record = duel(1).record();
    record.order(&Order::End).unwrap();

    let found = reviewed(record, 100, 1).turning_points.unwrap();

    assert_eq!(
        (found.len(), &*found[0].order, found[0].swing.dice),
        (1, "Knight: end the turn", None)
    );
    assert!(found[0].swing.decision.high < -0.2);
    assert_eq!(found[0].hard, "attack Goblin");
    assert_eq!(found[0].better, [attack(1, 0)]);
}

#[test]
fn selecting_a_unit_is_no_decision_and_moves_no_chance() {
    let scene = scene(&["K g ~ K"]).teams().stats(0, "health: 1").stats(1, "health: 1");
    let mut record = scene.stats(2, "health: 1").record();
    for unit in [1, 0, 1] {
        record.order(&Order::Select(crate::UnitId(unit))).unwrap();
    }

    let review = reviewed(record, 100, 1);

    assert!((1..=3).all(|point| review.wins[point] == review.wins[0]), "{:?}", review.wins);
    assert_eq!(review.turning_points, Some(vec![]));
}

#[test]
fn under_steady_luck_the_dice_have_no_share() {
    let record = played(&scene(&["K . . g", " A . . g"]).steady());

    let review = reviewed(record.clone(), 8, 1);

    assert!(record.end() > 10 && (0..record.end()).all(|point| review.swing(point).dice.is_none()));
    assert!(review.luck.iter().all(|it| it.attacks > 0 && it.damage as f64 == it.expected_damage));
}

#[test]
fn over_many_battles_the_dice_average_zero_and_the_parts_add_up() {
    let share = |seed| {
        let record =
            played(&scene(&["K . g"]).stats(0, "health: 8").stats(1, "health: 8").seed(seed));
        let review =
            worked_out(record.clone(), 1, |job| job.survey(4 * seed as u32..4 * seed as u32 + 4));
        let swings = || (0..record.end()).map(|point| review.swing(point));
        let whole: f64 = swings()
            .flat_map(|swing| swing.parts().collect::<Vec<_>>())
            .map(|part| part.value)
            .sum();
        assert!(
            (review.chance(0, 0).value + whole - review.chance(record.end(), 0).value).abs() < 1e-9
        );
        swings().filter_map(|swing| swing.dice).map(|dice| dice.value).sum::<f64>()
    };

    let shares: Vec<_> = (0..400).map(share).collect();

    let mean = |value: fn(&f64) -> f64| shares.iter().map(value).sum::<f64>() / 400.0;
    assert!(mean(|it| it.abs()) > 0.3, "the dice must matter in each battle");
    // Three standard errors.
    assert!(mean(|it| *it).abs() < 3.0 * (mean(|it| it * it) / 400.0).sqrt());
}

#[test]
fn two_chances_add_up_to_a_hundred() {
    let review =
        Review { samples: 200, wins: vec![vec![145, 55]], ..Review::of(&duel(0).record()) };

    assert_eq!([review.percent(0, 0), review.percent(0, 1)], ["72%", "28%"]);
}

#[test]
fn a_foregone_battle_has_no_turning_point() {
    let review =
        reviewed(played(&scene(&["K . g"]).stats(0, "health: 500").stats(1, "movement: 0")), 20, 1);

    assert_eq!(review.turning_points, Some(vec![]));
}

#[test]
fn luck_is_tallied_against_the_forecasts_and_threads_change_nothing() {
    let record = played(&duel(2));

    let review = reviewed(record.clone(), 30, 1);

    let winner =
        review.luck.iter().find(|it| Some(it.team) == record.battle().winner().map(Team)).unwrap();
    assert_eq!(winner.hits, 1);
    assert_chance(winner.expected_hits, 0.55 * f64::from(winner.attacks));
    assert_chance(winner.expected_damage, 3.0 * f64::from(winner.attacks));
    assert_eq!(review, reviewed(record, 30, 3));
}
