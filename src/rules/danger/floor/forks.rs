//! The cues after which a plan goes on in two ways, as the dice fall.

use super::{
    plan::{AttackPlan, Style},
    tally::Tally,
};
use crate::rules::{
    Ability, EventKind, Impact, Impacts, Key, Means, Position, UnitAt, UnitId,
    danger::{
        action::EnemyAction,
        odds::{Damage, DeathOdds},
        work::Work,
    },
    events::Execution,
};

/// A branch that is less likely than this is given up.
const UNLIKELY: f64 = 0.03;

impl AttackPlan<'_> {
    /// Strikes the target by some means, so that a hit leaves it on `to` if that can be done.
    pub(super) fn strike_on_cue(
        &mut self,
        unit: UnitId,
        means: Means,
        to: Position,
        work: &mut Work,
    ) -> Option<Option<DeathOdds>> {
        let target = self.battle.stand(self.target);
        let mut stands = Vec::new();
        for is_exact in [true, false] {
            if stands.is_empty() {
                stands = self.stands(unit, target.unit, work, |attack, push, damage| {
                    let is_cued = attack.means == means && (push.to == to || !is_exact);
                    is_cued.then(|| damage().merit(self.health) + 0.1)
                })?;
            }
        }
        match stands.is_empty() {
            true => self.approach(unit, work)?,
            false => self.walk_to_best(unit, stands, work)?,
        }
        let attack = self.attacks(unit, target.unit).find(|attack| attack.means == means);
        if let Some(odds) = attack.and_then(|attack| self.fork_on_hit(unit, attack, work)) {
            return Some(Some(odds));
        }
        self.strike(unit, work)?;
        if self.style == Style::TakeTurns || self.is_wanted(unit, self.battle.unit(unit).at) {
            self.make_way(unit, work)?;
        }
        Some(None)
    }

    /// The odds of using an ability on the target, with all its effects played out.
    fn fork_on_hit(&self, unit: UnitId, attack: EnemyAction, work: &mut Work) -> Option<DeathOdds> {
        let (user, target) = (self.battle.stand(unit), self.battle.stand(self.target));
        let (key, aim) = self.cleanest_aim(user, attack, target, work)?;
        let (mut hit, terms) = (self.branch(), attack.terms(&self.battle, user, target));
        hit.land(unit, key, aim, Some(target.unit))?;
        let health = &mut hit.battle.units[target.unit.index()].health;
        let before = self.battle.unit(target.unit).health;
        let extra = (before - std::mem::replace(health, before)).min(self.limit);
        let damage = Damage::of(&terms, extra);
        hit.health = (self.health - damage.usual()).max(1);
        let on_hit = hit.go_on(unit, work)?;
        let mut on_miss = DeathOdds::NONE;
        if damage.may_miss() {
            let mut missed = self.branch();
            missed.land(unit, key, aim, None)?;
            on_miss = missed.go_on(unit, work).unwrap_or_default();
        }
        DeathOdds::before(&damage, [&on_hit, &on_miss], self.limit, work)
    }

    /// Kills a unit that is in the way, or pushes it out of it.
    pub(super) fn clear(
        &mut self,
        unit: UnitId,
        victim: UnitId,
        work: &mut Work,
    ) -> Option<Option<DeathOdds>> {
        if !self.battle.unit(victim).is_on_field() || !self.only_hinders(victim) {
            return Some(None);
        }
        let (at, health) = (self.battle.unit(victim).at, self.battle.unit(victim).health);
        let stands = self.stands(unit, victim, work, |attack, push, damage| {
            let damage = damage();
            let merit = if push.to == at { damage.merit(health) } else { 5.0 * damage.hit() };
            (attack.area == 0 && self.leaves_ground(*attack, at) && push.bystander().is_none())
                .then_some(merit)
        })?;
        if stands.is_empty() {
            return Some(None);
        }
        self.walk_to_best(unit, stands, work)?;
        self.fork_on_clearing(unit, victim, work).map(Some)
    }

    fn fork_on_clearing(&self, unit: UnitId, victim: UnitId, work: &mut Work) -> Option<DeathOdds> {
        let (battle, health) = (&self.battle, self.battle.unit(victim).health);
        let (user, victim) = (battle.stand(unit), battle.stand(victim));
        let earlier = self.bystanders.odds.iter().rfind(|it| it.0 == victim.unit);
        let earlier = earlier.map_or(DeathOdds::NONE, |it| it.1.clone());
        let mut attempts = Vec::new();
        for attack in self.attacks(unit, victim.unit) {
            let push = attack.push_on(battle, user, victim);
            let is_simple = attack.area == 0
                && self.leaves_ground(attack, victim.at)
                && push.bystander().is_none();
            if is_simple
                && attack.carries(battle.board(), user.at, victim.at)
                && battle.slam_effects(&push).is_empty()
            {
                let damage = Damage::of(&attack.terms(battle, user, victim), push.damage());
                let odds = earlier.with(&damage, health, work)?;
                // The plan has come this way only if the earlier blows did not kill it.
                let kills = (odds.at(health) - earlier.at(health)) / (1.0 - earlier.at(health));
                let chance = if push.to == victim.at { kills } else { damage.hit() };
                attempts.push((chance, odds, damage.most(), push.to));
            }
        }
        let rank = |it: &(f64, DeathOdds, _, _)| it.0 + it.1.merit(health) / 10.0;
        let (chance, odds, most, to) =
            attempts.into_iter().max_by(|a, b| rank(a).total_cmp(&rank(b)))?;
        let [mut cleared, mut failed] = [self.branch(), self.branch()];
        let mut events = Vec::new();
        let mut execution = Execution::new(&mut cleared.battle, &mut events);
        execution.emit(match to == victim.at {
            true => EventKind::Died { unit: victim.unit },
            false => EventKind::Pushed {
                unit: victim.unit,
                from: victim.at,
                to,
                manner: Default::default(),
            },
        });
        execution.carry_on(Some(unit));
        if to == victim.at {
            failed.bystanders.odds.push((victim.unit, odds));
        } else if !cleared.only_hinders(victim.unit) {
            return None;
        }
        cleared.wound_if_there((victim.unit, most));
        failed.wound_if_there((victim.unit, most));
        let mut odds = [DeathOdds::NONE, DeathOdds::NONE];
        for ((chance, plan), odds) in
            [(chance, cleared), (1.0 - chance, failed)].into_iter().zip(&mut odds)
        {
            if chance >= UNLIKELY {
                *odds = plan.go_on(unit, work).unwrap_or_default();
            }
        }
        Some(DeathOdds::mean([(chance, &odds[0]), (1.0 - chance, &odds[1])]))
    }

    fn leaves_ground(&self, attack: EnemyAction, at: Position) -> bool {
        self.battle.ground_effects(attack.ground, [at]).is_empty()
    }

    fn wound_if_there(&mut self, wound: (UnitId, i16)) {
        if self.battle.unit(wound.0).is_on_field() {
            self.wound(wound);
        }
    }

    fn branch(&self) -> Self {
        let mut branch = Self { tally: Tally::default(), ..self.clone() };
        branch.battle.units[self.target.index()].attacked_since_turn |=
            !self.tally.attempts.is_empty();
        branch
    }

    /// The odds from here, once an enemy has used its action.
    fn go_on(mut self, unit: UnitId, work: &mut Work) -> Option<DeathOdds> {
        work.spend(60 + 3 * self.battle.initiative.len())?;
        self.spend_action(unit);
        if self.is_wanted(unit, self.battle.unit(unit).at) {
            self.make_way(unit, work)?;
        }
        self.odds(work)
    }

    /// The ability that an attack is, and the aim at which it touches the fewest other units.
    fn cleanest_aim(
        &self,
        user: UnitAt,
        attack: EnemyAction,
        target: UnitAt,
        work: &mut Work,
    ) -> Option<(Key<Ability>, Position)> {
        let Means::Ability(key) = attack.means else { return None };
        work.spend(attack.aim_count() * (20 + self.battle.initiative.len()))?;
        let harm = |aim| {
            let impacts = self.battle.impacts(user, key, aim).ok()?;
            let is_enemy = |it: &&Impact| !self.only_hinders(it.target);
            Some((impacts.iter().filter(is_enemy).count(), impacts.len(), aim))
        };
        let aims = attack.aims(self.battle.board(), user.at, target.at);
        aims.filter_map(harm).min().map(|(.., aim)| (key, aim))
    }

    /// Uses an ability, with the effects that follow a hit on one unit but none of its damage.
    /// `None` if the plan could not tell what becomes of the others that it touches.
    pub(super) fn land(
        &mut self,
        unit: UnitId,
        key: Key<Ability>,
        aim: Position,
        hit: Option<UnitId>,
    ) -> Option<()> {
        let (target, mut landing) = (self.target, Impacts::new());
        for impact in self.battle.impacts(self.battle.stand(unit), key, aim).ok()? {
            let is_rolled = impact.terms.as_ref().is_some_and(|terms| terms.can_miss);
            let has_effects =
                impact.push.is_some() || !self.battle.rules().abilities[key].statuses.is_empty();
            let collision = impact.push.and_then(|push| push.collision());
            let collides_for_sure =
                collision.is_none_or(|it| self.is_surely_there(it.0) && self.can_bear(unit, it));
            (impact.heal.is_none() && collides_for_sure).then_some(())?;
            if impact.target == target {
                self.battle.units[target.index()].attacked_since_turn |= impact.terms.is_some();
            } else if let Some(terms) = &impact.terms {
                let wound = (impact.target, Damage::of(terms, 0).most());
                let is_certain = !has_effects
                    || self.only_hinders(wound.0) && impact.push.is_none() && !is_rolled;
                (is_certain && self.can_bear(unit, wound)).then_some(())?;
                self.wound(wound);
                continue;
            }
            if impact.target != target || hit == Some(target) {
                landing.push(Impact { terms: None, ..impact });
            }
        }
        let mut events = Vec::new();
        let mut execution = Execution::new(&mut self.battle, &mut events);
        execution.use_ability(unit, key, aim, landing);
        execution.carry_on(Some(unit));
        Some(())
    }
}
