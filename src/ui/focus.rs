//! Walks the focus from widget to widget, by the arrows or a gamepad.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::KeyboardInput,
    input_focus::{AutoFocus, FocusCause, FocusedInput, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui_widgets::{Activate, Button, ScrollArea, SetSliderValue, SliderValueChange},
};

use super::{
    element::{Content, ElementData, TextField},
    theme,
};
use crate::{
    frame::Frame,
    input::{Bindings, Modal, OnPanels, UiAction, Way},
};

const SCROLL_STEP: f32 = 48.0;
/// A step aside counts for this many steps ahead.
const SIDEWAYS_COST: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Steering>()
        .add_observer(leave_field)
        .add_observer(return_to_board)
        .add_systems(
            Update,
            (take_up_mouse, switch_panels, walk, press, scroll).chain().in_set(Frame::Act),
        );
}

/// Whether the focus has been moved since the mouse last was. It then opens tips, as a pointer does.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Steering(pub(super) bool);

#[derive(Clone, Copy)]
struct Widget {
    entity: Entity,
    area: Rect,
    scroller: Option<Entity>,
    is_in_sight: bool,
    is_primary: bool,
}

#[derive(SystemParam)]
struct Widgets<'w, 's> {
    elements: Query<
        'w,
        's,
        (
            Entity,
            &'static ElementData,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
    parents: Query<'w, 's, &'static ChildOf>,
    modals: Query<'w, 's, (Entity, &'static Modal)>,
    scrollers: Query<'w, 's, (), With<ScrollArea>>,
}

impl Widgets<'_, '_> {
    fn is_in_reach(&self, entity: Entity) -> bool {
        self.modals.is_empty()
            || self.parents.iter_ancestors(entity).any(|it| self.modals.contains(it))
    }

    /// Those of the dialog, or else all, from the top left.
    fn all(&self) -> Vec<Widget> {
        let widgets = self.elements.iter().filter_map(|(entity, data, node, place, clip)| {
            let is_widget = matches!(
                data.content,
                Content::Button(_) | Content::TextField(_) | Content::Slider { .. }
            );
            // A whole window that can be clicked is no button to walk to.
            let is_widget = is_widget && !node.is_empty() && data.node.height != percent(100);
            (is_widget && self.is_in_reach(entity)).then(|| Widget {
                entity,
                area: Rect::from_center_size(place.translation, node.size()),
                scroller: self
                    .parents
                    .iter_ancestors(entity)
                    .find(|&it| self.scrollers.contains(it)),
                is_in_sight: clip.is_none_or(|it| it.clip.contains(place.translation)),
                is_primary: data.fill == Some(theme::ACCENT),
            })
        });
        let mut widgets: Vec<_> = widgets.collect();
        widgets.sort_by_key(|it| (it.area.min.y as i32, it.area.min.x as i32));
        widgets
    }
}

/// The nearest widget in a direction. A list is walked to its end before it is left.
fn next(widgets: &[Widget], from: Widget, way: Way) -> Option<Entity> {
    let ahead = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][way as usize];
    let cost = |other: &Widget| {
        let offset = other.area.center() - from.area.center();
        let gap = offset.abs() - other.area.half_size() - from.area.half_size();
        let (along, aside) = (gap.dot(ahead.abs()), gap.dot(ahead.perp().abs()).max(0.0));
        let is_in_line =
            way == Way::Up || way == Way::Down || aside == 0.0 || other.scroller != from.scroller;
        let leaves_list = from.scroller.is_some() && other.scroller != from.scroller;
        let is_open = other.is_in_sight || other.scroller == from.scroller;
        (offset.dot(ahead) > 0.0 && along > -4.0 && is_in_line && is_open)
            .then(|| (leaves_list, (along + SIDEWAYS_COST * aside) as i32, offset.length() as i32))
    };
    let nearest = widgets.iter().filter_map(|it| Some((cost(it)?, it.entity))).min();
    // With nothing that way, it goes on in reading order, so that no widget is out of reach.
    let place = widgets.iter().position(|it| it.entity == from.entity)?;
    let step = if ahead.element_sum() > 0.0 { 1 } else { widgets.len() - 1 };
    Some(nearest.map_or(widgets[(place + step) % widgets.len()].entity, |it| it.1))
}

fn take_up_mouse(
    (mut moves, mouse): (MessageReader<CursorMoved>, Res<ButtonInput<MouseButton>>),
    modals: Query<(), With<Modal>>,
    (mut steering, mut on_panels): (ResMut<Steering>, ResMut<OnPanels>),
) {
    if moves.read().count() > 0 {
        steering.set_if_neq(Steering(false));
    }
    if mouse.get_just_pressed().len() > 0 || !modals.is_empty() {
        on_panels.set_if_neq(OnPanels(false));
    }
}

fn switch_panels(
    mut actions: MessageReader<UiAction>,
    (widgets, window): (Widgets, Single<&Window>),
    (mut on_panels, mut steering, mut focus): (
        ResMut<OnPanels>,
        ResMut<Steering>,
        ResMut<InputFocus>,
    ),
    mut last: Local<Option<Entity>>,
) {
    for _ in
        actions.read().filter(|&&action| action == UiAction::Panels && widgets.modals.is_empty())
    {
        on_panels.0 ^= true;
        steering.0 = on_panels.0;
        let foot = window.physical_size().as_vec2() * Vec2::new(0.5, 1.0);
        let rank = |it: &Widget| {
            (Some(it.entity) != *last, !it.is_primary, it.area.center().distance(foot) as u32)
        };
        match widgets.all().into_iter().filter(|it| it.is_in_sight && on_panels.0).min_by_key(rank)
        {
            Some(first) => focus.set(first.entity, FocusCause::Navigated),
            None => {
                (*last, on_panels.0) = (focus.get(), false);
                focus.clear();
            }
        }
    }
}

/// A button round the board hands the keys back to it, since most of them choose what to do there.
fn return_to_board(
    _: On<Activate>,
    on_panels: Res<OnPanels>,
    mut actions: MessageWriter<UiAction>,
) {
    actions.write_batch(on_panels.0.then_some(UiAction::Panels));
}

fn walk(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    (widgets, bindings, on_panels): (Widgets, Res<Bindings>, Res<OnPanels>),
    (mut focus, mut steering): (ResMut<InputFocus>, ResMut<Steering>),
) {
    for action in actions.read().filter(|_| on_panels.0 || !widgets.modals.is_empty()) {
        let UiAction::Focus(way) = *action else { continue };
        let all = widgets.all();
        let from = all.iter().copied().find(|it| Some(it.entity) == focus.get());
        let slider = from.filter(|it| {
            widgets
                .elements
                .get(it.entity)
                .is_ok_and(|it| matches!(it.1.content, Content::Slider { .. }))
        });
        if let (Some(Widget { entity, .. }), Way::Left | Way::Right) = (slider, way) {
            // A slider hears the arrow keys by itself.
            if bindings.is_on_pad() {
                let change =
                    SliderValueChange::RelativeStep(if way == Way::Left { -1.0 } else { 1.0 });
                commands.trigger(SetSliderValue { entity, change });
            }
        } else if let Some(to) =
            from.map_or(all.first().map(|it| it.entity), |from| next(&all, from, way))
        {
            focus.set(to, FocusCause::Navigated);
            steering.0 = true;
        }
    }
}

/// Up and down have no work in a field of one line, nor in one that they have only come across.
fn leave_field(
    input: On<FocusedInput<KeyboardInput>>,
    (fields, on_panels): (Query<&ElementData>, Res<OnPanels>),
    mut actions: MessageWriter<UiAction>,
) {
    if let Ok(ElementData { content: Content::TextField(TextField { lines, .. }), .. }) =
        fields.get(input.focused_entity)
        && input.input.state.is_pressed()
        && (*lines == 1 || on_panels.0)
    {
        actions.write_batch(match input.input.key_code {
            KeyCode::ArrowUp => Some(UiAction::Focus(Way::Up)),
            KeyCode::ArrowDown => Some(UiAction::Focus(Way::Down)),
            _ => None,
        });
    }
}

fn press(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    widgets: Widgets,
    focus: Res<InputFocus>,
) {
    for entity in
        actions.read().filter(|&&action| action == UiAction::Press).filter_map(|_| focus.get())
    {
        match widgets.elements.get(entity).map(|it| &it.1.content) {
            Ok(Content::Button(button)) if button.enabled => commands.trigger(Activate { entity }),
            Ok(Content::TextField(_)) => widgets
                .modals
                .iter()
                .filter_map(|it| it.1.submit.clone())
                .for_each(|it| commands.queue(it)),
            _ => {}
        }
    }
}

fn scroll(
    mut actions: MessageReader<UiAction>,
    widgets: Widgets,
    mut scrollers: Query<(Entity, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    for action in actions.read() {
        let UiAction::Scroll(way) = *action else { continue };
        for (_, node, mut scrolled) in scrollers.iter_mut().filter(|it| widgets.is_in_reach(it.0)) {
            let hidden =
                (node.content_size().y - node.size().y).max(0.0) * node.inverse_scale_factor();
            scrolled.y = (scrolled.y + f32::from(way) * SCROLL_STEP).clamp(0.0, hidden);
        }
    }
}

/// A click elsewhere in a dialog takes the focus, but Enter should still press its main button.
/// A button round the board keeps it only while it is being walked among, or it would take Space.
pub(super) fn mend_focus(
    (mut focus, steering, on_panels): (ResMut<InputFocus>, Res<Steering>, Res<OnPanels>),
    (focusable, buttons): (Query<(), With<TabIndex>>, Query<(), With<Button>>),
    first: Query<Entity, (With<AutoFocus>, With<Button>)>,
    (parents, modals): (Query<&ChildOf>, Query<(), With<Modal>>),
) {
    let is_walked_to = |entity| {
        let is_in_dialog = || parents.iter_ancestors(entity).any(|it| modals.contains(it));
        buttons.contains(entity) && (on_panels.0 || steering.0 && is_in_dialog())
    };
    if focus.get().is_none_or(|entity| !focusable.contains(entity) && !is_walked_to(entity)) {
        match first.iter().next() {
            Some(button) => focus.set(button, FocusCause::Navigated),
            None if focus.get().is_some() => focus.clear(),
            None => {}
        }
    }
}
