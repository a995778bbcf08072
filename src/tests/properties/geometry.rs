//! Where hexes lie on the ground, worked out without the board's own tables.

use bevy::math::DVec2;

use crate::{
    Position,
    rules::{Board, Layout},
};

/// From one hex's centre to its neighbour's.
pub(super) const PITCH: f64 = 1.732_050_807_568_877_2;

pub(super) fn centre(board: &Board, at: Position) -> DVec2 {
    let (column, row) = (f64::from(at.column), f64::from(at.row));
    let push = |index: i16, parity| if index % 2 == parity { 0.5 } else { 0.0 };
    match board.layout() {
        Layout::OddRows => DVec2::new((column + push(at.row, 1)) * PITCH, row * 1.5),
        Layout::EvenRows => DVec2::new((column + push(at.row, 0)) * PITCH, row * 1.5),
        Layout::OddColumns => DVec2::new(column * 1.5, (row + push(at.column, 1)) * PITCH),
        Layout::EvenColumns => DVec2::new(column * 1.5, (row + push(at.column, 0)) * PITCH),
    }
}

pub(super) fn are_apart(board: &Board, one: Position, other: Position, length: f64) -> bool {
    (centre(board, one).distance(centre(board, other)) - length).abs() < 1e-6
}
