//! The actions that a unit could take from each spot, and what they are worth.

use smallvec::SmallVec;

use super::{
    shortlist::{Shortlist, Tactic},
    spot::Spot,
    weights::{PER_DEFENSE, PER_EVASION},
    worth,
};
use crate::rules::{
    Ability, Battle, Cause, Key, Position, Range, Skill, Terms, UnitAt, UnitId, Weapon,
};

/// An ability whose effect depends on where it is used from is tried from this many spots.
const ANGLES: usize = 6;

pub(super) struct TacticSearch<'a> {
    pub(super) battle: &'a Battle,
    pub(super) unit: UnitId,
    pub(super) skill: Skill,
    /// The best to visit first, so that a search along them can stop early.
    pub(super) spots: &'a [Spot],
}

impl TacticSearch<'_> {
    pub(super) fn offer_all(&self, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        let mut can_attack = false;
        for weapon in battle.usable_weapons(unit) {
            let range = battle.rules().weapons[weapon].range.into();
            for enemy in battle.hostiles(unit).filter(|&enemy| self.is_near(enemy, range)) {
                can_attack |= self.offer_attacks(weapon, enemy, list);
            }
        }
        if self.skill == Skill::Easy {
            return;
        }
        for &key in &battle.profile(unit).abilities {
            let ability = &battle.rules().abilities[key];
            match ability.range {
                _ if battle.check_ready(unit, key).is_err() => {}
                Range::Own if is_guard(ability) => self.offer_guard(key, can_attack, list),
                Range::Own => self.offer_bursts(key, list),
                _ => self.offer_casts(key, list),
            }
        }
        let turned = PER_EVASION * f32::from(battle.rules().combat.evade.mean());
        for (index, spot) in self.spots.iter().enumerate().filter(|(_, spot)| spot.threat > 0.0) {
            let score = spot.staying() + turned.min(0.9) * spot.threat_cost + 0.001;
            list.offer(index, Tactic::Guard(None), score);
        }
    }

    fn is_near(&self, other: UnitId, range: u32) -> bool {
        let (state, at) = (self.battle.unit(self.unit), self.battle.unit(other).at);
        self.battle.board().distance(state.at, at) <= u32::from(state.points) + range
    }

    fn stand(&self, spot: &Spot) -> UnitAt {
        UnitAt { unit: self.unit, at: spot.at }
    }

    /// The spots, with their indices, from which something of this range carries to a hex.
    fn in_range(&self, range: Range, at: Position) -> impl Iterator<Item = (usize, &Spot)> {
        let board = self.battle.board();
        let hex = board.hex(at);
        self.spots.iter().enumerate().filter(move |(_, spot)| {
            spot.hex.unsigned_distance_to(hex) <= range.hexes()
                && board.check_range(range, spot.at, at).is_ok()
        })
    }

    /// Returns whether there is any.
    fn offer_attacks(&self, weapon: Key<Weapon>, enemy: UnitId, list: &mut Shortlist) -> bool {
        let Self { battle, unit, .. } = *self;
        let (target, range) = (battle.stand(enemy), battle.rules().weapons[weapon].reach());
        let action = Tactic::Attack(weapon, target.at);
        let mut spots = self.in_range(range, target.at).peekable();
        if spots.peek().is_none() {
            return false;
        }
        // A beginner hits whoever is nearest, with whatever is in hand.
        if self.skill == Skill::Easy {
            let swap = f32::from(weapon != battle.unit(unit).weapon);
            for (index, spot) in spots {
                list.offer(index, action, spot.value + 10.0 - 0.2 * f32::from(spot.cost) - swap);
            }
            return true;
        }
        // A side arm stays in hand, where it makes worse reaction strikes or none.
        let swap = if weapon == battle.profile(unit).weapons[0] { 0.0 } else { 0.3 };
        let value = |terms: &Terms| worth::of_attack(battle, enemy, terms, 0).0 - swap;
        let mut ceiling = None;
        for (index, spot) in spots {
            if ceiling.is_some_and(|ceiling| !list.admits(spot.visiting() + ceiling)) {
                break;
            }
            let terms = battle.weapon_terms(self.stand(spot), weapon, target);
            list.offer(index, action, spot.visiting() + value(&terms));
            ceiling.get_or_insert_with(|| value(&self.at_best(terms, range)));
        }
        true
    }

    /// The terms from the best ground that there could be.
    fn at_best(&self, mut terms: Terms, range: Range) -> Terms {
        let combat = &self.battle.rules().combat;
        terms.modifiers.retain(|it| matches!(it.cause, Cause::Evading | Cause::Status(..)));
        terms.accuracy += combat.high_ground.max(0);
        terms.accuracy += if range.is_shot() { 0 } else { combat.flanking.max(0) };
        terms
    }

    fn offer_guard(&self, key: Key<Ability>, can_attack: bool, list: &mut Shortlist) {
        let Self { battle, unit, .. } = *self;
        let rules = battle.rules();
        let statuses = || rules.abilities[key].statuses.iter().map(|it| &rules.statuses[it.0]);
        let turned: f32 = statuses()
            .map(|it| PER_DEFENSE * f32::from(it.defense) + PER_EVASION * f32::from(it.evasion))
            .sum();
        // Overwatch is at best the same shot later, and only if the enemy obliges by moving.
        let shot = match statuses().any(|status| status.overwatch) {
            true if can_attack => 0.05 * worth::strength(battle, unit),
            true => 0.25 * worth::strength(battle, unit),
            false => 0.0,
        };
        let range = u32::from(battle.weapon(unit).range);
        let comers: SmallVec<[_; 8]> = (battle.hostiles(unit).filter(|_| shot > 0.0))
            .map(|enemy| (enemy, range + u32::from(battle.next_points(enemy))))
            .filter(|&(enemy, radius)| self.is_near(enemy, radius))
            .map(|(enemy, radius)| (battle.board().hex(battle.unit(enemy).at), radius))
            .collect();
        for (index, spot) in self.spots.iter().enumerate() {
            let guarded = turned.min(0.9) * spot.threat_cost;
            if !list.admits(spot.staying() + guarded + shot) {
                continue;
            }
            let is_awaited = comers.iter().any(|it| spot.hex.unsigned_distance_to(it.0) <= it.1);
            let value = guarded + if is_awaited { shot } else { 0.0 };
            if value > 0.0 {
                list.offer(index, Tactic::Guard(Some(key)), spot.staying() + value);
            }
        }
    }

    /// The worth of an ability used from a spot, if it does more good than harm.
    fn of_use(&self, key: Key<Ability>, spot: &Spot, at: Position) -> Option<f32> {
        let Self { battle, unit, .. } = *self;
        let ability = &battle.rules().abilities[key];
        let impacts = battle.impacts(self.stand(spot), key, at).ok()?;
        let values = impacts.iter().map(|it| worth::of_impact(battle, unit, ability, it));
        Some(values.sum()).filter(|&total| total > 0.0)
    }

    /// For an ability that is centred on its user.
    fn offer_bursts(&self, key: Key<Ability>, list: &mut Shortlist) {
        let (board, ability) = (self.battle.board(), &self.battle.rules().abilities[key]);
        let targets = self.targets(ability);
        let touches = |(_, spot): &(usize, &Spot)| {
            !ability.is_attack()
                || targets.iter().any(|&at| board.distance(spot.at, at) <= ability.area.into())
        };
        for (index, spot) in self.spots.iter().enumerate().filter(touches).take(ANGLES) {
            if let Some(value) = self.of_use(key, spot, spot.at) {
                list.offer(index, Tactic::Use(key, spot.at), spot.visiting() + value);
            }
        }
    }

    /// Where the other units stand that an ability is meant for, and might get to.
    fn targets(&self, ability: &Ability) -> SmallVec<[Position; 16]> {
        let Self { battle, unit, .. } = *self;
        let is_wanted = |&other: &UnitId| match ability.is_attack() {
            true => battle.are_hostile(unit, other),
            false => other != unit && battle.are_allied(unit, other),
        };
        let span = ability.range.hexes() + u32::from(ability.area);
        let near = battle.units().filter(is_wanted).filter(|&other| self.is_near(other, span));
        near.map(|other| battle.unit(other).at).collect()
    }

    /// For an ability that is aimed at a hex.
    fn offer_casts(&self, key: Key<Ability>, list: &mut Shortlist) {
        let (board, ability) = (self.battle.board(), &self.battle.rules().abilities[key]);
        if !ability.is_attack() {
            self.offer_bursts(key, list);
        }
        let mut aims: SmallVec<[Position; 48]> = (self.targets(ability).into_iter())
            .flat_map(|at| board.within(at, ability.area.into()))
            .filter(|&at| board.has_hex(at))
            .collect();
        aims.sort_unstable();
        aims.dedup();
        let angles = if ability.can_miss || ability.shift.is_some() { ANGLES } else { 1 };
        for at in aims {
            let is_clear = |(_, spot): &(usize, &Spot)| {
                !ability.is_attack() || board.distance(spot.at, at) > ability.area.into()
            };
            for (index, spot) in self.in_range(ability.range, at).filter(is_clear).take(angles) {
                if let Some(value) = self.of_use(key, spot, at) {
                    list.offer(index, Tactic::Use(key, at), spot.visiting() + value);
                }
            }
        }
    }
}

/// Whether an ability does nothing but put its user on guard until its next turn.
fn is_guard(ability: &Ability) -> bool {
    let is_brief = ability.statuses.iter().all(|&(_, turns)| turns == 0);
    is_brief && ability.area == 0 && ability.heal.is_none() && !ability.is_attack()
}
