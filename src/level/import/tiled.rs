//! Reads a hexagonal map from Tiled.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::Path,
};

use roxmltree::Node;

use super::{
    ImportedMap, checked_size, first_few, terrain, tiled_data, tilesets,
    xml::{self, children},
};
use crate::{
    files::{LoadError, SIZE_LIMIT_MIB, Source},
    rules::{Key, Layout, Position, Ruleset, Terrain, Tile},
    words::count,
};

pub(super) fn map(
    source: &Source,
    folder: &Path,
    rules: &Ruleset,
    given: &[(u32, Key<Terrain>)],
) -> Result<ImportedMap, LoadError> {
    let text = xml::tidied(source)?;
    let document = xml::parse(source, &text)?;
    let map = document.root_element();
    let layout = layout(map).map_err(|reason| xml::error(source, map, reason))?;
    let is_infinite = map.attribute("infinite").is_some_and(|it| it.trim() == "1");
    let mut ground = TileGround::default();
    if !is_infinite {
        ground.bounds = Some([
            0,
            0,
            xml::number::<i32>(source, map, "width")?.into(),
            xml::number::<i32>(source, map, "height")?.into(),
        ]);
        ground.size().map_err(|reason| xml::error(source, map, reason))?;
    }
    let is_shown =
        |layer: &Node| layer.ancestors().all(|node| node.attribute("visible") != Some("0"));
    let (layers, hidden): (Vec<_>, Vec<_>) =
        map.descendants().filter(|node| node.has_tag_name("layer")).partition(is_shown);
    let (mut patches, mut unpacked) = (Vec::new(), 0);
    for data in layers.into_iter().flat_map(|layer| children(layer, "data")) {
        for holder in if is_infinite { children(data, "chunk").collect() } else { vec![data] } {
            let patch = Patch::of(source, map, data, holder)?;
            unpacked += 4 * (patch.width * patch.height) as u64;
            if unpacked > SIZE_LIMIT_MIB << 20 {
                return Err(xml::error(
                    source,
                    holder,
                    format!("unpacked, the layers are over the limit of {SIZE_LIMIT_MIB} MiB"),
                ));
            }
            patches.push(patch);
        }
    }
    // Later layers lie on top.
    for patch in patches {
        ground.lay(&patch).map_err(|reason| xml::error(source, patch.holder, reason))?;
    }
    let (size, [left, top, ..]) = (
        ground.size().map_err(|reason| xml::error(source, map, reason))?,
        ground.bounds.unwrap_or_default(),
    );

    let mut losses = Vec::from_iter(
        (!hidden.is_empty())
            .then(|| format!("left out: {}", count(hidden.len() as i64, "hidden layer"))),
    );
    let unused = given.iter().filter(|(id, _)| !ground.ids.values().any(|used| used == id));
    losses.extend(unused.map(|(id, _)| format!("--tile names {id}, which the map does not show")));
    let mut spare_starts = 0;
    let mut meanings = tilesets::meanings(source, map, folder, rules, &mut losses)?;
    given.iter().for_each(|&(id, terrain)| meanings.entry(id).or_default().terrain = Some(terrain));
    let (grass, void) =
        (terrain(rules, "grass"), Tile { terrain: terrain(rules, "void"), height: 0 });
    let (mut tiles, mut starts, mut strangers) = (Vec::new(), BTreeMap::new(), BTreeSet::new());
    for at in
        (0..size.row).flat_map(|row| (0..size.column).map(move |column| Position::new(column, row)))
    {
        let Some(&id) = ground.ids.get(&(left + i64::from(at.column), top + i64::from(at.row)))
        else {
            tiles.push(void);
            continue;
        };
        let meaning = meanings.get(&id).copied().unwrap_or_default();
        strangers.extend(meaning.terrain.is_none().then_some(id));
        spare_starts +=
            i64::from(meaning.start.is_some_and(|side| *starts.entry(side).or_insert(at) != at));
        tiles.push(Tile { terrain: meaning.terrain.unwrap_or(grass), height: meaning.height });
    }
    if !strangers.is_empty() {
        let ids = first_few(strangers.iter().map(u32::to_string));
        losses.push(format!("tiles with no known terrain became grass: {ids}; give each a `terrain` property, or import with --tile ID=TERRAIN"));
    }
    let objects = children(map, "objectgroup")
        .chain(children(map, "group"))
        .flat_map(|node| node.descendants())
        .filter(|node| node.has_tag_name("object"))
        .count();
    for (number, what) in [(objects as i64, "object"), (spare_starts, "repeated start")] {
        losses.extend((number > 0).then(|| format!("left out: {}", count(number, what))));
    }
    Ok(ImportedMap { layout, size, tiles, starts, losses })
}

