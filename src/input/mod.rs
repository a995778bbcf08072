//! Keys and gamepads, and the actions that they and the toolkit's widgets send. It knows of no screen: each
//! brings its own action types and binds its own keys.

mod action;
mod bindings;
mod chord;
mod context;
mod gamepad;
mod held;
mod keyboard;
mod keystroke;
mod legends;
mod pad_chord;

use bevy::prelude::*;

use crate::locale::tr;

pub(crate) use action::{Action, Callback, UiAction};
pub(crate) use bindings::{Bindings, KeyContext, Keymap, PadRebinding, Rebinding};
pub(crate) use chord::{Chord, control, key, shift};
pub(crate) use context::{ActiveKeymap, Modal, OnPanels};
pub(crate) use held::HeldKeys;
pub(crate) use keystroke::Keystroke;
pub(crate) use pad_chord::{PadButton, PadChord, Way, pad, triggered};

pub(crate) fn plugin(app: &mut App) {
    use {KeyCode as K, KeyContext::*};
    let mut keys = Bindings::default();

    let arrows = [K::ArrowRight, K::ArrowDown, K::ArrowLeft, K::ArrowUp].into_iter().zip(Way::ALL);
    keys.bind(
        "focus",
        &[Dialog],
        || tr!("keys-focus"),
        arrows.map(|(code, way)| (key(code), UiAction::Focus(way))),
    )
    .on_pad(Way::ALL.map(|way| pad(PadButton::Cross(way))))
    .repeating();
    keys.bind(
        "scroll",
        &[Dialog],
        || tr!("keys-scroll"),
        [(key(K::PageUp), UiAction::Scroll(-1)), (key(K::PageDown), UiAction::Scroll(1))],
    )
    .on_pad([Way::Up, Way::Down].map(|way| pad(PadButton::RightStick(way))))
    .repeating();
    keys.bind(
        "back",
        &[Typing, Dialog, AnyBoard],
        || tr!("keys-back"),
        [(key(K::Escape), UiAction::Back)],
    )
    .on_pad([pad(PadButton::B)]);
    keys.bind(
        "panels",
        &[Typing, Dialog, AnyBoard],
        || tr!("keys-panels"),
        [(key(K::F2), UiAction::Panels)],
    )
    .on_pad([pad(PadButton::X)]);
    keys.bind("help", &[Dialog, AnyBoard], || tr!("keys-help"), [(key(K::F1), UiAction::Help)])
        .on_pad([triggered(PadButton::View)]);
    app.add_message::<UiAction>()
        .insert_resource(keys)
        .init_resource::<ActiveKeymap>()
        .init_resource::<OnPanels>()
        .init_resource::<HeldKeys>()
        .add_plugins((keystroke::plugin, keyboard::plugin, gamepad::plugin));
}
