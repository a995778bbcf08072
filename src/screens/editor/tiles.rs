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
    /// They are told when the form is done, since its answers take some away.
    losses: Vec<String>,
}

impl TileForm {
    pub(super) fn take_from(opened: &mut Opened) -> Option<Self> {
        let (map, mut rows) = opened.unexplained.take()?;
        rows.sort_by_key(|row| std::cmp::Reverse(row.hexes.len()));
        let mut form = Self { map, rows, open: None, losses: std::mem::take(&mut opened.losses) };
        form.open_next();
        Some(form)
    }

    fn open_next(&mut self) {
        self.open = self.rows.iter().position(|row| row.terrain.is_none());
    }

    pub(super) fn open_at(&mut self, at: Position) {
        self.open = self.rows.iter().position(|row| row.hexes.contains(&at));
    }

    pub(super) fn lit(&self) -> &[Position] {
        self.open.map_or(&[], |row| &self.rows[row].hexes)
    }
}

fn answer(mut actions: MessageReader<EditorAction>, mut editor: ResMut<Editor>) {
    for action in actions.read() {
        let (&EditorAction::Tiles(action), Some(form)) = (action, &mut editor.tiles) else {
            continue;
        };
        match action {
            TilesAction::Open(row) => form.open = Some(row).filter(|_| form.open != Some(row)),
            TilesAction::Terrain(row, terrain) => editor.explain_tile(row, terrain),
            TilesAction::Finish => {
                (editor.dialog, editor.tiles) = (EditorDialog::of_losses(&form.losses), None)
            }
        }
    }
}

impl Editor {
    /// The map is imported again, since where the armies can stand depends on the ground.
    fn explain_tile(&mut self, row: usize, terrain: Key<Terrain>) {
        let Some(form) = &mut self.tiles else { return };
        form.rows[row].terrain = Some(terrain);
        form.open_next();
        let given = form.rows.iter().filter_map(|row| Some((row.name.clone(), row.terrain?)));
        match import(&form.map, &self.draft.level().mods, &Vec::from_iter(given)) {
            Ok(Imported { level, losses, .. }) => {
                form.losses = losses;
                self.draft.reload(level);
                self.draft.set_saved(false);
            }
            Err(error) => self.message = error.headlines().next().map(|it| (it.into(), true)),
        }
    }
}
