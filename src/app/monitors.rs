//! Keeps the window on a monitor that it fits, and alive when that is unplugged.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unlink).add_systems(Update, fit_monitor);
}

/// Bevy despawns a window together with the monitor that it is related to.
fn unlink(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

fn fit_monitor(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
    mut is_done: Local<bool>,
) {
    let first = monitors.iter().max_by_key(|&(_, is_primary)| is_primary);
    let Some((monitor, _)) = first.filter(|_| !std::mem::replace(&mut *is_done, true)) else {
        return;
    };
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    if room.min_element() > 0.0 && window.size().cmpgt(room).any() {
        // With room for a title bar and a task bar.
        let size = window.size().min(room * Vec2::new(0.98, 0.9));
        window.resolution.set(size.x, size.y);
    }
}
