//! Orders in words, for advice and for looking back on a battle.

use super::names::{name_in_sentence, spoken_id};
use crate::{
    locale::tr,
    rules::{Battle, Catalogue, Id, Named, Order, Position, UnitId},
};

/// Who gave an order, and what it was. `battle` is as it stood before.
pub(crate) fn deed(battle: &Battle, order: &Order) -> String {
    let unit = battle.active().map(|unit| battle.called(unit)).unwrap_or_default();
    tr!("order-by-unit", unit, order = order_text(battle, order))
}

/// Such as "move to 3,1, then attack Goblin".
pub(crate) fn plan(battle: &Battle, orders: &[Order]) -> String {
    let each = orders.iter().map(|order| order_text(battle, order));
    each.reduce(|first, next| tr!("order-then", first, next)).unwrap_or_default()
}

/// For a plan that is drawn on the board, and so names no hex. It leaves out handing on the turn.
pub(crate) fn plan_as_drawn(battle: &Battle, orders: &[Order]) -> String {
    let (rules, board) = (battle.rules(), battle.board());
    let (mut unit, mut steps) = (battle.active(), Vec::new());
    let mut stand = unit.and_then(|unit| battle.position(unit));
    for order in orders {
        let ability = |id| name_of(id, &rules.abilities);
        steps.push(match *order {
            Order::Select(_) | Order::End if !steps.is_empty() => break,
            Order::Select(other) if orders.len() > 1 => {
                (unit, stand) = (Some(other), battle.position(other));
                continue;
            }
            Order::Move(to) | Order::MoveVia(_, to) => {
                stand = Some(to);
                tr!("order-move-drawn")
            }
            Order::Use(ref id, at) if Some(at) == stand => {
                tr!("order-use-here", ability = ability(id))
            }
            Order::Use(ref id, at) if battle.unit_at(at).is_none_or(|it| Some(it) == unit) => {
                tr!("order-use-drawn", ability = ability(id))
            }
            Order::Attack(at) if battle.is_bare_structure(at) => {
                tr!("order-batter-drawn", terrain = name_in_sentence(board.terrain(at)))
            }
            _ => order_text(battle, order),
        });
    }
    let plan =
        steps.into_iter().reduce(|first, next| tr!("order-then", first, next)).unwrap_or_default();
    match unit.filter(|&unit| Some(unit) != battle.active()) {
        Some(unit) => tr!("order-with-unit", unit = battle.called(unit), plan),
        None => plan,
    }
}

// A save's orders are not checked, since only its events are applied. So they may name anything.
fn order_text(battle: &Battle, order: &Order) -> String {
    let rules = battle.rules();
    let whom = |at: Position| match battle.unit_at(at) {
        Some(unit) => battle.called(unit),
        None if battle.is_bare_structure(at) => {
            tr!("order-structure", terrain = name_in_sentence(battle.board().terrain(at)), at)
        }
        None => at.to_string(),
    };
    let name = |unit: UnitId| match battle.position(unit) {
        Some(_) => battle.called(unit),
        None => tr!("order-unknown-unit"),
    };
    match order {
        Order::Select(unit) => tr!("order-select", unit = name(*unit)),
        Order::Move(to) | Order::MoveVia(_, to) => tr!("order-move", to),
        Order::Attack(at) => tr!("order-attack", target = whom(*at)),
        Order::Use(id, at) => {
            tr!("order-use", ability = name_of(id, &rules.abilities), target = whom(*at))
        }
        Order::Equip(id) => tr!("order-equip", weapon = name_of(id, &rules.weapons)),
        Order::Evade => tr!("order-evade"),
        Order::Flee => tr!("order-flee"),
        Order::Delay(after) => tr!("order-delay", unit = name(*after)),
        Order::End => tr!("order-end"),
    }
}

fn name_of<T: Named>(id: &str, among: &Catalogue<T>) -> String {
    let id = Id::new(id);
    among.find(&id).map_or_else(|| spoken_id(&id), |key| name_in_sentence(&among[key]))
}

/// The line that gives an order in the terminal, which is the same in every language.
pub(crate) fn command_line(order: &Order) -> String {
    match order {
        Order::Select(unit) => format!("select {}", unit.0),
        Order::Move(to) => format!("move {to}"),
        Order::MoveVia(via, to) => {
            via.iter().fold(format!("move {to} via"), |line, at| format!("{line} {at}"))
        }
        Order::Attack(at) => format!("attack {at}"),
        Order::Use(ability, at) => format!("use {ability} {at}"),
        Order::Equip(weapon) => format!("equip {weapon}"),
        Order::Evade => "evade".into(),
        Order::Flee => "flee".into(),
        Order::Delay(after) => format!("delay {}", after.0),
        Order::End => "end".into(),
    }
}
