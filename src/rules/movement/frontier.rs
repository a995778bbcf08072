//! The open list of an A* search over hexes. Costs are small whole numbers, so buckets do the work
//! of a heap, and a dense table that of a hash map.

use crate::rules::Position;

const NONE: u32 = u32::MAX;

/// It is kept between searches, so that none has to clear a whole board.
#[derive(Default)]
pub(crate) struct Frontier {
    /// The cheapest known cost of each hex, by dense index.
    costs: Vec<u32>,
    offers: Vec<Offer>,
    /// For each estimate of the whole cost, the latest offer that is still open.
    buckets: Vec<u32>,
    lowest: usize,
}

#[derive(Clone, Copy)]
struct Offer {
    index: u32,
    at: Position,
    cost: u32,
    /// The offer before it in its bucket.
    below: u32,
}

impl Frontier {
    pub(crate) fn reset(&mut self, area: usize) {
        self.offers.drain(..).for_each(|offer| self.costs[offer.index as usize] = NONE);
        self.costs.resize(area, NONE);
        self.buckets.clear();
        self.lowest = usize::MAX;
    }

    #[inline]
    pub(crate) fn cost(&self, index: usize) -> Option<u32> {
        Some(self.costs[index]).filter(|&cost| cost != NONE)
    }

    #[inline]
    pub(crate) fn is_bettered_by(&self, index: usize, cost: u32) -> bool {
        cost < self.costs[index]
    }

    /// Opens a hex at a cost that betters the known one. `left` is the least that remains from it.
    #[inline]
    pub(crate) fn open(&mut self, index: usize, at: Position, cost: u32, left: u32) {
        let estimate = (cost + left) as usize;
        if estimate >= self.buckets.len() {
            self.buckets.resize(estimate + 16, NONE);
        }
        let below = std::mem::replace(&mut self.buckets[estimate], self.offers.len() as u32);
        self.offers.push(Offer { index: index as u32, at, cost, below });
        (self.costs[index], self.lowest) = (cost, self.lowest.min(estimate));
    }

    /// Closes a hex of the lowest estimate, and gives it with its cost and that estimate.
    #[inline]
    pub(crate) fn close(&mut self) -> Option<(Position, u32, u32)> {
        loop {
            while *self.buckets.get(self.lowest)? == NONE {
                self.lowest += 1;
            }
            let Offer { index, at, cost, below } = self.offers[self.buckets[self.lowest] as usize];
            self.buckets[self.lowest] = below;
            if self.costs[index as usize] == cost {
                return Some((at, cost, self.lowest as u32));
            }
        }
    }
}
