//! A level that is being edited. Every change goes through here, and so can be undone.

use std::{mem, sync::Arc};

use crate::{
    level::{Level, LevelSpec, read::overlong_list, validity},
    locale::tr,
    rules::{Board, Position, Tile},
};

/// The most hexes in all of a level's zones, which keeps its file within the reader's limits.
const ZONE_LIMIT: usize = 10_000;

/// Holds the value that is not in the level, so that swapping it in both undoes and redoes.
#[derive(Debug)]
enum Swap {
    Tile(Position, Tile),
    Spec(Box<LevelSpec>),
    Board(Arc<Board>),
}

#[derive(Debug)]
struct UndoStep {
    swaps: Vec<Swap>,
    /// The revision that the swaps lead to.
    revision: u64,
}

/// What must be drawn again.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct BoardChanges {
    pub(crate) hexes: Vec<Position>,
    pub(crate) whole_board: bool,
}

#[derive(Debug)]
pub(crate) struct Draft {
    level: Level,
    /// The changes of the step that is still being made.
    open: Vec<Swap>,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
    /// Names the state of the level. Undo brings an earlier one back.
    revision: u64,
    newest_revision: u64,
    saved_revision: Option<u64>,
    changes: BoardChanges,
}

impl Draft {
    pub(crate) fn new(mut level: Level) -> Self {
        // Its lines would no longer be where the values are.
        level.document = None;
        let (open, done, undone, changes) = Default::default();
        Self {
            level,
            open,
            done,
            undone,
            revision: 0,
            newest_revision: 0,
            saved_revision: Some(0),
            changes,
        }
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn board(&self) -> &Board {
        &self.level.board
    }

    pub(crate) fn spec(&self) -> &LevelSpec {
        &self.level.spec
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved_revision != Some(self.revision)
    }

    pub(crate) fn set_saved(&mut self, is_saved: bool) {
        self.commit();
        self.saved_revision = is_saved.then_some(self.revision);
    }

    /// Starts afresh from a level as its file now has it.
    pub(crate) fn reload(&mut self, level: Level) {
        let revision = self.newest_revision + 1;
        *self = Self {
            revision,
            newest_revision: revision,
            saved_revision: Some(revision),
            changes: BoardChanges { hexes: Vec::new(), whole_board: true },
            ..Self::new(level)
        };
    }

    pub(crate) fn take_changes(&mut self) -> BoardChanges {
        mem::take(&mut self.changes)
    }

    fn swap(&mut self, swap: &mut Swap) {
        match swap {
            Swap::Tile(at, tile) => {
                *tile = Arc::make_mut(&mut self.level.board).replace(*at, *tile);
                self.changes.hexes.push(*at);
            }
            Swap::Spec(spec) => mem::swap(&mut self.level.spec, spec),
            Swap::Board(board) => {
                mem::swap(&mut self.level.board, board);
                self.changes = BoardChanges { hexes: Vec::new(), whole_board: true };
            }
        }
    }

    fn change(&mut self, mut swap: Swap) {
        self.swap(&mut swap);
        if self.open.is_empty() {
            self.undone.clear();
            self.done.push(UndoStep { swaps: Vec::new(), revision: self.revision });
        }
        // Of a run of whole specs or boards, as from typing or a slider, only the first matters.
        if !matches!(
            (self.open.last(), &swap),
            (Some(Swap::Spec(_)), Swap::Spec(_)) | (Some(Swap::Board(_)), Swap::Board(_))
        ) {
            self.open.push(swap);
        }
        self.newest_revision += 1;
        self.revision = self.newest_revision;
    }

    /// Does nothing off the board.
    pub(crate) fn set_tile(&mut self, at: Position, tile: Tile) {
        if self.board().contains(at) && self.board().tile(at) != tile {
            self.change(Swap::Tile(at, tile));
        }
    }

    pub(crate) fn set_board(&mut self, board: Board) {
        if board != *self.board() {
            self.change(Swap::Board(Arc::new(board)));
        }
    }

    /// Changes the spec, unless the result would be a file that could not be opened again.
    pub(crate) fn rewrite(&mut self, change: impl FnOnce(&mut LevelSpec)) -> Result<(), String> {
        let mut spec = self.spec().clone();
        change(&mut spec);
        if let Some((list, limit)) = overlong_list(spec.list_lengths()) {
            return Err(tr!("edit-list-full", list, limit));
        }
        if spec.zone_hexes().len() > ZONE_LIMIT {
            return Err(tr!("edit-zones-full", limit = ZONE_LIMIT));
        }
        if let Some(problem) = validity::check(&spec, &self.board().rules).into_iter().next() {
            return Err(problem.message);
        }
        if spec != *self.spec() {
            self.change(Swap::Spec(Box::new(spec)));
        }
        Ok(())
    }

    /// Closes the current step, so that the next change is undone apart from it.
    pub(crate) fn commit(&mut self) {
        if let Some(step) = self.done.last_mut().filter(|_| !self.open.is_empty()) {
            step.swaps = mem::take(&mut self.open);
        }
    }

    /// Takes back the step that is still being made, and forgets it.
    pub(crate) fn roll_back(&mut self) {
        if !self.open.is_empty() {
            self.undo();
            self.undone.pop();
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.commit();
        let step = self.done.pop().map(|step| self.reverse(step));
        self.undone.extend(step);
    }

    pub(crate) fn redo(&mut self) {
        let step = self.undone.pop().map(|step| self.reverse(step));
        self.done.extend(step);
    }

    /// Takes a step back, and returns the step that takes that back in turn.
    fn reverse(&mut self, mut step: UndoStep) -> UndoStep {
        step.swaps.reverse();
        step.swaps.iter_mut().for_each(|swap| self.swap(swap));
        mem::swap(&mut self.revision, &mut step.revision);
        step
    }
}
