//! Changes the board's size, layout or obstacle scale.

use super::Draft;
use crate::{
    locale::tr,
    rules::{BOARD_LIMIT, Board, Layout, OBSTACLE_SCALES, Position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Left,
    Top,
    Right,
    Bottom,
}

impl Draft {
    /// Adds rows or columns on one side, or takes them away. Every hex keeps its neighbours.
    /// Returns the names of what went with them.
    pub(crate) fn resize(&mut self, edge: Edge, by: i16) -> Result<Vec<String>, String> {
        let old = self.board();
        let (growth, shift) = match edge {
            Edge::Left => (Position::new(by, 0), Position::new(by, 0)),
            Edge::Right => (Position::new(by, 0), Position::default()),
            Edge::Top => (Position::new(0, by), Position::new(0, by)),
            Edge::Bottom => (Position::new(0, by), Position::default()),
        };
        let size = Position::new(old.columns(), old.rows()).shifted(growth);
        if ![size.column, size.row].iter().all(|side| (1..=BOARD_LIMIT).contains(side)) {
            return Err(tr!("edit-board-size", limit = BOARD_LIMIT));
        }
        // Odd lines become even ones, so the layout must push the others to keep the stagger.
        let layout = match (old.layout(), old.layout().parity(shift)) {
            (layout, 0) => layout,
            (Layout::OddRows, _) => Layout::EvenRows,
            (Layout::EvenRows, _) => Layout::OddRows,
            (Layout::OddColumns, _) => Layout::EvenColumns,
            (Layout::EvenColumns, _) => Layout::OddColumns,
        };
        let back = Position::new(-shift.column, -shift.row);
        let tile = |at: Position| {
            Some(at.shifted(back))
                .filter(|&at| old.contains(at))
                .map_or(old.rules.blank_tile(), |at| old.tile(at))
        };
        let board = Board::from_fn(old.rules.clone(), layout, size, old.obstacle_scale(), tile);
        let moved = |at: &mut Position| {
            *at = at.shifted(shift);
            board.contains(*at)
        };
        let is_lost = |at: Position| !board.contains(at.shifted(shift));
        let units = self.spec().units.iter().filter(|unit| is_lost(unit.at));
        let mut removed: Vec<_> = units.map(|unit| unit.label()).collect();
        let hexes = self.spec().zone_hexes().into_iter().filter(|&at| is_lost(at)).count();
        removed.extend((hexes > 0).then(|| tr!("edit-zone-hexes", hexes)));
        self.rewrite(|spec| {
            spec.units.retain_mut(|unit| moved(&mut unit.at));
            spec.move_hexes(|at| at.shifted(shift), |at| board.contains(at));
        })?;
        self.set_board(board);
        Ok(removed)
    }

    /// Resizes at the right and the bottom.
    pub(crate) fn resize_to(&mut self, size: Position) -> Result<Vec<String>, String> {
        let mut removed = self.resize(Edge::Right, size.column - self.board().columns())?;
        removed.extend(self.resize(Edge::Bottom, size.row - self.board().rows())?);
        Ok(removed)
    }

    pub(crate) fn reshape(&mut self, layout: Layout, obstacle_scale: f32) {
        let old = self.board();
        let scale = obstacle_scale.clamp(*OBSTACLE_SCALES.start(), *OBSTACLE_SCALES.end());
        self.set_board(Board::from_fn(
            old.rules.clone(),
            layout,
            Position::new(old.columns(), old.rows()),
            scale,
            |at| old.tile(at),
        ));
    }
}
