//! Narrows the bounds by playing the enemies' real orders, over every fall of the dice.
//!
//! Each position that it comes to has a floor and a ceiling of its own, so it goes on only where
//! those are far apart and the ceiling is above what another order is known to achieve.

use bevy::platform::collections::HashMap;

use super::{
    ceiling::{Ceiling, Exposure, Opposition},
    floor::Lead,
    odds::{Bounds, DeathOdds, ROUNDING},
    schedule::Halt,
    work::Work,
};
use crate::rules::{Battle, Order, Presence, UnitId};

/// Bounds that are this close are left as they are.
pub(super) const CLOSE_ENOUGH: f64 = 0.1;
/// One part in this many of the work may go into making close bounds exact.
const POLISH: usize = 5;

pub(super) struct Search<'a> {
    target: UnitId,
    /// The enemies that are played. The rest pass.
    enemies: &'a [UnitId],
    limit: i16,
    /// How far apart bounds may be left.
    slack: f64,
    work: &'a mut Work,
    /// The ceiling and the floor of each position, whatever the target's health.
    odds: HashMap<u64, (Option<Ceiling>, Option<DeathOdds>)>,
    narrowed: HashMap<(u64, i16), Bounds>,
}

/// One way that an order can turn out.
struct Branch {
    chance: f64,
    bounds: Bounds,
    /// Unless the wait is over.
    battle: Option<Battle>,
}

fn mean(branches: &[Branch]) -> Bounds {
    Bounds::mean(branches.iter().map(|branch| (branch.chance, branch.bounds)))
}

impl<'a> Search<'a> {
    pub(super) fn new(
        target: UnitId,
        enemies: &'a [UnitId],
        limit: i16,
        work: &'a mut Work,
    ) -> Self {
        Self {
            target,
            enemies,
            limit,
            slack: CLOSE_ENOUGH,
            work,
            odds: HashMap::new(),
            narrowed: HashMap::new(),
        }
    }

    /// Of a battle in which an enemy is to move.
    pub(super) fn bounds(&mut self, battle: &Battle) -> Bounds {
        let known = self.ceiling(battle).zip(self.floor(battle));
        let Some((high, low)) = known else { return Bounds::UNKNOWN };
        self.slack = CLOSE_ENOUGH;
        let close = self.narrow(battle, Bounds { low, high }, 0.0);
        // Where that was quick there is seldom much left between it and the exact chance.
        let spare = self.work.0 - self.work.0 / POLISH;
        (self.slack, self.work.0) = (ROUNDING, self.work.0 - spare);
        let closer = self.narrow(battle, close, 0.0);
        self.work.0 += spare;
        closer
    }

    /// Narrows what is known of a battle until the bounds are close, the high one is no more than
    /// `enough`, or the work is spent.
    fn narrow(&mut self, battle: &Battle, mut bounds: Bounds, enough: f64) -> Bounds {
        let key = (battle.fingerprint(Some(self.target)), battle.unit(self.target).health);
        bounds = self.narrowed.get(&key).map_or(bounds, |&known| bounds.and(known));
        let slack = self.slack;
        let is_settled = |it: Bounds| it.high <= enough.max(it.low + slack);
        let mut options = Vec::new();
        if is_settled(bounds) {
            return bounds;
        }
        for orders in battle.options(self.target, self.enemies) {
            let Some(branches) = self.branches(battle, &orders, enough.max(bounds.low)) else {
                return bounds;
            };
            bounds.low = bounds.low.max(mean(&branches).low);
            if is_settled(bounds) {
                self.narrowed.insert(key, bounds);
                return bounds;
            }
            options.push(branches);
        }
        let promise = |branches: &[Branch]| mean(branches).high + mean(branches).low;
        options.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        for branches in &mut options {
            if is_settled(bounds) || self.work.is_spent() {
                break;
            }
            self.narrow_order(branches, enough.max(bounds.low + slack));
            bounds.low = bounds.low.max(mean(branches).low);
        }
        bounds.high = bounds.high.min(options.iter().map(|it| mean(it).high).fold(0.0, f64::max));
        self.narrowed.insert(key, bounds);
        bounds
    }

    fn narrow_order(&mut self, branches: &mut [Branch], enough: f64) {
        branches
            .sort_by(|a, b| (b.chance * b.bounds.gap()).total_cmp(&(a.chance * a.bounds.gap())));
        for index in 0..branches.len() {
            let (whole, branch) = (mean(branches), &mut branches[index]);
            if whole.high <= enough || whole.gap() <= self.slack {
                return;
            }
            if let Some(battle) = &branch.battle {
                let enough = branch.bounds.high - (whole.high - enough) / branch.chance;
                branch.bounds = self.narrow(battle, branch.bounds, enough);
            }
        }
    }

    /// Floors are left out of an order that cannot do better than `to_beat`.
    fn branches(&mut self, battle: &Battle, orders: &[Order], to_beat: f64) -> Option<Vec<Branch>> {
        let (target, enemies) = (self.target, self.enemies);
        let mut branches = Vec::new();
        for (chance, mut after, events) in battle.outcomes(orders) {
            self.work.spend(100 + 3 * after.initiative.len())?;
            let plays = |_: &Battle, unit| enemies.contains(&unit);
            branches.push(match after.pass_turns(target, events, plays, self.work)? {
                Halt::EnemyToMove => {
                    let bounds = Bounds { low: 0.0, high: self.ceiling(&after)? };
                    Branch { chance, bounds, battle: Some(after) }
                }
                Halt::NextTurn | Halt::Over => {
                    let is_dead = after.unit(target).presence == Presence::Dead;
                    Branch { chance, bounds: Bounds::exactly(is_dead.into()), battle: None }
                }
            });
        }
        if mean(&branches).high > to_beat {
            for branch in branches.iter_mut().filter(|branch| branch.bounds.high > 0.0) {
                if let Some(battle) = &branch.battle {
                    branch.bounds.low = self.floor(battle)?;
                }
            }
        }
        Some(branches)
    }

    fn ceiling(&mut self, battle: &Battle) -> Option<f64> {
        let (target, limit, state) = (self.target, self.limit, battle.unit(self.target));
        let (ceiling, _) = self.odds.entry(battle.fingerprint(Some(self.target))).or_default();
        if ceiling.is_none() {
            self.work.spend(200 + 30 * battle.initiative.len())?;
            let exposure = Exposure { at: state.at, is_attacked: state.attacked_since_turn, limit };
            *ceiling =
                Opposition::new(battle, target).ceiling(exposure, Some(state.health), self.work);
        }
        ceiling.as_ref().map(|it| it.odds.at(state.health))
    }

    fn floor(&mut self, battle: &Battle) -> Option<f64> {
        let (ceiling, floor) = self.odds.entry(battle.fingerprint(Some(self.target))).or_default();
        if floor.is_none() {
            let Ceiling { odds, scripts } = ceiling.as_ref()?;
            let wanted = odds.at(battle.unit(self.target).health) - self.slack;
            *floor = battle.floor(self.target, self.limit, Lead { wanted, scripts }, self.work);
        }
        floor.as_ref().map(|odds| odds.at(battle.unit(self.target).health))
    }
}
