//! Where the line between two hexes crosses each collider, seen from above.
//!
//! That depends only on the offset between them, so Rapier is asked once for each offset. What is
//! left for each ray is to compare heights.

use std::sync::OnceLock;

use hexx::Hex;

/// Offsets up to this long are kept.
const RANGE: i32 = 16;
const SIDE: i32 = 2 * RANGE + 1;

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

pub(in crate::rules) struct Crossings(Box<[OnceLock<Box<[CrossedHex]>>]>);

impl Crossings {
    #[inline]
    pub(in crate::rules) fn along(
        &self,
        line: Hex,
        work_out: impl FnOnce() -> Box<[CrossedHex]>,
    ) -> Option<&[CrossedHex]> {
        let slot = (line.y + RANGE) * SIDE + line.x + RANGE;
        (line.length() <= RANGE).then(|| &**self.0[slot as usize].get_or_init(work_out))
    }
}

impl Default for Crossings {
    fn default() -> Self {
        Self((0..SIDE * SIDE).map(|_| OnceLock::new()).collect())
    }
}

impl std::fmt::Debug for Crossings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Crossings")
    }
}
