//! A battle in play: who sits at each faction, whose order is awaited, and what each seat is told.
//!
//! The window, the terminal, simulation, the review and replays all run a battle through this.

mod auto;
mod deployment;
mod fast_forward;
mod imagined;
mod keyboard;
mod playhead;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, collections::VecDeque};

use crate::{
    ai,
    record::Record,
    rules::{
        Battle, Control, Event, Faction, FactionId, Order, Outcome, Refusal, Skill, Team, UnitId,
        View,
    },
};

pub(crate) use deployment::Deployment;
pub(crate) use imagined::ImaginedDice;
use keyboard::Keyboard;
pub(crate) use playhead::Playhead;

/// Who gives a faction's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Someone at this keyboard.
    Person,
    Computer(Skill),
    /// Nobody: its orders are in the record already.
    Recorded,
}

#[derive(Clone, Debug)]
pub(crate) struct Session {
    record: Record,
    /// In the order of the factions.
    seats: Vec<Seat>,
    /// Orders that wait their turn, and the unit that they are for.
    queued: (Option<UnitId>, VecDeque<Order>),
    imagined: Option<ImaginedDice>,
    keyboard: Option<Keyboard>,
}

/// All that the computer needs to choose its next orders, so that it can do so on another thread.
pub(crate) struct PlanRequest {
    view: View,
    skill: Skill,
}

impl PlanRequest {
    pub(crate) fn plan(&self) -> Vec<Order> {
        ai::plan(&self.view, self.skill)
    }
}

impl Session {
    fn seated(record: Record, seat: impl Fn(&Faction) -> Seat) -> Self {
        let seats = record.battle().scenario.factions.iter().map(seat).collect();
        let keyboard = Keyboard::for_record(&record);
        Self { record, seats, queued: Default::default(), imagined: None, keyboard }
    }

    /// Seats people and the computer as the level says.
    pub(crate) fn new(record: Record) -> Self {
        Self::seated(record, |faction| match faction.control {
            Control::Human => Seat::Person,
            Control::Ai | Control::Neutral => Seat::Computer(faction.skill),
        })
    }

    /// Seats the computer everywhere, at each faction's own skill.
    pub(crate) fn unattended(record: Record) -> Self {
        Self::seated(record, |faction| Seat::Computer(faction.skill))
    }

    /// Seats nobody, so that the record can only be watched.
    pub(crate) fn replay(record: Record) -> Self {
        Self::seated(record, |_| Seat::Recorded)
    }

    /// An unattended battle from any point on, with other dice than its own.
    pub(crate) fn imagined(battle: Battle, dice: ImaginedDice) -> Self {
        Self { imagined: Some(dice), ..Self::unattended(Record::starting_at(battle)) }
    }

    /// Plays a battle that has not begun to its end, as `sim` does.
    pub(crate) fn simulate(start: Battle) -> Record {
        let mut session = Self::unattended(Record::begin(start));
        while session.play_computer() {}
        session.record
    }

    /// The whole truth, for saving and for looking back. Nothing that a seat is shown comes from it.
    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn seat(&mut self, faction: FactionId, seat: Seat) {
        self.seats[faction.index()] = seat;
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.seats.iter().all(|&seat| seat == Seat::Recorded)
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.record.battle().outcome()
    }

    /// The seat whose order is awaited, until the battle is over.
    pub(crate) fn awaited(&self) -> Option<Seat> {
        let battle = self.record.battle();
        battle.active().map(|unit| self.seats[battle.unit(unit).faction.index()])
    }

    /// What the team that is to move knows.
    pub(crate) fn view_to_move(&self) -> Option<View> {
        let battle = self.record.battle();
        battle.active().map(|unit| battle.view(battle.faction(unit).team))
    }

    /// What the person at the keyboard is shown.
    pub(crate) fn view(&self) -> View {
        local_view(self.record.battle(), self.viewer())
    }

    /// The team of the person at the keyboard, if fog keeps anything from them.
    fn viewer(&self) -> Option<Team> {
        self.keyboard.as_ref().map(Keyboard::team)
    }

