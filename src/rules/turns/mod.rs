//! Passes the turn on: the two turn models, rounds, upkeep and reinforcements.

mod landing;
mod objectives;
mod progress;
mod victory;

use smallvec::SmallVec;

use crate::rules::{
    Battle, Cure, EventKind, FactionId, Harm, Presence, Turns, UnitId, events::Execution,
};
pub(crate) use progress::GoalProgress;

impl Battle {
    /// Where a unit joins an order: ahead of the first that is slower, or loses the tie.
    pub(crate) fn place_in_order(&self, unit: UnitId, order: &[UnitId]) -> usize {
        let rank = |unit| (self.profile(unit).stats.speed, self.profile(unit).tiebreak);
        let slower = order.iter().position(|&other| rank(other) < rank(unit));
        slower.unwrap_or(order.len())
    }

    /// The units on the field, in the order that they act in a round.
    pub(crate) fn turn_order(&self) -> Vec<UnitId> {
        let mut order = self.initiative.clone();
        if self.turns() == Turns::Teams {
            order.sort_by_key(|&unit| (self.unit(unit).faction.0, unit));
        }
        order
    }
}

impl Execution<'_> {
    /// Runs the battle on until an order is awaited or it is over. `last` got the last order.
    pub(in crate::rules) fn carry_on(&mut self, mut last: Option<UnitId>) {
        loop {
            self.fire_triggers();
            if self.battle.outcome.is_none() && std::mem::take(&mut self.needs_judging) {
                self.judge(false);
                continue;
            }
            if self.battle.outcome.is_some() || self.battle.active.is_some() {
                return;
            }
            let last = last.take();
            if self.battle.acting.is_some() {
                self.replace_active(last);
            } else if !self.begin_turn() {
                self.end_round();
                if self.battle.outcome.is_none() {
                    self.begin_round();
                }
            }
        }
    }

    /// Nobody is active in mid-turn: under `Teams` the next of the faction takes over.
    fn replace_active(&mut self, last: Option<UnitId>) {
        let next = (self.battle.acting_units())
            .filter(|_| self.battle.turns() == Turns::Teams)
            .min_by_key(|&unit| Some(unit) <= last);
        self.emit(next.map_or(EventKind::TurnEnded, |unit| EventKind::Selected { unit }));
    }

    /// Returns whether anyone had a turn left in this round.
    fn begin_turn(&mut self) -> bool {
        let battle = &*self.battle;
        let mut waiting = battle.initiative.iter().filter(|&&unit| !battle.unit(unit).is_done);
        match battle.turns() {
            Turns::Initiative => {
                let Some(&unit) = waiting.next() else {
                    return false;
                };
                // A unit that delayed has had its upkeep already.
                let is_fresh = !battle.unit(unit).has_delayed;
                self.emit(EventKind::Selected { unit });
                if is_fresh {
                    self.upkeep(unit);
                    self.land_telegraph(unit);
                }
            }
            Turns::Teams => {
                let first = waiting.map(|&unit| battle.unit(unit).faction.0).min();
                let Some(faction) = first.map(FactionId) else {
                    return false;
                };
                self.emit(EventKind::FactionBegan { faction });
                let units: Vec<_> = self.battle.acting_units().collect();
                units.iter().for_each(|&unit| self.upkeep(unit));
                units.iter().for_each(|&unit| self.land_telegraph(unit));
            }
        }
        true
    }

    pub(in crate::rules) fn upkeep(&mut self, unit: UnitId) {
        let battle = &*self.battle;
        let state = *battle.unit(unit);
        let missing = battle.profile(unit).stats.health - state.health;
        let amount = battle.board().terrain(state.at).heals.min(missing);
        let points = battle.next_points(unit);
        let statuses_of: SmallVec<[_; 4]> =
            (battle.statuses_of(unit)).map(|(active, status)| (active, status.damage)).collect();
        self.emit(EventKind::TurnBegan { unit, points });
        if amount > 0 && !state.attacked_since_turn {
            self.emit(EventKind::Healed { unit, amount, cure: Cure::Rest });
        }
        for (active, damage) in statuses_of {
            let status = active.status;
            if active.turns == 0 && self.battle.unit(unit).is_on_field() {
                self.emit(EventKind::StatusEnded { unit, status });
            } else if damage > 0 {
                self.hurt(unit, damage, Harm::Status(status));
            }
        }
        self.scorch(unit);
    }

    pub(in crate::rules) fn begin_round(&mut self) {
        let round = self.battle.round + 1;
        self.emit(EventKind::RoundBegan { round });
        self.age_ground();
        for unit in self.battle.roster() {
            if self.battle.unit(unit).presence == Presence::Coming
                && self.battle.profile(unit).arrives <= Some(round)
                && let Some(at) = self.battle.landing(unit)
            {
                self.emit(EventKind::Arrived { unit, at });
            }
        }
    }

    fn end_round(&mut self) {
        for unit in self.battle.roster() {
            if self.battle.unit(unit).is_on_field() && self.battle.unit(unit).fleeing {
                self.emit(EventKind::Left { unit });
            }
        }
        self.count_held_zones();
        self.judge(true);
    }
}
