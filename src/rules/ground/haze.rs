//! Smoke and fire: how long they last, where fire goes next, and whom it hurts.

use crate::rules::{
    Battle, Board, Haze, Key, PerkEffect, Position, Terrain, UnitId, battle::HazeTimer,
};

impl Board {
    /// What a fire on a hex would leave, if one can take hold there.
    pub(crate) fn burns_to(&self, at: Position) -> Option<Key<Terrain>> {
        self.rules.remains(&self.terrain(at).burns_to)
    }

    pub(crate) fn can_catch_fire(&self, at: Position) -> bool {
        self.contains(at) && self.haze(at) != Some(Haze::Fire) && self.burns_to(at).is_some()
    }
}

impl Battle {
    /// The hexes of one haze in reading order, each with the round at whose start it is gone.
    pub(crate) fn hazed(&self, haze: Haze) -> impl Iterator<Item = (Position, u16)> {
        let timers = self.hazes.iter().filter(move |it| self.board().haze(it.at) == Some(haze));
        timers.map(|timer| (timer.at, timer.ends))
    }

    /// The hexes that fire will spread to, in reading order, each with the round at whose start it does.
    pub(crate) fn catching(&self) -> Vec<(Position, u16)> {
        self.catching_after(self.round)
    }

    pub(in crate::rules) fn catching_after(&self, past: u16) -> Vec<(Position, u16)> {
        let neighbours = |timer: &HazeTimer| {
            let round = timer.spreads.filter(|&round| round > past)?;
            Some(self.board().neighbours(timer.at).map(|at| (at, round)))
        };
        let mut hexes: Vec<_> = (self.hazes.iter().filter_map(neighbours).flatten())
            .filter(|&(at, _)| self.board().can_catch_fire(at))
            .collect();
        hexes.sort();
        hexes.dedup_by_key(|&mut (at, _)| at);
        hexes
    }

    /// What any fire deals to a unit.
    #[inline]
    pub(crate) fn fire_damage(&self, unit: UnitId) -> i16 {
        let rules = self.rules();
        let is_proof = rules.kinds[self.profile(unit).kind].fireproof
            || self.perk_with(unit, &PerkEffect::Fireproof).is_some();
        if is_proof { 0 } else { rules.combat.fire.damage }
    }

    /// What a unit takes for entering a hex, or for starting its turn there.
    #[inline]
    pub(crate) fn burn(&self, unit: UnitId, at: Position) -> i16 {
        if self.board().haze(at) == Some(Haze::Fire) { self.fire_damage(unit) } else { 0 }
    }
}
