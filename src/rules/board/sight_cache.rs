//! Remembers what each hex sees nearby, since rays are dear and the same ones are asked again.

use std::sync::{OnceLock, atomic::AtomicU16};

use hexx::Hex;

/// Pairs up to this far apart are cached.
pub(in crate::rules) const CACHED_RANGE: i32 = 8;
/// The side of the square of offsets that one hex's answers cover.
pub(in crate::rules) const CACHED_SIDE: i32 = 2 * CACHED_RANGE + 1;
pub(super) const SLOTS: usize = CACHED_SIDE.pow(2) as usize;

/// The place of an offset in that square.
#[inline]
pub(in crate::rules) fn nearby_slot(offset: Hex) -> usize {
    ((offset.y + CACHED_RANGE) * CACHED_SIDE + offset.x + CACHED_RANGE) as usize
}

/// What one hex sees at each offset, with 0 where that is not known.
pub(in crate::rules) type Answers = [AtomicU16; SLOTS];

/// For each hex, a table of answers that is made on first use. A hit takes no
/// lock, and two threads that race on a miss store the same answer.
#[derive(Default)]
pub(in crate::rules) struct SightCache(OnceLock<Box<[OnceLock<Box<Answers>>]>>);

impl SightCache {
    /// A hex's table, which starts as `first` has it.
    #[inline]
    pub(in crate::rules) fn answers(
        &self,
        area: usize,
        index: usize,
        first: impl FnOnce() -> Box<Answers>,
    ) -> &[AtomicU16] {
        let tables = self.0.get_or_init(|| (0..area).map(|_| OnceLock::new()).collect());
        tables[index].get_or_init(first).as_slice()
    }

    /// A hex's table, if it has been made.
    #[inline]
    pub(in crate::rules) fn made(&self, index: usize) -> Option<&[AtomicU16]> {
        self.0.get()?[index].get().map(|table| table.as_slice())
    }
}

impl Clone for SightCache {
    /// Empty, since a board is only copied to be changed.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for SightCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("SightCache")
    }
}
