//! A gamepad's button, alone or with the left trigger, and its name on screen.

use serde::{Deserialize, Serialize};

use crate::locale::tr;

/// Named as on an Xbox pad or a Steam Deck. A stick that is pushed one way counts as a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PadButton {
    #[default]
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    RightTrigger,
    View,
    Menu,
    LeftThumb,
    RightThumb,
    Cross(Way),
    RightStick(Way),
    /// In sixths of a turn, clockwise from the right.
    LeftStick(u8),
}

/// A direction on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Way {
    Right,
    Down,
    Left,
    Up,
}

impl Way {
    /// Clockwise.
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    fn name(self) -> String {
        match self {
            Self::Right => tr!("key-right"),
            Self::Down => tr!("key-down"),
            Self::Left => tr!("key-left"),
            Self::Up => tr!("key-up"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PadChord {
    pub(super) button: PadButton,
    pub(super) left_trigger: bool,
}

pub(crate) fn pad(button: PadButton) -> PadChord {
    PadChord { button, left_trigger: false }
}

pub(crate) fn triggered(button: PadButton) -> PadChord {
    PadChord { button, left_trigger: true }
}

impl PadChord {
    pub(super) fn label(self) -> String {
        use PadButton::*;
        let name = match self.button {
            A | B | X | Y | View | Menu => format!("{:?}", self.button),
            LeftBumper => "LB".into(),
            RightBumper => "RB".into(),
            RightTrigger => "RT".into(),
            LeftThumb => "L3".into(),
            RightThumb => "R3".into(),
            Cross(way) => way.name(),
            RightStick(way) => tr!("pad-right-stick", way = way.name()),
            LeftStick(_) => tr!("pad-left-stick"),
        };
        if self.left_trigger { format!("LT+{name}") } else { name }
    }
}
