//! The game in a window: screens, input, the 3D scene and the interface.

mod action;
mod art;
mod assets;
mod battle;
#[cfg(feature = "internals")]
pub(crate) mod benchmarks;
mod editor;
mod idle;
mod keys;
mod launch;
mod menu;
mod progress;
mod saves;
mod scene;
mod settings;
mod sides;
mod sound;
mod ui;

use bevy::prelude::*;

use crate::{
    content::ModSelection,
    files::Home,
    level::{Level, editing::LevelFiles},
    play::PlaySystems,
    record::Saves,
};

pub(crate) use launch::run;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    /// The first frame, before any screen has been entered.
    #[default]
    FirstScreen,
    Menu,
    Battle,
    Editor,
}

/// The user's own levels and folders.
#[derive(Resource)]
struct UserFiles(LevelFiles);

impl UserFiles {
    fn home(&self) -> &Home {
        &self.0.0
    }

    fn saves(&self) -> Saves {
        Saves::of(self.home())
    }
}

/// The mods that levels are opened with.
#[derive(Resource, Deref, DerefMut)]
struct ChosenMods(ModSelection);

impl ChosenMods {
    /// A built-in level, unless the mods have made it unplayable.
    fn playable(&self, name: &str) -> Option<Level> {
        Level::named(name, &self.mods).ok().filter(|level| level.errors().is_empty())
    }
}

/// The order of a frame. The battle's own [`PlaySystems`] run between `Act` and `Stage`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Keys and the pointer become named actions.
    Listen,
    /// Screens answer the actions.
    Act,
    /// Screens say what should be on the board.
    Stage,
    /// The camera moves and meshes are built.
    Scene,
    /// Screens describe their panels.
    Panels,
    /// Panels are pinned to the scene, and animated.
    Place,
}

fn plugin(app: &mut App) {
    use Frame::*;
    app.init_state::<Screen>()
        .insert_resource(UserFiles(LevelFiles(Home::find())))
        .configure_sets(Update, (Listen, Act).chain().before(PlaySystems::Decide))
        .configure_sets(Update, (Stage, Scene, Panels, Place).chain().after(PlaySystems::Survey))
        .add_plugins((
            crate::play::plugin,
            settings::plugin,
            progress::plugin,
            saves::plugin,
            idle::plugin,
            keys::plugin,
            ui::plugin,
            scene::plugin,
            sound::plugin,
        ))
        .add_plugins((menu::plugin, battle::plugin, editor::plugin));
}
