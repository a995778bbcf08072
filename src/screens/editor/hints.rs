//! A few hints for a first level. Each follows from what the level still lacks.

use bevy::prelude::*;

use super::{Editor, EditorSystems, action::EditorAction};
use crate::{
    input::Bindings,
    preferences::Progress,
    ui::{theme::*, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dismiss.in_set(EditorSystems::Act));
}

fn dismiss(
    mut actions: MessageReader<EditorAction>,
    editor: Res<Editor>,
    mut progress: ResMut<Progress>,
) {
    let is_dismissed = actions.read().any(|action| *action == EditorAction::HideHints);
    // The balance report is what the last hint is about.
    if !progress.knows_the_editor && (is_dismissed || editor.balance.latest.is_some()) {
        progress.knows_the_editor = true;
    }
}

pub(super) fn hint(editor: &Editor, progress: &Progress, bindings: &Bindings) -> Element {
    let spec = editor.draft.spec();
    let has_army = |index: usize| {
        spec.factions
            .get(index)
            .is_some_and(|faction| spec.units.iter().any(|unit| unit.faction == faction.id))
    };
    let hint = match (0..spec.factions.len()).filter(|&index| has_army(index)).count() {
        _ if progress.knows_the_editor => return nothing(),
        0 if !editor.draft.can_undo() => {
            "Pick a terrain on the left, and drag on the board to paint it. Drag with the right button to look round."
        }
        0 => {
            "{ground_tools} raises hills. When the land looks right, press {other_tools.2} and click hexes to place the player's units."
        }
        1 => "Now choose the other faction, under the units on the left, and place the enemy.",
        _ => {
            "{play_test} plays the level as it stands. {balance} has the computer play it 1,000 times, and tells you whether it is fair."
        }
    };
    let line = row(
        GAP,
        [
            icon("help", 18.0).colour(ACCENT),
            text(bindings.spelled_out(hint)).size(13.0).grow(),
            small_button("Hide hints", EditorAction::HideHints),
        ],
    );
    panel([line]).edge(1.0, ACCENT).style(|node| node.width = percent(100))
}
