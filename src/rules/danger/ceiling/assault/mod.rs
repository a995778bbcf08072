//! The enemies' best order and choice of blows, each chosen after seeing how the last fell.

mod choices;
mod line;
mod state;

use std::rc::Rc;

use bevy::platform::collections::HashMap;
use smallvec::SmallVec;

use super::{
    Exposure, SLIGHT,
    clearing::{Clearing, Clearings},
    opposition::Opposition,
    set::Set,
    toil::Toil,
};
use crate::rules::danger::{
    odds::{Damage, DeathOdds},
    work::Work,
};
use choices::Choice;
use state::AssaultState;

pub(super) struct Assault<'a> {
    opposition: &'a Opposition,
    exposure: Exposure,
    /// Each set of enemies that may be doomed, with its chance.
    dooms: Vec<(f64, Set)>,
    /// The most toil that makes any difference round the target's hex.
    utmost: Toil,
    known: HashMap<AssaultState, Rc<DeathOdds>>,
}

impl<'a> Assault<'a> {
    pub(super) fn new(
        opposition: &'a Opposition,
        exposure: Exposure,
        dooms: Vec<(f64, Set)>,
    ) -> Self {
        let utmost = opposition.utmost_toil(exposure.at);
        Self { opposition, exposure, dooms, utmost, known: HashMap::new() }
    }

    /// From the start, over each set of enemies that may be doomed.
    pub(super) fn mean_odds(&mut self, clearing: Clearing, work: &mut Work) -> Option<DeathOdds> {
        let (start, dooms) = (self.start(clearing), self.dooms.clone());
        let case =
            |&(chance, doomed)| Some((chance, self.odds(AssaultState { doomed, ..start }, work)?));
        let cases: Vec<_> = dooms.iter().map(case).collect::<Option<_>>()?;
        Some(DeathOdds::mean(cases.iter().map(|(chance, odds)| (*chance, &**odds))))
    }

    /// Gives away the bodies that make no difference, since every one at stake multiplies the work.
    pub(super) fn at_stake(
        &mut self,
        clearable: Set,
        health: i16,
        work: &mut Work,
    ) -> Option<Clearing> {
        let mut chance =
            |cleared| Some(self.mean_odds(Clearing::new(cleared, Set::EMPTY), work)?.at(health));
        let (closed, open, mut free) = (chance(Set::EMPTY)?, chance(clearable)?, Set::EMPTY);
        let slight = if closed > 0.0 { SLIGHT } else { 0.0 };
        for body in clearable.iter().map(Set::of) {
            if chance(clearable - body)? >= open - SLIGHT && chance(free | body)? <= closed + slight
            {
                free = free | body;
            }
        }
        Some(Clearing::new(free, clearable - free))
    }

    fn odds(&mut self, state: AssaultState, work: &mut Work) -> Option<Rc<DeathOdds>> {
        work.spend(3)?;
        if let Some(odds) = self.known.get(&state) {
            return Some(odds.clone());
        }
        let opposition = self.opposition;
        let blows = opposition.blows(state.situation, work)?;
        work.spend(15 + blows.len() / 2)?;
        let mut best = opposition.upkeep(state.situation, 0, state.inflicted, state.is_attacked);
        for choice in self.choices(state, &blows) {
            best.raise_to(&*self.odds_of(state, &choice, work)?);
        }
        let best = Rc::new(best);
        self.known.insert(state, best.clone());
        Some(best)
    }

    fn odds_of(
        &mut self,
        state: AssaultState,
        choice: &Choice,
        work: &mut Work,
    ) -> Option<Rc<DeathOdds>> {
        let (blow, swappers) = match *choice {
            Choice::Blow(blow, swappers) => (blow, swappers),
            Choice::Other(.., next) => return self.odds(next, work),
            Choice::Breach(index, body, next) => {
                let cases = self.opposition.after_aiming(next.clearing, index, body);
                return self.odds_over(next, &cases.unwrap_or_default(), work);
            }
        };
        let (opposition, is_unseen) = (self.opposition, self.is_unseen(state, blow, swappers));
        let given = opposition.statuses.given_to(blow.effect.enemy, state.givers);
        let adjusted: Damage;
        let damage = match given | state.inflicted {
            Set::EMPTY => opposition.plain_damage(blow, is_unseen),
            _ => {
                work.spend(20)?;
                adjusted = opposition.damage(blow, is_unseen, given, state.inflicted);
                &adjusted
            }
        };
        let [hit, missed] = self.after_blow(state, blow, swappers);
        let mut after = |next: AssaultState| match blow.effect.splashes {
            true => {
                let cases =
                    opposition.after_splash(next.clearing, blow.effect.enemy, state.situation.at);
                self.odds_over(next, &cases, work)
            }
            false => self.odds(next, work),
        };
        let on_hit = after(hit)?;
        let on_miss =
            if hit != missed && damage.may_miss() { after(missed)? } else { on_hit.clone() };
        DeathOdds::before(damage, [&on_hit, &on_miss], self.exposure.limit, work).map(Rc::new)
    }

    fn odds_over(
        &mut self,
        state: AssaultState,
        cases: &Clearings,
        work: &mut Work,
    ) -> Option<Rc<DeathOdds>> {
        let case = |&(chance, clearing)| Some((chance, self.odds(state.with(clearing), work)?));
        let cases: SmallVec<[_; 4]> = cases.iter().map(case).collect::<Option<_>>()?;
        Some(match &cases[..] {
            [(_, only)] => only.clone(),
            _ => Rc::new(DeathOdds::mean(cases.iter().map(|(chance, odds)| (*chance, &**odds)))),
        })
    }
}
