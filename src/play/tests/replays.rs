//! A replay shows what happened, and can be wound to any point.

use super::*;
use crate::{
    play::{Playback, Replay, ReplayCommand, watch},
    session::Session,
    tests::scene::scene,
};

fn watching() -> (Harness, Record) {
    let record = Session::simulate(scene(&["K . . g"]).record().start().clone());
    let mut harness = Harness::empty();
    watch(harness.app.world_mut(), record.clone());
    harness.settle();
    (harness, record)
}

fn cue(harness: &mut Harness, cue: ReplayCommand) -> usize {
    harness.app.world_mut().write_message(cue);
    harness.settle();
    let replay = harness.get::<Replay>();
    assert!(harness.shows(&replay.timeline.battle_at(replay.point())));
    assert_eq!(
        harness.get::<Playback>().landed(),
        replay.timeline.record().events_before(replay.point())
    );
    replay.point()
}

#[test]
fn it_steps_and_seeks_both_ways() {
    let (mut harness, record) = watching();

    let points = [
        ReplayCommand::Forward,
        ReplayCommand::Forward,
        ReplayCommand::Back,
        ReplayCommand::Seek(usize::MAX),
        ReplayCommand::Forward,
        ReplayCommand::Seek(0),
        ReplayCommand::Back,
    ]
    .map(|it| cue(&mut harness, it));

    assert_eq!(points, [1, 2, 1, record.end(), record.end(), 0, 0]);
}

#[test]
fn a_battle_that_is_taken_over_awaits_its_next_order() {
    let (mut harness, record) = watching();
    cue(&mut harness, ReplayCommand::Forward);

    harness.start(record.branch(1, record.start().clone()));
    harness.settle();

    assert!(harness.phase() == Phase::AwaitingOrder && harness.shows(harness.truth()));
}

#[test]
fn it_plays_to_the_final_state_and_takes_no_orders() {
    let (mut harness, record) = watching();
    harness.give(&[Order::End]);
    harness.app.world_mut().write_message(ReplayCommand::PlayOrPause);

    harness.run_until(|harness| {
        harness.get::<Replay>().point() > 0 && !harness.get::<Replay>().is_playing()
    });
    harness.settle();

    assert!(harness.shows(record.battle()));
    assert_eq!((harness.truth(), harness.phase()), (record.battle(), Phase::Watching));
}
