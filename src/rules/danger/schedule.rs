//! Who acts before a unit's next turn, and what happens to it as that turn starts.

use super::{odds::DeathOdds, work::Work};
use crate::rules::{
    Battle, Event, EventKind, FACTION_LIMIT, Goal, Leash, Order, Position, Presence, Route,
    Telegraph, Turns, UnitId, events::Execution,
};

/// More health than any unit has, so that all the damage that comes to one can be counted.
pub(super) const UNKILLABLE: i16 = 20_000;

/// A turn that an enemy has before the target's next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub(super) unit: UnitId,
    pub(super) round: u16,
    /// No turn comes before one of a lower phase.
    pub(super) phase: usize,
    /// Its place in the order of `Initiative`.
    pub(super) place: usize,
    /// Whether it has had its upkeep.
    pub(super) has_started: bool,
    /// Whether it can let the others of its phase go first.
    pub(super) may_wait: bool,
}

/// Why the passing of turns has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    EnemyToMove,
    NextTurn,
    /// The battle is over, or the target has left it.
    Over,
}

impl Battle {
    /// Whether a unit's turns count. What a table has drawn in secret cannot be known.
    pub(super) fn is_known_enemy(&self, unit: UnitId, target: UnitId) -> bool {
        self.are_hostile(unit, target) && !self.profile(unit).is_stand_in
    }

    /// The computer takes a unit off the hex that it holds only when a status is killing it.
    pub(super) fn may_flee(&self, unit: UnitId) -> bool {
        self.leash_in_force(unit, self.round) != Leash::Rooted || self.status_damage(unit) > 0
    }

    pub(super) fn is_in_turn(&self, unit: UnitId) -> bool {
        match self.turns() {
            Turns::Initiative => self.active == Some(unit) || self.is_delaying(unit),
            Turns::Teams => self.acting == Some(self.unit(unit).faction),
        }
    }

    /// Whether the unit's turn in this round has already started.
    pub(crate) fn waits_for_next_round(&self, unit: UnitId) -> bool {
        self.unit(unit).is_done || self.is_in_turn(unit)
    }

    /// Whether a round begins before the target's next turn, with the target still on the field.
    pub(super) fn round_begins_before(&self, target: UnitId) -> bool {
        let outlasts = self.open_objectives().any(|(index, it)| {
            it.team == self.faction(target).team
                && self.would_win(index)
                && matches!(it.goal, Goal::Survive { rounds } if self.round >= rounds)
        });
        let is_last_round = outlasts || self.round >= self.scenario.round_limit;
        self.waits_for_next_round(target) && !is_last_round && !self.unit(target).fleeing
    }

    pub(super) fn has_next_turn(&self, target: UnitId) -> bool {
        !self.waits_for_next_round(target) || self.round_begins_before(target)
    }

    /// The reinforcements that are due before the target's next turn.
    pub(super) fn arrivals_before(&self, target: UnitId) -> impl Iterator<Item = UnitId> {
        let round = self.round_begins_before(target).then_some(self.round + 1);
        self.roster().filter(move |&unit| {
            self.unit(unit).presence == Presence::Coming && self.profile(unit).arrives <= round
        })
    }

    /// The turns of hostile units before the target's next. Nobody has two, since Delay only ever
    /// moves a unit later.
    pub(super) fn turns_before(&self, target: UnitId) -> Vec<Turn> {
        self.turns_of(target, |unit| self.are_hostile(unit, target))
    }

    /// Whether a unit's turns start together with the target's.
    pub(super) fn starts_with(&self, unit: UnitId, target: UnitId) -> bool {
        unit == target
            || (self.turns() == Turns::Teams
                && self.unit(unit).faction == self.unit(target).faction)
    }

    /// The telegraphed attacks, of friend or foe, that land before the target next acts.
    pub(super) fn telegraphs_before(&self, target: UnitId) -> impl Iterator<Item = &Telegraph> {
        self.telegraphs.iter().filter(move |telegraph| {
            match self.starts_with(telegraph.unit, target) {
                true => self.has_next_turn(target),
                false => self
                    .turns_of(target, |unit| unit == telegraph.unit)
                    .iter()
                    .any(|it| !it.has_started),
            }
        })
    }

    /// A copy with the ground as the next round will find it, if one begins before the target's turn.
    pub(super) fn on_next_ground(&self, target: UnitId) -> Self {
        let mut battle = self.clone();
        if !self.hazes.is_empty() && self.round_begins_before(target) {
            battle.round += 1;
            Execution::new(&mut battle, &mut Vec::new()).age_ground();
        }
        battle
    }

