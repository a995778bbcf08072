//! What the editor's benchmark times.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    content,
    level::{
        GeneratorSettings,
        editing::{Draft, Paint, Stroke, Symmetry},
        generate,
    },
    preferences::Quality,
    rules::{Layout, Position},
    scene::{ChunkShapes, chunks_touching},
};

/// A board to paint on. Every size has the same ground under the stroke.
pub struct StrokeBench(Draft);

impl StrokeBench {
    /// A square board, tiled with one generated landscape.
    pub fn new(side: i16) -> Self {
        let recipe = GeneratorSettings {
            land: default(),
            seed: 1,
            size: Position::new(32, 32),
            layout: Layout::OddRows,
            symmetric: false,
        };
        let mut level = generate(content::built_in(), recipe).expect("no mod is in force");
        let tile = |at: Position| level.board.tile(Position::new(at.column % 32, at.row % 32));
        level.board = crate::rules::Board::from_fn(
            content::built_in(),
            recipe.layout,
            Position::new(side, side),
            0.85,
            tile,
        )
        .into();
        Self(Draft::new(level))
    }

    /// Raises a stroke 12 hexes long, builds the meshes that it touches, and undoes it. Returns
    /// the number of vertices built.
    pub fn stroke(&mut self) -> usize {
        let (draft, mut stroke) = (&mut self.0, Stroke::new(Paint::Raise, 1, Symmetry::None));
        [Position::new(8, 10), Position::new(19, 12)]
            .into_iter()
            .for_each(|at| stroke.reach(draft, at));
        let chunks: BTreeSet<_> = draft
            .take_changes()
            .hexes
            .into_iter()
            .flat_map(|at| chunks_touching(draft.board(), at))
            .collect();
        let built = chunks
            .into_iter()
            .map(|chunk| ChunkShapes::of(draft.board(), chunk, &BTreeSet::new(), Quality::Low));
        let vertices = built
            .flat_map(ChunkShapes::into_meshes)
            .flatten()
            .map(|mesh| mesh.count_vertices())
            .sum();
        draft.undo();
        draft.take_changes();
        vertices
    }
}
