//! How orders and events reach the plugin that owns them, and how an order reaches the session.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    choice::Choice,
    state::{CurrentSession, Playback},
};
use crate::rules::{Order, Refusal};

/// An order for the plugin whose events are `E`.
#[derive(Event)]
pub(super) struct Ordered<E: Send + Sync + 'static>(pub(super) Order, pub(super) PhantomData<E>);

/// An event is about to happen. It lands once the animations that this starts are over.
#[derive(Event)]
pub(super) struct Begin<E: Send + Sync + 'static>(pub(super) E);

/// An event has taken effect in [`super::Shown`], and its plugin is to write the components.
#[derive(Event)]
pub(super) struct Land<E: Send + Sync + 'static>(pub(super) E);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Refused(pub(crate) Refusal);

#[derive(SystemParam)]
pub(super) struct OrderSink<'w> {
    session: ResMut<'w, CurrentSession>,
    playback: ResMut<'w, Playback>,
    choice: ResMut<'w, Choice>,
    refused: MessageWriter<'w, Refused>,
}

impl OrderSink<'_> {
    /// Puts an order to the rules, and returns whether it was carried out. Its events are then due.
    pub(super) fn give(&mut self, order: &Order) -> bool {
        if let Err(refusal) = self.session.0.order(order) {
            self.refused.write(Refused(refusal));
            return false;
        }
        self.playback.due = self.session.events().len();
        self.choice.set_if_neq(Choice::Free);
        true
    }
}
