//! What an importer makes of a map.

use std::collections::BTreeMap;

use super::tile_name::TileName;
use crate::{
    locale::tr,
    rules::{BOARD_LIMIT, Id, Key, Layout, Position, Ruleset, Terrain, Tile},
};

pub(super) struct ImportedMap {
    pub(super) layout: Layout,
    pub(super) size: Position,
    /// In reading order.
    pub(super) tiles: Vec<Tile>,
    /// By the number of the side.
    pub(super) starts: BTreeMap<u32, Position>,
    /// What could not be carried over.
    pub(super) losses: Vec<String>,
    /// Only a Tiled map has any.
    pub(super) shown_tiles: Vec<ShownTile>,
}

/// One of the tiles that a Tiled map shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownTile {
    pub(crate) name: TileName,
    /// `None` where nothing says what it is, and grass stands in.
    pub(crate) terrain: Option<Key<Terrain>>,
    pub(crate) hexes: Vec<Position>,
}

/// A built-in terrain. Mods can change one, but not take it away.
pub(super) fn terrain(rules: &Ruleset, id: &str) -> Key<Terrain> {
    rules.terrains.find(&Id::new(id)).unwrap_or(rules.blank_tile().terrain)
}

pub(super) fn checked_size(columns: i64, rows: i64) -> Result<Position, String> {
    match (columns, rows) {
        (..=0, _) | (_, ..=0) => Err(tr!("import-no-hexes")),
        _ if columns.max(rows) > BOARD_LIMIT.into() => {
            Err(tr!("import-too-large", columns, rows, limit = BOARD_LIMIT))
        }
        _ => Ok(Position::new(columns as i16, rows as i16)),
    }
}
