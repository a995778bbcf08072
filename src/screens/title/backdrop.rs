//! The diorama that turns slowly behind the menus.

use bevy::prelude::*;

use crate::{
    content::Mods,
    frame::Frame,
    level::{Level, LevelSpec},
    navigation::Screen,
    preferences::Settings,
    rules::{Control, Faction, Luck},
    scene::{CameraRig, Figure, Margins, Marks, Spotlight, Stage, footing, sides},
};

/// Radians that the view sways to each side.
const SWAY: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_the_scene).add_systems(OnEnter(Screen::Title), show_the_ford).add_systems(
        Update,
        sway.run_if(in_state(Screen::Title))
            .run_if(|settings: Res<Settings>| !settings.reduced_motion)
            .in_set(Frame::Act),
    );
}

/// Puts a level without errors behind the menus.
#[derive(Event)]
pub(super) struct ShowBackdrop(pub(super) Level);

#[derive(Component)]
struct BackdropFigure;

fn show_the_ford(mut commands: Commands) {
    let ford = Level::named("ford", &Mods::default()).expect("the built-in levels are valid");
    commands.trigger(ShowBackdrop(ford));
}

fn set_the_scene(
    shown: On<ShowBackdrop>,
    mut commands: Commands,
    (settings, old): (Res<Settings>, Query<Entity, With<BackdropFigure>>),
    mut rig: ResMut<CameraRig>,
) {
    old.iter().for_each(|figure| commands.entity(figure).despawn());
    let battle = shown.0.set_up_unchecked(0, Luck::Dice);
    let (board, sides) = (battle.board(), sides(&battle.scenario.factions, &settings));
    commands.insert_resource(Stage::new(board));
    commands.insert_resource(Marks::default());
    commands.insert_resource(Spotlight::default());
    rig.open_on(board, Margins([0.31, 0.02, 0.01, 0.02]));
    // What a table draws depends on the seed, which is yet to be chosen.
    let settled = battle.units().filter(|unit| shown.0.spec.units[unit.index()].table.is_none());
    for unit in settled.filter(|&it| is_on_show(&shown.0.spec, battle.faction(it))) {
        let (state, side) = (battle.unit(unit), sides[battle.unit(unit).faction.index()]);
        let kind = &battle.rules().kinds[battle.profile(unit).kind];
        let figure = Figure {
            kind: kind.id.clone(),
            height: kind.look.height,
            weapon: battle.weapon(unit).id.clone(),
            cloth: side.colour,
            badge: side.badge,
            is_pickable: false,
        };
        let turn = if state.at.column < board.columns() / 2 { 0.8 } else { -0.8 };
        commands.spawn((
            BackdropFigure,
            figure,
            Transform::from_translation(footing(board, state.at))
                .with_rotation(Quat::from_rotation_y(turn)),
            DespawnOnExit(Screen::Title),
        ));
    }
}

/// Whether a faction's army may be seen before the battle. Under fog that takes a faction of the
/// only team that people play.
pub(super) fn is_on_show(spec: &LevelSpec, faction: &Faction) -> bool {
    let people = || spec.factions.iter().filter(|it| it.control == Control::Human);
    !spec.fog || (faction.control == Control::Human && people().all(|it| it.team == faction.team))
}

fn sway(time: Res<Time>, mut age: Local<f32>, mut rig: ResMut<CameraRig>) {
    let angle = |seconds: f32| SWAY * (seconds / 9.0).sin();
    rig.orbit(angle(*age + time.delta_secs()) - angle(*age), 0.0);
    *age += time.delta_secs();
}
