//! Applies events to what the teams know.

use std::sync::Arc;

use crate::rules::{
    Battle, EventKind, LastSeen, Position, StoryEvent, Team, UnitId, battle::Memory,
};

impl Battle {
    /// Follows [`Battle::apply`], in the true battle under fog.
    pub(in crate::rules) fn remember(&mut self, event: &EventKind) {
        match *event {
            EventKind::Sighted { team, unit, by_touch, .. } => self.meet(team, unit, by_touch),
            EventKind::LostFromSight { team, unit, at } => self.lose(team, unit, at),
            // Its own team learns what a table has drawn.
            EventKind::Arrived { unit, .. } => {
                let profile = self.profile(unit).clone();
                if let Some(knowledge) = self.fog.of_mut(self.faction(unit).team) {
                    knowledge.roster.learn(unit, profile);
                }
            }
            EventKind::Attacked(ref strike) => {
                let round = self.round;
                for state in self.fog.teams_mut() {
                    if state.knowledge.last_contact != round && state.knowledge.knows(strike.target)
                    {
                        Arc::make_mut(&mut state.knowledge).last_contact = round;
                    }
                }
            }
            EventKind::Story(StoryEvent::Revealed { team, ref hexes }) => {
                if let Some(knowledge) = self.fog.of_mut(team) {
                    Arc::make_mut(&mut knowledge.revealed).extend(hexes);
                }
            }
            EventKind::Story(ref event) if let Some(unit) = event.changed_unit() => {
                let profile = self.profile(unit).clone();
                for state in self.fog.teams_mut().iter_mut().filter(|it| it.knowledge.knows(unit)) {
                    Arc::make_mut(&mut state.knowledge).roster.learn(unit, profile.clone());
                }
            }
            EventKind::TurnBegan { unit, .. } => self.search(unit),
            EventKind::TurnEnded => {
                for state in self.fog.teams_mut() {
                    if !state.knowledge.touched.is_empty() {
                        Arc::make_mut(&mut state.knowledge).touched.clear();
                    }
                }
            }
            _ => {}
        }
    }

    fn meet(&mut self, team: Team, unit: UnitId, by_touch: bool) {
        let is_new = self.fog.of(team).is_some_and(|it| it.memories[unit.index()] == Memory::Unmet);
        // A trigger may have changed it while it was out of sight.
        let profile = (is_new || self.story.is_some()).then(|| self.profile(unit).clone());
        let round = self.round;
        let Some(knowledge) = self.fog.of_mut(team) else { return };
        knowledge.memories[unit.index()] = Memory::Known;
        knowledge.touched.extend(by_touch.then_some(unit));
        if let Some(profile) = profile {
            knowledge.roster.learn(unit, profile);
        }
        if is_new {
            knowledge.last_contact = round;
        }
    }

    fn lose(&mut self, team: Team, unit: UnitId, at: Position) {
        let seen = LastSeen { at, round: self.round };
        if let Some(knowledge) = self.fog.of_mut(team) {
            knowledge.memories[unit.index()] = Memory::Lost(seen);
        }
    }

    /// Notes the ground that a unit looks over. A team with an enemy in sight has no use for that,
    /// and is spared the rays.
    fn search(&mut self, unit: UnitId) {
        if self.hostiles(unit).any(|enemy| self.is_aware(unit, enemy)) {
            return;
        }
        let hexes: Vec<_> = self.field_of_view(unit).map(|at| self.board().index(at)).collect();
        let round = self.round;
        if let Some(knowledge) = self.fog.of_mut(self.faction(unit).team) {
            let searched = Arc::make_mut(&mut knowledge.searched);
            hexes.into_iter().for_each(|index| searched[index] = round);
        }
    }
}
