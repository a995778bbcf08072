//! A key with its modifiers, and its name on screen.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::is_default;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chord {
    pub(crate) key: KeyCode,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) control: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) shift: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) alt: bool,
}

impl Default for Chord {
    fn default() -> Self {
        key(KeyCode::Space)
    }
}

pub(crate) fn key(key: KeyCode) -> Chord {
    Chord { key, control: false, shift: false, alt: false }
}

pub(crate) fn shift(code: KeyCode) -> Chord {
    Chord { shift: true, ..key(code) }
}

pub(crate) fn control(code: KeyCode) -> Chord {
    Chord { control: true, ..key(code) }
}

impl Chord {
    pub(crate) fn is_modifier(self) -> bool {
        use KeyCode::*;
        matches!(
            self.key,
            ControlLeft
                | ControlRight
                | SuperLeft
                | SuperRight
                | ShiftLeft
                | ShiftRight
                | AltLeft
                | AltRight
        )
    }

    pub(super) fn edits_text(self) -> bool {
        let is_function_key =
            self.key_name().strip_prefix('F').is_some_and(|number| !number.is_empty());
        !(self.control || self.alt || is_function_key || self.key == KeyCode::Escape)
    }

    pub(super) fn label(self) -> String {
        self.modifiers() + &self.key_name()
    }

    pub(super) fn modifiers(self) -> String {
        let held = [(self.control, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")];
        held.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).collect()
    }

    pub(super) fn key_name(self) -> String {
        let name = format!("{:?}", self.key);
        let short =
            ["Key", "Digit", "Arrow"].into_iter().find_map(|prefix| name.strip_prefix(prefix));
        match short.unwrap_or(&name) {
            "Escape" => "Esc",
            "Equal" => "+",
            "Minus" => "−",
            "Comma" => ",",
            "Period" => ".",
            "BracketLeft" => "[",
            "BracketRight" => "]",
            "PageUp" => "PgUp",
            "PageDown" => "PgDn",
            name => name,
        }
        .into()
    }
}
