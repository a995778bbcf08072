//! Gates, boulders and gaps as part of a way: dear to pass, since they must be broken or leapt.

use crate::rules::{Battle, Mover, Position, UnitId};

/// What each blow that a barrier needs counts for, in movement points.
const POINTS_A_BLOW: u32 = 3;
/// Likewise for a use of an ability.
const POINTS_AN_ABILITY: u32 = 12;

/// What one unit cannot walk through, and has the means to get past.
pub(super) struct Barriers<'a> {
    battle: &'a Battle,
    unit: UnitId,
    mover: Mover,
    blow: i16,
    /// Whether it breaks what has no health.
    blasts: bool,
    /// How far it leaps.
    leap: u32,
}

impl<'a> Barriers<'a> {
    fn new(battle: &'a Battle, unit: UnitId) -> Self {
        let profile = battle.profile(unit);
        let blow = battle.blow_damage(unit, profile.weapons[0]);
        Self { battle, unit, mover: profile.mover, blow, blasts: false, leap: 0 }
    }

    /// Those that a weapon breaks. `None` on a board that has none.
    pub(super) fn of(battle: &'a Battle, unit: UnitId) -> Option<Self> {
        let (barriers, structures) = (Self::new(battle, unit), battle.board().structures());
        structures.iter().any(|&at| barriers.cost(at).is_some()).then_some(barriers)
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

    /// What breaking and entering a hex counts for, if it holds a barrier.
    #[inline]
    fn cost(&self, at: Position) -> Option<u32> {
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
        let (board, entering) = (self.battle.board(), self.cost(to));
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
