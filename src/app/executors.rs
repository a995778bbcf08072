//! Runs systems one at a time where there are few cores, which may have to draw as well. Most
//! systems here are over sooner than a thread can be woken for them.

use bevy::{
    ecs::schedule::SingleThreadedExecutor, prelude::*, render::RenderApp,
    tasks::available_parallelism,
};

/// The game and its renderer have a thread each in any case.
const FEW_CORES: usize = 2;

/// It is added last, when every schedule exists.
pub(super) fn plugin(app: &mut App) {
    if available_parallelism() > FEW_CORES {
        return;
    }
    run_systems_in_turn(app.world_mut());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        run_systems_in_turn(renderer.world_mut());
    }
}

pub(super) fn run_systems_in_turn(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
