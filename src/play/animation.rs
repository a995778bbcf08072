//! Timed motions. Playback waits for each, and tells its entity when it is over.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_observer(end_pause).add_systems(Update, expire);
}

#[derive(Resource)]
pub(crate) struct Pace {
    pub(crate) speed: f32,
    pub(crate) paused: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: 1.0, paused: false }
    }
}

/// Holds the next step of playback back. There is at most one at a time.
#[derive(Component, Debug)]
pub(crate) struct Animation {
    elapsed: f32,
    length: f32,
}

impl Animation {
    /// In seconds at normal speed.
    pub(super) fn lasting(length: f32) -> Self {
        Self { elapsed: 0.0, length }
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        (self.elapsed / self.length).min(1.0)
    }

    /// Returns the seconds that are left over, if that ends it.
    pub(super) fn advance(&mut self, seconds: f32) -> Option<f32> {
        self.elapsed += seconds;
        (self.elapsed >= self.length).then_some(self.elapsed - self.length)
    }
}

/// An entity's [`Animation`] has run its course, and been removed.
#[derive(EntityEvent)]
pub(crate) struct Finished(pub(crate) Entity);

#[derive(Component)]
struct Pause;

/// An entity that gives the player time to take an event in.
pub(super) fn pause(seconds: f32) -> impl Bundle {
    (Pause, Animation::lasting(seconds))
}

fn end_pause(finished: On<Finished>, mut commands: Commands, pauses: Query<(), With<Pause>>) {
    if pauses.contains(finished.0) {
        commands.entity(finished.0).despawn();
    }
}

/// Despawns its entity after this many seconds. Playback does not wait for it.
#[derive(Component, Debug)]
pub(crate) struct Expires(pub(crate) f32);

fn expire(
    mut commands: Commands,
    (time, pace): (Res<Time>, Res<Pace>),
    mut expiring: Query<(Entity, &mut Expires)>,
) {
    for (entity, mut expires) in &mut expiring {
        expires.0 -= time.delta_secs() * pace.speed;
        if expires.0 <= 0.0 {
            commands.entity(entity).try_despawn();
        }
    }
}
