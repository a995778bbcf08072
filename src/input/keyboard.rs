//! Turns keystrokes into actions.

use bevy::{input::keyboard::Key, input_focus::InputFocus, prelude::*, text::EditableText};

use super::{
    action::{Action, Callback, UiAction},
    bindings::{Bindings, KeyContext, Keymap},
    keystroke::{KeyChange, KeysDown, Keystroke},
};
use crate::frame::Frame;

/// Seconds that a key is held before it repeats, and then between repeats.
const REPEAT_DELAY: f32 = 0.45;
const REPEAT_INTERVAL: f32 = 0.12;
/// Frames until what was typed has reached its field, and from there the screen.
const TYPING_LAG: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveKeymap>()
        .init_resource::<HeldKeys>()
        .add_systems(Update, (send_deferred, repeat_held, read_keys).chain().in_set(Frame::Listen));
}

/// The keys that are in force while no dialog or field has the keyboard.
#[derive(Resource, Default)]
pub(crate) struct ActiveKeymap(pub(crate) Option<Keymap>);

/// On a dialog, which takes the keyboard from the board. There is one at a time.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub(crate) struct Modal {
    /// Sent in place of [`UiAction::Back`], so that the screen underneath does not back out too.
    pub(crate) cancel: Option<Action>,
    /// Sent by Enter in one of its fields.
    pub(crate) submit: Option<Action>,
    /// Takes every other key, whatever it is bound to.
    pub(crate) capture: Option<Callback<Keystroke>>,
}

/// The actions whose keys are down.
#[derive(Resource, Default)]
pub(crate) struct HeldKeys {
    /// Each with the seconds until it repeats, if it does.
    actions: Vec<(KeyCode, Action, Option<f32>)>,
    /// Whether Shift was down at any time in this frame, which may be a long one.
    pub(crate) shift: bool,
    was_shifted: bool,
    /// Shortcuts that were pressed in a field, each with the frames that it has yet to wait.
    deferred: Vec<(u8, Action)>,
}

impl HeldKeys {
    pub(crate) fn actions<M: Message>(&self) -> impl Iterator<Item = &M> {
        self.actions.iter().filter_map(|(_, action, _)| action.get())
    }
}

fn read_keys(
    mut commands: Commands,
    (mut changes, down): (MessageReader<KeyChange>, Res<KeysDown>),
    (mut bindings, keymap): (ResMut<Bindings>, Res<ActiveKeymap>),
    (focus, fields, modals): (Res<InputFocus>, Query<(), With<EditableText>>, Query<&Modal>),
    mut held: ResMut<HeldKeys>,
) {
    let modal = modals.iter().next();
    let context = match keymap.0 {
        _ if focus.get().is_some_and(|entity| fields.contains(entity)) => KeyContext::Typing,
        Some(keymap) if modal.is_none() => KeyContext::Board(keymap),
        _ => KeyContext::Dialog,
    };
    held.shift = std::mem::replace(&mut held.was_shifted, down.holds(&Key::Shift));
    for &change in changes.read() {
        let stroke = match change {
            KeyChange::Pressed(stroke) => stroke,
            KeyChange::Released(key) => {
                held.actions.retain(|(other, ..)| *other != key);
                continue;
            }
        };
        held.shift |= stroke.by_position.shift;
        bindings.learn(stroke);
        let bound = bindings.action(context, stroke);
        let is_back = bound.is_some_and(|(action, _)| action.get() == Some(&UiAction::Back));
        match (modal, bound) {
            (Some(Modal { cancel: Some(cancel), .. }), _) if is_back => {
                commands.queue(cancel.clone())
            }
            (Some(Modal { capture: Some(_), .. }), _) if stroke.by_position.is_modifier() => {}
            (Some(Modal { capture: Some(capture), .. }), _) => commands.queue(capture.call(stroke)),
            (_, Some((action, _))) if context == KeyContext::Typing => {
                held.deferred.push((TYPING_LAG, action.clone()))
            }
            (_, Some((action, repeats))) => {
                commands.queue(action.clone());
                held.actions.push((
                    stroke.by_position.key,
                    action.clone(),
                    repeats.then_some(REPEAT_DELAY),
                ));
            }
            (_, None) => {}
        }
    }
    // Losing the focus lets go of every key without a message.
    held.actions.retain(|&(key, ..)| down.contains(key));
}

fn send_deferred(mut commands: Commands, mut held: ResMut<HeldKeys>) {
    held.deferred.retain_mut(|(wait, action)| {
        *wait -= 1;
        if *wait == 0 {
            commands.queue(action.clone());
        }
        *wait > 0
    });
}

fn repeat_held(
    mut commands: Commands,
    time: Res<Time<Real>>,
    down: Res<KeysDown>,
    mut held: ResMut<HeldKeys>,
) {
    for (key, action, wait) in &mut held.actions {
        let Some(wait) = wait else { continue };
        *wait -= time.delta_secs().min(REPEAT_INTERVAL);
        if *wait <= 0.0 && down.contains(*key) {
            *wait += REPEAT_INTERVAL;
            commands.queue(action.clone());
        }
    }
}
