//! What the pointer and the keyboard focus do to elements.

use bevy::{
    input::mouse::MouseScrollUnit,
    input_focus::InputFocus,
    picking::{
        hover::{HoverMap, Hovered},
        pointer::PointerId,
    },
    prelude::*,
    ui::{InteractionDisabled, Pressed, UiSystems},
    ui_widgets::{Activate, Button, ScrollIntoView},
};

use super::{
    element::{Content, ElementData},
    focus::Steering,
    theme,
};
use crate::{
    audio::Sound,
    frame::Frame,
    rules::{Position, UnitId},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>()
        .add_observer(activate)
        .add_observer(turn_wheel)
        .add_systems(Update, find_pointed.in_set(Frame::Listen))
        .add_systems(
            Update,
            (
                super::focus::mend_focus,
                reveal_focus.run_if(resource_changed::<InputFocus>),
                shade_buttons,
            )
                .chain()
                .in_set(Frame::Place),
        )
        // An entity that is used again for a new element has the old one's size until then.
        .add_systems(PostUpdate, reveal.after(UiSystems::Layout));
}

/// What the interface says about the element under the pointer.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Pointed {
    pub(super) tip: Vec<(String, Color)>,
    pub(crate) subject: Option<UnitId>,
    pub(crate) places: Vec<Position>,
    /// Where the element is in the window, if it is the focus that points at it.
    pub(super) anchor: Option<Vec2>,
}

fn find_pointed(
    hovers: Res<HoverMap>,
    parents: Query<&ChildOf>,
    elements: Query<&ElementData>,
    (focus, steering): (Res<InputFocus>, Res<Steering>),
    boxes: Query<(&UiGlobalTransform, &ComputedNode)>,
    mut pointed: ResMut<Pointed>,
) {
    let focused = focus.get().filter(|_| steering.0);
    let anchor = focused
        .and_then(|it| boxes.get(it).ok())
        .map(|(place, node)| place.translation * node.inverse_scale_factor());
    let hovered = hovers
        .get(&PointerId::Mouse)
        .into_iter()
        .flat_map(|hits| hits.keys())
        .filter(|_| focused.is_none())
        .chain(&focused);
    let chain = || {
        elements.iter_many(
            hovered
                .clone()
                .flat_map(|&entity| std::iter::once(entity).chain(parents.iter_ancestors(entity))),
        )
    };
    let tip =
        chain().map(|data| &data.tip).find(|tip| !tip.is_empty()).cloned().unwrap_or_default();
    let places =
        chain().map(|data| &data.places).find(|it| !it.is_empty()).cloned().unwrap_or_default();
    pointed.set_if_neq(Pointed {
        tip,
        places,
        anchor,
        subject: chain().find_map(|data| data.subject),
    });
}

fn activate(
    activate: On<Activate>,
    elements: Query<&ElementData>,
    mut commands: Commands,
    mut sounds: MessageWriter<Sound>,
) {
    if let Ok(ElementData { content: Content::Button(button), .. }) = elements.get(activate.entity)
    {
        commands.queue(button.action.clone());
        sounds.write(Sound("click"));
    }
}

/// A trackpad reports pixels, of which many make one notch of a wheel.
pub(crate) fn wheel_notches(scroll: &Scroll) -> f32 {
    match scroll.unit {
        MouseScrollUnit::Line => scroll.y,
        MouseScrollUnit::Pixel => scroll.y / 50.0,
    }
}

fn turn_wheel(
    scroll: On<Pointer<Scroll>>,
    elements: Query<&ElementData>,
    mut notches: Local<f32>,
    mut commands: Commands,
) {
    if let Ok(ElementData { wheel: Some([up, down]), .. }) = elements.get(scroll.entity) {
        *notches += wheel_notches(&scroll);
        let action = if *notches > 0.0 { up } else { down };
        (0..notches.abs() as u8).for_each(|_| commands.queue(action.clone()));
        *notches = notches.fract();
    }
}

/// On an element that is to be scrolled into view, as soon as it has been laid out.
#[derive(Component)]
pub(super) struct Revealing;

/// Tab may lead to a field that is scrolled out of sight.
fn reveal_focus(mut commands: Commands, focus: Res<InputFocus>) {
    focus.get().into_iter().for_each(|entity| _ = commands.entity(entity).try_insert(Revealing));
}

fn reveal(mut commands: Commands, elements: Query<(Entity, &ComputedNode), With<Revealing>>) {
    for (entity, _) in elements.iter().filter(|(_, node)| !node.is_empty()) {
        commands.entity(entity).remove::<Revealing>();
        commands.trigger(ScrollIntoView { entity });
    }
}

fn shade_buttons(
    focus: Res<InputFocus>,
    mut buttons: Query<
        (
            Entity,
            &ElementData,
            &Hovered,
            Has<Pressed>,
            Has<InteractionDisabled>,
            &mut BackgroundColor,
            &mut BorderColor,
        ),
        With<Button>,
    >,
) {
    for (entity, data, hovered, pressed, disabled, mut background, mut border) in &mut buttons {
        let fill = data.fill.unwrap_or(Color::NONE);
        background.set_if_neq(BackgroundColor(match () {
            () if disabled => theme::PANEL,
            () if pressed => fill.mix(&Color::BLACK, 0.25),
            () if hovered.get() || focus.get() == Some(entity) => fill.mix(&Color::WHITE, 0.08),
            () => fill,
        }));
        let edge = if focus.get() == Some(entity) {
            Color::WHITE
        } else {
            data.edge.unwrap_or(Color::NONE)
        };
        border.set_if_neq(BorderColor::all(edge));
    }
}
