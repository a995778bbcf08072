//! Lets the computer think on another thread, so that the window stays alive.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Phase, PlaySystems, Playback, Replay, Truth,
    controller::{Agenda, give_next_order},
};
use crate::{ai, rules::Order};

pub(super) fn plugin(app: &mut App) {
    // Once a plan's last order is given, the agenda is empty but the battle has yet to change.
    // Thinking at that moment would plan for a state that is about to pass.
    let think = think
        .before(give_next_order)
        .run_if(in_state(Phase::Thinking).and_then(not(resource_exists::<Replay>)));
    app.init_resource::<Thought>().add_systems(Update, think.in_set(PlaySystems::Decide));
}

#[derive(Resource, Default)]
pub(super) struct Thought(Option<Task<Vec<Order>>>);

fn think(
    truth: Res<Truth>,
    playback: Res<Playback>,
    mut thought: ResMut<Thought>,
    mut agenda: ResMut<Agenda>,
) {
    let battle = truth.battle();
    if !agenda.is_empty() || !playback.is_idle() || battle.awaits_person() {
        return;
    }
    let task = thought.0.get_or_insert_with(|| {
        let battle = battle.clone();
        AsyncComputeTaskPool::get().spawn(async move { ai::plan(&battle) })
    });
    if let Some(orders) = check_ready(task) {
        thought.0 = None;
        *agenda = Agenda::new(battle.active(), orders);
    }
}
