//! Lets the wheel scroll a field that holds more lines than it shows.

use bevy::{
    prelude::*,
    text::TextLayoutInfo,
    ui::widget::{TextScroll, scroll_editable_text},
};

use super::interaction::wheel_notches;

const NOTCH: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_wheel).add_systems(PostUpdate, hold_scroll.after(scroll_editable_text));
}

/// Bevy scrolls back to the caret in every frame, so the wheel's place is kept until that moves.
#[derive(Component)]
struct Wheeled {
    offset: f32,
    caret: Option<Rect>,
}

fn caret(text: &TextLayoutInfo) -> Option<Rect> {
    text.cursor.map(|(_, rect)| rect)
}

fn turn_wheel(
    mut scroll: On<Pointer<Scroll>>,
    mut commands: Commands,
    mut fields: Query<(&ComputedNode, &TextLayoutInfo, &mut TextScroll)>,
) {
    let Ok((node, text, mut scrolled)) = fields.get_mut(scroll.entity) else { return };
    let hidden = text.size.y - node.content_box().height();
    if hidden > 1.0 {
        let by = wheel_notches(&scroll) * NOTCH / node.inverse_scale_factor();
        scrolled.0.y = (scrolled.0.y - by).clamp(0.0, hidden);
        commands.entity(scroll.entity).insert(Wheeled { offset: scrolled.0.y, caret: caret(text) });
        scroll.propagate(false);
    }
}

fn hold_scroll(
    mut commands: Commands,
    mut fields: Query<(Entity, &Wheeled, &TextLayoutInfo, &mut TextScroll)>,
) {
    for (entity, wheeled, text, mut scrolled) in &mut fields {
        match caret(text) == wheeled.caret {
            true => scrolled.0.y = wheeled.offset.min(text.size.y),
            false => _ = commands.entity(entity).remove::<Wheeled>(),
        }
    }
}
