//! Resolves attacks, abilities and what prepares for them.

use bevy::prelude::*;

use super::{PlaySystems, referee::Referee};
use crate::rules::Order;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fight.in_set(PlaySystems::Resolve));
}

fn fight(mut referee: Referee) {
    referee.resolve(|order| {
        matches!(order, Order::Attack(_) | Order::Use(..) | Order::Equip(_) | Order::Evade)
    });
}
