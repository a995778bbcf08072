//! Reads Tiled's XML: `.tmx` maps and `.tsx` tilesets.

use roxmltree::Node;

use super::{
    model::{
        Area, Location, Patch, TileEntry, TiledMap, Tileset, TilesetContents, TilesetUse, layout,
        require_type,
    },
    tile_data::{TileData, parse_id},
    xml::{self, children},
};
use crate::files::{LoadError, Source, shortened};

pub(super) fn map(source: &Source) -> Result<TiledMap, LoadError> {
    let text = xml::tidied(source)?;
    let document = xml::parse(source, &text)?;
    let map = document.root_element();
    let layout = require_type(map.tag_name().name(), "map")
        .and_then(|()| {
            layout(["orientation", "staggeraxis", "staggerindex"].map(|it| attribute(map, it)))
        })
        .map_err(|reason| xml::error(source, map, reason))?;
    let area = match attribute(map, "infinite") {
        "1" => None,
        _ => Some(Area::new([0, 0], pair(source, map, ["width", "height"])?)),
    };
    let is_shown = |layer: &Node| !layer.ancestors().any(is_hidden);
    let (layers, hidden): (Vec<_>, Vec<_>) =
        map.descendants().filter(|node| node.has_tag_name("layer")).partition(is_shown);
    let mut patches = Vec::new();
    for data in layers.into_iter().flat_map(|layer| children(layer, "data")) {
        if let Some(area) = area {
            patches.push(patch(source, data, data, area)?);
            continue;
        }
        for chunk in children(data, "chunk") {
            let corner = pair(source, chunk, ["x", "y"])?;
            let area = Area::new(corner, pair(source, chunk, ["width", "height"])?);
            patches.push(patch(source, data, chunk, area)?);
        }
    }
    let tileset_use = |node: Node| {
        let contents = match node.attribute("source") {
            Some(file) => TilesetContents::File(file.into()),
            None => TilesetContents::Embedded(tileset_at(node)),
        };
        Ok(TilesetUse { first_id: xml::number(source, node, "firstgid")?, contents })
    };
    let groups = children(map, "objectgroup").chain(children(map, "group"));
    Ok(TiledMap {
        location: Location::Offset(map.range().start),
        layout,
        area,
        patches,
        tilesets: children(map, "tileset").map(tileset_use).collect::<Result<_, LoadError>>()?,
        hidden_layers: hidden.len(),
        objects: groups
            .flat_map(|it| it.descendants())
            .filter(|it| it.has_tag_name("object"))
            .count(),
    })
}

pub(super) fn tileset(source: &Source) -> Result<Tileset, LoadError> {
    let text = xml::tidied(source)?;
    let document = xml::parse(source, &text)?;
    let root = document.root_element();
    require_type(root.tag_name().name(), "tileset")
        .map_err(|reason| xml::error(source, root, reason))?;
    Ok(tileset_at(root))
}

fn is_hidden(node: Node) -> bool {
    attribute(node, "visible") == "0" || attribute(node, "opacity").parse() == Ok(0.0)
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or_default().trim()
}

fn pair(source: &Source, node: Node, [one, other]: [&str; 2]) -> Result<[i32; 2], LoadError> {
    Ok([xml::number(source, node, one)?, xml::number(source, node, other)?])
}

/// `holder` is the `data` element, or one of its chunks.
fn patch(source: &Source, data: Node, holder: Node, area: Area) -> Result<Patch, LoadError> {
    let data = match data.attribute("encoding") {
        Some(encoding) => TileData::Encoded {
            text: holder.children().filter(Node::is_text).filter_map(|it| it.text()).collect(),
            encoding: shortened(encoding.trim()),
            compression: shortened(attribute(data, "compression")),
        },
        None => children(holder, "tile")
            .map(|tile| parse_id(tile.attribute("gid").unwrap_or("0")))
            .collect::<Result<_, _>>()
            .map(TileData::Listed)
            .map_err(|reason| xml::error(source, holder, reason))?,
    };
    Ok(Patch { location: Location::Offset(holder.range().start), area, data })
}

fn tileset_at(node: Node) -> Tileset {
    let property = |node: Node| {
        // A value of several lines is stored as the element's text.
        Some((node.attribute("name")?.into(), node.attribute("value").or(node.text())?.into()))
    };
    let tile = |node: Node| {
        let properties = children(node, "properties").flat_map(|list| children(list, "property"));
        Some(TileEntry {
            id: attribute(node, "id").parse().ok()?,
            classes: ["class", "type"].map(|name| attribute(node, name).into()).into(),
            properties: properties.filter_map(property).collect(),
        })
    };
    let tiles = children(node, "tile").filter_map(tile).collect();
    Tileset { name: attribute(node, "name").into(), tiles }
}
