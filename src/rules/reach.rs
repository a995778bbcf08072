//! Every hex that a unit can get to with its movement points.

use super::{Battle, Board, Mover, Position, UnitId};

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
        let mut reach = Self {
            corner: from.shifted(Position::new(-i16::from(points), -i16::from(points))),
            side,
            costs: vec![UNREACHED; area],
            hexes: Vec::with_capacity(area),
        };
        reach.improve(from, 0);
        // Costs are small whole numbers, so a sweep for each one does the work of a heap.
        let mut first_open = 0;
        for spent in 0..points {
            let mut all_closed = true;
            let open = first_open..reach.hexes.len();
            for index in open {
                let at = reach.hexes[index];
                let cost = reach.costs[reach.slot(at)];
                if cost == spent {
                    mover.steps_from(board, at, |to, step| {
                        let total = spent + step;
                        if total <= points && total < reach.costs[reach.slot(to)] && !is_taken(to) {
                            reach.improve(to, total);
                        }
                    });
                }
                all_closed &= cost <= spent;
                first_open += usize::from(all_closed);
            }
        }
        reach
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
    fn improve(&mut self, at: Position, cost: u8) {
        let slot = self.slot(at);
        if std::mem::replace(&mut self.costs[slot], cost) == UNREACHED {
            self.hexes.push(at);
        }
    }

    #[inline]
    pub(crate) fn cost(&self, at: Position) -> Option<u8> {
        let inside = |value: i16, first: i16| (value.wrapping_sub(first) as u16) < self.side;
        (inside(at.column, self.corner.column) && inside(at.row, self.corner.row))
            .then(|| self.costs[self.slot(at)])
            .filter(|&cost| cost != UNREACHED)
    }

    /// Each hex with its cost. The start comes first, at a cost of 0.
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
