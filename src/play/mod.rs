//! The ECS that runs a battle. It needs no window.
//!
//! Each unit is an entity. An [`Intent`] or the computer's plan becomes orders, `dispatch` hands
//! each to the turn-order, movement or combat plugin, and that puts it to the session. Its events
//! are then played back one at a time: the same plugins animate each, and write the components
//! when it lands. A view adds models to these entities, and follows their changes.

mod animation;
mod choice;
mod combat;
mod computer;
mod controller;
mod curtain;
mod dispatch;
mod handoff;
mod movement;
mod phase;
mod playback;
mod proposal;
mod replay;
mod sight;
mod sighting;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod turn_order;
mod tutor;
mod unit;

use bevy::prelude::*;

use crate::{
    record::{Record, Timeline},
    session::{Playhead, Session},
};

pub(crate) use animation::{Animation, Expires, Pace};
pub(crate) use choice::{Aim, Choice, Cursor, Pointing};
pub(crate) use combat::{Delivery, Projectile, WindUp};
pub(crate) use controller::Intent;
pub(crate) use curtain::LiftCurtain;
pub(crate) use handoff::Refused;
pub(crate) use movement::{InReach, Moving, Proposed, Travel};
pub(crate) use phase::Phase;
pub(crate) use playback::{Began, Landed};
pub(crate) use proposal::Proposal;
pub(crate) use replay::{Replay, ReplayCommand};
pub(crate) use sight::{FieldOfView, Sighted};
pub(crate) use state::{CurrentSession, Playback, Readiness, Replaced, Shown};
pub(crate) use story::{Speaker, Speech, SpeechCommand};
pub(crate) use turn_order::TurnQueue;
pub(crate) use tutor::Tutor;
pub(crate) use unit::{
    Active, Allegiance, Combatant, Commandable, EXIT_SECONDS, Fleeing, Health, Leaving, OnHex,
    Statuses, TurnBudget, UnitEntities, Wielding,
};

/// The order of a frame's work. Input runs before all of these, and the view after.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlaySystems {
    /// People and the computer queue orders, and a replay is wound.
    Decide,
    /// The next order goes to its plugin.
    Resolve,
    /// Events are animated, and land.
    Present,
    /// A unit becomes [`Commandable`], or stops being so.
    Settle,
    /// Reach, routes, sight and the phase follow.
    Survey,
}

pub(crate) fn plugin(app: &mut App) {
    use PlaySystems::*;
    app.add_message::<Replaced>()
        .add_message::<Refused>()
        .init_resource::<Choice>()
        .init_resource::<Cursor>()
        .init_resource::<UnitEntities>()
        .configure_sets(
            Update,
            (Decide, Resolve, Present, Settle, Survey)
                .chain()
                .run_if(resource_exists::<CurrentSession>),
        )
        .add_plugins((turn_order::plugin, movement::plugin, combat::plugin, sight::plugin))
        .add_plugins((
            animation::plugin,
            computer::plugin,
            controller::plugin,
            curtain::plugin,
            phase::plugin,
            playback::plugin,
            replay::plugin,
            sighting::plugin,
            story::plugin,
            tutor::plugin,
        ));
}

/// Puts a battle in play, in place of any other, and shows all but its first `skipped` events.
pub(crate) fn start(world: &mut World, record: Record, skipped: usize) {
    stop(world);
    let session = Session::new(record);
    let playhead = Playhead::after(&session, skipped);
    // Nothing is played behind a curtain.
    let due = if session.curtain().is_some() { playhead.told() } else { session.events().len() };
    world.insert_resource(CurrentSession(session));
    playback::jump(world, playhead, due, Replaced::Started);
}

/// Shows a battle that has not begun with its units on other hexes.
pub(crate) fn rearrange(world: &mut World, record: Record) {
    let session = Session::new(record);
    let playhead = Playhead::at_end(&session);
    world.insert_resource(CurrentSession(session));
    playback::jump(world, playhead, 0, Replaced::Sought);
}

/// Puts a record on show, paused at its start, in place of any battle.
pub(crate) fn watch(world: &mut World, record: Record) {
    stop(world);
    let timeline = Timeline::of(record.clone());
    let (playhead, due) = (Playhead::at_point(&timeline, 0), record.events_before(0));
    world.insert_resource(CurrentSession(Session::replay(record)));
    world.insert_resource(Replay::new(timeline));
    playback::jump(world, playhead, due, Replaced::Started);
}

pub(crate) fn stop(world: &mut World) {
    playback::halt(world);
    let mut units = world.query_filtered::<Entity, With<Combatant>>();
    units.iter(world).collect::<Vec<_>>().into_iter().for_each(|unit| _ = world.despawn(unit));
    world.remove_resource::<CurrentSession>();
    world.remove_resource::<Playback>();
    world.remove_resource::<Shown>();
    world.remove_resource::<Replay>();
    world.remove_resource::<computer::Planning>();
    world.insert_resource(UnitEntities::default());
    world.insert_resource(TurnQueue::default());
    world.insert_resource(Tutor::default());
    world.insert_resource(Choice::default());
    world.insert_resource(Cursor::default());
    world.resource_mut::<Messages<Intent>>().clear();
    world.resource_mut::<Messages<ReplayCommand>>().clear();
    world.resource_mut::<NextState<Phase>>().set(Phase::NoBattle);
}
