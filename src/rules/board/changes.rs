//! Changes a board's ground: for good in the editor, or within one battle.
//!
//! Battles share their level's board and its caches. One whose ground changes gets a copy that
//! remembers which hexes differ, and fills its own cache of sight from the shared one wherever
//! those cannot affect the answer.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use hexx::Hex;

use super::{Board, Position, Tile};

/// Past this many changed hexes, going through the list costs more than a ray.
const MOST_TRACKED: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct GroundChanges {
    /// A board without changes of its own.
    origin: Arc<Board>,
    hexes: Vec<Hex>,
}

impl Board {
    /// Changes a tile, drops what was cached of it, and returns the old tile.
    pub(crate) fn replace(&mut self, at: Position, tile: Tile) -> Tile {
        let index = self.index(at);
        (self.sight_cache, self.changes) = Default::default();
        if (Tile { haze: tile.haze, ..self.tiles[index] }) != tile {
            self.forget_steps();
        }
        match (self.structures.binary_search(&at), self.rules.terrains[tile.terrain].is_structure())
        {
            (Ok(place), false) => _ = self.structures.remove(place),
            (Err(place), true) => self.structures.insert(place, at),
            _ => {}
        }
        std::mem::replace(&mut self.tiles[index], tile)
    }

    pub(crate) fn forget_steps(&mut self) {
        self.step_cache = Arc::default();
    }

    /// Changes a tile of one battle's board, and leaves those who share it as they were.
    pub(in crate::rules) fn change(board: &mut Arc<Self>, at: Position, tile: Tile) {
        let is_shared = Arc::strong_count(board) > 1;
        let mut changes = (board.changes.clone()).or_else(|| {
            is_shared.then(|| GroundChanges { origin: board.clone(), hexes: Vec::new() })
        });
        if let Some(GroundChanges { origin, hexes }) = &mut changes {
            let hex = origin.hex(at);
            hexes.retain(|&other| other != hex);
            hexes.extend((origin.tile(at) != tile).then_some(hex));
            if hexes.is_empty() {
                *board = origin.clone();
                return;
            }
        }
        let board = Arc::make_mut(board);
        board.replace(at, tile);
        board.is_changed = true;
        board.changes = changes.filter(|changes| changes.hexes.len() <= MOST_TRACKED);
    }

    /// The board that this one was changed from, and the hexes in which they differ.
    #[inline]
    pub(in crate::rules) fn origin(&self) -> Option<(&Self, &[Hex])> {
        self.changes.as_ref().map(|changes| (&*changes.origin, &changes.hexes[..]))
    }

    /// The board that this one was changed from, unless a changed hex `matters`.
    #[inline]
    pub(in crate::rules) fn origin_unless(&self, matters: impl Fn(Hex) -> bool) -> Option<&Self> {
        let (origin, changed) = self.origin()?;
        (!changed.iter().copied().any(matters)).then_some(origin)
    }

    /// The level's own board, unless this one has opened a way on a hex that `matters`.
    #[inline]
    pub(in crate::rules) fn before_any_breach(
        &self,
        matters: impl Fn(Hex) -> bool,
    ) -> Option<&Self> {
        let Some((origin, _)) = self.origin() else { return (!self.is_changed).then_some(self) };
        self.origin_unless(|hex| {
            let at = self.layout.position(hex);
            let footing = |board: &Self| (board.terrain(at).cost.is_some(), board.height(at));
            // A way that has closed only makes the level's own board too generous.
            matters(hex) && footing(self) != footing(origin) && footing(self).0
        })
    }

    /// Tells apart the boards that one battle may come to.
    pub(crate) fn hash_changes(&self, hasher: &mut impl Hasher) {
        let mut hash = |at: Position| {
            let Tile { terrain, height, haze } = self.tile(at);
            (at, terrain.index(), height, haze).hash(hasher);
        };
        match &self.changes {
            Some(changes) => changes.hexes.iter().for_each(|&hex| hash(self.layout.position(hex))),
            None if self.is_changed => self.positions().for_each(&mut hash),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::scene::{at, ground_becomes, scene};

    #[test]
    fn a_battle_changes_only_its_own_ground_and_keeps_the_shared_caches_for_the_rest() {
        let level = scene(&["K . . . . . . g"]).level();
        let mut battle = level.battle(1, crate::Luck::Dice).unwrap();

        battle.apply(&ground_becomes(&battle, at(5, 0), "wall"));

        let board = battle.board();
        assert!(!board.sees(at(0, 0), at(7, 0)) && level.board.sees(at(0, 0), at(7, 0)));
        let origin = board.origin_unless(|changed| changed.x < 3).unwrap();
        assert!(std::ptr::eq(origin, Arc::as_ptr(&level.board)));
    }
}
