//! Turns a unit's task into a map of how far each hex is from where that takes it.

use smallvec::SmallVec;

use super::{
    distance_map::{DistanceMap, Lure, span},
    duty::Duty,
    seeking,
    strategy::distance_to,
    task::Task,
    worth,
};
use crate::rules::{Battle, Leash, Position, Range, UnitId};

/// How many of the nearest enemies a unit heads for, as long as it can get at one of them.
const QUARRIES: usize = 3;
/// Further from every enemy than this is no safer.
const SAFE_DISTANCE: u32 = 12;
/// A longer weapon heads for the hexes within this range, if it can: it finds its line on the way,
/// and sight from further off is dear to work out.
const LONGEST_APPROACH: u32 = 8;

/// Makes maps for some hexes, each given with its cost from the unit.
#[derive(Clone, Copy)]
pub(super) struct Mapper<'a> {
    pub(super) battle: &'a Battle,
    pub(super) unit: UnitId,
    pub(super) hexes: &'a [(Position, u8)],
}

impl Mapper<'_> {
    /// `None` if the unit can get neither to its task nor at an enemy.
    pub(super) fn map(self, duty: &Duty) -> Option<DistanceMap> {
        let Self { battle, unit, hexes } = self;
        if let Leash::Within { post, .. } = battle.leash(unit, battle.round()) {
            return Some(self.straight_to(&[post], Lure::Post));
        }
        let for_task = match duty.task {
            Task::Fight { near } => self.toward_enemies(near),
            Task::Hunt(quarry) => self.toward_attack(&[quarry], Lure::Quarry),
            Task::Run(zone) => {
                self.toward(zone, Lure::ZoneToReach).map(|it| self.past_obstacle(it))
            }
            Task::Occupy { zone, stakes } => {
                self.toward(zone, Lure::ZoneToHold(stakes)).map(|it| self.past_obstacle(it))
            }
            Task::Escort { zone, .. } => self.toward(zone, Lure::RunnersGoal),
            Task::Regroup(friend) => Some(self.straight_to(&[friend], Lure::Friend)),
            Task::Defend(centre) => Some(self.straight_to(&[centre], Lure::Stronghold)),
            Task::Shelter => Some(self.away()),
        };
        let has_looked_for_enemies = matches!(duty.task, Task::Fight { .. });
        for_task
            .or_else(|| {
                (!has_looked_for_enemies).then(|| self.toward_enemies(battle.unit(unit).at))?
            })
            .or_else(|| self.toward(duty.strategy.race?.zone, Lure::RunnersGoal))
            .or_else(|| seeking::toward_hiding_places(battle, unit, hexes))
    }

    fn toward(self, goals: &[Position], lure: Lure) -> Option<DistanceMap> {
        let is_zone = matches!(lure, Lure::ZoneToReach | Lure::ZoneToHold(_));
        match is_zone && self.hexes.iter().any(|(at, _)| goals.contains(at)) {
            true => Some(self.straight_to(goals, lure)),
            false => DistanceMap::spread(self.battle, self.unit, self.hexes, goals, lure),
        }
    }

    /// Plain distance is as good as any search for a goal that is in reach, or only a weak pull.
    fn straight_to(self, goals: &[Position], lure: Lure) -> DistanceMap {
        DistanceMap::from_fn(self.hexes, lure, |at| distance_to(self.battle, at, goals))
    }

    /// A shooter fires on the enemy that bars its way, and leaves the hexes beside it to fighters.
    fn past_obstacle(self, map: DistanceMap) -> DistanceMap {
        let Self { battle, unit, .. } = self;
        let enemy = map.obstacle.and_then(|at| battle.unit_at(at));
        let shooting = (enemy
            .filter(|_| worth::is_shooter(battle, unit) && !map.costs.contains(&0)))
        .and_then(|enemy| self.toward_attack(&[enemy], Lure::Quarry));
        match shooting {
            Some(shooting) => DistanceMap { obstacle: map.obstacle, ..shooting },
            None => map,
        }
    }

    fn away(self) -> DistanceMap {
        let Self { battle, unit, hexes } = self;
        let enemies: SmallVec<[_; 16]> =
            battle.hostiles(unit).map(|it| battle.unit(it).at).collect();
        let gap = |at| {
            enemies.iter().map(|&it| battle.board().distance(at, it)).fold(SAFE_DISTANCE, u32::min)
        };
        DistanceMap::from_fn(hexes, Lure::Safety, |at| SAFE_DISTANCE - gap(at))
    }

    fn toward_enemies(self, near: Position) -> Option<DistanceMap> {
        let Self { battle, unit, .. } = self;
        let (board, here) = (battle.board(), battle.unit(unit).at);
        let mut enemies: SmallVec<[UnitId; 16]> = battle.hostiles(unit).collect();
        if enemies.len() <= QUARRIES {
            return self.toward_attack(&enemies, Lure::Enemy);
        }
        enemies.select_nth_unstable_by_key(QUARRIES, |&enemy| {
            let at = battle.unit(enemy).at;
            (board.distance(here, at) + 2 * board.distance(near, at), enemy)
        });
        let (nearest, others) = enemies.split_at(QUARRIES);
        self.toward_attack(nearest, Lure::Enemy).or_else(|| self.toward_attack(others, Lure::Enemy))
    }

    /// Toward the hexes from which the unit's longest weapon carries to one of some enemies.
    fn toward_attack(self, enemies: &[UnitId], lure: Lure) -> Option<DistanceMap> {
        let Self { battle, unit, hexes } = self;
        let (board, here, longest) =
            (battle.board(), battle.unit(unit).at, battle.longest_range(unit));
        let range = if longest > 1 { Range::Sight(longest as u8) } else { Range::Melee };
        let carries = |from, to| match range {
            Range::Melee => board.in_melee_reach(from, to),
            _ => from != to && board.is_in_range(range, to, from),
        };
        let targets: SmallVec<[Position; 8]> =
            enemies.iter().map(|&it| battle.unit(it).at).collect();
        let radius = span(hexes) + longest;
        let is_at_hand = |&to: &Position| {
            board.distance(here, to) <= radius && hexes.iter().any(|&(from, _)| carries(from, to))
        };
        // With an attack to be had this turn, plain distance is as good a guide as any search.
        let at_hand: SmallVec<[_; 8]> =
            targets.iter().copied().filter(is_at_hand).map(|at| board.hex(at)).collect();
        if !at_hand.is_empty() {
            let gap = |at| at_hand.iter().map(|it| it.unsigned_distance_to(board.hex(at))).min();
            let left = |at| gap(at).unwrap_or(0).saturating_sub(longest);
            return Some(DistanceMap::from_fn(hexes, lure, left));
        }
        let mut goals = Vec::with_capacity(64);
        for &to in &targets {
            match range {
                Range::Melee => goals.extend(
                    board
                        .neighbours(to)
                        .into_iter()
                        .filter(|&at| board.contains(at) && carries(at, to)),
                ),
                _ => goals.extend(
                    board.within(to, longest.min(LONGEST_APPROACH)).filter(|&at| carries(at, to)),
                ),
            }
        }
        self.toward(&goals, lure).or_else(|| {
            let far = targets.iter().filter(|_| longest > LONGEST_APPROACH);
            let goals =
                far.flat_map(|&to| board.within(to, longest).filter(move |&at| carries(at, to)));
            self.toward(&Vec::from_iter(goals), lure)
        })
    }
}
