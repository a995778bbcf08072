//! The statuses that enemies can give the target and one another. Only what helps them counts.

use super::{enemy::Enemy, set::Set};
use crate::rules::{
    Affects, Battle, Circumstance, Key, Status, Terms, Turns, UnitId, danger::action::EnemyAction,
};

pub(super) struct GivenStatuses {
    /// Each with whether any ability gives it for long enough to deal its damage.
    all: Vec<(Key<Status>, bool)>,
    pub(super) gifts: Vec<Gift>,
}

/// What one enemy's ability can do for the attacks of others.
pub(super) struct Gift {
    pub(super) giver: usize,
    pub(super) takers: Set,
    statuses: Set,
    /// Whether it can come with a blow, and so is counted as costing no action.
    pub(super) is_free: bool,
}

impl GivenStatuses {
    pub(super) fn given_by<'a>(
        battle: &Battle,
        actions: impl Iterator<Item = &'a EnemyAction>,
    ) -> Self {
        let mut all: Vec<(Key<Status>, bool)> = Vec::new();
        let actions = actions.filter(|action| !action.touches_only_its_user());
        for &(status, turns) in actions.flat_map(|action| action.statuses(battle.rules())) {
            match all.iter_mut().find(|it| it.0 == status) {
                Some((_, lasts)) => *lasts |= turns > 0,
                None => all.push((status, turns > 0)),
            }
        }
        Self { all, gifts: Vec::new() }
    }

    pub(super) fn are_too_many(&self) -> bool {
        self.all.len() > Set::ROOM
    }

    /// The most movement that they could add.
    pub(super) fn haste(&self, battle: &Battle) -> u8 {
        let haste: i16 = self.listed(battle, Set::ALL).map(|it| it.1.movement.max(0)).sum();
        haste.min(u8::MAX.into()) as u8
    }

    /// The most that they could add to an attack's damage.
    pub(super) fn blessing(&self, battle: &Battle) -> i16 {
        self.listed(battle, Set::ALL).map(|it| it.1.attack.max(0)).sum()
    }

    /// Finds who can give what to whom.
    pub(super) fn share_out(&mut self, battle: &Battle, enemies: &[Enemy]) {
        let enemies = &enemies[..enemies.len().min(Set::ROOM)];
        for (giver, enemy) in enemies.iter().enumerate() {
            for action in enemy.actions.iter().filter(|it| !it.touches_only_its_user()) {
                let statuses = self.of(battle, action, |it| it.accuracy > 0 || it.attack > 0);
                let can_take = |&taker: &usize| {
                    let other = &enemies[taker];
                    // Only under `Teams` can a unit move before the giver acts, and strike after.
                    let comes_up =
                        battle.turns() == Turns::Teams && other.turn.phase == enemy.turn.phase;
                    let roam = if comes_up { other.roam() } else { other.start.spread };
                    taker != giver
                        && action.touches(battle, enemy.unit, other.unit)
                        && battle.board().distance(enemy.start.at, other.start.at)
                            <= enemy.radius_of(action) + roam + other.drift()
                };
                let takers: Set = (0..enemies.len()).filter(can_take).collect();
                if statuses != Set::EMPTY && takers != Set::EMPTY {
                    let is_free = action.is_attack || action.affects != Affects::Friends;
                    self.gifts.push(Gift { giver, takers, statuses, is_free });
                }
            }
        }
    }

    fn of(&self, battle: &Battle, action: &EnemyAction, counts: impl Fn(&Status) -> bool) -> Set {
        (action.statuses(battle.rules()).iter())
            .filter(|it| counts(&battle.rules().statuses[it.0]))
            .filter_map(|&(status, _)| self.all.iter().position(|it| it.0 == status))
            .collect()
    }

    /// Those of an action that bring its target nearer to death.
    pub(super) fn inflicted_by(&self, battle: &Battle, action: &EnemyAction) -> Set {
        self.of(battle, action, |it| it.damage > 0 || it.evasion < 0 || it.defense < 0)
    }

    /// What an enemy has been given once these others have spent their actions on giving.
    pub(super) fn given_to(&self, taker: usize, givers: Set) -> Set {
        (self.gifts.iter())
            .filter(|it| it.takers.contains(taker) && (it.is_free || givers.contains(it.giver)))
            .fold(Set::EMPTY, |all, gift| all | gift.statuses)
    }

    fn listed<'a>(
        &self,
        battle: &'a Battle,
        set: Set,
    ) -> impl Iterator<Item = (Key<Status>, &'a Status, bool)> {
        (self.all.iter().enumerate())
            .filter(move |&(place, _)| set == Set::ALL || set.contains(place))
            .map(|(_, &(key, lasts))| (key, &battle.rules().statuses[key], lasts))
    }

    /// The terms of an attack once the attacker and its target have each gained some statuses.
    pub(super) fn adjust(
        &self,
        battle: &Battle,
        mut terms: Terms,
        (attacker, given): (UnitId, Set),
        (target, inflicted): (UnitId, Set),
    ) -> Terms {
        let gained = |unit, set| {
            let is_new = move |key| battle.statuses_of(unit).all(|(it, _)| it.status != key);
            self.listed(battle, set).filter(move |it| is_new(it.0)).map(|it| it.1)
        };
        for status in gained(attacker, given) {
            terms.accuracy += status.accuracy.max(0);
            terms.attack += status.attack.max(0);
        }
        for status in gained(target, inflicted) {
            terms.evasion += status.evasion.min(0);
            terms.defense += status.defense.min(0);
        }
        terms
    }

    /// The worst terms that a unit's weapon could have against an enemy that walks past.
    pub(super) fn weakest_reaction(&self, battle: &Battle, unit: UnitId, enemy: &Enemy) -> Terms {
        let mut terms = battle.bare_terms(unit, battle.unit(unit).weapon, enemy.unit);
        let possible = |unit| {
            let given = self.listed(battle, Set::ALL).map(|it| it.1);
            battle.statuses_of(unit).map(|it| it.1).chain(given)
        };
        for status in possible(unit) {
            terms.accuracy += status.accuracy.min(0);
            terms.attack += status.attack.min(0);
        }
        for status in possible(enemy.unit) {
            terms.evasion += status.evasion.max(0);
            terms.defense += status.defense.max(0);
        }
        let pair = [unit, enemy.unit];
        battle.add_perks(&mut terms, pair, Circumstance::Reaction);
        for circumstance in [Circumstance::HighGround, Circumstance::Flanking] {
            terms.accuracy += battle.edge(pair, circumstance).min(0);
        }
        terms
    }

    /// What these add to the damage that a unit takes as its turn starts.
    pub(super) fn added_damage(&self, battle: &Battle, unit: UnitId, inflicted: Set) -> i16 {
        let is_new =
            |key| battle.statuses_of(unit).all(|(it, _)| it.status != key || it.turns == 0);
        let added = self.listed(battle, inflicted).filter(|&(key, _, lasts)| lasts && is_new(key));
        added.map(|it| it.1.damage).sum()
    }
}
