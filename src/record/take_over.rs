//! Starts a new battle from a point of a record.

use super::Record;
use crate::{
    level::{Draw, Level},
    rules::Control,
};

impl Record {
    /// A new battle from a point of this one. If nobody played in it, the side to move goes to a person.
    pub(crate) fn taken_over(&self, level: &Level, point: usize) -> (Level, Self) {
        let (mut level, start) = (level.clone(), self.start());
        let factions = &mut level.spec.factions;
        if factions.iter().all(|faction| faction.control != Control::Human) {
            let mut then = start.clone();
            self.events[..self.events_before(point)].iter().for_each(|event| then.apply(event));
            let to_move = then.active().map(|unit| then.unit(unit).faction.index());
            let seat = (to_move.into_iter().chain(0..factions.len()))
                .find(|&index| factions[index].control == Control::Ai);
            seat.into_iter().for_each(|index| factions[index].control = Control::Human);
        }
        let start = level.assemble(&Draw::all(start), start.dice(), start.scenario.luck);
        (level, self.branch(point, start))
    }
}