    fn turns_of(&self, target: UnitId, counts: impl Fn(UnitId) -> bool) -> Vec<Turn> {
        let is_teams = self.turns() == Turns::Teams;
        let own_place = self.initiative.iter().position(|&unit| unit == target);
        let (waits, goes_on) =
            (self.waits_for_next_round(target), self.round_begins_before(target));
        let arrivals = self.arrivals_before(target);
        let arrivals = arrivals.map(|unit| (self.place_in_order(unit, &self.initiative), unit));
        let turn = |(place, unit): (usize, UnitId)| {
            let state = self.unit(unit);
            let precedes = match is_teams {
                true => state.faction.0 < self.unit(target).faction.0,
                false => Some(place) <= own_place,
            };
            let is_now = state.is_on_field() && !state.is_done && (waits || precedes);
            let has_started = is_now && self.is_in_turn(unit);
            let is_bound = has_started && (state.has_delayed || state.has_begun());
            (is_now || (goes_on && precedes && !state.fleeing)).then_some(Turn {
                unit,
                round: self.round + u16::from(!is_now),
                phase: usize::from(!is_now) * FACTION_LIMIT
                    + usize::from(is_teams) * state.faction.index(),
                place,
                has_started,
                may_wait: is_teams || !is_bound,
            })
        };
        (self.initiative.iter().copied().enumerate().chain(arrivals))
            .filter(|&(_, unit)| counts(unit))
            .filter_map(turn)
            .collect()
    }

    /// What a unit's statuses will deal as its next turn starts.
    pub(super) fn status_damage(&self, unit: UnitId) -> i16 {
        let lasting = self.statuses_of(unit).filter(|(active, _)| active.turns > 0);
        lasting.map(|(_, status)| status.damage).sum()
    }

    /// The odds of dying of `damage` from statuses and fire as a turn starts on a hex, after any rest there.
    pub(super) fn upkeep_odds(
        &self,
        unit: UnitId,
        at: Position,
        damage: i16,
        is_attacked: bool,
    ) -> DeathOdds {
        let rests = !is_attacked && damage < self.profile(unit).stats.health;
        DeathOdds::certain(damage - if rests { self.board().terrain(at).heals } else { 0 })
    }

    /// Those that orders can go to now.
    pub(super) fn commandable(&self) -> impl Iterator<Item = UnitId> {
        let is_teams = self.turns() == Turns::Teams;
        self.acting_units().filter(move |&unit| is_teams || self.active == Some(unit))
    }

    /// Walks a route as if every reaction missed.
    pub(super) fn walk_unharmed(&mut self, unit: UnitId, route: &Route) {
        let mut events = Vec::new();
        let mut execution = Execution::new(self, &mut events);
        for (from, step) in route.hexes().zip(&route.steps) {
            execution.emit(EventKind::Stepped { unit, from, to: step.to, cost: step.cost });
        }
        execution.carry_on(Some(unit));
    }

    /// Ends the turn in play, and those after it until an enemy is to move or the wait is over.
    pub(super) fn end_turn(&mut self, target: UnitId, work: &mut Work) -> Option<Halt> {
        work.spend(20 + self.initiative.len())?;
        let events = self.order(&Order::End).unwrap_or_default();
        self.pass_turns(target, events, |battle, unit| battle.is_known_enemy(unit, target), work)
    }

    /// Ends turns until one of the units that `plays` is to move, or the wait is over. `events`
    /// are those of the last order.
    pub(super) fn pass_turns(
        &mut self,
        target: UnitId,
        mut events: Vec<Event>,
        plays: impl Fn(&Self, UnitId) -> bool,
        work: &mut Work,
    ) -> Option<Halt> {
        let starts =
            |it: &Event| matches!(it.0, EventKind::TurnBegan { unit, .. } if unit == target);
        loop {
            if events.iter().any(starts) {
                return Some(Halt::NextTurn);
            } else if self.outcome.is_some() || !self.unit(target).is_on_field() {
                return Some(Halt::Over);
            } else if self.commandable().any(|unit| plays(self, unit)) {
                return Some(Halt::EnemyToMove);
            }
            work.spend(20 + self.initiative.len())?;
            events.clear();
            self.order_into(&Order::End, &mut events).ok()?;
        }
    }
}
