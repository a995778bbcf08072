//! Getting about: the active unit's reach, the A* route to the pointer, and every change of hex.

use bevy::prelude::*;

use super::{
    PlaySystems,
    animation::{Animation, Finished, pause},
    choice::{Choice, Cursor},
    handoff::{Begin, Land, OrderSink, Ordered},
    proposal::Proposal,
    state::Shown,
    unit::{Combatant, Commandable, Fleeing, OnHex, TurnBudget, Units},
};
use crate::rules::{Manner, Position, Reach, Refusal, UnitId};

/// Seconds that one hex takes.
const STEP_SECONDS: f32 = 0.22;
const PUSH_SECONDS: f32 = 0.25;
const PULL_SECONDS: f32 = 0.45;
const LEAP_SECONDS: f32 = 0.6;
const SWAP_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_out)
        .add_observer(begin)
        .add_observer(arrive)
        .add_observer(land)
        .add_observer(drop_plans)
        .add_systems(Update, (find_reach, plan_route).in_set(PlaySystems::Survey));
}

/// Where the unit that a person commands can go with the points that it has left.
#[derive(Component, Deref)]
pub(crate) struct InReach(Reach);

/// What a click would have that unit do, with the route that it would take.
#[derive(Component, Deref)]
pub(crate) struct Proposed(Result<Proposal, Refusal>);

/// On a unit that is between two hexes. Its [`Animation`] says how far it has got, and two that
/// change places share one.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Moving {
    pub(crate) from: Position,
    pub(crate) to: Position,
    pub(crate) travel: Travel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Walk,
    /// Pushed, or off a hex that gave way.
    Stumble,
    Pull,
    Leap,
    Swap,
}

impl Travel {
    fn seconds(self) -> f32 {
        match self {
            Self::Walk => STEP_SECONDS,
            Self::Stumble => PUSH_SECONDS,
            Self::Pull => PULL_SECONDS,
            Self::Leap => LEAP_SECONDS,
            Self::Swap => SWAP_SECONDS,
        }
    }
}

impl From<Manner> for Travel {
    fn from(manner: Manner) -> Self {
        match manner {
            Manner::Pushed | Manner::Scrambled => Self::Stumble,
            Manner::Pulled => Self::Pull,
            Manner::Leapt | Manner::Sent => Self::Leap,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum MovementEvent {
    Moved(UnitId, Moving),
    Swapped([UnitId; 2]),
    Dashed(UnitId),
    BeganFleeing(UnitId),
    Left(UnitId),
}

fn set_out(ordered: On<Ordered<MovementEvent>>, mut sink: OrderSink, mut cursor: ResMut<Cursor>) {
    if sink.give(&ordered.0) {
        cursor.waypoints.clear();
    }
}

fn begin(begun: On<Begin<MovementEvent>>, mut units: Units) {
    let (unit, moving) = match begun.0 {
        MovementEvent::Moved(unit, moving) => (unit, moving),
        MovementEvent::Swapped([unit, other]) => {
            let [from, to] = [unit, other].map(|unit| units.shown.unit(unit).at);
            if let Some(mut entity) = units.entity(other) {
                entity.insert(Moving { from: to, to: from, travel: Travel::Swap });
            }
            (unit, Moving { from, to, travel: Travel::Swap })
        }
        MovementEvent::Dashed(_) | MovementEvent::BeganFleeing(_) | MovementEvent::Left(_) => {
            return;
        }
    };
    if let Some(mut entity) = units.entity(unit) {
        entity.insert((moving, Animation::lasting(moving.travel.seconds())));
    }
}

fn arrive(finished: On<Finished>, mut commands: Commands, moving: Query<Entity, With<Moving>>) {
    if moving.contains(finished.0) {
        moving.iter().for_each(|entity| _ = commands.entity(entity).remove::<Moving>());
    }
}

fn land(landed: On<Land<MovementEvent>>, mut units: Units) {
    match landed.0 {
        MovementEvent::Moved(unit, _) => {
            units.update::<OnHex>(unit);
            units.update::<TurnBudget>(unit);
        }
        MovementEvent::Swapped(both) => {
            both.into_iter().for_each(|unit| units.update::<OnHex>(unit))
        }
        MovementEvent::Dashed(unit) => {
            units.update::<TurnBudget>(unit);
            units.commands.spawn(pause(0.3));
        }
        MovementEvent::BeganFleeing(unit) => {
            units.mark::<Fleeing>(unit, true);
            units.update::<TurnBudget>(unit);
            units.commands.spawn(pause(0.4));
        }
        MovementEvent::Left(unit) => {
            units.retire(unit);
            units.commands.spawn(pause(0.4));
        }
    }
}

fn find_reach(
    mut commands: Commands,
    shown: Res<Shown>,
    unit: Single<(Entity, &Combatant, &OnHex, &TurnBudget, Has<InReach>), With<Commandable>>,
) {
    let (entity, unit, at, budget, is_known) = *unit;
    if !is_known || shown.is_changed() {
        commands.entity(entity).insert(InReach(shown.reach_from(**unit, **at, budget.points)));
    }
}

fn plan_route(
    mut commands: Commands,
    (shown, choice, cursor): (Res<Shown>, Res<Choice>, Res<Cursor>),
    unit: Single<(Entity, Ref<Commandable>)>,
) {
    let (entity, commandable) = unit.into_inner();
    if !(commandable.is_added() || shown.is_changed() || choice.is_changed() || cursor.is_changed())
    {
        return;
    }
    let mut entity = commands.entity(entity);
    match choice.aimed_at(&shown, cursor.pointing) {
        Some(at) => entity.insert(Proposed(Proposal::new(&shown, *choice, &cursor.waypoints, at))),
        None => entity.remove::<Proposed>(),
    };
}

fn drop_plans(removed: On<Remove, Commandable>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<(InReach, Proposed)>();
}
