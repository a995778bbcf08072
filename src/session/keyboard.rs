//! Which team's person is at the keyboard under fog, and the curtain that falls when that changes.

use super::{Seat, Session, first_person};
use crate::{
    record::Record,
    rules::{Control, Team},
};

#[derive(Clone, Debug)]
pub(super) struct Keyboard {
    team: Team,
    /// Whether people of several teams are at the screen, and none has yet had it alone.
    is_shared: bool,
    /// Each team that a person plays, with how many events it had been told when it last looked.
    told: Vec<(Team, usize)>,
}

impl Keyboard {
    /// `None` where there is nothing to hide, or nobody to hide it from.
    pub(super) fn for_record(record: &Record) -> Option<Self> {
        let battle = Some(record.battle()).filter(|battle| battle.has_secrets())?;
        let factions = &battle.scenario.factions;
        let to_move = battle.active().filter(|_| battle.awaits_person());
        let first = to_move.map(|unit| battle.faction(unit)).or_else(|| first_person(factions));
        let team = first.filter(|faction| faction.control == Control::Human)?.team;
        let people = factions.iter().filter(|faction| faction.control == Control::Human);
        let mut teams: Vec<_> = people.map(|faction| faction.team).collect();
        teams.sort();
        teams.dedup();
        let last_look = |other| match other == team {
            true => record.events_to_skip(),
            false => events_by_last_order(record, other),
        };
        let told: Vec<_> = teams.into_iter().map(|team| (team, last_look(team))).collect();
        Some(Self { team, is_shared: told.len() > 1, told })
    }

    pub(super) fn team(&self) -> Team {
        self.team
    }

    pub(super) fn rewind(&mut self, events: usize) {
        self.told.iter_mut().for_each(|(_, told)| *told = events.min(*told));
    }
}

/// How many events there had been when a team's last order was done.
fn events_by_last_order(record: &Record, team: Team) -> usize {
    let (mut battle, mut count) = (record.start().clone(), 0);
    record.events()[..record.events_before(0)].iter().for_each(|event| battle.apply(event));
    for point in 0..record.end() {
        if battle.active().is_some_and(|unit| battle.faction(unit).team == team) {
            count = record.events_before(point + 1);
        }
        record.events_of(point).iter().for_each(|event| battle.apply(event));
    }
    count
}

impl Session {
    /// The team that the keyboard must pass to before the battle goes on.
    pub(crate) fn curtain(&self) -> Option<Team> {
        let (keyboard, battle) = (self.keyboard.as_ref()?, self.record.battle());
        let to_move = battle.faction(battle.active()?).team;
        match self.awaited()? {
            Seat::Recorded => None,
            _ if keyboard.is_shared => Some(keyboard.team),
            Seat::Person => Some(to_move).filter(|&team| team != keyboard.team),
            Seat::Computer(_) => None,
        }
    }

    /// Passes the keyboard on, from someone who has been told all that there is to tell. Returns
    /// how many events the newcomer has been told before.
    pub(crate) fn lift_curtain(&mut self) -> Option<usize> {
        let (next, end) = (self.curtain()?, self.events().len());
        let keyboard = self.keyboard.as_mut()?;
        let last = std::mem::replace(&mut keyboard.team, next);
        if !std::mem::take(&mut keyboard.is_shared) {
            keyboard.told.iter_mut().filter(|it| it.0 == last).for_each(|it| it.1 = end);
        }
        keyboard.told.iter().find(|it| it.0 == next).map(|it| it.1)
    }
}
