//! The 3D diorama that every screen shows: board, figures, marks, camera and picking.

mod air;
mod backdrop;
mod camera;
mod campsite;
mod chunks;
mod exhibit;
mod figure;
mod ground;
mod haze;
mod keys;
mod lighting;
mod marks;
mod material;
mod models;
mod obstacles;
mod picking;
mod props;
mod shapes;
mod sides;
mod stage;
mod surroundings;
#[cfg(test)]
mod tests;
mod thumbnail;
mod tracing;
mod veil;
mod weather;

use bevy::prelude::*;

pub(crate) use camera::{CameraRig, Margins, Steered};
pub(crate) use campsite::CampProp;
pub(crate) use exhibit::{Exhibit, Exhibited, set_stage};
pub(crate) use figure::{Figure, FigureClip, Pose, are_figures_ready};
pub(crate) use ground::ground_colour;
#[cfg(test)]
pub(crate) use haze::Plume;
pub(crate) use lighting::Glow;
pub(crate) use marks::Marks;
pub(crate) use material::SceneMaterials;
pub(crate) use picking::{BoardClick, BoardPress, Hover, PinnedHover, PrimaryDrag};
pub(crate) use shapes::Shapes;
pub(crate) use sides::{Badge, Side, sides};
pub(crate) use stage::{Spotlight, Stage, centre, footing};
pub(crate) use thumbnail::thumbnail;
pub(crate) use tracing::Outlined;
pub(crate) use veil::Veil;
#[cfg(feature = "internals")]
pub(crate) use {
    air::TO_SUN,
    chunks::{ChunkShapes, chunks_touching},
    material::DioramaMaterial,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_plugins((
        material::plugin,
        keys::plugin,
        camera::plugin,
        campsite::plugin,
        lighting::plugin,
        chunks::plugin,
        haze::plugin,
        models::plugin,
        figure::plugin,
        marks::plugin,
        picking::plugin,
        veil::plugin,
        backdrop::plugin,
        tracing::plugin,
        weather::plugin,
    ));
}
