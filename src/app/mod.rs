//! The game in a window: screens, input, the 3D scene and the interface.

mod action;
mod assets;
mod battle;
mod editor;
mod keys;
mod launch;
#[cfg(feature = "internals")]
pub(crate) mod measure;
mod menu;
mod rest;
mod scene;
mod settings;
mod sides;
mod sound;
mod ui;

use bevy::prelude::*;

use crate::{files::Home, level::editing::Shelf, play::PlaySystems};

pub(crate) use launch::run;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    /// The first frame, before any screen has been entered.
    #[default]
    Opening,
    Menu,
    Battle,
    Editor,
}

/// The user's own levels and folders.
#[derive(Resource)]
struct UserFiles(Shelf);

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
        .insert_resource(UserFiles(Shelf(Home::find())))
        .configure_sets(Update, (Listen, Act).chain().before(PlaySystems::Decide))
        .configure_sets(Update, (Stage, Scene, Panels, Place).chain().after(PlaySystems::Survey))
        .add_plugins((
            crate::play::plugin,
            settings::plugin,
            rest::plugin,
            keys::plugin,
            ui::plugin,
            scene::plugin,
            sound::plugin,
        ))
        .add_plugins((menu::plugin, battle::plugin, editor::plugin));
}
