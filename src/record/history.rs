//! A battle's orders and events as a save holds them, and the check that they can have happened.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{SeqAccess, Visitor},
};

use super::Record;
use crate::{
    files::{Place, Problem},
    locale::tr,
    rules::{Battle, Event, EventKind, Order},
};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedOrder<O, E> {
    pub(super) order: O,
    pub(super) events: Vec<E>,
}

/// It is read straight into a record's own two lists, so that a long one is never in memory twice.
#[derive(Default)]
pub(super) struct History {
    pub(super) events: Vec<Event>,
    /// Each with the place of its first event.
    pub(super) orders: Vec<(Order, usize)>,
}

impl History {
    pub(super) fn after(mut self, opening: Vec<EventKind>) -> Self {
        self.orders.iter_mut().for_each(|(_, first)| *first += opening.len());
        self.events.splice(..0, opening.into_iter().map(Event));
        self
    }
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for History {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of orders")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(SavedOrder { order, events }) = list.next_element()? {
            self.orders.push((order, self.events.len()));
            self.events.extend(events.into_iter().map(Event));
        }
        Ok(self)
    }
}

impl Record {
    /// Applies a history to a battle that has not yet had its first round.
    pub(super) fn resume(start: Battle, history: History) -> Result<Self, Problem> {
        let mut now = start.clone();
        let record =
            Self { events: history.events, orders: history.orders, ..Self::starting_at(start) };
        replay(&mut now, &record.events[..record.events_before(0)], || Place::of("opening"))?;
        for point in 0..record.end() {
            let place = || Place::of("orders").item(point).field("events");
            replay(&mut now, record.events_of(point), place)?;
        }
        Ok(Self { now, ..record })
    }
}

/// Applies the events of one order, or of the opening.
fn replay(battle: &mut Battle, events: &[Event], place: impl Fn() -> Place) -> Result<(), Problem> {
    if events.is_empty() {
        return Err(place().error(tr!("save-no-events")));
    }
    for (index, event) in events.iter().enumerate() {
        (battle.validate_event(event))
            .map_err(|reason| place().item(index).error(tr!("save-bad-event", reason)))?;
        battle.apply(event);
    }
    battle.validate_between_orders().map_err(|reason| place().error(tr!("save-bad-order", reason)))
}
