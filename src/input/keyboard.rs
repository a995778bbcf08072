//! Turns keystrokes into actions.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    action::{Action, UiAction},
    bindings::{Bindings, KeyContext},
    context::InputContext,
    held::{HeldKeys, Source, repeat_held},
    keystroke::{KeyChange, KeysDown},
};
use crate::frame::Frame;

/// Frames until what was typed has reached its field, and from there the screen.
const TYPING_LAG: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>()
        .add_systems(Update, (send_deferred, read_keys, repeat_held).chain().in_set(Frame::Listen));
}

/// Shortcuts that were pressed in a field, each with the frames that it has yet to wait.
#[derive(Resource, Default)]
struct Shortcuts(Vec<(u8, Action)>);

fn read_keys(
    mut commands: Commands,
    (mut changes, down): (MessageReader<KeyChange>, Res<KeysDown>),
    (input, mut bindings): (InputContext, ResMut<Bindings>),
    (mut held, mut deferred): (ResMut<HeldKeys>, ResMut<Shortcuts>),
    mut was_shifted: Local<bool>,
) {
    let (context, modal) = (input.context(), input.modal());
    held.shift = std::mem::replace(&mut *was_shifted, down.holds(&Key::Shift));
    for &change in changes.read() {
        let stroke = match change {
            KeyChange::Pressed(stroke) => stroke,
            KeyChange::Released(key) => {
                held.release(|source| source == Source::Key(key));
                continue;
            }
        };
        held.shift |= stroke.by_position.shift;
        bindings.learn(stroke);
        let bound = bindings.action(context, stroke);
        let is_back = bound.is_some_and(|(action, _)| action.get() == Some(&UiAction::Back));
        match (modal.and_then(|modal| modal.capture.as_ref()), bound) {
            _ if is_back && input.back().get() != Some(&UiAction::Back) => {
                commands.queue(input.back())
            }
            (Some(_), _) if stroke.by_position.is_modifier() => {}
            (Some(capture), _) => commands.queue(capture.call(stroke)),
            (None, Some((action, _))) if context == KeyContext::Typing => {
                deferred.0.push((TYPING_LAG, action.clone()))
            }
            (None, Some((action, repeats))) => {
                commands.queue(action.clone());
                held.hold(Source::Key(stroke.by_position.key), action.clone(), repeats);
            }
            (None, None) => {}
        }
    }
    // Losing the focus lets go of every key without a message.
    held.release(|source| matches!(source, Source::Key(key) if !down.contains(key)));
}

fn send_deferred(mut commands: Commands, mut deferred: ResMut<Shortcuts>) {
    deferred.0.retain_mut(|(wait, action)| {
        *wait -= 1;
        if *wait == 0 {
            commands.queue(action.clone());
        }
        *wait > 0
    });
}
