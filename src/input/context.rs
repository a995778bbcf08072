//! What has the keyboard and the gamepad: the board, its panels, a dialog or a field.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*, text::EditableText};

use super::{
    action::{Action, Callback, UiAction},
    bindings::{KeyContext, Keymap},
    keystroke::Keystroke,
    pad_chord::PadChord,
};

/// The keys that are in force while no dialog or field has the keyboard.
#[derive(Resource, Default)]
pub(crate) struct ActiveKeymap(pub(crate) Option<Keymap>);

/// Whether the arrows walk among the buttons round a board, as they do in a dialog.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct OnPanels(pub(crate) bool);

/// On a dialog, which takes the keyboard from the board. There is one at a time.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub(crate) struct Modal {
    /// Sent in place of [`UiAction::Back`], so that the screen underneath does not back out too.
    pub(crate) cancel: Option<Action>,
    /// Sent by Enter in one of its fields.
    pub(crate) submit: Option<Action>,
    /// Takes every other key, whatever it is bound to.
    pub(crate) capture: Option<Callback<Keystroke>>,
    /// The same, for a gamepad.
    pub(crate) capture_button: Option<Callback<PadChord>>,
}

#[derive(SystemParam)]
pub(super) struct InputContext<'w, 's> {
    keymap: Res<'w, ActiveKeymap>,
    on_panels: Res<'w, OnPanels>,
    focus: Res<'w, InputFocus>,
    fields: Query<'w, 's, (), With<EditableText>>,
    modals: Query<'w, 's, &'static Modal>,
}

impl InputContext<'_, '_> {
    pub(super) fn modal(&self) -> Option<&Modal> {
        self.modals.iter().next()
    }

    pub(super) fn context(&self) -> KeyContext {
        match self.keymap.0 {
            _ if self.focus.get().is_some_and(|it| self.fields.contains(it)) => KeyContext::Typing,
            Some(keymap) if self.modals.is_empty() && !self.on_panels.0 => {
                KeyContext::Board(keymap)
            }
            _ => KeyContext::Dialog,
        }
    }

    /// What backing out sends.
    pub(super) fn back(&self) -> Action {
        match self.modal() {
            Some(Modal { cancel: Some(cancel), .. }) => cancel.clone(),
            None if self.on_panels.0 => UiAction::Panels.into(),
            _ => UiAction::Back.into(),
        }
    }
}
