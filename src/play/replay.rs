//! Plays a record again, and winds it to and fro. No order is put to the rules.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    PlaySystems, playback,
    state::{Playback, Replaced},
};
use crate::{record::Timeline, session::Playhead};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReplayCommand>().add_systems(
        Update,
        (wind, step).chain().run_if(resource_exists::<Replay>).in_set(PlaySystems::Decide),
    );
}

#[derive(Resource)]
pub(crate) struct Replay {
    pub(crate) timeline: Arc<Timeline>,
    /// Counts the order that is being shown, if one is.
    point: usize,
    is_playing: bool,
    /// Whether the next order is to be shown, playing or not.
    is_stepping: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReplayCommand {
    PlayOrPause,
    /// Shows the next order, and pauses.
    Forward,
    Back,
    Seek(usize),
}

impl Replay {
    pub(super) fn new(timeline: Timeline) -> Self {
        Self { timeline: Arc::new(timeline), point: 0, is_playing: false, is_stepping: false }
    }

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

fn wind(
    mut commands: Commands,
    mut controls: MessageReader<ReplayCommand>,
    playback: Res<Playback>,
    mut replay: ResMut<Replay>,
) {
    for &control in controls.read() {
        let (point, end) = (replay.point, replay.end());
        let jump = match control {
            ReplayCommand::PlayOrPause => (!replay.is_playing && point == end).then_some(0),
            ReplayCommand::Forward => (!playback.is_idle()).then_some(point),
            ReplayCommand::Back => Some(point.saturating_sub(1)),
            ReplayCommand::Seek(point) => Some(point.min(end)),
        };
        replay.is_playing = control == ReplayCommand::PlayOrPause && !replay.is_playing;
        replay.is_stepping = control == ReplayCommand::Forward;
        if let Some(point) = jump {
            replay.point = point;
            let playhead = Playhead::at_point(&replay.timeline, point);
            let due = playhead.told();
            commands.queue(move |world: &mut World| {
                playback::jump(world, playhead, due, Replaced::Sought)
            });
        }
    }
}

fn step(mut replay: ResMut<Replay>, mut playback: ResMut<Playback>) {
    if !(playback.is_idle() && (replay.is_playing || replay.is_stepping)) {
        return;
    }
    replay.is_stepping = false;
    if replay.point < replay.end() {
        replay.point += 1;
        playback.due = replay.timeline.record().events_before(replay.point);
    } else {
        replay.is_playing = false;
    }
}
