//! What the pointer and the keyboard focus do to elements.

use bevy::{
    input::mouse::MouseScrollUnit,
    input_focus::{
        AutoFocus, FocusCause, InputFocus,
        tab_navigation::{NavAction, TabIndex, TabNavigation},
    },
    picking::{
        hover::{HoverMap, Hovered},
        pointer::PointerId,
    },
    prelude::*,
    ui::{InteractionDisabled, Pressed, UiSystems},
    ui_widgets::{Activate, Button, ScrollIntoView, Slider},
};

use super::{
    element::{Content, ElementData},
    theme,
};
use crate::{
    audio::Sound,
    frame::Frame,
    input::{Modal, UiAction},
    rules::{Position, UnitId},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>()
        .add_observer(activate)
        .add_observer(turn_wheel)
        .add_systems(Update, find_pointed.in_set(Frame::Listen))
        .add_systems(Update, move_focus.in_set(Frame::Act))
        .add_systems(
            Update,
            (mend_focus, reveal_focus.run_if(resource_changed::<InputFocus>), shade_buttons)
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
}

fn find_pointed(
    hovers: Res<HoverMap>,
    parents: Query<&ChildOf>,
    elements: Query<&ElementData>,
    mut pointed: ResMut<Pointed>,
) {
    let hovered = hovers.get(&PointerId::Mouse).into_iter().flat_map(|hits| hits.keys());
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
    pointed.set_if_neq(Pointed { tip, places, subject: chain().find_map(|data| data.subject) });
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

fn move_focus(
    mut actions: MessageReader<UiAction>,
    navigation: TabNavigation,
    (modals, sliders): (Query<Entity, With<Modal>>, Query<(), With<Slider>>),
    keyboard: Res<ButtonInput<KeyCode>>,
    mut focus: ResMut<InputFocus>,
) {
    for action in actions.read() {
        let (&UiAction::Focus(step), Some(modal)) = (action, modals.iter().next()) else {
            continue;
        };
        let is_sliding = focus.get().is_some_and(|entity| sliders.contains(entity));
        if is_sliding && keyboard.any_just_pressed([KeyCode::ArrowLeft, KeyCode::ArrowRight]) {
            continue;
        }
        let step = if step < 0 { NavAction::Previous } else { NavAction::Next };
        if let Ok(next) = navigation
            .navigate(&focus, step)
            .or_else(|_| navigation.initialize(modal, NavAction::First))
        {
            focus.set(next, FocusCause::Navigated);
        }
    }
}

/// A click elsewhere in a dialog takes the focus, but Enter should still press its main button.
fn mend_focus(
    mut focus: ResMut<InputFocus>,
    focusable: Query<(), With<TabIndex>>,
    first: Query<Entity, (With<AutoFocus>, With<Button>)>,
) {
    if focus.get().is_none_or(|entity| !focusable.contains(entity)) {
        match first.iter().next() {
            Some(button) => focus.set(button, FocusCause::Navigated),
            None if focus.get().is_some() => focus.clear(),
            None => {}
        }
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
            () if hovered.get() => fill.mix(&Color::WHITE, 0.08),
            () => fill,
        }));
        let edge = if focus.get() == Some(entity) {
            theme::TEXT
        } else {
            data.edge.unwrap_or(Color::NONE)
        };
        border.set_if_neq(BorderColor::all(edge));
    }
}
