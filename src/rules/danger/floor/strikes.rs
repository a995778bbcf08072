//! The blows that a plan leaves each enemy to choose from.

use smallvec::SmallVec;

use super::{
    plan::AttackPlan,
    tally::{Attempt, BlowChoice},
};
use crate::rules::{
    Cause, GroundEffect, Haze, Impact, Means, UnitAt, UnitId,
    danger::{action::EnemyAction, odds::Damage, work::Work},
};

impl AttackPlan<'_> {
    pub(super) fn attacks(
        &self,
        unit: UnitId,
        victim: UnitId,
    ) -> impl Iterator<Item = EnemyAction> {
        (self.battle.actions(unit, true).into_iter()).filter(move |it| {
            it.is_attack && it.sprint == 0 && it.touches(&self.battle, unit, victim)
        })
    }

    pub(super) fn strike(&mut self, unit: UnitId, work: &mut Work) -> Option<()> {
        let (user, target) = (self.battle.stand(unit), self.battle.stand(self.target));
        let mut choices = SmallVec::<[_; 2]>::new();
        for attack in self.attacks(unit, target.unit).collect::<SmallVec<[_; 4]>>() {
            if attack.carries(self.battle.board(), user.at, target.at) {
                work.spend(attack.aim_count() * (20 + self.battle.initiative.len()))?;
                choices.push(self.choice(user, attack));
            }
        }
        if !choices.is_empty() && self.battle.outcome.is_none() {
            let walks = self.tally.walks.iter().filter(|walk| walk.0 == unit);
            let survival = walks.map(|walk| walk.1).product();
            self.tally.attempts.push(Attempt { unit, survival, choices });
            self.spend_action(unit);
        }
        Some(())
    }

    fn choice(&mut self, user: UnitAt, attack: EnemyAction) -> BlowChoice {
        let (battle, target) = (&self.battle, self.battle.stand(self.target));
        let (rules, push) = (battle.rules(), attack.push_on(battle, user, target));
        let statuses = attack.statuses(rules);
        let wound = |it: &Impact| {
            (it.target, it.terms.as_ref().map_or(0, |terms| Damage::of(terms, 0).most()))
        };
        let wounds_at = |aim| {
            let Means::Ability(key) = attack.means else { return None };
            let impacts = battle.impacts(user, key, aim).ok()?;
            let others = impacts.iter().filter(|it| it.target != target.unit).map(wound);
            let wounds: Vec<_> = others.chain(push.collision()).collect();
            Some((wounds, battle.groundwork(key, aim)))
        };
        let upsets = |&wound: &(UnitId, i16)| {
            !self.can_bear(user.unit, wound)
                || (!statuses.is_empty() && battle.is_known_enemy(wound.0, target.unit))
                || (attack.push > 0 && attack.area > 0)
        };
        let (wounds, ground) =
            (attack.aims(battle.board(), user.at, target.at).filter_map(wounds_at))
                .min_by_key(|(wounds, ground)| {
                    (wounds.iter().any(upsets) || !ground.is_empty(), wounds.len())
                })
                .unwrap_or_default();
        let lights =
            ground.contains(&(target.at, GroundEffect::Ignite)) && rules.combat.fire.rounds > 1;
        // A fire under the target is in nobody's way, so long as it stays there and no other comes.
        let is_only_fire =
            battle.telegraphs.is_empty() && battle.hazed(Haze::Fire).next().is_none();
        let pushes =
            |unit| battle.actions(unit, battle.is_in_turn(unit)).iter().any(|it| it.may_collide());
        let only_lights = lights
            && is_only_fire
            && ground.len() == 1
            && !battle.hostiles(target.unit).any(pushes);
        let breaks = !battle.slam_effects(&push).is_empty();
        let spoils = attack.push > 0 && battle.telegraph_of(target.unit).is_some();
        let is_in_doubt = push.bystander().is_some_and(|unit| !self.is_surely_there(unit));
        let mut choice = BlowChoice {
            terms: attack.terms(battle, user, target),
            push_damage: if is_in_doubt { 0 } else { push.damage() },
            status_damage: battle.fire_damage(target.unit)
                * i16::from(lights && !self.tally.has_lit),
            may_end_battle: !wounds.iter().all(|&wound| self.can_bear(user.unit, wound)),
            moves_target: push.to != target.at || is_in_doubt,
            upsets_others: wounds.iter().any(upsets)
                || !(ground.is_empty() || only_lights)
                || breaks
                || spoils,
        };
        self.tally.has_lit |= lights;
        let flanker = choice.terms.modifiers.iter().find_map(|modifier| match modifier.cause {
            Cause::Flanking(ally) => Some(ally),
            _ => None,
        });
        self.tally.relied_on.extend(flanker.into_iter().chain(push.bystander()));
        for &(key, turns) in statuses {
            let status = &rules.statuses[key];
            choice.upsets_others |= status.evasion > 0
                || status.defense > 0
                || (status.interrupts && !battle.telegraphs.is_empty());
            if turns > 0 && !self.tally.counted.contains(&key) {
                choice.status_damage += status.damage;
                self.tally.counted.push(key);
            }
        }
        wounds.into_iter().filter(|_| !choice.upsets_others).for_each(|wound| self.wound(wound));
        choice
    }
}
