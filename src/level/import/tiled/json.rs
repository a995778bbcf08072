//! Reads Tiled's JSON: `.tmj` maps and `.tsj` tilesets, which were once both named `.json`.

use std::collections::BTreeMap;

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;

use super::{
    list_or::ListOr,
    model::{
        Area, Location, Patch, TileEntry, TiledMap, Tileset, TilesetContents, TilesetUse, layout,
        require_type,
    },
    tile_data::TileData,
};
use crate::{
    files::{LoadError, Source, shortened},
    locale::tr,
};

#[derive(Deserialize)]
struct TypedJson {
    /// Files from before Tiled 1.0 have none.
    r#type: Option<String>,
}

#[derive(Deserialize)]
struct MapJson {
    orientation: String,
    #[serde(default)]
    staggeraxis: String,
    #[serde(default)]
    staggerindex: String,
    #[serde(default)]
    infinite: bool,
    width: Option<i32>,
    height: Option<i32>,
    layers: Vec<LayerJson>,
    #[serde(default)]
    tilesets: Vec<TilesetJson>,
}

#[derive(Deserialize)]
struct LayerJson {
    r#type: Option<String>,
    name: Option<String>,
    visible: Option<bool>,
    opacity: Option<f64>,
    encoding: Option<String>,
    compression: Option<String>,
    data: Option<ListOr<u32, String>>,
    chunks: Option<Vec<ChunkJson>>,
    /// Those of a group.
    #[serde(default)]
    layers: Vec<LayerJson>,
    #[serde(default)]
    objects: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct ChunkJson {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    data: ListOr<u32, String>,
}

/// Before Tiled 1.2, tiles and their properties were objects with the tiles' ids as keys.
#[derive(Deserialize)]
struct TilesetJson {
    firstgid: Option<u32>,
    source: Option<String>,
    name: Option<String>,
    tiles: Option<ListOr<TileJson, BTreeMap<u32, TileJson>>>,
    #[serde(default)]
    tileproperties: BTreeMap<u32, BTreeMap<String, Value>>,
}

#[derive(Deserialize)]
struct TileJson {
    id: Option<u32>,
    class: Option<String>,
    r#type: Option<String>,
    #[serde(default)]
    properties: Vec<PropertyJson>,
}

#[derive(Deserialize)]
struct PropertyJson {
    name: String,
    value: Value,
}

pub(super) fn map(source: &Source) -> Result<TiledMap, LoadError> {
    let json: MapJson = parse(source, "map")?;
    let error = |reason| Location::File.error(source, reason);
    let layout =
        layout([&json.orientation, &json.staggeraxis, &json.staggerindex]).map_err(error)?;
    let side = |length: Option<i32>, name: &str| length.ok_or_else(|| error(missing(name)));
    let area = match json.infinite {
        true => None,
        false => {
            Some(Area::new([0, 0], [side(json.width, "width")?, side(json.height, "height")?]))
        }
    };
    let tileset_use = |mut json: TilesetJson| {
        let first_id = json.firstgid.ok_or_else(|| error(missing("firstgid")))?;
        let contents = match json.source.take() {
            Some(file) => TilesetContents::File(file),
            None => TilesetContents::Embedded(json.into()),
        };
        Ok(TilesetUse { first_id, contents })
    };
    let mut map = TiledMap {
        location: Location::File,
        layout,
        area,
        patches: Vec::new(),
        tilesets: json.tilesets.into_iter().map(tileset_use).collect::<Result<_, LoadError>>()?,
        hidden_layers: 0,
        objects: 0,
    };
    json.layers.into_iter().try_for_each(|layer| layer.add_to(&mut map, true, source))?;
    Ok(map)
}

pub(super) fn tileset(source: &Source) -> Result<Tileset, LoadError> {
    parse::<TilesetJson>(source, "tileset").map(Tileset::from)
}

fn missing(name: &str) -> String {
    tr!("tiled-field-missing", name)
}

fn parse<T: DeserializeOwned>(source: &Source, wanted: &str) -> Result<T, LoadError> {
    let located = |error: serde_json::Error| {
        let line = source.text.split('\n').nth(error.line().saturating_sub(1));
        let line = line.unwrap_or(&source.text);
        let column = line.floor_char_boundary(error.column().saturating_sub(1));
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause: String = error.to_string().replace(&place, "").chars().take(200).collect();
        let reason = match error.is_data() {
            true => tr!("tiled-bad-contents", wanted, cause),
            false => tr!("tiled-bad-json", cause),
        };
        source.error(&line[column..], reason)
    };
    // Asked first, since a file of another type would only be found to lack some field.
    let TypedJson { r#type } = serde_json::from_str(&source.text).map_err(located)?;
    require_type(r#type.as_deref().map_or(wanted, str::trim), wanted)
        .map_err(|reason| Location::File.error(source, reason))?;
    serde_json::from_str(&source.text).map_err(located)
}

impl LayerJson {
    fn add_to(self, map: &mut TiledMap, is_shown: bool, source: &Source) -> Result<(), LoadError> {
        let is_shown = is_shown && self.visible != Some(false) && self.opacity != Some(0.0);
        map.objects += self.objects.len();
        self.layers.into_iter().try_for_each(|layer| layer.add_to(map, is_shown, source))?;
        let has_tiles = self.data.is_some() || self.chunks.is_some();
        if !has_tiles && self.r#type.as_deref() != Some("tilelayer") {
            return Ok(());
        } else if !is_shown {
            map.hidden_layers += 1;
            return Ok(());
        }
        // Every chunk has a copy of these, so their length is bounded.
        let encoding = shortened(self.encoding.as_deref().unwrap_or("base64"));
        let compression = shortened(self.compression.as_deref().unwrap_or_default());
        let location = match &self.name {
            Some(name) => Location::Layer(shortened(name)),
            None => Location::File,
        };
        let patch = |area, data| {
            let data = match data {
                ListOr::List(ids) => TileData::Listed(ids),
                ListOr::Other(text) => TileData::Encoded {
                    text,
                    encoding: encoding.clone(),
                    compression: compression.clone(),
                },
            };
            Patch { location: location.clone(), area, data }
        };
        match (map.area, self.data, self.chunks) {
            (Some(area), Some(data), _) => map.patches.push(patch(area, data)),
            (Some(_), None, _) => return Err(location.error(source, missing("data"))),
            (None, _, Some(chunks)) => map.patches.extend(chunks.into_iter().map(|chunk| {
                patch(Area::new([chunk.x, chunk.y], [chunk.width, chunk.height]), chunk.data)
            })),
            (None, _, None) => return Err(location.error(source, missing("chunks"))),
        }
        Ok(())
    }
}

impl From<TilesetJson> for Tileset {
    fn from(json: TilesetJson) -> Self {
        let listed: Vec<_> = match json.tiles {
            Some(ListOr::List(tiles)) => {
                tiles.into_iter().filter_map(|tile| Some((tile.id?, tile))).collect()
            }
            Some(ListOr::Other(by_id)) => by_id.into_iter().collect(),
            None => Vec::new(),
        };
        let mut tiles = BTreeMap::new();
        for (id, tile) in listed {
            let properties = tile.properties.into_iter().map(|it| (it.name, as_text(it.value)));
            let classes = tile.class.into_iter().chain(tile.r#type).collect();
            tiles.insert(id, TileEntry { id, classes, properties: properties.collect() });
        }
        for (id, properties) in json.tileproperties {
            let bare = TileEntry { id, classes: Vec::new(), properties: Vec::new() };
            let properties = properties.into_iter().map(|(name, value)| (name, as_text(value)));
            tiles.entry(id).or_insert(bare).properties.extend(properties);
        }
        Self { name: json.name.unwrap_or_default(), tiles: tiles.into_values().collect() }
    }
}

/// A property's value as the XML would hold it, where 2.0 is `2`.
fn as_text(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
    }
}
