//! Remembers what the steps at each hex cost, since every search asks again and again.

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering::Relaxed},
};

/// One for each mobility, for edges and for corners, and for steps out of a hex and into it.
const TABLES: usize = 16;
/// Tells six impossible steps from an entry that has yet to be filled.
const KNOWN: u64 = 1 << 56;

/// Each entry holds six costs of a byte each, and is filled on first use. Two threads that race
/// store the same answer.
#[derive(Default)]
pub(crate) struct StepCache([OnceLock<Box<[AtomicU64]>>; TABLES]);

impl StepCache {
    /// The costs at a hex, with 0 for a step that cannot be made.
    #[inline]
    pub(in crate::rules) fn costs(
        &self,
        table: usize,
        area: usize,
        index: usize,
        work_out: impl FnOnce() -> [u8; 6],
    ) -> [u8; 6] {
        let entries = self.0[table].get_or_init(|| (0..area).map(|_| AtomicU64::new(0)).collect());
        let bits = match entries[index].load(Relaxed) {
            0 => fill(&entries[index], work_out),
            bits => bits,
        };
        let [costs @ .., _, _] = bits.to_le_bytes();
        costs
    }
}

#[cold]
fn fill(entry: &AtomicU64, work_out: impl FnOnce() -> [u8; 6]) -> u64 {
    let bits = work_out().iter().rev().fold(0, |bits, &cost| bits << 8 | u64::from(cost)) | KNOWN;
    entry.store(bits, Relaxed);
    bits
}

impl std::fmt::Debug for StepCache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("StepCache")
    }
}
