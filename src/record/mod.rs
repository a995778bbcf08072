//! A battle with its history: Undo, saves and replays.

mod battle_id;
mod history;
mod save;
mod saved_battle;
mod saves;
mod take_over;
mod tally;
mod timeline;

use crate::rules::{Battle, Board, Dice, Event, Order, Refusal};

pub(crate) use battle_id::BattleId;
use history::History;
pub(crate) use save::{Moment, SAVE_VERSION, Save, write_save};
pub(crate) use saved_battle::SavedBattle;
pub(crate) use saves::{Listed, Saves, Summary};
pub(crate) use tally::{BattleTally, Deeds, Heat};
pub(crate) use timeline::Timeline;

/// A *point* of a record is a number of orders: 0 is the start of the first turn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    start: Battle,
    now: Battle,
    events: Vec<Event>,
    /// Each with the place of its first event.
    orders: Vec<(Order, usize)>,
}

impl Record {
    /// Begins a battle that has not yet had its first round.
    pub(crate) fn begin(start: Battle) -> Self {
        let mut now = start.clone();
        let events = now.begin();
        Self { start, now, events, orders: Vec::new() }
    }

    /// A history that starts in the middle of a battle.
    pub(crate) fn starting_at(battle: Battle) -> Self {
        Self { start: battle.clone(), now: battle, events: Vec::new(), orders: Vec::new() }
    }

    /// A new record that ends at a point of this one. `start` may differ in who controls whom.
    pub(crate) fn branch(&self, point: usize, start: Battle) -> Self {
        let events = self.events[..self.events_before(point)].to_vec();
        let history = History { events, orders: self.orders[..point].to_vec() };
        Self::resume(start, history).expect("a record's own events fit")
    }

    /// The battle before any event.
    pub(crate) fn start(&self) -> &Battle {
        &self.start
    }

    pub(crate) fn battle(&self) -> &Battle {
        &self.now
    }

    pub(crate) fn seed(&self) -> u64 {
        self.start.dice().seed()
    }

    /// The ground as an event found it, if that is not as it is now.
    pub(crate) fn earlier_ground(&self, event: usize) -> Option<Board> {
        let changes = |event: &&Event| !event.changed_hexes().is_empty();
        let has_changed = !std::ptr::eq(self.start.board(), self.now.board());
        self.events[event..].iter().take_while(|_| has_changed).find(changes)?;
        let mut then = self.start.clone();
        // The ground's events ask nothing of the units, so the others can be passed over.
        self.events[..event].iter().filter(changes).for_each(|event| then.apply(event));
        Some(then.board().clone())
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

    /// How many events are not told again to someone who takes it up: all, unless it is new.
    pub(crate) fn events_to_skip(&self) -> usize {
        if self.orders.is_empty() { 0 } else { self.events.len() }
    }

    /// Whether the order given at a point consulted the dice.
    pub(crate) fn is_rolled(&self, point: usize) -> bool {
        self.events_of(point).iter().any(Event::is_rolled)
    }

    /// The events that lead from a point to the next.
    pub(crate) fn events_of(&self, point: usize) -> &[Event] {
        &self.events[self.events_before(point)..self.events_before(point + 1)]
    }

    /// Carries out an order, and returns the events that it added.
    pub(crate) fn order(&mut self, order: &Order) -> Result<&[Event], Refusal> {
        let known = self.events.len();
        self.now.order_into(order, &mut self.events)?;
        self.orders.push((order.clone(), known));
        Ok(&self.events[known..])
    }

    /// Has the next order roll other dice. The record can then no longer be saved or undone.
    pub(crate) fn set_dice(&mut self, dice: Dice) {
        self.now.set_dice(dice);
    }

    /// The point that Undo would go back to: before the last order other than a selection.
    pub(crate) fn undo_point(&self) -> Result<usize, Refusal> {
        let unit = self.now.commanded()?;
        let is_final = |event: &Event| event.is_final() || self.now.is_final_under_fog(unit, event);
        ((0..self.end()).rev())
            .take_while(|&point| !self.events_of(point).iter().any(is_final))
            .find(|&point| !matches!(self.order_at(point), Order::Select(_)))
            .ok_or(Refusal::NothingToUndo)
    }

    /// Plays the events before the order again, which spares every other order a snapshot.
    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        let point = self.undo_point()?;
        self.events.truncate(self.events_before(point));
        self.orders.truncate(point);
        self.now = self.start.clone();
        self.events.iter().for_each(|event| self.now.apply(event));
        Ok(())
    }
}
