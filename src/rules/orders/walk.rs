//! Resolves a walk one step at a time, so that whatever happens on the way can stop it.

use crate::rules::{
    Battle, EventKind, Means, Route, StoryEvent, UnitId, events::Execution, movement::Step,
};

impl Battle {
    /// Whether a step that was planned earlier can still be taken, at the cost that was planned.
    fn can_take(&self, unit: UnitId, step: Step) -> bool {
        let mut is_open = false;
        self.profile(unit).mover.steps_from(self.board(), self.unit(unit).at, |to, cost| {
            is_open |= Step { to, cost } == step;
        });
        is_open && self.unit(unit).is_on_field() && !self.is_occupied(step.to)
    }
}

impl Execution<'_> {
    pub(super) fn walk(&mut self, unit: UnitId, route: &Route) {
        let mut has_entered = false;
        for &step in &route.steps {
            if !self.battle.can_take(unit, step) {
                let blocker = self.battle.unit_at(step.to);
                if self.battle.unit(unit).is_on_field()
                    && blocker.is_some_and(|it| !self.battle.is_aware(unit, it))
                {
                    self.stumble(unit, step.to);
                }
                break;
            }
            self.take_reactions(unit, has_entered, true);
            if self.is_halted(unit, true) || !self.battle.unit(unit).is_on_field() {
                return;
            }
            let (from, first) = (self.battle.unit(unit).at, self.events.len());
            self.emit(EventKind::Stepped { unit, from, to: step.to, cost: step.cost });
            self.scorch(unit);
            has_entered = true;
            if self.is_halted(unit, step.to != route.end())
                || self.events[first..].iter().any(|event| self.battle.alerts(unit, event))
            {
                break;
            }
        }
        self.take_reactions(unit, has_entered, false);
    }

    /// Fires the triggers that a walk has set off so far, and returns whether there were any.
    fn is_halted(&mut self, unit: UnitId, has_steps_left: bool) -> bool {
        let (at, has_fired) = (self.battle.position(unit), self.fire_triggers());
        if has_fired && has_steps_left && at.is_some() && self.battle.position(unit) == at {
            self.emit_story(StoryEvent::Halted { unit });
        }
        has_fired
    }

    /// The strikes that fall while a unit is on one hex: overwatch if it has just entered it, and
    /// melee weapons if it is about to leave.
    fn take_reactions(&mut self, unit: UnitId, has_entered: bool, is_leaving: bool) {
        let here = self.battle.stand(unit);
        let mut watchers = self.battle.watchers(unit, here.at, 0);
        watchers.retain(|watcher| {
            let is_due = if watcher.shoots() { has_entered } else { is_leaving };
            is_due
                && watcher.reacts_to(self.battle.board(), here.at, here.at)
                && self.battle.is_aware(watcher.stand.unit, unit)
        });
        watchers.sort_by_key(|watcher| watcher.stand.unit);
        for watcher in watchers {
            if !self.battle.unit(unit).is_on_field() {
                return;
            }
            let striker = watcher.stand.unit;
            let weapon = self.battle.unit(striker).weapon;
            let terms = self.battle.reaction_terms(watcher.stand, here);
            self.strike(striker, unit, Means::Reaction(weapon), terms);
            if let Some(status) = self.battle.overwatch(striker).filter(|_| watcher.shoots()) {
                self.emit(EventKind::StatusEnded { unit: striker, status });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::{at, ground_becomes, scene, steps};

    #[test]
    fn a_walk_stops_where_its_route_has_closed() {
        let mut battle = scene(&["K . . . . . g"]).battle();
        let route = battle.route(UnitId(0), &[], at(4, 0)).unwrap();
        battle.apply(&ground_becomes(&battle, at(3, 0), "wall"));

        let mut events = Vec::new();
        Execution::new(&mut battle, &mut events).walk(UnitId(0), &route);

        assert_eq!(steps(&events), [at(1, 0), at(2, 0)]);
    }
}
