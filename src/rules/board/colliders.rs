//! The Rapier colliders that a board's hexes share, and the heights that rays are cast at.

use std::{
    ops::RangeInclusive,
    sync::{Arc, LazyLock},
};

use bevy::math::{Quat, Vec2};
use bevy_rapier3d::prelude::Collider;
use hexx::Hex;

use super::{Layout, crossings::Crossings};

/// The height of one level of ground.
pub(crate) const LEVEL: f32 = 0.5;
pub(crate) const EYE: f32 = 1.2;
pub(crate) const WAIST: f32 = 0.6;
/// How far smoke and fire rise above the ground.
pub(crate) const HAZE_HEIGHT: f32 = 2.0;
pub(crate) const OBSTACLE_SCALES: RangeInclusive<f32> = 0.5..=0.95;
pub(crate) const DEFAULT_OBSTACLE_SCALE: f32 = 0.85;
/// The tallest obstacle that a terrain may have.
pub(crate) const OBSTACLE_LIMIT: f32 = 8.0;

/// From a hex's centre to the middle of an edge.
pub(crate) const APOTHEM: f32 = 0.866_025_4;
/// Every collider is this deep twice over and is sunk until its top is at the right height, so
/// that one shape serves all heights.
pub(in crate::rules) const HALF_DEPTH: f32 = 8.0;

/// The shapes that every hex shares.
#[derive(Clone, Debug)]
pub(crate) struct Colliders {
    pub(in crate::rules) scale: f32,
    /// Three of these, each spanning two opposite faces, are exactly a hexagonal prism. A ray
    /// meets a box in closed form, where a convex hull would need an iterative search.
    pub(in crate::rules) prism_third: Collider,
    pub(in crate::rules) join: Collider,
    /// For each neighbour, the offset to its centre and the turn that points a box at it.
    pub(in crate::rules) sides: [(Vec2, Quat); 6],
    pub(in crate::rules) crossings: Arc<Crossings>,
}

impl Colliders {
    pub(in crate::rules) fn new(layout: Layout, scale: f32) -> Self {
        // Nearly every board has the usual scale, and Rapier need not be asked anew for each.
        static USUAL: LazyLock<[Arc<Crossings>; 2]> = LazyLock::new(Default::default);
        let usual =
            (scale == DEFAULT_OBSTACLE_SCALE).then(|| &USUAL[usize::from(layout.in_rows())]);
        Self {
            scale,
            crossings: usual.cloned().unwrap_or_default(),
            prism_third: Collider::cuboid(APOTHEM * scale, HALF_DEPTH, scale / 2.0),
            join: Collider::cuboid(APOTHEM, HALF_DEPTH, scale / 2.0),
            sides: Hex::NEIGHBORS_COORDS.map(|side| {
                let offset = layout.point(side);
                (offset, Quat::from_rotation_y(-offset.to_angle()))
            }),
        }
    }
}
