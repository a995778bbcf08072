//! Smoke and fire. Each is a few shared meshes that only their transforms animate, and is as tall
//! and as wide as its collider.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    camera::CameraRig,
    ground::{HexRng, SOOT, brightened},
    lighting::Glow,
    material::{MaterialHandle, SceneMaterials},
    shapes::{Shapes, ring},
    stage::{Spotlight, Stage, centre},
};
use crate::{
    frame::Frame,
    preferences::Settings,
    rules::{HAZE_HEIGHT, Haze, Position},
    ui::theme::rgb,
};

const SMOKE: Color = rgb(0xD5D8DE);
const EMBER: Color = rgb(0xD92B0F);
pub(super) const FLAME: Color = rgb(0xFF8A1C);
const FLAME_TIP: Color = rgb(0xFFE66B);
/// Seconds to billow up, or to die down.
const GROWTH_SECONDS: f32 = 0.45;
/// The layers of a plume move out of step with one another.
pub(super) const LAYERS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LayerMeshes>().add_systems(
        Update,
        (add_plumes, grow_plumes, stir_layers)
            .chain()
            .run_if(resource_exists::<Stage>)
            .in_set(Frame::Scene),
    );
}

/// The smoke or the fire of one hex. It outlasts them for as long as it takes to die down.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(crate) struct Plume {
    pub(crate) at: Position,
    pub(crate) haze: Haze,
    /// From 0 to 1.
    size: f32,
}

#[derive(Component)]
struct PlumeLayer {
    /// In radians.
    phase: f32,
    /// Its turn about the hex's middle, when it is at rest.
    turn: f32,
}

#[derive(Resource)]
struct LayerMeshes {
    smoke: [Handle<Mesh>; LAYERS],
    fire: [Handle<Mesh>; LAYERS],
}

impl FromWorld for LayerMeshes {
    fn from_world(world: &mut World) -> Self {
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let mut add = |haze| std::array::from_fn(|index| meshes.add(layer(haze, index).mesh()));
        Self { smoke: add(Haze::Smoke), fire: add(Haze::Fire) }
    }
}

/// One layer, for a collider of radius 1.
pub(super) fn layer(haze: Haze, index: usize) -> Shapes {
    let mut shapes = Shapes::default();
    match haze {
        Haze::Smoke => {
            let (count, spread, radius, height, shade) =
                [(4, 0.52, 0.58, 0.2, 0.62), (3, 0.46, 0.58, 0.5, 0.82), (2, 0.3, 0.5, 0.78, 1.0)]
                    [index];
            for middle in ring(Vec3::Y * HAZE_HEIGHT * height, spread, count, 0.0) {
                puff(
                    middle,
                    radius,
                    HAZE_HEIGHT * 0.22,
                    brightened(SMOKE, 0.5 + shade / 2.0),
                    &mut shapes,
                );
            }
            // Lit alike on every side, it has no facets, and cannot be taken for rock.
            shapes.normals.fill(Vec3::Y);
        }
        Haze::Fire => {
            let (count, spread, radius, [foot, tip]) = [
                (6, 0.8, 0.25, [0.0, 0.5]),
                (4, 0.68, 0.3, [0.15, 0.85]),
                (3, 0.4, 0.34, [0.5, 1.1]),
            ][index];
            for root in ring(Vec3::Y * HAZE_HEIGHT * foot, spread, count, 0.0) {
                tongue(root, radius, HAZE_HEIGHT * (tip - foot), &mut shapes);
            }
        }
    }
    shapes
}

/// A ball, which may be flattened.
fn puff(middle: Vec3, radius: f32, half_height: f32, colour: Color, shapes: &mut Shapes) {
    let level = |share: f32| {
        let (up, out) = (share * FRAC_PI_2).sin_cos();
        ring(middle + Vec3::Y * half_height * up, radius * out, 10, 0.0)
    };
    for shares in [-0.55, -0.1, 0.3, 0.65].windows(2) {
        shapes.loft(&level(shares[0]), &level(shares[1]), colour);
    }
    shapes.loft(&level(0.65), &[middle + Vec3::Y * half_height], colour);
}

/// A flame that swells above its root, and licks to one side.
fn tongue(root: Vec3, radius: f32, height: f32, shapes: &mut Shapes) {
    let lean = root.cross(Vec3::Y).normalize_or_zero() * radius;
    let level = |share: f32, width: f32, sway: f32| {
        ring(root + Vec3::Y * height * share + lean * sway, radius * width, 5, 0.0)
    };
    shapes.loft(&level(0.0, 0.55, 0.0), &level(0.22, 1.0, 0.0), EMBER);
    shapes.loft(&level(0.22, 1.0, 0.0), &level(0.55, 0.6, 0.3), FLAME);
    shapes.loft(&level(0.55, 0.6, 0.3), &[root + Vec3::Y * height - lean * 0.3], FLAME_TIP);
}

