//! Turns the buttons and sticks of any gamepad into the same actions as keys send.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    action::UiAction,
    bindings::{Bindings, KeyContext},
    context::InputContext,
    held::{HeldKeys, Source},
    pad_chord::{PadButton, PadChord, Way, pad},
};
use crate::frame::{Busy, Frame};

/// How far a stick is pushed before it counts.
const DEAD_ZONE: f32 = 0.55;
/// How far past the middle of its sector, in sectors, a stick keeps its direction. Over a half, so
/// that it does not flicker on a border.
const STICKINESS: f32 = 0.7;

const BUTTONS: [(GamepadButton, PadButton); 15] = [
    (GamepadButton::South, PadButton::A),
    (GamepadButton::East, PadButton::B),
    (GamepadButton::West, PadButton::X),
    (GamepadButton::North, PadButton::Y),
    (GamepadButton::LeftTrigger, PadButton::LeftBumper),
    (GamepadButton::RightTrigger, PadButton::RightBumper),
    (GamepadButton::RightTrigger2, PadButton::RightTrigger),
    (GamepadButton::Select, PadButton::View),
    (GamepadButton::Start, PadButton::Menu),
    (GamepadButton::LeftThumb, PadButton::LeftThumb),
    (GamepadButton::RightThumb, PadButton::RightThumb),
    (GamepadButton::DPadRight, PadButton::Cross(Way::Right)),
    (GamepadButton::DPadDown, PadButton::Cross(Way::Down)),
    (GamepadButton::DPadLeft, PadButton::Cross(Way::Left)),
    (GamepadButton::DPadUp, PadButton::Cross(Way::Up)),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (put_down, read_pads).chain().in_set(Frame::Listen));
}

/// Which of some sectors, clockwise from the right, a stick points into.
fn sector(stick: Vec2, sectors: u8, was_in: impl Fn(u8) -> bool) -> Option<u8> {
    let off = |sector: u8| {
        Vec2::from_angle(-TAU * f32::from(sector) / f32::from(sectors)).angle_to(stick).abs()
    };
    let kept =
        (0..sectors).find(|&it| was_in(it) && off(it) < STICKINESS * TAU / f32::from(sectors));
    let nearest = || (0..sectors).min_by(|&a, &b| off(a).total_cmp(&off(b)));
    kept.or_else(nearest).filter(|_| stick.length() > DEAD_ZONE)
}

fn buttons_down(gamepad: &Gamepad, is_on_board: bool, before: &[PadButton]) -> Vec<PadButton> {
    let stick = |stick: Vec2, sectors, button: fn(u8) -> PadButton| {
        sector(stick, sectors, |it| before.contains(&button(it))).map(button)
    };
    let left = match is_on_board {
        true => stick(gamepad.left_stick(), 6, PadButton::LeftStick),
        false => stick(gamepad.left_stick(), 4, |it| PadButton::Cross(Way::ALL[usize::from(it)])),
    };
    let right =
        stick(gamepad.right_stick(), 4, |it| PadButton::RightStick(Way::ALL[usize::from(it)]));
    // In a slow frame, a press can come and go.
    let pressed =
        BUTTONS.into_iter().filter(|it| gamepad.pressed(it.0) || gamepad.just_pressed(it.0));
    pressed.map(|it| it.1).chain(left).chain(right).collect()
}

/// Prompts go back to naming keys when one is used, or the last gamepad is unplugged.
fn put_down(
    (keys, mouse): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    gamepads: Query<(), With<Gamepad>>,
    mut bindings: ResMut<Bindings>,
) {
    let is_other_used = keys.get_just_pressed().len() + mouse.get_just_pressed().len() > 0;
    if bindings.is_on_pad && (is_other_used || gamepads.is_empty()) {
        bindings.is_on_pad = false;
    }
}

fn read_pads(
    mut commands: Commands,
    (gamepads, window): (Query<&Gamepad>, Single<&Window>),
    (input, mut bindings): (InputContext, ResMut<Bindings>),
    mut held: ResMut<HeldKeys>,
    mut before: Local<Vec<PadButton>>,
) {
    // A gamepad is heard whichever window has the focus.
    let gamepads = Vec::from_iter(gamepads.iter().filter(|_| window.focused));
    // It cannot type, and so walks on from a field as from a button.
    let context =
        Some(input.context()).filter(|&it| it != KeyContext::Typing).unwrap_or(KeyContext::Dialog);
    let down = Vec::from_iter(
        gamepads.iter().flat_map(|it| buttons_down(it, context != KeyContext::Dialog, &before)),
    );
    let left_trigger = gamepads.iter().any(|it| it.pressed(GamepadButton::LeftTrigger2));
    let is_pressed_again = |button: PadButton| {
        BUTTONS.iter().any(|it| it.1 == button && gamepads.iter().any(|pad| pad.just_pressed(it.0)))
    };

    held.release(|source| matches!(source, Source::Button(it) if !down.contains(&it) || is_pressed_again(it)));
    for &button in down.iter().filter(|&&it| !before.contains(&it) || is_pressed_again(it)) {
        bindings.is_on_pad = true;
        let chord = PadChord { button, left_trigger };
        let capture = input.modal().and_then(|modal| modal.capture_button.as_ref());
        match (capture, bindings.button_action(context, chord)) {
            _ if chord == pad(PadButton::B) || button == PadButton::Menu => {
                commands.queue(input.back())
            }
            (Some(capture), _) => commands.queue(capture.call(chord)),
            _ if button == PadButton::A && context == KeyContext::Dialog => {
                _ = commands.write_message(UiAction::Press)
            }
            (None, Some((action, repeats))) => {
                commands.queue(action.clone());
                held.hold(Source::Button(button), action.clone(), repeats);
            }
            (None, None) => {}
        }
    }
    if !down.is_empty() {
        commands.write_message(Busy);
    }
    *before = down;
}
