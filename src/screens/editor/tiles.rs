//! Asks what the tiles of a Tiled map are, and shows each answer on the board at once.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{EditorAction, TilesAction},
    dialogs::EditorDialog,
};
use crate::{
    level::{
        editing::Opened,
        import::{Imported, ShownTile, import},
    },
    rules::{Key, Position, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(EditorSystems::Act));
}

pub(super) struct TileForm {
    map: PathBuf,
    /// The commonest first.
    pub(super) rows: Vec<ShownTile>,
    /// The row whose terrain is being picked.
    pub(super) open: Option<usize>,
    /// Each answer so far, with what its row had before.
    answers: Vec<(usize, Option<Key<Terrain>>)>,
}

impl TileForm {
    pub(super) fn take_from(opened: &mut Opened) -> Option<Self> {
        let (map, mut rows) = opened.unexplained.take()?;
        rows.sort_by_key(|row| std::cmp::Reverse(row.hexes.len()));
        let mut form = Self { map, rows, open: None, answers: Vec::new() };
        // They are told when the form is done, since its answers take some away.
        opened.losses.clear();
        form.open_next();
        Some(form)
    }

    fn open_next(&mut self) {
        self.open = self.rows.iter().position(|row| row.terrain.is_none());
    }

    pub(super) fn open_at(&mut self, at: Position) {
        self.open = self.rows.iter().position(|row| row.hexes.contains(&at));
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.answers.is_empty()
    }

    pub(super) fn lit(&self) -> &[Position] {
        self.open.map_or(&[], |row| &self.rows[row].hexes)
    }
}

fn answer(mut actions: MessageReader<EditorAction>, mut editor: ResMut<Editor>) {
    for action in actions.read() {
        let blank = editor.draft.board().rules.blank_tile().terrain;
        let Some(form) = &mut editor.tiles else { continue };
        match *action {
            EditorAction::Tiles(TilesAction::Open(row)) => {
                form.open = Some(row).filter(|_| form.open != Some(row))
            }
            EditorAction::Tiles(TilesAction::Terrain(row, terrain)) => {
                form.answers.push((row, form.rows[row].terrain.replace(terrain)));
                form.open_next();
                editor.import_again();
            }
            EditorAction::Undo if let Some((row, before)) = form.answers.pop() => {
                (form.rows[row].terrain, form.open) = (before, Some(row));
                editor.import_again();
            }
            EditorAction::Tiles(TilesAction::Finish) => {
                // The form has said what becomes of these, so they are no loss to tell of.
                form.rows.iter_mut().for_each(|row| _ = row.terrain.get_or_insert(blank));
                let losses = editor.import_again();
                (editor.dialog, editor.tiles) = (EditorDialog::of_losses(&losses), None);
            }
            _ => {}
        }
    }
}

impl Editor {
    /// Where the armies can stand depends on the ground. Returns what the import lost.
    fn import_again(&mut self) -> Vec<String> {
        let Some(form) = &self.tiles else { return Vec::new() };
        let given = form.rows.iter().filter_map(|row| Some((row.name.clone(), row.terrain?)));
        match import(&form.map, &self.draft.level().mods, &Vec::from_iter(given)) {
            Ok(Imported { level, losses, .. }) => {
                self.draft.reload(level);
                self.draft.set_saved(false);
                losses
            }
            Err(error) => error.headlines().map(String::from).collect(),
        }
    }
}
