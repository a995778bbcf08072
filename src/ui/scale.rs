//! Scales the interface to the window.

use bevy::{ecs::system::SystemParam, prelude::*, text::FontAtlasSet};

use crate::preferences::Settings;

/// The size that panels are laid out for.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (fit_window, drop_old_glyphs).chain());
}

/// The size of the window, in the units that panels are laid out in.
#[derive(SystemParam)]
pub(crate) struct Room<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    scale: Res<'w, UiScale>,
}

impl Room<'_, '_> {
    pub(crate) fn size(&self) -> Vec2 {
        self.window.size() / self.scale.0
    }

    pub(crate) fn pointer(&self) -> Option<Vec2> {
        self.window.cursor_position().map(|it| it / self.scale.0)
    }

    /// Whether the interface is so large that screens must leave things out, or stack them.
    pub(crate) fn is_tight(&self) -> bool {
        self.size().x < 0.88 * DESIGN_SIZE.x
    }
}

fn fit_window(window: Single<&Window>, settings: Res<Settings>, mut scale: ResMut<UiScale>) {
    let fit = (window.size() / DESIGN_SIZE).min_element() * settings.ui_scale;
    // A minimised window has no size on Windows.
    if fit > 0.0 && scale.0 != fit {
        scale.0 = fit;
    }
}

/// Bevy draws glyphs anew for each size of text, and would keep those of every size for good.
fn drop_old_glyphs(
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut last_scale: Local<f32>,
    mut atlases: ResMut<FontAtlasSet>,
    mut texts: Query<&mut TextFont>,
) {
    let scale = scale.0 * window.scale_factor();
    if std::mem::replace(&mut *last_scale, scale) != scale {
        atlases.clear();
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
