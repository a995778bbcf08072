//! Notes what happens that could set a trigger off.

use smallvec::SmallVec;

use crate::rules::{
    Battle, Event, EventKind, StoryEvent, Team, UnitId,
    battle::{Occurrence, Tableau, Topics},
    events::Execution,
};

impl Execution<'_> {
    /// Of an event that has yet to be applied.
    pub(in crate::rules) fn notice(&mut self, event: &Event) {
        let battle = &*self.battle;
        let at = |unit| battle.unit(unit).at;
        let moved = |unit, to| Occurrence::Moved { unit, from: battle.position(unit), to };
        let wounded = |unit, damage| {
            let from = battle.unit(unit).health;
            Occurrence::Wounded { unit, from, to: from - damage }
        };
        let noted = &mut self.occurrences;
        match event.0 {
            EventKind::RoundBegan { round } => noted.push(Occurrence::Round(round)),
            EventKind::Stepped { unit, to, .. }
            | EventKind::Pushed { unit, to, .. }
            | EventKind::Arrived { unit, at: to } => noted.push(moved(unit, to)),
            EventKind::Swapped { unit, other } => {
                noted.extend([moved(unit, at(other)), moved(other, at(unit))]);
            }
            EventKind::Attacked(ref strike) => noted.extend([
                Occurrence::Attacked(strike.target),
                wounded(strike.target, strike.damage),
            ]),
            EventKind::Hurt { unit, damage, .. } => noted.push(wounded(unit, damage)),
            EventKind::Died { unit } => noted.push(Occurrence::Died(unit)),
            EventKind::Sighted { team, unit, .. } => {
                noted.push(Occurrence::Sighted { unit, by: team });
            }
            _ => {}
        }
        // Fog has events for this. Without it, sight is compared before and after.
        let watches_sight =
            battle.story.as_ref().is_some_and(|story| story.topics.meets(Topics::SIGHT));
        if watches_sight && !battle.scenario.fog && self.last_seen.is_none() {
            self.last_seen = match event.0 {
                EventKind::RoundBegan { round: 1 } => {
                    Some(Tableau { stands: SmallVec::new(), ..battle.tableau() })
                }
                _ => changes_sight(event).then(|| battle.tableau()),
            };
        }
    }
}

fn changes_sight(event: &Event) -> bool {
    use EventKind::*;
    !event.changed_hexes().is_empty()
        || matches!(
            event.0,
            Stepped { .. }
                | Pushed { .. }
                | Swapped { .. }
                | Arrived { .. }
                | Story(StoryEvent::Joined { .. })
        )
}

impl Battle {
    pub(super) fn tableau(&self) -> Tableau {
        let stand = |unit| (unit, self.faction(unit).team, self.unit(unit).at);
        Tableau { board: self.board.clone(), stands: self.units().map(stand).collect() }
    }

    /// Each unit, or `only` one, with each other team that has come to see it.
    pub(super) fn sightings_between(
        &self,
        [before, after]: &[Tableau; 2],
        only: Option<UnitId>,
    ) -> Vec<Occurrence> {
        let units =
            after.stands.iter().map(|it| it.0).filter(|&unit| only.is_none_or(|it| it == unit));
        let teams = self.teams();
        let pairs = units.flat_map(|unit| teams.iter().map(move |&by| (unit, by)));
        let new = pairs.filter(|&(unit, by)| after.shows(unit, by) && !before.shows(unit, by));
        new.map(|(unit, by)| Occurrence::Sighted { unit, by }).collect()
    }
}

impl Tableau {
    fn shows(&self, unit: UnitId, to: Team) -> bool {
        let Some(&(_, team, at)) = self.stands.iter().find(|it| it.0 == unit) else { return false };
        team != to && self.stands.iter().any(|it| it.1 == to && self.board.sees(it.2, at))
    }
}
