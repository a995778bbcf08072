//! Decodes the tile ids of a Tiled layer or chunk, in any of its encodings.

use std::io::Read;

use base64::Engine;

use crate::{files::shortened, locale::tr};

/// The top four bits of an id say how the tile is flipped and turned.
const ID_BITS: u32 = 0x0FFF_FFFF;

pub(super) enum TileData {
    Listed(Vec<u32>),
    Encoded { text: String, encoding: String, compression: String },
}

impl TileData {
    /// Its ids, of which there must be `count`.
    pub(super) fn ids(self, count: usize) -> Result<Vec<u32>, String> {
        let ids = match self {
            Self::Listed(ids) => ids,
            Self::Encoded { text, encoding, compression } => match encoding.trim() {
                "csv" => {
                    let cells = text.trim().trim_end_matches(',').split(',');
                    cells.take(count + 1).map(parse_id).collect::<Result<_, _>>()?
                }
                "base64" => {
                    let bytes = unpacked(&text, compression.trim(), 4 * count + 4)?;
                    let (ids, []) = bytes.as_chunks() else { return Err(tr!("tiled-half-a-tile")) };
                    ids.iter().copied().map(u32::from_le_bytes).collect()
                }
                encoding => return Err(tr!("tiled-unknown-encoding", encoding)),
            },
        };
        match ids.len() {
            held if held < count => Err(tr!("tiled-too-few-tiles", held, count)),
            held if held > count => Err(tr!("tiled-too-many-tiles", count)),
            _ => Ok(ids.into_iter().map(|id| id & ID_BITS).collect()),
        }
    }
}

pub(super) fn parse_id(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| tr!("tiled-bad-id", text = shortened(text.trim())))
}

/// No more than `limit` bytes are ever unpacked.
fn unpacked(text: &str, compression: &str, limit: usize) -> Result<Vec<u8>, String> {
    let text: String = text.split_whitespace().collect();
    let packed = base64::prelude::BASE64_STANDARD
        .decode(text)
        .map_err(|error| tr!("tiled-bad-base64", cause = error.to_string()))?;
    let damaged = |cause: String| tr!("tiled-damaged-data", compression, cause);
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(&packed[..])
                .map_err(|error| damaged(error.to_string()))?,
        ),
        _ => return Err(tr!("tiled-unknown-compression", compression)),
    };
    let mut bytes = Vec::new();
    reader
        .take(limit as u64)
        .read_to_end(&mut bytes)
        .map_err(|error| damaged(error.to_string()))?;
    Ok(bytes)
}
