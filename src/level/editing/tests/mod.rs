//! Edits, their undoing, the files that they are saved to, and the generator.

mod comments;
mod drafts;
mod files;
mod generated;
mod story;

use crate::{
    content,
    level::Level,
    rules::{Id, Layout, Position},
};

use super::{Draft, Paint};

const LAYOUTS: [Layout; 4] =
    [Layout::OddRows, Layout::EvenRows, Layout::OddColumns, Layout::EvenColumns];

fn at(column: i16, row: i16) -> Position {
    Position::new(column, row)
}

fn blank(layout: Layout, columns: i16, rows: i16) -> Draft {
    Draft::new(Level::blank(content::built_in(), layout, at(columns, rows)))
}

fn paint(terrain: &str) -> Paint {
    Paint::Terrain(content::built_in().terrains.find(&Id::new(terrain)).unwrap())
}

#[track_caller]
fn assert_same(one: &Level, other: &Level) {
    assert!(
        one.board == other.board && one.spec == other.spec,
        "{}\n{}",
        one.to_ron(),
        other.to_ron()
    );
}
