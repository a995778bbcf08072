//! Hands every order and every event to its plugin. A new one does not compile until it has a home.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::{
    combat::CombatEvent,
    handoff::{Begin, Land, Ordered},
    movement::MovementEvent,
    sight::GroundEvent,
    sighting::SightingEvent,
    turn_order::TurnEvent,
};
use crate::rules::{Deed, Event, EventKind, Order};

/// Tells an event's plugin that it has landed.
pub(super) type Landing = Box<dyn FnOnce(&mut World) + Send + Sync>;

pub(super) fn order(commands: &mut Commands, order: Order) {
    match order {
        Order::Select(_) | Order::Delay(_) | Order::End => {
            commands.trigger(Ordered::<TurnEvent>(order, PhantomData));
        }
        Order::Move(_) | Order::MoveVia(..) | Order::Flee => {
            commands.trigger(Ordered::<MovementEvent>(order, PhantomData));
        }
        Order::Attack(_) | Order::Use(..) | Order::Equip(_) | Order::Evade => {
            commands.trigger(Ordered::<CombatEvent>(order, PhantomData));
        }
    }
}

pub(super) fn event(world: &mut World, event: &Event) -> Landing {
    use EventKind::*;
    match event.0 {
        RoundBegan { .. } => begin(world, TurnEvent::RoundBegan),
        Arrived { unit, .. } => begin(world, TurnEvent::Arrived(unit)),
        FactionBegan { .. } => begin(world, TurnEvent::FactionBegan),
        TurnBegan { unit, .. } => begin(world, TurnEvent::TurnBegan(unit)),
        Selected { .. } => begin(world, TurnEvent::Selected),
        TurnEnded => begin(world, TurnEvent::TurnEnded),
        Delayed { .. } => begin(world, TurnEvent::Delayed),
        ZoneHeld { .. } | Beaten { .. } => begin(world, TurnEvent::Scored),
        Over(_) => begin(world, TurnEvent::Over),

        Stepped { unit, from, to, .. } => begin(world, MovementEvent::Stepped { unit, from, to }),
        Pushed { unit, from, to, .. } => begin(world, MovementEvent::Pushed { unit, from, to }),
        Swapped { unit, other } => begin(world, MovementEvent::Swapped([unit, other])),
        Dashed { unit, .. } => begin(world, MovementEvent::Dashed(unit)),
        BeganFleeing { unit } => begin(world, MovementEvent::BeganFleeing(unit)),
        Left { unit } => begin(world, MovementEvent::Left(unit)),

        Attacked(ref strike) => begin(world, CombatEvent::Attacked(strike.clone())),
        Used { unit, ability, at } => begin(world, CombatEvent::Used { unit, ability, at }),
        Telegraphed { unit, .. } | TelegraphLanded { unit, .. } | TelegraphSpoiled { unit, .. } => {
            begin(world, CombatEvent::TelegraphChanged(unit))
        }
        StructureHit { blow, .. } => begin(world, CombatEvent::StructureHit { blow }),
        Equipped { unit, .. } => begin(world, CombatEvent::Equipped(unit)),
        Evaded { unit, .. } => begin(world, CombatEvent::Evaded(unit)),
        Hurt { unit, .. } | Healed { unit, .. } => begin(world, CombatEvent::HealthChanged(unit)),
        StatusGained { unit, .. } => begin(world, CombatEvent::StatusGained(unit)),
        StatusEnded { unit, .. } => begin(world, CombatEvent::StatusEnded(unit)),
        Provoked { .. } => begin(world, CombatEvent::Provoked),
        Died { unit } => begin(world, CombatEvent::Died(unit)),

        GroundChanged { .. } | Smoked { .. } | SmokeCleared { .. } | Ignited { .. } => {
            begin(world, GroundEvent)
        }

        Sighted { unit, .. } | LostFromSight { unit, .. } => begin(world, SightingEvent(unit)),
        Anonymous(Deed::Attacked { target, .. }) => {
            begin(world, CombatEvent::HealthChanged(target))
        }
        Anonymous(_) => begin(world, CombatEvent::MarksChanged),
    }
}

fn begin<E: Clone + Send + Sync + 'static>(world: &mut World, event: E) -> Landing {
    world.trigger(Begin(event.clone()));
    Box::new(|world| world.trigger(Land(event)))
}