fn layout(map: Node) -> Result<Layout, String> {
    let attribute = |name| map.attribute(name).unwrap_or_default().trim();
    match (attribute("orientation"), attribute("staggeraxis"), attribute("staggerindex")) {
        _ if !map.has_tag_name("map") => {
            Err(format!("this is not a Tiled map: it holds a `{:.20}`", map.tag_name().name()))
        }
        ("hexagonal", "y", "odd") => Ok(Layout::OddRows),
        ("hexagonal", "y", "even") => Ok(Layout::EvenRows),
        ("hexagonal", "x", "odd") => Ok(Layout::OddColumns),
        ("hexagonal", "x", "even") => Ok(Layout::EvenColumns),
        ("hexagonal", ..) => {
            Err("`staggeraxis` must be x or y, and `staggerindex` odd or even".into())
        }
        (other, ..) => Err(format!("this map is not hexagonal: its orientation is `{other:.20}`")),
    }
}

/// The topmost tile of each place.
#[derive(Default)]
struct TileGround {
    ids: HashMap<(i64, i64), u32>,
    /// Left and top, and just past the right and the bottom.
    bounds: Option<[i64; 4]>,
}

/// A rectangle of tiles: a layer, or a chunk of one.
struct Patch<'a> {
    data: Node<'a, 'a>,
    holder: Node<'a, 'a>,
    left: i64,
    top: i64,
    width: i64,
    height: i64,
}

impl<'a> Patch<'a> {
    fn of(
        source: &Source,
        map: Node<'a, 'a>,
        data: Node<'a, 'a>,
        holder: Node<'a, 'a>,
    ) -> Result<Self, LoadError> {
        let (is_chunk, number) =
            (holder != data, |node, name| xml::number::<i32>(source, node, name).map(i64::from));
        let (left, top) =
            if is_chunk { (number(holder, "x")?, number(holder, "y")?) } else { (0, 0) };
        let sized = if is_chunk { holder } else { map };
        let (width, height) = (number(sized, "width")?, number(sized, "height")?);
        checked_size(width, height).map_err(|reason| xml::error(source, holder, reason))?;
        Ok(Self { data, holder, left, top, width, height })
    }
}

impl TileGround {
    fn size(&self) -> Result<Position, String> {
        let [left, top, right, bottom] = self.bounds.unwrap_or_default();
        checked_size(right - left, bottom - top)
    }

    fn lay(&mut self, patch: &Patch) -> Result<(), String> {
        let Patch { data, holder, left, top, width, height } = *patch;
        let ids = tiled_data::ids(data, holder, (width * height) as usize)?;
        for (index, id) in (0..).zip(ids).filter(|&(_, id)| id != 0) {
            let (x, y) = (left + index % width, top + index / width);
            // An even shift keeps the stagger.
            let [left, top, right, bottom] = self.bounds.unwrap_or([x & !1, y & !1, x, y]);
            self.bounds =
                Some([left.min(x & !1), top.min(y & !1), right.max(x + 1), bottom.max(y + 1)]);
            self.ids.insert((x, y), id);
        }
        if self.bounds.is_some() { self.size().map(drop) } else { Ok(()) }
    }
}
