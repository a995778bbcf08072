//! The actions whose keys or buttons are down, and their repeating.

use bevy::prelude::*;

use super::{action::Action, pad_chord::PadButton};

/// Seconds that a key is held before it repeats, and then between repeats.
const REPEAT_DELAY: f32 = 0.45;
const REPEAT_INTERVAL: f32 = 0.12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Key(KeyCode),
    Button(PadButton),
}

#[derive(Resource, Default)]
pub(crate) struct HeldKeys {
    /// Each with the seconds until it repeats, if it does.
    actions: Vec<(Source, Action, Option<f32>)>,
    /// Whether Shift was down at any time in this frame, which may be a long one.
    pub(crate) shift: bool,
}

impl HeldKeys {
    pub(crate) fn actions<M: Message>(&self) -> impl Iterator<Item = &M> {
        self.actions.iter().filter_map(|(_, action, _)| action.get())
    }

    pub(super) fn hold(&mut self, source: Source, action: Action, repeats: bool) {
        self.actions.push((source, action, repeats.then_some(REPEAT_DELAY)));
    }

    pub(super) fn release(&mut self, is_up: impl Fn(Source) -> bool) {
        self.actions.retain(|&(source, ..)| !is_up(source));
    }
}

pub(super) fn repeat_held(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut held: ResMut<HeldKeys>,
) {
    for (_, action, wait) in &mut held.actions {
        let Some(wait) = wait else { continue };
        *wait -= time.delta_secs().min(REPEAT_INTERVAL);
        if *wait <= 0.0 {
            *wait += REPEAT_INTERVAL;
            commands.queue(action.clone());
        }
    }
}
