//! How a person names one tile of a Tiled map.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileName {
    /// With a tileset, `id` is the one that Tiled shows. With none, it is the one that the map's
    /// layers hold, which counts on through all of its tilesets.
    pub(super) tileset: Option<String>,
    pub(super) id: u32,
}

impl TileName {
    /// From `TILESET:ID`, or a bare `ID`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (tileset, id) = match text.rsplit_once(':') {
            Some((tileset, id)) => (Some(tileset.trim().into()), id),
            None => (None, text),
        };
        Some(Self { tileset, id: id.trim().parse().ok()? })
    }
}

impl fmt::Display for TileName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.tileset {
            Some(tileset) => write!(formatter, "{tileset}:{}", self.id),
            None => write!(formatter, "{}", self.id),
        }
    }
}
