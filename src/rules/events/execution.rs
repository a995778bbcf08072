//! Changes a battle by emitting events, each applied as it is made.

use super::branches::Branches;
use crate::rules::{
    Battle, Event, EventKind, Harm, StoryEvent, Team, UnitId,
    battle::{Occurrence, Tableau, Verdict},
};

/// A battle that is being changed, with the record of each change.
pub(in crate::rules) struct Execution<'a> {
    pub(in crate::rules) battle: &'a mut Battle,
    pub(in crate::rules) events: &'a mut Vec<Event>,
    /// Whether anything has happened that could end the battle. Most orders cannot.
    pub(in crate::rules) needs_judging: bool,
    /// Takes the place of the dice, in a battle that is only imagined.
    pub(in crate::rules) branches: Option<&'a mut Branches>,
    /// Likewise: every roll goes against this team.
    pub(in crate::rules) jinxed: Option<Team>,
    /// What the triggers have yet to answer.
    pub(in crate::rules) occurrences: Vec<Occurrence>,
    /// Without fog, how things stood before the first move that the triggers have yet to answer.
    pub(in crate::rules) last_seen: Option<Tableau>,
    pub(in crate::rules) verdicts: Vec<Verdict>,
}

impl<'a> Execution<'a> {
    pub(in crate::rules) fn new(battle: &'a mut Battle, events: &'a mut Vec<Event>) -> Self {
        let (needs_judging, branches, occurrences, last_seen, verdicts) = Default::default();
        Self {
            battle,
            events,
            needs_judging,
            branches,
            jinxed: None,
            occurrences,
            last_seen,
            verdicts,
        }
    }

    pub(in crate::rules) fn following(self, branches: &'a mut Branches) -> Self {
        Self { branches: Some(branches), ..self }
    }

    pub(in crate::rules) fn emit(&mut self, kind: EventKind) {
        self.needs_judging |= match kind {
            EventKind::Stepped { .. }
            | EventKind::Pushed { .. }
            | EventKind::Swapped { .. }
            | EventKind::Arrived { .. } => !self.battle.scenario.objectives.is_empty(),
            EventKind::Died { .. }
            | EventKind::Left { .. }
            | EventKind::ZoneHeld { .. }
            | EventKind::ObjectiveChanged { .. }
            | EventKind::Story(StoryEvent::Joined { .. }) => true,
            _ => false,
        };
        let event = Event(kind);
        if self.battle.story.is_some() {
            self.notice(&event);
        }
        if self.battle.has_secrets() {
            return self.record_under_fog(event);
        }
        self.battle.apply(&event);
        self.events.push(event);
    }

    pub(in crate::rules) fn emit_story(&mut self, event: StoryEvent) {
        self.emit(EventKind::Story(event));
    }

    pub(in crate::rules) fn bury(&mut self, unit: UnitId) {
        if self.battle.unit(unit).health == 0 {
            self.interrupt(unit);
            self.emit(EventKind::Died { unit });
        }
    }

    /// Spoils a unit's telegraphed attack, if it has one.
    pub(in crate::rules) fn interrupt(&mut self, unit: UnitId) {
        if let Some(ability) = self.battle.telegraph_of(unit).map(|it| it.ability) {
            self.emit(EventKind::TelegraphSpoiled { unit, ability });
        }
    }

    /// Hurts a unit that has just come to a burning hex, or starts its turn on one.
    pub(in crate::rules) fn scorch(&mut self, unit: UnitId) {
        let damage = self.battle.burn(unit, self.battle.unit(unit).at);
        if damage > 0 {
            self.hurt(unit, damage, Harm::Fire);
        }
    }

    pub(in crate::rules) fn hurt(&mut self, unit: UnitId, damage: i16, harm: Harm) {
        if self.battle.unit(unit).is_on_field() {
            self.emit(EventKind::Hurt { unit, damage, harm });
            self.bury(unit);
        }
    }
}
