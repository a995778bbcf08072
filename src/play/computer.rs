//! Lets the computer think on another thread, so that the window stays alive.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Phase, PlaySystems,
    controller::queue_orders,
    state::{CurrentSession, Readiness},
};
use crate::rules::Order;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        start_thinking.run_if(in_state(Phase::Thinking)).run_if(not(resource_exists::<Planning>)),
        collect_plan.run_if(resource_exists::<Planning>),
    );
    app.add_systems(Update, systems.chain().in_set(PlaySystems::Decide));
}

/// The orders that are being worked out, for a unit that has no entity if fog hides it. Removing
/// this calls that off.
#[derive(Resource)]
pub(super) struct Planning(Task<Vec<Order>>);

fn start_thinking(mut commands: Commands, session: Res<CurrentSession>, readiness: Readiness) {
    if let Some(request) = readiness.may_go_on().then(|| session.plan_request()).flatten() {
        let task = AsyncComputeTaskPool::get().spawn(async move { request.plan() });
        commands.insert_resource(Planning(task));
    }
}

fn collect_plan(mut commands: Commands, mut planning: ResMut<Planning>) {
    if let Some(orders) = check_ready(&mut planning.0) {
        commands.remove_resource::<Planning>();
        commands.run_system_cached_with(queue_orders, orders);
    }
}
