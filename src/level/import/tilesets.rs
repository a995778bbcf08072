//! What the tilesets of a Tiled map say that each tile stands for.

use std::{collections::BTreeMap, path::Path};

use roxmltree::Node;

use super::xml::{self, children};
use crate::{
    files::{LoadError, Source, unknown},
    rules::{GREATEST_HEIGHT, Id, Key, Ruleset, Terrain},
};

/// Each external tileset is a file to read, and nothing else bounds their number.
const TILESET_LIMIT: usize = 256;

#[derive(Clone, Copy, Default)]
pub(super) struct TileMeaning {
    pub(super) terrain: Option<Key<Terrain>>,
    pub(super) height: u8,
    /// The side that starts on it.
    pub(super) start: Option<u32>,
}

/// By the ids that the map's layers use.
pub(super) fn meanings(
    source: &Source,
    map: Node,
    folder: &Path,
    rules: &Ruleset,
    losses: &mut Vec<String>,
) -> Result<BTreeMap<u32, TileMeaning>, LoadError> {
    let mut meanings = BTreeMap::new();
    for (index, tileset) in children(map, "tileset").enumerate() {
        if index == TILESET_LIMIT {
            return Err(xml::error(
                source,
                tileset,
                format!("the map is over the limit of {TILESET_LIMIT} tilesets"),
            ));
        }
        let first: u32 = xml::number(source, tileset, "firstgid")?;
        let tiles = match tileset.attribute("source") {
            None => tiles(tileset, rules, losses),
            Some(file) => external(&folder.join(file), rules, losses).unwrap_or_else(|error| {
                let cause =
                    error.headlines().next().unwrap_or_default().replacen(": error: ", ": ", 1);
                losses.push(format!("a tileset was left out: {cause}"));
                Vec::new()
            }),
        };
        meanings.extend(tiles.into_iter().map(|(id, meaning)| (first.saturating_add(id), meaning)));
    }
    Ok(meanings)
}

fn external(
    path: &Path,
    rules: &Ruleset,
    losses: &mut Vec<String>,
) -> Result<Vec<(u32, TileMeaning)>, LoadError> {
    // A map could name a device or a pipe, which would never end.
    if !path.is_file() {
        return Err(LoadError::about(&path.display().to_string(), "there is no such file"));
    }
    let source = super::with_plain_spaces(Source::read(path)?);
    Ok(tiles(xml::parse(&source, &xml::tidied(&source)?)?.root_element(), rules, losses))
}

fn tiles(tileset: Node, rules: &Ruleset, losses: &mut Vec<String>) -> Vec<(u32, TileMeaning)> {
    let tile = |tile: Node| {
        let property = |name: &str| {
            let mut all = children(tile, "properties").flat_map(|list| children(list, "property"));
            all.find(|it| {
                it.attribute("name").is_some_and(|it| it.trim().eq_ignore_ascii_case(name))
            })?
            .attribute("value")
            .map(str::trim)
        };
        // Most versions of Tiled store a tile's class as `type`.
        let names = [property("terrain"), tile.attribute("class"), tile.attribute("type")];
        let terrain =
            names.into_iter().flatten().find_map(|name| rules.terrains.find(&Id::new(name)));
        let height =
            property("height").map(|it| it.parse().ok().filter(|&it| it <= GREATEST_HEIGHT));
        let start = property("start").map(|it| it.parse().ok());
        let faults = [
            property("terrain")
                .filter(|_| terrain.is_none())
                .map(|name| unknown("terrain", name, rules.terrains.ids())),
            (height == Some(None)).then(|| {
                format!(
                    "its `height` is not a whole number from 0 to {GREATEST_HEIGHT}, so it is 0"
                )
            }),
            (start == Some(None)).then(|| "its `start` is not the number of a side".into()),
        ];
        let id: u32 = tile.attribute("id")?.trim().parse().ok()?;
        for fault in faults.into_iter().flatten().filter(|_| losses.len() < 20).collect::<Vec<_>>()
        {
            losses.push(format!("tile {id} of a tileset: {fault}"));
        }
        let meaning =
            TileMeaning { terrain, height: height.flatten().unwrap_or(0), start: start.flatten() };
        Some((id, meaning))
    };
    children(tileset, "tile").filter_map(tile).collect()
}
