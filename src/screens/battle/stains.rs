//! The marks that fighting leaves on the ground: where blows landed, and where units fell.

use bevy::prelude::*;

use super::{BattleSystems, display::BattleDisplay};
use crate::{
    play::{Landed, Replaced, Shown},
    rules::{EventKind, Position, Presence},
    scene::Marks,
    ui::theme::rgb,
};

const BLOOD: Color = rgb(0x5A1518);
/// Older ones are left out.
const MOST_DRAWN: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stains>()
        .add_observer(spill)
        .add_systems(Update, wash.in_set(BattleSystems::Preview));
}

/// Each with the damage that made it.
#[derive(Resource, Default)]
pub(super) struct Stains(Vec<(Position, i16)>);

fn spill(landed: On<Landed>, shown: Res<Shown>, mut stains: ResMut<Stains>) {
    if let EventKind::Attacked(strike) = &landed.0.0
        && strike.damage > 0
    {
        stains.0.push((shown.unit(strike.target).at, strike.damage));
    }
}

/// Undo never takes back a blow. After any other jump, they might be from the future, or secret.
fn wash(mut replaced: MessageReader<Replaced>, mut stains: ResMut<Stains>) {
    if replaced.read().any(|why| *why != Replaced::Undone) {
        stains.0.clear();
    }
}

impl Stains {
    pub(super) fn draw(&self, marks: &mut Marks, view: &BattleDisplay) {
        let (battle, board) = (view.battle(), view.battle().board());
        let is_dry = |at| board.has_hex(at) && !board.terrain(at).wet;
        for (index, &(at, damage)) in
            self.0.iter().enumerate().rev().take(MOST_DRAWN).filter(|it| is_dry(it.1.0))
        {
            let size = 0.08 + 0.012 * f32::from(damage.min(12));
            marks.splash(board, at, index, size, BLOOD.with_alpha(0.7));
        }
        let dead = battle.roster().filter(|&unit| battle.unit(unit).presence == Presence::Dead);
        for unit in dead.filter(|&unit| board.has_hex(battle.unit(unit).at)) {
            marks.cross(board, battle.unit(unit).at, view.side(unit).colour.with_alpha(0.8));
        }
    }
}
