//! Leaves the editor for a battle: a play-test, or one from the balance report.

use bevy::prelude::*;

use super::{Editor, action::EditorAction};
use crate::{
    locale::tr,
    navigation::{BattleMode, OpenBattle, Screen},
    rules::Luck,
    scene::CameraRig,
};

pub(super) fn start(
    mut commands: Commands,
    mut actions: MessageReader<EditorAction>,
    rig: Res<CameraRig>,
    mut editor: ResMut<Editor>,
) {
    if !actions.read().any(|action| *action == EditorAction::PlayTest) {
        return;
    }
    let level = editor.draft.level().clone();
    match level.errors().first() {
        Some(error) => {
            editor.message = Some((tr!("editor-unplayable", reason = error.problem.message), true))
        }
        None => {
            editor.camera = Some(rig.clone());
            commands
                .write_message(OpenBattle::afresh(level, Luck::Dice).returning_to(Screen::Editor));
        }
    }
}

pub(super) fn watch_example(
    mut commands: Commands,
    mut actions: MessageReader<EditorAction>,
    rig: Res<CameraRig>,
    mut editor: ResMut<Editor>,
) {
    for action in actions.read() {
        if let EditorAction::WatchExample(winner) = *action
            && let Some((level, record)) =
                editor.balance.latest.as_ref().and_then(|latest| latest.report.example(winner))
        {
            editor.camera = Some(rig.clone());
            commands.write_message(
                OpenBattle::new(level, record, BattleMode::Replay).returning_to(Screen::Editor),
            );
        }
    }
}
