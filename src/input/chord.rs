//! A key with its modifiers, and its name on screen.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{locale::tr, rules::is_default};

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

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

impl Chord {
    pub(super) fn letter(self) -> Option<char> {
        ('a'..='z').zip(LETTERS).find(|&(_, code)| code == self.key).map(|(letter, _)| letter)
    }

    /// The chord that this one, named by position, stands for on a key that gave `legend`. Keys of
    /// other scripts than Latin keep their position.
    pub(super) fn with_legend(self, legend: &str) -> Self {
        let Ok(legend) = legend.parse::<char>() else { return self };
        if legend.is_ascii_alphabetic() {
            return Self {
                key: LETTERS[usize::from(legend.to_ascii_lowercase() as u8 - b'a')],
                ..self
            };
        }
        let key = match legend {
            ',' => KeyCode::Comma,
            '.' => KeyCode::Period,
            '[' => KeyCode::BracketLeft,
            ']' => KeyCode::BracketRight,
            '=' | '+' => KeyCode::Equal,
            '-' => KeyCode::Minus,
            // A mark where a US keyboard has a letter is not that letter.
            _ if legend.is_ascii_punctuation() && self.letter().is_some() => KeyCode::Semicolon,
            _ => return self,
        };
        // In another place, it may be Shift or AltGr that makes the mark.
        if key == self.key { self } else { Self { key, shift: false, alt: false, ..self } }
    }

    /// macOS quits on Cmd+Q, and asks nobody.
    pub(super) fn quits(self) -> bool {
        self == control(KeyCode::KeyQ)
    }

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
            self.code().strip_prefix('F').is_some_and(|number| !number.is_empty());
        !(self.control || self.alt || is_function_key || self.key == KeyCode::Escape)
    }

    pub(super) fn label(self) -> String {
        let key = self.key_name();
        let key = if self.shift { tr!("key-with-shift", key) } else { key };
        let key = if self.alt { tr!("key-with-alt", key) } else { key };
        if self.control { tr!("key-with-control", key) } else { key }
    }

    pub(super) fn modifiers(self) -> [bool; 3] {
        [self.control, self.alt, self.shift]
    }

    /// The key's standard code, such as `KeyA` or `F5`.
    fn code(self) -> String {
        format!("{:?}", self.key)
    }

    pub(super) fn key_name(self) -> String {
        use KeyCode::*;
        match self.key {
            Escape => tr!("key-escape"),
            Space => tr!("key-space"),
            Enter => tr!("key-enter"),
            Tab => tr!("key-tab"),
            Backspace => tr!("key-backspace"),
            Delete => tr!("key-delete"),
            Insert => tr!("key-insert"),
            Home => tr!("key-home"),
            End => tr!("key-end"),
            PageUp => tr!("key-page-up"),
            PageDown => tr!("key-page-down"),
            ArrowUp => tr!("key-up"),
            ArrowDown => tr!("key-down"),
            ArrowLeft => tr!("key-left"),
            ArrowRight => tr!("key-right"),
            Equal => "+".into(),
            Minus => "−".into(),
            Comma => ",".into(),
            Period => ".".into(),
            BracketLeft => "[".into(),
            BracketRight => "]".into(),
            _ => self.code().trim_start_matches("Key").trim_start_matches("Digit").into(),
        }
    }
}
