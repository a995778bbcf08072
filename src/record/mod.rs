//! A battle with its history: Undo, saves and replays.

mod save;
mod saves;
mod take_over;
mod timeline;

use std::collections::VecDeque;

use crate::rules::{Battle, Event, Order, Refusal};

pub(crate) use save::Save;
pub(crate) use saves::{Listed, Saves, Summary};
pub(crate) use timeline::Timeline;

/// Each order that can be taken back holds a whole battle.
const UNDO_LIMIT: usize = 1000;

/// A *point* of a record is a number of orders: 0 is the start of the first turn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    start: Battle,
    now: Battle,
    events: Vec<Event>,
    /// Each with the place of its first event.
    orders: Vec<(Order, usize)>,
    /// The battle and the point before each order that can still be taken back.
    undoable: VecDeque<(Battle, usize)>,
}

/// Why a stored history cannot have happened.
#[derive(Debug)]
struct Misfit {
    /// `None` for the opening.
    order: Option<usize>,
    event: Option<usize>,
    reason: String,
}

impl Record {
    /// Begins a battle that has not yet had its first round.
    pub(crate) fn begin(start: Battle) -> Self {
        let mut now = start.clone();
        let events = now.begin();
        Self { start, now, events, orders: Vec::new(), undoable: VecDeque::new() }
    }

    /// Applies a history to a battle that has not yet had its first round.
    fn resume(
        start: Battle,
        opening: Vec<Event>,
        history: Vec<(Order, Vec<Event>)>,
    ) -> Result<Self, Misfit> {
        let (events, orders, undoable) = Default::default();
        let mut record = Self { now: start.clone(), start, events, orders, undoable };
        record.absorb(None, opening)?;
        let last_final = history.iter().rposition(|(_, events)| events.iter().any(Event::is_final));
        for (point, (order, events)) in history.into_iter().enumerate() {
            if Some(point) > last_final && !matches!(order, Order::Select(_)) {
                record.allow_undo(record.now.clone(), point);
            }
            record.orders.push((order, record.events.len()));
            record.absorb(Some(point), events)?;
        }
        Ok(record)
    }

    fn allow_undo(&mut self, before: Battle, point: usize) {
        if self.undoable.len() == UNDO_LIMIT {
            self.undoable.pop_front();
        }
        self.undoable.push_back((before, point));
    }

    fn absorb(&mut self, order: Option<usize>, events: Vec<Event>) -> Result<(), Misfit> {
        let whole = |reason| Misfit { order, event: None, reason };
        if events.is_empty() {
            return Err(whole("it has no events".into()));
        }
        for (index, event) in events.into_iter().enumerate() {
            self.now.check_fit(&event).map_err(|reason| Misfit {
                order,
                event: Some(index),
                reason,
            })?;
            self.now.apply(&event);
            self.events.push(event);
        }
        self.now.check_settled().map_err(whole)
    }

    /// A new record that ends at a point of this one. `start` may differ in who controls whom.
    pub(crate) fn branch(&self, point: usize, start: Battle) -> Self {
        let history =
            (0..point).map(|point| (self.order_at(point).clone(), self.events_of(point).to_vec()));
        let branch =
            Self::resume(start, self.events[..self.events_before(0)].to_vec(), history.collect());
        branch.expect("a record's own events fit")
    }

    /// The battle before any event.
    pub(crate) fn start(&self) -> &Battle {
        &self.start
    }

    pub(crate) fn battle(&self) -> &Battle {
        &self.now
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    /// The number of orders, which is the last point.
    pub(crate) fn end(&self) -> usize {
        self.orders.len()
    }

    /// The order that was given at a point before the last.
    pub(crate) fn order_at(&self, point: usize) -> &Order {
        &self.orders[point].0
    }

    /// The number of events that have happened by a point.
    pub(crate) fn events_before(&self, point: usize) -> usize {
        self.orders.get(point).map_or(self.events.len(), |&(_, first)| first)
    }

    /// The events that lead from a point to the next.
    pub(crate) fn events_of(&self, point: usize) -> &[Event] {
        &self.events[self.events_before(point)..self.events_before(point + 1)]
    }

    /// Carries out an order, and returns the events that it added.
    pub(crate) fn order(&mut self, order: &Order) -> Result<&[Event], Refusal> {
        let (before, point, known) = (self.now.clone(), self.end(), self.events.len());
        self.now.order_into(order, &mut self.events)?;
        if self.events[known..].iter().any(Event::is_final) {
            self.undoable.clear();
        } else if !matches!(order, Order::Select(_)) {
            self.allow_undo(before, point);
        }
        self.orders.push((order.clone(), known));
        Ok(&self.events[known..])
    }

    /// Lets the computer give the active unit's next few orders.
    pub(crate) fn play_computer(&mut self) {
        let plan = crate::ai::plan(&self.now);
        crate::ai::follow_by(
            self,
            &plan,
            |record| record.now.active(),
            |record, order| record.order(order).is_ok(),
        );
    }

    /// A battle with the computer on every side, as `sim` plays it.
    pub(crate) fn simulated(start: Battle) -> Self {
        let mut record = Self::begin(start);
        while record.now.outcome().is_none() {
            record.play_computer();
        }
        record
    }

    pub(crate) fn check_undo(&self) -> Result<(), Refusal> {
        self.now.commanded()?;
        self.undoable.back().map(drop).ok_or(Refusal::NothingToUndo)
    }

    /// Takes back the last order other than a selection, dice included.
    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        self.check_undo()?;
        if let Some((before, point)) = self.undoable.pop_back() {
            self.now = before;
            self.events.truncate(self.events_before(point));
            self.orders.truncate(point);
        }
        Ok(())
    }
}
