//! Rays cast against the board's colliders and against bodies.

use std::sync::LazyLock;

use bevy::math::{Quat, Vec2, Vec3};
use bevy_rapier3d::prelude::Collider;
use hexx::Hex;

use crate::rules::{Board, EYE, HAZE_HEIGHT, LEVEL, Position, WAIST, board::HALF_DEPTH};

const BODY_RADIUS: f32 = 0.4;
const BODY_HEIGHT: f32 = 1.5;

static BODY: LazyLock<Collider> =
    LazyLock::new(|| Collider::capsule_y(BODY_HEIGHT / 2.0 - BODY_RADIUS, BODY_RADIUS));

/// Where a ray was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub(crate) by: Position,
    /// The share of the ray that is free, from 0 to 1.
    pub(crate) along: f32,
}

/// A ray measured from the centre of the hex that it starts in, so that it is as exact in the far
/// corner of a large board as at its origin.
struct Ray {
    start: Vec3,
    span: Vec3,
}

impl Ray {
    fn cast(&self, shape: &Collider, centre: Vec2, top: f32, turn: Quat) -> Option<f32> {
        let centre = Vec3::new(centre.x, top - HALF_DEPTH, centre.y);
        shape.cast_ray(centre, turn, self.start, self.span, 1.0, true)
    }

    /// Its point that is nearest to a place, as seen from above.
    #[inline]
    fn nearest_to(&self, centre: Vec2) -> Vec3 {
        let flat = Vec2::new(self.span.x, self.span.z);
        self.start + self.span * (centre.dot(flat) / flat.length_squared()).clamp(0.0, 1.0)
    }

    #[inline]
    fn passes_within(&self, centre: Vec2, radius: f32) -> bool {
        let nearest = self.nearest_to(centre);
        Vec2::new(nearest.x, nearest.z).distance_squared(centre) <= radius * radius
    }
}

impl Board {
    #[inline]
    pub(crate) fn ground(&self, at: Position) -> f32 {
        f32::from(self.height(at)) * LEVEL
    }

    /// The top of a hex's collider, if there is a hex.
    #[inline]
    pub(crate) fn top(&self, at: Position) -> Option<f32> {
        self.has_hex(at).then(|| {
            let haze = if self.haze(at).is_some() { HAZE_HEIGHT } else { 0.0 };
            self.ground(at) + self.terrain(at).obstacle.max(haze)
        })
    }

    #[inline]
    fn offset(&self, from: Position, to: Position) -> Vec2 {
        self.layout().point(self.hex(to) - self.hex(from))
    }

    fn ray(&self, from: Position, to: Position, above_ground: f32) -> Ray {
        let start = Vec3::Y * (self.ground(from) + EYE);
        let end = self.offset(from, to);
        let span = Vec3::new(end.x, self.ground(to) + above_ground, end.y) - start;
        Ray { start, span }
    }

    /// Casts from the eye at `from` to a point `above_ground` at `to`, and gives the first hit.
    pub(crate) fn cast(&self, from: Position, to: Position, above_ground: f32) -> Option<Hit> {
        let ray = self.ray(from, to, above_ground);
        let lowest = ray.start.y.min(ray.start.y + ray.span.y);
        beside_line(self.hex(to) - self.hex(from))
            .map(|offset| self.layout().position(self.hex(from) + offset))
            .filter(|&at| self.top(at).is_some_and(|top| top >= lowest))
            // No point of a prism, or of its half of a join, is 1.0 from the hex's centre.
            .filter(|&at| ray.passes_within(self.offset(from, at), 1.0))
            .filter_map(|at| self.cast_at_hex(&ray, [from, to], at))
            .min_by(|a, b| a.along.total_cmp(&b.along))
    }

    /// Casts against one hex's prism and its joins, except those to the ray's own `ends`.
    fn cast_at_hex(&self, ray: &Ray, ends: [Position; 2], at: Position) -> Option<Hit> {
        let (shapes, top) = (&self.colliders, self.top(at)?);
        let centre = self.offset(ends[0], at);
        let prism = shapes.sides[..3].iter().filter_map(|&(_, turn)| {
            let along = ray.cast(&shapes.prism_third, centre, top, turn)?;
            Some(Hit { by: at, along })
        });
        let joins = (self.neighbours(at).into_iter().zip(shapes.sides))
            .filter(|(other, _)| !ends.contains(other))
            .filter_map(|(other, (offset, turn))| {
                let top = top.min(self.top(other)?);
                let middle = centre + offset / 2.0;
                let along = ray.cast(&shapes.join, middle, top, turn)?;
                let point = Vec2::new(ray.span.x, ray.span.z) * along;
                let nearer_to_other = (point - middle).dot(offset) > 1e-3;
                let by = if nearer_to_other { other } else { at };
                Some(Hit { by, along })
            });
        prism.chain(joins).min_by(|a, b| a.along.total_cmp(&b.along))
    }

    /// Whether the ray from the eye at `from` to the waist at `to` meets a body standing at `at`.
    pub(crate) fn body_screens(&self, from: Position, to: Position, at: Position) -> bool {
        let (ray, centre) = (self.ray(from, to, WAIST), self.offset(from, at));
        let middle = Vec3::new(centre.x, self.ground(at) + BODY_HEIGHT / 2.0, centre.y);
        // A ray that is well inside the body at one point needs no cast.
        let is_plain = || {
            let off = ray.nearest_to(centre) - middle;
            let above = (off.y.abs() - (BODY_HEIGHT / 2.0 - BODY_RADIUS)).max(0.0);
            off.with_y(above).length() < 0.98 * BODY_RADIUS
        };
        ray.passes_within(centre, BODY_RADIUS)
            && (is_plain() || BODY.intersects_ray(middle, Quat::IDENTITY, ray.start, ray.span, 1.0))
    }
}

/// The offsets of the hexes on the grid line between two others, each with the one to its left and right.
pub(super) fn beside_line(line: Hex) -> impl Iterator<Item = Hex> {
    let length = line.length();
    let across = match length {
        _ if line.x.abs() == length => Hex::new(0, 1),
        _ if line.y.abs() == length => Hex::new(1, 0),
        _ => Hex::new(1, -1),
    };
    (1..length)
        .map(move |step| Hex::ZERO.lerp(line, step as f32 / length as f32))
        .flat_map(move |hex| [hex, hex + across, hex - across])
}
