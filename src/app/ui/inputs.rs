//! Text fields and sliders. They report what was entered as actions, and own no state.

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::{FocusedInput, InputFocus},
    prelude::*,
    text::{EditableText, TextEdit},
    ui_widgets::ValueChange,
};

use super::{Content, Element, ElementData, TextField, column, row, small, text, theme::*};
use crate::app::{
    Frame,
    action::{Action, Field},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Submitted>()
        .add_observer(slide)
        .add_observer(submit)
        .add_systems(Update, (report_typing, report_enter).chain().in_set(Frame::Listen));
}

/// The text that a field last held.
#[derive(Component)]
pub(super) struct Reported(pub(super) String);

/// A focused field reports what is typed. Any other shows what it is told to.
fn report_typing(
    focus: Res<InputFocus>,
    mut fields: Query<(Entity, &ElementData, &mut EditableText, &mut Reported)>,
    mut actions: MessageWriter<Action>,
) {
    for (entity, data, mut editable, mut reported) in &mut fields {
        let Content::TextField(entry) = &data.content else {
            continue;
        };
        let typed = editable.value().to_string();
        if typed != reported.0 && !editable.is_composing() {
            actions.write(Action::Enter(entry.field, typed.clone()));
            reported.0 = typed;
        } else if focus.get() != Some(entity) && typed != entry.value {
            editable.editor_mut().set_text(&entry.value);
            editable.queue_edit(TextEdit::TextEnd(false));
            reported.0.clone_from(&entry.value);
        }
    }
}

fn submit(
    input: On<FocusedInput<KeyboardInput>>,
    fields: Query<&ElementData>,
    mut submitted: ResMut<Submitted>,
) {
    if let Ok(ElementData { content: Content::TextField(TextField { lines: 1, .. }), .. }) =
        fields.get(input.focused_entity)
        && input.input.state.is_pressed()
        && matches!(input.input.key_code, KeyCode::Enter | KeyCode::NumpadEnter)
    {
        submitted.0 = 2;
    }
}

/// Frames until Enter is reported. Text typed just before it reaches the field a frame later.
#[derive(Resource, Default)]
struct Submitted(u8);

fn report_enter(
    mut submitted: ResMut<Submitted>,
    mut focus: ResMut<InputFocus>,
    mut actions: MessageWriter<Action>,
) {
    if submitted.0 == 1 {
        actions.write(Action::Submit);
        focus.clear();
    }
    submitted.0 = submitted.0.saturating_sub(1);
}

fn slide(
    change: On<ValueChange<f32>>,
    sliders: Query<&ElementData>,
    mut actions: MessageWriter<Action>,
) {
    if let Ok(&ElementData { content: Content::Slider { field, .. }, .. }) =
        sliders.get(change.source)
    {
        actions.write(Action::Enter(field, format!("{:.2}", change.value)));
    }
}

pub(crate) fn text_field(field: Field, value: impl ToString, lines: u8) -> Element {
    let entry = TextField { field, value: value.to_string(), lines, takes_focus: false };
    Element::of(Content::TextField(entry))
        .fill(WELL)
        .edge(1.0, EDGE)
        .rounded(TIGHT)
        .padded(6.0, 3.0)
        .solid()
}

/// A number that can be typed or stepped. `shown` is empty while it has only its default.
pub(crate) fn number_field(field: Field, shown: impl ToString, value: i64) -> Element {
    let step = |sign, by: i64| {
        row(0.0, [text(sign).bold().unbroken()])
            .centred()
            .sized(24.0, 24.0)
            .button(Action::Enter(field, (value + by).to_string()))
    };
    row(2.0, [step("−", -1), text_field(field, shown, 1).width(54.0), step("+", 1)])
}

pub(crate) fn slider(field: Field, value: f32, range: std::ops::RangeInclusive<f32>) -> Element {
    let share = (value - range.start()) / (range.end() - range.start());
    let track = Element::default().fill(EDGE).rounded(2.0).grow().style(|node| node.height = px(4));
    let thumb = Element::default().sized(14.0, 14.0).rounded(7.0).fill(ACCENT).floating();
    let thumb =
        thumb.style(|node| (node.left, node.margin.left) = (percent(100.0 * share), px(-7)));
    let bar = row(0.0, [track, thumb])
        .grow()
        .style(|node| (node.height, node.margin) = (px(22), UiRect::horizontal(px(GAP))));
    bar.slides(field, value, range)
}

impl Element {
    /// Makes any box a slider.
    pub(crate) fn slides(
        mut self,
        field: Field,
        value: f32,
        range: std::ops::RangeInclusive<f32>,
    ) -> Self {
        self.data.content = Content::Slider { field, value, range };
        self.solid()
    }
}

/// Small buttons, of which those that are chosen are lit.
pub(crate) fn choices<S: Into<String>, A: Into<Action>>(
    options: impl IntoIterator<Item = (S, bool, A)>,
) -> Element {
    row(
        3.0,
        options
            .into_iter()
            .map(|(label, is_chosen, action)| small_button(label, action).chosen(is_chosen)),
    )
    .wrapping()
}

pub(crate) fn small_button(label: impl Into<String>, action: impl Into<Action>) -> Element {
    row(TIGHT, [small(label).colour(TEXT).unbroken()]).centred().padded(7.0, 3.0).button(action)
}

/// A control with its name to the left.
pub(crate) fn labelled(label: impl Into<String>, control: Element) -> Element {
    row(
        GAP,
        [small(label).cell(74.0), row(0.0, [control.style(|node| node.flex_grow = 1.0)]).grow()],
    )
}

/// A control under its name.
pub(crate) fn titled(label: impl Into<String>, control: Element) -> Element {
    column(2.0, [small(label), control])
}
