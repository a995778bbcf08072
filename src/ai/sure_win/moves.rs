//! The moves that could bring a prize nearer. Each is a walk, or an action with the walk before it.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::prize::{Prize, actors, span, sure_abilities};
use crate::{
    ai::strategy::distance_to,
    rules::{Ability, Battle, Luck, Order, Position, Range, UnitId},
};

/// With several units to order, an action is tried from this many hexes, and a unit steps aside to
/// this many.
const STANDS: usize = 8;
const SIDESTEPS: usize = 6;

pub(super) fn of(battle: &Battle) -> Vec<Vec<Order>> {
    let (prizes, mut moves) = (&Prize::within_reach(battle), Vec::new());
    if prizes.iter().any(|prize| matches!(prize, Prize::RoundEnd(_))) {
        moves.push(vec![Order::End]);
    }
    let corridors = corridors(battle, prizes);
    let goals: Vec<_> = prizes.iter().flat_map(|prize| prize.hexes(battle)).collect();
    let is_alone = actors(battle).nth(1).is_none();
    for unit in actors(battle).filter(|_| !goals.is_empty()) {
        let (state, leash) = (battle.unit(unit), battle.leash(unit, battle.round()));
        let reach = battle.reach_from(unit, state.at, leash.points(state.points));
        let mut stands: Vec<_> =
            reach.iter().filter(|&(at, _)| leash.allows(battle.board(), at)).collect();
        // The best leave it the most movement toward the goal.
        stands.sort_by_key(|&(at, cost)| (u32::from(cost) + distance_to(battle, at, &goals), cost));
        let stands = stands.into_iter().map(|(at, _)| at).collect();
        let maker =
            MoveMaker { battle, unit, goals: &goals, corridors: &corridors, stands, is_alone };
        maker.add_walks(&mut moves);
        if !state.has_acted {
            maker.add_attacks(&mut moves);
            sure_abilities(battle, unit).for_each(|ability| maker.add_uses(ability, &mut moves));
        }
    }
    moves
}

/// The hexes that one unit might pass through, or shoot over, on its way to a prize.
struct Corridor {
    unit: UnitId,
    to: SmallVec<[Position; 4]>,
    length: u32,
}

impl Corridor {
    fn holds(&self, battle: &Battle, at: Position) -> bool {
        battle.board().distance(battle.unit(self.unit).at, at) + distance_to(battle, at, &self.to)
            <= self.length
    }
}

fn corridors(battle: &Battle, prizes: &[Prize]) -> Vec<Corridor> {
    let mut corridors = Vec::new();
    for prize in prizes {
        let to = prize.hexes(battle);
        let corridor = |unit, length| Corridor { unit, to: to.clone(), length };
        match *prize {
            Prize::Entry { runner, span, .. } => corridors.push(corridor(runner, span)),
            _ => {
                corridors.extend(actors(battle).map(|unit| {
                    corridor(unit, span(battle, unit) + battle.longest_range(unit) + 1)
                }))
            }
        }
    }
    corridors
}

/// Makes one unit's moves.
struct MoveMaker<'a> {
    battle: &'a Battle,
    unit: UnitId,
    goals: &'a [Position],
    corridors: &'a [Corridor],
    /// Where it can walk to.
    stands: Vec<Position>,
    is_alone: bool,
}

