//! Moves the cursor, by mouse or by keys.

use std::f32::consts::FRAC_PI_6;

use bevy::{
    prelude::*,
    window::{CursorIcon, SystemCursorIcon},
};

use super::{
    BattleSystems,
    action::{BattleAction, Heading},
    context::BattleDialog,
};
use crate::{
    input::HeldKeys,
    navigation::Screen,
    play::{Choice, Cursor, Landed, Phase, Proposal, Replaced, Shown},
    rules::{Battle, Board, EventKind, Position},
    scene::{CameraRig, Hover, centre},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_events)
        .add_systems(
            Update,
            (go_home.run_if(on_message::<Replaced>), follow_mouse, follow_keys)
                .chain()
                .in_set(BattleSystems::Act),
        )
        .add_systems(OnEnter(Phase::ChoosingTarget), pointer_shape(SystemCursorIcon::Crosshair))
        .add_systems(OnExit(Phase::ChoosingTarget), pointer_shape(SystemCursorIcon::Default))
        .add_systems(OnExit(Screen::Battle), pointer_shape(SystemCursorIcon::Default));
}

fn pointer_shape(shape: SystemCursorIcon) -> impl Fn(Commands, Single<Entity, With<Window>>) {
    move |mut commands, window| {
        commands.entity(*window).insert(CursorIcon::System(shape));
    }
}

/// The hex one step from `from` in a direction on the screen. It may be off the board.
pub(super) fn step(board: &Board, rig: &CameraRig, from: Position, heading: Heading) -> Position {
    let offset = |to: Position| (centre(board, to) - centre(board, from)).xz();
    let most_along = |hexes: [Position; 6], way: Vec2| {
        hexes.into_iter().max_by(|a, b| offset(*a).dot(way).total_cmp(&offset(*b).dot(way)))
    };
    // The nudge settles the tie when every neighbour lies halfway between two keys.
    let way = rig.on_ground(f32::from(heading.sixth) * 2.0 * FRAC_PI_6 + 0.02);
    let edge = most_along(board.neighbours(from), way).unwrap_or(from);
    match heading.corner {
        true => {
            most_along(board.across_corners(from), Vec2::from_angle(FRAC_PI_6).rotate(offset(edge)))
                .unwrap_or(from)
        }
        false => edge,
    }
}

fn follow_events(landed: On<Landed>, mut commands: Commands) {
    if matches!(landed.0.0, EventKind::Selected { .. } | EventKind::Stepped { .. }) {
        commands.run_system_cached(go_home);
    }
}

/// A cursor that keys have put somewhere goes along with the active unit.
fn go_home(shown: Res<Shown>, mut cursor: ResMut<Cursor>) {
    if !cursor.waypoints.is_empty() {
        cursor.waypoints.clear();
    }
    if cursor.is_pinned {
        cursor.pointing =
            shown.active().filter(|_| shown.awaits_person()).map(|unit| shown.unit(unit).at.into());
    }
}

fn follow_mouse(
    mut moves: MessageReader<CursorMoved>,
    (hover, held, dialog): (Res<Hover>, Res<HeldKeys>, Res<BattleDialog>),
    shown: Res<Shown>,
    mut cursor: ResMut<Cursor>,
) {
    // The pointer leaves the board to answer, and the blast must stay on show.
    let is_asking = matches!(*dialog, BattleDialog::ConfirmHarm(..));
    if is_asking
        || held.actions().any(|&action: &BattleAction| action == BattleAction::HoldForecast)
    {
        moves.clear();
        cursor.map_unchanged(|cursor| &mut cursor.is_pinned).set_if_neq(true);
    } else if moves.read().count() > 0 || !cursor.is_pinned {
        let pointing = hover.0.filter(|pointing| shown.board().has_hex(pointing.at));
        if cursor.is_pinned || cursor.pointing != pointing {
            (cursor.pointing, cursor.is_pinned) = (pointing, false);
        }
    }
}

fn follow_keys(
    mut actions: MessageReader<BattleAction>,
    shown: Res<Shown>,
    choice: Res<Choice>,
    mut rig: ResMut<CameraRig>,
    mut cursor: ResMut<Cursor>,
) {
    let board = shown.board();
    let home = shown.active().map(|unit| shown.unit(unit).at);
    if cursor.is_pinned
        && choice.is_changed()
        && matches!(*choice, Choice::Target(_) | Choice::Place)
    {
        let is_valid = |at: Position| Proposal::new(&shown, *choice, &[], at.into()).is_ok();
        if let Some(at) =
            cursor.at().filter(|&at| is_valid(at)).or_else(|| next_target(&shown, *choice, None))
        {
            cursor.jump_to(at);
        }
    }
    for action in actions.read() {
        let to = match *action {
            BattleAction::CursorHome => home,
            BattleAction::NextTarget => next_target(&shown, *choice, cursor.at()),
            BattleAction::StepCursor(heading) => cursor.at().or(home).map(|from| {
                let onward =
                    std::iter::successors(Some(from), |&at| Some(step(board, &rig, at, heading)))
                        .skip(1);
                // It hops over void, so that no island is out of its reach.
                onward
                    .take_while(|&at| board.contains(at))
                    .find(|&at| board.has_hex(at))
                    .unwrap_or(from)
            }),
            _ => None,
        };
        if let Some(to) = to {
            cursor.jump_to(to);
            rig.keep_in_view(centre(board, to));
        }
    }
}

/// The next unit that the choice applies to or, if there is none, the next that is not an ally.
fn next_target(battle: &Battle, choice: Choice, after: Option<Position>) -> Option<Position> {
    let active = battle.active()?;
    let from = battle.unit(active).at;
    let hexes = |wanted: &dyn Fn(_) -> bool| {
        battle
            .units()
            .filter(|&unit| wanted(unit))
            .map(|unit| battle.unit(unit).at)
            .collect::<Vec<_>>()
    };
    let is_aimed = matches!(choice, Choice::Target(_) | Choice::Place);
    let mut targets = hexes(&|unit| {
        is_aimed && Proposal::new(battle, choice, &[], battle.unit(unit).at.into()).is_ok()
    });
    if targets.is_empty() {
        targets = hexes(&|unit| !battle.are_allied(active, unit));
    }
    targets.sort_by_key(|&at| {
        (
            battle.unit_at(at).is_some_and(|unit| battle.are_allied(active, unit)),
            battle.board().distance(from, at),
        )
    });
    let next = targets
        .iter()
        .position(|&at| Some(at) == after)
        .map_or(0, |index| (index + 1) % targets.len());
    targets.get(next).copied()
}
