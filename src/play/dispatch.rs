//! Hands every order and every event to its plugin. A new one does not compile until it has a home.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::{
    combat::CombatEvent,
    handoff::{Begin, Land, Ordered},
    movement::{MovementEvent, Moving, Travel},
    sight::GroundEvent,
    sighting::SightingEvent,
    story::{SceneEvent, Speaker, Speech},
    turn_order::TurnEvent,
};
use crate::rules::{Deed, Event, EventKind, Order, StoryEvent};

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

        Stepped { unit, from, to, .. } => {
            begin(world, MovementEvent::Moved(unit, Moving { from, to, travel: Travel::Walk }))
        }
        Pushed { unit, from, to, manner } => {
            begin(world, MovementEvent::Moved(unit, Moving { from, to, travel: manner.into() }))
        }
        Swapped { unit, other } => begin(world, MovementEvent::Swapped([unit, other])),
        Dashed { unit, .. } => begin(world, MovementEvent::Dashed(unit)),
        BeganFleeing { unit } => begin(world, MovementEvent::BeganFleeing(unit)),
        Left { unit } => begin(world, MovementEvent::Left(unit)),

        Attacked(ref strike) => begin(world, CombatEvent::Attacked(strike.clone())),
        Used { unit, ability, at } => begin(world, CombatEvent::Used { unit, ability, at }),
        Telegraphed { unit, .. } | TelegraphSpoiled { unit, .. } => {
            begin(world, CombatEvent::TelegraphChanged(Some(unit)))
        }
        Anonymous(Deed::Telegraphed { .. } | Deed::TelegraphSpoiled { .. }) => {
            begin(world, CombatEvent::TelegraphChanged(None))
        }
        TelegraphLanded { unit, ability, at } => {
            begin(world, CombatEvent::TelegraphLanded { unit: Some(unit), ability, at })
        }
        Anonymous(Deed::TelegraphLanded { ability, at }) => {
            begin(world, CombatEvent::TelegraphLanded { unit: None, ability, at })
        }
        StructureHit { at, blow, .. } => begin(world, CombatEvent::StructureHit { at, blow }),
        Equipped { unit, .. } => begin(world, CombatEvent::Equipped(unit)),
        Evaded { unit, .. } => begin(world, CombatEvent::Evaded(unit)),
        Hurt { unit, .. }
        | Healed { unit, .. }
        | Anonymous(Deed::Attacked { target: unit, .. }) => {
            begin(world, CombatEvent::HealthChanged(unit))
        }
        StatusGained { unit, .. } => begin(world, CombatEvent::StatusGained(unit)),
        StatusEnded { unit, .. } => begin(world, CombatEvent::StatusEnded(unit)),
        Provoked { .. } => begin(world, CombatEvent::Provoked),
        Died { unit } => begin(world, CombatEvent::Died(unit)),

        GroundChanged { .. } => begin(world, GroundEvent::Terrain),
        Smoked { .. } | SmokeCleared { .. } | Ignited { .. } => begin(world, GroundEvent::Air),

        Story(ref event) => begin(world, scene_event(event)),
        Anonymous(Deed::Said { ref text }) => {
            begin(world, SceneEvent::Said(Speech { speaker: Speaker::Hidden, text: text.clone() }))
        }
        ObjectiveChanged { .. } => begin(world, SceneEvent::Shown),
        Sighted { unit, .. } | LostFromSight { unit, .. } => begin(world, SightingEvent(unit)),
    }
}

fn scene_event(event: &StoryEvent) -> SceneEvent {
    use StoryEvent::*;
    match event {
        Said { unit, text } => {
            let speaker = unit.map_or(Speaker::Narrator, Speaker::Unit);
            SceneEvent::Said(Speech { speaker, text: text.clone() })
        }
        StatChanged { .. } | AbilityChanged { .. } | StanceChanged { .. } | Joined { .. } => {
            SceneEvent::UnitChanged
        }
        Stopped { .. } | Revealed { .. } | CameraPointed { .. } => SceneEvent::Shown,
        Fired { .. } | Halted { .. } | Flagged { .. } | Counted { .. } | Called { .. } => {
            SceneEvent::Noted
        }
    }
}

fn begin<E: Clone + Send + Sync + 'static>(world: &mut World, event: E) -> Landing {
    world.trigger(Begin(event.clone()));
    Box::new(|world| world.trigger(Land(event)))
}
