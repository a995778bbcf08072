//! What the tilesets of a Tiled map say that each tile stands for.

use std::{collections::BTreeMap, path::Path};

use super::{
    json,
    model::{TileEntry, Tileset, TilesetContents, TilesetUse},
    tmx,
};
use crate::{
    files::{LoadError, printable, shortened, unknown},
    level::import::{format::Syntax, reading::referenced, tile_name::TileName},
    locale::tr,
    rules::{GREATEST_HEIGHT, Id, Key, Ruleset, Terrain},
};

/// Each external tileset is a file to read, and nothing else bounds their number.
const TILESET_LIMIT: usize = 256;
/// The most bad properties that get a warning each.
const FAULT_LIMIT: usize = 20;

#[derive(Clone, Copy, Default)]
pub(super) struct TileMeaning {
    pub(super) terrain: Option<Key<Terrain>>,
    pub(super) height: u8,
    /// The side that starts on it.
    pub(super) start: Option<u32>,
}

/// A property whose value cannot be used.
enum TileFault<'a> {
    Terrain(&'a str),
    Height,
    Start,
}

#[derive(Default)]
pub(super) struct Tilesets {
    /// What each is called in messages and on the command line, by its first id.
    labels: BTreeMap<u32, String>,
    /// By the ids that the map's layers use.
    meanings: BTreeMap<u32, TileMeaning>,
    faults: usize,
}

impl Tilesets {
    pub(super) fn read(
        uses: Vec<TilesetUse>,
        folder: &Path,
        rules: &Ruleset,
        losses: &mut Vec<String>,
    ) -> Result<Self, String> {
        if uses.len() > TILESET_LIMIT {
            return Err(tr!("tiled-too-many-tilesets", limit = TILESET_LIMIT));
        }
        let mut all = Self::default();
        for (index, TilesetUse { first_id, contents }) in uses.into_iter().enumerate() {
            let tileset = match contents {
                TilesetContents::Embedded(tileset) => tileset,
                TilesetContents::File(file) => {
                    let path = folder.join(file.replace('\\', "/"));
                    external(&path, losses).unwrap_or_else(|error| {
                        losses.extend(error.into_warning().map(|it| {
                            tr!("tiled-tileset-left-out", file = it.file, cause = it.message)
                        }));
                        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
                        Tileset { name, tiles: Vec::new() }
                    })
                }
            };
            let name = printable(&shortened(tileset.name.trim()));
            let is_distinct = !name.is_empty() && all.first_id(&name).is_none();
            let label = if is_distinct { name } else { format!("#{}", index + 1) };
            for tile in &tileset.tiles {
                let (meaning, faults) = meaning(tile, rules);
                all.meanings.insert(first_id.saturating_add(tile.id), meaning);
                let told = faults.iter().take(FAULT_LIMIT.saturating_sub(all.faults));
                losses.extend(told.map(|fault| fault.describe(tile.id, &label, rules)));
                all.faults += faults.len();
            }
            all.labels.insert(first_id, label);
        }
        if all.faults > FAULT_LIMIT {
            losses.push(tr!("tiled-more-faults", count = all.faults - FAULT_LIMIT));
        }
        Ok(all)
    }

    pub(super) fn meaning(&self, id: u32) -> TileMeaning {
        self.meanings.get(&id).copied().unwrap_or_default()
    }

    pub(super) fn set_terrain(&mut self, id: u32, terrain: Key<Terrain>) {
        self.meanings.entry(id).or_default().terrain = Some(terrain);
    }

    /// The id that the layers use for a tile, unless there is no such tileset or it ends sooner.
    pub(super) fn id_of(&self, name: &TileName) -> Option<u32> {
        let Some(label) = &name.tileset else { return Some(name.id) };
        let first = self.first_id(label)?;
        first.checked_add(name.id).filter(|&id| self.owner(id) == Some(first))
    }

