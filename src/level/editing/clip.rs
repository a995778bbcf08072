//! Copies, moves, turns and mirrors a piece of a level, with what is on it.

use std::collections::{BTreeMap, BTreeSet};

use hexx::Hex;

use super::Draft;
use crate::{
    level::Placement,
    locale::tr,
    rules::{Board, Layout, Position, Tile},
};

/// Hexes and units, measured from the hex that the piece is held by.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clip {
    tiles: Vec<(Hex, Tile)>,
    /// Each with its index in the level that it came from.
    units: Vec<(Hex, usize, Placement)>,
}

impl Clip {
    pub(crate) fn copy(draft: &Draft, hexes: &BTreeSet<Position>, held_by: Position) -> Self {
        let board = draft.board();
        let offset = |at| board.hex(at) - board.hex(held_by);
        let units =
            draft.spec().units.iter().enumerate().filter(|(_, unit)| hexes.contains(&unit.at));
        Self {
            tiles: hexes
                .iter()
                .filter(|&&at| board.contains(at))
                .map(|&at| (offset(at), board.tile(at)))
                .collect(),
            units: units.map(|(index, unit)| (offset(unit.at), index, unit.clone())).collect(),
        }
    }

    fn map(&mut self, change: impl Fn(Hex) -> Hex) {
        let offsets = self
            .tiles
            .iter_mut()
            .map(|tile| &mut tile.0)
            .chain(self.units.iter_mut().map(|unit| &mut unit.0));
        offsets.for_each(|offset| *offset = change(*offset));
    }

    /// A sixth of a turn, clockwise.
    pub(crate) fn turn(&mut self) {
        self.map(Hex::clockwise);
    }

    /// Swaps left and right.
    pub(crate) fn mirror(&mut self, layout: Layout) {
        self.map(|hex| {
            if layout.in_rows() { Hex::new(hex.z(), hex.y) } else { Hex::new(-hex.x, -hex.z()) }
        });
    }

    /// The hexes that it covers when held at `at`, each with its tile.
    pub(crate) fn laid(&self, board: &Board, at: Position) -> Vec<(Position, Tile)> {
        let place = |&(offset, tile): &(Hex, Tile)| Some((landing(board, at, offset)?, tile));
        self.tiles.iter().filter_map(place).collect()
    }

    fn lay(&self, draft: &mut Draft, at: Position) -> BTreeSet<Position> {
        let tiles = self.laid(draft.board(), at);
        tiles.iter().for_each(|&(at, tile)| draft.set_tile(at, tile));
        tiles.into_iter().map(|(at, _)| at).collect()
    }

    /// Lays a copy down, and returns the hexes that it covers.
    pub(crate) fn paste(
        &self,
        draft: &mut Draft,
        at: Position,
    ) -> Result<BTreeSet<Position>, String> {
        let place = |(offset, _, unit): &(Hex, usize, Placement)| {
            Some(Placement { at: landing(draft.board(), at, *offset)?, ..unit.clone() })
        };
        let units: Vec<_> = self.units.iter().filter_map(place).collect();
        draft.rewrite(|spec| {
            for mut unit in units {
                // Objectives find a unit by its name, so a copy must not share it.
                if spec.units_named(&unit.name).next().is_some() {
                    unit.name.clear();
                }
                spec.adopt_faction(&unit.faction);
                spec.units.push(unit);
            }
        })?;
        Ok(self.lay(draft, at))
    }

    /// Moves the piece from where it was just copied. Its units stay the same units, and zones go along.
    pub(crate) fn relocate(
        &self,
        draft: &mut Draft,
        from: &BTreeSet<Position>,
        to: Position,
    ) -> Result<BTreeSet<Position>, String> {
        let place = |(offset, index, _): &(Hex, usize, Placement)| {
            Some((*index, landing(draft.board(), to, *offset)?))
        };
        let is_current = |(_, index, unit): &(Hex, usize, Placement)| {
            draft.spec().units.get(*index) == Some(unit)
        };
        if !self.units.iter().all(is_current) {
            return Err(tr!("edit-selection-changed"));
        }
        let laid = self.laid(draft.board(), to);
        if laid.len() < self.tiles.len() {
            return Err(tr!("edit-selection-off-board"));
        }
        let moves: Vec<_> = self.units.iter().filter_map(place).collect();
        let sources = from.iter().copied().filter(|&at| draft.board().contains(at));
        let landings: BTreeMap<_, _> = sources.zip(laid.into_iter().map(|(at, _)| at)).collect();
        draft.rewrite(|spec| {
            moves.into_iter().for_each(|(index, at)| spec.units[index].at = at);
            spec.move_hexes(|at| landings.get(&at).copied().unwrap_or(at), |_| true);
        })?;
        draft.flatten(from);
        Ok(self.lay(draft, to))
    }
}

fn landing(board: &Board, held_at: Position, offset: Hex) -> Option<Position> {
    Some(board.layout().position(board.hex(held_at) + offset)).filter(|&at| board.contains(at))
}

impl Draft {
    fn flatten(&mut self, hexes: &BTreeSet<Position>) {
        let blank = self.board().rules.blank_tile();
        hexes.iter().for_each(|&at| self.set_tile(at, blank));
    }

    /// Makes hexes blank, and removes the units on them.
    pub(crate) fn erase(&mut self, hexes: &BTreeSet<Position>) -> Result<(), String> {
        self.flatten(hexes);
        self.rewrite(|spec| spec.units.retain(|unit| !hexes.contains(&unit.at)))
    }
}
