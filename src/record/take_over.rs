//! Starts a new battle from a point of a record.

use super::Record;
use crate::{level::Level, rules::Control};

impl Record {
    /// A new battle from a point of this one. If nobody played in it, the side to move goes to a person.
    pub(crate) fn taken_over(&self, level: &Level, point: usize) -> (Level, Self) {
        let (mut level, scenario) = (level.clone(), &self.battle().scenario);
        let branch = self.branch(point, self.start().clone());
        let factions = &mut level.script.factions;
        if factions.iter().any(|faction| faction.control == Control::Human) {
            return (level, branch);
        }
        let to_move =
            branch.battle().active().map(|unit| branch.battle().unit(unit).faction.index());
        let seat = to_move
            .into_iter()
            .chain(0..factions.len())
            .find(|&index| factions[index].control == Control::Ai);
        seat.into_iter().for_each(|index| factions[index].control = Control::Human);
        let start = level.deploy(scenario.seed, scenario.luck);
        (level, self.branch(point, start))
    }
}
