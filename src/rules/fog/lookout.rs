//! Finds who has come into each team's sight or passed out of it, and makes events of that.

use smallvec::{SmallVec, smallvec};

use crate::rules::{
    Battle, Event, EventKind, Position, StoryEvent, UnitAt, UnitId, battle::Knowledge,
    events::Execution,
};

/// How an event can change who sees whom.
pub(in crate::rules) enum Disturbance {
    /// These have moved from where they stood, or come or gone.
    Units(SmallVec<[UnitAt; 2]>),
    Anything,
}

impl Battle {
    /// Of an event that has yet to be applied.
    fn disturbance(&self, event: &Event) -> Option<Disturbance> {
        use EventKind::*;
        let is_touching = || self.fog.teams().iter().any(|it| !it.knowledge.touched.is_empty());
        match event.0 {
            Stepped { unit, .. }
            | Pushed { unit, .. }
            | Arrived { unit, .. }
            | Left { unit }
            | Died { unit } => Some(Disturbance::Units(smallvec![self.stand(unit)])),
            Swapped { unit, other } => {
                Some(Disturbance::Units(smallvec![self.stand(unit), self.stand(other)]))
            }
            Story(StoryEvent::Joined { .. } | StoryEvent::Revealed { .. }) => {
                Some(Disturbance::Anything)
            }
            _ if !event.changed_hexes().is_empty() => Some(Disturbance::Anything),
            TurnEnded if is_touching() => Some(Disturbance::Anything),
            _ => None,
        }
    }

    /// Whether a team now knows of another's unit. Rays are cast only where the answer can have changed.
    fn finds(&self, knowledge: &Knowledge, unit: UnitId, disturbance: &Disturbance) -> bool {
        let (at, knew) = (self.unit(unit).at, knowledge.knows(unit));
        let is_found = || knowledge.touched.contains(&unit) || self.is_in_sight(knowledge.team, at);
        let Disturbance::Units(moved) = disturbance else { return is_found() };
        let mut lookouts = moved.iter().filter(|it| self.faction(it.unit).team == knowledge.team);
        let sees =
            |lookout| self.unit(lookout).is_on_field() && self.can_see(self.stand(lookout), at);
        match knew {
            _ if moved.iter().any(|it| it.unit == unit) => is_found(),
            true => lookouts.all(|it| sees(it.unit)) || is_found(),
            false => lookouts.any(|it| sees(it.unit)),
        }
    }

    fn sightings(&self, disturbance: &Disturbance) -> Vec<EventKind> {
        let mut changes = Vec::new();
        for knowledge in self.fog.teams().iter().map(|state| &state.knowledge) {
            let team = knowledge.team;
            for unit in self.units().filter(|&unit| self.faction(unit).team != team) {
                let at = self.unit(unit).at;
                match (knowledge.knows(unit), self.finds(knowledge, unit, disturbance)) {
                    (false, true) => {
                        changes.push(EventKind::Sighted { team, unit, at, by_touch: false })
                    }
                    (true, false) => changes.push(EventKind::LostFromSight { team, unit, at }),
                    _ => {}
                }
            }
        }
        changes
    }

    /// Whether an event shows a unit's team an enemy that it did not know of.
    pub(crate) fn alerts(&self, unit: UnitId, event: &Event) -> bool {
        matches!(event.0, EventKind::Sighted { team, unit: other, .. }
            if team == self.faction(unit).team && self.are_hostile(unit, other))
    }

    /// Whether fog keeps a unit's team from taking an event back. An ability counts whatever it
    /// hit, or Undo would tell whether it had hit someone hidden.
    pub(crate) fn is_final_under_fog(&self, unit: UnitId, event: &Event) -> bool {
        match event.0 {
            EventKind::Sighted { team, .. } => team == self.faction(unit).team,
            EventKind::Used { .. } => self.has_secrets(),
            _ => false,
        }
    }
}

impl Execution<'_> {
    /// Applies and records an event of the true battle, with the sightings that it causes.
    pub(in crate::rules) fn record_under_fog(&mut self, event: Event) {
        let disturbance = self.battle.disturbance(&event);
        self.battle.apply(&event);
        self.events.push(event);
        if let Some(disturbance) = disturbance {
            self.look_round(&disturbance);
        }
    }

    pub(in crate::rules) fn look_round(&mut self, disturbance: &Disturbance) {
        let stood = |unit| match disturbance {
            Disturbance::Units(moved) => moved.iter().find(|it| it.unit == unit),
            Disturbance::Anything => None,
        };
        let cause = self.events.len().saturating_sub(1);
        for mut change in self.battle.sightings(disturbance) {
            let mut place = self.events.len();
            // A unit is lost before the move that hides it, which must not tell where it went.
            if let EventKind::LostFromSight { unit, at, .. } = &mut change
                && let Some(old) = stood(*unit)
            {
                (*at, place) = (old.at, cause);
            }
            let change = Event(change);
            if self.battle.story.is_some() {
                self.notice(&change);
            }
            self.battle.apply(&change);
            self.events.insert(place, change);
        }
    }

    /// Reveals the hidden unit nearest to a hex, which is in the way of an order.
    pub(in crate::rules) fn stumble(&mut self, mover: UnitId, near: Position) {
        let battle = &*self.battle;
        let hidden = battle.units().filter(|&other| !battle.is_aware(mover, other));
        if let Some(unit) =
            hidden.min_by_key(|&it| battle.board().distance(near, battle.unit(it).at))
        {
            let (team, at) = (battle.faction(mover).team, battle.unit(unit).at);
            self.emit(EventKind::Sighted { team, unit, at, by_touch: true });
        }
    }
}
