//! Keeps the board on show as the battle has it, and the camera on the action.

use bevy::prelude::*;

use super::BattleSystems;
use crate::{
    play::{Began, Landed, Replaced, Replay, Shown},
    preferences::Settings,
    rules::{Battle, Control, Deed, Event, EventKind, Position, Presence, StoryEvent},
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

/// Where an event takes place. For a unit, that is where it stands now.
pub(super) fn hexes_of(event: &Event, battle: &Battle) -> Vec<Position> {
    let at = |unit| Vec::from_iter(battle.position(unit));
    match event.0 {
        EventKind::Selected { unit }
        | EventKind::Hurt { unit, .. }
        | EventKind::Healed { unit, .. }
        | EventKind::Anonymous(Deed::Attacked { target: unit, .. }) => at(unit),
        EventKind::Stepped { to: there, .. }
        | EventKind::Arrived { at: there, .. }
        | EventKind::TelegraphLanded { at: there, .. }
        | EventKind::StructureHit { at: there, .. }
        | EventKind::Used { at: there, .. }
        | EventKind::Pushed { to: there, .. }
        | EventKind::Anonymous(
            Deed::Telegraphed { at: there, .. } | Deed::TelegraphLanded { at: there, .. },
        ) => vec![there],
        EventKind::Sighted { at: there, .. } if battle.is_fogged() => vec![there],
        EventKind::Died { unit } if battle.unit(unit).presence == Presence::Dead => {
            vec![battle.unit(unit).at]
        }
        EventKind::Story(StoryEvent::Said { unit, .. }) => unit.map(at).unwrap_or_default(),
        EventKind::Story(ref event) => event.changed_unit().map(at).unwrap_or_default(),
        EventKind::Attacked(ref strike) => [at(strike.attacker), at(strike.target)].concat(),
        _ => Vec::new(),
    }
}

fn follow_the_action(
    began: On<Began>,
    (shown, settings, replay): (Res<Shown>, Res<Settings>, Option<Res<Replay>>),
    mut rig: ResMut<CameraRig>,
) {
    let hexes = hexes_of(&began.0, &shown);
    let actor =
        if let EventKind::Selected { unit } = began.0.0 { Some(unit) } else { shown.active() };
    match actor.map(|unit| shown.faction(unit).control) {
        Some(Control::Human) => rig.lean_back(),
        _ if hexes.is_empty() || settings.reduced_motion || replay.is_some() => {}
        _ => rig.lean_in(
            hexes.iter().map(|&at| footing(shown.board(), at)).sum::<Vec3>() / hexes.len() as f32,
        ),
    }
    if let EventKind::Story(StoryEvent::CameraPointed { at }) = began.0.0 {
        rig.point_out(footing(shown.board(), at));
    }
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
    rig.lean_back();
    if let Some(unit) = shown.active() {
        keep_in_view(&mut rig, &shown, shown.unit(unit).at);
    }
}
