//! Lets the computer think on another thread, so that the window stays alive.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Phase, PlaySystems,
    controller::queue_orders,
    state::{CurrentSession, Readiness},
    unit::Active,
};
use crate::rules::Order;

pub(super) fn plugin(app: &mut App) {
    let systems = (start_thinking.run_if(in_state(Phase::Thinking)), collect_plan).chain();
    app.add_systems(Update, systems.in_set(PlaySystems::Decide));
}

/// On the unit whose orders are being worked out. Despawning it calls that off.
#[derive(Component)]
struct Planning(Task<Vec<Order>>);

fn start_thinking(
    mut commands: Commands,
    (session, readiness): (Res<CurrentSession>, Readiness),
    unit: Single<Entity, (With<Active>, Without<Planning>)>,
) {
    if let Some(request) = readiness.is_settled().then(|| session.plan_request()).flatten() {
        let task = AsyncComputeTaskPool::get().spawn(async move { request.plan() });
        commands.entity(*unit).insert(Planning(task));
    }
}

fn collect_plan(mut commands: Commands, unit: Single<(Entity, &mut Planning)>) {
    let (entity, mut planning) = unit.into_inner();
    if let Some(orders) = check_ready(&mut planning.0) {
        commands.entity(entity).remove::<Planning>();
        commands.run_system_cached_with(queue_orders, orders);
    }
}
