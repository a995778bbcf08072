//! A replay shows what happened, and can be wound to any point.

use super::*;
use crate::{
    play::{Cue, Playback, Replay, watch},
    tests::scene::scene,
};

fn watching() -> (Table, Record) {
    let record = Record::simulated(scene(&["K . . g"]).record().start().clone());
    let mut table = Table::empty();
    watch(table.app.world_mut(), record.clone());
    table.settle();
    (table, record)
}

fn cue(table: &mut Table, cue: Cue) -> usize {
    table.app.world_mut().write_message(cue);
    table.settle();
    let replay = table.get::<Replay>();
    assert_eq!(table.shown(), &replay.timeline.battle_at(replay.point()));
    assert_eq!(
        table.get::<Playback>().landed(),
        replay.timeline.record().events_before(replay.point())
    );
    replay.point()
}

#[test]
fn it_steps_and_seeks_both_ways() {
    let (mut table, record) = watching();

    let points = [
        Cue::Forward,
        Cue::Forward,
        Cue::Back,
        Cue::Seek(usize::MAX),
        Cue::Forward,
        Cue::Seek(0),
        Cue::Back,
    ]
    .map(|it| cue(&mut table, it));

    assert_eq!(points, [1, 2, 1, record.end(), record.end(), 0, 0]);
}

#[test]
fn a_battle_that_is_taken_over_awaits_its_next_order() {
    let (mut table, record) = watching();
    cue(&mut table, Cue::Forward);

    table.start(record.branch(1, record.start().clone()));
    table.settle();

    assert_eq!((table.phase(), table.shown()), (Phase::AwaitingOrder, table.truth()));
}

#[test]
fn it_plays_to_the_final_state_and_takes_no_orders() {
    let (mut table, record) = watching();
    table.give(&[Order::End]);
    table.app.world_mut().write_message(Cue::PlayOrPause);

    table.run_until(|table| {
        table.get::<Replay>().point() > 0 && !table.get::<Replay>().is_playing()
    });
    table.settle();

    assert_eq!(
        (table.shown(), table.truth(), table.phase()),
        (record.battle(), record.battle(), Phase::Watching)
    );
}
