//! The player's settings, and the page that changes them.

mod page;
mod stored;

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};

use super::{Frame, UserFiles, keys::Bindings, scene::Quality};

pub(super) use page::{Page, SettingsAction};
pub(super) use stored::Settings;

pub(super) fn plugin(app: &mut App) {
    let (settings, warning) =
        Settings::load(&app.world().resource::<UserFiles>().home().settings());
    app.insert_resource(settings)
        .insert_resource(Page::opening_with(warning))
        .add_plugins(page::plugin)
        .add_systems(Update, apply.run_if(resource_changed::<Settings>).in_set(Frame::Stage));
}

/// The quality that suits the graphics adapter.
#[derive(Resource)]
pub(super) struct SuitedQuality(pub(super) Quality);

fn apply(
    (settings, suited): (Res<Settings>, Res<SuitedQuality>),
    mut window: Single<&mut Window>,
    (mut quality, mut bindings): (ResMut<Quality>, ResMut<Bindings>),
) {
    quality.set_if_neq(settings.quality.unwrap_or(suited.0));

    *bindings = Bindings::with(&settings.keys);
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
