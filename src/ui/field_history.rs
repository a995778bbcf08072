//! Undo and Redo within a text field.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::FocusedInput,
    prelude::*,
    text::{EditableText, TextEdit},
};

/// Seconds without typing after which what is typed next is undone apart.
const PAUSE: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_through);
}

#[derive(Component, Default)]
pub(super) struct FieldHistory {
    past: Vec<String>,
    future: Vec<String>,
    last_typed: Option<f32>,
    /// What Undo or Redo has just put in the field, which is therefore not typing.
    restored: Option<String>,
}

impl FieldHistory {
    /// A step lasts until a pause, or the start of another word.
    pub(super) fn note(&mut self, before: &str, after: &str, now: f32) {
        if self.restored.take().is_some_and(|restored| restored == after) {
            return;
        }
        let has_paused = self.last_typed.replace(now).is_none_or(|last| now - last > PAUSE);
        if has_paused || before.ends_with(char::is_whitespace) {
            self.past.push(before.into());
        }
        self.future.clear();
    }

    fn step(&mut self, is_back: bool, now: String) -> Option<String> {
        let (from, to) = match is_back {
            true => (&mut self.past, &mut self.future),
            false => (&mut self.future, &mut self.past),
        };
        let text = from.pop()?;
        to.push(now);
        (self.restored, self.last_typed) = (Some(text.clone()), None);
        Some(text)
    }
}

/// Like the clipboard's keys in a field, these are the platform's and cannot be rebound.
fn step_through(
    input: On<FocusedInput<KeyboardInput>>,
    modifiers: Res<ButtonInput<Key>>,
    mut fields: Query<(&mut EditableText, &mut FieldHistory)>,
) {
    let is_shortcut =
        input.input.state.is_pressed() && modifiers.any_pressed([Key::Control, Key::Super]);
    let is_back = match &input.input.logical_key {
        Key::Character(it) if is_shortcut && it.eq_ignore_ascii_case("z") => {
            !modifiers.pressed(Key::Shift)
        }
        Key::Character(it) if is_shortcut && it.eq_ignore_ascii_case("y") => false,
        _ => return,
    };
    if let Ok((mut field, mut history)) = fields.get_mut(input.focused_entity)
        && let Some(text) = history.step(is_back, field.value().to_string())
    {
        field.editor_mut().set_text(&text);
        field.queue_edit(TextEdit::TextEnd(false));
    }
}
