//! The keys that move the camera, on every screen that shows a board.

use bevy::prelude::*;

use crate::{
    input::{
        Bindings, KeyContext,
        PadButton::{RightStick, RightThumb},
        Way::*,
        key, pad, shift, triggered,
    },
    locale::tr,
};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum CameraAction {
    /// Rightward and away from the viewer.
    Pan(i8, i8),
    Orbit(i8),
    Tilt(i8),
    Zoom(i8),
    Frame,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) struct ToggleGrid;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CameraAction>().add_message::<ToggleGrid>();
    use {CameraAction::*, KeyCode as K};
    let (mut keys, boards) = (app.world_mut().resource_mut::<Bindings>(), &[KeyContext::AnyBoard]);
    let arrows = [
        (K::ArrowLeft, Pan(-1, 0)),
        (K::ArrowRight, Pan(1, 0)),
        (K::ArrowUp, Pan(0, 1)),
        (K::ArrowDown, Pan(0, -1)),
    ];
    keys.bind("pan", boards, || tr!("keys-pan"), arrows.map(|(code, pan)| (key(code), pan)))
        .on_pad([Left, Right, Up, Down].map(RightStick).map(triggered));
    let turns = [
        (K::ArrowLeft, Orbit(-1)),
        (K::ArrowRight, Orbit(1)),
        (K::ArrowUp, Tilt(1)),
        (K::ArrowDown, Tilt(-1)),
    ];
    keys.bind("orbit", boards, || tr!("keys-orbit"), turns.map(|(code, turn)| (shift(code), turn)))
        .on_pad([Left, Right].map(RightStick).map(pad));
    keys.bind(
        "zoom",
        boards,
        || tr!("keys-zoom"),
        [(key(K::Equal), Zoom(1)), (key(K::Minus), Zoom(-1))],
    )
    .on_pad([Up, Down].map(RightStick).map(pad));
    keys.bind("frame", boards, || tr!("keys-frame"), [(key(K::Home), Frame)])
        .on_pad([pad(RightThumb)]);
    keys.bind("grid", boards, || tr!("keys-grid"), [(key(K::KeyG), ToggleGrid)]);
}
