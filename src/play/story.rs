//! What triggers do: speech, which waits to be read, and changes to units.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    PlaySystems,
    animation::{Animation, Finished, pause},
    handoff::Land,
    state::{CurrentSession, Playback},
    turn_order::keep_queue,
    unit::{Units, restore_units},
};
use crate::rules::UnitId;

/// How fast a replay takes speech to be read.
const LETTERS_A_SECOND: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SpeechCommand>()
        .add_observer(land)
        .add_observer(fall_silent)
        .add_systems(Update, heed_commands.in_set(PlaySystems::Decide));
}

/// What is being said. Playback waits for as long as there is such an entity.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Speech {
    pub(crate) speaker: Speaker,
    pub(crate) text: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speaker {
    Narrator,
    Unit(UnitId),
    /// Fog hides who it is.
    Hidden,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum SpeechCommand {
    Next,
    /// Also passes over the rest of what this order has set off. The log keeps it.
    Skip,
}

#[derive(Clone)]
pub(super) enum SceneEvent {
    Said(Speech),
    /// Its stats, abilities, stance or side.
    UnitChanged,
    /// Something to look at or to read in the log.
    Shown,
    /// The level's own bookkeeping.
    Noted,
}

fn land(
    landed: On<Land<SceneEvent>>,
    (session, playback): (Res<CurrentSession>, Res<Playback>),
    mut units: Units,
) {
    match &landed.0 {
        SceneEvent::Said(speech) if session.is_replay() => {
            let seconds = 1.5 + speech.text.chars().count() as f32 / LETTERS_A_SECOND;
            units.commands.spawn((speech.clone(), Animation::lasting(seconds)));
        }
        SceneEvent::Said(speech) if !playback.skips_speech => {
            _ = units.commands.spawn(speech.clone())
        }
        SceneEvent::UnitChanged => {
            units.commands.run_system_cached(restore_units);
            units.commands.run_system_cached(keep_queue);
            units.commands.spawn(pause(0.5));
        }
        SceneEvent::Shown => _ = units.commands.spawn(pause(0.8)),
        SceneEvent::Said(_) | SceneEvent::Noted => {}
    }
}

fn fall_silent(finished: On<Finished>, mut commands: Commands, speeches: Query<(), With<Speech>>) {
    if speeches.contains(finished.0) {
        commands.entity(finished.0).despawn();
    }
}

fn heed_commands(
    mut commands: Commands,
    mut requests: MessageReader<SpeechCommand>,
    speech: Option<Single<Entity, With<Speech>>>,
    mut playback: ResMut<Playback>,
) {
    if let Some((&request, speech)) = requests.read().last().zip(speech) {
        playback.skips_speech = request == SpeechCommand::Skip;
        commands.entity(*speech).despawn();
    }
}
