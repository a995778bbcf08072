//! Cheap tricks that a player might find, written as opponents so that none goes unanswered.

use super::plugs;
use crate::{
    ai::next_in_line,
    rules::{Battle, Order, Position, Reach, Route, UnitAt, UnitId},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trick {
    /// Walk whoever must live to the furthest corner, and do nothing else.
    Hide,
    /// Stand in the ways in, and only brace, evade and heal.
    Plug,
    /// Go for the nearest enemy.
    Charge,
    /// Attack with as little walking as will do, and get away unless that costs a blow.
    Kite,
    /// Sit in the nearest village, or failing that in cover, and let the enemy come.
    Camp,
    /// Send everyone at the enemy with the least health.
    Rush,
}

impl Trick {
    pub(crate) const ALL: [Self; 6] =
        [Self::Hide, Self::Plug, Self::Charge, Self::Kite, Self::Camp, Self::Rush];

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
            let away = away.filter(|_| self == Self::Kite && shoots && gap(state.at) > Some(1));
            let walk = away.and_then(|&(at, _)| walk(at));
            return walk.into_iter().chain([next_in_line(battle, unit)]).collect();
        }
        let nearest =
            battle.hostiles(unit).min_by_key(|&it| board.distance(state.at, battle.unit(it).at));
        let goal = match self {
            Self::Hide => hiding_place(battle, unit),
            Self::Plug => plugs::post(battle, unit),
            Self::Camp => camp_site(battle, unit),
            Self::Rush => battle
                .hostiles(unit)
                .map(|it| battle.unit(it))
                .min_by_key(|it| it.health)
                .map(|it| it.at),
            Self::Charge | Self::Kite => nearest.map(|it| battle.unit(it).at),
        };
        let onward = goal.map_or(state.at, |goal| toward(battle, unit, goal, &hexes));
        let finish = |last: Option<Order>| {
            walk(onward).into_iter().chain(last).chain([next_in_line(battle, unit)]).collect()
        };
        let settled = [(onward, 0)];
        let attack = match self {
            Self::Hide => return finish(None),
            Self::Plug => return finish(Some(plugs::passive_action(battle, unit, onward))),
            Self::Camp => attack(battle, unit, &settled, None),
            Self::Charge => {
                attack(battle, unit, &hexes, nearest).or_else(|| attack(battle, unit, &hexes, None))
            }
            Self::Kite | Self::Rush => attack(battle, unit, &hexes, None),
        };
        if let Some(orders) = attack {
            return orders;
        }
        let watch = Order::Use("overwatch".into(), state.at);
        let guard = match battle.check(&watch) {
            Ok(()) => Order::Use("overwatch".into(), onward),
            Err(_) => Order::Evade,
        };
        finish(Some(guard))
    }
}

/// For a unit that an objective names, or for all if none does: the hex that it can walk to that is
/// furthest from where enemies start.
fn hiding_place(battle: &Battle, unit: UnitId) -> Option<Position> {
    let (board, profile) = (battle.board(), battle.profile(unit));
    let is_ward = |it| battle.are_allied(unit, it) && battle.is_named_by_objective(it);
    if !is_ward(unit) && battle.units().any(is_ward) {
        return None;
    }
    let enemies = || battle.roster().filter(|&it| battle.are_hostile(unit, it));
    let gap = |at| enemies().map(|it| board.distance(at, battle.profile(it).post)).min();
    let ground = Reach::flood(board, profile.mover, profile.post, 30, |_| false);
    ground.iter().map(|(at, _)| at).max_by_key(|&at| gap(at))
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

/// An attack on `only`, or else on the weakest enemy, that any of some hexes allows, by the
/// hardest-hitting weapon and the shortest walk.
fn attack(
    battle: &Battle,
    unit: UnitId,
    hexes: &[(Position, u8)],
    only: Option<UnitId>,
) -> Option<Vec<Order>> {
    let weapons = &battle.rules().weapons;
    let mut options = Vec::new();
    for (enemy, weapon) in battle
        .hostiles(unit)
        .filter(|&enemy| only.is_none_or(|it| it == enemy))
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
