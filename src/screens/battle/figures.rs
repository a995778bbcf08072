//! Gives each unit's entity a figure, which follows its components.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{BattleSystems, context::BattleContext, display::BattleDisplay};
use crate::{
    play::{
        Active, Aim, Allegiance, Animation, Combatant, Delivery, EXIT_SECONDS, Expires, Landed,
        Leaving, Moving, OnHex, Pace, Replaced, Shown, Travel, UnitEntities, Wielding, WindUp,
    },
    rules::{Battle, Board, Control, EventKind, Presence, UnitId},
    scene::{Figure, FigureClip, Outlined, Pose, footing},
};

const TURN_RATE: f32 = 14.0;
/// Of every figure in a battle, so that faces can be made out from afar.
const SCALE: f32 = 1.06;
/// Seconds that the dead take to sink, at the end of their exit.
const SINKING: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    let reset_poses = reset_poses.run_if(on_message::<Replaced>);
    app.add_observer(outline)
        .add_observer(drop_outline)
        .add_observer(run)
        .add_observer(swing)
        .add_observer(flinch)
        .add_observer(fall)
        .add_systems(
            Update,
            (add_figures, (show_weapons, show_sides, set_pickable, reset_poses), place_figures)
                .chain()
                .in_set(BattleSystems::Stage),
        );
}

/// The direction that a figure is turning to.
#[derive(Component)]
struct Facing(Vec3);

impl Facing {
    fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.0.x.atan2(self.0.z))
    }
}

fn add_figures(
    mut commands: Commands,
    view: BattleDisplay,
    units: Query<(Entity, &Combatant, &OnHex), Without<Figure>>,
) {
    let (battle, board) = (view.battle(), view.battle().board());
    for (entity, &Combatant(unit), &OnHex(at)) in &units {
        let kind = &battle.rules().kinds[battle.profile(unit).kind];
        let figure = Figure {
            height: kind.look.height * stature(battle, unit),
            ..Figure::new(kind, battle.weapon(unit), view.side(unit))
        };
        let enemies = battle.hostiles(unit).map(|enemy| battle.unit(enemy).at);
        let nearest = enemies.min_by_key(|&enemy| board.distance(at, enemy));
        let toward =
            nearest.map(|enemy| (footing(board, enemy) - footing(board, at)).normalize_or_zero());
        // Partly toward the opening camera, which would rather see a face than an ear.
        let facing = Facing(toward.unwrap_or_default() + Vec3::Z * 0.6);
        let place = Transform::from_translation(footing(board, at))
            .with_rotation(facing.rotation())
            .with_scale(Vec3::splat(0.2));
        commands.entity(entity).insert((figure, facing, place));
    }
}

/// An enemy with far more health than its kind has stands taller, so that a boss looks like one.
fn stature(battle: &Battle, unit: UnitId) -> f32 {
    let profile = battle.profile(unit);
    let share = f32::from(profile.stats.health)
        / f32::from(battle.rules().kinds[profile.kind].stats.health);
    if battle.faction(unit).control == Control::Human {
        SCALE
    } else {
        SCALE * share.powf(0.3).clamp(1.0, 1.25)
    }
}

fn show_weapons(shown: Res<Shown>, mut units: Query<(&Wielding, &mut Figure), Changed<Wielding>>) {
    for (weapon, mut figure) in &mut units {
        figure.weapon = shown.rules().weapons[**weapon].looks_like().clone();
    }
}

fn show_sides(
    view: BattleDisplay,
    context: Res<BattleContext>,
    mut units: Query<(&Combatant, Ref<Allegiance>, &mut Figure)>,
) {
    for (unit, _, mut figure) in
        units.iter_mut().filter(|it| it.1.is_changed() || context.is_changed())
    {
        let side = view.side(**unit);
        (figure.cloth, figure.badge) = (side.colour, side.badge);
    }
}

/// The active unit must not hide the hexes behind it from the pointer.
fn set_pickable(mut units: Query<(&mut Figure, Has<Active>, Has<Leaving>), With<Combatant>>) {
    for (figure, is_active, is_leaving) in &mut units {
        figure
            .map_unchanged(|figure| &mut figure.is_pickable)
            .set_if_neq(!is_active && !is_leaving);
    }
}

fn outline(added: On<Add, Active>, mut commands: Commands) {
    commands.entity(added.entity).try_insert(Outlined);
}

fn drop_outline(removed: On<Remove, Active>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<Outlined>();
}

fn reset_poses(mut poses: Query<&mut Pose, With<Combatant>>) {
    poses.iter_mut().for_each(|mut pose| _ = pose.set_if_neq(Pose::default()));
}

