//! The ECS plugins that run a battle. They need no window.
//!
//! Input writes [`Intent`]s. The controller turns them into orders, the turn-order, movement and
//! combat plugins put those to the rules, and playback paces the events out as [`Began`] and
//! [`Landed`] messages for the view to read.

mod combat;
mod computer;
mod controller;
mod movement;
mod playback;
mod proposal;
mod referee;
mod replay;
mod sight;
#[cfg(test)]
mod tests;
mod turn_order;
mod tutor;

use bevy::prelude::*;

use crate::record::Record;

pub(crate) use controller::{Aim, Choice, Intent, Phase, Readiness};
pub(crate) use movement::ActiveReach;
pub(crate) use playback::{Began, Landed, Pace, Playback, Shown, WIND_UP};
pub(crate) use proposal::{Pointing, Proposal};
pub(crate) use referee::{Refused, Truth};
pub(crate) use replay::{Cue, Replay, watch};
pub(crate) use sight::FieldOfView;
pub(crate) use tutor::Tutor;

/// The order of a frame's work. Input runs before all of these, and the view after.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlaySystems {
    Decide,
    Resolve,
    Present,
    Survey,
}

/// The battle on show was replaced, by a start, Undo or a jump in a replay, so the scene must be built anew.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replaced {
    Started,
    Undone,
    Sought,
}

pub(crate) fn plugin(app: &mut App) {
    use PlaySystems::*;
    app.add_message::<Replaced>()
        .configure_sets(
            Update,
            (Decide, Resolve, Present, Survey).chain().run_if(resource_exists::<Truth>),
        )
        .add_plugins((
            referee::plugin,
            controller::plugin,
            computer::plugin,
            turn_order::plugin,
            movement::plugin,
            combat::plugin,
            sight::plugin,
            playback::plugin,
            replay::plugin,
            tutor::plugin,
        ));
}

/// Puts a battle in play, in place of any other.
pub(crate) fn start(world: &mut World, record: Record) {
    stop(world);
    // A new battle plays its opening. One that is taken up again starts where it stood.
    let (shown, playback) = match record.end() {
        0 => (record.start(), Playback::of(record.events())),
        _ => (record.battle(), Playback::after(record.events().len())),
    };
    world.insert_resource(Shown(shown.clone()));
    world.insert_resource(playback);
    world.insert_resource(Truth(record));
    world.write_message(Replaced::Started);
}

pub(crate) fn stop(world: &mut World) {
    world.remove_resource::<Truth>();
    world.remove_resource::<Shown>();
    world.remove_resource::<Replay>();
    world.insert_resource(Tutor::default());
    world.insert_resource(Playback::default());
    world.insert_resource(controller::Agenda::default());
    world.insert_resource(computer::Thought::default());
    world.insert_resource(Choice::default());
    world.resource_mut::<Messages<Intent>>().clear();
    world.resource_mut::<NextState<Phase>>().set(Phase::NoBattle);
}
