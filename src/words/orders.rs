//! Orders in words, for advice and for looking back on a battle.

use super::names::{name_in_sentence, spoken_id};
use crate::{
    locale::tr,
    rules::{Battle, Catalogue, Id, Named, Order, Position, UnitId},
};

/// Who gave an order, and what it was. `battle` is as it stood before.
pub(crate) fn deed(battle: &Battle, order: &Order) -> String {
    let unit = battle.active().map_or("", |unit| battle.name(unit));
    tr!("order-by-unit", unit, order = order_text(battle, order))
}

/// Such as "move to 3,1, then attack Goblin".
pub(crate) fn plan(battle: &Battle, orders: &[Order]) -> String {
    let each = orders.iter().map(|order| order_text(battle, order));
    each.reduce(|first, next| tr!("order-then", first, next)).unwrap_or_default()
}

// A save's orders are not checked, since only its events are applied. So they may name anything.
fn order_text(battle: &Battle, order: &Order) -> String {
    let rules = battle.rules();
    let whom = |at: Position| match battle.unit_at(at) {
        Some(unit) => battle.name(unit).into(),
        None if battle.is_bare_structure(at) => {
            tr!("order-structure", terrain = name_in_sentence(battle.board().terrain(at)), at)
        }
        None => at.to_string(),
    };
    let name = |unit: UnitId| match battle.position(unit) {
        Some(_) => battle.name(unit).into(),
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
