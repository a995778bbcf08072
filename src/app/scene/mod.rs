//! The 3D diorama that every screen shows: board, figures, marks, camera and picking.

mod camera;
mod chunks;
mod figure;
mod ground;
mod lighting;
mod marks;
mod material;
mod models;
mod obstacles;
mod picking;
mod props;
mod shapes;
mod stage;
mod surroundings;
#[cfg(test)]
mod tests;
mod thumbnail;

use bevy::prelude::*;

pub(super) use camera::{CameraRig, Margins, Steered};
pub(super) use figure::{Badge, Figure, FigureClip, Pose};
pub(super) use ground::ground_colour;
pub(super) use lighting::Quality;
pub(super) use marks::Marks;
pub(super) use material::SceneMaterials;
pub(super) use picking::{BoardClick, BoardPress, Hover};
pub(super) use shapes::Shapes;
pub(super) use stage::{Spotlight, Stage, centre, footing};
pub(super) use thumbnail::thumbnail;
#[cfg(feature = "internals")]
pub(super) use {
    chunks::{ChunkShapes, chunks_touching},
    lighting::TO_SUN,
    material::DioramaMaterial,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_plugins((
        material::plugin,
        camera::plugin,
        lighting::plugin,
        chunks::plugin,
        models::plugin,
        figure::plugin,
        marks::plugin,
        picking::plugin,
    ));
}
