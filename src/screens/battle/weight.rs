//! Gives a heavy blow its weight: time all but stops, the camera shakes, and chips fly.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{BattleSystems, display::BattleDisplay};
use crate::{
    audio::Sound,
    navigation::Screen,
    play::{Landed, Pace},
    preferences::Settings,
    rules::{EventKind, UnitId},
    scene::{CameraRig, SceneMaterials, Shapes},
};

/// The share of a unit's full health from which a blow is heavy.
const HEAVY: f32 = 0.3;
/// How fast time runs during the pause.
const CRAWL: f32 = 0.12;
const HEAVY_SECONDS: f32 = 0.11;
const KILL_SECONDS: f32 = 0.32;
const CHIP_SECONDS: f32 = 0.8;
const GRAVITY: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HitStop>()
        .add_observer(weigh)
        .add_observer(scatter)
        // On every screen, so that leaving a battle cannot leave time slow.
        .add_systems(Last, slow_time)
        .add_systems(Update, fly.in_set(BattleSystems::Stage));
}

/// Real seconds of the pause that are left.
#[derive(Resource, Default)]
struct HitStop(f32);

#[derive(Component)]
struct Chip {
    from: Vec3,
    velocity: Vec3,
    age: f32,
}

/// Who is hurt, and by what share of its full health.
fn wound(landed: &Landed, view: &BattleDisplay) -> Option<(UnitId, f32)> {
    let (unit, damage) = match landed.0.0 {
        EventKind::Attacked(ref strike) => (strike.target, strike.damage),
        EventKind::Hurt { unit, damage, .. } => (unit, damage),
        _ => return None,
    };
    let share = f32::from(damage) / f32::from(view.battle().profile(unit).stats.health);
    (damage > 0).then_some((unit, share.min(1.0)))
}

fn weigh(
    landed: On<Landed>,
    (view, settings, pace): (BattleDisplay, Res<Settings>, Res<Pace>),
    (mut stop, mut rig): (ResMut<HitStop>, ResMut<CameraRig>),
    mut sounds: MessageWriter<Sound>,
) {
    let (seconds, strength, sound) = match wound(&landed, &view) {
        Some((unit, _)) if view.battle().unit(unit).health <= 0 => (KILL_SECONDS, 1.0, "kill"),
        Some((_, share)) if share >= HEAVY => (HEAVY_SECONDS, share, "heavy"),
        _ => return,
    };
    sounds.write(Sound(sound));
    if !settings.reduced_motion {
        stop.0 = seconds / pace.speed;
        rig.shake(strength);
    }
}

fn slow_time(real: Res<Time<Real>>, mut stop: ResMut<HitStop>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(if stop.0 > 0.0 { CRAWL } else { 1.0 });
    stop.0 -= real.delta_secs();
}

fn scatter(
    landed: On<Landed>,
    mut commands: Commands,
    (view, settings, paints): (BattleDisplay, Res<Settings>, Res<SceneMaterials>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let Some((unit, share)) = wound(&landed, &view).filter(|_| !settings.reduced_motion) else {
        return;
    };
    let (from, mut shapes) = (view.above(view.battle().unit(unit).at, 0.9), Shapes::default());
    shapes.gem(Vec3::ZERO, 0.09, view.side(unit).colour);
    let mesh = Mesh3d(meshes.add(shapes.mesh()));
    for index in 0..2 + (12.0 * share) as u8 {
        let (turn, vigour) = (2.4 * f32::from(index), 1.0 + f32::from(index % 3) * 0.4);
        let velocity = Vec3::new(turn.cos(), 2.6, turn.sin()) * vigour * (1.0 + share / 2.0);
        let place = Transform::from_translation(from);
        commands.spawn((
            Chip { from, velocity, age: 0.0 },
            mesh.clone(),
            paints.solid.clone(),
            place,
            NotShadowCaster,
            DespawnOnExit(Screen::Battle),
        ));
    }
}

fn fly(
    mut commands: Commands,
    time: Res<Time>,
    mut chips: Query<(Entity, &mut Chip, &mut Transform)>,
) {
    for (entity, mut chip, mut place) in &mut chips {
        chip.age += time.delta_secs();
        place.translation =
            chip.from + (chip.velocity - Vec3::Y * GRAVITY / 2.0 * chip.age) * chip.age;
        place.rotation = Quat::from_scaled_axis(chip.velocity * 3.0 * chip.age);
        if chip.age > CHIP_SECONDS {
            commands.entity(entity).despawn();
        }
    }
}
