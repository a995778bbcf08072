//! The enemies' best order and choice of blows, each chosen after seeing how the last fell.

use std::rc::Rc;

use bevy::platform::collections::HashMap;
use smallvec::{SmallVec, smallvec};

use super::{
    opposition::Opposition,
    set::Set,
    situation::{Blow, Breach, Cleared, Situation},
};
use crate::rules::danger::{
    odds::{Damage, DeathOdds},
    work::Work,
};

/// All that matters of what the enemies have done so far, but for the target's health.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct AssaultState {
    situation: Situation,
    /// The enemies that have acted, or let their turns go.
    done: Set,
    /// Those that spent their actions on giving statuses to the others.
    givers: Set,
    inflicted: Set,
    /// The sides of the target that are held by enemies with no movement left.
    taken: Set,
    is_attacked: bool,
    breaching: Breaching,
}

/// What it would take to clear the way. The enemies are told this beforehand, as they could not be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Breaching {
    Impossible,
    /// The next action clears the unit that it falls on, and the one after clears all.
    AtOnce,
    /// This many more actions clear all.
    After(u8),
}

pub(super) struct Assault<'a> {
    opposition: &'a Opposition,
    breach: &'a Breach,
    limit: i16,
    known: HashMap<AssaultState, Rc<DeathOdds>>,
}

impl AssaultState {
    fn with(self, cleared: Cleared, breaching: Breaching) -> Self {
        Self { breaching, situation: Situation { cleared, ..self.situation }, ..self }
    }

    /// After one more action that has cleared nobody in particular.
    fn breached_further(self) -> Self {
        match self.breaching {
            Breaching::Impossible => self,
            Breaching::AtOnce => Self { breaching: Breaching::After(1), ..self },
            Breaching::After(..=1) => self.with(Cleared::All, Breaching::Impossible),
            Breaching::After(actions) => Self { breaching: Breaching::After(actions - 1), ..self },
        }
    }
}

impl<'a> Assault<'a> {
    pub(super) fn new(opposition: &'a Opposition, breach: &'a Breach, limit: i16) -> Self {
        Self { opposition, breach, limit, known: HashMap::new() }
    }

    pub(super) fn odds(
        &mut self,
        situation: Situation,
        is_attacked: bool,
        breaching: Breaching,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        let [done, givers, inflicted, taken] = [Set::EMPTY; 4];
        let state =
            AssaultState { situation, done, givers, inflicted, taken, is_attacked, breaching };
        self.odds_from(state, work).map(Rc::unwrap_or_clone)
    }

    fn odds_from(&mut self, state: AssaultState, work: &mut Work) -> Option<Rc<DeathOdds>> {
        work.spend(3)?;
        if let Some(odds) = self.known.get(&state) {
            return Some(odds.clone());
        }
        let opposition = self.opposition;
        let blows = opposition.blows(state.situation, work)?;
        work.spend(15 + blows.len() / 2)?;
        let mut best = opposition.upkeep(state.situation, 0, state.inflicted, state.is_attacked);
        let (mut settled, mut wanted, mut strikers) = (None, Set::EMPTY, Set::EMPTY);
        for blow in blows.iter().filter(|blow| !state.done.contains(blow.effect.enemy)) {
            strikers.insert(blow.effect.enemy);
            // A likelier blow of the same effect has been tried, and it held no hex.
            if settled == Some(blow.effect) {
                continue;
            }
            let done = state.done | opposition.enemies[blow.effect.enemy].follows;
            if blow.needs != Set::EMPTY && !blow.needs.meets(done) {
                wanted = wanted | blow.needs;
            } else if !blow.side.meets(state.taken) {
                best.raise_to(&self.odds_with(state, blow, work)?);
                settled = (!blow.stays).then_some(blow.effect);
            }
        }
        // Once the target or the way has changed, an enemy that has no blow here may have one.
        let (upheaval, spent) = (&opposition.upheaval, state.situation.groundwork);
        let may_change = state.breaching != Breaching::Impossible
            || opposition.pushes > 0
            || spent < upheaval.depth;
        for (index, enemy) in opposition.nearest().filter(|it| !state.done.contains(it.0)) {
            let mut passed = self.after_turn(state, index);
            let worked = self.after_groundwork(passed);
            let works = upheaval.by.contains(index) && worked != passed;
            if works && upheaval.in_passing.contains(index) {
                passed = worked;
            }
            let gives = opposition.statuses.gifts.iter().any(|gift| {
                gift.giver == index && !gift.is_free && (may_change || gift.takers.meets(strikers))
            });
            let clears = enemy.disturbs && state.taken != Set::EMPTY;
            let others = [
                gives.then_some(AssaultState { givers: state.givers | Set::of(index), ..passed }),
                (clears || wanted.contains(index)).then_some(passed),
                works.then_some(worked),
            ];
            for next in others.into_iter().flatten().chain(self.breaches(passed, index)) {
                best.raise_to(&*self.odds_from(next, work)?);
            }
        }
        let best = Rc::new(best);
        self.known.insert(state, best.clone());
        Some(best)
    }

