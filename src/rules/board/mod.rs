//! The board: a rectangle of hexes, each with a terrain and a height.

mod changes;
mod colliders;
mod crossings;
mod position;
mod sight_cache;
mod step_cache;

use std::sync::Arc;

use hexx::Hex;

use crate::rules::{Key, Ruleset, Terrain};
use changes::GroundChanges;
use colliders::Colliders;
use sight_cache::SightCache;
use step_cache::StepCache;

pub use position::{ParsePositionError, Position};

#[cfg(all(test, feature = "gui"))]
pub(crate) use colliders::APOTHEM;
pub(crate) use colliders::{
    DEFAULT_OBSTACLE_SCALE, EYE, HAZE_HEIGHT, LEVEL, OBSTACLE_LIMIT, OBSTACLE_SCALES, WAIST,
};
pub(crate) use position::Layout;

pub(super) use colliders::HALF_DEPTH;
pub(super) use crossings::{CrossedHex, Crossing, Join, Line};
pub(super) use sight_cache::{Answers, CACHED_RANGE, CACHED_SIDE, nearby_slot};
pub(super) use step_cache::ApproachCosts;

/// The most columns, and the most rows, of a board.
pub(crate) const BOARD_LIMIT: i16 = 512;
pub(crate) const GREATEST_HEIGHT: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) terrain: Key<Terrain>,
    pub(crate) height: u8,
    pub(crate) haze: Option<Haze>,
}

impl Tile {
    pub(crate) fn new(terrain: Key<Terrain>, height: u8) -> Self {
        Self { terrain, height, haze: None }
    }
}

/// What fills the air over a hex for a while, and stops rays. Only a battle has any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Haze {
    Smoke,
    Fire,
}

impl Ruleset {
    /// What a new board is made of: the first terrain, at height 0.
    pub(crate) fn blank_tile(&self) -> Tile {
        let (terrain, _) = self.terrains.iter().next().expect("a ruleset has a terrain");
        Tile::new(terrain, 0)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) rules: Arc<Ruleset>,
    layout: Layout,
    columns: i16,
    rows: i16,
    /// In reading order.
    tiles: Vec<Tile>,
    /// The hexes whose terrain has health.
    structures: Vec<Position>,
    /// From a hex to its neighbours, by the parity of its row or column.
    edges: [[Position; 6]; 2],
    /// Likewise to the hexes across its corners. Corner `i` lies between edges `i` and `i + 1`.
    corners: [[Position; 6]; 2],
    pub(in crate::rules) colliders: Colliders,
    pub(in crate::rules) sight_cache: SightCache,
    /// Shared by the copies of a board that differ only in smoke and fire.
    pub(in crate::rules) step_cache: Arc<StepCache>,
    changes: Option<GroundChanges>,
    /// Whether a battle has changed it, even in too many hexes to list.
    is_changed: bool,
}

impl Board {
    pub(crate) fn new(
        rules: Arc<Ruleset>,
        layout: Layout,
        columns: i16,
        tiles: Vec<Tile>,
        obstacle_scale: f32,
    ) -> Self {
        let offsets = |to: &dyn Fn(usize) -> Hex| {
            [0, 1].map(|parity| {
                let from = Position::new(parity, parity);
                std::array::from_fn(|side| {
                    let there = layout.position(layout.hex(from) + to(side));
                    there.shifted(Position::new(-parity, -parity))
                })
            })
        };
        let edge = |side: usize| Hex::NEIGHBORS_COORDS[side % 6];
        let structures = (0..tiles.len())
            .filter(|&index| rules.terrains[tiles[index].terrain].is_structure())
            .map(|index| {
                Position::new((index % columns as usize) as i16, (index / columns as usize) as i16)
            })
            .collect();
        Self {
            structures,
            rules,
            layout,
            columns,
            rows: (tiles.len() / columns as usize) as i16,
            tiles,
            edges: offsets(&edge),
            corners: offsets(&|side| edge(side) + edge(side + 1)),
            colliders: Colliders::new(layout, obstacle_scale),
            sight_cache: SightCache::default(),
            step_cache: Arc::default(),
            changes: None,
            is_changed: false,
        }
    }

