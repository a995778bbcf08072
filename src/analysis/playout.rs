//! Plays a battle out from any point of its record, with imagined dice.
//!
//! A playout often begins just as the battle itself went on. It then stands where the playout from
//! the next point starts, and takes that one's result, which spares most of a review's work.

use super::job::Cancellation;
use crate::{
    record::Timeline,
    rules::{Control, Dice, Event, EventKind, Order, Skill, Team, Turns, UnitId},
    session::{ImaginedDice, Seat, Session},
};

/// One turn in this many is played at `Easy`. Players slip too, and without slips every playout
/// under Steady luck would be the same.
const SLIP: usize = 6;

/// The team that wins, if any does.
pub(super) type Winner = Option<Team>;

/// One sample of the dice. Each method gives `None` if it was called off.
pub(super) struct Playouts<'a> {
    timeline: &'a Timeline,
    dice: ImaginedDice,
    cancellation: &'a Cancellation,
    /// For each point that has been played from.
    known: Vec<Option<Playout>>,
}

#[derive(Clone)]
struct Playout {
    winner: Winner,
    /// Its first order other than a selection, with the unit that was given it.
    opening: Option<(UnitId, Order)>,
}

impl<'a> Playouts<'a> {
    pub(super) fn new(timeline: &'a Timeline, sample: u32, cancellation: &'a Cancellation) -> Self {
        let known = vec![None; timeline.record().end() + 1];
        Self { timeline, dice: ImaginedDice(sample), cancellation, known }
    }

    /// The winners from before the order at a point, from after it with other dice, and from after
    /// it with the dice as they fell.
    pub(super) fn round(&mut self, point: usize) -> Option<[Winner; 3]> {
        let (after, before) = (self.winner_from(point + 1)?, self.winner_from(point)?);
        let (record, mut session) = (self.timeline.record(), self.session_at(point));
        let given =
            session.record().battle().active().map(|unit| (unit, record.order_at(point).clone()));
        let rerolled = match () {
            () if !record.is_rolled(point) => after,
            () if self.known[point].as_ref().is_some_and(|it| it.opening == given) => before,
            // An order in an old save may be one that the rules no longer allow.
            () if session.order(record.order_at(point)).is_err() => after,
            () if have_same_effect(session.events(), record.events_of(point)) => after,
            () => self.finish(self.opened(session))?,
        };
        Some([before, rerolled, after])
    }

    pub(super) fn winner_from(&mut self, first: usize) -> Option<Winner> {
        let (mut point, mut joined) = (first, Vec::new());
        let winner = loop {
            if let Some(known) = &self.known[point] {
                break known.winner;
            }
            let mut session = self.opened(self.session_at(point));
            let opening = self.begin(&mut session);
            let rejoins = opening.as_ref().and_then(|_| self.rejoins(&session, point));
            joined.push((point, opening));
            match rejoins {
                Some(next) => point = next,
                None => break self.finish(session)?,
            }
        };
        joined
            .into_iter()
            .for_each(|(point, opening)| self.known[point] = Some(Playout { winner, opening }));
        Some(winner)
    }

    fn session_at(&self, point: usize) -> Session {
        Session::imagined(self.timeline.battle_at(point), self.dice)
    }

    /// The computer goes through a faction's units from the active one on. Starting with the first
    /// leaves none out, so which one a player had selected makes no difference.
    fn opened(&self, mut session: Session) -> Session {
        let battle = session.record().battle();
        let first = battle.acting_units().next().filter(|_| battle.turns() == Turns::Teams);
        if let Some(first) = first {
            session
                .order(&Order::Select(first))
                .expect("any unit of the acting faction can be selected");
        }
        session
    }

    /// Gives the next order, with the unit that got it, until the battle is over.
    fn step(&self, session: &mut Session) -> Option<(UnitId, Order)> {
        let battle = session.record().battle();
        let unit = battle.active()?;
        if !session.has_queued() {
            let (faction, slips) =
                (battle.faction(unit), Dice::new(self.dice.turn_seed(battle)?).below(SLIP) == 0);
            // `Hard` is far too slow to play thousands of battles.
            let is_easy =
                slips || (faction.control != Control::Human && faction.skill == Skill::Easy);
            let skill = if is_easy { Skill::Easy } else { Skill::Normal };
            session.seat(battle.unit(unit).faction, Seat::Computer(skill));
            session.queue(session.plan_request()?.plan());
        }
        let order = session.next_queued()?;
        session.order(&order).expect("the computer plans only legal orders");
        Some((unit, order))
    }

    fn begin(&self, session: &mut Session) -> Option<(UnitId, Order)> {
        std::iter::from_fn(|| self.step(session))
            .find(|(_, order)| !matches!(order, Order::Select(_)))
    }

    /// The point that a playout has come to, if its opening did what the record's next order did.
    fn rejoins(&self, session: &Session, point: usize) -> Option<usize> {
        let record = self.timeline.record();
        let next =
            (point..record.end()).find(|&it| !matches!(record.order_at(it), Order::Select(_)))?;
        have_same_effect(session.events(), record.events_of(next)).then_some(next + 1)
    }

    fn finish(&self, mut session: Session) -> Option<Winner> {
        while self.step(&mut session).is_some() {
            self.cancellation.check()?;
        }
        Some(session.outcome()?.winner())
    }
}

/// Whether two runs of events leave a battle the same, whatever faces the dice showed.
fn have_same_effect(one: &[Event], other: &[Event]) -> bool {
    let matters = |event: &&Event| !matches!(event.0, EventKind::Selected { .. });
    let is_alike = |(one, other): (&Event, &Event)| match (one.strike(), other.strike()) {
        (Some(a), Some(b)) => {
            (a.attacker, a.target, a.means, a.hit, a.damage)
                == (b.attacker, b.target, b.means, b.hit, b.damage)
        }
        _ => one == other,
    };
    let [one, other] = [one, other].map(|events| events.iter().filter(matters));
    one.clone().count() == other.clone().count() && one.zip(other).all(is_alike)
}
