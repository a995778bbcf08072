//! Rain, snow and embers: one small mesh, made anew each frame round the middle of the view.

use bevy::{camera::visibility::NoFrustumCulling, light::NotShadowCaster, prelude::*};

use super::{
    camera::CameraRig, ground::HexRng, material::SceneMaterials, shapes::Shapes, stage::Stage,
};
use crate::{
    frame::Frame,
    level::Weather,
    preferences::{Quality, Settings},
    rules::Position,
    ui::theme::rgb,
};

/// Flakes that leave this box come back in at its other side.
const SPACE: Vec3 = Vec3::new(44.0, 9.0, 36.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, blow.run_if(resource_exists::<Stage>).in_set(Frame::Scene));
}

#[derive(Component)]
struct Flurry;

struct Fall {
    count: usize,
    velocity: Vec3,
    /// Half of a flake's width, and half of its length.
    size: Vec2,
    sway: f32,
    colour: Color,
}

impl Fall {
    fn of(weather: Weather) -> Option<Self> {
        let (count, velocity, size, sway, colour) = match weather {
            Weather::Clear | Weather::Mist => return None,
            Weather::Rain => {
                (600, [3.0, -15.0, 0.0], [0.018, 0.5], 0.0, rgb(0xD5E4F5).with_alpha(0.4))
            }
            Weather::Snow => {
                (500, [0.7, -1.3, 0.2], [0.06, 0.06], 0.4, Color::WHITE.with_alpha(0.85))
            }
            Weather::Embers => (160, [0.9, 0.8, -0.2], [0.045, 0.08], 0.5, rgb(0xFFA23C)),
        };
        Some(Self { count, velocity: velocity.into(), size: size.into(), sway, colour })
    }

    fn shapes(&self, count: usize, seconds: f32, rig: &CameraRig) -> Shapes {
        let (view, middle) = (rig.transform(), rig.ground_in_view().0);
        let corner = Vec3::new(middle.x - SPACE.x / 2.0, -1.0, middle.y - SPACE.z / 2.0);
        let along = self.velocity.reject_from(*view.back()).normalize_or(Vec3::Y);
        let (across, along) = (along.cross(*view.back()) * self.size.x, along * self.size.y);
        let (mut rng, mut shapes) = (HexRng::of(Position::new(0, 0)), Shapes::default());
        for _ in 0..count {
            let start = Vec3::from(SPACE.to_array().map(|side| rng.between(0.0, side)));
            let drift = self.velocity * rng.between(0.8, 1.2) * seconds
                + Vec3::X * self.sway * (seconds + rng.turn()).sin();
            let at = corner + (start + drift - corner).rem_euclid(SPACE);
            shapes.face(
                &[at - along, at + across, at + along, at - across],
                *view.back(),
                self.colour,
            );
        }
        shapes
    }
}

fn blow(
    mut commands: Commands,
    (stage, rig, time): (Res<Stage>, Res<CameraRig>, Res<Time>),
    (settings, quality, paints): (Res<Settings>, Res<Quality>, Res<SceneMaterials>),
    mut meshes: ResMut<Assets<Mesh>>,
    flurry: Option<Single<(Entity, &Mesh3d), With<Flurry>>>,
) {
    let mesh = Fall::of(stage.mood.weather).filter(|_| !settings.reduced_motion).map(|fall| {
        let count = if *quality == Quality::Low { fall.count / 3 } else { fall.count };
        fall.shapes(count, time.elapsed_secs_wrapped(), &rig).mesh()
    });
    match (mesh, flurry.as_deref()) {
        (Some(mesh), Some((_, old))) => _ = meshes.insert(old.id(), mesh),
        (Some(mesh), None) => {
            commands.spawn((
                Flurry,
                Mesh3d(meshes.add(mesh)),
                paints.mark.clone(),
                NotShadowCaster,
                NoFrustumCulling,
            ));
        }
        (None, Some(&(entity, _))) => commands.entity(entity).despawn(),
        (None, None) => {}
    }
}
