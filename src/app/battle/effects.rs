//! Shots in flight and what marks their landing, timed to the blow.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, light::NotShadowCaster, prelude::*};

use super::{
    BattleSystems, callouts::Callouts, display::BattleDisplay, effect_shapes::EffectShape,
};
use crate::{
    app::{
        Screen,
        scene::{SceneMaterials, Shapes},
        settings::Settings,
        sound::{Sound, SoundOf},
        ui::theme::*,
    },
    play::{Began, Landed, Pace, Playback, WIND_UP},
    rules::{Control, EventKind, Harm, Means, Position, Strike, UnitId, capitalised},
};

/// Seconds that a spent arrow stays.
const LINGER: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (launch_shots, mark_impacts, fly_shots, swell_bursts).chain().in_set(BattleSystems::Stage),
    );
}

#[derive(Component)]
struct Shot {
    from: Vec3,
    to: Vec3,
    flight: f32,
    /// Negative during the wind-up.
    age: f32,
    lingers: bool,
    release: Option<Sound>,
}

#[derive(Component)]
struct Burst {
    shape: EffectShape,
    from: Vec3,
    /// From 0 to 1.
    age: f32,
    radius: f32,
}

#[derive(SystemParam)]
struct EffectSpawner<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    paints: Res<'w, SceneMaterials>,
    callouts: ResMut<'w, Callouts>,
    sounds: MessageWriter<'w, Sound>,
    uses: MessageWriter<'w, SoundOf>,
    settings: Res<'w, Settings>,
}

impl EffectSpawner<'_, '_> {
    fn spawn(&mut self, shapes: Shapes, at: Vec3, effect: impl Bundle) {
        let (mesh, place) = (
            Mesh3d(self.meshes.add(shapes.mesh())),
            Transform::from_translation(at).with_scale(Vec3::splat(0.001)),
        );
        self.commands.spawn((
            mesh,
            self.paints.glow.clone(),
            place,
            NotShadowCaster,
            DespawnOnExit(Screen::Battle),
            effect,
        ));
    }

    fn burst(&mut self, at: Vec3, radius: f32, shape: EffectShape) {
        if !self.settings.reduced_motion {
            self.spawn(shape.shapes(radius), at, Burst { shape, from: at, age: 0.0, radius });
        }
    }

    fn sound(&mut self, name: &'static str) {
        self.sounds.write(Sound(name));
    }
}

fn launch_shots(
    mut began: MessageReader<Began>,
    playback: Res<Playback>,
    view: BattleDisplay,
    mut spawner: EffectSpawner,
) {
    let (battle, rules) = (view.battle(), view.battle().rules());
    // Beats that were skipped are over already, and only the last can still be running.
    let Some(beat) = began.read().last().and(playback.beat()) else {
        return;
    };
    let (unit, at, range, orb, misses) = match beat.event.0 {
        EventKind::Attacked(ref strike)
            if let Means::Weapon(weapon) | Means::Reaction(weapon) = strike.means =>
        {
            let weapon = &rules.weapons[weapon];
            spawner.uses.write(SoundOf(weapon.id.clone()));
            let orb = matches!(weapon.id.as_str(), "spark" | "staff").then_some(rgb(0x9FE8FF));
            (strike.attacker, battle.unit(strike.target).at, weapon.reach(), orb, !strike.hit)
        }
        EventKind::Used { unit, ability, at } => {
            let ability = &rules.abilities[ability];
            spawner.callouts.call(
                view.above(battle.unit(unit).at, 1.6),
                capitalised(ability.id.as_str()),
                HEADING,
                ACCENT,
            );
            spawner.uses.write(SoundOf(ability.id.clone()));
            (unit, at, ability.range, Some(EffectShape::of_ability(rules, ability).colour()), false)
        }
        _ => return,
    };
    if !range.is_shot() {
        spawner.sound(if range.hexes() == 0 { "cast" } else { "swing" });
        return;
    }
    let (from, target) = (view.above(battle.unit(unit).at, 1.1), view.above(at, 0.9));
    let onward = (target - from).with_y(0.0).normalize_or(Vec3::X);
    let to = if misses {
        view.above(at, 0.15) + onward * 0.8 + onward.cross(Vec3::Y) * 0.45
    } else {
        target
    };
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
    let release = Some(Sound(if orb.is_some() { "cast" } else { "bowstring" }));
    spawner.spawn(
        shapes,
        from,
        Shot {
            from,
            to,
            flight: beat.impact - WIND_UP,
            age: beat.elapsed - WIND_UP,
            lingers: orb.is_none(),
            release,
        },
    );
}

fn fly_shots(
    mut commands: Commands,
    (time, pace): (Res<Time>, Res<Pace>),
    mut shots: Query<(Entity, &mut Shot, &mut Transform)>,
    mut sounds: MessageWriter<Sound>,
) {
    for (entity, mut shot, mut place) in &mut shots {
        shot.age +=
            if pace.paused || shot.is_added() { 0.0 } else { time.delta_secs() * pace.speed };
        if shot.age > shot.flight + if shot.lingers { LINGER } else { 0.0 } {
            commands.entity(entity).despawn();
        } else if shot.age >= 0.0 {
            sounds.write_batch(shot.release.take());
            // Nearly flat, since it is the straight ray that the rules judge.
            let point =
                |share: f32| shot.from.lerp(shot.to, share) + Vec3::Y * 0.3 * (PI * share).sin();
            let share = (shot.age / shot.flight).min(1.0);
            *place = Transform::from_translation(point(share))
                .looking_to(point(share) - point(share - 0.05), Vec3::Y);
        }
    }
}

