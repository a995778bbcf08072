//! Cheapest routes by A*, with ties settled in favour of fewer reaction strikes.

use std::cell::RefCell;

use pathfinding::prelude::dijkstra;
use smallvec::SmallVec;

use crate::rules::{Battle, Board, Frontier, Mover, Position, Refusal, UnitId, movement::Watcher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) to: Position,
    pub(crate) cost: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub(crate) from: Position,
    pub(crate) steps: Vec<Step>,
}

impl Route {
    pub(crate) fn staying(from: Position) -> Self {
        let steps = Vec::new();
        Self { from, steps }
    }

    pub(crate) fn cheapest(
        board: &Board,
        mover: Mover,
        from: Position,
        to: Position,
        is_taken: impl Fn(Position) -> bool,
    ) -> Option<Self> {
        if !mover.can_stand(board, from) || !mover.can_stand(board, to) {
            return None;
        }
        Self::direct(board, mover, from, to, &is_taken).or_else(|| {
            FRONTIER.with_borrow_mut(|open| Self::search(open, board, mover, [from, to], &is_taken))
        })
    }

    /// A route that costs no more than its distance, which none can better. Most moves have one,
    /// and for those a search would spend longer setting up than searching.
    fn direct(
        board: &Board,
        mover: Mover,
        from: Position,
        to: Position,
        is_taken: impl Fn(Position) -> bool,
    ) -> Option<Self> {
        let (goal, mut left) = (board.hex(to), board.distance(from, to));
        let mut route = Self { from, steps: Vec::with_capacity(left as usize) };
        while left > 0 {
            let mut next = None;
            mover.steps_from(board, route.end(), |to, cost| {
                let is_direct = board.hex(to).unsigned_distance_to(goal) + u32::from(cost) == left;
                if is_direct && !is_taken(to) {
                    next = Some(Step { to, cost });
                }
            });
            route.steps.push(next?);
            left -= u32::from(next?.cost);
        }
        Some(route)
    }

    fn search(
        frontier: &mut Frontier,
        board: &Board,
        mover: Mover,
        [from, to]: [Position; 2],
        is_taken: impl Fn(Position) -> bool,
    ) -> Option<Self> {
        let goal = board.hex(to);
        frontier.reset(board.area());
        frontier.open(board.index(from), from, 0, board.distance(from, to));
        let mut left = loop {
            let (at, spent, _) = frontier.close()?;
            if at == to {
                break spent;
            }
            mover.steps_from(board, at, |next, step| {
                let (index, cost) = (board.index(next), spent + u32::from(step));
                if frontier.is_bettered_by(index, cost) && !is_taken(next) {
                    frontier.open(index, next, cost, board.hex(next).unsigned_distance_to(goal));
                }
            });
        };
        // The costs themselves show the way back.
        let (mut steps, mut at) = (Vec::with_capacity(left as usize), to);
        while left > 0 {
            let mut last = None;
            mover.steps_into(board, at, |before, cost| {
                let spent = frontier.cost(board.index(before));
                if spent.is_some_and(|spent| spent + u32::from(cost) == left) {
                    last = Some((before, cost));
                }
            });
            let (before, cost) = last?;
            steps.push(Step { to: at, cost });
            (at, left) = (before, left - u32::from(cost));
        }
        steps.reverse();
        Some(Self { from, steps })
    }

    fn through(board: &Board, mover: Mover, hexes: &[Position]) -> Self {
        let mut route = Self { from: hexes[0], steps: Vec::with_capacity(hexes.len()) };
        for pair in hexes.windows(2) {
            mover.steps_from(board, pair[0], |to, cost| {
                if to == pair[1] {
                    route.steps.push(Step { to, cost });
                }
            });
        }
        route
    }

    #[inline]
    pub(crate) fn cost(&self) -> u32 {
        self.steps.iter().map(|step| u32::from(step.cost)).sum()
    }

    #[inline]
    pub(crate) fn end(&self) -> Position {
        self.steps.last().map_or(self.from, |step| step.to)
    }

    /// Every hex of the route, both ends included.
    pub(crate) fn hexes(&self) -> impl Iterator<Item = Position> {
        std::iter::once(self.from).chain(self.steps.iter().map(|step| step.to))
    }
}

impl Watcher {
    /// The index of the first step of a route that it answers.
    pub(in crate::rules) fn first_chance(&self, board: &Board, route: &Route) -> Option<usize> {
        (route.hexes().zip(&route.steps))
            .position(|(from, step)| self.reacts_to(board, from, step.to))
    }
}

