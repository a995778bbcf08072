//! Turns keys into named actions.

use bevy::{
    input::{
        ButtonState,
        keyboard::{KeyboardFocusLost, KeyboardInput},
    },
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
};

use super::{
    action::{Action, Callback, UiAction},
    bindings::{Bindings, KeyContext, Keymap},
    chord::Chord,
};
use crate::frame::Frame;

/// Seconds that a key is held before it repeats, and then between repeats.
const REPEAT_DELAY: f32 = 0.45;
const REPEAT_INTERVAL: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveKeymap>().init_resource::<HeldKeys>().add_systems(
        Update,
        (let_go.run_if(on_message::<KeyboardFocusLost>), repeat_held, read_keys)
            .chain()
            .in_set(Frame::Listen),
    );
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
    pub(crate) capture: Option<Callback<Chord>>,
}

/// The keys that are down.
#[derive(Resource, Default)]
pub(crate) struct HeldKeys {
    keys: Vec<KeyCode>,
    /// Each with the seconds until it repeats, if it does.
    actions: Vec<(KeyCode, Action, Option<f32>)>,
    /// Whether Shift was down at any time in this frame, which may be a long one.
    pub(crate) shift: bool,
}

impl HeldKeys {
    pub(crate) fn actions<M: Message>(&self) -> impl Iterator<Item = &M> {
        self.actions.iter().filter_map(|(_, action, _)| action.get())
    }

    fn chord(&self, key: KeyCode) -> Chord {
        use KeyCode::*;
        let any = |keys: &[KeyCode]| keys.iter().any(|key| self.keys.contains(key));
        Chord {
            key: if key == NumpadEnter { Enter } else { key },
            control: any(&[ControlLeft, ControlRight, SuperLeft, SuperRight]),
            shift: any(&[ShiftLeft, ShiftRight]),
            alt: any(&[AltLeft, AltRight]),
        }
    }
}

fn let_go(mut held: ResMut<HeldKeys>) {
    *held = HeldKeys::default();
}

/// Reads the ordered messages, since in a slow frame a whole chord can come and go.
fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    (bindings, keymap): (Res<Bindings>, Res<ActiveKeymap>),
    (focus, fields, modals): (Res<InputFocus>, Query<(), With<EditableText>>, Query<&Modal>),
    mut held: ResMut<HeldKeys>,
    mut commands: Commands,
) {
    let modal = modals.iter().next();
    let context = match keymap.0 {
        _ if focus.get().is_some_and(|entity| fields.contains(entity)) => KeyContext::Typing,
        Some(keymap) if modal.is_none() => KeyContext::Board(keymap),
        _ => KeyContext::Dialog,
    };
    held.shift = held.chord(KeyCode::Space).shift;
    for input in inputs.read().filter(|input| !input.repeat) {
        let key = input.key_code;
        held.keys.retain(|&other| other != key);
        held.actions.retain(|(other, ..)| *other != key);
        if input.state == ButtonState::Pressed {
            held.keys.push(key);
            let chord = held.chord(key);
            held.shift |= chord.shift;
            let bound = bindings.action(context, chord);
            let is_back = bound.is_some_and(|(action, _)| action.get() == Some(&UiAction::Back));
            match (modal, bound) {
                (Some(Modal { cancel: Some(cancel), .. }), _) if is_back => {
                    commands.queue(cancel.clone())
                }
                (Some(Modal { capture: Some(_), .. }), _) if chord.is_modifier() => {}
                (Some(Modal { capture: Some(capture), .. }), _) => {
                    commands.queue(capture.call(chord))
                }
                (_, Some((action, repeats))) => {
                    commands.queue(action.clone());
                    held.actions.push((key, action.clone(), repeats.then_some(REPEAT_DELAY)));
                }
                (_, None) => {}
            }
        }
    }
}

fn repeat_held(
    time: Res<Time<Real>>,
    keyboard: Res<ButtonInput<KeyCode>>,
    mut held: ResMut<HeldKeys>,
    mut commands: Commands,
) {
    for (key, action, wait) in &mut held.actions {
        let Some(wait) = wait else { continue };
        *wait -= time.delta_secs().min(REPEAT_INTERVAL);
        if *wait <= 0.0 && keyboard.pressed(*key) {
            *wait += REPEAT_INTERVAL;
            commands.queue(action.clone());
        }
    }
}
