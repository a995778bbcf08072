//! Turns a person's intents into orders, and releases each once the last has been shown.

use bevy::prelude::*;

use super::{
    PlaySystems,
    choice::Choice,
    dispatch,
    handoff::Refused,
    playback,
    state::{CurrentSession, Playback, Readiness, Replaced},
    unit::{Active, Commandable},
};
use crate::{rules::Order, session::Playhead};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(
        Update,
        (
            heed_intents.in_set(PlaySystems::Decide),
            give_next_order.in_set(PlaySystems::Resolve),
            mark_commandable.in_set(PlaySystems::Settle),
        ),
    );
}

/// What a person wants. It is heeded only while an order is awaited from one.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Orders for the active unit, to be played one after another.
    Give(Vec<Order>),
    Choose(Choice),
    Undo,
}

fn heed_intents(mut commands: Commands, mut intents: MessageReader<Intent>, readiness: Readiness) {
    let first = intents.read().next().cloned();
    intents.clear();
    let (Some(intent), Some(view)) = (first, readiness.awaiting()) else {
        return;
    };
    match intent {
        Intent::Give(orders) => commands.run_system_cached_with(queue_orders, orders),
        Intent::Choose(choice) => match choice.check(view) {
            Ok(()) => commands.insert_resource(choice),
            Err(refusal) => _ = commands.write_message(Refused(refusal)),
        },
        Intent::Undo => commands.queue(undo),
    }
}

pub(super) fn queue_orders(In(orders): In<Vec<Order>>, mut session: ResMut<CurrentSession>) {
    session.0.queue(orders);
}

fn undo(world: &mut World) {
    let session = &mut world.resource_mut::<CurrentSession>().0;
    if let Err(refusal) = session.undo() {
        world.write_message(Refused(refusal));
        return;
    }
    let (playhead, due) = (Playhead::at_end(session), session.events().len());
    world.insert_resource(Choice::Free);
    playback::jump(world, playhead, due, Replaced::Undone);
}

fn give_next_order(
    mut commands: Commands,
    playback: Res<Playback>,
    mut session: ResMut<CurrentSession>,
) {
    if playback.is_idle()
        && session.has_queued()
        && let Some(order) = session.0.next_queued()
    {
        dispatch::order(&mut commands, order);
    }
}

fn mark_commandable(
    mut commands: Commands,
    readiness: Readiness,
    units: Query<(Entity, Has<Active>, Has<Commandable>), Or<(With<Active>, With<Commandable>)>>,
) {
    for (entity, is_active, is_marked) in &units {
        match (is_active && readiness.awaiting().is_some(), is_marked) {
            (true, false) => _ = commands.entity(entity).insert(Commandable),
            (false, true) => _ = commands.entity(entity).remove::<Commandable>(),
            _ => {}
        }
    }
}
