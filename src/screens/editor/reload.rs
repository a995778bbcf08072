//! Takes in a change that another program makes to the level's file.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use super::{Editor, EditorSystems, action::EditorAction};
use crate::{
    frame::Frame,
    level::editing::Origin,
    locale::tr,
    navigation::OpenEditor,
    preferences::{ChosenMods, UserFiles},
};

pub(super) fn plugin(app: &mut App) {
    // A play-test that is asked for at once must not start from the old copy.
    let is_due = on_real_timer(Duration::from_secs(1)).or_eager(on_message::<EditorAction>);
    app.add_systems(
        Update,
        reload.run_if(is_due).run_if(super::is_on()).in_set(Frame::Act).before(EditorSystems::Act),
    );
}

fn reload(
    mut commands: Commands,
    (files, chosen): (Res<UserFiles>, Res<ChosenMods>),
    mut editor: ResMut<Editor>,
) {
    let Some(on_disk) = editor.origin.as_ref().and_then(Origin::changed) else { return };
    if editor.passed_over.as_ref() == Some(&on_disk) {
        return;
    }
    let opened = match editor.draft.is_unsaved() {
        true => Err(tr!("editor-changed-on-disk")),
        false => files.0.open(&on_disk.path, &chosen.mods).map_err(|error| {
            tr!("editor-not-reloaded", reason = error.headlines().next().unwrap_or_default())
        }),
    };
    match opened {
        Ok(opened) if opened.level.board.rules == editor.draft.board().rules => {
            editor.draft.reload(opened.level);
            (editor.origin, editor.selection, editor.probe, editor.menu) =
                (opened.origin, default(), None, None);
            editor.say(tr!("editor-reloaded"));
        }
        // The palettes are of the rules, so everything starts afresh.
        Ok(opened) => _ = commands.write_message(OpenEditor::Level(opened.into())),
        Err(reason) => (editor.message, editor.passed_over) = (Some((reason, true)), Some(on_disk)),
    }
}
