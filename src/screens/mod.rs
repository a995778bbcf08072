//! One folder for each screen. None imports another: they meet only through [`crate::navigation`].

mod battle;
mod camp;
mod campaign_editor;
mod editor;
mod saves;
mod settings;
mod title;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        battle::plugin,
        camp::plugin,
        campaign_editor::plugin,
        editor::plugin,
        saves::plugin,
        settings::plugin,
    ));
}
