//! The interface toolkit. A screen describes its panels as a tree of [`Element`]s each frame, and
//! [`show`] changes only the entities that differ, so no panel can show a stale number.
//!
//! It knows of no screen. A widget is given a message of any type, and sends it when it is used.

mod dialogs;
mod element;
mod inputs;
mod interaction;
mod motion;
mod mount;
pub(crate) mod theme;
mod tooltip;
mod widgets;

use bevy::{input_focus::tab_navigation::TabNavigationPlugin, prelude::*};

use crate::preferences::Settings;

pub(crate) use dialogs::{confirm_deletion, dialog, key_list, name_prompt, notice};
pub(crate) use element::{Element, Motion, column, drawing, nothing, row, sentence, spring, text};
pub(crate) use inputs::{
    choices, labelled, number_field, parse_number, slider, small_button, text_field, titled,
};
pub(crate) use interaction::Pointed;
pub(crate) use mount::{Layer, show};
pub(crate) use widgets::{
    button, chip, heading, icon, key_button, meter, over, panel, portrait, rule, small, with_key,
};

/// The size that panels are laid out for. Other windows scale them.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<theme::Typeface>()
        .add_plugins((
            TabNavigationPlugin,
            inputs::plugin,
            interaction::plugin,
            motion::plugin,
            mount::plugin,
            tooltip::plugin,
        ))
        .add_systems(PreUpdate, fit_window);
}

fn fit_window(window: Single<&Window>, settings: Res<Settings>, mut scale: ResMut<UiScale>) {
    let fit = (window.size() / DESIGN_SIZE).min_element().max(0.1) * settings.ui_scale;
    if scale.0 != fit {
        scale.0 = fit;
    }
}
