//! What is behind the camp's panels: the squad round its fire, or the board of the next battle.

use bevy::prelude::*;

use super::{
    Camp,
    action::{CampAction, Page},
    is_on,
    prospects::{Prospects, survey},
};
use crate::{
    campaign::{Fitness, MemberId, Run},
    frame::Frame,
    level::Level,
    navigation::Screen,
    preferences::{CurrentRun, Settings},
    rules::{Luck, Position},
    scene::{
        BoardClick, CameraRig, CampProp, Exhibit, Exhibited, Figure, FigureClip, Margins, Marks,
        Pose, Side, Stage, centre, set_stage, sides,
    },
    session::first_person,
    ui::theme::{ACCENT, OWN},
};

const CLEARING: &str = include_str!("../../../assets/camp.ron");
const HEARTH: Position = Position::new(7, 6);
const SQUAD_MARGINS: Margins = Margins([0.0, 0.1, 0.29, 0.1]);
const DEBRIEF_MARGINS: Margins = Margins([0.0, 0.2, 0.0, 0.4]);
const ROAD_MARGINS: Margins = Margins([0.02, 0.27, 0.31, 0.02]);
/// Between two who stand side by side, and the most that do.
const ELBOW_ROOM: f32 = 1.95;
const ABREAST: usize = 6;
/// Older graves are left to the list of the dead.
const GRAVES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Site>()
        .add_systems(
            Update,
            pick.run_if(is_on()).run_if(resource_exists::<Stage>).in_set(Frame::Listen),
        )
        .add_systems(
            Update,
            (choose_scene, arrange, mark_selected)
                .chain()
                .after(survey)
                .run_if(is_on())
                .in_set(Frame::Stage),
        )
        .add_systems(OnExit(Screen::Camp), |mut site: ResMut<Site>| *site = default());
}

#[derive(Resource, Default)]
pub(super) struct Site {
    showing: Option<Showing>,
    /// Where each member stands, or lies buried.
    pub(super) places: Vec<(MemberId, Vec3)>,
    pub(super) cloth: Color,
}

#[derive(Clone, PartialEq)]
enum Showing {
    Squad,
    Debrief,
    /// With the names of its units, which tell when the party has changed.
    Offer(usize, Vec<String>),
}

#[derive(Component)]
struct Miniature;

fn choose_scene(
    mut commands: Commands,
    (run, camp, prospects): (Res<CurrentRun>, Res<Camp>, Res<Prospects>),
    mut site: ResMut<Site>,
) {
    let level = prospects.of(camp.offer).and_then(|it| it.as_ref().ok()).map(|it| &it.0);
    let level = level.filter(|_| camp.page == Page::Road && run.debrief.is_none());
    let due = match level {
        Some(level) => {
            Showing::Offer(camp.offer, level.spec.units.iter().map(|it| it.name.clone()).collect())
        }
        None if run.battle().is_some() => return,
        None if run.debrief.is_some() => Showing::Debrief,
        None => Showing::Squad,
    };
    if site.showing.as_ref() == Some(&due) {
        return;
    }
    let before = site.showing.replace(due.clone());
    match level {
        Some(level) => show_offer(&mut commands, level),
        None => {
            if !matches!(before, Some(Showing::Squad | Showing::Debrief)) {
                commands.queue(pitch_camp);
            }
            commands.run_system_cached_with(aim_camera, due == Showing::Debrief);
        }
    }
}

fn aim_camera(In(is_debrief): In<bool>, stage: Res<Stage>, mut rig: ResMut<CameraRig>) {
    let hearth = centre(&stage, HEARTH);
    match is_debrief {
        true => rig.close_in(hearth + Vec3::new(0.0, 0.9, 2.2), (17.0, 0.45), DEBRIEF_MARGINS),
        false => rig.close_in(hearth + Vec3::new(0.0, 0.6, -0.3), (23.0, 0.62), SQUAD_MARGINS),
    }
}

fn show_offer(commands: &mut Commands, level: &Level) {
    let Some(team) = first_person(&level.spec.factions).map(|faction| faction.team) else { return };
    let view = level.set_up_unchecked(0, Luck::Dice).view(team);
    // What a table draws depends on the battle's seed.
    let units =
        view.units().filter(|unit| level.spec.units[unit.index()].table.is_none()).collect();
    let mut marks = Marks::default();
    let deployment = level.spec.deployment.iter().flat_map(|zone| level.spec.hexes(zone));
    marks.region(view.board(), deployment.copied(), OWN, 0.3);
    view.objective_zones()
        .for_each(|zone| marks.region(view.board(), zone.iter().copied(), ACCENT, 0.25));
    commands.queue(Exhibit {
        battle: view.into(),
        mood: level.spec.mood,
        units,
        margins: ROAD_MARGINS,
        during: Screen::Camp,
    });
    commands.insert_resource(marks);
}

fn clearing() -> Level {
    Level::parse("camp.ron", CLEARING).expect("the camp's own board is valid")
}

fn own_side(settings: &Settings) -> Side {
    sides(&clearing().spec.factions, settings)[0]
}

