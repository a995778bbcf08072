//! What the tilesets of a Tiled map say that each tile stands for.

use std::{collections::BTreeMap, path::Path};

use roxmltree::Node;

use super::xml::{self, children};
use crate::{
    files::{LoadError, Source},
    rules::{GREATEST_HEIGHT, Id, Key, Ruleset, Terrain},
};

/// Each external tileset is a file to read, and nothing else bounds their number.
const TILESET_LIMIT: usize = 256;

#[derive(Clone, Copy, Default)]
pub(super) struct Meaning {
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
) -> Result<BTreeMap<u32, Meaning>, LoadError> {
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
            None => tiles(tileset, rules),
            Some(file) => external(&folder.join(file), rules).unwrap_or_else(|error| {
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

fn external(path: &Path, rules: &Ruleset) -> Result<Vec<(u32, Meaning)>, LoadError> {
    // A map could name a device or a pipe, which would never end.
    if !path.is_file() {
        return Err(LoadError::about(&path.display().to_string(), "there is no such file"));
    }
    let mut source = Source::read(path)?;
    source.text = source.text.replace('\u{A0}', " ");
    Ok(tiles(xml::parse(&source, &xml::tidied(&source)?)?.root_element(), rules))
}

fn tiles(tileset: Node, rules: &Ruleset) -> Vec<(u32, Meaning)> {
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
        let meaning = Meaning {
            terrain: names
                .into_iter()
                .flatten()
                .find_map(|name| rules.terrains.find(&Id::new(name))),
            height: property("height")
                .and_then(|it| it.parse().ok())
                .unwrap_or(0)
                .min(GREATEST_HEIGHT),
            start: property("start").and_then(|it| it.parse().ok()),
        };
        Some((tile.attribute("id")?.trim().parse().ok()?, meaning))
    };
    children(tileset, "tile").filter_map(tile).collect()
}
