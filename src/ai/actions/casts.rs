//! Abilities that harm or help the units in their area, and what they do to the ground there.

use smallvec::SmallVec;

use super::{EAGERNESS, TacticSearch};
use crate::{
    ai::{
        prediction,
        shortlist::{Shortlist, Tactic},
        spot::Spot,
        weights::{BREACH, CAUGHT_FREE, CAUGHT_IN_MELEE, DISLODGING, KILL},
        worth,
    },
    rules::{Ability, Battle, GroundEffect, Impact, Key, Position, Range, UnitId},
};

/// An ability whose effect depends on where it is used from is tried from this many spots.
const ANGLES: usize = 6;
/// An area is tried on this many hexes, those that look the best.
const AIMS: usize = 2;
/// A better angle, or a closer look, seldom adds more than this share to an ability's worth.
const ROOM: f32 = 0.5;

impl TacticSearch<'_> {
    pub(super) fn offer_casts(&self, key: Key<Ability>, list: &mut Shortlist) {
        let ability = &self.battle.rules().abilities[key];
        let targets = self.targets(ability);
        if ability.range == Range::Own || !is_hostile(ability) {
            self.offer_bursts(key, &targets, list);
        }
        if ability.range != Range::Own {
            self.offer_throws(key, &targets, list);
        }
    }

    /// For an ability that is centred on its user.
    fn offer_bursts(&self, key: Key<Ability>, targets: &[Position], list: &mut Shortlist) {
        let (board, ability) = (self.battle.board(), &self.battle.rules().abilities[key]);
        let touches = |(_, spot): &(usize, &Spot)| {
            !is_hostile(ability)
                || targets.iter().any(|&at| board.distance(spot.at, at) <= ability.area.into())
        };
        for (index, spot) in self.spots.iter().enumerate().filter(touches).take(ANGLES) {
            self.offer_use(key, index, spot.at, list);
        }
    }

    /// For an ability that is aimed at a hex.
    fn offer_throws(&self, key: Key<Ability>, targets: &[Position], list: &mut Shortlist) {
        let (board, ability) = (self.battle.board(), &self.battle.rules().abilities[key]);
        let angles = if ability.can_miss || ability.shift.is_some() { ANGLES } else { 1 };
        let hurts_user = is_hostile(ability) && ability.affects.touches(true);
        let mut tries =
            if ability.area == 0 || self.style.is_thorough() { usize::MAX } else { AIMS };
        for (at, mut ceiling) in self.aims(ability, targets) {
            let is_clear = |(_, spot): &(usize, &Spot)| {
                !hurts_user || board.distance(spot.at, at) > ability.area.into()
            };
            if tries == 0 || !list.admits(self.spots[0].visiting() + ceiling) {
                return;
            }
            let mut spots =
                self.in_range(ability.range, at).filter(is_clear).take(angles).peekable();
            tries -= usize::from(spots.peek().is_some());
            for (index, spot) in spots {
                if !list.admits(spot.visiting() + ceiling) {
                    break;
                }
                let value = self.offer_use(key, index, at, list);
                // What a push does turns wholly on its angle.
                ceiling = if ability.shift.is_some() { ceiling } else { (1.0 + ROOM) * value };
            }
        }
    }

    /// The hexes to aim at, each with the most that it is likely to be worth, the best first.
    fn aims(&self, ability: &Ability, targets: &[Position]) -> SmallVec<[(Position, f32); 48]> {
        let Self { battle, unit, .. } = *self;
        let (board, area) = (battle.board(), u32::from(ability.area));
        let Some(roll) = ability.damage.filter(|_| area > 0 && !self.style.is_beginner()) else {
            let hexes = targets.iter().flat_map(|&at| board.within(at, area));
            return hexes.filter(|&at| board.has_hex(at)).map(|at| (at, f32::MAX / 2.0)).collect();
        };
        let damage = roll.mean() + battle.profile(unit).stats.attack;
        let damage =
            damage + if ability.telegraphed { 0 } else { battle.unseen_bonus(unit)[1] / 2 };
        let is_touched = |&other: &UnitId| {
            other != unit
                && self.is_near(other, ability.range.hexes() + area)
                && ability.affects.touches(battle.are_allied(unit, other))
        };
        let stake = |other: UnitId| {
            let (at, health) = (battle.unit(other).at, battle.unit(other).health);
            let harm = f32::from(damage.min(health)) * worth::of_a_point(battle, other)
                + if damage >= health { KILL * worth::strength(battle, other) } else { 0.0 };
            let weight = worth::enmity(battle, unit, other) * self.priority(other);
            (board.hex(at), harm * weight * chance_to_be_caught(battle, unit, ability, at, other))
        };
        let stakes: SmallVec<[_; 12]> = (battle.units().filter(is_touched).map(stake))
            .chain(self.breach().map(|at| (board.hex(at), BREACH)))
            .collect();
        let mut hexes: SmallVec<[Position; 48]> = targets
            .iter()
            .flat_map(|&at| board.within(at, area))
            .filter(|&at| board.has_hex(at))
            .collect();
        hexes.sort_unstable();
        hexes.dedup();
        let rated = hexes.into_iter().map(|at| {
            let covered =
                stakes.iter().filter(|it| it.0.unsigned_distance_to(board.hex(at)) <= area);
            (at, (1.0 + ROOM) * covered.map(|it| it.1).sum::<f32>())
        });
        let mut aims: SmallVec<[_; 48]> = rated.filter(|it| it.1 > 0.0).collect();
        aims.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        aims
    }

    /// Where the units stand that an ability is meant for and might get to, and any structure
    /// that it should break.
    fn targets(&self, ability: &Ability) -> SmallVec<[Position; 16]> {
        let Self { battle, unit, .. } = *self;
        let is_wanted = |&other: &UnitId| match is_hostile(ability) {
            true => battle.are_hostile(unit, other),
            false => other != unit && battle.are_allied(unit, other),
        };
        let span = ability.range.hexes() + u32::from(ability.area);
        let near = battle.units().filter(is_wanted).filter(|&other| self.is_near(other, span));
        let breach =
            self.breach().filter(|_| ability.ground.blast.is_some() || ability.ground.ignites);
        near.map(|other| battle.unit(other).at).chain(breach).collect()
    }

    /// Offers an ability from one spot, if it does more good than harm, and returns how much.
    fn offer_use(
        &self,
        key: Key<Ability>,
        index: usize,
        at: Position,
        list: &mut Shortlist,
    ) -> f32 {
        let Self { battle, unit, style, .. } = *self;
        let (spot, ability) = (&self.spots[index], &battle.rules().abilities[key]);
        let Ok(impacts) = battle.impacts(self.stand(spot), key, at) else { return 0.0 };
        let of_impact = |mut impact: Impact| {
            if !style.heeds_sight {
                impact.terms = impact.terms.map(|terms| terms.in_plain_view());
            }
            let chance = chance_to_be_caught(battle, unit, ability, at, impact.target);
            let harm =
                self.priority(impact.target) * worth::of_impact(battle, unit, ability, &impact);
            chance * (harm + self.of_dislodging(&impact))
        };
        let value = impacts.into_iter().map(of_impact).sum::<f32>() + self.of_ground(key, spot, at);
        if value <= 0.0 {
            return 0.0;
        }
        // A beginner uses whatever is ready for any good at all, where a blow would do more.
        let value = value + if style.is_beginner() { EAGERNESS } else { 0.0 };
        // A telegraphed attack ends its user's movement.
        let place = if ability.telegraphed { spot.staying() } else { spot.visiting() };
        list.offer(index, Tactic::Use(key, at), place + value);
        value
    }

    /// The worth of pushing an enemy out of a contested zone, or out of the way.
    fn of_dislodging(&self, impact: &Impact) -> f32 {
        let (battle, from) = (self.battle, self.battle.unit(impact.target).at);
        let matters = |at| self.duty.is_contested(at) || self.obstacle == Some(at);
        let is_dislodged = impact.push.is_some_and(|push| matters(from) && !matters(push.to));
        match &impact.terms {
            Some(terms) if is_dislodged && battle.are_hostile(self.unit, impact.target) => {
                DISLODGING * worth::of_attack(battle, impact.target, terms, 0).hit
            }
            _ => 0.0,
        }
    }

    /// The worth of fire under whoever stands there, and of damage to the structure in the way.
    fn of_ground(&self, key: Key<Ability>, spot: &Spot, at: Position) -> f32 {
        let (Self { battle, unit, .. }, breach) = (*self, self.breach());
        let ability = &battle.rules().abilities[key];
        if !ability.ground.is_any() {
            return 0.0;
        }
        let occupant = |hex| match hex == spot.at {
            true => Some(unit),
            false => battle.unit_at(hex).filter(|&other| other != unit),
        };
        let of_effect = |(hex, effect)| match effect {
            GroundEffect::Damage(damage) if Some(hex) == breach => {
                worth::of_battering(battle, hex, damage)
            }
            GroundEffect::Ignite if Some(hex) == breach => BREACH,
            GroundEffect::Break(_) if Some(hex) == breach && !battle.is_bare_structure(hex) => {
                BREACH
            }
            GroundEffect::Ignite => occupant(hex).map_or(0.0, |other| {
                let burn = f32::from(battle.fire_damage(other)) * worth::of_a_point(battle, other);
                let chance = chance_to_be_caught(battle, unit, ability, at, other);
                chance * burn * worth::enmity(battle, unit, other)
            }),
            _ => 0.0,
        };
        battle.groundwork(key, at).into_iter().map(of_effect).sum()
    }
}

fn is_hostile(ability: &Ability) -> bool {
    ability.is_attack() || ability.ground.ignites || ability.ground.blast.is_some()
}

/// How much of an ability's effect on a unit to count on. Whoever can will step out of a
/// telegraphed one, which still costs it its place, and a strike if it is in melee.
fn chance_to_be_caught(
    battle: &Battle,
    user: UnitId,
    ability: &Ability,
    at: Position,
    target: UnitId,
) -> f32 {
    if !ability.telegraphed {
        return 1.0;
    }
    let depth = u32::from(ability.area) + 1;
    let way_out = depth.saturating_sub(battle.board().distance(at, battle.unit(target).at));
    let points = battle.leash_in_force(target, battle.round()).points(battle.next_points(target));
    match () {
        () if target == user || u32::from(points) < way_out => 1.0,
        () if prediction::is_held_in_melee(battle, target) => CAUGHT_IN_MELEE,
        () => CAUGHT_FREE,
    }
}
