//! How many actions it takes the enemies to kill, push or wake a unit that is in their way.

use super::{
    body::Body,
    enemy::Enemy,
    opposition::Opposition,
    set::Set,
    situation::{Breach, MOST_ACTIONS, Situation},
};
use crate::rules::{
    Position, Terms, UnitId,
    danger::{
        action::EnemyAction,
        odds::{Damage, DeathOdds},
        work::Work,
    },
};

impl Opposition {
    /// Of any unit that has a bearing on a hex.
    pub(super) fn breach(&self, at: Position, work: &mut Work) -> Option<Breach> {
        let (mut any, mut likeliest) = (Breach::default(), 0.0_f64);
        let (near, pushes) = self.in_range(at);
        for body in &self.bodies {
            work.spend(near.len())?;
            // A unit beside a shooter's hex hinders it, and a pushed one can be run into.
            let is_on_the_way = |enemy: &&Enemy| {
                let way = self.distance(enemy.start.at, body.at) + self.distance(body.at, at);
                way <= enemy.radius() + 2 * (1 + pushes + enemy.shift)
            };
            if !near.iter().any(is_on_the_way) {
                continue;
            }
            if body.breach.get().is_none() {
                body.breach.set(self.breach_of(body, work)?).ok()?;
            }
            let own = body.breach.get()?;
            (any.by, any.in_passing) = (any.by | own.by, any.in_passing | own.in_passing);
            any.at_once.extend(&own.at_once);
            likeliest = likeliest.max(own.within[0]);
            for (any, own) in any.within.iter_mut().zip(own.within) {
                *any = (*any + own).min(1.0);
            }
        }
        if any.in_passing == Set::EMPTY {
            any.within[0] = likeliest;
        }
        Some(any)
    }

    fn breach_of(&self, body: &Body, work: &mut Work) -> Option<Breach> {
        let battle = self.battle();
        let health = body.health;
        let collision = battle.rules().combat.collision_damage;
        let (mut breach, mut worst, mut at_once) = (Breach::default(), DeathOdds::NONE, Set::EMPTY);
        for (index, enemy) in self.nearest() {
            for action in enemy.actions.iter().filter(|it| enemy.unit != body.unit || it.area > 0) {
                let radius = enemy.roam() + action.span() + body.roam + self.pushes - enemy.push();
                if self.distance(enemy.start.at, body.at) > radius {
                    continue;
                }
                let mut odds = self.odds_of_clearing(enemy, action, body, health, work)?;
                let collides = action.may_collide() && body.is_fixed;
                if collides {
                    odds.raise_to(&DeathOdds::certain(collision));
                }
                if odds.at(1) == 0.0 {
                    continue;
                }
                let is_crushed = collides && collision >= health;
                if odds.at(health) > 0.0
                    && (is_crushed || self.gets_at(enemy, action, body, work)?)
                {
                    at_once.insert(index);
                    breach.within[0] = breach.within[0].max(odds.at(health));
                    if is_crushed || action.area > 0 {
                        breach.in_passing.insert(index);
                    }
                }
                breach.by.insert(index);
                worst.raise_to(&odds);
            }
        }
        breach.at_once.extend((at_once != Set::EMPTY).then_some((body.unit, at_once)));
        breach.within = [breach.within[0]; MOST_ACTIONS];
        let (blow, mut odds) = (worst.as_damage(), worst);
        for spent in 1..breach.by.len() {
            odds = odds.with(&blow, health, work)?;
            breach.within[spent.min(MOST_ACTIONS - 1)..].fill(odds.at(health));
        }
        Some(breach)
    }

    /// Of one action aimed at a unit, where to move or wake it counts as to kill it.
    fn odds_of_clearing(
        &self,
        enemy: &Enemy,
        action: &EnemyAction,
        body: &Body,
        health: i16,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        let (battle, own) = (self.battle(), body.enemy.map(|index| &self.enemies[index]));
        let moves = action.push > 0 || own.is_some_and(|it| it.sleeps);
        if !action.harms(battle, enemy.unit, body.unit)
            || !(body.is_fixed || moves && own.is_some())
        {
            return Some(DeathOdds::NONE);
        } else if moves && own.is_some() {
            return Some(DeathOdds::certain(health));
        }
        let inflicts = self.statuses.inflicted_by(battle, action);
        let poison = self.statuses.added_damage(battle, body.unit, inflicts);
        let terms = self.terms_against_body(enemy, action, body.unit);
        DeathOdds::NONE.with(&Damage::of(&terms, if moves { health } else { poison }), health, work)
    }

    /// Whether an action can touch a unit before anybody has been cleared.
    fn gets_at(
        &self,
        enemy: &Enemy,
        action: &EnemyAction,
        body: &Body,
        work: &mut Work,
    ) -> Option<bool> {
        let situation = Situation { groundwork: self.upheaval.depth, ..Situation::first(body.at) };
        let (stands, field) =
            (self.unbarred_stands(enemy, situation, work)?, self.field(enemy, situation));
        work.spend(stands.len())?;
        let carries = |from| match body.roam {
            0 => action.carries(field.board(), from, body.at),
            roam => self.distance(from, body.at) <= action.range.hexes() + action.area + roam,
        };
        Some(stands.iter().any(|stand| carries(stand.at)))
    }

    /// The best terms that an enemy could ever have against a unit whose guard may have ended.
    pub(super) fn terms_against_body(
        &self,
        enemy: &Enemy,
        action: &EnemyAction,
        unit: UnitId,
    ) -> Terms {
        let mut terms = action.best_terms(self.battle(), enemy.unit, unit);
        terms.modifiers.retain(|modifier| modifier.by > 0);
        self.statuses.adjust(self.battle(), terms, (enemy.unit, Set::ALL), (unit, Set::ALL))
    }
}
