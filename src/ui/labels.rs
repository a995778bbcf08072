//! Lays out the labels over the scene together, so that none covers another.

use bevy::prelude::*;

use super::{
    element::{Element, ElementData, Motion, nothing},
    layer::Layer,
    theme::INK,
    widgets::over,
};
use crate::frame::Frame;

/// Between a label and its point, and between two labels.
const STEM: f32 = 7.0;
const SPACING: f32 = 2.0;
/// The line that ties a label to its point is laid out this long, and then stretched.
const TIE_LENGTH: f32 = 100.0;
/// A step aside counts for this many steps up.
const SIDEWAYS_COST: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_labels.in_set(Frame::Place));
}

/// Stands an element near a point in the scene, clear of other labels, and ties it to the point.
pub(crate) fn label(point: Vec3, element: Element, tie: Color) -> Element {
    tied(element, tie).motion(Motion::Label { point, rank: 1 })
}

/// As [`label`], for one that comes and goes, and so must not push the others about.
pub(crate) fn passing_label(point: Vec3, element: Element, tie: Color) -> Element {
    tied(element, tie).motion(Motion::Label { point, rank: 2 })
}

/// Keeps labels off an area that stands on a point in the scene.
pub(crate) fn clearing(point: Vec3, size: Vec2) -> Element {
    let mut base = over(Vec3::ZERO, Element::default().sized(size.x, size.y));
    base.children.insert(0, nothing());
    base.motion(Motion::Label { point, rank: 0 })
}

fn tied(element: Element, colour: Color) -> Element {
    let tie = Element::default().sized(4.0, TIE_LENGTH).fill(colour).edge(1.0, INK).floating();
    let tie = tie.style(|node| (node.left, node.top) = (px(-2), px(-TIE_LENGTH / 2.0)));
    let mut base = over(Vec3::ZERO, element);
    base.children.insert(0, tie.in_layer(Layer::Ties));
    base
}

/// The free place nearest to where a label would like to be: there, above, or to one side.
fn nearest_free(wanted: Rect, taken: &[Rect]) -> Rect {
    let moved = |by: Vec2| Rect { min: wanted.min + by, max: wanted.max + by };
    let climb = |aside: f32| {
        let mut by = Vec2::X * aside * wanted.width();
        let blocks =
            |other: &Rect, by| !other.inflate(SPACING / 2.0).intersect(moved(by)).is_empty();
        while let Some(other) = taken.iter().find(|other| blocks(other, by)) {
            by.y = other.min.y - SPACING - wanted.max.y;
        }
        by
    };
    let cost = |by: &Vec2| by.x.abs() * SIDEWAYS_COST - by.y;
    let options = [0.0, -0.25, 0.25, -0.55, 0.55, -1.05, 1.05].map(climb);
    moved(options.into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default())
}

fn place_labels(
    ui_scale: Res<UiScale>,
    camera: Single<(&Camera, &Transform)>,
    elements: Query<(Entity, &ElementData, &Children)>,
    nodes: Query<&ComputedNode>,
    mut places: Query<(&mut UiTransform, &mut ZIndex)>,
) {
    // The camera's global transform would be a frame late, and labels would trail the scene.
    let (camera, view) = (camera.0, GlobalTransform::from(*camera.1));
    let window = camera.logical_viewport_rect().unwrap_or_default().inflate(60.0);
    let mut labels: Vec<_> = elements
        .iter()
        .filter_map(|(entity, data, children)| {
            let (Motion::Label { point, rank }, &[tie, content]) = (data.motion, &children[..])
            else {
                return None;
            };
            let anchor =
                camera.world_to_viewport(&view, point).ok().filter(|&it| window.contains(it));
            let size =
                nodes.get(content).map(|node| node.size() * node.inverse_scale_factor()).ok()?;
            Some((rank, anchor.map(|it| it.round() / ui_scale.0), size, [entity, tie]))
        })
        .collect();
    // The nearest first, so that those behind them climb.
    labels.sort_by_key(|&(rank, anchor, ..)| (rank, anchor.map(|it| (-it.y as i32, it.x as i32))));
    let mut taken = Vec::new();
    for (_, anchor, size, entities) in labels {
        let (foot, to_anchor) = anchor.map_or((Vec2::splat(-1000.0), Vec2::Y), |anchor| {
            let place = nearest_free(
                Rect::from_center_size(anchor - Vec2::Y * (STEM + size.y / 2.0), size),
                &taken,
            );
            taken.push(place);
            let foot = Vec2::new(place.center().x, place.max.y);
            (foot, anchor - foot)
        });
        let Ok([(mut base, mut depth), (mut tie, _)]) = places.get_many_mut(entities) else {
            continue;
        };
        // Over the marks that are not laid out, such as shields.
        depth.set_if_neq(ZIndex(1));
        base.set_if_neq(UiTransform::from_translation(Val2::px(foot.x, foot.y)));
        tie.set_if_neq(UiTransform {
            translation: Val2::px(to_anchor.x / 2.0, to_anchor.y / 2.0),
            rotation: Rot2::radians(Vec2::Y.angle_to(to_anchor)),
            scale: Vec2::new(1.0, to_anchor.length() / TIE_LENGTH),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Dice;

    #[test]
    fn no_two_labels_of_a_crowd_overlap() {
        let (mut dice, mut taken) = (Dice::new(1), Vec::<Rect>::new());
        for _ in 0..60 {
            let [x, y, width, height] = [200, 120, 70, 25].map(|most| dice.below(most) as f32);

            let place = nearest_free(Rect::new(x, y, x + 20.0 + width, y + 10.0 + height), &taken);

            assert!(taken.iter().all(|other| other.intersect(place).is_empty()));
            taken.push(place);
        }
    }

    #[test]
    fn a_label_moves_no_further_than_it_must() {
        let wanted = Rect::new(0.0, 0.0, 60.0, 14.0);

        assert_eq!(nearest_free(wanted, &[Rect::new(70.0, 0.0, 130.0, 14.0)]), wanted);
        assert_eq!(nearest_free(wanted, &[wanted]), Rect::new(0.0, -16.0, 60.0, -2.0));
    }
}
