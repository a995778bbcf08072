//! Shows the height of each hex, as a tint and as a number.

use bevy::prelude::*;

use super::{Editor, EditorSystems};
use crate::{
    rules::{Board, GREATEST_HEIGHT, Position},
    scene::{CameraRig, Marks, centre},
    ui::{theme::*, *},
};

/// How many hexes round the middle of the view are tinted, and numbered.
const TINTED: u32 = 40;
const NUMBERED: u32 = 14;
/// From height 1 up. They grow lighter, so that they also read without colour.
const RAMP: [Color; 3] = [rgb(0xD98A2B), rgb(0xF7DC4A), rgb(0xFFFFFF)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, numbers.pipe(show(Layer::Board)).in_set(EditorSystems::Panels));
}

fn is_raised(board: &Board, at: Position) -> bool {
    board.has_hex(at) && board.height(at) > 0
}

pub(super) fn tint(marks: &mut Marks, board: &Board, middle: Position) {
    // The ramp spans the heights that the board has, but one step must not look like a cliff.
    let top =
        board.positions().map(|at| board.height(at)).max().unwrap_or(0).clamp(3, GREATEST_HEIGHT);
    for at in board.within(middle, TINTED).filter(|&at| is_raised(board, at)) {
        let along = f32::from(board.height(at) - 1) / f32::from(top - 1) * (RAMP.len() - 1) as f32;
        let low = (along as usize).min(RAMP.len() - 2);
        marks.fill(
            board,
            at,
            0.96,
            RAMP[low].mix(&RAMP[low + 1], along - low as f32).with_alpha(0.6),
        );
    }
}

fn numbers(editor: Res<Editor>, rig: Res<CameraRig>) -> Element {
    let board = editor.draft.board();
    if !editor.tools.shows_heights {
        return nothing();
    }
    let hexes = board.within(rig.hex_in_the_middle(board), NUMBERED);
    let number = |at| {
        let digit = chip(None, board.height(at).to_string(), TEXT).padded(3.0, 0.0);
        // It stands clear of a unit's head.
        let drop = if editor.draft.spec().units.iter().any(|unit| unit.at == at) { 26 } else { 8 };
        over(centre(board, at), digit.style(|node| node.top = px(drop)))
    };
    Element::default().covering().with(hexes.filter(|&at| is_raised(board, at)).map(number))
}
