//! Gives each projectile an arrow or an orb, and flies it along its path.

use std::f32::consts::PI;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{BattleSystems, display::BattleDisplay, effect_shapes::EffectShape};
use crate::{
    audio::Sound,
    play::{Aim, Animation, Projectile},
    rules::Ruleset,
    scene::{SceneMaterials, Shapes},
    ui::theme::{MUTED, rgb},
};

const LOB_HEIGHT: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_model).add_systems(Update, fly.in_set(BattleSystems::Stage));
}

#[derive(Component)]
struct Flight {
    from: Vec3,
    to: Vec3,
    /// How far it rises above the straight line.
    arch: f32,
    /// An arrow stays where it came down, and an orb is gone.
    is_arrow: bool,
}

/// The colour of the orb, for what shoots no arrow.
fn orb_colour(with: Aim, rules: &Ruleset) -> Option<Color> {
    match with {
        Aim::Weapon(weapon) => {
            matches!(rules.weapons[weapon].looks_like().as_str(), "spark" | "staff")
                .then_some(rgb(0x9FE8FF))
        }
        Aim::Ability(ability) => {
            let shape = EffectShape::of_ability(rules, &rules.abilities[ability]);
            Some(shape.map_or(MUTED, EffectShape::colour))
        }
    }
}

fn model(orb: Option<Color>) -> Shapes {
    let mut shapes = Shapes::default();
    match orb {
        Some(colour) => {
            shapes.gem(Vec3::ZERO, 0.22, colour);
            shapes.rod(Vec3::ZERO, Vec3::Z * 0.9, [0.14, 0.0], colour.mix(&Color::WHITE, 0.5));
        }
        None => {
            shapes.rod(Vec3::ZERO, Vec3::Z * 0.9, [0.035; 2], rgb(0x5B4230));
            shapes.rod(Vec3::Z * -0.2, Vec3::Z * 0.05, [0.0, 0.1], rgb(0xDDE2E8));
            shapes.rod(Vec3::Z * 0.65, Vec3::Z * 0.95, [0.02, 0.11], Color::WHITE);
        }
    }
    shapes
}

fn add_model(
    released: On<Add, Projectile>,
    mut commands: Commands,
    (shots, view): (Query<&Projectile>, BattleDisplay),
    (mut meshes, materials): (ResMut<Assets<Mesh>>, Res<SceneMaterials>),
) -> Result {
    let shot = shots.get(released.entity)?;
    let orb = orb_colour(shot.with, view.battle().rules());
    let (start, arch) = match shot.is_lobbed {
        true if shot.from == shot.to => (LOB_HEIGHT * 2.0, 0.0),
        true => (1.1, LOB_HEIGHT),
        // Nearly flat, since it is the straight ray that the rules judge.
        false => (1.1, 0.3),
    };
    let (from, target) = (view.above(shot.from, start), view.above(shot.to, 0.9));
    let is_heavy =
        matches!(shot.with, Aim::Weapon(key) if view.battle().rules().weapons[key].range > 5);
    let onward = (target - from).with_y(0.0).normalize_or(Vec3::X);
    let astray = view.above(shot.to, 0.15) + onward * 0.8 + onward.cross(Vec3::Y) * 0.45;
    commands.entity(released.entity).insert((
        Flight {
            from,
            arch,
            to: if shot.misses { astray } else { target },
            is_arrow: orb.is_none(),
        },
        Mesh3d(meshes.add(model(orb).mesh())),
        materials.glow.clone(),
        NotShadowCaster,
        Visibility::default(),
    ));
    commands.write_message(Sound(match orb {
        Some(_) => "cast",
        None if is_heavy => "ballista",
        None => "bowstring",
    }));
    Ok(())
}

fn fly(mut shots: Query<(&Flight, Option<&Animation>, &mut Transform, &mut Visibility)>) {
    for (flight, animation, mut place, mut visibility) in &mut shots {
        let point = |share: f32| {
            flight.from.lerp(flight.to, share) + Vec3::Y * flight.arch * (PI * share).sin()
        };
        let share = animation.map_or(1.0, Animation::progress);
        *place = Transform::from_translation(point(share))
            .looking_to(point(share) - point(share - 0.05), Vec3::Y);
        if animation.is_none() && !flight.is_arrow {
            *visibility = Visibility::Hidden;
        }
    }
}
