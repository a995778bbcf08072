//! Pacing: what is shown lags the truth, and input in between sends nothing.

use super::Harness;
use crate::{
    Order::{End, Evade},
    UnitId,
    play::{Health, Intent, Pace, Phase, Playback, Projectile},
    tests::scene::*,
};

#[test]
fn health_drops_only_when_the_arrow_lands() {
    let mut harness = Harness::new(scene(&["A . . g"]).steady());

    harness.send(Intent::Give(vec![attack(3, 0)]));
    harness.run_until(|harness| harness.phase() == Phase::ShotInFlight);
    assert_eq!([harness.truth().healths()[1], harness.shown().healths()[1]], [17, 20]);
    harness.run_until(|harness| harness.phase() == Phase::ShowingResult);
    assert!(harness.shows(harness.truth()));
}

#[test]
fn a_shot_is_an_entity_that_flies_comes_down_and_goes() {
    let mut harness = Harness::new(scene(&["A . . g"]).steady());
    let shot = |harness: &Harness| {
        let mut shots = harness.app.world().try_query::<&Projectile>()?;
        shots.single(harness.app.world()).ok().map(|shot| (shot.from, shot.to))
    };

    harness.send(Intent::Give(vec![attack(3, 0)]));
    harness.run_until(|harness| shot(harness).is_some());

    assert_eq!(shot(&harness), Some((at(0, 0), at(3, 0))));
    assert_eq!(harness.component::<Health>(1).unwrap().now, 20);
    harness.run_until(|harness| shot(harness).is_none());
    assert_eq!(harness.component::<Health>(1).unwrap().now, 17);
}

#[test]
fn a_walk_is_shown_step_by_step() {
    let mut harness = Harness::new(scene(&["K . . . . g"]));

    harness.send(Intent::Give(vec![walk(3, 0)]));

    for column in 1..=3 {
        harness.run_until(|harness| harness.shown().unit(UnitId(0)).at.column >= column);
        assert_eq!(harness.shown().position(UnitId(0)), Some(at(column, 0)));
    }
}

#[test]
fn input_during_an_animation_sends_no_order() {
    let mut harness = Harness::new(scene(&["K . . . K . g"]));
    harness.send(Intent::Give(vec![walk(2, 0), End]));
    harness.frame();

    while harness.shown().active() != Some(UnitId(1)) {
        harness.send(Intent::Give(vec![End]));
        harness.frame();
    }
    harness.settle();

    assert_eq!((harness.truth().round(), harness.truth().active()), (1, Some(UnitId(1))));
    assert_eq!(harness.refusals(), []);
}

#[test]
fn two_clicks_in_one_frame_give_one_order() {
    let mut harness = Harness::new(scene(&["K K K . g"]));

    harness.send(Intent::Give(vec![End]));
    harness.give(&[End]);

    assert_eq!(harness.truth().active(), Some(UnitId(1)));
}

#[test]
fn a_person_cannot_give_the_computers_orders() {
    let mut harness = Harness::new(scene(&["K g"]).steady());
    harness.send(Intent::Give(vec![End]));
    harness.run_until(|harness| harness.phase() == Phase::Thinking);

    harness.give(&[End]);

    assert_eq!((harness.truth().round(), harness.truth().healths()), (2, vec![17, 20]));
}

#[test]
fn the_orders_of_a_unit_that_dies_on_the_way_do_not_pass_to_the_next() {
    let mut harness = Harness::new(scene(&[". K g . K"]).stats(0, "health: 1").steady());

    harness.give(&[walk(0, 0), Evade]);

    assert_eq!(harness.truth().active(), Some(UnitId(1)));
    assert!(!harness.truth().unit(UnitId(1)).has_acted);
}

#[test]
fn a_pause_holds_the_picture_and_a_skip_completes_it() {
    let mut harness = Harness::new(scene(&["K . . . . g"]));
    harness.app.world_mut().resource_mut::<Pace>().paused = true;

    harness.send(Intent::Give(vec![walk(3, 0)]));
    (0..50).for_each(|_| harness.frame());
    assert_eq!(harness.shown().position(UnitId(0)), Some(at(0, 0)));
    harness.app.world_mut().resource_mut::<Playback>().skip();
    harness.frame();
    assert_eq!(harness.shown().position(UnitId(0)), Some(at(3, 0)));
}
