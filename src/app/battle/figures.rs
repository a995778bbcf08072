//! Keeps a figure on the board for each unit, and has them act the events out.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{BattleSystems, display::BattleDisplay};
use crate::{
    app::{
        Screen,
        scene::{CameraRig, Figure, FigureClip, Pose, footing},
    },
    play::{Began, Landed, Pace, Playback, Replaced, Shown},
    rules::{Battle, EventKind, Means, Position, Presence, UnitId},
};

const TURN_RATE: f32 = 14.0;
/// Seconds that the dead lie before they sink, and that they take to.
const LYING: f32 = 1.1;
const SINKING: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (clear_the_stage, cast_units, take_cues, place_actors, follow_the_action)
            .chain()
            .in_set(BattleSystems::Stage),
    );
}

#[derive(Component)]
pub(super) struct Actor {
    pub(super) unit: UnitId,
    /// Where it is turning to face.
    faces: Vec3,
    /// Seconds since its unit left the field.
    absent: f32,
}

fn clear_the_stage(
    mut commands: Commands,
    mut replaced: MessageReader<Replaced>,
    mut actors: Query<(Entity, &Actor, &mut Pose)>,
    shown: Res<Shown>,
) {
    for replaced in replaced.read().filter(|replaced| **replaced != Replaced::Undone) {
        for (entity, actor, mut pose) in &mut actors {
            // The living keep their figures through a jump, or dragging would make them blink.
            match *replaced == Replaced::Sought && shown.position(actor.unit).is_some() {
                true => _ = pose.set_if_neq(Pose::default()),
                false => commands.entity(entity).try_despawn(),
            }
        }
    }
}

/// The one way that figures come to match a battle, whether it has started, moved on or been undone.
fn cast_units(
    mut commands: Commands,
    view: BattleDisplay,
    mut actors: Query<(&Actor, &mut Figure)>,
) {
    let (battle, board) = (view.battle(), view.battle().board());
    let figure = |unit| Figure {
        kind: battle.rules().kinds[battle.profile(unit).kind].id.clone(),
        height: battle.rules().kinds[battle.profile(unit).kind].look.height * stature(battle, unit),
        weapon: battle.weapon(unit).id.clone(),
        cloth: view.side(unit).colour,
        badge: view.side(unit).badge,
        is_pickable: battle.unit(unit).is_on_field() && battle.active() != Some(unit),
    };
    let mut is_cast = vec![false; battle.scenario.roster.len()];
    for (actor, mut shown) in &mut actors {
        is_cast[actor.unit.index()] = true;
        shown.set_if_neq(figure(actor.unit));
    }
    for unit in battle.units().filter(|unit| !is_cast[unit.index()]) {
        let at = battle.unit(unit).at;
        let nearest = battle
            .hostiles(unit)
            .map(|enemy| battle.unit(enemy).at)
            .min_by_key(|&enemy| board.distance(at, enemy));
        // Partly toward the opening camera, which would rather see a face than an ear.
        let faces = nearest
            .map_or(Vec3::ZERO, |enemy| (footing(board, enemy) - footing(board, at)).normalize())
            + Vec3::Z * 0.6;
        let place = Transform::from_translation(footing(board, at))
            .with_rotation(facing(faces))
            .with_scale(Vec3::splat(0.2));
        commands.spawn((
            Actor { unit, faces, absent: 0.0 },
            figure(unit),
            place,
            DespawnOnExit(Screen::Battle),
        ));
    }
}

/// A unit with far more health than its kind has stands taller, so that a boss looks like one.
fn stature(battle: &Battle, unit: UnitId) -> f32 {
    let profile = battle.profile(unit);
    let share = f32::from(profile.stats.health)
        / f32::from(battle.rules().kinds[profile.kind].stats.health);
    share.powf(0.3).clamp(1.0, 1.3)
}

fn facing(way: Vec3) -> Quat {
    Quat::from_rotation_y(way.x.atan2(way.z))
}

