//! Uses the tools by keys, in place of the mouse.

use bevy::prelude::*;

use super::{Editor, EditorSystems, tools::Gesture};
use crate::{
    input::HeldKeys,
    navigation::Screen,
    rules::Position,
    scene::{CameraRig, Hover, PinnedHover, centre},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CursorAction>()
        .add_systems(Update, answer.in_set(EditorSystems::Act))
        .add_systems(OnExit(Screen::Editor), |mut pinned: ResMut<PinnedHover>| pinned.0 = None);
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum CursorAction {
    /// By columns and rows.
    Step(i16, i16),
    Click,
    /// Presses and keeps hold, or else lets go.
    Drag,
}

fn answer(
    mut actions: MessageReader<CursorAction>,
    (hover, held): (Res<Hover>, Res<HeldKeys>),
    (mut pinned, mut rig): (ResMut<PinnedHover>, ResMut<CameraRig>),
    (mut editor, mut gesture): (ResMut<Editor>, ResMut<Gesture>),
) {
    for &action in actions.read() {
        let board = editor.draft.board();
        let from =
            pinned.0.or(hover.0.map(|it| it.at)).unwrap_or_else(|| rig.hex_in_the_middle(board));
        let to = if let CursorAction::Step(columns, rows) = action {
            from.shifted(Position::new(columns, rows))
        } else {
            from
        };
        let at = Position::new(
            to.column.clamp(0, board.columns() - 1),
            to.row.clamp(0, board.rows() - 1),
        );
        rig.keep_in_view(centre(board, at));
        pinned.0 = Some(at);

        let was_held = !matches!(*gesture, Gesture::None);
        if let CursorAction::Step(..) = action {
            editor.drag(&mut gesture, at);
            continue;
        } else if !was_held {
            editor.draft.commit();
            *gesture = editor.press(at, held.shift);
        }
        if was_held || action == CursorAction::Click {
            editor.release(std::mem::take(&mut *gesture), Some(at));
        }
    }
}
