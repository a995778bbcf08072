//! An upper bound on danger: the best play in a simpler game, which allows all that the real one does.
//!
//! In it, enemies that can move pass through one another and draw no reactions, though one with
//! no movement left keeps its hex beside the target. Every other unit stays in the way until the
//! enemies have spent enough actions on it. Once two actions have told, all of them are gone.

mod assault;
mod blows;
mod body;
mod breach;
mod enemy;
mod hazards;
mod landings;
mod opposition;
mod set;
mod situation;
mod stands;
mod statuses;
mod terrains;
mod upheaval;

use super::{
    odds::{Damage, DeathOdds},
    work::Work,
};
use crate::rules::{GREATEST_HEIGHT, Means, Position, Telegraph, Terms, UnitAt};
use assault::{Assault, Breaching};
use enemy::Enemy;
use set::Set;
use situation::{Blow, Cleared, Situation};

pub(super) use opposition::Opposition;

/// A difference between two chances that is not worth working out.
pub(super) const SLIGHT: f64 = 0.01;

/// An enemy's best blow at a unit on a hex.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Threat {
    pub(crate) attacker: UnitAt,
    pub(crate) means: Means,
    pub(crate) terms: Terms,
    /// What its push adds to a hit.
    pub(crate) push_damage: i16,
}

/// The target at the end of its turn.
#[derive(Clone, Copy)]
pub(super) struct Exposure {
    pub(super) at: Position,
    /// Whether it has been attacked since its turn started, and so will not rest.
    pub(super) is_attacked: bool,
    /// The greatest health that odds are wanted for.
    pub(super) limit: i16,
}

impl Opposition {
    /// The closest bound that the work allows, unless that is too little for any. A quick one
    /// lets the enemies clear the way without spending an action, as often as they could at all.
    pub(super) fn ceiling(
        &self,
        exposure: Exposure,
        is_quick: bool,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        let Exposure { at, is_attacked, limit } = exposure;
        (!self.is_crowd && !self.is_over_pitfall(at)).then_some(())?;
        let breach = self.breach(at, work)?;
        let mut assault = Assault::new(self, &breach, limit);
        let [closed, open] = [Cleared::Nobody, Cleared::All]
            .map(|cleared| Situation { cleared, ..Situation::first(at) });
        let mut odds_in = |situation, breaching, work: &mut Work| {
            work.share(2, |work| assault.odds(situation, is_attacked, breaching, work))
        };
        let mut unchanging = |situation, work: &mut Work| {
            odds_in(situation, Breaching::Impossible, work)
                .or_else(|| self.ceiling_without_order(situation, limit, work))
        };
        let [once, twice, ever] = breach.within;
        let unbreached = unchanging(closed, work)?;
        if ever == 0.0 {
            return Some(unbreached);
        }
        let mut breached = unchanging(open, work)?;
        breached.raise_to(&unbreached);
        let (before, after) = (unbreached.at(limit), breached.at(limit));
        let is_slight = before > 0.0 && ever * (after - before) < SLIGHT || breached == unbreached;
        let cases = [
            (once, Breaching::AtOnce),
            (twice - once, Breaching::After(2)),
            (ever - twice, Breaching::After(3)),
        ];
        let cases = cases.map(|(chance, breaching)| {
            let is_worth_it = !is_quick && !is_slight && chance > 0.0;
            (chance, is_worth_it.then(|| odds_in(closed, breaching, work)).flatten())
        });
        let cases =
            cases.iter().map(|(chance, odds)| (*chance, odds.as_ref().unwrap_or(&breached)));
        Some(DeathOdds::mean(cases.chain([(1.0 - ever, &unbreached)])))
    }

    /// A looser bound, whose cost does not double with each enemy: every one has the best of all
    /// its blows at once, wherever the target may have been pushed.
    fn ceiling_without_order(
        &self,
        first: Situation,
        limit: i16,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        let first = Situation { groundwork: self.upheaval.depth, ..first };
        let pushers = self.enemies.iter().filter(|enemy| enemy.push() > 0).count();
        let (mut situations, mut tables) = (vec![(first, 0)], Vec::new());
        while let Some(&(situation, pushes)) = situations.get(tables.len()) {
            let blows = self.blows(situation, work)?;
            for blow in blows.iter().filter(|it| pushes < pushers && it.effect.to != situation.at) {
                let next = Situation { at: blow.effect.to, is_pushed: true, ..situation };
                if situations.iter().all(|known| known.0 != next) {
                    situations.push((next, pushes + 1));
                }
            }
            tables.push(blows);
        }
        let blows = || tables.iter().flat_map(|blows| blows.iter());
        let inflicted = blows().fold(Set::EMPTY, |all, blow| all | blow.effect.inflicts);
        let (mut best, mut last) = (vec![DeathOdds::NONE; self.enemies.len()], None);
        for blow in blows() {
            let enemy = blow.effect.enemy;
            if last.replace(blow.effect) != Some(blow.effect) {
                let damage = self.damage(blow, self.statuses.given_to(enemy, Set::ALL), inflicted);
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
        let altered = Situation { groundwork: self.upheaval.depth, ..Situation::first(at) };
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
                let terms = action.best_terms(battle, enemy.unit, self.target);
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

    fn damage(&self, blow: &Blow, given: Set, inflicted: Set) -> Damage {
        let attacker = (self.enemies[blow.effect.enemy].unit, given);
        let terms = self.statuses.adjust(
            self.battle(),
            blow.terms.clone(),
            attacker,
            (self.target, inflicted),
        );
        Damage::of(&terms, blow.effect.push_damage)
    }

    /// The telegraphed attacks that will land on a hex, unless they are spoiled.
    pub(super) fn telegraphs_on(&self, at: Position) -> Vec<Threat> {
        let threat = |(telegraph, terms): (&Telegraph, Terms)| Threat {
            attacker: self.grounds[0].stand(telegraph.unit),
            means: Means::Ability(telegraph.ability),
            terms,
            push_damage: 0,
        };
        self.telegraphs_near(at, 0).map(threat).collect()
    }

    /// What the fire on a hex will deal as the target's next turn starts, if nobody lights more.
    pub(super) fn fire_on(&self, at: Position) -> i16 {
        self.grounds[1].burn(self.target, at) * i16::from(self.has_next_turn)
    }

    /// The best blow of each enemy that can strike at a hex with nobody cleared from its way.
    pub(super) fn threats(&self, at: Position, work: &mut Work) -> Vec<Threat> {
        let blows = self.blows(Situation::first(at), work);
        let health = self.battle().unit(self.target).health;
        let threat = |blows: &[Blow]| {
            let merit = |blow: &Blow| blow.damage().merit(health);
            let blow = blows.iter().rev().max_by(|a, b| merit(a).total_cmp(&merit(b)))?;
            Some(Threat {
                attacker: UnitAt { unit: self.enemies[blow.effect.enemy].unit, at: blow.from },
                means: blow.means,
                terms: blow.terms.clone(),
                push_damage: blow.effect.push_damage,
            })
        };
        let blows = blows.unwrap_or_default();
        let mut threats: Vec<_> =
            blows.chunk_by(|a, b| a.effect.enemy == b.effect.enemy).filter_map(threat).collect();
        threats.sort_by_key(|threat| threat.attacker.unit);
        threats
    }
}
