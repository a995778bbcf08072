//! Builds beside the road: stockades to break into, and ruins to fight among.

use std::collections::BTreeSet;

use super::Landscape;
use crate::rules::{Dice, Position, Scenery};

/// Hexes of road for each stockade, and for each ruin.
const STOCKADE_SPACING: usize = 30;
const RUIN_SPACING: usize = 12;
/// From a stockade's middle to its fence.
const YARD: u32 = 2;
/// What stands round a ruin's floor. It can be entered from two sides.
const RUIN: [Scenery; 6] = [
    Scenery::LowWall,
    Scenery::LowWall,
    Scenery::Rubble,
    Scenery::Wall,
    Scenery::LowWall,
    Scenery::Rubble,
];

impl Landscape<'_> {
    /// Nothing is built on the road or at a crossing, so the armies can still meet on foot.
    pub(super) fn build(&mut self, road: &[Position], dice: &mut Dice) {
        let mut taken: BTreeSet<_> =
            road.iter().flat_map(|&at| self.symmetry.both(self.board, at)).collect();
        let can_fence = self.has_all(&[Scenery::Palisade, Scenery::Gate, Scenery::Rubble]);
        for _ in (0..road.len().div_ceil(STOCKADE_SPACING)).filter(|_| can_fence) {
            if let Some((site, stop)) = self.claim(road, YARD, &mut taken, dice) {
                self.fence_in(site, stop);
            }
        }
        let can_ruin = self.has_all(&RUIN);
        for _ in (0..road.len().div_ceil(RUIN_SPACING)).filter(|_| can_ruin) {
            if let Some((site, _)) = self.claim(road, 1, &mut taken, dice) {
                self.leave_ruin(site, dice);
            }
        }
    }

    /// A mod may have made something else of a terrain.
    fn has_all(&self, sceneries: &[Scenery]) -> bool {
        let terrains = self.board.rules.terrains.entries();
        sceneries.iter().all(|&scenery| terrains.iter().any(|it| it.scenery == scenery))
    }

    /// Finds a dry plot a little way off the road, and the stop of the road that it faces.
    fn claim(
        &self,
        road: &[Position],
        radius: u32,
        taken: &mut BTreeSet<Position>,
        dice: &mut Dice,
    ) -> Option<(Position, Position)> {
        let board = &*self.board;
        let is_free = |at: Position| {
            use Scenery::*;
            !taken.contains(&at)
                && !matches!(board.terrain(at).scenery, Void | Water | Shallows | Village)
                && self.around(at, Shallows) + self.around(at, Bridge) == 0
        };
        let fits = |&site: &Position| {
            let plot = board.within(site, radius).filter(|&at| is_free(at)).count();
            let mut twins = self.symmetry.both(board, site);
            plot as u32 == 1 + 3 * radius * (radius + 1)
                && twins.all(|twin| twin == site || board.distance(site, twin) > 2 * radius + 1)
        };
        let first = dice.below(road.len());
        let (site, stop) = road[first..].iter().chain(&road[..first]).find_map(|&stop| {
            let sites: Vec<_> = board.within(stop, radius + 2).filter(fits).collect();
            (!sites.is_empty()).then(|| (sites[dice.below(sites.len())], stop))
        })?;
        // A lane is left round it.
        taken.extend(board.within(site, radius + 1).flat_map(|at| self.symmetry.both(board, at)));
        Some((site, stop))
    }

    /// A village in a ring of stakes, with its gate toward the road and a breach at the back.
    fn fence_in(&mut self, site: Position, stop: Position) {
        let board = &*self.board;
        let (mut fence, yard): (Vec<_>, Vec<_>) =
            board.within(site, YARD).partition(|&at| board.distance(site, at) == YARD);
        fence.sort_by_key(|&at| board.distance(at, stop));
        yard.into_iter().for_each(|at| self.plant(at, Scenery::Grass));
        self.plant(site, Scenery::Village);
        fence.iter().for_each(|&at| self.plant(at, Scenery::Palisade));
        self.plant(fence[0], Scenery::Gate);
        self.plant(fence[fence.len() - 1], Scenery::Rubble);
    }

    fn leave_ruin(&mut self, site: Position, dice: &mut Dice) {
        let turned = RUIN.into_iter().cycle().skip(dice.below(RUIN.len()));
        for (at, scenery) in self.board.neighbours(site).into_iter().zip(turned) {
            self.plant(at, scenery);
        }
        self.plant(site, Scenery::Castle);
    }
}
