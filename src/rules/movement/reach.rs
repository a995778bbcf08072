//! Every hex that a unit can get to with its movement points.

use crate::rules::{Battle, Board, Mover, Position, UnitId};

const UNREACHED: u8 = u8::MAX;

/// The cheapest cost to each hex in reach. Its size follows the points, not the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reach {
    /// The top left of the square window that `costs` covers.
    corner: Position,
    side: u16,
    costs: Vec<u8>,
    /// In order of discovery, the start first.
    hexes: Vec<Position>,
}

impl Reach {
    pub(crate) fn flood(
        board: &Board,
        mover: Mover,
        from: Position,
        points: u8,
        is_taken: impl Fn(Position) -> bool,
    ) -> Self {
        let side = 2 * u16::from(points) + 1;
        let area = usize::from(side).pow(2);
        let corner = from.shifted(Position::new(-i16::from(points), -i16::from(points)));
        let slot = |at: Position| {
            (at.row - corner.row) as usize * usize::from(side)
                + (at.column - corner.column) as usize
        };
        let (mut costs, mut hexes) = (vec![UNREACHED; area], Vec::with_capacity(area));
        costs[slot(from)] = 0;
        hexes.push(from);
        // Costs are small whole numbers, so a sweep for each one does the work of a heap.
        let mut first_open = 0;
        for spent in 0..points {
            let (mut all_closed, unswept) = (true, first_open..hexes.len());
            for index in unswept {
                let at = hexes[index];
                let cost = costs[slot(at)];
                if cost == spent {
                    mover.steps_from(
                        board,
                        at,
                        #[inline(always)]
                        |to, step| {
                            let total = spent + step;
                            if total <= points && total < costs[slot(to)] && !is_taken(to) {
                                if costs[slot(to)] == UNREACHED {
                                    hexes.push(to);
                                }
                                costs[slot(to)] = total;
                            }
                        },
                    );
                }
                all_closed &= cost <= spent;
                first_open += usize::from(all_closed);
            }
        }
        Self { corner, side, costs, hexes }
    }

    /// The size of a table that [`Reach::slot`] indexes.
    pub(crate) fn slots(&self) -> usize {
        self.costs.len()
    }

    /// A dense index for a hex in reach.
    #[inline]
    pub(crate) fn slot(&self, at: Position) -> usize {
        (at.row - self.corner.row) as usize * usize::from(self.side)
            + (at.column - self.corner.column) as usize
    }

    #[inline]
    pub(crate) fn cost(&self, at: Position) -> Option<u8> {
        let inside = |value: i16, first: i16| (value.wrapping_sub(first) as u16) < self.side;
        (inside(at.column, self.corner.column) && inside(at.row, self.corner.row))
            .then(|| self.costs[self.slot(at)])
            .filter(|&cost| cost != UNREACHED)
    }

    /// Each hex with its cost. The start comes first, at a cost of 0.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Position, u8)> {
        self.hexes.iter().map(|&at| (at, self.costs[self.slot(at)]))
    }
}

impl Battle {
    /// Where a unit can go with the points that it has left.
    pub(crate) fn reach(&self, unit: UnitId) -> Reach {
        self.reach_from(unit, self.unit(unit).at, self.unit(unit).points)
    }

    pub(crate) fn reach_from(&self, unit: UnitId, from: Position, points: u8) -> Reach {
        let mover = self.profile(unit).mover;
        Reach::flood(self.board(), mover, from, points, |at| self.bars(unit, at))
    }
}
