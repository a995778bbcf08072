//! Turns a checked order into events.

use super::check::Checked;
use crate::rules::{
    Ability, Battle, Cure, Event, EventKind, Harm, Impact, Key, Luck, Means, Order, Push, Refusal,
    Span, Terms, UnitId, Weapon, events::Execution,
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

    /// Starts the first round.
    pub(crate) fn begin(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        let mut execution = Execution::new(self, &mut events);
        execution.needs_judging = true;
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
            Checked::Use(ability, at, impacts) => {
                self.emit(EventKind::Used { unit, ability, at });
                for impact in impacts {
                    self.affect(unit, ability, impact);
                }
            }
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

    /// The next roll, or `None` under Steady luck. The event that holds it advances the dice.
    fn roll(&mut self, span: Span) -> Option<i16> {
        let mut dice = self.battle.dice;
        match &mut self.branches {
            _ if self.battle.scenario.luck != Luck::Dice => None,
            Some(branches) => branches.roll(|| (span.0..=span.1).map(|it| (Some(it), 1)).collect()),
            None => Some(dice.roll(span)),
        }
    }

    /// Returns whether it hit.
    pub(super) fn strike(
        &mut self,
        attacker: UnitId,
        target: UnitId,
        means: Means,
        terms: Terms,
    ) -> bool {
        let mut strike = terms.roll(self.battle.dice, attacker, target, means);
        if let Some(branches) = &mut self.branches {
            let damage = branches.roll(|| strike.terms.results(self.battle.unit(target).health));
            (strike.hit, strike.damage) = (damage.is_some(), damage.unwrap_or(0));
        }
        let hit = strike.hit;
        self.emit(EventKind::Attacked(strike));
        self.provoke(attacker, target);
        self.bury(target);
        hit
    }

    fn provoke(&mut self, attacker: UnitId, target: UnitId) {
        if let Some(faction) = self.battle.provoked_by(attacker, target) {
            let team = self.battle.faction(attacker).team;
            self.emit(EventKind::Provoked { faction, team });
        }
    }

    fn affect(&mut self, user: UnitId, key: Key<Ability>, impact: Impact) {
        let unit = impact.target;
        let means = Means::Ability(key);
        let landed = (impact.terms).is_none_or(|terms| self.strike(user, unit, means, terms));
        if let Some(push) = impact.push.filter(|_| landed && self.battle.unit(unit).is_on_field()) {
            self.shove(user, unit, push);
        }
        if !landed || !self.battle.unit(unit).is_on_field() {
            return;
        }
        let ability = &self.battle.rules().abilities[key];
        let statuses = ability.statuses.clone();
        if let (Some(span), Some(capped)) = (ability.heal, impact.heal) {
            let roll = self.roll(span);
            let amount = roll.unwrap_or(span.mean()).min(capped.1);
            self.emit(EventKind::Healed { unit, amount, cure: Cure::Ability { roll } });
        }
        for (status, turns) in statuses {
            self.emit(EventKind::StatusGained { unit, status, turns });
        }
    }

    fn shove(&mut self, user: UnitId, unit: UnitId, push: Push) {
        let from = self.battle.unit(unit).at;
        if push.to != from {
            self.emit(EventKind::Pushed { unit, from, to: push.to });
        }
        if let Some((harm, damage)) = push.harm {
            self.hurt(unit, damage, harm);
        }
        if let Some(other) = push.bystander() {
            self.provoke(user, other);
            self.hurt(other, push.damage(), Harm::Collision(unit));
        }
    }
}
