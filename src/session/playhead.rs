//! Follows a session's events one at a time, at the pace at which they are shown.

use std::borrow::Cow;

use super::{Session, local_view};
use crate::{
    record::Timeline,
    rules::{Battle, Event, Team, View},
};

/// The battle as far as it has been told, which may trail the session's.
#[derive(Clone, Debug)]
pub(crate) struct Playhead {
    battle: Battle,
    told: usize,
    /// Only where fog keeps something from the person at the keyboard.
    journal: Option<Journal>,
}

/// The events so far, as one team was told them.
#[derive(Clone, Debug)]
struct Journal {
    team: Team,
    events: Vec<Event>,
    /// The place of each among the session's events.
    places: Vec<usize>,
}

impl Playhead {
    /// A new battle is told from its opening, and one that is taken up again from where it stood.
    pub(crate) fn joining(session: &Session) -> Self {
        Self::after(session, session.record.events_to_skip())
    }

    pub(crate) fn at_end(session: &Session) -> Self {
        Self::after(session, session.events().len())
    }

    /// With this many of the session's events behind it.
    pub(crate) fn after(session: &Session, told: usize) -> Self {
        let journal =
            session.viewer().map(|team| Journal { team, events: Vec::new(), places: Vec::new() });
        if journal.is_none() && told == session.events().len() {
            return Self { battle: session.record.battle().clone(), told, journal };
        }
        let mut playhead = Self { battle: session.record.start().clone(), told: 0, journal };
        (0..told).for_each(|_| _ = playhead.advance(session));
        playhead
    }

    /// Nothing is kept from whoever follows it.
    pub(crate) fn at_point(timeline: &Timeline, point: usize) -> Self {
        let told = timeline.record().events_before(point);
        Self { battle: timeline.battle_at(point), told, journal: None }
    }

    /// How many of the session's events are behind it, secrets included.
    pub(crate) fn told(&self) -> usize {
        self.told
    }

    /// The next event as the person at the keyboard is told it. `None` at the end, and at a secret.
    pub(crate) fn next(&self, session: &Session) -> Option<Event> {
        let event = session.events().get(self.told)?;
        match &self.journal {
            Some(journal) => self.battle.tell(journal.team, event),
            None => Some(event.clone()),
        }
    }

    /// Moves past one event, and returns what [`Playhead::next`] did.
    pub(crate) fn advance(&mut self, session: &Session) -> Option<Event> {
        let told = self.next(session);
        self.battle.apply(session.events().get(self.told)?);
        if let Some((journal, event)) = self.journal.as_mut().zip(told.clone()) {
            journal.events.push(event);
            journal.places.push(self.told);
        }
        self.told += 1;
        told
    }

    /// Moves on to the next event that is no secret, and returns whether it had to.
    pub(crate) fn pass_secrets(&mut self, session: &Session) -> bool {
        let (start, end) = (self.told, session.events().len());
        while self.journal.is_some() && self.told < end && self.next(session).is_none() {
            self.advance(session);
        }
        self.told > start
    }

    /// What the person at the keyboard has been told so far.
    pub(crate) fn log<'a>(&'a self, session: &'a Session) -> &'a [Event] {
        self.journal.as_ref().map_or(&session.events()[..self.told], |journal| &journal.events)
    }

    /// A view that has been told of an entry of the log, on the ground that the entry found.
    pub(crate) fn for_wording<'a>(
        &self,
        session: &Session,
        view: &'a View,
        entry: usize,
    ) -> Cow<'a, View> {
        session.for_wording(view, self.journal.as_ref().map_or(entry, |it| it.places[entry]))
    }

    /// What the person at the keyboard is shown at this point.
    pub(crate) fn view(&self) -> View {
        local_view(&self.battle, self.journal.as_ref().map(|journal| journal.team))
    }
}
