//! The session in play, and how much of it the player has been shown.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    rules::{Team, View},
    session::{Playhead, Seat, Session},
};

/// It runs ahead of what has been shown. Only the plugins of `play` change it.
#[derive(Resource, Deref)]
pub(crate) struct CurrentSession(pub(super) Session);

/// The battle as the player knows it, as far as it has been shown. Health drops here when the blow
/// lands.
#[derive(Resource, Deref)]
pub(crate) struct Shown(pub(super) View);

#[derive(Resource)]
pub(crate) struct Playback {
    pub(super) playhead: Playhead,
    /// How many of the session's events are to be shown.
    pub(super) due: usize,
    /// Whether an event has begun and its animations are not over.
    pub(super) is_animating: bool,
    pub(super) is_skipping: bool,
    /// Until all that is due has been shown.
    pub(super) skips_speech: bool,
}

impl Playback {
    pub(super) fn new(playhead: Playhead, due: usize) -> Self {
        Self { playhead, due, is_animating: false, is_skipping: false, skips_speech: false }
    }

    pub(crate) fn is_idle(&self) -> bool {
        !self.is_animating && self.landed() == self.due
    }

    pub(crate) fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    /// How many of the session's events have been shown.
    pub(crate) fn landed(&self) -> usize {
        self.playhead.told()
    }

    /// Shows the rest of the current order at once.
    pub(crate) fn skip(&mut self) {
        self.is_skipping = true;
    }
}

/// The battle on show was replaced without its events being played.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replaced {
    Started,
    Undone,
    Sought,
    /// Another team's person has the keyboard.
    HandedOver,
}

/// Whether the next order may be given. [`super::Phase`] follows a frame behind, which is long
/// enough for a second click.
#[derive(SystemParam)]
pub(crate) struct Readiness<'w> {
    session: Res<'w, CurrentSession>,
    playback: Res<'w, Playback>,
    shown: Res<'w, Shown>,
}

impl Readiness<'_> {
    /// Whether every order has been given and shown.
    fn is_settled(&self) -> bool {
        self.playback.is_idle() && !self.session.has_queued()
    }

    /// The team that the keyboard is to pass to, once its last holder has been shown everything.
    pub(crate) fn curtain(&self) -> Option<Team> {
        self.session.curtain().filter(|_| self.is_settled())
    }

    pub(super) fn may_go_on(&self) -> bool {
        self.is_settled() && self.session.curtain().is_none()
    }

    /// The battle, if an order is awaited from a person.
    pub(crate) fn awaiting(&self) -> Option<&View> {
        (self.may_go_on() && self.session.awaited() == Some(Seat::Person)).then_some(&self.shown.0)
    }
}
