//! Builds flat-shaded, vertex-coloured meshes out of simple solids.

use std::f32::consts::TAU;

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Shapes {
    pub(super) positions: Vec<Vec3>,
    pub(super) normals: Vec<Vec3>,
    pub(super) colours: Vec<[f32; 4]>,
    pub(super) indices: Vec<u32>,
}

/// `sides` points on a level circle, the first at the angle `turn`.
pub(super) fn ring(centre: Vec3, radius: f32, sides: usize, turn: f32) -> Vec<Vec3> {
    let point = |side| Vec2::from_angle(turn + TAU * side as f32 / sides as f32).extend(0.0).xzy();
    (0..sides).map(|side| centre + radius * point(side)).collect()
}

impl Shapes {
    pub(crate) fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub(crate) fn mesh(self) -> Mesh {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.indices))
    }

    /// A convex polygon, seen from the side that `outward` points to.
    pub(super) fn face(&mut self, points: &[Vec3], outward: Vec3, colour: Color) {
        let colour = colour.to_linear().into();
        self.shaded_face(points, outward, |_| colour);
    }

    pub(super) fn shaded_face(
        &mut self,
        points: &[Vec3],
        outward: Vec3,
        colour: impl Fn(usize) -> Color,
    ) {
        let fan =
            points[1..].windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0]));
        let normal = fan.sum::<Vec3>().normalize_or(outward);
        let (first, is_reversed) = (self.positions.len() as u32, normal.dot(outward) < 0.0);
        for (index, &point) in points.iter().enumerate() {
            self.positions.push(point);
            self.normals.push(if is_reversed { -normal } else { normal });
            self.colours.push(colour(index).to_linear().to_f32_array());
        }
        for next in first + 2..first + points.len() as u32 {
            self.indices.extend(if is_reversed {
                [first, next, next - 1]
            } else {
                [first, next - 1, next]
            });
        }
    }

    /// The faces between two loops of as many points. The upper may be a single point.
    pub(super) fn loft(&mut self, lower: &[Vec3], upper: &[Vec3], colour: Color) {
        let mean = |points: &[Vec3]| points.iter().sum::<Vec3>() / points.len() as f32;
        let inside = mean(lower).midpoint(mean(upper));
        for side in 0..lower.len() {
            let (from, to) = (lower[side], lower[(side + 1) % lower.len()]);
            let points: &[Vec3] = match upper {
                [apex] => &[from, to, *apex],
                _ => &[from, to, upper[(side + 1) % upper.len()], upper[side]],
            };
            self.face(points, mean(points) - inside, colour);
        }
    }

    /// A loop raised by `height`, with a lid.
    pub(super) fn prism(&mut self, outline: &[Vec3], height: f32, colour: Color) {
        let top: Vec<_> = outline.iter().map(|&point| point + Vec3::Y * height).collect();
        self.loft(outline, &top, colour);
        self.face(&top, Vec3::Y, colour);
    }

    /// A box that stands on the line between two points.
    pub(super) fn beam(&mut self, from: Vec3, to: Vec3, width: f32, height: f32, colour: Color) {
        self.prism(&strip(from, to, width), height, colour);
    }

    pub(super) fn cone(
        &mut self,
        base: Vec3,
        radius: f32,
        height: f32,
        sides: usize,
        turn: f32,
        colour: Color,
    ) {
        self.loft(&ring(base, radius, sides, turn), &[base + Vec3::Y * height], colour);
    }

    /// A square rod between any two points, which narrows from one radius to the other.
    pub(crate) fn rod(&mut self, from: Vec3, to: Vec3, radii: [f32; 2], colour: Color) {
        let (across, up) = (to - from).normalize_or(Vec3::Y).any_orthonormal_pair();
        let end = |point: Vec3, radius: f32| {
            [across, up, -across, -up].map(|offset| point + offset * radius)
        };
        self.loft(&end(from, radii[0]), &end(to, radii[1]), colour);
    }

    pub(crate) fn gem(&mut self, centre: Vec3, radius: f32, colour: Color) {
        for tip in [radius, -radius] {
            self.cone(centre, radius, tip, 5, 0.0, colour);
        }
    }
}

/// The corners of a level rectangle along the line between two points.
pub(super) fn strip(from: Vec3, to: Vec3, width: f32) -> [Vec3; 4] {
    let across = (to - from).cross(Vec3::Y).normalize_or(Vec3::X) * width / 2.0;
    [from - across, from + across, to + across, to - across]
}
