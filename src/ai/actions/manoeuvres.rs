//! Abilities that take their user somewhere: a dash, a leap, or changing places with a friend.

use smallvec::SmallVec;

use super::TacticSearch;
use crate::{
    ai::{
        duty::Duty,
        positioning::Appraiser,
        prediction,
        shortlist::{Shortlist, Tactic},
        spot::Spot,
        weights::{DECISIVE, DISENGAGED, GREATEST_MANOEUVRE, HASTE},
    },
    rules::{Ability, Key, Position, UnitId},
};

/// A friend is rescued to one of this many spots.
const SWAP_SPOTS: usize = 4;

impl TacticSearch<'_> {
    fn appraiser(&self) -> Appraiser<'_> {
        let Self { battle, unit, style, duty, .. } = *self;
        Appraiser { battle, unit, style, duty }
    }

    /// Whether going further than a walk could beat the best choice so far: to get on, or away.
    fn is_worth_moving(&self, list: &Shortlist) -> bool {
        self.best_to_stay_on(1).first().is_some_and(|(_, best)| {
            let gain = GREATEST_MANOEUVRE + if self.duty.is_pressing() { DECISIVE } else { 0.0 };
            (self.is_far_off || best.threat_cost + best.toll > HASTE)
                && list.admits(best.staying() + gain)
        })
    }

    pub(super) fn offer_dash(&self, key: Key<Ability>, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        let Some(here) = self.spots.iter().position(|spot| spot.cost == 0) else { return };
        let (state, at) = (battle.unit(unit), self.spots[here].at);
        if !self.is_worth_moving(list) || !self.allows(key, &self.spots[here], at) {
            return;
        }
        let points = state.points.saturating_add(battle.rules().abilities[key].dash);
        let further = self.appraiser().walks(points).spots;
        let best = further.iter().map(Spot::staying).fold(f32::MIN, f32::max);
        list.offer(here, Tactic::Use(key, at), best - HASTE);
    }

    pub(super) fn offer_leaps(&self, key: Key<Ability>, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        if !self.is_worth_moving(list) {
            return;
        }
        let (board, ability) = (battle.board(), &battle.rules().abilities[key]);
        let here = self.spots.iter().enumerate().filter(|(_, spot)| spot.cost == 0);
        for (index, spot) in here.chain(self.best_to_stay_on(1)) {
            let hexes: Vec<_> = (board.within(spot.at, ability.range.hexes()))
                .filter(|&at| at != battle.unit(unit).at && self.allows(key, spot, at))
                .collect();
            for landing in self.appraiser().landings(&hexes) {
                let score = landing.staying() - spot.toll - HASTE;
                list.offer(index, Tactic::Use(key, landing.at), score);
            }
        }
    }

    /// Takes the place of a friend that is caught in melee, or of its runner, if that gains more
    /// for the friend than it loses.
    pub(super) fn offer_swaps(&self, key: Key<Ability>, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        let range = battle.rules().abilities[key].range;
        let runner = self.duty.strategy.race.and_then(|race| race.runner);
        let needs_rescue = |&friend: &UnitId| {
            let is_hurt = 2 * battle.unit(friend).health <= battle.profile(friend).stats.health;
            let is_caught = || {
                (is_hurt || battle.weapon(friend).reach().is_shot())
                    && prediction::is_held_in_melee(battle, friend)
            };
            friend != unit
                && self.is_near(friend, range.hexes())
                && (Some(friend) == runner || is_caught())
                && battle.leash(friend, battle.round()).is_free()
                && battle.telegraph_of(friend).is_none()
        };
        for friend in self.friends().filter(needs_rescue) {
            let at = battle.unit(friend).at;
            let spots: SmallVec<[_; SWAP_SPOTS]> = (self.in_range(range, at))
                .filter(|(_, spot)| self.allows(key, spot, at))
                .take(SWAP_SPOTS)
                .collect();
            if spots.is_empty() {
                continue;
            }
            let hexes: Vec<Position> = spots.iter().map(|it| it.1.at).chain([at]).collect();
            let duty = Duty::of(battle, friend, self.style);
            let havens =
                Appraiser { unit: friend, duty: &duty, ..self.appraiser() }.landings(&hexes);
            let (relieved, own) = (havens[spots.len()], self.appraiser().landings(&[at])[0]);
            for ((index, spot), haven) in spots.into_iter().zip(havens) {
                let freed =
                    if prediction::is_held_in_melee(battle, friend) { DISENGAGED } else { -HASTE };
                let relief = haven.staying() - relieved.staying() + freed;
                list.offer(index, Tactic::Use(key, at), own.staying() - spot.toll + relief);
            }
        }
    }
}
