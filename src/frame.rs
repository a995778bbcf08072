//! The order of a frame in the window.

use bevy::prelude::*;

use crate::play::PlaySystems;

pub(crate) fn plugin(app: &mut App) {
    use Frame::*;
    app.add_message::<Busy>()
        .configure_sets(Update, (Listen, Act).chain().before(PlaySystems::Decide))
        .configure_sets(Update, (Stage, Scene, Panels, Place).chain().after(PlaySystems::Survey));
}

/// The order of a frame. The battle's own [`PlaySystems`] run between `Act` and `Stage`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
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

/// Something is going on that must be seen through, input or not.
#[derive(Message)]
pub(crate) struct Busy;
