//! The sun and the sky, at the quality that the machine can draw.

use bevy::{
    camera::visibility::NoFrustumCulling,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::{
        CascadeShadowConfigBuilder, NotShadowCaster,
        cluster::{ClusterConfig, GlobalClusterSettings},
    },
    prelude::*,
};

use super::{
    camera::FAR,
    material::{SceneMaterials, TO_SUN},
    shapes::Shapes,
};
use crate::{frame::Frame, preferences::Quality, ui::theme::rgb};

const SKY_TOP: Color = rgb(0x4F86B5);
const SKY_BOTTOM: Color = rgb(0xF0D3A4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, hang_the_sky)
        .add_systems(Update, suit_quality.run_if(resource_changed::<Quality>).in_set(Frame::Scene));
}

fn hang_the_sky(
    mut commands: Commands,
    paints: Res<SceneMaterials>,
    camera: Single<Entity, With<Camera3d>>,
    mut meshes: ResMut<Assets<Mesh>>,
    clusters: Option<ResMut<GlobalClusterSettings>>,
) {
    let sky =
        (Mesh3d(meshes.add(sky().mesh())), paints.sky.clone(), NotShadowCaster, NoFrustumCulling);
    // Clusters serve point lights, and there are none.
    clusters.into_iter().for_each(|mut clusters| clusters.gpu_clustering = None);
    commands
        .entity(*camera)
        .insert((Tonemapping::None, DebandDither::Disabled, ClusterConfig::None))
        .with_child(sky);
}

fn suit_quality(
    mut commands: Commands,
    quality: Res<Quality>,
    mut msaa: Single<&mut Msaa>,
    suns: Query<Entity, With<DirectionalLight>>,
) {
    **msaa = if *quality == Quality::Low { Msaa::Off } else { Msaa::Sample4 };
    suns.iter().for_each(|sun| commands.entity(sun).despawn());
    if *quality == Quality::High {
        commands.spawn((
            DirectionalLight { shadow_maps_enabled: true, ..default() },
            CascadeShadowConfigBuilder {
                num_cascades: 3,
                first_cascade_far_bound: 35.0,
                maximum_distance: 160.0,
                ..default()
            }
            .build(),
            Transform::default().looking_to(-TO_SUN, Vec3::Y),
        ));
    }
}

/// A backdrop that the camera carries at the far end of its view.
fn sky() -> Shapes {
    let corners = [(-4.0, -0.3), (4.0, -0.3), (4.0, 0.3), (-4.0, 0.3)]
        .map(|(x, y)| Vec3::new(x, y, -1.0) * FAR * 0.98);
    let mut shapes = Shapes::default();
    shapes.shaded_face(&corners, Vec3::Z, |corner| {
        if corner < 2 { SKY_BOTTOM } else { SKY_TOP }.to_linear().to_f32_array()
    });
    shapes
}
