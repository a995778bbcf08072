//! Follows a session's events one at a time, at the pace at which they are shown.

use super::{Session, local_view};
use crate::{
    record::Timeline,
    rules::{Battle, Event, View},
};

/// The battle as far as it has been told, which may trail the session's.
#[derive(Clone, Debug)]
pub(crate) struct Playhead {
    battle: Battle,
    told: usize,
}

impl Playhead {
    /// A new battle is told from its opening, and one that is taken up again from where it stood.
    pub(crate) fn joining(session: &Session) -> Self {
        match session.record.end() {
            0 => Self::at_start(session),
            _ => Self::at_end(session),
        }
    }

    pub(crate) fn at_start(session: &Session) -> Self {
        Self { battle: session.record.start().clone(), told: 0 }
    }

    pub(crate) fn at_end(session: &Session) -> Self {
        Self { battle: session.record.battle().clone(), told: session.events().len() }
    }

    pub(crate) fn at_point(timeline: &Timeline, point: usize) -> Self {
        Self { battle: timeline.battle_at(point), told: timeline.record().events_before(point) }
    }

    /// How many of the session's events have been told.
    pub(crate) fn told(&self) -> usize {
        self.told
    }

    pub(crate) fn next<'a>(&self, session: &'a Session) -> Option<&'a Event> {
        session.events().get(self.told)
    }

    /// Moves past the next event, and returns it.
    pub(crate) fn advance<'a>(&mut self, session: &'a Session) -> Option<&'a Event> {
        let event = self.next(session)?;
        self.battle.apply(event);
        self.told += 1;
        Some(event)
    }

    /// What the person at the keyboard is shown at this point.
    pub(crate) fn view(&self) -> View {
        local_view(&self.battle)
    }
}
