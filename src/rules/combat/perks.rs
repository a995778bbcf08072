//! What the perks of an attacker and its target add to the terms of an attack.

use super::{Cause, Changes, Means, Terms};
use crate::rules::{Battle, Circumstance, PerkEffect, Stat, UnitId};

impl Battle {
    /// What a circumstance adds to the roll and to the damage before any perk.
    #[inline]
    fn worth_of(&self, circumstance: Circumstance, attacker: UnitId) -> [i16; 2] {
        use Circumstance::*;
        let combat = &self.rules().combat;
        match circumstance {
            Always | Melee | Shot | Reaction => [0, 0],
            Unseen => self.unseen_bonus(attacker),
            HighGround => [combat.high_ground, 0],
            Flanking => [combat.flanking, 0],
            Cover => [combat.cover, 0],
            Engaged => [combat.engaged, 0],
            Screened => [combat.screened, 0],
        }
    }

    /// Adds the modifiers of a circumstance that holds, and those that perks make of it.
    #[inline]
    pub(crate) fn allow_for(
        &self,
        terms: &mut Terms,
        [attacker, target]: [UnitId; 2],
        circumstance: Circumstance,
        cause: Cause,
    ) {
        let [roll, damage] = self.worth_of(circumstance, attacker);
        terms.add(Changes::Roll, roll, cause);
        terms.add(Changes::Damage, damage, cause);
        let victim = if circumstance.hinders() { attacker } else { target };
        match self.perk_with(victim, &PerkEffect::Ignore(circumstance)) {
            Some(perk) => {
                terms.add(Changes::Roll, -roll, Cause::Perk(victim, perk, circumstance));
                terms.add(Changes::Damage, -damage, Cause::Perk(victim, perk, circumstance));
            }
            None => self.add_perks(terms, [attacker, target], circumstance),
        }
    }

    #[inline]
    pub(in crate::rules) fn add_perks(
        &self,
        terms: &mut Terms,
        [attacker, target]: [UnitId; 2],
        now: Circumstance,
    ) {
        for (unit, attacks) in [(attacker, true), (target, false)] {
            for (perk, effect) in self.perk_effects(unit) {
                let (stat, by) = match *effect {
                    PerkEffect::Bonus(stat, by) if now == Circumstance::Always => (stat, by),
                    PerkEffect::When(circumstance, stat, by) if circumstance == now => (stat, by),
                    _ => continue,
                };
                let cause = Cause::Perk(unit, perk, now);
                match (stat, attacks) {
                    (Stat::Accuracy, true) => terms.add(Changes::Roll, by, cause),
                    (Stat::Attack, true) => terms.add(Changes::Damage, by, cause),
                    (Stat::Evasion, false) => terms.add(Changes::Roll, -by, cause),
                    (Stat::Defense, false) => terms.add(Changes::Damage, -by, cause),
                    _ => {}
                }
            }
        }
    }

    /// Has the working name the perk that a weapon or an ability comes from, if there is one.
    #[inline]
    pub(super) fn credit_perk(&self, mut terms: Terms, unit: UnitId, means: Means) -> Terms {
        let gives = |effect: &PerkEffect| match *effect {
            PerkEffect::Grant(it) | PerkEffect::Replace(_, it) => means == Means::Ability(it),
            PerkEffect::Wield(it) => means == Means::Weapon(it),
            _ => false,
        };
        if let Some((perk, _)) = self.perk_effects(unit).find(|it| gives(it.1)) {
            let changes = if terms.damage.is_some() { Changes::Damage } else { Changes::Roll };
            let cause = Cause::Perk(unit, perk, Circumstance::Always);
            terms.modifiers.push(super::Modifier { changes, by: 0, cause });
        }
        terms
    }

    /// All that a circumstance of position would add to the roll between two units.
    pub(crate) fn edge(&self, pair: [UnitId; 2], circumstance: Circumstance) -> i16 {
        let mut terms = self.unmodified(pair[0], pair[1], None);
        self.allow_for(&mut terms, pair, circumstance, Cause::OutOfSight);
        terms.total(Changes::Roll)
    }

    /// The most that position could add to the roll of a shot, or else of a blow.
    pub(crate) fn best_edge(&self, pair: [UnitId; 2], is_shot: bool) -> i16 {
        use Circumstance::*;
        let possible: &[_] =
            if is_shot { &[HighGround, Cover, Engaged, Screened] } else { &[HighGround, Flanking] };
        possible.iter().map(|&it| self.edge(pair, it).max(0)).sum()
    }
}
