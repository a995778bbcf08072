//! Attacks with a weapon, on an enemy or on a structure in the way.

use super::{EAGERNESS, TacticSearch};
use crate::{
    ai::{
        shortlist::{Shortlist, Tactic},
        worth,
    },
    rules::{Key, Range, Terms, UnitId, Weapon},
};

/// A side arm stays in hand, where it makes worse reaction strikes or none.
const SIDE_ARM: f32 = 0.3;

impl TacticSearch<'_> {
    pub(super) fn offer_attacks(&self, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        for weapon in battle.usable_weapons(unit) {
            let range = battle.rules().weapons[weapon].range.into();
            for enemy in battle.hostiles(unit).filter(|&enemy| self.is_near(enemy, range)) {
                self.offer_attack(weapon, enemy, list);
            }
            self.offer_battering(weapon, list);
        }
    }

    fn offer_attack(&self, weapon: Key<Weapon>, enemy: UnitId, list: &mut Shortlist) {
        let Self { battle, unit, style, .. } = *self;
        let (target, range) = (battle.stand(enemy), battle.rules().weapons[weapon].reach());
        let (action, spots) = (Tactic::Attack(weapon, target.at), self.in_range(range, target.at));
        // A beginner hits whoever is nearest, with whatever is in hand.
        if style.is_beginner() {
            let swap = f32::from(weapon != battle.unit(unit).weapon);
            for (index, spot) in spots {
                let bother = 0.2 * f32::from(spot.cost) + spot.toll + swap;
                list.offer(index, action, spot.value + EAGERNESS - bother);
            }
            return;
        }
        let (swap, priority) = (self.cost_of_holding(weapon), self.priority(enemy));
        let value =
            |terms: &Terms| priority * worth::of_attack(battle, enemy, terms, 0).harm - swap;
        let mut ceiling = None;
        for (index, spot) in spots {
            if ceiling.is_some_and(|ceiling| !list.admits(spot.visiting() + ceiling)) {
                break;
            }
            let terms = battle.weapon_terms(self.stand(spot), weapon, target);
            let terms = if style.heeds_sight { terms } else { terms.in_plain_view() };
            list.offer(index, action, spot.visiting() + value(&terms));
            ceiling.get_or_insert_with(|| value(&self.at_best(terms, enemy, range)));
        }
    }

    fn offer_battering(&self, weapon: Key<Weapon>, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        let Some(at) = self.obstacle.filter(|&at| battle.is_bare_structure(at)) else { return };
        let value = worth::of_battering(battle, at, battle.blow_damage(unit, weapon));
        let range = battle.rules().weapons[weapon].reach();
        if let Some((index, spot)) = self.in_range(range, at).next() {
            let score = spot.visiting() + value - self.cost_of_holding(weapon);
            list.offer(index, Tactic::Attack(weapon, at), score);
        }
    }

    fn cost_of_holding(&self, weapon: Key<Weapon>) -> f32 {
        if weapon == self.battle.profile(self.unit).weapons[0] { 0.0 } else { SIDE_ARM }
    }

    /// The terms from the best ground that there could be.
    fn at_best(&self, mut terms: Terms, enemy: UnitId, range: Range) -> Terms {
        terms.modifiers.retain(|it| !it.cause.is_positional());
        terms.accuracy += self.battle.best_edge([self.unit, enemy], range.is_shot());
        terms
    }
}
