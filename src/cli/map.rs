//! Draws a board as text.

use std::collections::BTreeMap;

use crate::{
    level::{height_rows, terrain_rows},
    locale::tr,
    rules::{Board, Position},
    words,
};

/// The letter that stands for a unit on a map.
pub(super) fn mark(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('@')
}

/// The terrain with marks laid over it, and then the heights unless the board is flat.
pub(super) fn maps(board: &Board, mark: impl Fn(Position) -> Option<char>) -> String {
    let terrain = numbered(board, &terrain_rows(board, mark));
    match height_rows(board) {
        Some(heights) => {
            format!("{terrain}\n{}\n{}", tr!("map-heights"), numbered(board, &heights))
        }
        None => terrain,
    }
}

/// What each glyph on the board stands for.
pub(super) fn legend(board: &Board) -> Vec<String> {
    let in_use: BTreeMap<_, _> =
        board.positions().map(|at| (board.tile(at).terrain.index(), board.terrain(at))).collect();
    let lines = in_use.into_values().filter(|terrain| !terrain.is_void()).map(|terrain| {
        let facts = words::terrain_facts(terrain).join(&tr!("sentence-separator"));
        let glyph = terrain.glyph.to_string();
        tr!("map-legend", glyph, terrain = words::name(terrain), facts)
    });
    lines.collect()
}

/// A list of hexes in a sentence.
pub(super) fn hexes(hexes: &[Position]) -> String {
    let each: Vec<_> = hexes.iter().map(Position::to_string).collect();
    if each.is_empty() { tr!("map-no-hexes") } else { each.join(" ") }
}

/// Rows of glyphs under the last digit of each column's number, each after its own number.
fn numbered(board: &Board, rows: &[String]) -> String {
    let header: String = (0..board.columns()).map(|column| format!(" {}", column % 10)).collect();
    let row = |(row, glyphs): (usize, &String)| match board.layout().in_rows() {
        true => format!("{row:3}  {glyphs}\n"),
        // A column that is pushed down half a hex gets a line of its own.
        false => {
            format!("{row:3}  {}\n     {}\n", half(board, glyphs, false), half(board, glyphs, true))
        }
    };
    format!("    {header}\n{}", rows.iter().enumerate().map(row).collect::<String>())
}

/// A row with only the columns that are pushed down, or only those that are not.
fn half(board: &Board, glyphs: &str, pushed: bool) -> String {
    let is_kept = |column| board.layout().is_pushed(Position::new(column, 0)) == pushed;
    let columns = (0..).zip(glyphs.split(' '));
    let kept: Vec<_> = columns.map(|(column, it)| if is_kept(column) { it } else { " " }).collect();
    kept.join(" ").trim_end().into()
}
