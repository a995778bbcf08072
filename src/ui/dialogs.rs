//! Dialogs, and the questions that several screens ask.

use bevy::prelude::*;

use super::{
    element::{Content, Element, column, row, text},
    inputs::text_field,
    theme::*,
    widgets::{button, panel, small},
};
use crate::{
    input::{Action, Bindings, Callback, KeyContext, Keymap, Keystroke, Modal, PadChord, UiAction},
    locale::tr,
};

impl Element {
    /// Keeps the keyboard among the buttons inside.
    pub(crate) fn modal(mut self) -> Self {
        self.data.content = Content::Modal(Modal::default());
        self
    }

    fn with_modal(mut self, change: impl FnOnce(&mut Modal)) -> Self {
        if let Content::Modal(modal) = &mut self.data.content {
            change(modal);
        }
        self
    }

    /// Moves a dialog to the foot of the window, and leaves the scene above it bright.
    pub(crate) fn lowered(self) -> Self {
        self.fill(Color::NONE).style(|node| {
            (node.justify_content, node.padding.bottom) = (JustifyContent::FlexEnd, px(GAP))
        })
    }

    /// What Escape does in a dialog, in place of [`UiAction::Back`].
    pub(crate) fn on_cancel(self, action: impl Into<Action>) -> Self {
        self.with_modal(|modal| modal.cancel = Some(action.into()))
    }

    /// What Enter does in one of a dialog's fields.
    pub(crate) fn on_submit(self, action: impl Into<Action>) -> Self {
        self.with_modal(|modal| modal.submit = Some(action.into()))
    }

    /// Has a dialog take the next key, whatever it is bound to.
    pub(crate) fn on_any_key(self, callback: impl Into<Callback<Keystroke>>) -> Self {
        self.with_modal(|modal| modal.capture = Some(callback.into()))
    }

    /// The same, for a gamepad.
    pub(crate) fn on_any_button(self, callback: impl Into<Callback<PadChord>>) -> Self {
        self.with_modal(|modal| modal.capture_button = Some(callback.into()))
    }
}

/// A panel in the middle of the window, with everything else out of reach behind it.
pub(crate) fn dialog(
    title: impl Into<String>,
    width: f32,
    body: impl IntoIterator<Item = Element>,
    buttons: impl IntoIterator<Item = Element>,
) -> Element {
    let title = title.into();
    let key =
        title.bytes().fold(0, |key: u64, byte| key.wrapping_mul(31).wrapping_add(byte.into()));
    let buttons =
        row(GAP, buttons).wrapping().style(|node| node.justify_content = JustifyContent::FlexEnd);
    let sheet = panel([
        text(title).size(LARGE).bold().colour(ACCENT),
        column(GAP, body).scrolling(),
        buttons,
    ]);
    let sheet = sheet.fill(INK).edge(2.0, FRAME).width(width).padded(24.0, 20.0).style(|node| {
        (node.row_gap, node.max_width, node.max_height) = (px(12), percent(98), percent(96))
    });
    column(0.0, [sheet]).covering().centred().fill(VEIL).solid().modal().key(key)
}

/// A dialog that only tells something.
pub(crate) fn notice(title: &str, lines: &[String], close: Action) -> Element {
    let buttons = [button(tr!("button-close"), close.clone()).focused()];
    dialog(title, 620.0, lines.iter().take(12).map(text), buttons).on_cancel(close)
}

/// Asks for a name, which may not be blank.
pub(crate) fn name_prompt(
    [title, verb]: [String; 2],
    name: &str,
    on_input: impl Into<Callback<String>>,
    [confirm, cancel]: [Action; 2],
) -> Element {
    let problem = name.trim().is_empty().then(|| tr!("dialog-needs-name"));
    let accept = button(verb, confirm.clone()).primary().unless(problem.clone());
    let buttons = [button(tr!("button-cancel"), cancel.clone()), accept];
    dialog(title, 460.0, [text_field(on_input, name, 1).focused()], buttons)
        .on_cancel(cancel)
        .when(problem.is_none(), |dialog| dialog.on_submit(confirm))
}

pub(crate) fn confirm_deletion(
    title: String,
    name: &str,
    path: &std::path::Path,
    [confirm, cancel]: [Action; 2],
) -> Element {
    let body = [text(tr!("dialog-gone-for-good", name)), small(path.display().to_string())];
    let buttons = [
        button(tr!("button-cancel"), cancel.clone()).focused(),
        button(tr!("button-delete"), confirm).primary(),
    ];
    dialog(title, 480.0, body, buttons).on_cancel(cancel)
}

pub(crate) fn key_list(bindings: &Bindings, keymap: Keymap) -> Element {
    let entries = bindings.list(KeyContext::Board(keymap));
    let entry = |(keys, meaning): &(String, String)| {
        row(GAP, [text(keys).size(SMALL).bold().cell(170.0), small(meaning).grow()])
    };
    let columns = entries
        .chunks(entries.len().div_ceil(2))
        .map(|half| column(6.0, half.iter().map(entry)).grow());
    dialog(
        tr!("button-keys"),
        960.0,
        [row(WIDE, columns).aligned(AlignItems::Start)],
        [button(tr!("button-close"), UiAction::Back).focused()],
    )
}
