//! Turns keys into named actions.

mod bindings;
mod chord;
mod defaults;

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
    Frame, Screen,
    action::{Action, BattleAction, ReplayAction},
    saves::SavesPage,
    settings::Page,
    ui::Modal,
};
use crate::play::{Replay, ReplayCommand};

pub(super) use bindings::{Bindings, Context, Rebinding};
pub(super) use chord::Chord;

/// Seconds that a key is held before it repeats, and then between repeats.
const REPEAT_DELAY: f32 = 0.45;
const REPEAT_INTERVAL: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Bindings>().init_resource::<Held>().add_systems(
        Update,
        (let_go.run_if(on_message::<KeyboardFocusLost>), repeat_held, read_keys)
            .chain()
            .in_set(Frame::Listen),
    );
}

/// The keys that are down.
#[derive(Resource, Default)]
pub(super) struct Held {
    keys: Vec<KeyCode>,
    /// Each with the seconds until it repeats.
    actions: Vec<(KeyCode, Action, f32)>,
    /// Whether Shift was down at any time in this frame, which may be a long one.
    pub(super) shift: bool,
}

impl Held {
    pub(super) fn actions(&self) -> impl Iterator<Item = &Action> {
        self.actions.iter().map(|(_, action, _)| action)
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

fn let_go(mut held: ResMut<Held>) {
    *held = Held::default();
}

/// Reads the ordered messages, since in a slow frame a whole chord can come and go.
fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    (bindings, screen, replay): (Res<Bindings>, Res<State<Screen>>, Option<Res<Replay>>),
    (settings, saves): (Res<Page>, Res<SavesPage>),
    (focus, fields, modals): (
        Res<InputFocus>,
        Query<(), With<EditableText>>,
        Query<(), With<Modal>>,
    ),
    mut held: ResMut<Held>,
    mut actions: MessageWriter<Action>,
) {
    let context = match **screen {
        _ if focus.get().is_some_and(|entity| fields.contains(entity)) => Context::Typing,
        Screen::Battle if modals.is_empty() && replay.is_some() => Context::Replay,
        Screen::Battle if modals.is_empty() => Context::Battle,
        Screen::Editor if modals.is_empty() => Context::Editor,
        _ => Context::Dialog,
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
            if let Some(action) = settings.intercept(chord).or_else(|| saves.intercept(chord)) {
                actions.write(action);
            } else if let Some(action) = bindings.action(context, chord) {
                actions.write(action.clone());
                held.actions.push((key, action.clone(), REPEAT_DELAY));
            }
        }
    }
}

fn repeat_held(
    time: Res<Time<Real>>,
    keyboard: Res<ButtonInput<KeyCode>>,
    mut held: ResMut<Held>,
    mut actions: MessageWriter<Action>,
) {
    use BattleAction::{ScrollLog, StepCursor, StepUnit};
    for (key, action, wait) in &mut held.actions {
        *wait -= time.delta_secs().min(REPEAT_INTERVAL);
        if *wait <= 0.0
            && keyboard.pressed(*key)
            && matches!(
                action,
                Action::Battle(StepCursor(_) | StepUnit(_) | ScrollLog(_))
                    | Action::Replay(ReplayAction::Cue(
                        ReplayCommand::Back | ReplayCommand::Forward
                    ))
            )
        {
            *wait += REPEAT_INTERVAL;
            actions.write(action.clone());
        }
    }
}
