//! Who acts: the `Active` marker, the queue, arrivals, and the start and end of turns.

use bevy::prelude::*;

use super::{
    animation::pause,
    choice::Cursor,
    handoff::{Land, OrderSink, Ordered},
    state::Shown,
    unit::{Active, Leaving, Statuses, TurnBudget, UnitEntities, Units, restore_units},
};
use crate::rules::{Turns, UnitId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TurnQueue>()
        .add_observer(pass_the_turn)
        .add_observer(land)
        .add_observer(leave_queue);
}

/// The units on the field, in the order that they act in a round.
#[derive(Resource, Default, Deref)]
pub(crate) struct TurnQueue(Vec<Entity>);

#[derive(Clone, Copy)]
pub(super) enum TurnEvent {
    RoundBegan,
    Arrived(UnitId),
    FactionBegan,
    TurnBegan(UnitId),
    Selected,
    TurnEnded,
    Delayed,
    /// A team has held a zone, or been beaten.
    Scored,
    Over,
}

fn pass_the_turn(ordered: On<Ordered<TurnEvent>>, mut sink: OrderSink, mut cursor: ResMut<Cursor>) {
    // They were set for a unit that is no longer the active one.
    if sink.give(&ordered.0) {
        cursor.waypoints.clear();
    }
}

fn land(landed: On<Land<TurnEvent>>, mut units: Units, active: Query<Entity, With<Active>>) {
    match landed.0 {
        TurnEvent::RoundBegan => units.update_all::<TurnBudget>(),
        TurnEvent::Arrived(unit) => {
            units.place(unit);
            units.commands.run_system_cached(keep_queue);
            units.commands.spawn(pause(0.4));
        }
        TurnEvent::FactionBegan => _ = units.commands.spawn(pause(0.4)),
        TurnEvent::TurnBegan(unit) => {
            units.update::<TurnBudget>(unit);
            units.update::<Statuses>(unit);
            // Under `Teams` a whole faction's turns begin together.
            if units.shown.turns() == Turns::Initiative {
                units.commands.spawn(pause(0.3));
            }
        }
        TurnEvent::Selected => move_marker(&mut units, &active),
        TurnEvent::TurnEnded => {
            move_marker(&mut units, &active);
            units.update_all::<TurnBudget>();
        }
        TurnEvent::Delayed => {
            move_marker(&mut units, &active);
            units.commands.run_system_cached(keep_queue);
            units.commands.spawn(pause(0.4));
        }
        TurnEvent::Scored => {}
        TurnEvent::Over => {
            move_marker(&mut units, &active);
            // The fog lifts.
            if units.shown.scenario.fog {
                units.commands.run_system_cached(restore_units);
                units.commands.run_system_cached(keep_queue);
            }
            units.commands.spawn(pause(0.9));
        }
    }
}

fn move_marker(units: &mut Units, active: &Query<Entity, With<Active>>) {
    for entity in active {
        units.commands.entity(entity).remove::<Active>();
    }
    if let Some(unit) = units.shown.active() {
        units.mark::<Active>(unit, true);
    }
}

pub(super) fn keep_queue(
    shown: Res<Shown>,
    entities: Res<UnitEntities>,
    mut queue: ResMut<TurnQueue>,
) {
    queue.0 = shown.turn_order().into_iter().filter_map(|unit| entities.get(unit)).collect();
}

fn leave_queue(left: On<Add, Leaving>, mut queue: ResMut<TurnQueue>) {
    queue.0.retain(|&entity| entity != left.entity);
}
