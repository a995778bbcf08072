//! The game in a window: opening it, and putting its plugins together.

#[cfg(feature = "internals")]
pub(crate) mod benchmarks;
mod executors;
#[cfg(feature = "internals")]
pub(crate) mod frame_benchmarks;
mod idle;
mod launch;
mod monitors;
mod offscreen;
mod picture;
mod soundscape;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    audio,
    content::ModSelection,
    files::Home,
    first_screen::FirstScreen,
    frame, input,
    level::editing::{LevelFiles, Opened, Recovery},
    navigation::{
        self, BattleMode, OpenBattle, OpenCampaignEditor, OpenEditor, OpenRun, RunOrigin, Screen,
    },
    play,
    preferences::{self, ChosenMods, Quality, SuitedQuality, UserFiles},
    scene, screens, ui,
};

pub(crate) use launch::run;
pub(crate) use picture::picture;

/// Adds the whole game to an app that has Bevy's own plugins.
fn add_game(app: &mut App, home: Home, mods: ModSelection, suited: Quality) {
    app.insert_resource(UserFiles(LevelFiles(home)))
        .insert_resource(ChosenMods(mods))
        .insert_resource(SuitedQuality(suited))
        .add_plugins((
            monitors::plugin,
            play::plugin,
            frame::plugin,
            input::plugin,
            preferences::plugin,
        ))
        .add_plugins((
            audio::plugin,
            ui::plugin,
            scene::plugin,
            navigation::plugin,
            screens::plugin,
            soundscape::plugin,
            executors::plugin,
        ));
}

fn show_first(world: &mut World, screen: FirstScreen) {
    match screen {
        FirstScreen::Battle(battle, file) => {
            world.write_message(OpenBattle {
                file,
                ..OpenBattle::new(battle.0, battle.1, BattleMode::Play)
            });
        }
        FirstScreen::Replay(battle) => {
            world.write_message(OpenBattle::new(battle.0, battle.1, BattleMode::Replay));
        }
        FirstScreen::Run(run, file) => {
            world.write_message(OpenRun {
                run: *run,
                origin: file.map_or(RunOrigin::New, RunOrigin::File),
            });
        }
        FirstScreen::CampaignEditor(draft) => _ = world.write_message(OpenCampaignEditor(draft)),
        FirstScreen::Editor(opened) if !has_work_to_recover(world, opened.as_deref()) => {
            world.write_message(opened.map_or(OpenEditor::New, OpenEditor::Level));
        }
        FirstScreen::Editor(_) | FirstScreen::Menu => {
            world.resource_mut::<NextState<Screen>>().set(Screen::Title);
        }
    }
}

/// Work that a kill cut short is offered first, unless another file was asked for.
fn has_work_to_recover(world: &World, asked_for: Option<&Opened>) -> bool {
    let wanted = asked_for.map(|it| it.origin.as_ref().map(|origin| origin.path.clone()));
    let found =
        Recovery::find(world.resource::<UserFiles>().home(), &world.resource::<ChosenMods>().mods);
    found.is_some_and(|found| wanted.is_none_or(|path| path == found.path))
}
