//! Remembers what the steps at each hex cost and where they lead, since every search asks again and again.

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::sight_cache::SLOTS;
use crate::rules::Mover;

/// Four mobilities, each with three gaits.
const MOVERS: usize = 12;
/// One for each mobility, for edges and for corners, and for steps out of a hex and into it.
const TABLES: usize = 16;
/// Tells six impossible steps from an entry that has yet to be filled.
const KNOWN: u64 = 1 << 56;

/// A cost for each offset near one hex.
pub(in crate::rules) type ApproachCosts = [u8; SLOTS];

/// Everything is filled on first use.
#[derive(Default)]
pub(crate) struct StepCache {
    /// Each entry holds six costs of a byte each. Two threads that race store the same answer.
    steps: [OnceLock<Box<[AtomicU64]>>; TABLES],
    regions: [OnceLock<Box<[u32]>>; MOVERS],
    approaches: [OnceLock<Box<[OnceLock<Box<ApproachCosts>>]>>; MOVERS],
}

fn index_of(mover: Mover) -> usize {
    3 * mover.mobility as usize + mover.gait as usize
}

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
        let entries =
            self.steps[table].get_or_init(|| (0..area).map(|_| AtomicU64::new(0)).collect());
        let bits = match entries[index].load(Relaxed) {
            0 => fill(&entries[index], work_out),
            bits => bits,
        };
        let [costs @ .., _, _] = bits.to_le_bytes();
        costs
    }

    pub(in crate::rules) fn regions(
        &self,
        mover: Mover,
        work_out: impl FnOnce() -> Box<[u32]>,
    ) -> &[u32] {
        self.regions[index_of(mover)].get_or_init(work_out)
    }

    #[inline]
    pub(in crate::rules) fn approach(
        &self,
        mover: Mover,
        area: usize,
        index: usize,
        work_out: impl FnOnce() -> Box<ApproachCosts>,
    ) -> &ApproachCosts {
        let blank = || (0..area).map(|_| OnceLock::new()).collect();
        self.approaches[index_of(mover)].get_or_init(blank)[index].get_or_init(work_out)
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
