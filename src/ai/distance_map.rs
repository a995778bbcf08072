//! The cost of getting from the hexes round a unit to where it wants to be.

use std::cell::RefCell;

use super::{barriers::Barriers, prediction, worth};
use crate::rules::{Battle, Control, Frontier, Leash, Position, UnitId};

/// What a unit in the way adds to a hex: if it may move on, if it is held in melee, and if it is
/// a friend that never will.
const CROWDING: u32 = 2;
const ENGAGED: u32 = 6;
const ROOTED: u32 = 60;
/// What each blow that an enemy in the way needs counts for, in movement points.
const POINTS_A_BLOW: f32 = 2.0;
/// A hex that is further out of the way than this is not worth an exact cost.
const DETOUR: u32 = 3;
/// A search that has closed this many hexes asks whether there is any way at all.
const LONG_SEARCH: usize = 256;
/// A search for a way by leaps and blasts gives up after this many.
const LONGEST_PINCH: usize = 600;

thread_local! {
    static FRONTIER: RefCell<Frontier> = RefCell::default();
}

/// What a map leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lure {
    /// Places to attack any enemy from.
    Enemy,
    /// Likewise for one enemy, past the others.
    Quarry,
    Post,
    /// With the worth of being there.
    ZoneToHold(f32),
    ZoneToReach,
    /// Where a friend is running to.
    RunnersGoal,
    Friend,
    Stronghold,
    /// Away from every enemy.
    Safety,
    /// Ground that fog may hide an enemy on.
    Hiding,
}

impl Lure {
    /// Whether the unit must get past enemies, and not only at them.
    fn is_beyond_enemies(self) -> bool {
        matches!(self, Self::Quarry | Self::ZoneToHold(_) | Self::ZoneToReach | Self::RunnersGoal)
    }
}

pub(super) struct DistanceMap {
    /// In the order of the hexes that it was made for.
    pub(super) costs: Vec<u32>,
    pub(super) lure: Lure,
    /// The best way from the unit, if anything could bar it.
    pub(super) way: Vec<Position>,
    /// The first structure or enemy on that way, which it is quicker to remove than to go round.
    pub(super) obstacle: Option<Position>,
}

impl DistanceMap {
    /// One that needs no search.
    pub(super) fn from_fn(
        hexes: &[(Position, u8)],
        lure: Lure,
        cost: impl Fn(Position) -> u32,
    ) -> Self {
        Self {
            costs: hexes.iter().map(|it| cost(it.0)).collect(),
            lure,
            way: Vec::new(),
            obstacle: None,
        }
    }

    /// Searches back from the goals by A* until it has covered `hexes`, each given with its cost
    /// from the unit. So the work follows the way there and not the size of the board.
    pub(super) fn spread(
        battle: &Battle,
        unit: UnitId,
        hexes: &[(Position, u8)],
        goals: &[Position],
        lure: Lure,
    ) -> Option<Self> {
        let search = |barriers| {
            let search = WaySearch { battle, unit, goals, lure, barriers };
            FRONTIER.with_borrow_mut(|frontier| search.run(frontier, hexes))
        };
        search(Barriers::of(battle, unit))
            .or_else(|| search(Some(Barriers::at_a_pinch(battle, unit)?)))
    }
}

struct WaySearch<'a> {
    battle: &'a Battle,
    unit: UnitId,
    goals: &'a [Position],
    lure: Lure,
    barriers: Option<Barriers<'a>>,
}

