//! The board on show, and where its hexes are in the scene.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use hexx::Hex;

use crate::{
    level::{Country, Mood},
    rules::{Board, Haze, Position, Scenery, Tile},
};

/// The board on show. Replacing the resource builds the scene anew.
#[derive(Resource, Deref)]
pub(crate) struct Stage {
    #[deref]
    board: Board,
    pub(crate) mood: Mood,
    pub(crate) country: Country,
    /// Whether nothing has been built for it yet.
    pub(super) is_new: bool,
    /// The hexes that have changed since they were built.
    pub(super) changed: Vec<Position>,
    /// The board's smoke and fire, so that no frame has to search it for them.
    pub(super) hazes: BTreeMap<Position, Haze>,
}

impl Stage {
    pub(crate) fn new(board: &Board, mood: Mood) -> Self {
        let hazes = board.positions().filter_map(|at| Some((at, board.haze(at)?))).collect();
        Self {
            board: board.clone(),
            mood,
            country: mood.country(board),
            is_new: true,
            changed: Vec::new(),
            hazes,
        }
    }

    pub(crate) fn set(&mut self, at: Position, tile: Tile) {
        if self.board.replace(at, tile) != tile {
            self.changed.push(at);
            match tile.haze {
                Some(haze) => self.hazes.insert(at, haze),
                None => self.hazes.remove(&at),
            };
        }
    }
}

/// A new board is on show, or the old one is to be drawn at another quality.
#[derive(Event)]
pub(super) struct StageSet;

/// The hexes that must stay in view. Props on them, or in front of them, fade.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Spotlight(pub(crate) Vec<Position>);

impl Spotlight {
    /// The hexes that hide one of them from an eye, given how high whatever is on each rises.
    pub(super) fn hiders(
        &self,
        board: &Board,
        eye: Vec3,
        top: impl Fn(Position) -> Option<f32>,
    ) -> BTreeSet<Position> {
        let in_front = |&at: &Position| {
            let start = centre(board, at) + Vec3::Y * 0.45;
            let toward_eye = (eye - start).normalize_or(Vec3::Y);
            (0..24).map(move |step| start + toward_eye * 0.3 * step as f32)
        };
        let hider = |point: Vec3| {
            let at = position_under(board, point);
            top(at).is_some_and(|top| top > point.y).then_some(at)
        };
        self.0.iter().flat_map(in_front).filter_map(hider).collect()
    }
}

/// The middle of a hex, at the height of its ground.
pub(crate) fn centre(board: &Board, at: Position) -> Vec3 {
    let point = board.layout().point(board.hex(at));
    Vec3::new(point.x, if board.contains(at) { board.ground(at) } else { 0.0 }, point.y)
}

/// Where a figure's feet are: in water, a little below the ground.
pub(crate) fn footing(board: &Board, at: Position) -> Vec3 {
    let is_afloat = board.contains(at)
        && matches!(board.terrain(at).scenery, Scenery::Water | Scenery::Shallows);
    centre(board, at)
        - Vec3::Y * if is_afloat { surface_depth(board.terrain(at).scenery) } else { 0.0 }
}

/// How far the top that is drawn lies below the ground that the rules use.
pub(super) fn surface_depth(scenery: Scenery) -> f32 {
    match scenery {
        Scenery::Water | Scenery::Bridge => 0.2,
        Scenery::Shallows => 0.12,
        _ => 0.0,
    }
}

/// The position that a point lies over, on the board or not.
pub(super) fn position_under(board: &Board, point: Vec3) -> Position {
    let layout = board.layout();
    layout.position(
        layout.geometry().world_pos_to_hex(
            point.xz().clamp(Vec2::splat(-9e3), Vec2::splat(9e3)).to_array().into(),
        ),
    )
}

/// From a hex's centre to each neighbour's, in the order of [`Board::neighbours`].
pub(super) fn sides(board: &Board) -> [Vec3; 6] {
    Hex::NEIGHBORS_COORDS.map(|side| board.layout().point(side).extend(0.0).xzy())
}

/// From a hex's centre to its corners. Side `i` runs from corner `i` to corner `i + 1`.
pub(super) fn corners(board: &Board) -> [Vec3; 6] {
    let sides = sides(board);
    std::array::from_fn(|side| (sides[(side + 5) % 6] + sides[side]) / 3.0)
}

/// The least and the greatest corner of the ground that a board covers.
pub(super) fn bounds(board: &Board) -> (Vec3, Vec3) {
    let (last_column, last_row) = (board.columns() - 1, board.rows() - 1);
    let columns = [0, 1.min(last_column), (last_column - 1).max(0), last_column];
    let rows = [0, 1.min(last_row), (last_row - 1).max(0), last_row];
    let points = columns
        .into_iter()
        .flat_map(|column| rows.map(|row| centre(board, Position::new(column, row)).with_y(0.0)));
    let (least, most) = points
        .fold((Vec3::MAX, Vec3::MIN), |(least, most), point| (least.min(point), most.max(point)));
    (least - Vec3::new(1.0, 0.0, 1.0), most + Vec3::new(1.0, 0.0, 1.0))
}
