//! The blows that a plan leaves each enemy to choose from.

use smallvec::SmallVec;

use super::AttackPlan;
use crate::rules::{
    Cause, GroundEffect, Impact, Means, Terms, UnitAt, UnitId,
    danger::{action::EnemyAction, odds::Damage},
};

/// An enemy's turn to strike.
pub(super) struct Attempt {
    pub(super) unit: UnitId,
    /// The chance that it lives to do so.
    pub(super) survival: f64,
    pub(super) choices: SmallVec<[BlowChoice; 2]>,
}

pub(super) struct BlowChoice {
    pub(super) terms: Terms,
    pub(super) push_damage: i16,
    /// What its statuses and its fire deal as the target's turn starts.
    pub(super) status_damage: i16,
    /// Whether a hit leaves the target out of the others' aim.
    pub(super) moves_target: bool,
    /// Whether it may change the other units too much to go on, even if it misses.
    pub(super) upsets_others: bool,
}

impl AttackPlan<'_> {
    pub(super) fn attacks(&self, unit: UnitId) -> impl Iterator<Item = EnemyAction> {
        (self.battle.actions(unit, true).into_iter()).filter(move |it| {
            it.is_attack && it.sprint == 0 && it.touches(&self.battle, unit, self.target)
        })
    }

    pub(super) fn strike(&mut self, unit: UnitId) -> Option<()> {
        let (user, target) = (self.battle.stand(unit), self.battle.stand(self.target));
        let mut choices = SmallVec::<[_; 2]>::new();
        for attack in self.attacks(unit).collect::<SmallVec<[_; 4]>>() {
            if attack.carries(self.battle.board(), user.at, target.at) {
                let aims = 1 + 3 * (attack.area * (attack.area + 1)) as usize;
                self.work.spend(aims * (20 + self.battle.initiative.len()))?;
                choices.push(self.choice(user, attack));
            }
        }
        if !choices.is_empty() && self.battle.outcome.is_none() {
            let survival =
                self.walks.iter().filter(|walk| walk.0 == unit).map(|walk| walk.1).product();
            self.attempts.push(Attempt { unit, survival, choices });
        }
        Some(())
    }

    /// Leaves whoever else it touches as badly wounded as they could be.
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
        let upsets = |&(unit, damage): &(UnitId, i16)| {
            damage >= battle.unit(unit).health
                || (!statuses.is_empty() && battle.is_known_enemy(unit, target.unit))
        };
        let (wounds, ground) =
            (attack.aims(battle.board(), user.at, target.at).filter_map(wounds_at))
                .min_by_key(|(wounds, ground)| {
                    (wounds.iter().any(upsets) || !ground.is_empty(), wounds.len())
                })
                .unwrap_or_default();
        let lights =
            ground.contains(&(target.at, GroundEffect::Ignite)) && rules.combat.fire.rounds > 1;
        let breaks = !battle.slam_effects(&push).is_empty();
        let spoils = attack.push > 0 && battle.telegraph_of(target.unit).is_some();
        let mut choice = BlowChoice {
            terms: attack.terms(battle, user, target),
            push_damage: push.damage(),
            status_damage: battle.fire_damage(target.unit) * i16::from(lights),
            moves_target: push.to != target.at,
            upsets_others: wounds.iter().any(upsets) || !ground.is_empty() || breaks || spoils,
        };
        let flanker = choice.terms.modifiers.iter().find_map(|modifier| match modifier.cause {
            Cause::Flanking(ally) => Some(ally),
            _ => None,
        });
        self.relied_on.extend(flanker.into_iter().chain(push.bystander()));
        for &(key, turns) in statuses {
            let status = &rules.statuses[key];
            choice.upsets_others |= status.evasion > 0
                || status.defense > 0
                || (status.interrupts && !battle.telegraphs.is_empty());
            if turns > 0 && !self.counted.contains(&key) {
                choice.status_damage += status.damage;
                self.counted.push(key);
            }
        }
        for (unit, damage) in wounds.into_iter().filter(|_| !choice.upsets_others) {
            self.battle.units[unit.index()].health -= damage;
        }
        choice
    }
}
