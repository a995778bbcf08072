//! The cost of getting from the hexes round a unit to where it wants to be.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::barriers::Barriers;
use crate::rules::{Battle, Control, Goal, Position, UnitId};

/// How many of the nearest enemies a unit heads for, as long as it can get at one of them.
const QUARRIES: usize = 3;
/// A unit in the way may move on, so it makes a hex this much dearer but does not close it.
const CROWDING: u32 = 2;

/// What a field leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Attractor {
    /// Places to attack from.
    Enemy,
    Post,
    ZoneToHold,
    ZoneToReach,
    /// Ground that fog may hide an enemy on.
    Hiding,
}

pub(super) struct DistanceMap {
    /// In the order of the hexes that it was made for.
    pub(super) costs: Vec<u32>,
    pub(super) lure: Attractor,
    /// The first structure on the best way, if breaking it is quicker than going round.
    pub(super) breach: Option<Position>,
}

impl DistanceMap {
    /// Toward the unit's objective, or else an enemy. `None` if neither can be got at.
    pub(super) fn toward_goal(
        battle: &Battle,
        unit: UnitId,
        hexes: &[(Position, u8)],
    ) -> Option<Self> {
        let faction = battle.faction(unit);
        let zone = |zone: &[Position], lure| Self::spread(battle, unit, hexes, zone, lure);
        let hunt = |enemies: &[UnitId]| {
            Self::spread(
                battle,
                unit,
                hexes,
                &firing_positions(battle, unit, enemies, span(hexes)),
                Attractor::Enemy,
            )
        };
        // A side goal is only for those with no way to win to pursue.
        let open = |optional| battle.open_objectives().filter(move |it| it.1.optional == optional);
        let objectives = open(false).chain(open(true));
        let mut for_objectives = (objectives.filter(|_| faction.control != Control::Neutral))
            .filter_map(|(index, it)| match (&it.goal, it.team == faction.team) {
                (Goal::Reach { unit: Some(runner), .. }, true) if *runner != unit => None,
                (Goal::Reach { zone: goals, .. }, true) => zone(goals, Attractor::ZoneToReach),
                (Goal::Hold { zone: goals, .. }, own) if own || battle.rounds_held(index) > 0 => {
                    zone(goals, Attractor::ZoneToHold)
                }
                (Goal::Slay { unit: quarry }, true)
                | (Goal::Reach { unit: Some(quarry), .. }, false)
                    if battle.unit(*quarry).is_on_field() && battle.are_hostile(unit, *quarry) =>
                {
                    hunt(&[*quarry])
                }
                _ => None,
            });
        for_objectives.next().or_else(|| {
            let here = battle.unit(unit).at;
            let mut enemies: SmallVec<[UnitId; 16]> = battle.hostiles(unit).collect();
            if enemies.len() <= QUARRIES {
                return hunt(&enemies);
            }
            enemies.select_nth_unstable_by_key(QUARRIES, |&enemy| {
                (battle.board().distance(here, battle.unit(enemy).at), enemy)
            });
            hunt(&enemies[..QUARRIES]).or_else(|| hunt(&enemies[QUARRIES..]))
        })
    }

    /// Searches back from the goals by A* until it has covered `hexes`, each given with its cost
    /// from the unit. So the work follows the way there and not the size of the board.
    pub(super) fn spread(
        battle: &Battle,
        unit: UnitId,
        hexes: &[(Position, u8)],
        goals: &[Position],
        lure: Attractor,
    ) -> Option<Self> {
        let search = |barriers| Self::search(battle, unit, hexes, goals, lure, barriers);
        if lure == Attractor::Post {
            return search(None);
        }
        search(Barriers::of(battle, unit))
            .or_else(|| search(Some(Barriers::at_a_pinch(battle, unit)?)))
    }

