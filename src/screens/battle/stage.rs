//! Keeps the board on show as the battle has it, and the camera on the action.

use bevy::prelude::*;

use super::BattleSystems;
use crate::{
    play::{Began, Landed, Replaced, Shown},
    rules::{Deed, EventKind, Manner, Position, StoryEvent},
    scene::{CameraRig, Stage, footing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_the_action)
        .add_observer(change_ground)
        .add_systems(Update, catch_up.run_if(on_message::<Replaced>).in_set(BattleSystems::Stage));
}

fn keep_in_view(rig: &mut CameraRig, shown: &Shown, at: Position) {
    rig.keep_in_view(footing(shown.board(), at) + Vec3::Y * 0.6);
}

fn follow_the_action(began: On<Began>, shown: Res<Shown>, mut rig: ResMut<CameraRig>) {
    let at = |unit| shown.unit(unit).at;
    let hexes = match began.0.0 {
        EventKind::Selected { unit } | EventKind::Hurt { unit, .. } => vec![at(unit)],
        EventKind::Stepped { to: there, .. }
        | EventKind::Arrived { at: there, .. }
        | EventKind::TelegraphLanded { at: there, .. }
        | EventKind::StructureHit { at: there, .. }
        | EventKind::Used { at: there, .. } => vec![there],
        EventKind::Sighted { at: there, .. } if shown.is_fogged() => vec![there],
        EventKind::Anonymous(Deed::Attacked { target, .. }) => vec![at(target)],
        EventKind::Anonymous(
            Deed::Telegraphed { at: there, .. } | Deed::TelegraphLanded { at: there, .. },
        ) => vec![there],
        EventKind::Pushed { to, manner: Manner::Sent, .. } => vec![to],
        EventKind::Story(StoryEvent::CameraPointed { at }) => {
            return rig.look_at(footing(shown.board(), at));
        }
        EventKind::Story(StoryEvent::Said { unit, .. }) => {
            Vec::from_iter(unit.and_then(|unit| shown.position(unit)))
        }
        EventKind::Story(ref event) => Vec::from_iter(event.changed_unit().map(at)),
        EventKind::Attacked(ref strike) => vec![at(strike.attacker), at(strike.target)],
        _ => Vec::new(),
    };
    hexes.into_iter().for_each(|hex| keep_in_view(&mut rig, &shown, hex));
}

fn change_ground(landed: On<Landed>, shown: Res<Shown>, mut stage: ResMut<Stage>) {
    for &at in landed.0.changed_hexes() {
        stage.set(at, shown.board().tile(at));
    }
}

fn catch_up(shown: Res<Shown>, mut stage: ResMut<Stage>, mut rig: ResMut<CameraRig>) {
    let board = shown.board();
    if **stage != *board {
        board.positions().for_each(|at| stage.set(at, board.tile(at)));
    }
    if let Some(unit) = shown.active() {
        keep_in_view(&mut rig, &shown, shown.unit(unit).at);
    }
}
