//! The editor's default keys.

use bevy::prelude::*;

use super::action::{self, BalanceAction, Destination, EditorAction, FileAction};
use crate::input::{Bindings, Chord, KeyContext, Keymap, control, key};

pub(super) const EDITOR_KEYS: Keymap = Keymap("Editor keys");

pub(super) fn plugin(app: &mut App) {
    use {EditorAction::*, KeyCode as K, action::Tool as T};
    let mut keys = app.world_mut().resource_mut::<Bindings>();
    let (here, anywhere) =
        (&[KeyContext::Board(EDITOR_KEYS)], &[KeyContext::Board(EDITOR_KEYS), KeyContext::Typing]);
    let tool = |(code, tool)| (key(code), Tool(tool));
    keys.bind(
        "paint_tools",
        here,
        "Brush, line, fill, eyedropper",
        [(K::KeyB, T::Brush), (K::KeyL, T::Line), (K::KeyF, T::Fill), (K::KeyI, T::Eyedropper)]
            .map(tool),
    );
    keys.bind(
        "ground_tools",
        here,
        "Raise, lower, level",
        [(K::KeyR, T::Raise), (K::KeyD, T::Lower), (K::KeyE, T::Level)].map(tool),
    );
    keys.bind(
        "other_tools",
        here,
        "Select, unit, zone, probe",
        [(K::KeyS, T::Select), (K::KeyU, T::Unit), (K::KeyZ, T::Zone), (K::KeyP, T::Probe)]
            .map(tool),
    );
    keys.bind(
        "brush_size",
        here,
        "Brush size",
        [(key(K::BracketLeft), GrowBrush(-1)), (key(K::BracketRight), GrowBrush(1))],
    );
    keys.bind("symmetry", here, "Next symmetry", [(key(K::KeyY), NextSymmetry)]);
    keys.bind(
        "clipboard",
        here,
        "Copy, cut, paste",
        [(control(K::KeyC), Copy), (control(K::KeyX), Cut), (control(K::KeyV), Paste)],
    );
    keys.bind(
        "reorient",
        here,
        "Turn or mirror the selection or the copy",
        [(key(K::KeyT), TurnClip), (key(K::KeyM), MirrorClip)],
    );
    keys.bind(
        "delete",
        here,
        "Clear the selection, or delete the unit",
        [(key(K::Delete), Delete), (key(K::Backspace), Delete)],
    );
    let both = |code| Chord { shift: true, ..control(code) };
    keys.bind(
        "history",
        here,
        "Undo, redo",
        [(control(K::KeyZ), Undo), (control(K::KeyY), Redo), (both(K::KeyZ), Redo)],
    );
    keys.bind(
        "views",
        here,
        "Sight, reach, colliders, from above",
        [(K::Digit1, Sight), (K::Digit2, Reach), (K::Digit3, Colliders), (K::Digit4, FromAbove)]
            .map(|(code, view)| (key(code), view)),
    );
    keys.bind(
        "open",
        here,
        "New, open",
        [(control(K::KeyN), FileAction::ShowNew), (control(K::KeyO), FileAction::ShowOpen)],
    );
    keys.bind(
        "save",
        anywhere,
        "Save, save as",
        [(control(K::KeyS), FileAction::Save(None)), (both(K::KeyS), FileAction::SaveAs(None))],
    );
    keys.bind("export", here, "Export with its mods", [(control(K::KeyE), FileAction::Export)]);
    keys.bind(
        "balance",
        anywhere,
        "Start or cancel the balance report",
        [(key(K::F6), BalanceAction::Toggle)],
    );
    keys.bind("play_test", anywhere, "Play-test", [(key(K::F5), PlayTest)]);
    keys.bind(
        "leave",
        here,
        "Leave the editor",
        [(control(K::KeyW), FileAction::Depart(Destination::Menu))],
    );
}
