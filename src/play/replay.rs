//! Plays a record again, and winds it to and fro. No order is put to the rules.

use std::sync::Arc;

use bevy::prelude::*;

use super::{PlaySystems, Playback, Replaced, Shown};
use crate::record::{Record, Timeline};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_systems(Update, wind.run_if(resource_exists::<Replay>).in_set(PlaySystems::Decide));
}

#[derive(Resource)]
pub(crate) struct Replay {
    pub(crate) timeline: Arc<Timeline>,
    /// Counts the order that is being shown, if one is.
    point: usize,
    is_playing: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    PlayOrPause,
    /// Shows the next order, and pauses.
    Forward,
    Back,
    Seek(usize),
}

impl Replay {
    pub(crate) fn point(&self) -> usize {
        self.point
    }

    pub(crate) fn end(&self) -> usize {
        self.timeline.record().end()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing
    }
}

/// Puts a record on show, paused at its start, in place of any battle.
pub(crate) fn watch(world: &mut World, record: Record) {
    let timeline = Arc::new(Timeline::of(record.clone()));
    world.resource_mut::<Messages<Cue>>().clear();
    super::start(world, record);
    world.insert_resource(Shown(timeline.battle_at(0)));
    world.insert_resource(Playback::after(timeline.record().events_before(0)));
    world.insert_resource(Replay { timeline, point: 0, is_playing: false });
}

fn wind(
    mut cues: MessageReader<Cue>,
    mut replay: ResMut<Replay>,
    (mut shown, mut playback): (ResMut<Shown>, ResMut<Playback>),
    mut replaced: MessageWriter<Replaced>,
) {
    let timeline = replay.timeline.clone();
    let (record, mut steps) = (timeline.record(), false);
    for &cue in cues.read() {
        let point = replay.point;
        let jump = match cue {
            Cue::PlayOrPause => (!replay.is_playing && point == record.end()).then_some(0),
            Cue::Forward => (!playback.is_idle()).then_some(point),
            Cue::Back => Some(point.saturating_sub(1)),
            Cue::Seek(point) => Some(point.min(record.end())),
        };
        (replay.is_playing, steps) =
            (cue == Cue::PlayOrPause && !replay.is_playing, cue == Cue::Forward);
        if let Some(point) = jump {
            (replay.point, shown.0) = (point, timeline.battle_at(point));
            *playback = Playback::after(record.events_before(point));
            replaced.write(Replaced::Sought);
        }
    }
    if (steps || replay.is_playing) && playback.is_idle() {
        if replay.point < record.end() {
            playback.queue(record.events_of(replay.point));
            replay.point += 1;
        } else {
            replay.is_playing = false;
        }
    }
}
