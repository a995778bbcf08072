//! Remembers what each hex sees nearby, since rays are dear and the same ones are asked again.

use std::sync::{OnceLock, atomic::AtomicU16};

/// Pairs up to this far apart are cached.
pub(in crate::rules) const CACHED_RANGE: i32 = 8;
/// The side of the square of offsets that one hex's answers cover.
pub(in crate::rules) const CACHED_SIDE: i32 = 2 * CACHED_RANGE + 1;

/// For each hex, a table of answers that is made on first use and starts as zeros. A hit takes no
/// lock, and two threads that race on a miss store the same answer.
#[derive(Default)]
pub(in crate::rules) struct SightCache(OnceLock<Box<[OnceLock<Box<[AtomicU16]>>]>>);

impl SightCache {
    #[inline]
    pub(in crate::rules) fn answers(&self, area: usize, index: usize) -> &[AtomicU16] {
        let tables = self.0.get_or_init(|| (0..area).map(|_| OnceLock::new()).collect());
        tables[index].get_or_init(|| (0..CACHED_SIDE.pow(2)).map(|_| AtomicU16::new(0)).collect())
    }

    /// A hex's table, if it has been made.
    #[inline]
    pub(in crate::rules) fn made(&self, index: usize) -> Option<&[AtomicU16]> {
        self.0.get()?[index].get().map(|table| &**table)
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
