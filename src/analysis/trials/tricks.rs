//! Cheap tricks that a player might find, written as opponents so that none goes unanswered.

use crate::{
    ai::next_in_line,
    rules::{Battle, Order, Position, Route, UnitAt, UnitId},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trick {
    /// Attack with as little walking as will do, and get away unless that costs a blow.
    ShootAndRetreat,
    /// Sit in the nearest village, or failing that in cover, and let the enemy come.
    Camp,
    /// Send everyone at the enemy with the least health.
    Rush,
}

impl Trick {
    pub(crate) const ALL: [Self; 3] = [Self::ShootAndRetreat, Self::Camp, Self::Rush];

    pub(crate) fn plan(self, battle: &Battle) -> Vec<Order> {
        let Some(unit) = battle.active() else {
            return Vec::new();
        };
        let (state, board) = (battle.unit(unit), battle.board());
        let hexes: Vec<_> = battle.reach(unit).iter().collect();
        let gap = |at| battle.hostiles(unit).map(|it| board.distance(at, battle.unit(it).at)).min();
        let walk = |to: Position| (to != state.at).then_some(Order::Move(to));
        let shoots = battle.longest_range(unit) > 1;
        if state.has_acted {
            let away = hexes.iter().rev().max_by_key(|&&(at, _)| gap(at));
            let away =
                away.filter(|_| self == Self::ShootAndRetreat && shoots && gap(state.at) > Some(1));
            let walk = away.and_then(|&(at, _)| walk(at));
            return walk.into_iter().chain([next_in_line(battle, unit)]).collect();
        }
        let goal = match self {
            Self::Camp => camp_site(battle, unit),
            Self::Rush => battle
                .hostiles(unit)
                .map(|it| battle.unit(it))
                .min_by_key(|it| it.health)
                .map(|it| it.at),
            Self::ShootAndRetreat => (battle.hostiles(unit).map(|it| battle.unit(it).at))
                .min_by_key(|&at| board.distance(state.at, at)),
        };
        let onward = goal.map_or(state.at, |goal| toward(battle, unit, goal, &hexes));
        let settled = [(onward, 0)];
        let from = if self == Self::Camp { &settled } else { &hexes[..] };
        if let Some(orders) = attack(battle, unit, from) {
            return orders;
        }
        let watch = Order::Use("overwatch".into(), state.at);
        let guard = match battle.check(&watch) {
            Ok(()) => Order::Use("overwatch".into(), onward),
            Err(_) => Order::Evade,
        };
        walk(onward).into_iter().chain([guard, next_in_line(battle, unit)]).collect()
    }
}

fn camp_site(battle: &Battle, unit: UnitId) -> Option<Position> {
    let (board, here) = (battle.board(), battle.unit(unit).at);
    let sites =
        board.within(here, 7).filter(|&at| board.terrain(at).cover && !battle.bars(unit, at));
    sites.min_by_key(|&at| (board.terrain(at).heals == 0, board.distance(here, at)))
}

/// The last hex in reach on the cheapest route to a goal.
fn toward(battle: &Battle, unit: UnitId, goal: Position, hexes: &[(Position, u8)]) -> Position {
    let (board, here, mover) = (battle.board(), battle.unit(unit).at, battle.profile(unit).mover);
    let route = Route::cheapest(board, mover, here, goal, |at| at != goal && battle.bars(unit, at));
    let along = route
        .and_then(|route| route.hexes().filter(|at| hexes.iter().any(|it| it.0 == *at)).last());
    let nearest = || hexes.iter().map(|it| it.0).min_by_key(|&at| board.distance(at, goal));
    along.or_else(nearest).unwrap_or(here)
}

/// An attack on the weakest enemy that any of some hexes allows, by the hardest-hitting weapon
/// and the shortest walk.
fn attack(battle: &Battle, unit: UnitId, hexes: &[(Position, u8)]) -> Option<Vec<Order>> {
    let weapons = &battle.rules().weapons;
    let mut options = Vec::new();
    for (enemy, weapon) in battle
        .hostiles(unit)
        .flat_map(|enemy| battle.usable_weapons(unit).map(move |it| (enemy, it)))
    {
        let aims = |&&(at, _): &&(Position, u8)| {
            battle.aim(UnitAt { unit, at }, weapon, battle.stand(enemy)).is_ok()
        };
        options.extend(
            hexes.iter().filter(aims).min_by_key(|it| it.1).map(|it| (enemy, weapon, it.0)),
        );
    }
    let (enemy, weapon, at) = (options.into_iter()).min_by_key(|&(enemy, weapon, _)| {
        (battle.unit(enemy).health, -weapons[weapon].damage.mean())
    })?;
    let state = battle.unit(unit);
    let equip = (weapon != state.weapon).then(|| Order::Equip(weapons[weapon].id.to_string()));
    let walk = (at != state.at).then_some(Order::Move(at));
    Some(equip.into_iter().chain(walk).chain([Order::Attack(battle.unit(enemy).at)]).collect())
}
