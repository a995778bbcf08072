//! What is needed of Tiled's maps and tilesets, whether they were saved as XML or as JSON.

use super::tile_data::TileData;
use crate::{
    files::{LoadError, Source, shortened},
    locale::tr,
    rules::Layout,
};

pub(super) struct TiledMap {
    pub(super) location: Location,
    pub(super) layout: Layout,
    /// An infinite map has none.
    pub(super) area: Option<Area>,
    /// Those of the layers that are shown, the lowest first.
    pub(super) patches: Vec<Patch>,
    pub(super) tilesets: Vec<TilesetUse>,
    pub(super) hidden_layers: usize,
    pub(super) objects: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Area {
    pub(super) left: i64,
    pub(super) top: i64,
    pub(super) width: i64,
    pub(super) height: i64,
}

impl Area {
    pub(super) fn new([left, top]: [i32; 2], [width, height]: [i32; 2]) -> Self {
        Self { left: left.into(), top: top.into(), width: width.into(), height: height.into() }
    }
}

/// A rectangle of tiles: a layer, or a chunk of one.
pub(super) struct Patch {
    pub(super) location: Location,
    pub(super) area: Area,
    pub(super) data: TileData,
}

pub(super) struct TilesetUse {
    /// What the map's layers call its tile 0.
    pub(super) first_id: u32,
    pub(super) contents: TilesetContents,
}

pub(super) enum TilesetContents {
    Embedded(Tileset),
    /// A path from the map's folder.
    File(String),
}

pub(super) struct Tileset {
    pub(super) name: String,
    pub(super) tiles: Vec<TileEntry>,
}

pub(super) struct TileEntry {
    pub(super) id: u32,
    /// Its `class` and its `type`, which is the same thing in other versions of Tiled.
    pub(super) classes: Vec<String>,
    /// Names and values.
    pub(super) properties: Vec<(String, String)>,
}

impl TileEntry {
    pub(super) fn property(&self, name: &str) -> Option<&str> {
        let found = self.properties.iter().find(|it| it.0.trim().eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim())
    }
}

/// Where something stands in its file, as nearly as the parser can say.
#[derive(Clone)]
pub(super) enum Location {
    File,
    Offset(usize),
    Layer(String),
}

impl Location {
    pub(super) fn error(&self, source: &Source, reason: String) -> LoadError {
        match self {
            Self::File => LoadError::about(&source.name, reason),
            Self::Offset(offset) => source.error(&source.text[*offset..], reason),
            Self::Layer(layer) => {
                LoadError::about(&source.name, tr!("tiled-in-layer", layer, reason))
            }
        }
    }
}

/// From a map's `orientation`, `staggeraxis` and `staggerindex`.
pub(super) fn layout(settings: [&str; 3]) -> Result<Layout, String> {
    match settings.map(str::trim) {
        ["hexagonal", "y", "odd"] => Ok(Layout::OddRows),
        ["hexagonal", "y", "even"] => Ok(Layout::EvenRows),
        ["hexagonal", "x", "odd"] => Ok(Layout::OddColumns),
        ["hexagonal", "x", "even"] => Ok(Layout::EvenColumns),
        ["hexagonal", ..] => Err(tr!("tiled-bad-stagger")),
        [other, ..] => Err(tr!("tiled-not-hexagonal", orientation = shortened(other))),
    }
}

/// Checks what a file says that it holds: a `map` or a `tileset`.
pub(super) fn require_type(found: &str, wanted: &str) -> Result<(), String> {
    match found == wanted {
        true => Ok(()),
        false => Err(tr!("tiled-wrong-type", wanted, found = shortened(found))),
    }
}
