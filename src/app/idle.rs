//! Lets the game rest when nobody is using it, so that it does not keep a core busy.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    frame::{Busy, Frame},
    play::{Pace, Phase},
};

/// Seconds without input before resting, with the focus and without it.
const PATIENCE: f32 = 30.0;
const UNFOCUSED_PATIENCE: f32 = 3.0;
const RESTING_FRAME: Duration = Duration::from_secs(5);
/// A gamepad does not wake the window, and has to be asked.
const RESTING_FRAME_WITH_PAD: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rest.in_set(Frame::Place));
}

fn rest(
    (mut inputs, mut busy): (MessageReader<WindowEvent>, MessageReader<Busy>),
    (phase, pace, window): (Res<State<Phase>>, Res<Pace>, Single<&Window>),
    (real, mut ambient): (Res<Time<Real>>, ResMut<Time<Virtual>>),
    mut winit: ResMut<WinitSettings>,
    gamepads: Query<(), With<Gamepad>>,
    mut last_stir: Local<f32>,
) {
    use Phase::*;
    let is_playing = !pace.paused
        && matches!(**phase, Walking | Striking | ShotInFlight | ShowingResult | Thinking);
    if inputs.read().count() + busy.read().count() > 0 || is_playing {
        *last_stir = real.elapsed_secs();
    }
    let is_resting = real.elapsed_secs() - *last_stir
        > if window.focused { PATIENCE } else { UNFOCUSED_PATIENCE };
    let mode = if is_resting {
        UpdateMode::reactive_low_power(if gamepads.is_empty() {
            RESTING_FRAME
        } else {
            RESTING_FRAME_WITH_PAD
        })
    } else {
        UpdateMode::Continuous
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
    if is_resting { ambient.pause() } else { ambient.unpause() }
}
