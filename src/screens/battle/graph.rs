//! Draws each team's chance to win through a battle, as a line inside its band of uncertainty.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    analysis::Review,
    ui::theme::{EDGE, WELL},
};

const WIDTH: usize = 1000;
const HEIGHT: usize = 130;
/// Half the thickness of a line, in pixels.
const STROKE: f32 = 1.6;

pub(super) fn draw(review: &Review, end: usize, colours: &[Color]) -> Image {
    let shade = |colour: Color| colour.to_srgba().to_vec4();
    let mut pixels = vec![shade(WELL); WIDTH * HEIGHT];
    pixels[HEIGHT / 2 * WIDTH..][..WIDTH].fill(shade(EDGE));
    // The first team is the one that the review is about, so it lies on top.
    for (team, &colour) in colours.iter().enumerate().rev().filter(|_| review.samples > 0) {
        let heights = |point: usize| {
            let chance = review.chance(point.min(end), team);
            3.0 + (1.0 - Vec3::new(chance.high as f32, chance.value as f32, chance.low as f32))
                * (HEIGHT as f32 - 7.0)
        };
        let at = |x: usize| {
            let point = x as f32 / WIDTH as f32 * end as f32;
            heights(point as usize).lerp(heights(point as usize + 1), point.fract())
        };
        for x in 0..WIDTH {
            let (here, next) = (at(x), at(x + 1));
            for y in 0..HEIGHT {
                let (place, stroke) = (y as f32, if team == 0 { STROKE } else { STROKE * 0.6 });
                let band = if (here.x..=here.z).contains(&place) { 0.25 } else { 0.0 };
                let line = stroke + 0.5
                    - (place - place.clamp(here.y.min(next.y), here.y.max(next.y))).abs();
                pixels[y * WIDTH + x] =
                    pixels[y * WIDTH + x].lerp(shade(colour), line.clamp(band, 1.0));
            }
        }
    }
    let bytes =
        pixels.into_iter().flat_map(|pixel| Srgba::from_vec4(pixel).to_u8_array()).collect();
    let size = Extent3d { width: WIDTH as u32, height: HEIGHT as u32, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
