//! A battle with its history, and Undo.

use crate::rules::{Battle, Event, Order, Refusal};

#[derive(Clone, Debug)]
pub(crate) struct Record {
    start: Battle,
    now: Battle,
    events: Vec<Event>,
    /// The battle and the number of events before each order that can still be taken back.
    undoable: Vec<(Battle, usize)>,
}

impl Record {
    /// Begins a battle that has not yet had its first round.
    pub(crate) fn begin(start: Battle) -> Self {
        let mut now = start.clone();
        let events = now.begin();
        Self { start, now, events, undoable: Vec::new() }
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

    /// Carries out an order, and returns the events that it added.
    pub(crate) fn order(&mut self, order: &Order) -> Result<&[Event], Refusal> {
        let (before, known) = (self.now.clone(), self.events.len());
        self.now.order_into(order, &mut self.events)?;
        let added = &self.events[known..];
        if added.iter().any(Event::is_final) {
            self.undoable.clear();
        } else if !matches!(order, Order::Select(_)) {
            self.undoable.push((before, known));
        }
        Ok(added)
    }

    pub(crate) fn check_undo(&self) -> Result<(), Refusal> {
        self.now.commanded()?;
        self.undoable.last().map(drop).ok_or(Refusal::NothingToUndo)
    }

    /// Takes back the last order other than a selection, dice included.
    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        self.check_undo()?;
        if let Some((before, known)) = self.undoable.pop() {
            self.now = before;
            self.events.truncate(known);
        }
        Ok(())
    }
}
