//! Passes the keyboard to another team's person under fog, and shows them what they have missed.

use bevy::prelude::*;

use super::{
    PlaySystems,
    choice::{Choice, Cursor},
    playback,
    state::{CurrentSession, Readiness, Replaced},
};
use crate::session::Playhead;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LiftCurtain>().add_systems(Update, heed.in_set(PlaySystems::Decide));
}

/// The next person says that nobody else is looking.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct LiftCurtain;

fn heed(mut commands: Commands, mut requests: MessageReader<LiftCurtain>, readiness: Readiness) {
    if requests.read().count() > 0 && readiness.curtain().is_some() {
        commands.queue(lift);
    }
}

fn lift(world: &mut World) {
    let session = &mut world.resource_mut::<CurrentSession>().0;
    let Some(told) = session.lift_curtain() else { return };
    let (playhead, due) = (Playhead::after(session, told), session.events().len());
    world.insert_resource(Choice::Free);
    world.insert_resource(Cursor::default());
    playback::jump(world, playhead, due, Replaced::HandedOver);
}