    fn search(
        battle: &Battle,
        unit: UnitId,
        hexes: &[(Position, u8)],
        goals: &[Position],
        lure: Attractor,
        barriers: Option<Barriers>,
    ) -> Option<Self> {
        let (board, mover, state) = (battle.board(), battle.profile(unit).mover, battle.unit(unit));
        let here = board.hex(state.at);
        let distance = |at| board.hex(at).unsigned_distance_to(here);
        let span = span(hexes);
        SEARCH.with_borrow_mut(|search| {
            search.reset(board.area());
            for &at in goals.iter().filter(|&&at| mover.can_stand(board, at)) {
                search.offer(board.index(at), at, 0, distance);
            }
            let mut horizon = u32::MAX;
            while let Some((at, estimate)) = search.pop(horizon) {
                let cost = search.costs[board.index(at)];
                if cost + distance(at) != estimate {
                    continue;
                }
                if at == state.at {
                    horizon = cost + span;
                }
                let cost = cost + if battle.bars(unit, at) { CROWDING } else { 0 };
                let mut offer =
                    |from, step| search.offer(board.index(from), from, cost + step, distance);
                mover.steps_into(board, at, |from, step| offer(from, step.into()));
                if let Some(barriers) = &barriers {
                    barriers.steps_into(at, offer);
                }
            }
            // A hex that the search left out is no worse than walking back from it.
            let from_here =
                Some(search.costs[board.index(state.at)]).filter(|&it| it != UNKNOWN)?;
            let known = |at| search.costs[board.index(at)];
            let cost = |&(at, back): &(_, u8)| known(at).min(from_here + u32::from(back));
            let breach = barriers.and_then(|barriers| barriers.first_on_the_way(known));
            Some(Self { costs: hexes.iter().map(cost).collect(), lure, breach })
        })
    }
}

const UNKNOWN: u32 = u32::MAX;

thread_local! {
    static SEARCH: RefCell<DistanceSearch> = RefCell::default();
}

/// Buffers that are kept between searches, so that none has to clear a whole board.
#[derive(Default)]
struct DistanceSearch {
    costs: Vec<u32>,
    /// Each offer that was taken: the hex's index, the hex, and the offer before it in its bucket.
    offers: Vec<(u32, Position, u32)>,
    /// For each estimate of the whole cost, the latest offer that is still open.
    buckets: Vec<u32>,
    lowest: usize,
}

impl DistanceSearch {
    fn reset(&mut self, area: usize) {
        for (index, ..) in self.offers.drain(..) {
            self.costs[index as usize] = UNKNOWN;
        }
        self.costs.resize(area, UNKNOWN);
        self.buckets.clear();
        self.lowest = 0;
    }

    #[inline]
    fn offer(&mut self, index: usize, at: Position, cost: u32, distance: impl Fn(Position) -> u32) {
        if cost < self.costs[index] {
            self.costs[index] = cost;
            let estimate = (cost + distance(at)) as usize;
            if estimate >= self.buckets.len() {
                self.buckets.resize(estimate + 16, UNKNOWN);
            }
            let below = std::mem::replace(&mut self.buckets[estimate], self.offers.len() as u32);
            self.offers.push((index as u32, at, below));
        }
    }

    /// An open hex of the lowest estimate, if that is within the horizon.
    #[inline]
    fn pop(&mut self, horizon: u32) -> Option<(Position, u32)> {
        while *self.buckets.get(self.lowest)? == UNKNOWN {
            self.lowest += 1;
        }
        let (_, at, below) = self.offers[self.buckets[self.lowest] as usize];
        self.buckets[self.lowest] = below;
        Some((at, self.lowest as u32)).filter(|&(_, estimate)| estimate <= horizon)
    }
}

fn span(hexes: &[(Position, u8)]) -> u32 {
    hexes.iter().map(|&(_, cost)| u32::from(cost)).max().unwrap_or(0)
}

/// The hexes from which one of a unit's weapons carries to one of some enemies. For a shooter that
/// stands on one, the search ends within `span`, so those beyond are spared their rays.
fn firing_positions(battle: &Battle, unit: UnitId, enemies: &[UnitId], span: u32) -> Vec<Position> {
    let (board, here) = (battle.board(), battle.unit(unit).at);
    let weapons = battle.profile(unit).weapons.iter();
    let range = weapons.map(|&weapon| battle.rules().weapons[weapon].reach());
    let shot = range.filter(|range| range.is_shot()).map(|range| range.hexes()).max();
    let mut hexes = Vec::with_capacity(128);
    let targets = || enemies.iter().map(|&enemy| battle.unit(enemy).at);
    let carries = |range, target, at| {
        (1..=range).contains(&board.distance(target, at)) && board.sees(target, at)
    };
    let is_in_place = shot.is_some_and(|range| targets().any(|it| carries(range, it, here)));
    for target in targets() {
        match shot {
            Some(range) => {
                let (centre, radius) = if is_in_place { (here, span) } else { (target, range) };
                hexes.extend(board.within(centre, radius).filter(|&at| carries(range, target, at)));
            }
            None => hexes.extend(
                (board.neighbours(target).into_iter())
                    .filter(|&at| board.contains(at) && board.in_melee_reach(at, target)),
            ),
        }
    }
    hexes
}
