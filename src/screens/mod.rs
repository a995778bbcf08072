//! One folder for each screen. None imports another: they meet only through [`crate::navigation`].

mod battle;
mod editor;
mod saves;
mod settings;
mod title;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        battle::plugin,
        editor::plugin,
        saves::plugin,
        settings::plugin,
    ));
}
