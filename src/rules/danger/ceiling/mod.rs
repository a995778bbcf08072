//! An upper bound on danger: the best play in a simpler game, which allows all that the real one does.
//!
//! In it, enemies that can move pass through one another, though one with no movement left keeps
//! its hex beside the target. Only a frail one fears reactions. Every other unit, and the ground,
//! stays in the way until the enemies have spent enough actions on it.

mod approaches;
mod arrivals;
mod assault;
mod attrition;
mod blows;
mod body;
mod breach;
mod clearing;
mod enemy;
mod hazards;
mod hiding;
mod landings;
mod opposition;
mod peril;
mod set;
mod situation;
mod sources;
mod stands;
mod statuses;
mod swaps;
mod terrains;
mod toil;
mod upheaval;
mod veil;

use super::{
    odds::{Damage, DeathOdds, ROUNDING},
    script::Script,
    work::Work,
};
use crate::rules::{GREATEST_HEIGHT, Position, Terms};
use assault::Assault;
use clearing::Clearing;
use enemy::Enemy;
use set::Set;
use situation::{Blow, Situation, Swapped};

pub(super) use opposition::Opposition;
pub(crate) use sources::Threat;

/// A difference between two chances that is not worth working out.
pub(super) const SLIGHT: f64 = 0.01;

/// The target at the end of its turn.
#[derive(Clone, Copy)]
pub(super) struct Exposure {
    pub(super) at: Position,
    /// Whether it has been attacked since its turn started, and so will not rest.
    pub(super) is_attacked: bool,
    /// The greatest health that odds are wanted for.
    pub(super) limit: i16,
}

pub(super) struct Ceiling {
    pub(super) odds: DeathOdds,
    /// How the enemies get them, with the way as it is and once it has been cleared.
    pub(super) scripts: Vec<Script>,
}

impl Opposition {
    /// The closest bound that the work allows, unless that is too little for any. Its scripts are
    /// for a target with `health`. Without that it is quick: it has none, and lets the enemies
    /// clear the way without spending an action, as often as they could at all.
    pub(super) fn ceiling(
        &self,
        exposure: Exposure,
        health: Option<i16>,
        work: &mut Work,
    ) -> Option<Ceiling> {
        let Exposure { at, limit, .. } = exposure;
        (!self.is_crowd && !self.is_over_pitfall(at)).then_some(())?;
        let (clearable, ever) = self.clearable(at, work)?;
        let mut assault = Assault::new(self, exposure, peril::dooms(&self.perils(at, work)?));
        let mut unchanging = |cleared, work: &mut Work| {
            let odds =
                work.share(2, |work| assault.mean_odds(Clearing::new(cleared, Set::EMPTY), work));
            odds.or_else(|| {
                self.ceiling_without_order(
                    Situation { cleared, ..Situation::first(at) },
                    limit,
                    work,
                )
            })
        };
        let closed = unchanging(Set::EMPTY, work)?;
        let is_settled = ever == 0.0 || closed.at(limit) > 1.0 - ROUNDING;
        let mut open = if is_settled { DeathOdds::NONE } else { unchanging(clearable, work)? };
        open.raise_to(&closed);
        let mut odds = DeathOdds::mean([(ever, &open), (1.0 - ever, &closed)]);
        let Some(health) = health else { return Some(Ceiling { odds, scripts: Vec::new() }) };
        let mut scripts =
            Vec::from_iter(assault.script(Clearing::new(Set::EMPTY, Set::EMPTY), health, work));
        let gain = odds.at(health) - closed.at(health);
        if clearable != Set::ALL && gain > if closed.at(health) > 0.0 { SLIGHT } else { 0.0 } {
            let paid = work.share_most(|work| {
                let clearing = assault.at_stake(clearable, health, work)?;
                Some((assault.mean_odds(clearing, work)?, clearing))
            });
            if let Some((paid, clearing)) = paid {
                odds.lower_to(&paid);
                scripts.extend(
                    assault.script(clearing, health, work).filter(|it| !scripts.contains(it)),
                );
            }
        }
        Some(Ceiling { odds, scripts })
    }

