//! Text fields and sliders. They report what was entered as actions, and own no state.

use std::{ops::RangeInclusive, str::FromStr};

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::{FocusedInput, InputFocus},
    prelude::*,
    text::{EditableText, TextEdit},
    ui_widgets::ValueChange,
};

use super::{
    element::{Content, Element, ElementData, TextField, column, row, text},
    field_history::FieldHistory,
    theme::*,
    widgets::small,
};
use crate::{
    frame::Frame,
    input::{Action, Callback, Modal, OnPanels},
    locale::{Argument, tr},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Submitted>()
        .add_observer(slide)
        .add_observer(submit)
        .add_systems(Update, (report_typing, report_enter).chain().in_set(Frame::Listen));
}

/// The text that a field last held.
#[derive(Component)]
#[require(FieldHistory)]
pub(super) struct Reported(pub(super) String);

/// A focused field reports what is typed. Any other shows what it is told to.
fn report_typing(
    (focus, time): (Res<InputFocus>, Res<Time<Real>>),
    mut fields: Query<(Entity, &ElementData, &mut EditableText, &mut Reported, &mut FieldHistory)>,
    mut commands: Commands,
) {
    for (entity, data, mut editable, mut reported, mut history) in &mut fields {
        let Content::TextField(entry) = &data.content else {
            continue;
        };
        let typed = editable.value().to_string();
        if typed != reported.0 && !editable.is_composing() {
            commands.queue(entry.on_input.call(typed.clone()));
            history.note(&reported.0, &typed, time.elapsed_secs());
            reported.0 = typed;
        } else if focus.get() != Some(entity) && typed != entry.value {
            editable.editor_mut().set_text(&entry.value);
            editable.queue_edit(TextEdit::TextStart(false));
            *history = default();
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
    (modals, on_panels): (Query<&Modal>, Res<OnPanels>),
    mut commands: Commands,
) {
    if submitted.0 == 1 {
        modals.iter().filter_map(|modal| modal.submit.clone()).for_each(|it| commands.queue(it));
        if !on_panels.0 {
            focus.clear();
        }
    }
    submitted.0 = submitted.0.saturating_sub(1);
}

fn slide(change: On<ValueChange<f32>>, sliders: Query<&ElementData>, mut commands: Commands) {
    if let Ok(ElementData { content: Content::Slider { on_change, .. }, .. }) =
        sliders.get(change.source)
    {
        commands.queue(on_change.call((change.value * 100.0).round() / 100.0));
    }
}

pub(crate) fn text_field(
    on_input: impl Into<Callback<String>>,
    value: impl ToString,
    lines: u8,
) -> Element {
    let entry = TextField {
        on_input: on_input.into(),
        value: value.to_string(),
        lines,
        takes_focus: false,
    };
    Element::of(Content::TextField(entry))
        .fill(WELL)
        .edge(1.0, EDGE)
        .rounded(TIGHT)
        .padded(6.0, 3.0)
        .solid()
}

/// A number that can be typed or stepped. `shown` is empty while it has only its default.
pub(crate) fn number_field(
    on_input: impl Into<Callback<String>>,
    shown: impl ToString,
    value: i64,
) -> Element {
    let on_input = on_input.into();
    let step = |sign, by: i64| {
        row(0.0, [text(sign).bold().unbroken()])
            .centred()
            .sized(24.0, 24.0)
            .button(on_input.call((value + by).to_string()))
    };
    row(2.0, [step("−", -1), text_field(on_input.clone(), shown, 1).width(54.0), step("+", 1)])
}

/// The number in a field, or what should be there.
pub(crate) fn parse_number<T: FromStr + PartialOrd + Argument>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let value = text.trim().replace('−', "-").parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| tr!("widget-number-range", least = range.start(), greatest = range.end()))
}

pub(crate) fn slider(
    on_change: impl Into<Callback<f32>>,
    value: f32,
    range: RangeInclusive<f32>,
) -> Element {
    let share = (value - range.start()) / (range.end() - range.start());
    let track = Element::default().fill(EDGE).rounded(2.0).grow().style(|node| node.height = px(4));
    let thumb = Element::default().sized(14.0, 14.0).rounded(7.0).fill(ACCENT).floating();
    let thumb =
        thumb.style(|node| (node.left, node.margin.left) = (percent(100.0 * share), px(-7)));
    let bar = row(0.0, [track, thumb])
        .grow()
        .style(|node| (node.height, node.margin) = (px(22), UiRect::horizontal(px(GAP))));
    bar.slides(on_change, value, range)
}

impl Element {
    /// Makes any box a slider.
    pub(crate) fn slides(
        mut self,
        on_change: impl Into<Callback<f32>>,
        value: f32,
        range: RangeInclusive<f32>,
    ) -> Self {
        self.data.content = Content::Slider { on_change: on_change.into(), value, range };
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
        [small(label).cell(86.0), row(0.0, [control.style(|node| node.flex_grow = 1.0)]).grow()],
    )
}

/// A control under its name.
pub(crate) fn titled(label: impl Into<String>, control: Element) -> Element {
    column(2.0, [small(label), control])
}
