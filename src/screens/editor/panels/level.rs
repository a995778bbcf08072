//! The form for the level as a whole.

use bevy::prelude::*;

use crate::{
    level::editing::{Amendment, Edge},
    rules::{Board, OBSTACLE_SCALES, Turns},
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField},
        dialogs::LAYOUTS,
    },
    ui::{theme::*, *},
};

pub(super) fn form(editor: &Editor) -> Vec<Element> {
    let (board, spec) = (editor.draft.board(), editor.draft.spec());
    let turns = [(Turns::Initiative, "Units, by speed"), (Turns::Teams, "Whole sides")];
    let edge = |edge: Edge| {
        let step = |sign, by| small_button(sign, EditorAction::Resize(edge, by)).width(26.0);
        row(3.0, [small(format!("{edge:?}")).cell(48.0), step("−", -1), step("+", 1)]).width(130.0)
    };
    let mods: Vec<_> = editor.draft.level().mods.on().iter().map(|it| it.id.as_str()).collect();
    let mods = small(format!(
        "Mods in force: {}. The file names those that the level uses.",
        mods.join(", ")
    ))
    .when(mods.is_empty(), |_| nothing());
    vec![
        titled("Name", text_field(EditorField::Name, &spec.name, 1)),
        titled("Briefing", text_field(EditorField::Briefing, &spec.briefing, 7)),
        labelled(
            "Turns",
            choices(
                turns.map(|(turns, name)| (name, turns == spec.turns, Amendment::Turns(turns))),
            ),
        ),
        labelled(
            "Round limit",
            number_field(EditorField::RoundLimit, spec.round_limit, spec.round_limit.into()),
        ),
        rule(),
        titled(
            format!("Size: {} × {}. Add or remove at the", board.columns(), board.rows()),
            row(TIGHT, [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom].map(edge)).wrapping(),
        ),
        labelled(
            "Staggered",
            choices(LAYOUTS.map(|(layout, name)| {
                (name, layout == board.layout(), EditorAction::Layout(layout))
            })),
        ),
        obstacle_scale(board),
        mods,
    ]
}

pub(super) fn obstacle_scale(board: &Board) -> Element {
    let scale = board.obstacle_scale();
    let control = [
        small("Obstacle scale").unbroken(),
        slider(EditorAction::ObstacleScale, scale, OBSTACLE_SCALES),
        small(format!("{scale:.2}")).colour(TEXT).unbroken(),
    ];
    row(TIGHT, control).tip([
        "Obstacle scale",
        "How much of its hex a collider fills. Smaller lets more grazing shots by.",
    ])
}
