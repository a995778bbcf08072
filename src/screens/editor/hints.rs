//! A few hints for a first level. Each follows from what the level still lacks.

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{BalanceAction, EditorAction, Tool},
};
use crate::{
    input::Bindings,
    locale::tr,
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
    let key = |action: EditorAction| bindings.label(&action.into());
    let hint = match (0..spec.factions.len()).filter(|&index| has_army(index)).count() {
        _ if progress.knows_the_editor => return nothing(),
        0 if !editor.draft.can_undo() => {
            tr!("editor-hint-paint")
        }
        0 => {
            tr!(
                "editor-hint-units",
                raise = key(EditorAction::Tool(Tool::Raise)),
                unit = key(EditorAction::Tool(Tool::Unit))
            )
        }
        1 => tr!("editor-hint-enemy"),
        _ => {
            tr!(
                "editor-hint-test",
                play_test = key(EditorAction::PlayTest),
                balance = key(EditorAction::Balance(BalanceAction::Toggle))
            )
        }
    };
    let line = row(
        GAP,
        [
            icon("help", 18.0).colour(ACCENT),
            text(hint).size(13.0).grow(),
            small_button(tr!("editor-hide-hints"), EditorAction::HideHints),
        ],
    );
    panel([line]).edge(1.0, ACCENT).style(|node| node.width = percent(100))
}
