//! The enemies that may be cut down on their way, by the reactions of those that they walk past.
//!
//! They are told beforehand whether they would be, as they could not be. One that is doomed keeps
//! to the hexes that it can get to with no reaction.

use smallvec::SmallVec;

use super::{body::Body, enemy::Enemy, opposition::Opposition, set::Set, situation::Situation};
use crate::rules::{
    Means, Position, Reach, UnitAt, UnitId,
    danger::{
        odds::{Damage, DeathOdds},
        work::Work,
    },
};

/// A smaller chance of being cut down is not worth working the assault out twice.
const LEAST_PERIL: f64 = 0.08;
/// Each doubles the work.
const MOST_IN_PERIL: usize = 2;

impl Opposition {
    /// The enemies in most peril with the target on a hex, each with the least chance that it dies
    /// if it draws any reaction.
    pub(super) fn perils(&self, at: Position, work: &mut Work) -> Option<Vec<(usize, f64)>> {
        let mut perils = Vec::new();
        for (index, enemy) in self.nearest() {
            if self.distance(enemy.start.at, at) <= enemy.radius() {
                perils.push((index, self.peril(enemy, at, work)?));
            }
        }
        perils.retain(|peril| peril.1 >= LEAST_PERIL);
        perils.sort_by(|a, b| b.1.total_cmp(&a.1));
        perils.truncate(MOST_IN_PERIL);
        Some(perils)
    }

    /// Where an enemy can get with no reaction. Nothing, if it is in no peril that is sure.
    pub(super) fn safe_reach(
        &self,
        enemy: &Enemy,
        situation: Situation,
        work: &mut Work,
    ) -> Option<Option<Vec<Position>>> {
        let guards = self.guards(enemy, situation.at);
        let is_gone = |(place, body): (usize, &Body)| {
            situation.has_cleared(Some(place)) && guards.iter().any(|it| it.unit == body.unit)
        };
        if situation.is_pushed && self.reacts(self.target, enemy)
            || self.bodies.iter().enumerate().any(is_gone)
            || self.peril(enemy, situation.at, work)? < LEAST_PERIL
        {
            return Some(None);
        }
        let field = self.field(enemy, situation);
        let (board, mover) = (field.board(), field.profile(enemy.unit).mover);
        let is_guarded = |at| guards.iter().any(|guard| board.in_melee_reach(guard.at, at));
        let mut safe = vec![enemy.start.at];
        if !is_guarded(enemy.start.at) {
            let is_taken = |at| is_guarded(at) || field.is_occupied(at);
            let reach = Reach::flood(board, mover, enemy.start.at, enemy.points, is_taken);
            work.spend(20 + (6 + guards.len()) * reach.iter().count())?;
            for (at, spent) in reach.iter() {
                mover.steps_from(board, at, |to, cost| {
                    safe.extend((spent + cost <= enemy.points).then_some(to))
                });
            }
        }
        Some(Some(safe))
    }

    pub(super) fn peril(&self, enemy: &Enemy, at: Position, work: &mut Work) -> Option<f64> {
        let (battle, guards) = (self.battle(), self.guards(enemy, at));
        if guards.is_empty() {
            return Some(0.0);
        }
        let health = self.most_health(enemy);
        let mut blows = SmallVec::<[_; 4]>::new();
        for guard in &guards {
            work.spend(20)?;
            let is_beside = battle.board().in_melee_reach(guard.at, enemy.start.at);
            blows.push((
                is_beside,
                Damage::of(&self.statuses.weakest_reaction(battle, guard.unit, enemy), 0),
            ));
        }
        if blows.iter().all(|blow| !blow.0) {
            return Some(blows.iter().map(|blow| blow.1.kills(health)).fold(1.0, f64::min));
        }
        let mut beside = blows.iter().filter(|blow| blow.0);
        Some(
            beside
                .try_fold(DeathOdds::NONE, |odds, blow| odds.with(&blow.1, health, work))?
                .at(health),
        )
    }

    /// The units whose melee weapons an enemy may have to pass, if nobody moves it.
    fn guards(&self, enemy: &Enemy, at: Position) -> SmallVec<[UnitAt; 4]> {
        let fixed = self.bodies.iter().filter(|body| body.is_fixed && body.enemy.is_none());
        let units = fixed.map(|body| UnitAt { unit: body.unit, at: body.at });
        let is_simple = enemy.shift == 0 && self.grounds[0].unit(enemy.unit).is_on_field();
        (units.chain([UnitAt { unit: self.target, at }]))
            .filter(|it| is_simple && self.distance(it.at, enemy.start.at) <= enemy.roam())
            .filter(|it| self.reacts(it.unit, enemy))
            .collect()
    }

    fn reacts(&self, unit: UnitId, enemy: &Enemy) -> bool {
        let battle = &self.grounds[0];
        battle.are_hostile(enemy.unit, unit)
            && !battle.weapon(unit).reach().is_shot()
            && !battle.is_slippery(enemy.unit)
            && !battle.reactions.contains(&(enemy.unit, unit))
    }

    /// After a rest, and after every friend that can has healed it.
    fn most_health(&self, enemy: &Enemy) -> i16 {
        let (battle, state) = (&self.grounds[0], self.grounds[0].unit(enemy.unit));
        let healing = |healer: &Enemy| {
            let is_near = |span| {
                self.distance(healer.start.at, state.at)
                    <= healer.roam() + healer.drift() + span + enemy.roam()
            };
            let heals = healer.actions.iter().filter_map(|action| match action.means {
                Means::Ability(key) if healer.unit != enemy.unit && is_near(action.span()) => {
                    battle.rules().abilities[key].heal
                }
                _ => None,
            });
            heals.map(|heal| heal.1).max()
        };
        let rest = self.ground(enemy).board().terrain(state.at).heals;
        let health =
            self.enemies.iter().filter_map(healing).fold(state.health + rest, i16::saturating_add);
        health.min(battle.profile(enemy.unit).stats.health)
    }
}

/// Each set of enemies that may turn out to be doomed, with its chance.
pub(super) fn dooms(perils: &[(usize, f64)]) -> Vec<(f64, Set)> {
    perils.iter().fold(vec![(1.0, Set::EMPTY)], |cases, &(enemy, peril)| {
        let both = |(chance, doomed): (f64, Set)| {
            [(chance * (1.0 - peril), doomed), (chance * peril, doomed | Set::of(enemy))]
        };
        cases.into_iter().flat_map(both).filter(|case| case.0 > 0.0).collect()
    })
}
