//! Decodes the tile ids of a Tiled layer or chunk, in any of its encodings.

use std::io::Read;

use base64::Engine;
use roxmltree::Node;

use super::xml::children;

/// The top four bits of an id say how the tile is flipped and turned.
const ID_BITS: u32 = 0x0FFF_FFFF;

/// The `count` ids in `holder`, which is the `data` element or one of its chunks.
pub(super) fn ids(data: Node, holder: Node, count: usize) -> Result<Vec<u32>, String> {
    let text: String =
        holder.children().filter(Node::is_text).filter_map(|node| node.text()).collect();
    let id = |text: &str| {
        text.trim().parse().map_err(|_| format!("`{:.20}` is not a tile id", text.trim()))
    };
    let ids: Vec<u32> = match data.attribute("encoding").map(str::trim) {
        Some("csv") => text
            .trim()
            .trim_end_matches(',')
            .split(',')
            .take(count + 1)
            .map(id)
            .collect::<Result<_, _>>()?,
        Some("base64") => {
            let bytes = unpacked(
                &text,
                data.attribute("compression").unwrap_or_default().trim(),
                4 * count + 4,
            )?;
            let (ids, rest) = bytes.as_chunks();
            if !rest.is_empty() {
                return Err("the layer's data ends in the middle of a tile".into());
            }
            ids.iter().copied().map(u32::from_le_bytes).collect()
        }
        Some(other) => {
            return Err(format!("unknown encoding `{other:.20}`: expected csv or base64"));
        }
        None => children(holder, "tile")
            .map(|tile| id(tile.attribute("gid").unwrap_or("0")))
            .collect::<Result<_, _>>()?,
    };
    match ids.len() {
        length if length < count => {
            Err(format!("the layer's data holds {length} tiles, but its size calls for {count}"))
        }
        length if length > count => Err(format!(
            "the layer's data is over the limit of {count} tiles that its size calls for"
        )),
        _ => Ok(ids.into_iter().map(|id| id & ID_BITS).collect()),
    }
}

/// No more than `limit` bytes are ever unpacked.
fn unpacked(text: &str, compression: &str, limit: usize) -> Result<Vec<u8>, String> {
    let text: String = text.split_whitespace().collect();
    let packed = base64::prelude::BASE64_STANDARD
        .decode(text)
        .map_err(|error| format!("the layer's data is not base64: {error}"))?;
    let damaged = |error: &dyn std::fmt::Display| {
        format!("the layer's {compression} data is damaged: {error}")
    };
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(&packed[..])
                .map_err(|error| damaged(&error))?,
        ),
        other => {
            return Err(format!("unknown compression `{other:.20}`: expected zlib, gzip or zstd"));
        }
    };
    let mut bytes = Vec::new();
    reader.take(limit as u64).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