/// Blackens the vertex colours of something that is burning.
pub(super) fn scorch(colours: &mut [[f32; 4]]) {
    for colour in colours {
        *colour = LinearRgba::from_f32_array(*colour).mix(&SOOT.to_linear(), 0.88).to_f32_array();
    }
}

fn add_plumes(
    mut commands: Commands,
    (stage, meshes, paints): (Res<Stage>, Res<LayerMeshes>, Res<SceneMaterials>),
    plumes: Query<&Plume>,
) {
    let mut missing = stage.hazes.clone();
    for plume in plumes.iter().filter(|it| stage.hazes.get(&it.at) == Some(&it.haze)) {
        missing.remove(&plume.at);
    }
    for (at, haze) in missing {
        let (root, mut rng) = (commands.spawn(Plume { at, haze, size: 0.0 }).id(), HexRng::of(at));
        if haze == Haze::Fire {
            commands.entity(root).insert(Glow { colour: FLAME, radius: 4.0 });
        }
        for mesh in if haze == Haze::Smoke { &meshes.smoke } else { &meshes.fire } {
            commands.spawn((
                PlumeLayer { phase: rng.between(0.0, TAU), turn: rng.turn() },
                Mesh3d(mesh.clone()),
                paints.glow.clone(),
                NotShadowCaster,
                ChildOf(root),
            ));
        }
    }
}

fn grow_plumes(
    mut commands: Commands,
    (stage, time, settings): (Res<Stage>, Res<Time>, Res<Settings>),
    mut plumes: Query<(Entity, &mut Plume, &mut Transform)>,
) {
    let step = if settings.reduced_motion { 1.0 } else { time.delta_secs() / GROWTH_SECONDS };
    for (entity, mut plume, mut place) in &mut plumes {
        let lasts = stage.hazes.get(&plume.at) == Some(&plume.haze);
        plume.size = (plume.size + if lasts { step } else { -step }).min(1.0);
        if !lasts && plume.size <= 0.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let full = Vec3::splat(stage.obstacle_scale()).with_y(1.0);
        let scale = full * EaseFunction::CubicOut.sample_clamped(plume.size).max(0.01);
        place.set_if_neq(Transform::from_translation(centre(&stage, plume.at)).with_scale(scale));
    }
}

/// Smoke rolls and flames flicker, and both thin out where they would hide a unit.
fn stir_layers(
    (stage, spotlight, rig): (Res<Stage>, Res<Spotlight>, Res<CameraRig>),
    (time, settings, paints): (Res<Time>, Res<Settings>, Res<SceneMaterials>),
    plumes: Query<&Plume>,
    mut layers: Query<(&PlumeLayer, &ChildOf, &mut Transform, &mut MaterialHandle)>,
) {
    if plumes.is_empty() {
        return;
    }
    let top = |at| stage.hazes.contains_key(&at).then(|| stage.ground(at) + HAZE_HEIGHT);
    let in_the_way = spotlight.hiders(&stage, rig.transform().translation, top);
    let now = if settings.reduced_motion { 0.0 } else { time.elapsed_secs() };
    for (&PlumeLayer { phase, turn }, parent, mut place, mut paint) in &mut layers {
        let Ok(plume) = plumes.get(parent.parent()) else { continue };
        let wave = |rate: f32| (now * rate + phase).sin();
        let (turn, scale) = match plume.haze {
            Haze::Smoke => {
                let swell = Vec3::splat(1.0 + 0.05 * wave(1.1)).with_y(1.0);
                (turn + now * 0.25 * phase.cos(), swell)
            }
            Haze::Fire => {
                let leap = 1.0 + 0.08 * wave(9.0) + 0.05 * wave(14.3);
                (turn + 0.12 * wave(3.7), Vec3::ONE.with_y(leap))
            }
        };
        place.set_if_neq(Transform::from_rotation(Quat::from_rotation_y(turn)).with_scale(scale));
        let due = match (plume.haze, in_the_way.contains(&plume.at)) {
            (Haze::Smoke, false) => &paints.smoke,
            (Haze::Smoke, true) => &paints.thin_smoke,
            (Haze::Fire, false) => &paints.glow,
            (Haze::Fire, true) => &paints.faint_glow,
        };
        if paint.0 != due.0 {
            *paint = due.clone();
        }
    }
}