    /// A board of `size.column` columns and `size.row` rows.
    pub(crate) fn from_fn(
        rules: Arc<Ruleset>,
        layout: Layout,
        size: Position,
        obstacle_scale: f32,
        tile: impl Fn(Position) -> Tile,
    ) -> Self {
        let positions = (0..size.row)
            .flat_map(|row| (0..size.column).map(move |column| Position::new(column, row)));
        Self::new(rules, layout, size.column, positions.map(tile).collect(), obstacle_scale)
    }

    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) fn columns(&self) -> i16 {
        self.columns
    }

    pub(crate) fn rows(&self) -> i16 {
        self.rows
    }

    /// The number of positions, void ones included.
    #[inline]
    pub(crate) fn area(&self) -> usize {
        self.tiles.len()
    }

    pub(crate) fn obstacle_scale(&self) -> f32 {
        self.colliders.scale
    }

    /// Whether the position lies inside the rectangle. It may still be void.
    #[inline]
    pub(crate) fn contains(&self, at: Position) -> bool {
        (at.column as u16) < self.columns as u16 && (at.row as u16) < self.rows as u16
    }

    #[inline]
    pub(crate) fn has_hex(&self, at: Position) -> bool {
        self.contains(at) && !self.terrain(at).is_void()
    }

    /// The dense index of a position inside the rectangle.
    #[inline]
    pub(crate) fn index(&self, at: Position) -> usize {
        at.row as usize * self.columns as usize + at.column as usize
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |at| Position::new(at, row)))
    }

    #[inline]
    pub(crate) fn tile(&self, at: Position) -> Tile {
        self.tiles[self.index(at)]
    }

    #[inline]
    pub(crate) fn terrain(&self, at: Position) -> &Terrain {
        &self.rules.terrains[self.tile(at).terrain]
    }

    #[inline]
    pub(crate) fn height(&self, at: Position) -> u8 {
        self.tile(at).height
    }

    #[inline]
    pub(crate) fn haze(&self, at: Position) -> Option<Haze> {
        self.tile(at).haze
    }

    /// The gates, bridges and the like, in reading order.
    pub(crate) fn structures(&self) -> &[Position] {
        &self.structures
    }

    #[inline]
    pub(crate) fn hex(&self, at: Position) -> Hex {
        self.layout.hex(at)
    }

    #[inline]
    pub(crate) fn distance(&self, from: Position, to: Position) -> u32 {
        self.hex(from).unsigned_distance_to(self.hex(to))
    }

    /// The six adjacent positions, on the board or not.
    #[inline]
    pub(crate) fn neighbours(&self, at: Position) -> [Position; 6] {
        shifted(self.ring(at, false), at)
    }

    /// The six positions across a corner. Corner `i` lies between neighbours `i` and `i + 1`.
    #[inline]
    pub(crate) fn across_corners(&self, at: Position) -> [Position; 6] {
        shifted(self.ring(at, true), at)
    }

    /// The offsets from a hex to its neighbours, or to the hexes across its corners.
    #[inline]
    pub(in crate::rules) fn ring(&self, at: Position, corners: bool) -> &[Position; 6] {
        &(if corners { &self.corners } else { &self.edges })[self.layout.parity(at)]
    }

    /// The positions of the rectangle within `radius` of `centre`, in reading order.
    #[inline]
    pub(crate) fn within(&self, centre: Position, radius: u32) -> impl Iterator<Item = Position> {
        let reach = radius.min(2 * BOARD_LIMIT as u32) as i16;
        let span = move |middle: i16, reach: i16, size: i16| {
            middle.saturating_sub(reach).max(0)..middle.saturating_add(reach + 1).min(size)
        };
        let rows = span(centre.row, reach, self.rows);
        // Straight rows lose half a hex from each end for every row away from the centre.
        let columns = move |row: i16| {
            let lost = if self.layout.in_rows() { row.abs_diff(centre.row) / 2 } else { 0 };
            span(centre.column, reach - lost as i16, self.columns)
        };
        let (middle, mut row, mut rest) = (self.hex(centre), rows.start - 1, 0..0);
        // Nested ranges and a filter say the same, at several times the cost.
        std::iter::from_fn(
            #[inline(always)]
            move || {
                loop {
                    if let Some(at) = rest.next().map(|column| Position::new(column, row)) {
                        if self.hex(at).unsigned_distance_to(middle) <= radius {
                            return Some(at);
                        }
                    } else if row + 1 < rows.end {
                        row += 1;
                        rest = columns(row);
                    } else {
                        return None;
                    }
                }
            },
        )
    }

    /// The position that lies as far beyond `across` as `from` lies before it.
    #[inline]
    pub(crate) fn opposite(&self, from: Position, across: Position) -> Position {
        self.layout.position(self.hex(across) * 2 - self.hex(from))
    }

    /// The positions beyond `start` in the line that leads most directly away from `from`.
    pub(crate) fn away(&self, from: Position, start: Position) -> impl Iterator<Item = Position> {
        let (start, direction) =
            (self.hex(start), self.hex(from).main_direction_to(self.hex(start)));
        (1..).map(move |steps: i32| self.layout.position(start + direction * steps))
    }

    /// The positions from `start` in the line that leads most directly toward `to`, for as long
    /// as each is nearer to it, and short of it.
    pub(crate) fn toward(&self, to: Position, start: Position) -> impl Iterator<Item = Position> {
        let distance = self.distance(start, to);
        (self.away(self.opposite(to, start), start).zip((1..distance).rev()))
            .take_while(move |&(at, left)| self.distance(at, to) == left)
            .map(|(at, _)| at)
    }

    /// Whether a melee blow carries from one hex to the other.
    #[inline]
    pub(crate) fn in_melee_reach(&self, from: Position, to: Position) -> bool {
        self.distance(from, to) == 1 && self.height(from).abs_diff(self.height(to)) <= 1
    }
}

#[inline]
fn shifted(&[a, b, c, d, e, f]: &[Position; 6], by: Position) -> [Position; 6] {
    [a.shifted(by), b.shifted(by), c.shifted(by), d.shifted(by), e.shifted(by), f.shifted(by)]
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.layout, self.columns, self.obstacle_scale())
            == (other.layout, other.columns, other.obstacle_scale())
            && self.tiles == other.tiles
    }
}

#[cfg(test)]
mod tests {
    use super::{Layout::*, *};

    #[test]
    fn within_gives_exactly_the_positions_in_range() {
        let rules = crate::content::built_in();
        for layout in [OddRows, EvenRows, OddColumns, EvenColumns] {
            let board = Board::new(rules.clone(), layout, 9, vec![rules.blank_tile(); 72], 0.85);
            for (centre, radius) in board.positions().flat_map(|at| (0..12).map(move |it| (at, it)))
            {
                let in_range = board.positions().filter(|&at| board.distance(centre, at) <= radius);

                assert!(board.within(centre, radius).eq(in_range), "{layout:?} {centre} {radius}");
            }
        }
    }
}
