//! The line that tells the player what came of something.

use bevy::prelude::*;

use super::BattleSystems;
use crate::{
    audio::Sound,
    play::{Landed, Refused, Shown},
    rules::{EventKind, ObjectiveStatus, StoryEvent},
    words::{self, Medium, capitalised},
};

const NOTICE_SECONDS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_observer(announce)
        .add_systems(Update, note_refusals.in_set(BattleSystems::Stage));
}

/// What came of the last thing that the player tried, most often why it was not done.
#[derive(Resource, Default)]
pub(super) struct Notice {
    pub(super) text: Option<String>,
    pub(super) is_good: bool,
    seconds_left: f32,
}

impl Notice {
    pub(super) fn post(&mut self, reason: &str, sounds: &mut MessageWriter<Sound>) {
        *self =
            Self { text: Some(capitalised(reason)), is_good: false, seconds_left: NOTICE_SECONDS };
        sounds.write(Sound("refuse"));
    }

    /// For trouble that is not the player's doing, and takes longer to read.
    pub(super) fn warn(&mut self, reason: &str) {
        *self = Self {
            text: Some(capitalised(reason)),
            is_good: false,
            seconds_left: 3.0 * NOTICE_SECONDS,
        };
    }

    pub(super) fn report(&mut self, result: Result<String, String>) {
        match result {
            Ok(news) => {
                *self = Self { text: Some(news), is_good: true, seconds_left: NOTICE_SECONDS }
            }
            Err(reason) => self.warn(&reason),
        }
    }
}

/// What changes the player's task must not be left to the log.
fn announce(landed: On<Landed>, shown: Res<Shown>, mut notice: ResMut<Notice>) {
    let news = || words::plain(&shown, &words::narrate(&shown, &landed.0, Medium::Board));
    match landed.0.0 {
        EventKind::ObjectiveChanged { status: ObjectiveStatus::Failed, .. }
        | EventKind::Story(StoryEvent::Stopped { .. }) => notice.warn(&news()),
        EventKind::ObjectiveChanged { .. } => notice.report(Ok(news())),
        _ => {}
    }
}

fn note_refusals(
    mut refusals: MessageReader<Refused>,
    shown: Res<Shown>,
    time: Res<Time>,
    mut notice: ResMut<Notice>,
    mut sounds: MessageWriter<Sound>,
) {
    notice.seconds_left -= time.delta_secs();
    if notice.seconds_left <= 0.0 {
        notice.text = None;
    }
    if let Some(Refused(refusal)) = refusals.read().last() {
        notice.post(&shown.explain_on_board(*refusal), &mut sounds);
    }
}
