//! Evading, bracing and overwatch: actions that pay off before the unit's next turn.

use smallvec::SmallVec;

use super::TacticSearch;
use crate::{
    ai::{
        prediction,
        shortlist::{Shortlist, Tactic},
        weights::{PER_DEFENSE, PER_EVASION, WALKS_INTO_WATCH},
        worth,
    },
    rules::{Ability, Key, Position, Status},
};

/// No guard turns more than this share of the damage aside.
const MOST_TURNED: f32 = 0.9;

/// An enemy that is expected to move, and what a shot at it is worth.
struct Comer {
    /// Halfway along its likeliest walk, and the end of it.
    hexes: [Position; 2],
    shot: f32,
}

impl TacticSearch<'_> {
    pub(super) fn offer_evasion(&self, list: &mut Shortlist) {
        let turned = PER_EVASION * f32::from(self.battle.rules().combat.evade.mean());
        for (index, spot) in self.spots.iter().enumerate().filter(|(_, spot)| spot.threat > 0.0) {
            let score = spot.staying() + turned.min(MOST_TURNED) * spot.threat_cost + 0.001;
            list.offer(index, Tactic::Guard(None), score);
        }
    }

    pub(super) fn offer_guard(&self, key: Key<Ability>, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        let (board, rules) = (battle.board(), battle.rules());
        let statuses = || rules.abilities[key].statuses.iter().map(|it| &rules.statuses[it.0]);
        let turned: f32 = statuses()
            .map(|it| PER_DEFENSE * f32::from(it.defense) + PER_EVASION * f32::from(it.evasion))
            .sum();
        let watch = statuses().find(|status| status.overwatch);
        let comers = watch.map(|status| self.comers(status)).unwrap_or_default();
        let best_shot = comers.iter().map(|comer| comer.shot).fold(0.0, f32::max);
        let range = battle.weapon(unit).reach();
        for (index, spot) in self.spots.iter().enumerate() {
            let guarded = turned.min(MOST_TURNED) * spot.threat_cost;
            if !list.admits(spot.staying() + guarded + best_shot) {
                continue;
            }
            let is_covered = |&at: &Position| board.is_in_range(range, spot.at, at);
            // It fires once, at the first that comes.
            let (mut shots, mut unspent) = (0.0, 1.0);
            for comer in comers.iter().filter(|comer| comer.hexes.iter().any(is_covered)) {
                shots += unspent * WALKS_INTO_WATCH * comer.shot;
                unspent *= 1.0 - WALKS_INTO_WATCH;
            }
            if guarded + shots > 0.0 {
                list.offer(index, Tactic::Guard(Some(key)), spot.staying() + guarded + shots);
            }
        }
    }

    fn comers(&self, watch: &Status) -> SmallVec<[Comer; 8]> {
        let Self { battle, unit, .. } = *self;
        let (weapon, range) = (battle.unit(unit).weapon, u32::from(battle.weapon(unit).range));
        let comer = |enemy| {
            let mut terms = battle.bare_terms(unit, weapon, enemy);
            terms.accuracy += watch.accuracy;
            terms.attack += watch.attack;
            let shot = worth::rough_damage(&terms) * worth::of_a_point(battle, enemy);
            Some(Comer { hexes: prediction::likely_walk(battle, enemy)?, shot })
        };
        (battle.hostiles(unit))
            .filter(|&enemy| self.is_near(enemy, range + u32::from(battle.next_points(enemy))))
            .filter_map(comer)
            .collect()
    }
}