thread_local! {
    static FRONTIER: RefCell<Frontier> = RefCell::default();
}

impl Battle {
    /// The route that `unit` takes to `to` through each of `via`, however long it is.
    pub(crate) fn route(
        &self,
        unit: UnitId,
        via: &[Position],
        to: Position,
    ) -> Result<Route, Refusal> {
        let mut route = Route::staying(self.unit(unit).at);
        for &stop in via.iter().chain([&to]) {
            self.check_footing(unit, stop)?;
            let mover = self.profile(unit).mover;
            let leg =
                Route::cheapest(self.board(), mover, route.end(), stop, |at| self.bars(unit, at))
                    .ok_or(Refusal::NoRoute { to: stop })?;
            let leg = self.round_fire(unit, &route, &leg).unwrap_or(leg);
            let safer = (self.safest_equal(unit, &route, &leg))
                .filter(|safer| self.burn_on(unit, safer) <= self.burn_on(unit, &leg));
            let leg = safer.unwrap_or(leg);
            match route.steps.is_empty() {
                true => route = leg,
                false => route.steps.extend(leg.steps),
            }
        }
        Ok(route)
    }

    /// What fire deals to a unit along a route.
    pub(crate) fn burn_on(&self, unit: UnitId, route: &Route) -> i16 {
        let burns = route.steps.iter().map(|step| self.burn(unit, step.to));
        burns.fold(0, i16::saturating_add)
    }

    /// A way round the fire that `leg` passes through, if the unit has the movement for one.
    fn round_fire(&self, unit: UnitId, so_far: &Route, leg: &Route) -> Option<Route> {
        let is_fire = |at| at != leg.end() && self.burn(unit, at) > 0;
        leg.steps.iter().find(|step| is_fire(step.to))?;
        let (mover, is_taken) = (self.profile(unit).mover, |at| self.bars(unit, at) || is_fire(at));
        Route::cheapest(self.board(), mover, leg.from, leg.end(), is_taken)
            .filter(|round| so_far.cost() + round.cost() <= self.unit(unit).points.into())
    }

    pub(in crate::rules) fn check_footing(
        &self,
        unit: UnitId,
        at: Position,
    ) -> Result<(), Refusal> {
        if !self.board().has_hex(at) {
            Err(Refusal::OffBoard { at })
        } else if !self.profile(unit).mover.can_stand(self.board(), at) {
            Err(Refusal::Impassable { at })
        } else if self.bars(unit, at) {
            Err(Refusal::Occupied { at })
        } else {
            Ok(())
        }
    }

    /// Among the routes as cheap as `leg`, one that provokes the fewest strikers who have not
    /// struck on the way `so_far`. `None` if `leg` cannot be bettered or is beyond this turn.
    fn safest_equal(&self, unit: UnitId, so_far: &Route, leg: &Route) -> Option<Route> {
        if so_far.cost() + leg.cost() > self.unit(unit).points.into() {
            return None;
        }
        let mut watchers = self.watchers(unit, leg.from, leg.cost());
        watchers.retain(|watcher| watcher.first_chance(self.board(), so_far).is_none());
        if (watchers.iter()).all(|watcher| watcher.first_chance(self.board(), leg).is_none()) {
            return None;
        }
        // Each striker strikes once, so a search node holds who has struck as well as the hex.
        // Following only steps that lie on a cheapest route keeps that search small.
        let (board, mover) = (self.board(), self.profile(unit).mover);
        let reach = self.reach_from(unit, leg.from, leg.cost() as u8);
        let successors = |&(from, struck): &(Position, u128)| {
            let mut next = SmallVec::<[_; 12]>::new();
            mover.steps_from(board, from, |to, cost| {
                if reach.cost(to) == reach.cost(from).map(|spent| spent + cost) {
                    let provoked = (watchers.iter().zip(0..u128::BITS))
                        .filter(|(watcher, _)| watcher.reacts_to(board, from, to))
                        .fold(struck, |struck, (_, bit)| struck | 1 << bit);
                    next.push(((to, provoked), (provoked ^ struck).count_ones()));
                }
            });
            next
        };
        let (nodes, _) = dijkstra(&(leg.from, 0), successors, |&(at, _)| at == leg.end())?;
        let hexes: Vec<_> = nodes.into_iter().map(|(at, _)| at).collect();
        Some(Route::through(board, mover, &hexes))
    }
}
