//! The interface toolkit. A screen describes its panels as a tree of [`Element`]s each frame, and
//! [`show`] changes only the entities that differ, so no panel can show a stale number.
//!
//! It knows of no screen. A widget is given a message of any type, and sends it when it is used.

mod access;
mod dialogs;
mod element;
mod field_history;
mod field_scroll;
mod focus;
mod inputs;
mod interaction;
mod labels;
mod layer;
mod letters;
mod motion;
mod mount;
mod scale;
pub(crate) mod theme;
mod tooltip;
mod trail;
mod widgets;

use bevy::{input_focus::tab_navigation::TabNavigationPlugin, prelude::*};

pub(crate) use dialogs::{confirm_deletion, dialog, key_list, name_prompt, notice};
pub(crate) use element::{Element, Motion, column, drawing, nothing, row, sentence, spring, text};
pub(crate) use inputs::{
    choices, labelled, number_field, parse_number, slider, small_button, text_field, titled,
};
pub(crate) use interaction::{Pointed, wheel_notches};
pub(crate) use labels::{clearing, label, passing_label};
pub(crate) use layer::Layer;
pub(crate) use mount::show;
pub(crate) use scale::Room;
pub(crate) use trail::{Stop, named_stops, trail};
pub(crate) use widgets::{
    abridged, button, chip, command, fact, heading, icon, icon_button, key_button, logo, meter,
    over, panel, portrait, rule, small, with_key,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<theme::Typeface>().add_plugins((
        TabNavigationPlugin,
        access::plugin,
        focus::plugin,
        field_history::plugin,
        field_scroll::plugin,
        inputs::plugin,
        interaction::plugin,
        labels::plugin,
        letters::plugin,
        motion::plugin,
        mount::plugin,
        scale::plugin,
        tooltip::plugin,
    ));
}
