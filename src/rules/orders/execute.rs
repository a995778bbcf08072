//! Turns a checked order into events.

use super::check::Checked;
use crate::rules::{
    Battle, Event, EventKind, Key, Means, Order, Refusal, UnitId, Weapon, events::Execution,
    fog::Disturbance,
};

impl Battle {
    /// Carries out an order for the active unit, and returns what happened.
    ///
    /// # Errors
    ///
    /// A refused order changes nothing.
    pub fn order(&mut self, order: &Order) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.order_into(order, &mut events)?;
        Ok(events)
    }

    /// As [`Battle::order`], adding to a list that the caller can reuse.
    pub(crate) fn order_into(
        &mut self,
        order: &Order,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        Execution::new(self, events).obey(order)
    }

    /// Carries out an order in an imagined battle, with every roll as bad for its giver as it can be.
    pub(crate) fn order_at_worst(
        &mut self,
        order: &Order,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let jinxed = Some(self.faction(self.commanded()?).team);
        Execution { jinxed, ..Execution::new(self, events) }.obey(order)
    }

    /// Starts the first round.
    pub(crate) fn begin(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        let mut execution = Execution::new(self, &mut events);
        execution.needs_judging = true;
        execution.look_round(&Disturbance::Anything);
        execution.begin_round();
        execution.carry_on(None);
        events
    }
}

impl Execution<'_> {
    pub(in crate::rules) fn obey(mut self, order: &Order) -> Result<(), Refusal> {
        let (unit, checked) = self.battle.checked(order)?;
        self.execute(unit, checked);
        self.carry_on(Some(unit));
        Ok(())
    }

    fn execute(&mut self, unit: UnitId, checked: Checked) {
        match checked {
            Checked::Select(unit) => self.emit(EventKind::Selected { unit }),
            Checked::Move(route) => self.walk(unit, &route),
            Checked::Attack(target, terms) => {
                let means = Means::Weapon(self.battle.unit(unit).weapon);
                self.strike(unit, target, means, terms);
            }
            Checked::Batter(at, damage) => {
                let effects =
                    self.battle.battering(at, damage).map(|effect| (at, effect)).collect();
                self.work_ground(effects, Some(unit), 0);
            }
            Checked::Use(ability, at, impacts) => self.use_ability(unit, ability, at, impacts),
            Checked::Equip(weapon) => self.equip(unit, weapon),
            Checked::Evade => {
                let span = self.battle.rules().combat.evade;
                let roll = self.roll(span);
                let (bonus, rolled) = (roll.unwrap_or(span.mean()), roll.is_some());
                self.emit(EventKind::Evaded { unit, bonus, rolled });
            }
            Checked::Flee => self.emit(EventKind::BeganFleeing { unit }),
            Checked::Delay(after) => self.emit(EventKind::Delayed { unit, after }),
            Checked::End => self.emit(EventKind::TurnEnded),
            Checked::Stumble(at) => self.stumble(unit, at),
        }
    }

    /// Overwatch is kept with a ranged weapon, and ends when that is put away.
    fn equip(&mut self, unit: UnitId, weapon: Key<Weapon>) {
        self.emit(EventKind::Equipped { unit, weapon });
        let shoots = self.battle.weapon(unit).reach().is_shot();
        while let Some(status) = self.battle.overwatch(unit).filter(|_| !shoots) {
            self.emit(EventKind::StatusEnded { unit, status });
        }
    }
}