    /// The reverse of [`Tilesets::id_of`].
    pub(super) fn name_of(&self, id: u32) -> TileName {
        let first = self.owner(id);
        TileName { tileset: first.map(|it| self.labels[&it].clone()), id: id - first.unwrap_or(0) }
    }

    /// A warning for each tileset that has tiles with no terrain among `ids`.
    pub(super) fn unknown_tiles(&self, ids: impl Iterator<Item = u32>) -> Vec<String> {
        let mut by_owner = BTreeMap::<_, Vec<_>>::new();
        for id in ids.filter(|&id| self.meaning(id).terrain.is_none()) {
            let owner = self.owner(id);
            by_owner.entry(owner).or_default().push((id - owner.unwrap_or(0)).to_string());
        }
        let warning = |(owner, ids): (Option<u32>, Vec<String>)| {
            let ids = ids.join(", ");
            match owner {
                Some(first) => tr!("tiled-unknown-tiles", tileset = self.labels[&first], ids),
                None => tr!("tiled-tiles-of-no-tileset", ids),
            }
        };
        by_owner.into_iter().map(warning).collect()
    }

    /// The first id of the tileset that holds an id.
    fn owner(&self, id: u32) -> Option<u32> {
        self.labels.range(..=id).next_back().map(|(&first, _)| first)
    }

    fn first_id(&self, label: &str) -> Option<u32> {
        let found =
            self.labels.iter().find(|(_, other)| Id::new(other) == Id::new(&shortened(label)));
        found.map(|(&first, _)| first)
    }
}

fn external(path: &Path, losses: &mut Vec<String>) -> Result<Tileset, LoadError> {
    let source = referenced(path, losses)?;
    match Syntax::of(path, &source.text).unwrap_or(Syntax::Xml) {
        Syntax::Xml => tmx::tileset(&source),
        Syntax::Json => json::tileset(&source),
    }
}

fn meaning<'a>(tile: &'a TileEntry, rules: &Ruleset) -> (TileMeaning, Vec<TileFault<'a>>) {
    let named = tile.property("terrain");
    let names = || named.into_iter().chain(tile.classes.iter().map(String::as_str));
    let terrain = (names().find_map(|name| rules.terrains.find(&Id::new(name))))
        .or_else(|| names().find_map(|name| run_together(name, rules)));
    let height =
        tile.property("height").map(|it| it.parse().ok().filter(|&it| it <= GREATEST_HEIGHT));
    let start = tile.property("start").map(|it| it.parse().ok());
    let faults = [
        named.filter(|_| terrain.is_none()).map(TileFault::Terrain),
        (height == Some(None)).then_some(TileFault::Height),
        (start == Some(None)).then_some(TileFault::Start),
    ];
    let meaning =
        TileMeaning { terrain, height: height.flatten().unwrap_or(0), start: start.flatten() };
    (meaning, faults.into_iter().flatten().collect())
}

/// The terrain whose id of several words is written as a class's name is: `LowWall` or `low_wall`.
fn run_together(name: &str, rules: &Ruleset) -> Option<Key<Terrain>> {
    let letters = |id: &Id| id.as_str().replace([' ', '_', '-'], "");
    let wanted = letters(&Id::new(name));
    let mut terrains = rules.terrains.iter().filter(|(_, it)| it.id.as_str().contains(' '));
    terrains.find(|(_, terrain)| letters(&terrain.id) == wanted).map(|(key, _)| key)
}

impl TileFault<'_> {
    fn describe(&self, id: u32, tileset: &str, rules: &Ruleset) -> String {
        match self {
            Self::Terrain(name) => {
                let cause = unknown("terrain", name, rules.terrains.ids());
                tr!("tiled-bad-terrain", id, tileset, cause)
            }
            Self::Height => tr!("tiled-bad-height", id, tileset, limit = GREATEST_HEIGHT),
            Self::Start => tr!("tiled-bad-start", id, tileset),
        }
    }
}
