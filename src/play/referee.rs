//! The one true battle, and the one door through which orders reach it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    record::Record,
    rules::{Event, Order, Refusal},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Given>().add_message::<Resolved>().add_message::<Refused>();
}

/// The battle as the rules have it, which runs ahead of what the player has been shown.
#[derive(Resource, Deref)]
pub(crate) struct Truth(pub(super) Record);

/// An order for the active unit. There is at most one in a frame.
#[derive(Message)]
pub(super) struct Given(pub(super) Order);

#[derive(Message)]
pub(super) struct Resolved(pub(super) Event);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Refused(pub(crate) Refusal);

#[derive(SystemParam)]
pub(super) struct Referee<'w, 's> {
    given: MessageReader<'w, 's, Given>,
    truth: ResMut<'w, Truth>,
    resolved: MessageWriter<'w, Resolved>,
    refused: MessageWriter<'w, Refused>,
}

impl Referee<'_, '_> {
    /// Puts the orders that `is_mine` picks to the rules.
    pub(super) fn resolve(&mut self, is_mine: impl Fn(&Order) -> bool) {
        for Given(order) in self.given.read().filter(|given| is_mine(&given.0)) {
            match self.truth.0.order(order) {
                Ok(events) => {
                    self.resolved.write_batch(events.iter().cloned().map(Resolved));
                }
                Err(refusal) => {
                    self.refused.write(Refused(refusal));
                }
            }
        }
    }
}