impl MoveMaker<'_> {
    fn line(&self, stand: Position, before: Option<Order>, last: Option<Order>) -> Vec<Order> {
        let select = (self.battle.active() != Some(self.unit)).then_some(Order::Select(self.unit));
        let walk = (stand != self.battle.unit(self.unit).at).then_some(Order::Move(stand));
        [select, before, walk, last].into_iter().flatten().collect()
    }

    fn is_in_the_way(&self, at: Position) -> bool {
        self.corridors.iter().any(|it| it.holds(self.battle, at))
    }

    /// Into a zone; or out of a friend's way, or to where it is of use to one.
    fn add_walks(&self, moves: &mut Vec<Vec<Order>>) {
        let Self { battle, unit, goals, .. } = *self;
        let here = battle.unit(unit).at;
        let others = self.stands.iter().copied().filter(|&at| at != here);
        let mut ends: Vec<_> = others.clone().filter(|at| goals.contains(at)).collect();
        if !self.is_alone {
            let bars = |at| {
                self.corridors.iter().filter(|it| it.unit != unit && it.holds(battle, at)).count()
            };
            let mut aside: Vec<_> = others.clone().filter(|_| bars(here) > 0).collect();
            aside.sort_by_key(|&at| (bars(at), Reverse(distance_to(battle, at, goals))));
            ends.extend(aside.into_iter().take(SIDESTEPS));
            // It may flank, or be swapped with, from there.
            let mut nearest: Vec<_> = others.collect();
            nearest.sort_by_key(|&at| distance_to(battle, at, goals));
            ends.extend(nearest.into_iter().take(SIDESTEPS));
        }
        moves.extend(ends.into_iter().map(|at| self.line(at, None, None)));
    }

    /// The enemies, and the ground that can be broken, that stand between the team and a prize.
    fn targets(&self, span: u32) -> Vec<Position> {
        let (battle, state) = (self.battle, self.battle.unit(self.unit));
        let is_target = |&at: &Position| match battle.unit_at(at) {
            Some(other) => !battle.are_allied(self.unit, other),
            None => battle.board().breaks_to(at).is_some(),
        };
        let near = battle.board().within(state.at, u32::from(state.points) + span);
        near.filter(is_target).filter(|&at| self.is_in_the_way(at)).collect()
    }

    fn stands_for(&self, range: Range, at: Position) -> impl Iterator<Item = Position> {
        let carries = move |&from: &Position| self.battle.board().is_in_range(range, from, at);
        self.stands.iter().copied().filter(carries).take(if self.is_alone {
            usize::MAX
        } else {
            STANDS
        })
    }

    fn add_attacks(&self, moves: &mut Vec<Vec<Order>>) {
        let Self { battle, unit, .. } = *self;
        for key in battle.usable_weapons(unit) {
            let weapon = &battle.rules().weapons[key];
            let equip =
                (key != battle.unit(unit).weapon).then(|| Order::Equip(weapon.id.to_string()));
            let is_sure = |&at: &Position| match battle.is_occupied(at) {
                true => battle.scenario.luck == Luck::Steady,
                false => battle.is_bare_structure(at),
            };
            for at in self.targets(weapon.range.into()).into_iter().filter(is_sure) {
                let stands = self.stands_for(weapon.reach(), at);
                moves.extend(
                    stands.map(|from| self.line(from, equip.clone(), Some(Order::Attack(at)))),
                );
            }
        }
    }

    fn add_uses(&self, ability: &Ability, moves: &mut Vec<Vec<Order>>) {
        let Self { battle, unit, goals, .. } = *self;
        let (board, here, area) = (battle.board(), battle.unit(unit).at, u32::from(ability.area));
        let span = u32::from(battle.unit(unit).points) + ability.range.hexes();
        let mut add = |from, at| {
            moves.push(self.line(from, None, Some(Order::Use(ability.id.to_string(), at))))
        };
        let is_friend = |&other: &UnitId| {
            other != unit
                && battle.are_allied(unit, other)
                && battle.leash(other, battle.round()).is_free()
        };
        let mut aims: Vec<_> = match ability {
            Ability { dash: 1.., .. } => return add(here, here),
            Ability { leaps: true, .. } => {
                let is_nearer = |&at: &Position| {
                    distance_to(battle, at, goals) <= distance_to(battle, here, goals)
                };
                board
                    .within(here, span)
                    .filter(|&at| !battle.is_occupied(at) && self.is_in_the_way(at))
                    .filter(is_nearer)
                    .collect()
            }
            _ if ability.moves_user() => {
                battle.units().filter(is_friend).map(|it| battle.unit(it).at).collect()
            }
            _ if ability.is_attack() || ability.ground.blast.is_some() => {
                let targets = self.targets(ability.range.hexes() + area);
                targets.into_iter().flat_map(|at| board.within(at, area)).collect()
            }
            // A blessing adds to steady damage, and healing may carry a friend past a reaction.
            _ if !self.is_alone
                && (ability.area > 0 || ability.heal.is_some())
                && !ability.ground.is_any() =>
            {
                actors(battle).flat_map(|it| board.within(battle.unit(it).at, area)).collect()
            }
            _ => return,
        };
        aims.sort_unstable();
        aims.dedup();
        // Where it is used from matters only to a push, or to what the user does next.
        let most = if ability.shift.is_some() { usize::MAX } else { 2 };
        for at in aims.into_iter().filter(|&at| board.has_hex(at)) {
            let is_clear = |&from: &Position| {
                ability.range == Range::Own || area == 0 || board.distance(from, at) > area
            };
            let clear = self.stands_for(ability.range, at).filter(is_clear).take(most);
            let nearest = self.stands_for(ability.range, at).take(1).filter(|from| !is_clear(from));
            clear.chain(nearest).for_each(|from| add(from, at));
        }
    }
}
