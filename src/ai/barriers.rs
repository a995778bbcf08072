//! Gates, palisades and the like as part of a way: dear to pass, since they must be broken first.

use crate::rules::{Battle, Mover, Position, UnitId};

/// What each blow that a barrier needs counts for, in movement points.
const POINTS_A_BLOW: u32 = 3;

/// The structures that one unit cannot pass, and could once they were broken.
pub(super) struct Barriers<'a> {
    battle: &'a Battle,
    unit: UnitId,
    mover: Mover,
    blow: i16,
}

impl<'a> Barriers<'a> {
    /// `None` on a board that has none.
    pub(super) fn of(battle: &'a Battle, unit: UnitId) -> Option<Self> {
        let profile = battle.profile(unit);
        let blow = battle.blow_damage(unit, profile.weapons[0]);
        let barriers = Self { battle, unit, mover: profile.mover, blow };
        let mut structures = battle.board().structures().iter();
        structures.any(|&at| barriers.cost(at).is_some()).then_some(barriers)
    }

    /// What breaking and entering a hex counts for, if it holds a barrier.
    #[inline]
    fn cost(&self, at: Position) -> Option<u32> {
        let board = self.battle.board();
        if !board.contains(at)
            || !board.terrain(at).is_structure()
            || self.mover.can_stand(board, at)
        {
            return None;
        }
        let step = self.mover.mobility.cost(&board.rules.terrains[board.breaks_to(at)?])?;
        let blows = self.battle.structure_health(at)?.unsigned_abs().div_ceil(self.blow as u16);
        Some(u32::from(step) + POINTS_A_BLOW * u32::from(blows))
    }

    /// Calls `visit` with each step to `to` that starts or ends on a barrier, and its cost.
    pub(super) fn steps_into(&self, to: Position, mut visit: impl FnMut(Position, u32)) {
        let (board, entering) = (self.battle.board(), self.cost(to));
        for from in board.neighbours(to) {
            let is_step = self.cost(from).is_some()
                || (entering.is_some() && self.mover.can_stand(board, from));
            if is_step && board.in_melee_reach(from, to) {
                visit(from, entering.unwrap_or(1));
            }
        }
    }

    /// Follows the costs that are left downhill from the unit, as far as the first barrier.
    pub(super) fn first_on_the_way(&self, left: impl Fn(Position) -> u32) -> Option<Position> {
        let (board, mut at) = (self.battle.board(), self.battle.unit(self.unit).at);
        while self.cost(at).is_none() {
            let mut best = None;
            let mut consider = |to, step: u32| {
                let way = (left(to).saturating_add(step), to);
                if left(to) < left(at) && best.is_none_or(|best| way < best) {
                    best = Some(way);
                }
            };
            self.mover.steps_from(board, at, |to, step| consider(to, step.into()));
            for to in board.neighbours(at) {
                if let Some(step) = self.cost(to).filter(|_| board.in_melee_reach(at, to)) {
                    consider(to, step);
                }
            }
            at = best?.1;
        }
        Some(at)
    }
}
