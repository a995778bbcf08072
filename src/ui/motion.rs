//! Moves elements without laying them out again.

use bevy::{prelude::*, text::TextLayoutInfo, ui::widget::TextScroll};

use super::element::{ElementData, Motion};
use crate::{frame::Frame, preferences::Settings};

const GLIDE_RATE: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (move_elements, size_thumbs).in_set(Frame::Place));
}

fn move_elements(
    (time, ui_scale, settings): (Res<Time>, Res<UiScale>, Res<Settings>),
    camera: Single<(&Camera, &Transform)>,
    mut elements: Query<(&ElementData, &mut UiTransform)>,
) {
    // The camera's global transform would be a frame late, and labels would trail the scene.
    let (camera, view) = (camera.0, GlobalTransform::from(*camera.1));
    for (data, mut transform) in &mut elements {
        let (place, scale) = match data.motion {
            Motion::Still | Motion::Label { .. } => continue,
            Motion::Pulse if settings.reduced_motion => (Vec2::ZERO, 1.0),
            Motion::Glide { x, scale } if settings.reduced_motion => (Vec2::X * x, scale),
            Motion::Over(point) => {
                let place = camera.world_to_viewport(&view, point).unwrap_or(Vec2::splat(-1000.0));
                (place.round() / ui_scale.0, 1.0)
            }
            Motion::Glide { x, scale } => match transform.translation.x {
                Val::Px(now)
                    if !transform.is_added()
                        && (now - x).abs() + (transform.scale.x - scale).abs() > 0.02 =>
                {
                    let share = 1.0 - (-GLIDE_RATE * time.delta_secs()).exp();
                    (Vec2::X * now.lerp(x, share), transform.scale.x.lerp(scale, share))
                }
                _ => (Vec2::X * x, scale),
            },
            Motion::Pulse => (Vec2::ZERO, 1.0 + 0.2 * (5.0 * time.elapsed_secs()).sin()),
        };
        transform.set_if_neq(UiTransform {
            translation: Val2::px(place.x, place.y),
            scale: Vec2::splat(scale),
            ..default()
        });
    }
}

#[derive(Component)]
pub(super) struct Thumb;

fn size_thumbs(
    mut thumbs: Query<(&ChildOf, &mut Node, &mut UiTransform), With<Thumb>>,
    scrollers: Query<(&ComputedNode, &Children)>,
    fields: Query<(&ComputedNode, &TextLayoutInfo, &TextScroll)>,
) {
    for (parent, mut node, mut transform) in &mut thumbs {
        let Ok((area, children)) = scrollers.get(parent.parent()) else {
            continue;
        };
        let (share, offset) = match fields.get(children[0]) {
            Ok((field, text, scrolled)) if children.len() == 2 => {
                let length = text.size.y.max(1.0);
                (field.content_box().height() / length, scrolled.0.y * area.size().y / length)
            }
            // It scrolls with the content, so it must move that much further to stay in view.
            _ => {
                let share = area.size().y / area.content_size().y.max(1.0);
                (share, area.scroll_position.y * (1.0 + share))
            }
        };
        let scale = area.inverse_scale_factor();
        let (top, height) = match share < 0.99 {
            true => (px((offset * scale).floor()), px((area.size().y * share * scale).floor())),
            false => (px(0), px(0)),
        };
        // Laid out down there, it would keep content that has shrunk from scrolling back.
        transform.set_if_neq(UiTransform::from_translation(Val2::new(px(0), top)));
        if node.height != height {
            node.height = height;
        }
    }
}