    /// All that has happened. A [`Playhead`] tells it to the person at the keyboard.
    pub(crate) fn events(&self) -> &[Event] {
        self.record.events()
    }

    /// A view that has been told of an event, on the ground that the event found.
    fn for_wording<'a>(&self, view: &'a View, event: usize) -> Cow<'a, View> {
        match self.record.earlier_ground(event) {
            Some(board) => Cow::Owned(view.clone().on_ground(board)),
            None => Cow::Borrowed(view),
        }
    }

    /// Carries out one order. A refusal also drops the orders that were queued after it.
    pub(crate) fn order(&mut self, order: &Order) -> Result<(), Refusal> {
        if let Some(dice) = self.imagined.and_then(|it| it.for_next_order(self.record.battle())) {
            self.record.set_dice(dice);
        }
        let known = self.events().len();
        let result = self.record.order(order).map(drop);
        if let Order::Select(unit) = *order {
            self.queued.0 = Some(unit);
        }
        // The unit may have died on the way, and its orders must not pass to the next.
        if result.is_err()
            || self.record.battle().active() != self.queued.0
            || self.is_overtaken(known)
        {
            self.queued.1.clear();
        }
        result
    }

    /// Whether the events from `first` on have outdated the queued orders. A trigger may have
    /// fired. Under fog an enemy may have come into sight, or their target passed out of it.
    fn is_overtaken(&self, first: usize) -> bool {
        let (battle, events) = (self.record.battle(), &self.events()[first..]);
        let Some((unit, next)) = self.queued.0.zip(self.queued.1.front()) else { return false };
        events.iter().any(|event| event.fired().is_some())
            || (battle.has_secrets()
                && (events.iter().any(|event| battle.alerts(unit, event))
                    || battle.check(next).is_err()))
    }

    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        self.record.undo()?;
        self.keyboard.iter_mut().for_each(|it| it.rewind(self.record.events().len()));
        Ok(())
    }

    pub(crate) fn check_undo(&self) -> Result<(), Refusal> {
        self.record.undo_point().map(drop)
    }

    /// Queues orders for the active unit, for a caller that shows each before it gives the next.
    pub(crate) fn queue(&mut self, orders: Vec<Order>) {
        self.queued = (self.record.battle().active(), orders.into());
    }

    pub(crate) fn has_queued(&self) -> bool {
        !self.queued.1.is_empty()
    }

    pub(crate) fn next_queued(&mut self) -> Option<Order> {
        self.queued.1.pop_front()
    }

    /// Gives orders to the active unit for as long as they apply.
    pub(crate) fn order_all(&mut self, orders: Vec<Order>) -> Result<(), Refusal> {
        self.queue(orders);
        while let Some(order) = self.next_queued() {
            self.order(&order)?;
        }
        Ok(())
    }

    /// What the computer is to decide, if the next order is its to give.
    pub(crate) fn plan_request(&self) -> Option<PlanRequest> {
        let Seat::Computer(skill) = self.awaited()? else { return None };
        Some(PlanRequest { view: self.view_to_move()?, skill })
    }

    /// Lets the computer give its next few orders. Returns whether it was its turn.
    pub(crate) fn play_computer(&mut self) -> bool {
        let Some(request) = self.plan_request() else { return false };
        self.order_all(request.plan()).expect("the computer plans only legal orders");
        true
    }
}

/// The faction that the others are friends or enemies of: the first that a person plays.
pub(crate) fn first_person(factions: &[Faction]) -> Option<&Faction> {
    factions.iter().min_by_key(|faction| {
        (faction.control != Control::Human, faction.control == Control::Neutral)
    })
}

/// With nothing to hide, people at one keyboard take turns to look, and otherwise the first of
/// them does.
fn local_view(battle: &Battle, viewer: Option<Team>) -> View {
    if let Some(team) = viewer {
        return battle.view(team);
    }
    let acting =
        battle.active().filter(|_| battle.awaits_person()).map(|unit| battle.faction(unit));
    let faction = acting.or_else(|| first_person(&battle.scenario.factions));
    battle.clear_view(faction.map_or(Team(0), |faction| faction.team))
}
