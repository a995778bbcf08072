//! Where a team could ever get to, given time to break what is in its way.

use std::{borrow::Cow, iter::successors};

use crate::rules::{Ability, Battle, Board, Key, Mover, Position, Shift, Terrain, Tile, UnitId};

/// The hexes that some units could get to, and the longest range of those who can.
pub(super) struct Access<'a> {
    /// With everything gone that the team could clear away.
    board: Cow<'a, Board>,
    team: Vec<UnitId>,
    /// For each position, 0 if it is out of reach.
    range: Vec<u8>,
    longest: u8,
}

/// All that decides where a unit gets to, and what it strikes from there.
#[derive(Clone, Copy, PartialEq)]
struct Means {
    mover: Mover,
    leap: u32,
    range: u8,
}

impl Means {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        let leap = furthest(battle, &[unit], |ability| ability.leaps);
        Self { mover: battle.profile(unit).mover, leap, range: battle.longest_range(unit) as u8 }
    }
}

impl<'a> Access<'a> {
    pub(super) fn of(battle: &'a Battle, team: Vec<UnitId>) -> Self {
        let board = cleared(battle, &team);
        let (mut range, mut longest) = (vec![0; board.area()], 0);
        let mut seen_by: Vec<(Means, Vec<bool>)> = Vec::new();
        for &unit in &team {
            let means = Means::of(battle, unit);
            let known = seen_by.iter().position(|it| it.0 == means).unwrap_or_else(|| {
                seen_by.push((means, vec![false; board.area()]));
                seen_by.len() - 1
            });
            let (seen, post) = (&mut seen_by[known].1, battle.profile(unit).post);
            for at in explore(&board, means.mover, post, (means.leap, |_, _| true), seen) {
                let index = board.index(at);
                range[index] = means.range.max(range[index]);
            }
            longest = means.range.max(longest);
        }
        Self { board, team, range, longest }
    }

    /// That of one unit, with the team's help: it may change places with any of them.
    pub(super) fn of_one(&self, battle: &Battle, unit: UnitId) -> Access<'_> {
        let (board, means) = (&*self.board, Means::of(battle, unit));
        let swap = furthest(battle, &self.team, |ability| ability.shift == Some(Shift::Swap));
        let lands = |from, to| board.distance(from, to) <= means.leap || self.enters(to);
        let (post, mut seen) = (battle.profile(unit).post, vec![false; board.area()]);
        explore(board, means.mover, post, (means.leap.max(swap), lands), &mut seen);
        let range = seen.into_iter().map(|seen| if seen { means.range } else { 0 }).collect();
        Access { board: Cow::Borrowed(board), team: vec![unit], range, longest: means.range }
    }

    pub(super) fn enters(&self, at: Position) -> bool {
        self.range[self.board.index(at)] > 0
    }

    pub(super) fn strikes(&self, target: Position) -> bool {
        let board = &*self.board;
        board.within(target, self.longest.into()).any(|from| match self.range[board.index(from)] {
            0 => false,
            1 => board.in_melee_reach(from, target),
            range => board.distance(from, target) <= range.into() && board.sees(from, target),
        })
    }
}

fn abilities<'a>(battle: &'a Battle, units: &'a [UnitId]) -> impl Iterator<Item = &'a Ability> {
    let keys = units.iter().flat_map(|&unit| battle.profile(unit).abilities.iter());
    keys.map(|&key| &battle.rules().abilities[key])
}

/// The longest range among the abilities of one sort, or 0.
fn furthest(battle: &Battle, units: &[UnitId], is_of_sort: fn(&Ability) -> bool) -> u32 {
    let of_sort = abilities(battle, units).filter(|ability| is_of_sort(ability));
    of_sort.map(|ability| ability.range.hexes()).max().unwrap_or(0)
}

/// The board without the obstacles that a team's weapons, blasts and fire can open a way through.
fn cleared<'a>(battle: &'a Battle, team: &[UnitId]) -> Cow<'a, Board> {
    let (board, rules) = (battle.board(), battle.rules());
    let blasts = abilities(battle, team).any(|ability| ability.ground.blast.is_some());
    let ignites = abilities(battle, team).any(|ability| ability.ground.ignites);
    let remains = |&key: &Key<Terrain>| {
        let terrain = &rules.terrains[key];
        let broken = rules.remains(&terrain.breaks_to).filter(|_| blasts || terrain.is_structure());
        broken.or(rules.remains(&terrain.burns_to).filter(|_| ignites))
    };
    let opened = |(key, _)| {
        // Two terrains may break into each other.
        let mut stages = successors(Some(key), remains).take(rules.terrains.entries().len());
        stages.find(|&stage| rules.terrains[stage].cost.is_some()).unwrap_or(key)
    };
    let opened: Vec<_> = rules.terrains.iter().map(opened).collect();
    let tile = |at| Tile { terrain: opened[board.tile(at).terrain.index()], ..board.tile(at) };
    if board.positions().all(|at| tile(at) == board.tile(at)) {
        return Cow::Borrowed(board);
    }
    let (size, scale) = (Position::new(board.columns(), board.rows()), board.obstacle_scale());
    Cow::Owned(Board::from_fn(board.rules.clone(), board.layout(), size, scale, tile))
}

/// Marks and returns the hexes not yet `seen` that steps lead to, or hops of up to `hop` hexes
/// that `lands` allows.
fn explore(
    board: &Board,
    mover: Mover,
    from: Position,
    (hop, lands): (u32, impl Fn(Position, Position) -> bool),
    seen: &mut [bool],
) -> Vec<Position> {
    let (mut found, mut open, mut hopped) = (Vec::new(), vec![from], 0);
    loop {
        while let Some(at) = open.pop() {
            if !std::mem::replace(&mut seen[board.index(at)], true) {
                found.push(at);
                mover.steps_from(board, at, |next, _| open.push(next));
            }
        }
        // Hops come last, so that rays are cast only at what cannot be walked to.
        let Some(&from) = found.get(hopped).filter(|_| hop > 0) else { return found };
        hopped += 1;
        open.extend(board.within(from, hop).filter(|&to| {
            !seen[board.index(to)]
                && mover.can_stand(board, to)
                && lands(from, to)
                && board.blocker(from, to).is_none()
        }));
    }
}
