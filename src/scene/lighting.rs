//! Lights the diorama as its mood has it, at the quality that the machine can draw.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::{
        CascadeShadowConfigBuilder,
        cluster::{ClusterConfig, GlobalClusterSettings},
    },
    prelude::*,
};

use super::{
    air::Air,
    camera::CameraRig,
    material::{DioramaMaterial, GLOW_LIMIT, Glows, SceneMaterials},
    stage::{Stage, StageSet},
};
use crate::{frame::Frame, preferences::Quality};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_the_sun)
        .add_systems(PostStartup, simplify_camera)
        .add_systems(Update, gather_glows.in_set(Frame::Place));
}

/// Casts coloured light round its entity, above Low.
#[derive(Component, Clone, Copy)]
#[require(Transform)]
pub(crate) struct Glow {
    pub(crate) colour: Color,
    pub(crate) radius: f32,
}

/// The diorama's shader does its own tone mapping and its own small lights.
fn simplify_camera(
    mut commands: Commands,
    camera: Single<Entity, With<Camera3d>>,
    clusters: Option<ResMut<GlobalClusterSettings>>,
) {
    clusters.into_iter().for_each(|mut clusters| clusters.gpu_clustering = None);
    commands.entity(*camera).insert((
        Tonemapping::None,
        DebandDither::Disabled,
        ClusterConfig::None,
    ));
}

fn set_the_sun(
    _: On<StageSet>,
    mut commands: Commands,
    (stage, quality): (Res<Stage>, Res<Quality>),
    (mut paints, mut materials): (ResMut<SceneMaterials>, ResMut<Assets<DioramaMaterial>>),
    mut msaa: Single<&mut Msaa>,
    suns: Query<Entity, With<DirectionalLight>>,
) {
    let air = Air::of(stage.mood, stage.country);
    paints.change_all(&mut materials, |material| material.breathe(&air));
    commands.insert_resource(ClearColor(air.haze));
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
            Transform::default().looking_to(-air.to_sun, Vec3::Y),
        ));
    }
}

/// The shader has room for a few, so those nearest to the middle of the view are taken.
fn gather_glows(
    (rig, quality): (Res<CameraRig>, Res<Quality>),
    sources: Query<(&Glow, &Transform)>,
    (mut paints, mut materials): (ResMut<SceneMaterials>, ResMut<Assets<DioramaMaterial>>),
    mut last: Local<Glows>,
) {
    let mut sources: Vec<_> = sources.iter().filter(|_| *quality != Quality::Low).collect();
    if sources.len() > GLOW_LIMIT {
        let middle = rig.ground_in_view().0;
        sources.sort_by_key(|(_, place)| place.translation.xz().distance(middle) as u32);
    }
    let mut glows = Glows::default();
    for (index, (glow, place)) in sources.into_iter().take(GLOW_LIMIT).enumerate() {
        glows.places[index] = (place.translation + Vec3::Y * 0.9).extend(glow.radius);
        glows.colours[index] = glow.colour.to_linear().to_vec4();
    }
    if std::mem::replace(&mut *last, glows) != glows {
        paints.change_all(&mut materials, |material| material.glows = glows);
    }
}
