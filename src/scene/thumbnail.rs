//! Draws small pictures of boards on the processor, for palettes and lists.

use std::collections::BTreeSet;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{air::TO_SUN, chunks::ChunkShapes, shapes::Shapes};
use crate::{preferences::Quality, rules::Board};

/// Samples along each side of a pixel.
const SAMPLES: u32 = 2;
/// The most chunks that are drawn, which bounds the time for a huge board.
const CHUNK_LIMIT: usize = 4;

/// A board as the camera would see it, or the top left of a large one, on a clear ground.
pub(crate) fn thumbnail(board: &Board, size: UVec2) -> Image {
    let chunks = super::chunks::all_chunks(board)
        .filter(|chunk| chunk.column.max(chunk.row) < CHUNK_LIMIT as i16 * super::chunks::SIDE);
    let parts: Vec<_> = (chunks
        .map(|chunk| ChunkShapes::of(board, chunk, &BTreeSet::new(), Quality::Low)))
    .flat_map(|chunk| [chunk.solid, chunk.water])
    .collect();
    let view = Quat::from_rotation_x(0.8);
    let points = parts.iter().flat_map(|part| &part.positions).map(|&point| (view * point).xy());
    let seen = points.fold(Rect::EMPTY, |seen, point| seen.union_point(point));
    let mut canvas = Canvas {
        size: size * SAMPLES,
        samples: vec![(f32::MIN, Vec4::ZERO); (size * SAMPLES).element_product() as usize],
    };
    let (middle, scale) =
        (canvas.size.as_vec2() / 2.0, (canvas.size.as_vec2() / seen.size()).min_element());
    for part in &parts {
        canvas.draw(part, |point| {
            let point = view * point;
            (middle + (point.xy() - seen.center()) * Vec2::new(scale, -scale)).extend(point.z)
        });
    }
    let pixels = (0..size.y)
        .flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y)))
        .flat_map(|at| canvas.pixel(at));
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        extent,
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

struct Canvas {
    size: UVec2,
    /// Nearness and linear colour.
    samples: Vec<(f32, Vec4)>,
}

impl Canvas {
    fn draw(&mut self, shapes: &Shapes, project: impl Fn(Vec3) -> Vec3) {
        for triangle in shapes.indices.chunks(3) {
            let [a, b, c] =
                [0, 1, 2].map(|corner| project(shapes.positions[triangle[corner] as usize]));
            let area = (b - a).xy().perp_dot((c - a).xy());
            if area >= 0.0 {
                continue;
            }
            let light = 0.45 + 0.72 * shapes.normals[triangle[0] as usize].dot(TO_SUN).max(0.0);
            let colour = (Vec4::from(shapes.colours[triangle[0] as usize]) * light).with_w(1.0);
            let (least, most) = (
                a.min(b).min(c).xy().as_uvec2(),
                a.max(b).max(c).xy().as_uvec2().min(self.size - 1),
            );
            for at in
                (least.y..=most.y).flat_map(|y| (least.x..=most.x).map(move |x| UVec2::new(x, y)))
            {
                let share = |from: Vec3, to: Vec3| {
                    (to - from).xy().perp_dot(at.as_vec2() + 0.5 - from.xy()) / area
                };
                let shares = Vec3::new(share(b, c), share(c, a), share(a, b));
                let (nearness, sample) = (
                    shares.dot(Vec3::new(a.z, b.z, c.z)),
                    &mut self.samples[(at.y * self.size.x + at.x) as usize],
                );
                if shares.min_element() >= 0.0 && nearness > sample.0 {
                    *sample = (nearness, colour);
                }
            }
        }
    }

    fn pixel(&self, at: UVec2) -> [u8; 4] {
        let sample = |index| at * SAMPLES + UVec2::new(index % SAMPLES, index / SAMPLES);
        let sum: Vec4 = (0..SAMPLES * SAMPLES)
            .map(sample)
            .map(|at| self.samples[(at.y * self.size.x + at.x) as usize].1)
            .sum();
        let colour = (sum.xyz() / sum.w.max(1.0)).extend(sum.w / (SAMPLES * SAMPLES) as f32);
        Srgba::from(LinearRgba::from_vec4(colour)).to_u8_array()
    }
}
