//! The editor's default keys.

use bevy::prelude::*;

use super::{
    action::{self, BalanceAction, Destination, EditorAction, FileAction},
    cursor::CursorAction,
};
use crate::{
    input::{Bindings, Chord, KeyContext, Keymap, control, key},
    locale::tr,
};

pub(super) const EDITOR_KEYS: Keymap = Keymap { id: "editor", title: || tr!("keymap-editor") };

pub(super) fn plugin(app: &mut App) {
    use {EditorAction::*, KeyCode as K, action::Tool as T};
    let mut keys = app.world_mut().resource_mut::<Bindings>();
    let (here, anywhere) =
        (&[KeyContext::Board(EDITOR_KEYS)], &[KeyContext::Board(EDITOR_KEYS), KeyContext::Typing]);
    let tool = |(code, tool)| (key(code), Tool(tool));
    keys.bind(
        "paint_tools",
        here,
        || tr!("keys-paint-tools"),
        [(K::KeyB, T::Brush), (K::KeyL, T::Line), (K::KeyF, T::Fill), (K::KeyI, T::Eyedropper)]
            .map(tool),
    );
    keys.bind(
        "ground_tools",
        here,
        || tr!("keys-ground-tools"),
        [(K::KeyR, T::Raise), (K::KeyD, T::Lower), (K::KeyE, T::Level)].map(tool),
    );
    keys.bind(
        "other_tools",
        here,
        || tr!("keys-other-tools"),
        [(K::KeyS, T::Select), (K::KeyU, T::Unit), (K::KeyZ, T::Zone), (K::KeyP, T::Probe)]
            .map(tool),
    );
    let steps =
        [(K::ArrowLeft, -1, 0), (K::ArrowRight, 1, 0), (K::ArrowUp, 0, -1), (K::ArrowDown, 0, 1)];
    keys.bind(
        "editor_cursor",
        here,
        || tr!("keys-step-cursor"),
        steps.map(|(code, columns, rows)| (control(code), CursorAction::Step(columns, rows))),
    )
    .repeating();
    keys.bind(
        "use_tool",
        here,
        || tr!("keys-use-tool"),
        [(key(K::Enter), CursorAction::Click), (key(K::Space), CursorAction::Drag)],
    );
    keys.bind(
        "brush_size",
        here,
        || tr!("keys-brush-size"),
        [(key(K::BracketLeft), GrowBrush(-1)), (key(K::BracketRight), GrowBrush(1))],
    );
    keys.bind("symmetry", here, || tr!("keys-symmetry"), [(key(K::KeyY), NextSymmetry)]);
    keys.bind(
        "clipboard",
        here,
        || tr!("keys-clipboard"),
        [(control(K::KeyC), Copy), (control(K::KeyX), Cut), (control(K::KeyV), Paste)],
    );
    keys.bind(
        "reorient",
        here,
        || tr!("keys-reorient"),
        [(key(K::KeyT), TurnClip), (key(K::KeyM), MirrorClip)],
    );
    keys.bind(
        "delete",
        here,
        || tr!("keys-delete"),
        [(key(K::Delete), Delete), (key(K::Backspace), Delete)],
    );
    keys.bind("duplicate", here, || tr!("keys-duplicate"), [(control(K::KeyD), Duplicate)]);
    keys.bind("heights", here, || tr!("keys-heights"), [(key(K::Digit5), Heights)]);
    let both = |code| Chord { shift: true, ..control(code) };
    keys.bind(
        "history",
        here,
        || tr!("keys-history"),
        [(control(K::KeyZ), Undo), (control(K::KeyY), Redo), (both(K::KeyZ), Redo)],
    );
    keys.bind(
        "views",
        here,
        || tr!("keys-views"),
        [(K::Digit1, Sight), (K::Digit2, Reach), (K::Digit3, Colliders), (K::Digit4, FromAbove)]
            .map(|(code, view)| (key(code), view)),
    );
    keys.bind(
        "open",
        here,
        || tr!("keys-open"),
        [(control(K::KeyN), FileAction::ShowNew), (control(K::KeyO), FileAction::ShowOpen)],
    );
    keys.bind(
        "save",
        anywhere,
        || tr!("keys-save"),
        [(control(K::KeyS), FileAction::Save(None)), (both(K::KeyS), FileAction::SaveAs(None))],
    );
    keys.bind("export", here, || tr!("keys-export"), [(control(K::KeyE), FileAction::Export)]);
    keys.bind("balance", anywhere, || tr!("keys-balance"), [(key(K::F6), BalanceAction::Toggle)]);
    keys.bind("play_test", anywhere, || tr!("keys-play-test"), [(key(K::F5), PlayTest)]);
    keys.bind(
        "leave",
        here,
        || tr!("keys-leave"),
        [(control(K::KeyW), FileAction::Depart(Destination::Menu))],
    );
}
