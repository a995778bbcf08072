//! Draws a figure's shape again: as an outline round it, or as a silhouette through what hides it.

use std::{collections::HashMap, f32::consts::TAU};

use bevy::{
    asset::embedded_asset,
    camera::visibility::NoFrustumCulling,
    light::NotShadowCaster,
    mesh::{MeshVertexBufferLayoutRef, morph::MeshMorphWeights, skinning::SkinnedMesh},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};

use super::{
    camera::CameraRig,
    figure::{Figure, ModelParts},
    obstacles::obstacle_top,
    stage::{Spotlight, Stage, position_under},
};
use crate::frame::Frame;

const SHADER: &str = "embedded://sightline/scene/tracing.wgsl";
const OUTLINE_WIDTH: f32 = 0.065;
/// An outline is this many copies of the figure, each moved another way.
const OUTLINE_COPIES: u8 = 4;
/// More than a figure's own thickness, so that it neither hides itself nor is hidden by its outline.
const CLEARANCE: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "tracing.wgsl");
    app.add_plugins(MaterialPlugin::<TracingMaterial>::default())
        .init_resource::<Inks>()
        .add_systems(Update, trace.run_if(resource_exists::<Stage>).in_set(Frame::Place));
}

/// On a figure that is to have a bright outline.
#[derive(Component)]
pub(crate) struct Outlined;

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Side)]
struct TracingMaterial {
    #[uniform(0)]
    colour: LinearRgba,
    /// To the right, up, and toward the eye.
    #[uniform(0)]
    shift: Vec3,
}

/// Whether it is drawn only behind other things.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Side(bool);

impl From<&TracingMaterial> for Side {
    fn from(material: &TracingMaterial) -> Self {
        Self(material.shift.z > 0.0)
    }
}

impl Material for TracingMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    /// After the marks on the ground, which would tint it.
    fn depth_bias(&self) -> f32 {
        500.0
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let (Side(true), Some(depth)) = (key.bind_group_data, &mut descriptor.depth_stencil) {
            // Bevy's depth falls with distance.
            depth.depth_compare = Some(CompareFunction::Less);
        }
        Ok(())
    }
}

#[derive(Resource)]
struct Inks {
    outline: Vec<Handle<TracingMaterial>>,
    silhouettes: HashMap<[u8; 4], Handle<TracingMaterial>>,
}

impl FromWorld for Inks {
    fn from_world(world: &mut World) -> Self {
        let mut materials = world.resource_mut::<Assets<TracingMaterial>>();
        let copy = |index: u8| {
            let way =
                Vec2::from_angle(TAU * (f32::from(index) / f32::from(OUTLINE_COPIES) + 0.125));
            let shift = (way * OUTLINE_WIDTH).extend(-CLEARANCE / 2.0);
            materials.add(TracingMaterial { colour: LinearRgba::rgb(1.0, 0.92, 0.6), shift })
        };
        Self { outline: (0..OUTLINE_COPIES).map(copy).collect(), silhouettes: default() }
    }
}

/// The inks that a figure's copies are drawn in, and the copies.
#[derive(Component, Default)]
struct Traced(Vec<Handle<TracingMaterial>>, Vec<Entity>);

fn trace(
    mut commands: Commands,
    (stage, rig): (Res<Stage>, Res<CameraRig>),
    (mut inks, mut materials): (ResMut<Inks>, ResMut<Assets<TracingMaterial>>),
    figures: Query<(Entity, &Figure, &Transform, Has<Outlined>, Option<&Traced>), With<ModelParts>>,
    children: Query<&Children>,
    parts: Query<
        (Entity, &Mesh3d, Option<&SkinnedMesh>),
        (Without<MeshMaterial3d<TracingMaterial>>, Without<MeshMorphWeights>),
    >,
) {
    let eye = rig.transform().translation;
    for (entity, figure, place, is_outlined, traced) in &figures {
        let mut due = if is_outlined { inks.outline.clone() } else { Vec::new() };
        // Most figures are in plain view, and copies of them all would slow a machine with no card.
        if is_hidden(&stage, eye, place.translation) {
            let colour = figure.cloth.mix(&Color::WHITE, 0.25).with_alpha(0.8).to_linear();
            let add = || materials.add(TracingMaterial { colour, shift: Vec3::Z * CLEARANCE });
            due.push(
                inks.silhouettes
                    .entry(figure.cloth.to_srgba().to_u8_array())
                    .or_insert_with(add)
                    .clone(),
            );
        }
        if traced.map_or(due.is_empty(), |traced| traced.0 == due) {
            continue;
        }
        traced.iter().flat_map(|it| &it.1).for_each(|&copy| commands.entity(copy).try_despawn());
        let mut copies = Vec::new();
        for (part, mesh, skin) in parts.iter_many(children.iter_descendants(entity)) {
            for ink in &due {
                let mut copy = commands.spawn((
                    mesh.clone(),
                    MeshMaterial3d(ink.clone()),
                    NotShadowCaster,
                    NoFrustumCulling,
                    ChildOf(part),
                ));
                skin.into_iter().for_each(|skin| _ = copy.insert(skin.clone()));
                copies.push(copy.id());
            }
        }
        commands.entity(entity).try_insert(Traced(due, copies));
    }
}

fn is_hidden(stage: &Stage, eye: Vec3, feet: Vec3) -> bool {
    let own = position_under(stage, feet);
    let top = |at| {
        (at != own && stage.has_hex(at))
            .then(|| obstacle_top(stage, at).unwrap_or(stage.ground(at)))
    };
    !Spotlight(vec![own]).hiders(stage, eye, top).is_empty()
}
