//! Brushes, lines and fills, with symmetry.

use std::collections::BTreeSet;

use super::Draft;
use crate::rules::{Board, GREATEST_HEIGHT, Key, Position, Terrain, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Symmetry {
    #[default]
    None,
    /// Left and right.
    Mirror,
    /// Top and bottom.
    Flip,
    HalfTurn,
}

impl Symmetry {
    /// A hex's twin. These are true reflections of the grid, so some hexes on a ragged edge have
    /// none.
    pub(crate) fn twin(self, board: &Board, at: Position) -> Option<Position> {
        let (layout, last) = (board.layout(), Position::new(board.columns() - 1, board.rows() - 1));
        let along = |value: i16, last: i16| last - value - i16::from(layout.is_pushed(at));
        // Across the stagger, a line must land on one that is pushed the same way.
        let across = |value: i16, last: i16| last - last % 2 - value;
        let twin = match (self, layout.in_rows()) {
            (Self::None, _) => return None,
            (Self::Mirror, true) => Position::new(along(at.column, last.column), at.row),
            (Self::Mirror, false) => Position::new(across(at.column, last.column), at.row),
            (Self::Flip, true) => Position::new(at.column, across(at.row, last.row)),
            (Self::Flip, false) => Position::new(at.column, along(at.row, last.row)),
            (Self::HalfTurn, _) => {
                layout.position(board.hex(Position::default()) + board.hex(last) - board.hex(at))
            }
        };
        board.contains(twin).then_some(twin)
    }

    /// The hex, and its twin if that is another hex.
    pub(crate) fn both(
        self,
        board: &Board,
        at: Position,
    ) -> impl Iterator<Item = Position> + use<> {
        std::iter::once(at).chain(self.twin(board, at).filter(|&twin| twin != at))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Terrain(Key<Terrain>),
    Raise,
    Lower,
    Height(u8),
}

impl Paint {
    fn over(self, tile: Tile) -> Tile {
        match self {
            Self::Terrain(terrain) => Tile { terrain, ..tile },
            Self::Raise => Tile { height: (tile.height + 1).min(GREATEST_HEIGHT), ..tile },
            Self::Lower => Tile { height: tile.height.saturating_sub(1), ..tile },
            Self::Height(height) => Tile { height, ..tile },
        }
    }
}

/// An unbroken run of hexes from one to another, inside the board.
pub(crate) fn line(board: &Board, from: Position, to: Position) -> Vec<Position> {
    // Along a ragged edge the straight line dips outside, where clamping finds its other side.
    let inside = |at: Position| {
        Position::new(at.column.clamp(0, board.columns() - 1), at.row.clamp(0, board.rows() - 1))
    };
    board.hex(from).line_to(board.hex(to)).map(|hex| inside(board.layout().position(hex))).collect()
}

/// One press of a brush. It paints each hex once, however often it passes over it.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    paint: Paint,
    radius: u32,
    symmetry: Symmetry,
    last: Option<Position>,
    painted: BTreeSet<Position>,
}

impl Stroke {
    pub(crate) fn new(paint: Paint, radius: u32, symmetry: Symmetry) -> Self {
        Self { paint, radius, symmetry, last: None, painted: BTreeSet::new() }
    }

    /// Paints on to a hex from the last one, leaving no gap however far that is.
    pub(crate) fn reach(&mut self, draft: &mut Draft, to: Position) {
        for centre in line(draft.board(), self.last.replace(to).unwrap_or(to), to) {
            for at in draft.board().within(centre, self.radius).collect::<Vec<_>>() {
                self.dab(draft, at);
            }
        }
    }

    /// Paints every hex that is joined to one by its own terrain.
    pub(crate) fn fill(&mut self, draft: &mut Draft, from: Position) {
        let board = draft.board();
        let is_alike = |&at: &Position| {
            board.contains(at) && board.tile(at).terrain == board.tile(from).terrain
        };
        let area: Vec<_> = pathfinding::prelude::bfs_reach(from, |&at| {
            board.neighbours(at).into_iter().filter(is_alike)
        })
        .collect();
        area.into_iter().for_each(|at| self.dab(draft, at));
    }

    fn dab(&mut self, draft: &mut Draft, at: Position) {
        for at in self.symmetry.both(draft.board(), at) {
            if self.painted.insert(at) {
                draft.set_tile(at, self.paint.over(draft.board().tile(at)));
            }
        }
    }
}
