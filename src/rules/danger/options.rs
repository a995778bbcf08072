//! The orders that the enemy to move has to choose from, and every way that each can turn out.

use smallvec::{SmallVec, smallvec};

use crate::rules::{
    Battle, Event, Leash, Means, Order, Position, UnitId,
    events::{Branches, Execution},
};

/// An order, after any free ones that it needs.
pub(super) type Orders = SmallVec<[Order; 3]>;

impl Battle {
    /// Enough to do all that `enemies` could do to `target`, blows first.
    pub(super) fn options(&self, target: UnitId, enemies: &[UnitId]) -> Vec<Orders> {
        let (mut options, mut others) = (Vec::new(), Vec::new());
        for unit in self.commandable().filter(|unit| enemies.contains(unit)) {
            let selection = (self.active != Some(unit)).then_some(Order::Select(unit));
            let selected = |orders: Orders| selection.clone().into_iter().chain(orders).collect();
            options.extend(self.uses_of_action(unit).into_iter().map(selected));
            let mut steps = self.steps(unit);
            steps.sort_by_key(|&to| self.board().distance(to, self.unit(target).at));
            let rest = steps.into_iter().map(Order::Move).chain(self.other_orders(unit, target));
            others.extend(rest.map(|order| selected(smallvec![order])));
        }
        options.extend(others);
        options.push(smallvec![Order::End]);
        options
    }

    fn uses_of_action(&self, unit: UnitId) -> Vec<Orders> {
        let (rules, board, user) = (self.rules(), self.board(), self.stand(unit));
        let mut options: Vec<Orders> = Vec::new();
        let is_free = self.leash_in_force(unit, self.round) == Leash::Free;
        for action in self.actions(unit, true).into_iter().filter(|it| is_free || it.sprint == 0) {
            let touched = self.units().filter(|&other| action.touches(self, unit, other));
            let mut aims: Vec<_> = touched
                .flat_map(|other| action.aims(board, user.at, self.unit(other).at))
                .collect();
            match action.means {
                Means::Ability(key) if rules.abilities[key].needs_no_target() => {
                    aims.extend(board.within(user.at, action.range.hexes()));
                }
                Means::Ability(_) => {}
                Means::Weapon(_) | Means::Reaction(_) => {
                    aims.extend(board.structures().iter().filter(|&&at| {
                        !self.is_occupied(at) && board.is_in_range(action.range, user.at, at)
                    }))
                }
            }
            aims.sort();
            aims.dedup();
            match action.means {
                Means::Weapon(key) | Means::Reaction(key) => {
                    let swap = (key != self.unit(unit).weapon)
                        .then(|| Order::Equip(rules.weapons[key].id.to_string()));
                    let attack = |at| swap.clone().into_iter().chain([Order::Attack(at)]).collect();
                    options.extend(aims.into_iter().map(attack));
                }
                Means::Ability(key) if self.check_ready(unit, key).is_ok() => {
                    let mut tried = Vec::new();
                    for at in aims {
                        let landing = rules.abilities[key].leaps.then_some(at);
                        let impacts = self.impacts(user, key, at).ok();
                        let result = impacts.map(|it| (it, self.groundwork(key, at), landing));
                        if let Some(result) = result.filter(|it| !tried.contains(it)) {
                            tried.push(result);
                            options.push(smallvec![Order::Use(
                                rules.abilities[key].id.to_string(),
                                at
                            )]);
                        }
                    }
                }
                Means::Ability(_) => {}
            }
        }
        options
    }

    /// Single steps make up every walk, but a guard may pass through hexes that it cannot stop on.
    fn steps(&self, unit: UnitId) -> Vec<Position> {
        let (board, state) = (self.board(), self.unit(unit));
        let mut steps = Vec::new();
        match self.leash_in_force(unit, self.round) {
            Leash::Rooted => {}
            Leash::Free => self.profile(unit).mover.steps_from(board, state.at, |to, cost| {
                steps.extend((cost <= state.points && !self.is_occupied(to)).then_some(to));
            }),
            leash @ Leash::Within { .. } => {
                let reach = self.reach(unit);
                steps.extend(
                    reach.iter().skip(1).map(|it| it.0).filter(|&to| leash.allows(board, to)),
                );
            }
        }
        steps
    }

    /// Evade helps a unit past reactions, Flee frees its hex, and Delay changes the order. The
    /// weapon in hand decides whether it cuts down a rival that would strike the target too.
    fn other_orders(&self, unit: UnitId, target: UnitId) -> impl Iterator<Item = Order> {
        let state = self.unit(unit);
        let is_watched =
            state.points > 0 && !self.watchers(unit, state.at, state.points.into()).is_empty();
        let flees = self.round_begins_before(target)
            && self.may_flee(unit)
            && !self.is_named_by_objective(unit);
        let later = (self.initiative.iter().skip_while(move |&&other| other != unit).skip(1))
            .take_while(move |&&other| other != target && self.check_may_delay(unit).is_ok())
            .filter(|&&other| !self.unit(other).is_done);
        let has_rival = self.hostiles(unit).any(|other| self.are_hostile(other, target));
        let spare = self.usable_weapons(unit).skip(1).filter(move |_| has_rival);
        [is_watched.then_some(Order::Evade), flees.then_some(Order::Flee)]
            .into_iter()
            .flatten()
            .filter(|_| !state.has_acted)
            .chain(later.map(|&other| Order::Delay(other)))
            .chain(spare.map(|key| Order::Equip(self.rules().weapons[key].id.to_string())))
    }

    /// The battle after each way that the dice can fall, with its chance and its events.
    pub(super) fn outcomes(
        &self,
        orders: &[Order],
    ) -> impl Iterator<Item = (f64, Self, Vec<Event>)> {
        let mut branches = Some(Branches::default());
        std::iter::from_fn(move || {
            let (mut battle, mut events, mut taken) = (self.clone(), Vec::new(), branches.take()?);
            for order in orders {
                let execution = Execution::new(&mut battle, &mut events).following(&mut taken);
                execution.obey(order).expect("only legal orders are options");
            }
            let chance = taken.chance();
            branches = taken.next();
            Some((chance, battle, events))
        })
    }
}
