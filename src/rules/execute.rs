//! Turns a checked order into events.

use super::{
    Ability, Battle, Control, Cure, Event, Happening, Harm, Impact, Key, Luck, Means, Order, Push,
    Refusal, Route, Span, Terms, UnitId, check::Checked,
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
        let (unit, checked) = self.checked(order)?;
        let mut execution = Execution { battle: self, events, needs_judging: false };
        execution.execute(unit, checked);
        execution.carry_on(Some(unit));
        Ok(())
    }

    /// Starts the first round.
    pub(crate) fn begin(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        let mut execution = Execution { battle: self, events: &mut events, needs_judging: true };
        execution.begin_round();
        execution.carry_on(None);
        events
    }
}

/// A battle that is being changed, with the record of each change.
pub(super) struct Execution<'a> {
    pub(super) battle: &'a mut Battle,
    events: &'a mut Vec<Event>,
    /// Whether anything has happened that could end the battle. Most orders cannot.
    pub(super) needs_judging: bool,
}

impl Execution<'_> {
    pub(super) fn emit(&mut self, happening: Happening) {
        self.needs_judging |= match happening {
            Happening::Stepped { .. } | Happening::Pushed { .. } | Happening::Arrived { .. } => {
                !self.battle.scenario.objectives.is_empty()
            }
            Happening::Died { .. } | Happening::Left { .. } | Happening::ZoneHeld { .. } => true,
            _ => false,
        };
        let event = Event(happening);
        self.battle.apply(&event);
        self.events.push(event);
    }

    fn execute(&mut self, unit: UnitId, checked: Checked) {
        match checked {
            Checked::Select(unit) => self.emit(Happening::Selected { unit }),
            Checked::Move(route) => self.walk(unit, &route),
            Checked::Attack(target, terms) => {
                let means = Means::Weapon(self.battle.unit(unit).weapon);
                self.strike(unit, target, means, terms);
            }
            Checked::Use(ability, at, impacts) => {
                self.emit(Happening::Used { unit, ability, at });
                for impact in impacts {
                    self.affect(unit, ability, impact);
                }
            }
            Checked::Equip(weapon) => self.emit(Happening::Equipped { unit, weapon }),
            Checked::Evade => {
                let span = self.battle.rules().combat.evade;
                let roll = self.roll(span);
                let (bonus, rolled) = (roll.unwrap_or(span.mean()), roll.is_some());
                self.emit(Happening::Evaded { unit, bonus, rolled });
            }
            Checked::Flee => self.emit(Happening::BeganFleeing { unit }),
            Checked::Delay(after) => self.emit(Happening::Delayed { unit, after }),
            Checked::End => self.emit(Happening::TurnEnded),
        }
    }

    /// The next roll, or `None` under Steady luck. The event that holds it advances the dice.
    fn roll(&self, span: Span) -> Option<i16> {
        let mut dice = self.battle.dice;
        (self.battle.scenario.luck == Luck::Dice).then(|| dice.roll(span))
    }

    fn walk(&mut self, unit: UnitId, route: &Route) {
        let mut reactions = self.battle.reactions_on(unit, route).into_iter().peekable();
        for (taken, from) in route.hexes().enumerate() {
            while let Some(reaction) = reactions.next_if(|next| next.after_steps == taken) {
                let striker = reaction.striker;
                self.strike(striker, unit, Means::Reaction(reaction.weapon), reaction.terms);
                if self.battle.weapon(striker).reach().is_shot()
                    && let Some(status) = self.battle.overwatch(striker)
                {
                    self.emit(Happening::StatusEnded { unit: striker, status });
                }
                if !self.battle.unit(unit).is_on_field() {
                    return;
                }
            }
            if let Some(step) = route.steps.get(taken) {
                self.emit(Happening::Stepped { unit, from, to: step.to, cost: step.cost });
            }
        }
    }

    /// Returns whether it hit.
    fn strike(&mut self, attacker: UnitId, target: UnitId, means: Means, terms: Terms) -> bool {
        let strike = terms.roll(self.battle.dice, attacker, target, means);
        let hit = strike.hit;
        self.emit(Happening::Attacked(strike));
        self.provoke(attacker, target);
        self.bury(target);
        hit
    }

    fn provoke(&mut self, attacker: UnitId, target: UnitId) {
        let battle = &*self.battle;
        if battle.faction(target).control == Control::Neutral
            && !battle.are_allied(attacker, target)
            && !battle.are_hostile(attacker, target)
        {
            let (faction, team) = (battle.unit(target).faction, battle.faction(attacker).team);
            self.emit(Happening::Provoked { faction, team });
        }
    }

    fn bury(&mut self, unit: UnitId) {
        if self.battle.unit(unit).health == 0 {
            self.emit(Happening::Died { unit });
        }
    }

    pub(super) fn hurt(&mut self, unit: UnitId, damage: i16, harm: Harm) {
        if self.battle.unit(unit).is_on_field() {
            self.emit(Happening::Hurt { unit, damage, harm });
            self.bury(unit);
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
            self.emit(Happening::Healed { unit, amount, cure: Cure::Ability { roll } });
        }
        for (status, turns) in statuses {
            self.emit(Happening::StatusGained { unit, status, turns });
        }
    }

    fn shove(&mut self, user: UnitId, unit: UnitId, push: Push) {
        let from = self.battle.unit(unit).at;
        if push.to != from {
            self.emit(Happening::Pushed { unit, from, to: push.to });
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
