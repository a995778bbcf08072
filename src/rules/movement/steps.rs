//! Single steps: where a unit may go next, and at what cost.

use crate::rules::{Board, Gait, Mobility, Mover, Position, Terrain};

/// The most levels that a climber goes up or down in one step.
const CLIMB: u8 = 3;

impl Mobility {
    /// The cost of entering a terrain, if the unit can stand there at all.
    #[inline]
    pub(crate) fn cost(self, terrain: &Terrain) -> Option<u8> {
        match self {
            Self::Flies if terrain.cost.is_some() => Some(1),
            Self::Flies if terrain.obstacle == 0.0 && !terrain.is_void() => Some(1),
            Self::Wades if terrain.wet => Some(1),
            _ => terrain.cost,
        }
    }

    /// The extra cost of a change of height, if it can be made in one step.
    #[inline]
    fn climb_cost(self, from: u8, to: u8) -> Option<u8> {
        match self {
            Self::Flies => Some(0),
            Self::Climbs => (from.abs_diff(to) <= CLIMB).then_some(0),
            _ => (from.abs_diff(to) <= 1).then_some(u8::from(to > from)),
        }
    }
}

impl Mover {
    #[inline]
    pub(crate) fn can_stand(self, board: &Board, at: Position) -> bool {
        board.contains(at) && self.mobility.cost(board.terrain(at)).is_some()
    }

    /// Calls `visit` with each hex one step away from `from` and the cost of going there.
    #[inline]
    pub(crate) fn steps_from(self, board: &Board, from: Position, visit: impl FnMut(Position, u8)) {
        self.steps(board, from, false, visit);
    }

    /// Calls `visit` with each hex from which one step leads to `to`, and that step's cost.
    #[inline]
    pub(crate) fn steps_into(self, board: &Board, to: Position, visit: impl FnMut(Position, u8)) {
        self.steps(board, to, true, visit);
    }

    /// Whether the ways off a hex lie on two sides of it or more, as in a doorway or on a bridge.
    #[inline]
    pub(crate) fn is_narrow(self, board: &Board, at: Position) -> bool {
        let costs = self.costs(board, at, false, false);
        (0..6).filter(|&side| costs[side] > 0 && costs[(side + 1) % 6] == 0).count() > 1
    }

    #[inline]
    fn steps(self, board: &Board, at: Position, inward: bool, mut visit: impl FnMut(Position, u8)) {
        for &corners in self.gait.rings() {
            let (costs, ring) = (self.costs(board, at, corners, inward), board.ring(at, corners));
            for side in 0..6 {
                if costs[side] > 0 {
                    visit(at.shifted(ring[side]), costs[side]);
                }
            }
        }
    }

    /// The costs of the six steps between a hex and a ring of others, with 0 where there is none.
    #[inline]
    fn costs(self, board: &Board, at: Position, corners: bool, inward: bool) -> [u8; 6] {
        let table = 4 * self.mobility as usize + 2 * usize::from(corners) + usize::from(inward);
        let work_out = || {
            let bars =
                board.neighbours(at).map(|at| board.contains(at) && board.terrain(at).bars_corners);
            let others = if corners { board.across_corners(at) } else { board.neighbours(at) };
            std::array::from_fn(|side| {
                let other = others[side];
                let is_barred = corners && bars[side] && bars[(side + 1) % 6];
                if is_barred || !self.can_stand(board, other) {
                    return 0;
                }
                let (from, to) = if inward { (other, at) } else { (at, other) };
                self.step_cost(board, from, to).map_or(0, |cost| cost + u8::from(corners))
            })
        };
        board.step_cache.costs(table, board.area(), board.index(at), work_out)
    }

    fn step_cost(self, board: &Board, from: Position, to: Position) -> Option<u8> {
        let climb = (self.mobility).climb_cost(board.height(from), board.height(to))?;
        Some(self.mobility.cost(board.terrain(to))? + climb)
    }
}

impl Gait {
    /// For each ring of six hexes that it steps to, whether they lie across corners.
    #[inline]
    fn rings(self) -> &'static [bool] {
        match self {
            Self::Edges => &[false],
            Self::Corners => &[true],
            Self::Both => &[false, true],
        }
    }
}
