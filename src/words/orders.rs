//! Orders in words, for looking back on a battle.

use crate::{
    files::printable,
    rules::{Battle, Order, Position, UnitId},
};

/// Who gave an order, and what it was. `battle` is as it stood before.
pub(crate) fn deed(battle: &Battle, order: &Order) -> String {
    format!(
        "{}: {}",
        battle.active().map_or("", |unit| battle.name(unit)),
        plan(battle, std::slice::from_ref(order))
    )
}

/// Such as "move to 3,1, then attack Goblin".
pub(crate) fn plan(battle: &Battle, orders: &[Order]) -> String {
    let whom =
        |at: Position| battle.unit_at(at).map_or(at.to_string(), |unit| battle.name(unit).into());
    // A save's orders are not checked, since only its events are applied.
    let name = |unit: UnitId| battle.position(unit).map_or("a unit", |_| battle.name(unit));
    let step = |order: &Order| match order {
        Order::Select(unit) => format!("turn to {}", name(*unit)),
        Order::Move(to) | Order::MoveVia(_, to) => format!("move to {to}"),
        Order::Attack(at) => format!("attack {}", whom(*at)),
        Order::Use(ability, at) => format!("use {} on {}", printable(ability), whom(*at)),
        Order::Equip(weapon) => format!("take up the {}", printable(weapon)),
        Order::Evade => "evade".into(),
        Order::Flee => "flee".into(),
        Order::Delay(after) => format!("wait for {}", name(*after)),
        Order::End => "end the turn".into(),
    };
    orders.iter().map(step).collect::<Vec<_>>().join(", then ")
}
