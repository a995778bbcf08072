//! Converts other games' maps. An importer reads its format into an [`ImportedMap`], and the rest
//! is shared.

mod armies;
mod format;
mod imported_map;
mod reading;
mod tile_name;
mod tiled;
mod wesnoth;

use std::{path::Path, sync::Arc};

use super::Level;
use crate::{
    content::Mods,
    files::{LoadError, Source, printable},
    rules::{Board, Key, Position, Terrain},
    words::capitalised,
};
use format::MapFormat;

pub(crate) use format::{has_map_extension, is_map};
pub(crate) use imported_map::ShownTile;
pub(crate) use tile_name::TileName;

#[derive(Debug)]
pub(crate) struct Imported {
    pub(crate) level: Level,
    /// A line for each sort of thing that could not be carried over.
    pub(crate) losses: Vec<String>,
    pub(crate) tiles: Vec<ShownTile>,
}

/// `tiles` gives terrains to the tiles of a Tiled map.
pub(crate) fn import(
    path: &Path,
    mods: &Mods,
    tiles: &[(TileName, Key<Terrain>)],
) -> Result<Imported, LoadError> {
    convert(Source::read(path)?, path, mods, tiles)
}

pub(crate) fn convert(
    source: Source,
    path: &Path,
    mods: &Mods,
    tiles: &[(TileName, Key<Terrain>)],
) -> Result<Imported, LoadError> {
    let source = reading::with_plain_spaces(source);
    let mut map = match MapFormat::of(path, &source.text) {
        MapFormat::Tiled(syntax) => tiled::map(&source, syntax, path, &mods.rules, tiles)?,
        MapFormat::Wesnoth => wesnoth::map(&source, path, &mods.rules)?,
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
    let losses = map.losses.iter().map(|loss| printable(loss)).collect();
    Ok(Imported { level, losses, tiles: map.shown_tiles })
}
