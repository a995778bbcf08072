//! Shots in flight and what marks their landing, timed to the blow.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, light::NotShadowCaster, prelude::*};

use super::{Battling, callouts::Callouts, flourish::Flourish, view::View};
use crate::{
    app::{
        Screen,
        scene::{Paints, Shapes},
        settings::Settings,
        sound::{Sound, SoundOf},
        ui::theme::*,
    },
    play::{Began, Landed, Pace, Playback, WIND_UP},
    rules::{Control, Happening, Harm, Means, Position, Strike, UnitId, capitalised},
};

/// Seconds that a spent arrow stays.
const LINGER: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (launch_shots, mark_impacts, fly_shots, swell_bursts).chain().in_set(Battling::Stage),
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
    flourish: Flourish,
    from: Vec3,
    /// From 0 to 1.
    age: f32,
    radius: f32,
}

#[derive(SystemParam)]
struct Props<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    paints: Res<'w, Paints>,
    callouts: ResMut<'w, Callouts>,
    sounds: MessageWriter<'w, Sound>,
    uses: MessageWriter<'w, SoundOf>,
    settings: Res<'w, Settings>,
}

impl Props<'_, '_> {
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

    fn burst(&mut self, at: Vec3, radius: f32, flourish: Flourish) {
        if !self.settings.reduced_motion {
            self.spawn(flourish.shapes(radius), at, Burst { flourish, from: at, age: 0.0, radius });
        }
    }

    fn sound(&mut self, name: &'static str) {
        self.sounds.write(Sound(name));
    }
}

fn launch_shots(
    mut began: MessageReader<Began>,
    playback: Res<Playback>,
    view: View,
    mut props: Props,
) {
    let (battle, rules) = (view.battle(), view.battle().rules());
    // Beats that were skipped are over already, and only the last can still be running.
    let Some(beat) = began.read().last().and(playback.beat()) else {
        return;
    };
    let (unit, at, range, orb, misses) = match beat.event.0 {
        Happening::Attacked(ref strike)
            if let Means::Weapon(weapon) | Means::Reaction(weapon) = strike.means =>
        {
            let weapon = &rules.weapons[weapon];
            props.uses.write(SoundOf(weapon.id.clone()));
            let orb = matches!(weapon.id.as_str(), "spark" | "staff").then_some(rgb(0x9FE8FF));
            (strike.attacker, battle.unit(strike.target).at, weapon.reach(), orb, !strike.hit)
        }
        Happening::Used { unit, ability, at } => {
            let ability = &rules.abilities[ability];
            props.callouts.call(
                view.above(battle.unit(unit).at, 1.6),
                capitalised(ability.id.as_str()),
                HEADING,
                ACCENT,
            );
            props.uses.write(SoundOf(ability.id.clone()));
            (unit, at, ability.range, Some(Flourish::of_ability(rules, ability).colour()), false)
        }
        _ => return,
    };
    if !range.is_shot() {
        props.sound(if range.hexes() == 0 { "cast" } else { "swing" });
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
    props.spawn(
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

fn mark_strike(strike: &Strike, chest: Vec3, head: Vec3, props: &mut Props) {
    match (strike.hit, strike.is_critical()) {
        (false, _) => {
            props.callouts.call(head, "Miss", LARGE, TEXT);
            props.sound("miss");
        }
        (true, _) if strike.damage == 0 => props.sound("status"),
        (true, false) => {
            props.callouts.call(head, format!("−{}", strike.damage), 28.0, BAD);
            props.burst(chest, 0.9, Flourish::Sparks(BAD));
            props.sound("hit");
        }
        (true, true) => {
            props.callouts.call(head, format!("−{} critical!", strike.damage), 32.0, ACCENT);
            props.burst(chest, 1.6, Flourish::Sparks(ACCENT));
            props.sound("critical");
        }
    }
}

fn mark_impacts(mut landed: MessageReader<Landed>, view: View, mut props: Props) {
    let (battle, rules) = (view.battle(), view.battle().rules());
    let at = |unit: UnitId| -> Position { battle.unit(unit).at };
    let (chest, head) = (|unit| view.above(at(unit), 0.8), |unit| view.above(at(unit), 1.6));
    for Landed(event) in landed.read() {
        match event.0 {
            Happening::Attacked(ref strike) => {
                mark_strike(strike, chest(strike.target), head(strike.target), &mut props)
            }
            Happening::Used { ability, at, .. } => {
                let ability = &rules.abilities[ability];
                // A status on one unit has its flourish when it takes hold, since it may miss.
                if ability.area > 0 || ability.statuses.is_empty() {
                    props.burst(
                        view.above(at, 0.6),
                        1.0 + 1.6 * f32::from(ability.area),
                        Flourish::of_ability(rules, ability),
                    );
                }
                if ability.area > 0 && ability.damage.is_some() {
                    props.sound("blast");
                }
            }
            Happening::Hurt { unit, damage, harm } => {
                let (place, flourish, sound) = match harm {
                    Harm::Plunge(water) => {
                        (view.above(water, 0.0), Flourish::Sparks(rgb(0xBFE8FF)), "splash")
                    }
                    Harm::Status(_) => (chest(unit), Flourish::Bubbles, "status"),
                    _ => (chest(unit), Flourish::Sparks(TEXT), "hit"),
                };
                props.callouts.call(head(unit), format!("−{damage}"), 28.0, BAD);
                props.burst(place, 1.1, flourish);
                props.sound(sound);
            }
            Happening::Healed { unit, amount, .. } => {
                props.callouts.call(head(unit), format!("+{amount}"), 28.0, GOOD);
                props.sound("heal");
            }
            Happening::StatusGained { unit, status, .. } => {
                props.burst(chest(unit), 0.9, Flourish::of_status(&rules.statuses[status]));
                props.callouts.call(
                    head(unit),
                    capitalised(rules.statuses[status].id.as_str()),
                    HEADING,
                    TEXT,
                );
                props.sound("status");
            }
            Happening::Evaded { unit, bonus, .. } => {
                props.callouts.call(head(unit), format!("+{bonus} evasion"), HEADING, TEXT)
            }
            Happening::Equipped { unit, weapon } => props.callouts.call(
                head(unit),
                capitalised(rules.weapons[weapon].id.as_str()),
                HEADING,
                TEXT,
            ),
            Happening::Delayed { unit, .. } => {
                props.callouts.call(head(unit), "Delays", HEADING, TEXT)
            }
            Happening::BeganFleeing { unit } => {
                props.callouts.call(head(unit), "Fleeing", HEADING, TEXT)
            }
            Happening::Arrived { unit, .. } => {
                props.burst(chest(unit), 1.2, Flourish::Sparks(view.side(unit).colour))
            }
            Happening::Stepped { .. } => props.sound("step"),
            Happening::Died { .. } => props.sound("death"),
            Happening::TurnBegan { unit, .. } if battle.faction(unit).control == Control::Human => {
                props.sound("turn")
            }
            Happening::Over(outcome) => {
                props.sound(if super::result::person_won(battle, outcome) {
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
        let (seconds, rise, spin) = burst.flourish.motion();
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
