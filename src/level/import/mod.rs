//! Converts other games' maps. An importer reads its format into a [`ImportedMap`], and the rest is shared.

mod armies;
mod tiled;
mod tiled_data;
mod tilesets;
mod wesnoth;
mod xml;

use std::{collections::BTreeMap, path::Path, sync::Arc};

use super::Level;
use crate::{
    content::Mods,
    files::{LoadError, Source, has_extension, printable},
    rules::{BOARD_LIMIT, Board, Id, Key, Layout, Position, Ruleset, Terrain, Tile, capitalised},
};

/// What an importer makes of a map.
struct ImportedMap {
    layout: Layout,
    size: Position,
    /// In reading order.
    tiles: Vec<Tile>,
    /// By the number of the side.
    starts: BTreeMap<u32, Position>,
    /// What could not be carried over.
    losses: Vec<String>,
}

pub(crate) fn is_map(path: &Path) -> bool {
    has_extension(path, "map") || has_extension(path, "tmx")
}

/// The level, and a line for each sort of thing that could not be carried over. `tiles` gives
/// terrains to the tile ids of a Tiled map.
pub(crate) fn import(
    path: &Path,
    mods: &Mods,
    tiles: &[(u32, Key<Terrain>)],
) -> Result<(Level, Vec<String>), LoadError> {
    convert(Source::read(path)?, path, mods, tiles)
}

pub(crate) fn convert(
    source: Source,
    path: &Path,
    mods: &Mods,
    tiles: &[(u32, Key<Terrain>)],
) -> Result<(Level, Vec<String>), LoadError> {
    let source = with_plain_spaces(source);
    let is_tiled = has_extension(path, "tmx") || source.text.trim_start().starts_with('<');
    let mut map = match is_tiled {
        true => tiled::map(&source, path.parent().unwrap_or(path), &mods.rules, tiles)?,
        false => wesnoth::map(&source, &mods.rules)?,
    };
    let mut level = Level::blank(mods.clone(), map.layout, Position::new(1, 1));
    let (rules, scale) = (mods.rules.clone(), level.board.obstacle_scale());
    level.board = Arc::new(Board::new(rules, map.layout, map.size.column, map.tiles, scale));
    level.spec.name = capitalised(
        path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ").trim(),
    );
    level.encoding_warning = source.encoding_warning();
    // Armies on a large map need time to find one another.
    level.spec.round_limit = level.spec.round_limit.max((map.size.column + map.size.row) as u16);
    armies::set_up(&mut level, &map.starts, &mut map.losses)
        .map_err(|reason| LoadError::about(&source.name, reason))?;
    Ok((level, map.losses.iter().map(|loss| printable(loss)).collect()))
}

fn with_plain_spaces(source: Source) -> Source {
    Source { text: source.text.replace('\u{A0}', " "), ..source }
}

/// A built-in terrain. Mods can change one, but not take it away.
fn terrain(rules: &Ruleset, id: &str) -> Key<Terrain> {
    rules.terrains.find(&Id::new(id)).unwrap_or(rules.blank_tile().terrain)
}

fn checked_size(columns: i64, rows: i64) -> Result<Position, String> {
    match (columns, rows) {
        (..=0, _) | (_, ..=0) => Err("the map has no hexes".into()),
        _ if columns.max(rows) > BOARD_LIMIT.into() => Err(format!(
            "the map is {columns} × {rows} hexes, and the limit is {BOARD_LIMIT} × {BOARD_LIMIT}"
        )),
        _ => Ok(Position::new(columns as i16, rows as i16)),
    }
}

/// The first few of a list, for a warning.
fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    const LISTED: usize = 24;
    let more = if items.len() > LISTED { ", …" } else { "" };
    items
        .take(LISTED)
        .map(|item| item.chars().take(40).collect::<String>())
        .collect::<Vec<_>>()
        .join(", ")
        + more
}
