//! Keys, and the actions that they and the toolkit's widgets send. It knows of no screen: each
//! brings its own action types and binds its own keys.

mod action;
mod bindings;
mod chord;
mod keyboard;
mod keystroke;
mod legends;

use bevy::prelude::*;

use crate::locale::tr;

pub(crate) use action::{Action, Callback, UiAction};
pub(crate) use bindings::{Bindings, KeyContext, Keymap, Rebinding};
pub(crate) use chord::{Chord, control, key, shift};
pub(crate) use keyboard::{ActiveKeymap, HeldKeys, Modal};
pub(crate) use keystroke::Keystroke;

pub(crate) fn plugin(app: &mut App) {
    use {KeyCode as K, KeyContext::*};
    let mut keys = Bindings::default();
    let arrows = [(K::ArrowUp, -1), (K::ArrowLeft, -1), (K::ArrowDown, 1), (K::ArrowRight, 1)];
    keys.bind(
        "focus",
        &[Dialog],
        tr!("keys-focus"),
        arrows.map(|(code, step)| (key(code), UiAction::Focus(step))),
    );
    keys.bind(
        "back",
        &[Typing, Dialog, AnyBoard],
        tr!("keys-back"),
        [(key(K::Escape), UiAction::Back)],
    );
    keys.bind("help", &[Dialog, AnyBoard], tr!("keys-help"), [(key(K::F1), UiAction::Help)]);
    app.add_message::<UiAction>()
        .insert_resource(keys)
        .add_plugins((keystroke::plugin, keyboard::plugin));
}
