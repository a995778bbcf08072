//! What reaction strikes will deal to a unit on its way to each hex.

use smallvec::{SmallVec, smallvec};

use super::{spot::Spot, threat::blow};
use crate::rules::{Battle, Position, Reach, UnitId};

/// A set of watchers, a bit for each.
type Strikers = u32;
const UNREACHED: Strikers = Strikers::MAX;

/// Sets each spot's toll. The spots must be those of the reach.
pub(super) fn set_tolls(
    battle: &Battle,
    unit: UnitId,
    reach: &Reach,
    points: u8,
    spots: &mut [Spot],
) {
    let (board, start) = (battle.board(), battle.unit(unit).at);
    let mut watchers = battle.watchers(unit, start, points.into());
    watchers.truncate(Strikers::BITS as usize - 1);
    if watchers.is_empty() || spots.len() == 1 {
        return;
    }
    // For each hex, who answers entering it, and leaving it.
    let mut answers: SmallVec<[[Strikers; 2]; 128]> = smallvec![[0; 2]; reach.slots()];
    let mut anywhere = 0;
    for (bit, watcher) in watchers.iter().enumerate() {
        let mut mark = |at: Position| {
            if watcher.reacts_to(board, at, at) {
                answers[reach.slot(at)][usize::from(!watcher.shoots())] |= 1 << bit;
                anywhere |= 1 << bit;
            }
        };
        let can_leave = |&at: &Position| reach.cost(at).is_some_and(|spent| spent < points);
        match watcher.shoots() {
            true => reach.iter().skip(1).for_each(|(at, _)| mark(at)),
            false => {
                board.neighbours(watcher.stand.at).into_iter().filter(can_leave).for_each(mark)
            }
        }
    }
    let at_once = answers[reach.slot(start)][1];
    // Most often whoever can strike at all does so at the first step, whichever way that goes.
    let struck = (anywhere != at_once).then(|| fewest_strikers(battle, unit, reach, &answers));
    let strikers = watchers.iter().map(|watcher| watcher.stand.unit);
    let blows: SmallVec<[f32; 8]> =
        strikers.map(|striker| blow(battle, striker, battle.unit(striker).weapon, unit)).collect();
    for spot in spots.iter_mut().filter(|spot| spot.cost > 0) {
        let mut bits = struck.as_ref().map_or(at_once, |struck| struck[reach.slot(spot.at)]);
        while bits != 0 {
            spot.toll += blows.get(bits.trailing_zeros() as usize).unwrap_or(&0.0);
            bits &= bits - 1;
        }
    }
}

/// For each hex, who strikes on the best of the cheapest ways to it.
fn fewest_strikers(
    battle: &Battle,
    unit: UnitId,
    reach: &Reach,
    answers: &[[Strikers; 2]],
) -> Vec<Strikers> {
    let mut hexes: SmallVec<[_; 96]> = reach.iter().collect();
    hexes.sort_unstable_by_key(|&(_, cost)| cost);
    let (mut struck, furthest) = (vec![UNREACHED; reach.slots()], hexes[hexes.len() - 1].1);
    struck[reach.slot(hexes[0].0)] = 0;
    for (from, spent) in hexes {
        let [entering, leaving] = answers[reach.slot(from)];
        struck[reach.slot(from)] |= entering;
        let bits = struck[reach.slot(from)] | leaving;
        if spent < furthest {
            battle.profile(unit).mover.steps_from(battle.board(), from, |to, cost| {
                if reach.cost(to) == Some(spent + cost) {
                    let best = &mut struck[reach.slot(to)];
                    *best = std::cmp::min_by_key(*best, bits, |bits| bits.count_ones());
                }
            });
        }
    }
    struck
}
