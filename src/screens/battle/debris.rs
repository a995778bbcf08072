//! The flames, dust and noise of ground that changes.

use bevy::prelude::*;

use super::{display::BattleDisplay, effect_shapes::EffectShape, effects::EffectSpawner};
use crate::{
    play::{Began, Landed},
    rules::{EventKind, Haze},
    ui::theme::*,
};

const SPLINTERS: Color = rgb(0xC79A5B);
const SPRAY: Color = rgb(0xBFE8FF);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark_change).add_observer(mark_landing);
}

/// As the event begins, since the hex is then still what is about to go.
fn mark_change(began: On<Began>, view: BattleDisplay, mut spawner: EffectSpawner) {
    let EventKind::GroundChanged { at, terrain, .. } = began.0.0 else { return };
    let board = view.battle().board();
    let (before, after) = (board.terrain(at), &board.rules.terrains[terrain]);
    let (shape, sound) = match () {
        () if board.haze(at) == Some(Haze::Fire) => (EffectShape::Sparks(FIRE), None),
        () if after.wet => (EffectShape::Sparks(SPRAY), Some("splash")),
        () if after.obstacle > before.obstacle => (EffectShape::Quake, Some("raise")),
        () if before.bars_corners => (EffectShape::Sparks(SPLINTERS), Some("splinter")),
        () => (EffectShape::Quake, Some("crumble")),
    };
    spawner.burst(view.above(at, 0.5), 1.3, shape);
    sound.into_iter().for_each(|name| spawner.sound(name));
}

fn mark_landing(landed: On<Landed>, view: BattleDisplay, mut spawner: EffectSpawner) {
    match landed.0.0 {
        EventKind::StructureHit { at, damage, .. } => {
            spawner.call(view.above(at, 1.4), format!("−{damage}"), 28.0, NEUTRAL);
            spawner.burst(view.above(at, 0.8), 0.9, EffectShape::Sparks(SPLINTERS));
            spawner.sound("knock");
        }
        EventKind::Smoked { .. } => spawner.sound("smoke"),
        EventKind::Ignited { .. } => spawner.sound("ignite"),
        _ => {}
    }
}
