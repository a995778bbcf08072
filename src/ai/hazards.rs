//! What fire and telegraphed attacks will do to a unit that is left on a hex.

use smallvec::SmallVec;

use super::timing::next_turn;
use crate::rules::{Battle, Haze, Position, Reach, Telegraph, UnitId};

/// The damage that falls on hexes before a unit can next leave them.
pub(super) struct Hazards(SmallVec<[(Position, f32); 16]>);

impl Hazards {
    /// Fire alone, which even a beginner can see.
    pub(super) fn of_fire(battle: &Battle, unit: UnitId) -> Self {
        let damage = f32::from(battle.fire_damage(unit));
        if damage == 0.0 || battle.hazed(Haze::Fire).next().is_none() {
            return Self(SmallVec::new());
        }
        let round = next_turn(battle, unit).round;
        let burning = battle.hazed(Haze::Fire).filter(|&(_, ends)| ends > round);
        let catching = battle.catching().into_iter().filter(|&(_, starts)| starts <= round);
        Self(burning.chain(catching).map(|(at, _)| (at, damage)).collect())
    }

    pub(super) fn of(battle: &Battle, unit: UnitId) -> Self {
        let mut hazards = Self::of_fire(battle, unit);
        for telegraph in battle.telegraphs() {
            if next_turn(battle, telegraph.unit) <= next_turn(battle, unit) {
                let damage = blast_damage(battle, telegraph, unit);
                hazards.0.extend(telegraph.hexes.iter().map(|&at| (at, damage)));
            }
        }
        hazards
    }

    #[inline]
    pub(super) fn at(&self, at: Position) -> f32 {
        self.0.iter().filter(|hazard| hazard.0 == at).map(|hazard| hazard.1).sum()
    }
}

/// What a telegraphed attack deals to a unit on one of its hexes.
pub(super) fn blast_damage(battle: &Battle, telegraph: &Telegraph, unit: UnitId) -> f32 {
    let ability = &battle.rules().abilities[telegraph.ability];
    let touches = ability.affects.touches(battle.are_allied(telegraph.unit, unit));
    ability.damage.filter(|_| touches).map_or(0.0, |roll| {
        let damage = battle.damage_in_force(telegraph.unit, roll).mean();
        f32::from((damage - battle.profile(unit).stats.defense).max(1))
    })
}

/// What fire deals to a unit that walks to a hex. A route goes round it where it can.
pub(super) fn burn_on_the_way(
    battle: &Battle,
    unit: UnitId,
    points: u8,
) -> impl Fn(Position) -> f32 {
    let (board, from) = (battle.board(), battle.unit(unit).at);
    let damage = battle.fire_damage(unit);
    let is_near = |(at, _)| board.distance(from, at) <= points.into();
    let unburnt = (damage > 0 && battle.hazed(Haze::Fire).any(is_near)).then(|| {
        let is_taken = |at| battle.bars(unit, at) || battle.burn(unit, at) > 0;
        Reach::flood(board, battle.profile(unit).mover, from, points, is_taken)
    });
    move |at| match &unburnt {
        Some(unburnt) if unburnt.cost(at).is_none() => damage.into(),
        _ => 0.0,
    }
}
