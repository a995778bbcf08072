//! Cheapest routes by A*, with ties settled in favour of fewer reaction strikes.

use pathfinding::prelude::{astar, dijkstra};
use smallvec::SmallVec;

use super::{Battle, Board, Mover, Position, Refusal, UnitId};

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
        let successors = |&at: &Position| {
            let mut next = SmallVec::<[_; 12]>::new();
            mover.steps_from(board, at, |to, cost| {
                if !is_taken(to) {
                    next.push((to, u32::from(cost)));
                }
            });
            next
        };
        let goal = board.hex(to);
        let distance = |&at: &Position| board.hex(at).unsigned_distance_to(goal);
        let (hexes, _) = astar(&from, successors, distance, |&at| at == to)?;
        Some(Self::through(board, mover, &hexes))
    }

    fn through(board: &Board, mover: Mover, hexes: &[Position]) -> Self {
        let mut route = Self::staying(hexes[0]);
        for pair in hexes.windows(2) {
            mover.steps_from(board, pair[0], |to, cost| {
                if to == pair[1] {
                    route.steps.push(Step { to, cost });
                }
            });
        }
        route
    }

    pub(crate) fn cost(&self) -> u32 {
        self.steps.iter().map(|step| u32::from(step.cost)).sum()
    }

    pub(crate) fn end(&self) -> Position {
        self.steps.last().map_or(self.from, |step| step.to)
    }

    /// Every hex of the route, both ends included.
    pub(crate) fn hexes(&self) -> impl Iterator<Item = Position> {
        std::iter::once(self.from).chain(self.steps.iter().map(|step| step.to))
    }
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
            let leg = self.safest_equal(unit, &route, &leg).unwrap_or(leg);
            route.steps.extend(leg.steps);
        }
        Ok(route)
    }

    fn check_footing(&self, unit: UnitId, at: Position) -> Result<(), Refusal> {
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
