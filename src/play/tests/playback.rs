//! Pacing: what is shown lags the truth, and input in between sends nothing.

use super::Table;
use crate::{
    Order::{End, Evade},
    UnitId,
    play::{Intent, Pace, Phase, Playback},
    tests::scene::*,
};

#[test]
fn health_drops_only_when_the_arrow_lands() {
    let mut table = Table::new(scene(&["A . . g"]).steady());

    table.send(Intent::Give(vec![attack(3, 0)]));
    table.run_until(|table| table.phase() == Phase::ShotInFlight);
    assert_eq!([table.truth().healths()[1], table.shown().healths()[1]], [17, 20]);
    table.run_until(|table| table.phase() == Phase::ShowingResult);
    assert_eq!(table.shown(), table.truth());
}

#[test]
fn a_walk_is_shown_step_by_step() {
    let mut table = Table::new(scene(&["K . . . . g"]));

    table.send(Intent::Give(vec![walk(3, 0)]));

    for column in 1..=3 {
        table.run_until(|table| table.shown().unit(UnitId(0)).at.column >= column);
        assert_eq!(table.shown().position(UnitId(0)), Some(at(column, 0)));
    }
}

#[test]
fn input_during_an_animation_sends_no_order() {
    let mut table = Table::new(scene(&["K . . . K . g"]));
    table.send(Intent::Give(vec![walk(2, 0), End]));
    table.frame();

    while table.shown().active() != Some(UnitId(1)) {
        table.send(Intent::Give(vec![End]));
        table.frame();
    }
    table.settle();

    assert_eq!((table.truth().round(), table.truth().active()), (1, Some(UnitId(1))));
    assert_eq!(table.refusals(), []);
}

#[test]
fn two_clicks_in_one_frame_give_one_order() {
    let mut table = Table::new(scene(&["K K K . g"]));

    table.send(Intent::Give(vec![End]));
    table.give(&[End]);

    assert_eq!(table.truth().active(), Some(UnitId(1)));
}

#[test]
fn a_person_cannot_give_the_computers_orders() {
    let mut table = Table::new(scene(&["K g"]).steady());
    table.send(Intent::Give(vec![End]));
    table.run_until(|table| table.phase() == Phase::Thinking);

    table.give(&[End]);

    assert_eq!((table.truth().round(), table.truth().healths()), (2, vec![17, 20]));
}

#[test]
fn the_orders_of_a_unit_that_dies_on_the_way_do_not_pass_to_the_next() {
    let mut table = Table::new(scene(&[". K g . K"]).stats(0, "health: 1").steady());

    table.give(&[walk(0, 0), Evade]);

    assert_eq!(table.truth().active(), Some(UnitId(1)));
    assert!(!table.truth().unit(UnitId(1)).has_acted);
}

#[test]
fn a_pause_holds_the_picture_and_a_skip_completes_it() {
    let mut table = Table::new(scene(&["K . . . . g"]));
    table.app.world_mut().resource_mut::<Pace>().paused = true;

    table.send(Intent::Give(vec![walk(3, 0)]));
    (0..50).for_each(|_| table.frame());
    assert_eq!(table.shown().position(UnitId(0)), Some(at(0, 0)));
    table.app.world_mut().resource_mut::<Playback>().skip();
    table.frame();
    assert_eq!(table.shown().position(UnitId(0)), Some(at(3, 0)));
}
