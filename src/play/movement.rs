//! Resolves moves, and keeps the active unit's reach up to date.

use bevy::prelude::*;

use super::{PlaySystems, Truth, referee::Referee};
use crate::rules::{Order, Reach};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveReach>().add_systems(
        Update,
        (
            walk.in_set(PlaySystems::Resolve),
            find_reach.run_if(resource_exists_and_changed::<Truth>).in_set(PlaySystems::Survey),
        ),
    );
}

#[derive(Resource, Default, Deref)]
pub(crate) struct ActiveReach(Reach);

fn walk(mut referee: Referee) {
    referee.resolve(|order| matches!(order, Order::Move(_) | Order::MoveVia(..) | Order::Flee));
}

fn find_reach(truth: Res<Truth>, mut reach: ResMut<ActiveReach>) {
    let battle = truth.battle();
    reach.0 = battle.active().map(|unit| battle.reach(unit)).unwrap_or_default();
}
