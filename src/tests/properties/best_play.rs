//! The enemies' true chance to kill a unit, by trying every order with every fall of the dice.
//!
//! It shares nothing with the working of danger. It only gives orders to copies of the battle.

use std::collections::HashMap;

use crate::{
    Battle, Event, Order, Position, UnitId,
    rules::{Control, Dice, EventKind, Haze, Presence, Stance, Turns},
};

/// No unit with this much health can die on a small board, so more makes no difference.
pub(super) const STURDY: i16 = 200;

pub(super) struct BestPlay {
    target: UnitId,
    /// It gives up past this many positions.
    most: usize,
    known: HashMap<Vec<i16>, f64>,
}

impl BestPlay {
    pub(super) fn against(target: UnitId, most: usize) -> Self {
        Self { target, most, known: HashMap::new() }
    }

    /// The chance that the target dies if it walks to a hex and ends its turn.
    pub(super) fn death_on(&mut self, battle: &Battle, at: Position) -> Option<f64> {
        let death = match battle.position(self.target) == Some(at) {
            true => self.before_order(battle),
            false => self.after(battle, &Order::Move(at)),
        };
        (!self.has_given_up()).then_some(death)
    }

    fn has_given_up(&self) -> bool {
        self.known.len() > self.most
    }

    fn after(&mut self, battle: &Battle, order: &Order) -> f64 {
        self.with_faces(battle, order, &mut Vec::new())
    }

    /// Over every way that the dice can go on from these faces.
    fn with_faces(&mut self, battle: &Battle, order: &Order, faces: &mut Vec<i16>) -> f64 {
        let mut after = battle.with_dice(Dice::loaded(faces));
        let events = after.order(order).unwrap();
        if let Some(die) = dice_rolled(battle, &events).into_iter().nth(faces.len()) {
            let with_face = |(face, chance): (i16, f64)| {
                faces.push(face);
                let death = self.with_faces(battle, order, faces);
                faces.pop();
                chance * death
            };
            return die.into_iter().filter(|face| face.1 > 0.0).map(with_face).sum();
        }
        let target = self.target;
        let starts =
            |it: &Event| matches!(it.0, EventKind::TurnBegan { unit, .. } if unit == target);
        if events.iter().any(starts)
            || after.outcome().is_some()
            || after.position(target).is_none()
        {
            return (after.unit(target).presence == Presence::Dead).into();
        }
        self.before_order(&after)
    }

    fn before_order(&mut self, battle: &Battle) -> f64 {
        let key = key(battle);
        if let Some(&death) = self.known.get(&key) {
            return death;
        }
        if self.has_given_up() {
            return 0.0;
        }
        let mut best = self.after(battle, &Order::End);
        let is_spent =
            |unit| battle.unit(unit).has_acted && battle.acting_units().any(|it| it == unit);
        let mut enemies = battle.roster().filter(|&unit| battle.are_hostile(unit, self.target));
        let is_over = battle.turns() == Turns::Teams && enemies.all(is_spent);
        for unit in battle.hostiles(self.target).filter(|_| !is_over) {
            let mut battle = battle.clone();
            if battle.active() == Some(unit) || battle.order(&Order::Select(unit)).is_ok() {
                for order in orders(&battle, unit) {
                    if best < 1.0 {
                        best = best.max(self.after(&battle, &order));
                    }
                }
            }
        }
        self.known.insert(key, best);
        best
    }
}

/// The faces of each die that was rolled, with their chances. One face of a d20 stands for all
/// that miss, and one for all plain hits.
fn dice_rolled(battle: &Battle, events: &[Event]) -> Vec<Vec<(i16, f64)>> {
    let even = |sides: i16| (0..sides).map(|face| (face, 1.0 / f64::from(sides))).collect();
    let (mut dice, mut healing) = (Vec::new(), None);
    for event in events {
        match &event.0 {
            EventKind::Used { ability, .. } => healing = battle.rules().abilities[*ability].heal,
            EventKind::Attacked(strike) => {
                let needed = i16::from(strike.terms.needed());
                let faces = [(0, needed - 1), (needed - 1, 20 - needed), (19, 1)];
                let d20 = faces.map(|(face, ways)| (face, f64::from(ways) / 20.0));
                dice.extend(strike.roll.map(|_| d20.to_vec()));
                let damage = strike.damage_rolls.iter().flatten();
                dice.extend(damage.map(|_| even(strike.terms.damage.unwrap().sides())));
            }
            EventKind::Evaded { rolled: true, .. } => {
                dice.push(even(battle.rules().combat.evade.sides()))
            }
            EventKind::Healed { .. } if event.is_rolled() => {
                dice.push(even(healing.unwrap().sides()))
            }
            _ => {}
        }
    }
    dice
}

