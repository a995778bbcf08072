//! The interface toolkit. A screen describes its panels as a tree of [`Element`]s each frame, and
//! [`show`] changes only the entities that differ, so no panel can show a stale number.

mod element;
mod inputs;
mod interaction;
mod motion;
mod mount;
pub(super) mod theme;
mod tooltip;
mod widgets;

use bevy::{input_focus::tab_navigation::TabNavigationPlugin, prelude::*};

pub(super) use element::*;
pub(super) use inputs::*;
pub(super) use interaction::{Modal, Pointed};
pub(super) use mount::{Layer, show};
pub(super) use widgets::*;

/// The size that panels are laid out for. Other windows scale them.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<theme::Typeface>()
        .add_plugins((
            TabNavigationPlugin,
            inputs::plugin,
            interaction::plugin,
            motion::plugin,
            tooltip::plugin,
        ))
        .add_systems(PreUpdate, fit_window);
}

fn fit_window(
    window: Single<&Window>,
    settings: Res<super::settings::Settings>,
    mut scale: ResMut<UiScale>,
) {
    let fit = (window.size() / DESIGN_SIZE).min_element().max(0.1) * settings.ui_scale;
    if scale.0 != fit {
        scale.0 = fit;
    }
}