fn pitch_camp(world: &mut World) {
    let (Level { board, spec, .. }, cloth) = (clearing(), own_side(world.resource()).colour);
    set_stage(world, Stage::new(&board, spec.mood), SQUAD_MARGINS);
    world.resource_mut::<Site>().cloth = cloth;
    let props = [
        (CampProp::Fire, Vec3::ZERO, 0.0),
        (CampProp::Tent(cloth), Vec3::new(-6.6, 0.0, -4.2), 0.8),
        (CampProp::Tent(cloth), Vec3::new(6.6, 0.0, -4.2), -0.8),
    ];
    for (prop, offset, turn) in props {
        let place = Transform::from_translation(centre(&board, HEARTH) + offset)
            .with_rotation(Quat::from_rotation_y(turn));
        world.spawn((prop, place, Exhibited, DespawnOnExit(Screen::Camp)));
    }
}

/// Those who go stand in front of the fire, the others behind it, and the graves behind them.
fn places(run: &Run, front: Vec<MemberId>) -> Vec<(MemberId, Vec3)> {
    let (living, dead): (Vec<_>, Vec<_>) =
        run.squad().all().map(|it| it.0).partition(|&id| run.squad()[id].is_alive());
    let (front, others): (Vec<_>, Vec<_>) =
        living.into_iter().partition(|id| front.iter().take(ABREAST).any(|it| it == id));
    let ranks = others.chunks(ABREAST).chain([&dead[dead.len().saturating_sub(GRAVES)..]]);
    let ranks = [(&front[..], 2.5)]
        .into_iter()
        .chain(ranks.zip((0..).map(|rank| -2.4 - 3.0 * rank as f32)));
    let line = |(members, z): (&[MemberId], f32)| {
        let x = |index: usize| (index as f32 - (members.len() as f32 - 1.0) / 2.0) * ELBOW_ROOM;
        members
            .iter()
            .enumerate()
            .map(|(index, &id)| (id, Vec3::new(x(index), 0.0, z)))
            .collect::<Vec<_>>()
    };
    ranks.flat_map(line).collect()
}

fn arrange(
    mut commands: Commands,
    (run, camp, settings): (Res<CurrentRun>, Res<Camp>, Res<Settings>),
    (stage, mut site): (Res<Stage>, ResMut<Site>),
    old: Query<Entity, With<Miniature>>,
) {
    let front = match (&run.debrief, run.offers().get(camp.offer)) {
        _ if !matches!(site.showing, Some(Showing::Squad | Showing::Debrief)) => return,
        (Some(debrief), _) => debrief.parts.iter().map(|part| part.member).collect(),
        (None, Some(offer)) => run.squad().party(offer.places),
        (None, None) => run.squad().party(ABREAST),
    };
    let places: Vec<_> = places(&run, front)
        .into_iter()
        .map(|(id, offset)| (id, centre(&stage, HEARTH) + offset))
        .collect();
    if places == site.places && !site.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let (rules, side) = (run.rules(), own_side(&settings));
    let is_glad = run.debrief.as_ref().map_or(run.verdict() == Some(true), |debrief| debrief.won);
    for &(id, point) in &places {
        let member = &run.squad()[id];
        let turn = Quat::from_rotation_y((centre(&stage, HEARTH).x - point.x) * 0.07);
        let place = Transform::from_translation(point).with_rotation(turn);
        let mut entity = commands.spawn((Miniature, place, Exhibited, DespawnOnExit(Screen::Camp)));
        let figure =
            Figure::new(member.kind(rules), &rules.weapons[member.loadout(rules).weapons[0]], side);
        match member.fitness {
            Fitness::Dead => entity.insert(CampProp::Grave),
            Fitness::Fit if is_glad && !settings.reduced_motion => {
                entity.insert((figure, Pose { clip: FigureClip::Cheer, speed: 1.0 }))
            }
            Fitness::Fit | Fitness::Wounded => entity.insert(figure),
        };
    }
    site.bypass_change_detection().places = places;
}

fn mark_selected((camp, site): (Res<Camp>, Res<Site>), mut marks: ResMut<Marks>) {
    if !matches!(site.showing, Some(Showing::Offer(..))) {
        let mut due = Marks::default();
        let selected = site
            .places
            .iter()
            .filter(|it| it.0 == camp.member && site.showing == Some(Showing::Squad));
        selected.for_each(|&(_, point)| due.halo(point, [0.72, 0.9], ACCENT));
        marks.set_if_neq(due);
    }
}

/// A click on a miniature lands on the ground behind it, so the nearest place in front is taken.
fn pick(
    mut clicks: MessageReader<BoardClick>,
    (site, stage): (Res<Site>, Res<Stage>),
    mut actions: MessageWriter<CampAction>,
) {
    for on in
        clicks.read().filter_map(|click| click.on).filter(|_| site.showing == Some(Showing::Squad))
    {
        let point = centre(&stage, on.at).xz() + on.lean;
        let is_hit = |place: Vec3| {
            (place.x - point.x).abs() < ELBOW_ROOM / 2.0
                && (-0.8..2.8).contains(&(place.z - point.y))
        };
        actions.write_batch(
            site.places.iter().find(|it| is_hit(it.1)).map(|it| CampAction::Select(it.0)),
        );
    }
}
