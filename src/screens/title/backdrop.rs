//! The diorama that turns slowly behind the menus.

use bevy::prelude::*;

use crate::{
    content::Mods,
    frame::Frame,
    level::{Level, LevelSpec},
    navigation::Screen,
    preferences::Settings,
    rules::{Control, Faction, Luck},
    scene::{CameraRig, Exhibit, Margins},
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

fn show_the_ford(mut commands: Commands) {
    let ford = Level::named("ford", &Mods::default()).expect("the built-in levels are valid");
    commands.trigger(ShowBackdrop(ford));
}

fn set_the_scene(shown: On<ShowBackdrop>, mut commands: Commands) {
    let (battle, spec) = (shown.0.set_up_unchecked(0, Luck::Dice), &shown.0.spec);
    // What a table draws depends on the seed, which is yet to be chosen.
    let settled = battle.units().filter(|unit| spec.units[unit.index()].table.is_none());
    let units = settled.filter(|&it| is_on_show(spec, battle.faction(it))).collect();
    commands.queue(Exhibit {
        battle,
        mood: spec.mood,
        units,
        margins: Margins([0.31, 0.02, 0.01, 0.02]),
        during: Screen::Title,
    });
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
