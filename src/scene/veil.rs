//! Dims the hexes that are out of sight, with all that stands on them. The material reads a mask
//! with a texel for each hex, so no mesh is built again when sight changes.

use std::collections::BTreeSet;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use hexx::Hex;

use super::{
    material::{DioramaMaterial, Mask, SceneMaterials},
    stage::Stage,
};
use crate::{
    frame::Frame,
    rules::{Board, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Veil>()
        .add_systems(Update, draw_veil.run_if(resource_changed::<Veil>).in_set(Frame::Scene));
}

/// The only hexes that are left bright, if any are to be dimmed.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Veil(pub(crate) Option<BTreeSet<Position>>);

/// The texture is written in place for as long as the board is the same. A material that was given
/// a new one could miss a frame.
fn draw_veil(
    (veil, stage, paints): (Res<Veil>, Option<Res<Stage>>, Res<SceneMaterials>),
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<DioramaMaterial>>),
    mut in_use: Local<Option<Mask>>,
) {
    let mask = veil.0.as_ref().zip(stage).map(|(bright, stage)| {
        let (bounds, step) = (axial_bounds(&stage), |hex| stage.layout().point(hex));
        let to_axial = Mat2::from_cols(step(Hex::new(1, 0)), step(Hex::new(0, 1))).inverse();
        let old = in_use.clone().filter(|old| (old.bounds, old.to_axial) == (bounds, to_axial));
        let mask = old.unwrap_or(Mask { texels: images.reserve_handle(), to_axial, bounds });
        images.insert(&mask.texels, texels(&stage, bounds, bright)).ok();
        mask
    });
    if *in_use != mask {
        let SceneMaterials { solid, ground, water, ghost, smoke, thin_smoke, .. } = &*paints;
        for paint in [solid, ground, water, ghost, smoke, thin_smoke] {
            if let Some(mut material) = materials.get_mut(paint.id()) {
                material.veil_with(mask.clone());
            }
        }
        *in_use = mask;
    }
}

fn axial(board: &Board, at: Position) -> IVec2 {
    IVec2::new(board.hex(at).x, board.hex(at).y)
}

/// With a dim border, which the shader stretches over whatever lies off the board.
fn axial_bounds(board: &Board) -> IRect {
    let (right, bottom) = (board.columns() - 1, board.rows() - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let corners = corners.map(|(column, row)| axial(board, Position::new(column, row)));
    corners.into_iter().fold(IRect::EMPTY, |bounds, hex| bounds.union_point(hex)).inflate(1)
}

fn texels(board: &Board, bounds: IRect, bright: &BTreeSet<Position>) -> Image {
    let size = bounds.size() + 1;
    let mut texels = vec![0; size.element_product() as usize];
    for texel in
        bright.iter().filter(|&&at| board.contains(at)).map(|&at| axial(board, at) - bounds.min)
    {
        texels[(texel.y * size.x + texel.x) as usize] = u8::MAX;
    }
    let extent = Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::R8Unorm, RenderAssetUsages::RENDER_WORLD);
    Image::new(extent, TextureDimension::D2, texels, format, usage)
}
