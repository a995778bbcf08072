//! Gates, boulders and gaps as part of a way: dear to pass, since they must be broken or leapt.

use crate::rules::{Battle, Mover, Position, UnitId};

/// What each blow that a barrier needs counts for, in movement points.
const POINTS_A_BLOW: u32 = 3;
/// Likewise for a use of an ability.
const POINTS_AN_ABILITY: u32 = 12;
/// Up to this many structures, going through them is quicker than looking round a hex.
const FEW: usize = 8;

/// What one unit cannot walk through, and has the means to get past.
pub(super) struct Barriers<'a> {
    battle: &'a Battle,
    mover: Mover,
    structures: &'a [Position],
    blow: i16,
    /// Whether it breaks what has no health.
    blasts: bool,
    /// How far it leaps.
    leap: u32,
}

impl<'a> Barriers<'a> {
    fn new(battle: &'a Battle, unit: UnitId) -> Self {
        let (profile, structures) = (battle.profile(unit), battle.board().structures());
        let blow = battle.blow_damage(unit, profile.weapons[0]);
        Self { battle, mover: profile.mover, structures, blow, blasts: false, leap: 0 }
    }

    /// Those that a weapon breaks. `None` on a board that has none.
    pub(super) fn of(battle: &'a Battle, unit: UnitId) -> Option<Self> {
        let (structures, mover) = (battle.board().structures(), battle.profile(unit).mover);
        structures
            .iter()
            .any(|&at| !mover.can_stand(battle.board(), at))
            .then(|| Self::new(battle, unit))
    }

    /// With those that its abilities get it past, which are too dear to search while there is
    /// another way. `None` if it has no such ability.
    pub(super) fn at_a_pinch(battle: &'a Battle, unit: UnitId) -> Option<Self> {
        let abilities =
            battle.profile(unit).abilities.iter().map(|&it| &battle.rules().abilities[it]);
        let blasts = abilities.clone().any(|ability| ability.ground.blast.is_some());
        let leap = abilities.filter(|it| it.leaps).map(|it| it.range.hexes()).max().unwrap_or(0);
        (blasts || leap > 0).then(|| Self { blasts, leap, ..Self::new(battle, unit) })
    }

    pub(super) fn needs_abilities(&self) -> bool {
        self.blasts || self.leap > 0
    }

    /// What breaking and entering a hex counts for, if it holds a barrier.
    #[inline]
    pub(super) fn cost(&self, at: Position) -> Option<u32> {
        let board = self.battle.board();
        let can_break = board.contains(at) && (self.blasts || board.terrain(at).is_structure());
        if !can_break || self.mover.can_stand(board, at) {
            return None;
        }
        let step = self.mover.mobility.cost(&board.rules.terrains[board.breaks_to(at)?])?;
        let blows = |health: i16| u32::from(health.unsigned_abs().div_ceil(self.blow as u16));
        let health = self.battle.structure_health(at);
        Some(u32::from(step) + health.map_or(POINTS_AN_ABILITY, |it| POINTS_A_BLOW * blows(it)))
    }

    /// Calls `visit` with each leap to `to`, and each step that starts or ends on a barrier.
    pub(super) fn steps_into(&self, to: Position, mut visit: impl FnMut(Position, u32)) {
        let board = self.battle.board();
        // Most hexes are nowhere near one.
        let is_near = |&at: &Position| board.distance(at, to) <= 1;
        if !self.needs_abilities()
            && self.structures.len() <= FEW
            && !self.structures.iter().any(is_near)
        {
            return;
        }
        let entering = self.cost(to);
        let can_stand = |at| self.mover.can_stand(board, at);
        for from in board.neighbours(to) {
            let is_step = self.cost(from).is_some() || (entering.is_some() && can_stand(from));
            if is_step && board.in_melee_reach(from, to) {
                visit(from, entering.unwrap_or(1));
            }
        }
        if self.leap > 0 && can_stand(to) {
            (board.within(to, self.leap))
                .filter(|&from| can_stand(from) && board.sees(from, to))
                .for_each(|from| visit(from, POINTS_AN_ABILITY + board.distance(from, to)));
        }
    }

    /// Calls `visit` with each step from a hex onto a barrier.
    pub(super) fn steps_from(&self, from: Position, mut visit: impl FnMut(Position, u32)) {
        let board = self.battle.board();
        for to in board.neighbours(from) {
            if let Some(step) = self.cost(to).filter(|_| board.in_melee_reach(from, to)) {
                visit(to, step);
            }
        }
    }
}