    /// A looser bound, whose cost does not double with each enemy: every one has the best of all
    /// its blows at once, wherever the target may have been pushed.
    fn ceiling_without_order(
        &self,
        first: Situation,
        limit: i16,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        let first = Situation { toil: self.utmost_toil(first.at), ..first };
        let pushes = |enemy: &&Enemy| enemy.shift_on(self.battle(), self.target) > 0;
        let pushers = self.enemies.iter().filter(pushes).count();
        let (mut situations, mut tables) = (vec![(first, 0)], Vec::new());
        let mut hidden = self.hidden_at_first(first.at);
        while let Some(&(situation, pushes)) = situations.get(tables.len()) {
            let blows = self.blows(situation, work)?;
            for blow in blows.iter().filter(|it| pushes < pushers && it.effect.to != situation.at) {
                let next = Situation { at: blow.effect.to, is_pushed: true, ..situation };
                if situations.iter().all(|known| known.0 != next) {
                    situations.push((next, pushes + 1));
                }
            }
            hidden = hidden | self.ever_hidden(situation.at);
            tables.push(blows);
        }
        let blows = || tables.iter().flat_map(|blows| blows.iter());
        let inflicted = blows().fold(Set::EMPTY, |all, blow| all | blow.effect.inflicts);
        let (mut best, mut last) = (vec![DeathOdds::NONE; self.enemies.len()], None);
        for blow in blows() {
            let enemy = blow.effect.enemy;
            if last.replace(blow.effect) != Some(blow.effect) {
                let is_unseen = blow.effect.is_unseen
                    || hidden.contains(enemy)
                    || blow.effect.swapped != Swapped::Not
                        && self.enemies[enemy].precursors != Set::EMPTY;
                let given = self.statuses.given_to(enemy, Set::ALL);
                let damage = self.damage(blow, is_unseen, given, inflicted);
                best[enemy].raise_to(&DeathOdds::NONE.with(&damage, limit, work)?);
            }
        }
        let upkeep =
            self.upkeep(first, if situations.len() > 1 { self.pushes } else { 0 }, inflicted, true);
        best.iter().try_fold(upkeep, |odds, blow| odds.with(&blow.as_damage(), limit, work))
    }

    /// The loosest bound, and the quickest: it asks only who is near enough.
    pub(super) fn rough_ceiling(&self, exposure: Exposure, work: &mut Work) -> Option<DeathOdds> {
        let Exposure { at, is_attacked, limit } = exposure;
        work.spend(self.enemies.len())?;
        if self.is_over_pitfall(at) {
            return Some(DeathOdds::certain(limit));
        }
        let (near, pushes) = self.in_range(at);
        let altered = Situation { toil: self.upheaval.utmost, ..Situation::first(at) };
        let mut odds = match near.first() {
            Some(_) => self.upkeep(altered, pushes, Set::ALL, true),
            None => self.upkeep(Situation::first(at), 0, Set::EMPTY, is_attacked),
        };
        let burn = DeathOdds::certain(self.worst_burn(at, pushes)).as_damage();
        for _ in near.iter().filter(|enemy| enemy.push() > 0 && burn.most() > 0) {
            odds = odds.with(&burn, limit, work)?;
        }
        for enemy in near {
            let blow = enemy.best_blow.get_or_init(|| self.best_blow(enemy, limit, work));
            odds = odds.with(blow.as_ref()?, limit, work)?;
        }
        Some(odds)
    }

    fn best_blow(&self, enemy: &Enemy, limit: i16, work: &mut Work) -> Option<Damage> {
        let (battle, combat) = (self.battle(), &self.battle().rules().combat);
        let plunges = battle.rules().terrains.entries().iter().map(|it| it.plunge_damage);
        let fall = i16::from(GREATEST_HEIGHT) * combat.fall_damage_per_level;
        let worst_push = plunges.fold(fall.max(combat.slam_damage), i16::max);
        let mut best = DeathOdds::NONE;
        for action in &enemy.actions {
            let push =
                if action.may_collide() { worst_push.max(combat.collision_damage) } else { 0 };
            if action.harms(battle, enemy.unit, self.target) {
                let terms = self.with_surprise(
                    action.best_terms(battle, enemy.unit, self.target),
                    enemy,
                    self.target,
                );
                let terms = self.statuses.adjust(
                    battle,
                    terms,
                    (enemy.unit, Set::ALL),
                    (self.target, Set::ALL),
                );
                best.raise_to(&DeathOdds::NONE.with(&Damage::of(&terms, push), limit, work)?);
            }
            best.raise_to(&DeathOdds::certain(push.min(combat.collision_damage)));
        }
        Some(best.as_damage())
    }

    fn terms(&self, blow: &Blow, is_unseen: bool) -> Terms {
        match is_unseen && blow.effect.through.is_none() {
            true => self.with_surprise(
                blow.terms.clone(),
                &self.enemies[blow.effect.enemy],
                self.target,
            ),
            false => blow.terms.clone(),
        }
    }

    /// With no statuses gained.
    fn plain_damage<'a>(&self, blow: &'a Blow, is_unseen: bool) -> &'a Damage {
        blow.damage[usize::from(is_unseen)]
            .get_or_init(|| Damage::of(&self.terms(blow, is_unseen), blow.effect.push_damage))
    }

    fn damage(&self, blow: &Blow, is_unseen: bool, given: Set, inflicted: Set) -> Damage {
        let (attacker, target) = (self.enemies[blow.effect.enemy].unit, self.target);
        let terms = self.terms(blow, is_unseen);
        let terms =
            self.statuses.adjust(self.battle(), terms, (attacker, given), (target, inflicted));
        Damage::of(&terms, blow.effect.push_damage)
    }
}
