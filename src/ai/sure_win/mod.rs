//! Looks for a way to win within this turn whatever the dice do.
//!
//! It is a best-first search over real orders, played with every roll at its worst. It goes on only
//! from positions in which a win is still conceivable, so in most it costs next to nothing.

mod moves;
mod prize;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use crate::rules::{Battle, Event, Order, Turns};
use prize::Prize;

/// The most moves that are tried. It counts work and not time, like every budget.
const BUDGET: usize = 6000;
/// What each move of a line counts for, beside what is still to do.
const LENGTH: u32 = 2;

struct Node {
    battle: Battle,
    /// The orders of its line's first move.
    first: Vec<Order>,
    depth: u32,
}

/// The first few orders of such a win. Asking again finds the rest, and profits by any luck.
pub(super) fn plan(start: &Battle) -> Option<Vec<Order>> {
    let team = start.faction(start.active()?).team;
    let mut nodes = vec![Node { battle: start.clone(), first: Vec::new(), depth: 0 }];
    let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
    let (mut tried, mut events) = (0, Vec::new());
    while let Some(Reverse((_, index))) = open.pop().filter(|_| tried < BUDGET) {
        for orders in moves::of(&nodes[index].battle) {
            let (parent, mut battle) = (&nodes[index], nodes[index].battle.clone());
            tried += 1;
            events.clear();
            let is_played = play(&mut battle, &orders, &mut events);
            let first = if index == 0 { &orders } else { &parent.first };
            match battle.outcome() {
                Some(outcome) if is_played && outcome.winner() == Some(team) => {
                    return Some(first.clone());
                }
                None if is_played
                    && is_same_turn(start, &battle)
                    && seen.insert(battle.fingerprint(None)) => {}
                _ => continue,
            }
            let gaps = Prize::within_reach(&battle).into_iter().map(|prize| prize.gap(&battle));
            if let Some(gap) = gaps.min() {
                let node = Node { first: first.clone(), depth: parent.depth + 1, battle };
                open.push(Reverse((gap + LENGTH * node.depth, nodes.len())));
                nodes.push(node);
            }
        }
    }
    None
}

/// Whether every order was carried out by the unit that it was meant for, or the battle ended first.
fn play(battle: &mut Battle, orders: &[Order], events: &mut Vec<Event>) -> bool {
    let mut unit = battle.active();
    orders.iter().all(|order| {
        let is_given = battle.outcome().is_some()
            || (battle.active() == unit && battle.order_at_worst(order, events).is_ok());
        unit = if let Order::Select(next) = *order { Some(next) } else { unit };
        is_given
    })
}

fn is_same_turn(start: &Battle, now: &Battle) -> bool {
    let first = |battle: &Battle| battle.active().map(|unit| battle.unit(unit).faction);
    let is_over = start.active().is_some_and(|unit| now.unit(unit).is_done);
    let has_passed = start.turns() == Turns::Initiative && start.active() != now.active();
    (start.round(), first(start)) == (now.round(), first(now)) && !is_over && !has_passed
}
