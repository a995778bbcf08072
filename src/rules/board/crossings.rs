//! Where the line between two hexes crosses each collider, seen from above.
//!
//! That depends only on the offset between them, so Rapier is asked once for each offset. What is
//! left for each ray is to compare heights.

use std::sync::OnceLock;

use hexx::Hex;

/// Offsets up to this long are kept.
const RANGE: i32 = 16;
const SIDE: i32 = 2 * RANGE + 1;

/// The colliders that one line crosses.
#[derive(Debug)]
pub(in crate::rules) struct Line {
    pub(in crate::rules) hexes: Box<[CrossedHex]>,
    /// A bit for each offset whose ground has a bearing on sight along it.
    bearing: [u64; (SIDE * SIDE) as usize / 64 + 1],
}

impl Line {
    fn new(end: Hex, hexes: Box<[CrossedHex]>) -> Self {
        let mut bearing = [0; _];
        let joined = (hexes.iter().flat_map(|hex| &hex.crossings))
            .filter_map(|crossing| Some(crossing.join.as_ref()?.other));
        let offsets = hexes.iter().map(|hex| hex.offset).chain(joined).chain([Hex::ZERO, end]);
        for slot in offsets.filter_map(slot) {
            bearing[slot / 64] |= 1 << (slot % 64);
        }
        Self { hexes, bearing }
    }

    /// Whether the ground at an offset from its start can change what is seen along it. The
    /// longest lines that are kept may depend on hexes further out, which this leaves out.
    #[inline]
    pub(in crate::rules) fn depends_on(&self, offset: Hex) -> bool {
        slot(offset).is_some_and(|slot| self.bearing[slot / 64] >> (slot % 64) & 1 == 1)
    }
}

#[inline]
fn slot(offset: Hex) -> Option<usize> {
    (offset.length() <= RANGE).then(|| ((offset.y + RANGE) * SIDE + offset.x + RANGE) as usize)
}

/// A hex beside a line, with those of its colliders that the line crosses.
#[derive(Debug)]
pub(in crate::rules) struct CrossedHex {
    /// From the line's start.
    pub(in crate::rules) offset: Hex,
    pub(in crate::rules) crossings: Vec<Crossing>,
}

/// Places along a line are shares of it, from 0 to 1.
#[derive(Debug)]
pub(in crate::rules) struct Crossing {
    /// Where it enters and leaves, at the widest that rounding could make that.
    pub(in crate::rules) outer: [f32; 2],
    /// The same at the narrowest, unless the line only grazes.
    pub(in crate::rules) inner: Option<[f32; 2]>,
    /// Unless this is the hex's own prism.
    pub(in crate::rules) join: Option<Join>,
}

#[derive(Debug)]
pub(in crate::rules) struct Join {
    /// The hex at its other end, from the line's start.
    pub(in crate::rules) other: Hex,
    /// How far past its middle, toward that hex, the line's two ends are.
    pub(in crate::rules) past_middle: [f32; 2],
}

pub(in crate::rules) struct Crossings {
    lines: Box<[OnceLock<Box<Line>>]>,
    /// For each offset, the places in a table of cached sight whose lines depend on it.
    shadows: Box<[OnceLock<Box<[u16]>>]>,
}

impl Crossings {
    #[inline]
    pub(in crate::rules) fn along(
        &self,
        line: Hex,
        work_out: impl FnOnce() -> Box<[CrossedHex]>,
    ) -> Option<&Line> {
        Some(self.lines[slot(line)?].get_or_init(|| Box::new(Line::new(line, work_out()))))
    }

    #[inline]
    pub(in crate::rules) fn shadow(
        &self,
        offset: Hex,
        work_out: impl FnOnce() -> Box<[u16]>,
    ) -> &[u16] {
        slot(offset).map_or(&[], |slot| self.shadows[slot].get_or_init(work_out))
    }
}

impl Default for Crossings {
    fn default() -> Self {
        let slots = || 0..SIDE * SIDE;
        Self {
            lines: slots().map(|_| OnceLock::new()).collect(),
            shadows: slots().map(|_| OnceLock::new()).collect(),
        }
    }
}

impl std::fmt::Debug for Crossings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Crossings")
    }
}
