//! Leaves the editor for a battle: a play-test, or one from the balance report.

use bevy::prelude::*;

use super::{Editor, EditorAction};
use crate::{
    app::{action::Action, battle, scene::CameraRig},
    level::fresh_seed,
    record::Record,
    rules::Luck,
};

pub(super) fn play_test(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    rig: Res<CameraRig>,
    mut editor: ResMut<Editor>,
) {
    if !actions.read().any(|action| *action == EditorAction::PlayTest.into()) {
        return;
    }
    let level = editor.draft.level().clone();
    match level.errors().first() {
        Some(error) => {
            editor.message =
                Some((format!("It cannot be played yet: {}", error.problem.message), true))
        }
        None => {
            editor.camera = Some(rig.clone());
            let record = Record::begin(level.set_up_unchecked(fresh_seed(), Luck::Dice));
            commands.queue(|world: &mut World| battle::open(world, level, record));
        }
    }
}

pub(super) fn watch_example(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    rig: Res<CameraRig>,
    mut editor: ResMut<Editor>,
) {
    for action in actions.read() {
        if let Action::Editor(EditorAction::WatchExample(winner)) = *action
            && let Some((level, record)) =
                editor.balance.latest.as_ref().and_then(|latest| latest.report.example(winner))
        {
            editor.camera = Some(rig.clone());
            commands.queue(|world: &mut World| battle::check(world, level, record, false));
        }
    }
}