impl WaySearch<'_> {
    fn run(&self, frontier: &mut Frontier, hexes: &[(Position, u8)]) -> Option<DistanceMap> {
        let Self { battle, unit, lure, .. } = *self;
        let (board, mover, start) =
            (battle.board(), battle.profile(unit).mover, battle.unit(unit).at);
        let here = board.hex(start);
        let offer = |frontier: &mut Frontier, at, cost| {
            if frontier.is_bettered_by(board.index(at), cost) {
                frontier.open(board.index(at), at, cost, board.hex(at).unsigned_distance_to(here));
            }
        };
        frontier.reset(board.area());
        self.goals
            .iter()
            .filter(|&&at| mover.can_stand(board, at))
            .for_each(|&at| offer(frontier, at, 0));
        let (mut horizon, mut closed) = (None, 0);
        while let Some((at, cost, estimate)) = frontier.close() {
            if horizon.is_some_and(|horizon| estimate > horizon) {
                break;
            }
            closed += 1;
            if at == start {
                horizon = Some(cost + span(hexes).min(DETOUR));
            } else if horizon.is_none() && self.gives_up(closed) {
                return None;
            }
            let cost = cost + self.crowding(at);
            mover.steps_into(board, at, |from, step| offer(frontier, from, cost + u32::from(step)));
            if let Some(barriers) = &self.barriers {
                barriers.steps_into(at, |from, step| offer(frontier, from, cost + step));
            }
        }
        // A hex that the search left out is no worse than walking back from it.
        let from_here = frontier.cost(board.index(start))?;
        let known = |at| frontier.cost(board.index(at)).unwrap_or(u32::MAX);
        let costs = hexes.iter().map(|&(at, back)| known(at).min(from_here + u32::from(back)));
        let is_traced = self.barriers.is_some() || lure.is_beyond_enemies();
        let way = if is_traced { self.trace(known) } else { Vec::new() };
        let obstacle = way.iter().copied().find(|&at| {
            self.barriers.as_ref().is_some_and(|it| it.cost(at).is_some())
                || (lure.is_beyond_enemies()
                    && battle.unit_at(at).is_some_and(|it| battle.are_hostile(unit, it)))
        });
        Some(DistanceMap { costs: costs.collect(), lure, way, obstacle })
    }

    fn gives_up(&self, closed: usize) -> bool {
        let (board, mover) = (self.battle.board(), self.battle.profile(self.unit).mover);
        let is_cut_off =
            |&goal: &Position| !mover.may_connect(board, goal, self.battle.unit(self.unit).at);
        match self.barriers.as_ref().is_some_and(Barriers::needs_abilities) {
            true => closed == LONGEST_PINCH,
            false => closed == LONG_SEARCH && self.goals.iter().all(is_cut_off),
        }
    }

    /// What whoever stands on a hex adds to the cost of passing it.
    #[inline]
    fn crowding(&self, at: Position) -> u32 {
        let Self { battle, unit, .. } = *self;
        let Some(other) = battle.unit_at(at).filter(|&other| other != unit) else { return 0 };
        if battle.are_hostile(unit, other) {
            let blows = f32::from(battle.unit(other).health) / worth::strength(battle, unit);
            return CROWDING
                + if self.lure.is_beyond_enemies() { (POINTS_A_BLOW * blows) as u32 } else { 0 };
        }
        let is_idle = battle.faction(other).control == Control::Neutral;
        if is_idle || battle.leash(other, battle.round()) == Leash::Rooted {
            return ROOTED;
        }
        // A queue that does not move grows dearer, until another way is better.
        let waited = u32::from(battle.quiet_rounds().saturating_sub(2).min(8));
        CROWDING * waited
            + if prediction::is_held_in_melee(battle, other) { ENGAGED } else { CROWDING }
    }

    /// Follows the costs downhill from the unit.
    fn trace(&self, left: impl Fn(Position) -> u32) -> Vec<Position> {
        let (board, mover) = (self.battle.board(), self.battle.profile(self.unit).mover);
        let downhill = |&at: &Position| {
            let mut best = None;
            let mut consider = |to, step: u32| {
                if left(to) < left(at) {
                    let way = (left(to) + step + self.crowding(to), to);
                    best = Some(best.map_or(way, |best| way.min(best)));
                }
            };
            mover.steps_from(board, at, |to, step| consider(to, step.into()));
            if let Some(barriers) = &self.barriers {
                barriers.steps_from(at, consider);
            }
            best.map(|(_, to)| to)
        };
        std::iter::successors(Some(self.battle.unit(self.unit).at), downhill).skip(1).collect()
    }
}

pub(super) fn span(hexes: &[(Position, u8)]) -> u32 {
    hexes.iter().map(|&(_, cost)| u32::from(cost)).max().unwrap_or(0)
}