    /// Each state that an enemy can bring about by spending its action on those in the way.
    fn breaches(&self, state: AssaultState, enemy: usize) -> SmallVec<[AssaultState; 4]> {
        if state.breaching == Breaching::Impossible || !self.breach.by.contains(enemy) {
            return SmallVec::new();
        }
        let victims = self.breach.at_once.iter();
        let victims =
            victims.filter(|it| state.breaching == Breaching::AtOnce && it.1.contains(enemy));
        let each: SmallVec<[_; 4]> =
            victims.map(|it| state.with(Cleared::One(it.0), Breaching::After(1))).collect();
        match each.len() {
            0 => smallvec![state.breached_further()],
            2.. if self.breach.in_passing.contains(enemy) => {
                smallvec![state.with(Cleared::All, Breaching::Impossible)]
            }
            _ => each,
        }
    }

    fn after_turn(&self, state: AssaultState, index: usize) -> AssaultState {
        let enemy = &self.opposition.enemies[index];
        let taken = if enemy.disturbs { Set::EMPTY } else { state.taken };
        AssaultState { done: state.done | enemy.follows | Set::of(index), taken, ..state }
    }

    fn after_groundwork(&self, mut state: AssaultState) -> AssaultState {
        state.situation.groundwork =
            (state.situation.groundwork + 1).min(self.opposition.upheaval.depth);
        state
    }

    fn odds_with(
        &mut self,
        state: AssaultState,
        blow: &Blow,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        let (opposition, effect) = (self.opposition, blow.effect);
        let mut missed = AssaultState { is_attacked: true, ..self.after_turn(state, effect.enemy) };
        if effect.splashes && self.breach.in_passing.contains(effect.enemy) {
            missed = self.breaches(missed, effect.enemy).pop().unwrap_or(missed);
        } else if effect.splashes && self.breach.by.contains(effect.enemy) {
            missed = missed.breached_further();
        }
        if effect.alters {
            missed = self.after_groundwork(missed);
        }
        // One that can harm enemies may be the end of itself.
        if blow.stays && !opposition.enemies[effect.enemy].disturbs {
            missed.taken = missed.taken | blow.side;
        }
        let mut hit = AssaultState { inflicted: state.inflicted | effect.inflicts, ..missed };
        if let Some(unit) = effect.through {
            // To push a unit into the target may also clear it from the way.
            let is_first = hit.situation.cleared == Cleared::Nobody;
            let cleared = if is_first { Cleared::One(unit) } else { Cleared::All };
            hit = hit
                .with(cleared, if is_first { Breaching::After(1) } else { Breaching::Impossible });
        }
        if effect.to != state.situation.at {
            hit.situation = Situation { at: effect.to, is_pushed: true, ..hit.situation };
            hit.taken = Set::EMPTY;
        }
        let on_hit = self.odds_from(hit, work)?;
        let on_miss = match hit != missed && blow.damage().may_miss() {
            true => self.odds_from(missed, work)?,
            false => on_hit.clone(),
        };
        let given = opposition.statuses.given_to(effect.enemy, state.givers);
        let adjusted: Damage;
        let damage = match given | state.inflicted {
            Set::EMPTY => blow.damage(),
            _ => {
                work.spend(20)?;
                adjusted = opposition.damage(blow, given, state.inflicted);
                &adjusted
            }
        };
        DeathOdds::before(damage, [&on_hit, &on_miss], self.limit, work)
    }
}
