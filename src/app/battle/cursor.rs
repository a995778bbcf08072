//! The hex that the player is pointing at, by mouse or by keys, and the waypoints set so far.

use std::f32::consts::FRAC_PI_6;

use bevy::{
    prelude::*,
    window::{CursorIcon, SystemCursorIcon},
};

use super::BattleSystems;
use crate::{
    app::{
        Screen,
        action::{Action, BattleAction, Heading},
        scene::{CameraRig, Hover, centre},
    },
    play::{Choice, Landed, Phase, Pointing, Proposal, Replaced, Shown},
    rules::{Battle, Board, EventKind, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .add_systems(
            Update,
            (follow_events, follow_mouse, follow_keys).chain().in_set(BattleSystems::Act),
        )
        .add_systems(OnEnter(Phase::ChoosingTarget), pointer_shape(SystemCursorIcon::Crosshair))
        .add_systems(OnExit(Phase::ChoosingTarget), pointer_shape(SystemCursorIcon::Default))
        .add_systems(OnExit(Screen::Battle), pointer_shape(SystemCursorIcon::Default));
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct Cursor {
    pub(super) pointing: Option<Pointing>,
    /// Whether keys moved it last. Then it stays put until the mouse moves.
    pub(super) by_keys: bool,
    pub(super) waypoints: Vec<Position>,
}

impl Cursor {
    pub(super) fn at(&self) -> Option<Position> {
        self.pointing.map(|pointing| pointing.at)
    }

    pub(super) fn jump_to(&mut self, at: Position) {
        (self.pointing, self.by_keys) = (Some(at.into()), true);
    }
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

fn follow_events(
    mut landed: MessageReader<Landed>,
    mut replaced: MessageReader<Replaced>,
    shown: Res<Shown>,
    mut cursor: ResMut<Cursor>,
) {
    let moves_a_unit = |Landed(event): &Landed| {
        matches!(event.0, EventKind::Selected { .. } | EventKind::Stepped { .. })
    };
    let (moves, others): (Vec<_>, Vec<_>) = landed.read().partition(|landed| moves_a_unit(landed));
    let has_moved = replaced.read().count() + moves.len() > 0;
    if (has_moved || !others.is_empty()) && !cursor.waypoints.is_empty() {
        cursor.waypoints.clear();
    }
    if has_moved && cursor.by_keys {
        cursor.pointing =
            shown.active().filter(|_| shown.awaits_person()).map(|unit| shown.unit(unit).at.into());
    }
}

fn follow_mouse(
    mut moves: MessageReader<CursorMoved>,
    hover: Res<Hover>,
    shown: Res<Shown>,
    mut cursor: ResMut<Cursor>,
) {
    if moves.read().count() > 0 || !cursor.by_keys {
        let pointing = hover.0.filter(|pointing| shown.board().has_hex(pointing.at));
        if cursor.by_keys || cursor.pointing != pointing {
            (cursor.pointing, cursor.by_keys) = (pointing, false);
        }
    }
}

fn follow_keys(
    mut actions: MessageReader<Action>,
    shown: Res<Shown>,
    choice: Res<Choice>,
    mut rig: ResMut<CameraRig>,
    mut cursor: ResMut<Cursor>,
) {
    let board = shown.board();
    let home = shown.active().map(|unit| shown.unit(unit).at);
    if cursor.by_keys && choice.is_changed() && matches!(*choice, Choice::Target(_) | Choice::Place)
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
            Action::Battle(BattleAction::CursorHome) => home,
            Action::Battle(BattleAction::NextTarget) => next_target(&shown, *choice, cursor.at()),
            Action::Battle(BattleAction::StepCursor(heading)) => cursor.at().or(home).map(|from| {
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
