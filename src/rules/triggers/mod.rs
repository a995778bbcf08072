//! Fires a level's triggers. They answer what has happened once an action or a step is whole, and
//! what they do is events, so saves, replays and simulation need know nothing of them.

mod actions;
mod notice;

use std::mem::take;

use crate::rules::{
    Battle, Condition, Control, FactionId, ObjectiveStatus, Presence, StoryEvent, Team, Trigger,
    UnitId, When,
    battle::{Occurrence, Story, Topics},
    events::Execution,
};

/// How often in a row triggers that repeat may be set off by other triggers.
pub(crate) const CHAIN_LIMIT: usize = 100;

impl Execution<'_> {
    /// Answers what has happened, and then what the answers caused. Returns whether any fired.
    pub(in crate::rules) fn fire_triggers(&mut self) -> bool {
        let (mut has_fired, mut chained) = (false, 0);
        loop {
            let occurrences = take(&mut self.occurrences);
            let change = self.last_seen.take().map(|before| [before, self.battle.tableau()]);
            let topics: Topics = (occurrences.iter().map(|it| it.topic()))
                .chain(change.as_ref().map(|_| Topics::SIGHT))
                .collect();
            let Some(story) =
                self.battle.story.as_ref().filter(|it| it.topics.meets(topics)).cloned()
            else {
                return has_fired;
            };
            let is_chain = has_fired;
            for &(index, _) in story.armed.iter().filter(|it| it.1.meets(topics)) {
                let (index, trigger) = (usize::from(index), &story.triggers[usize::from(index)]);
                if !self.battle.allows(trigger) {
                    continue;
                }
                // Lines of sight are dear, so they are drawn only for a trigger that could fire.
                let sightings = match (&trigger.when, &change) {
                    (&When::Sighted { unit, .. }, Some(change)) => {
                        self.battle.sightings_between(change, unit)
                    }
                    _ => Vec::new(),
                };
                for &occurrence in occurrences.iter().chain(&sightings) {
                    if !(self.battle.matches(trigger, occurrence) && self.battle.allows(trigger)) {
                        continue;
                    }
                    chained += usize::from(is_chain && trigger.repeats);
                    if trigger.repeats && chained > CHAIN_LIMIT {
                        self.emit_story(StoryEvent::Stopped { trigger: index });
                        break;
                    }
                    has_fired = true;
                    self.emit_story(StoryEvent::Fired { trigger: index });
                    trigger.then.iter().for_each(|action| self.act(index, action, occurrence));
                    if !trigger.repeats {
                        break;
                    }
                }
            }
        }
    }
}

impl Battle {
    #[inline]
    fn allows(&self, trigger: &Trigger) -> bool {
        (self.story.iter()).all(|story| trigger.only_if.iter().all(|it| self.holds(story, it)))
    }

    #[inline]
    fn matches(&self, trigger: &Trigger, occurrence: Occurrence) -> bool {
        match (&trigger.when, occurrence) {
            (When::Start, Occurrence::Round(round)) => round == 1,
            (&When::Round(first), Occurrence::Round(round)) => {
                round == first || (trigger.repeats && round > first)
            }
            (
                &When::Enters { ref zone, unit, faction },
                Occurrence::Moved { unit: it, from, to },
            ) => {
                let is_inside = |at| zone.binary_search(&at).is_ok();
                self.is_among(it, unit, faction) && is_inside(to) && !from.is_some_and(is_inside)
            }
            (&When::Dies { unit, faction }, Occurrence::Died(it))
            | (&When::Attacked { unit, faction }, Occurrence::Attacked(it)) => {
                self.is_among(it, unit, faction)
            }
            (
                &When::HealthBelow { unit, faction, percent },
                Occurrence::Wounded { unit: it, from, to },
            ) => {
                let mark = i32::from(self.profile(it).stats.health) * i32::from(percent);
                let is_below = |health| 100 * i32::from(health) < mark;
                self.is_among(it, unit, faction)
                    && self.unit(it).is_on_field()
                    && is_below(to)
                    && !is_below(from)
            }
            (&When::Sighted { unit, faction, by }, Occurrence::Sighted { unit: it, by: team }) => {
                self.is_among(it, unit, faction) && self.is_onlooker(team, by)
            }
            (When::End, Occurrence::End(_)) => true,
            (&When::Won(team), Occurrence::End(winner)) => winner == Some(team),
            _ => false,
        }
    }

    #[inline]
    fn is_among(&self, it: UnitId, unit: Option<UnitId>, faction: Option<FactionId>) -> bool {
        unit.is_none_or(|unit| unit == it)
            && faction.is_none_or(|faction| faction == self.unit(it).faction)
    }

    fn is_onlooker(&self, team: Team, by: Option<FactionId>) -> bool {
        let factions = &self.scenario.factions;
        match by {
            Some(faction) => factions[faction.index()].team == team,
            None => factions.iter().any(|it| it.team == team && it.control != Control::Neutral),
        }
    }

    fn holds(&self, story: &Story, condition: &Condition) -> bool {
        match *condition {
            Condition::Flag(ref flag) => story.flags.contains(flag),
            Condition::NotFlag(ref flag) => !story.flags.contains(flag),
            Condition::Counter { ref counter, is } => is.holds(story.counter(counter)),
            Condition::Alive(unit) => self.unit(unit).is_on_field(),
            Condition::Dead(unit) => self.unit(unit).presence == Presence::Dead,
            Condition::Units { faction, are } => are
                .holds(self.units().filter(|&it| self.unit(it).faction == faction).count() as i16),
            Condition::Met(objective) => {
                self.objective_status(objective) == ObjectiveStatus::Met
                    || self.is_met_now(objective, false)
            }
        }
    }
}