fn mark_strike(strike: &Strike, chest: Vec3, head: Vec3, spawner: &mut EffectSpawner) {
    match (strike.hit, strike.is_critical()) {
        (false, _) => {
            spawner.callouts.call(head, "Miss", LARGE, TEXT);
            spawner.sound("miss");
        }
        (true, _) if strike.damage == 0 => spawner.sound("status"),
        (true, false) => {
            spawner.callouts.call(head, format!("−{}", strike.damage), 28.0, BAD);
            spawner.burst(chest, 0.9, EffectShape::Sparks(BAD));
            spawner.sound("hit");
        }
        (true, true) => {
            spawner.callouts.call(head, format!("−{} critical!", strike.damage), 32.0, ACCENT);
            spawner.burst(chest, 1.6, EffectShape::Sparks(ACCENT));
            spawner.sound("critical");
        }
    }
}

fn mark_impacts(
    mut landed: MessageReader<Landed>,
    view: BattleDisplay,
    mut spawner: EffectSpawner,
) {
    let (battle, rules) = (view.battle(), view.battle().rules());
    let at = |unit: UnitId| -> Position { battle.unit(unit).at };
    let (chest, head) = (|unit| view.above(at(unit), 0.8), |unit| view.above(at(unit), 1.6));
    for Landed(event) in landed.read() {
        match event.0 {
            EventKind::Attacked(ref strike) => {
                mark_strike(strike, chest(strike.target), head(strike.target), &mut spawner)
            }
            EventKind::Used { ability, at, .. } => {
                let ability = &rules.abilities[ability];
                // A status on one unit has its flourish when it takes hold, since it may miss.
                if ability.area > 0 || ability.statuses.is_empty() {
                    spawner.burst(
                        view.above(at, 0.6),
                        1.0 + 1.6 * f32::from(ability.area),
                        EffectShape::of_ability(rules, ability),
                    );
                }
                if ability.area > 0 && ability.damage.is_some() {
                    spawner.sound("blast");
                }
            }
            EventKind::Hurt { unit, damage, harm } => {
                let (place, shape, sound) = match harm {
                    Harm::Plunge(water) => {
                        (view.above(water, 0.0), EffectShape::Sparks(rgb(0xBFE8FF)), "splash")
                    }
                    Harm::Status(_) => (chest(unit), EffectShape::Bubbles, "status"),
                    _ => (chest(unit), EffectShape::Sparks(TEXT), "hit"),
                };
                spawner.callouts.call(head(unit), format!("−{damage}"), 28.0, BAD);
                spawner.burst(place, 1.1, shape);
                spawner.sound(sound);
            }
            EventKind::Healed { unit, amount, .. } => {
                spawner.callouts.call(head(unit), format!("+{amount}"), 28.0, GOOD);
                spawner.sound("heal");
            }
            EventKind::StatusGained { unit, status, .. } => {
                spawner.burst(chest(unit), 0.9, EffectShape::of_status(&rules.statuses[status]));
                spawner.callouts.call(
                    head(unit),
                    capitalised(rules.statuses[status].id.as_str()),
                    HEADING,
                    TEXT,
                );
                spawner.sound("status");
            }
            EventKind::Evaded { unit, bonus, .. } => {
                spawner.callouts.call(head(unit), format!("+{bonus} evasion"), HEADING, TEXT)
            }
            EventKind::Equipped { unit, weapon } => spawner.callouts.call(
                head(unit),
                capitalised(rules.weapons[weapon].id.as_str()),
                HEADING,
                TEXT,
            ),
            EventKind::Delayed { unit, .. } => {
                spawner.callouts.call(head(unit), "Delays", HEADING, TEXT)
            }
            EventKind::BeganFleeing { unit } => {
                spawner.callouts.call(head(unit), "Fleeing", HEADING, TEXT)
            }
            EventKind::Arrived { unit, .. } => {
                spawner.burst(chest(unit), 1.2, EffectShape::Sparks(view.side(unit).colour))
            }
            EventKind::Stepped { .. } => spawner.sound("step"),
            EventKind::Died { .. } => spawner.sound("death"),
            EventKind::TurnBegan { unit, .. } if battle.faction(unit).control == Control::Human => {
                spawner.sound("turn")
            }
            EventKind::Over(outcome) => {
                spawner.sound(if super::result::person_won(battle, outcome) {
                    "victory"
                } else {
                    "defeat"
                })
            }
            _ => {}
        }
    }
}

fn swell_bursts(
    mut commands: Commands,
    time: Res<Time>,
    mut bursts: Query<(Entity, &mut Burst, &mut Transform)>,
) {
    for (entity, mut burst, mut place) in &mut bursts {
        let (seconds, rise, spin) = burst.shape.motion();
        burst.age += time.delta_secs() / seconds;
        *place = Transform {
            translation: burst.from + Vec3::Y * rise * burst.age,
            rotation: Quat::from_rotation_y(spin * burst.age),
            scale: Vec3::splat(
                burst.radius * EaseFunction::QuinticOut.sample_clamped(burst.age).max(0.01),
            ),
        };
        if burst.age > 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
