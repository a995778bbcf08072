//! How many actions it takes the enemies to kill, push or wake a unit that is in their way.

use super::{
    body::{Body, Breach, MOST_ACTIONS},
    enemy::Enemy,
    opposition::Opposition,
    set::Set,
    situation::Situation,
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
    /// The bodies that have a bearing on a hex and can be cleared, and at least the chance that
    /// any is. All of them, if there are too many to tell apart.
    pub(super) fn clearable(&self, at: Position, work: &mut Work) -> Option<(Set, f64)> {
        let (mut bodies, mut chance) = (Set::EMPTY, 0.0);
        let (near, pushes) = self.in_range(at);
        let swappers = near.iter().fold(Set::EMPTY, |all, enemy| all | enemy.movers);
        for (index, body) in self.bodies.iter().enumerate() {
            work.spend(near.len())?;
            // A unit beside a shooter's hex hinders it, and a pushed one can be run into.
            let is_on_the_way = |enemy: &&Enemy| {
                let way = self.distance(enemy.start.at, body.at) + self.distance(body.at, at);
                way <= enemy.radius() + 2 * (1 + pushes.max(body.shift) + enemy.drift())
            };
            let bars = |index: usize| self.enemies[index].may_be_on(self.battle().board(), body.at);
            if !near.iter().any(is_on_the_way) && !swappers.iter().any(bars) {
                continue;
            }
            if body.breaches.get().is_none() {
                body.breaches.set(self.breaches_of(body, work)?).ok()?;
            }
            let ever = self.breaches(index).iter().map(|it| it.aimed[MOST_ACTIONS - 1]);
            if let Some(ever) = ever.reduce(f64::max).filter(|&ever| ever > 0.0) {
                bodies = bodies | if index < Set::ROOM { Set::of(index) } else { Set::ALL };
                chance = f64::min(chance + ever, 1.0);
            }
        }
        Some((bodies, chance))
    }

    /// Of a body that is clearable.
    pub(super) fn breaches(&self, body: usize) -> &[Breach] {
        self.bodies[body].breaches.get().map_or(&[], Vec::as_slice)
    }

    fn breaches_of(&self, body: &Body, work: &mut Work) -> Option<Vec<Breach>> {
        let (battle, health) = (self.battle(), body.health);
        let collision = DeathOdds::certain(battle.rules().combat.collision_damage);
        let (mut firsts, mut worst) = (Vec::new(), DeathOdds::NONE);
        for (index, enemy) in self.nearest() {
            let (mut aimed, mut in_passing) = (DeathOdds::NONE, DeathOdds::NONE);
            let (mut gets_at, mut width) = (false, 0);
            let drift = enemy.drift() + body.roam + body.shift - enemy.shift_on(battle, body.unit);
            for action in enemy.actions.iter().filter(|it| enemy.unit != body.unit || it.is_attack)
            {
                if self.distance(enemy.start.at, body.at) > enemy.roam() + action.span() + drift {
                    continue;
                }
                let odds = self.odds_of_clearing(enemy, action, body, health, work)?;
                if odds.at(1) > 0.0 {
                    gets_at = gets_at || self.gets_at(enemy, action, body, work)?;
                    aimed.raise_to(&odds);
                }
                let collides = action.may_collide() && body.is_fixed;
                for (odds, is_wide) in [(&odds, action.area > 0), (&collision, collides)] {
                    if is_wide && odds.at(1) > 0.0 {
                        in_passing.raise_to(odds);
                        width = width.max(2 * action.area + u32::from(action.push));
                    }
                }
            }
            // Another unit can be pushed into it from where it cannot be aimed at.
            gets_at |= in_passing.at(health) > 0.0 && enemy.push() > 0;
            aimed.raise_to(&in_passing);
            if aimed.at(1) > 0.0 {
                worst.raise_to(&aimed);
                firsts.push((index, aimed, gets_at, in_passing, width));
            }
        }
        let (blow, actions) = (worst.as_damage(), firsts.len());
        let mut within = |mut odds: DeathOdds| {
            let mut within = [odds.at(health); MOST_ACTIONS];
            for spent in 1..actions {
                odds = odds.with(&blow, health, work)?;
                within[spent.min(MOST_ACTIONS - 1)..].fill(odds.at(health));
            }
            Some(within)
        };
        let breach = |(enemy, aimed, gets_at, in_passing, width)| {
            let in_passing = if width > 0 { Some((within(in_passing)?, width)) } else { None };
            Some(Breach { enemy, aimed: within(aimed)?, gets_at, in_passing })
        };
        firsts.into_iter().map(breach).collect()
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
        // One that can walk is in nobody's way, and what a swap does for it is counted elsewhere.
        let shifts = action.push > 0 && (body.is_fixed || !action.is_plain_swap);
        let moves = shifts || action.is_attack && own.is_some_and(|it| it.sleeps);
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
        let situation = Situation { toil: self.upheaval.utmost, ..Situation::first(body.at) };
        let field = self.field(enemy, situation);
        let carries = |from| match body.roam {
            0 => action.carries(field.board(), from, body.at),
            roam => {
                self.distance(from, body.at)
                    <= action.range.hexes() + action.area + roam + body.shift
            }
        };
        self.has_stand(enemy, situation, carries, work)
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
        if self.may_surprise(enemy, unit) {
            terms = self.with_surprise(terms, enemy, unit);
        }
        self.statuses.adjust(self.battle(), terms, (enemy.unit, Set::ALL), (unit, Set::ALL))
    }
}
