//! Casts rays to every hex in range while a target is being chosen.

use bevy::prelude::*;

use super::{Choice, PlaySystems, Truth};
use crate::rules::{Position, Range, Sight};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FieldOfView>()
        .add_systems(Update, look.run_if(resource_changed::<Choice>).in_set(PlaySystems::Survey));
}

/// How each hex in range of the chosen weapon or ability is seen. Empty while none is chosen.
#[derive(Resource, Default, Deref)]
pub(crate) struct FieldOfView(Vec<(Position, Sight)>);

fn look(truth: Res<Truth>, choice: Res<Choice>, mut view: ResMut<FieldOfView>) {
    view.0.clear();
    let battle = truth.battle();
    let (Choice::Target(aim), Some(unit)) = (*choice, battle.active()) else {
        return;
    };
    let (board, from, range) = (battle.board(), battle.unit(unit).at, aim.range(battle.rules()));
    let hexes = board.within(from, range.hexes()).filter(|&at| at != from && board.has_hex(at));
    view.0.extend(hexes.map(|at| match range {
        Range::Sight(_) => (at, board.sight(from, at)),
        _ if board.in_melee_reach(from, at) => (at, Sight::Clear),
        _ => (at, Sight::Blocked { by: at }),
    }));
}
