//! Notes what happens that could set a trigger off.

use crate::rules::{
    Battle, Event, EventKind, StoryEvent, Team, UnitId, battle::Occurrence, events::Execution,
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
        let watches_sight = battle.story.as_ref().is_some_and(|story| story.watches_sight);
        if watches_sight && !battle.scenario.fog && self.last_seen.is_none() {
            self.last_seen = match event.0 {
                EventKind::RoundBegan { round: 1 } => Some(Vec::new()),
                _ => changes_sight(event).then(|| battle.units_in_sight()),
            };
        }
    }

    pub(super) fn notice_sightings(&mut self) {
        if let Some(before) = self.last_seen.take() {
            let now = self.battle.units_in_sight().into_iter();
            let new = now.filter(|pair| before.binary_search(pair).is_err());
            self.occurrences.extend(new.map(|(unit, by)| Occurrence::Sighted { unit, by }));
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
    /// Each unit with each other team that sees it, in order.
    fn units_in_sight(&self) -> Vec<(UnitId, Team)> {
        let (teams, mut pairs) = (self.teams(), Vec::new());
        for unit in self.units() {
            let (own, at) = (self.faction(unit).team, self.unit(unit).at);
            let onlookers = teams.iter().filter(|&&team| team != own && self.is_in_sight(team, at));
            pairs.extend(onlookers.map(|&team| (unit, team)));
        }
        pairs
    }
}