fn run(
    begun: On<Insert, Moving>,
    (shown, pace): (Res<Shown>, Res<Pace>),
    mut units: Query<(&Moving, &mut Facing, &mut Pose)>,
) {
    if let Ok((&Moving { from, to, travel }, mut facing, mut pose)) = units.get_mut(begun.entity)
        && !matches!(travel, Travel::Stumble | Travel::Pull)
    {
        facing.0 = footing(shown.board(), to) - footing(shown.board(), from);
        pose.set_if_neq(Pose { clip: FigureClip::Run, speed: pace.speed });
    }
}

fn swing(
    begun: On<Insert, WindUp>,
    (shown, pace, entities): (Res<Shown>, Res<Pace>, Res<UnitEntities>),
    mut attackers: Query<(&WindUp, &OnHex, &mut Pose)>,
    mut facings: Query<&mut Facing>,
) {
    let Ok((wind_up, &OnHex(from), mut pose)) = attackers.get_mut(begun.entity) else { return };
    let is_spell = matches!(wind_up.with, Aim::Ability(ability) if !shown.rules().abilities[ability].is_attack());
    let clip = if wind_up.delivery != Delivery::Direct || is_spell {
        FigureClip::Shoot
    } else {
        FigureClip::Attack
    };
    *pose = Pose { clip, speed: pace.speed };
    let way = footing(shown.board(), wind_up.at) - footing(shown.board(), from);
    let target = shown.unit_at(wind_up.at).filter(|_| matches!(wind_up.with, Aim::Weapon(_)));
    let turns = [(Some(begun.entity), way), (target.and_then(|unit| entities.get(unit)), -way)];
    for (entity, way) in turns.into_iter().filter(|_| wind_up.at != from) {
        facings
            .iter_many_mut(entity)
            .fetch_next()
            .into_iter()
            .for_each(|mut facing| facing.0 = way);
    }
}

fn flinch(
    landed: On<Landed>,
    (pace, entities): (Res<Pace>, Res<UnitEntities>),
    mut poses: Query<&mut Pose>,
) {
    let unit = match landed.0.0 {
        EventKind::Attacked(ref strike) if strike.hit => strike.target,
        EventKind::Hurt { unit, .. } => unit,
        _ => return,
    };
    if let Some(mut pose) = entities.get(unit).and_then(|entity| poses.get_mut(entity).ok()) {
        *pose = Pose { clip: FigureClip::Hit, speed: pace.speed };
    }
}

fn fall(left: On<Add, Leaving>, pace: Res<Pace>, mut units: Query<(&Leaving, &mut Pose)>) {
    if let Ok((Leaving(Presence::Dead), mut pose)) = units.get_mut(left.entity) {
        *pose = Pose { clip: FigureClip::Death, speed: pace.speed };
    }
}

fn on_the_way(board: &Board, moving: &Moving, share: f32) -> Vec3 {
    let (from, to) = (footing(board, moving.from), footing(board, moving.to));
    // A hop clears the edge of a step up or down.
    let hop = Vec3::Y * (from.y - to.y).abs() * 0.6;
    let bulge = match moving.travel {
        Travel::Leap => Vec3::Y * (1.0 + 0.25 * from.distance(to)),
        // Each keeps to its right, so that the two pass.
        Travel::Swap => (to - from).cross(Vec3::Y).normalize_or_zero() * 0.5 + Vec3::Y * 0.3,
        Travel::Walk | Travel::Stumble | Travel::Pull => Vec3::ZERO,
    };
    from.lerp(to, share) + (hop + bulge) * (PI * share).sin()
}

type Whereabouts<'a> = (&'a OnHex, Option<&'a Moving>, Option<(&'a Leaving, &'a Expires)>);

fn place_figures(
    (time, pace, shown): (Res<Time>, Res<Pace>, Res<Shown>),
    under_way: Option<Single<&Animation, With<Moving>>>,
    mut units: Query<(&Combatant, Whereabouts, &Facing, &mut Pose, &mut Transform)>,
) {
    let board = shown.board();
    let easing = 1.0 - (-TURN_RATE * time.delta_secs() * pace.speed).exp();
    for (unit, (at, moving, exit), facing, mut pose, mut place) in &mut units {
        if moving.is_none() && pose.clip == FigureClip::Run {
            *pose = Pose::default();
        }
        let feet = (moving.zip(under_way.as_ref()))
            .map_or(footing(board, **at), |(moving, it)| on_the_way(board, moving, it.progress()));
        let seconds_left = exit.map_or(EXIT_SECONDS, |(_, expires)| expires.0);
        let sunk = (1.0 - seconds_left / SINKING).max(0.0);
        let size = match exit {
            Some((Leaving(Presence::Gone | Presence::Hidden), _)) => 0.01,
            _ => (1.0 - 0.5 * sunk) * stature(&shown, **unit),
        };
        *place = Transform {
            translation: feet - Vec3::Y * sunk * 0.7,
            rotation: place.rotation.slerp(facing.rotation(), easing),
            scale: place.scale.lerp(Vec3::splat(size), easing),
        };
    }
}
