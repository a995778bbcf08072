//! Reads a hexagonal map from Tiled. Its XML and its JSON are read into one model.

mod ground;
mod json;
mod list_or;
mod model;
mod tile_data;
mod tilesets;
mod tmx;
mod xml;

use std::{collections::BTreeMap, path::Path};

use super::{
    format::Syntax,
    imported_map::{ImportedMap, ShownTile, terrain},
    tile_name::TileName,
};
use crate::{
    files::{LoadError, Source},
    locale::tr,
    rules::{Key, Position, Ruleset, Terrain, Tile},
};
use ground::TileGround;
use tilesets::Tilesets;

pub(super) fn map(
    source: &Source,
    syntax: Syntax,
    path: &Path,
    rules: &Ruleset,
    given: &[(TileName, Key<Terrain>)],
) -> Result<ImportedMap, LoadError> {
    let map = match syntax {
        Syntax::Xml => tmx::map(source)?,
        Syntax::Json => json::map(source)?,
    };
    let error = |reason| map.location.error(source, reason);
    let ground = TileGround::new(source, map.area, map.patches)?;
    let size = ground.size().map_err(error)?;
    let hexes = (0..size.row)
        .flat_map(|row| (0..size.column).map(move |column| Position::new(column, row)));
    let mut shown = BTreeMap::<_, Vec<_>>::new();
    for (id, at) in hexes.clone().filter_map(|at| Some((ground.id_at(at)?, at))) {
        shown.entry(id).or_default().push(at);
    }

    let mut losses = Vec::from_iter(
        (map.hidden_layers > 0).then(|| tr!("tiled-hidden-layers", count = map.hidden_layers)),
    );
    let folder = path.parent().unwrap_or(path);
    let mut tilesets = Tilesets::read(map.tilesets, folder, rules, &mut losses).map_err(error)?;
    for (name, terrain) in given {
        match tilesets.id_of(name).filter(|id| shown.contains_key(id)) {
            Some(id) => tilesets.set_terrain(id, *terrain),
            None => losses.push(tr!("tiled-tile-not-shown", tile = name.to_string())),
        }
    }
    losses.extend(tilesets.unknown_tiles(shown.keys().copied()));

    let (grass, void) = (terrain(rules, "grass"), terrain(rules, "void"));
    let (mut tiles, mut starts, mut spare_starts) = (Vec::new(), BTreeMap::new(), 0);
    for at in hexes {
        let Some(meaning) = ground.id_at(at).map(|id| tilesets.meaning(id)) else {
            tiles.push(Tile::new(void, 0));
            continue;
        };
        spare_starts +=
            usize::from(meaning.start.is_some_and(|side| *starts.entry(side).or_insert(at) != at));
        tiles.push(Tile::new(meaning.terrain.unwrap_or(grass), meaning.height));
    }
    losses.extend((map.objects > 0).then(|| tr!("tiled-objects", count = map.objects)));
    losses.extend((spare_starts > 0).then(|| tr!("tiled-repeated-starts", count = spare_starts)));
    let shown_tiles = (shown.into_iter())
        .map(|(id, hexes)| ShownTile {
            name: tilesets.name_of(id),
            terrain: tilesets.meaning(id).terrain,
            hexes,
        })
        .collect();
    Ok(ImportedMap { layout: map.layout, size, tiles, starts, losses, shown_tiles })
}