fn take_cues(
    mut began: MessageReader<Began>,
    mut landed: MessageReader<Landed>,
    (shown, pace): (Res<Shown>, Res<Pace>),
    mut actors: Query<(&mut Actor, &mut Pose)>,
) {
    let (board, rules) = (shown.board(), shown.rules());
    let mut cue = |unit: UnitId, clip: Option<FigureClip>, toward: Option<(Position, Position)>| {
        if let Some((mut actor, mut pose)) = actors.iter_mut().find(|(actor, _)| actor.unit == unit)
        {
            if let Some((from, to)) = toward.filter(|(from, to)| from != to) {
                actor.faces = footing(board, to) - footing(board, from);
            }
            if let Some(clip) =
                clip.filter(|&clip| clip != FigureClip::Run || pose.clip != FigureClip::Run)
            {
                *pose = Pose { clip, speed: pace.speed };
            }
        }
    };
    let swing = |is_shot| Some(if is_shot { FigureClip::Shoot } else { FigureClip::Attack });
    for Began(beat) in began.read() {
        match beat.event.0 {
            EventKind::Stepped { unit, from, to, .. } => {
                cue(unit, Some(FigureClip::Run), Some((from, to)))
            }
            EventKind::Used { unit, ability, at } => {
                let ability = &rules.abilities[ability];
                cue(
                    unit,
                    swing(ability.range.is_shot() || !ability.is_attack()),
                    Some((shown.unit(unit).at, at)),
                );
            }
            EventKind::Attacked(ref strike)
                if let Means::Weapon(weapon) | Means::Reaction(weapon) = strike.means =>
            {
                let (from, to) = (shown.unit(strike.attacker).at, shown.unit(strike.target).at);
                cue(
                    strike.attacker,
                    swing(rules.weapons[weapon].reach().is_shot()),
                    Some((from, to)),
                );
                cue(strike.target, None, Some((to, from)));
            }
            _ => {}
        }
    }
    for Landed(event) in landed.read() {
        match event.0 {
            EventKind::Attacked(ref strike) if strike.hit => {
                cue(strike.target, Some(FigureClip::Hit), None)
            }
            EventKind::Hurt { unit, .. } => cue(unit, Some(FigureClip::Hit), None),
            EventKind::Died { unit } => cue(unit, Some(FigureClip::Death), None),
            _ => {}
        }
    }
}

fn place_actors(
    mut commands: Commands,
    (time, pace): (Res<Time>, Res<Pace>),
    (shown, playback): (Res<Shown>, Res<Playback>),
    mut actors: Query<(Entity, &mut Actor, &mut Pose, &mut Transform)>,
) {
    let (board, seconds) = (shown.board(), time.delta_secs() * pace.speed);
    let journey = playback.beat().and_then(|beat| match beat.event.0 {
        EventKind::Stepped { unit, from, to, .. } | EventKind::Pushed { unit, from, to } => {
            let (from, to, share) =
                (footing(board, from), footing(board, to), (beat.elapsed / beat.impact).min(1.0));
            // A hop clears the edge of a step up or down.
            Some((
                unit,
                from.lerp(to, share) + Vec3::Y * (PI * share).sin() * (from.y - to.y).abs() * 0.6,
            ))
        }
        _ => None,
    });
    for (entity, mut actor, mut pose, mut place) in &mut actors {
        let state = shown.unit(actor.unit);
        let on_the_way = journey.filter(|(unit, _)| *unit == actor.unit).map(|(_, point)| point);
        if on_the_way.is_none() && pose.clip == FigureClip::Run {
            *pose = Pose::default();
        }
        actor.absent = if state.is_on_field() { 0.0 } else { actor.absent + seconds };
        let sunk = ((actor.absent - LYING) / SINKING).max(0.0);
        let size = if state.presence == Presence::Gone {
            0.01
        } else {
            (1.0 - 0.5 * sunk) * stature(&shown, actor.unit)
        };
        let share = 1.0 - (-TURN_RATE * seconds).exp();
        *place = Transform {
            translation: on_the_way.unwrap_or(footing(board, state.at)) - Vec3::Y * sunk * 0.7,
            rotation: place.rotation.slerp(facing(actor.faces), share),
            scale: place.scale.lerp(Vec3::splat(size), share),
        };
        if sunk >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn follow_the_action(
    mut began: MessageReader<Began>,
    mut replaced: MessageReader<Replaced>,
    shown: Res<Shown>,
    mut rig: ResMut<CameraRig>,
) {
    let at = |unit| shown.unit(unit).at;
    let undone = replaced.read().filter_map(|_| shown.active()).map(at);
    let scenes = began.read().flat_map(|Began(beat)| match beat.event.0 {
        EventKind::Selected { unit } | EventKind::Hurt { unit, .. } => vec![at(unit)],
        EventKind::Stepped { to: there, .. }
        | EventKind::Arrived { at: there, .. }
        | EventKind::Used { at: there, .. } => vec![there],
        EventKind::Attacked(ref strike) => vec![at(strike.attacker), at(strike.target)],
        _ => Vec::new(),
    });
    for hex in scenes.chain(undone) {
        rig.keep_in_view(footing(shown.board(), hex) + Vec3::Y * 0.6);
    }
}