/// Every order but Select and End that the active unit may give, and that its stance allows.
fn orders(battle: &Battle, unit: UnitId) -> Vec<Order> {
    let (rules, state, profile) = (battle.rules(), battle.unit(unit), battle.profile(unit));
    let stance = match profile.stance {
        _ if battle.faction(unit).control == Control::Human => Stance::Advance,
        Stance::Wait(round) if battle.round() < round && !state.ever_attacked => Stance::Hold,
        stance => stance,
    };
    let from_post = |at| battle.board().distance(profile.post, at);
    let may_go = |&at: &Position| match stance {
        Stance::Hold => false,
        Stance::Guard(radius) => from_post(at) <= from_post(state.at).max(radius.into()),
        Stance::Advance | Stance::Wait(_) => true,
    };
    let mut orders: Vec<_> = battle
        .attacks()
        .into_iter()
        .chain(battle.structures_in_range())
        .map(Order::Attack)
        .collect();
    for (ability, hexes) in battle.ability_options() {
        if rules.abilities[ability].moves_user()
            && stance != Stance::Advance
            && !matches!(stance, Stance::Wait(_))
        {
            continue;
        }
        let id = rules.abilities[ability].id.to_string();
        orders.extend(hexes.into_iter().map(|at| Order::Use(id.clone(), at)));
    }
    orders.extend(battle.moves().into_iter().filter(may_go).map(Order::Move));
    orders.extend(profile.weapons.iter().map(|&it| Order::Equip(rules.weapons[it].id.to_string())));
    orders.extend(battle.units().map(Order::Delay));
    // Evade is of use only to a unit that a reaction could kill.
    let may_die = state.points > 0 && state.health < STURDY && stance != Stance::Hold;
    orders.extend(may_die.then_some(Order::Evade));
    orders.extend((stance != Stance::Hold).then_some(Order::Flee));
    orders.retain(|order| battle.check(order).is_ok());
    orders
}

/// All of a battle that can bear on the rest of the wait.
fn key(battle: &Battle) -> Vec<i16> {
    let mut key = vec![battle.round() as i16];
    key.extend(battle.initiative().iter().map(|unit| unit.0 as i16));
    for at in battle.board().positions() {
        let tile = battle.board().tile(at);
        key.extend([tile.terrain.index() as i16, battle.structure_health(at).unwrap_or(0)]);
    }
    for (sort, haze) in [(-3, Haze::Smoke), (-4, Haze::Fire)] {
        key.extend(
            battle.hazed(haze).flat_map(|(at, ends)| [sort, at.column, at.row, ends as i16]),
        );
    }
    for unit in battle.roster() {
        let state = battle.unit(unit);
        key.push(battle.telegraph_of(unit).map_or(-1, |it| 100 * it.at.row + it.at.column));
        key.extend(battle.roster().map(|other| i16::from(battle.was_unseen(unit, other))));
        key.extend([
            -1,
            state.at.column,
            state.at.row,
            state.health.min(STURDY),
            state.weapon.index() as i16,
        ]);
        key.push(battle.enemy_factions(unit) as i16);
        key.extend(
            [state.fleeing, state.is_done, state.ever_attacked, state.attacked_since_turn]
                .map(i16::from),
        );
        if !state.is_done {
            let is_fresh = battle.turns() == Turns::Initiative && !state.has_begun();
            key.extend(
                [state.has_acted, state.has_swapped, state.has_delayed, is_fresh].map(i16::from),
            );
            key.extend([state.points.into(), state.evading * i16::from(state.points > 0)]);
            key.extend(battle.watchers(unit, state.at, 9).iter().map(|it| it.stand.unit.0 as i16));
        }
        key.push(-2);
        key.extend(
            battle
                .statuses_of(unit)
                .flat_map(|(it, _)| [it.status.index() as i16, it.turns.into()]),
        );
    }
    key
}
