//! Draws a board as text.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    level::{height_rows, terrain_rows},
    locale::tr,
    rules::{Battle, Board, Haze, Position},
    words::{self, Medium},
};

/// The letter that stands for a unit on a map.
pub(super) fn mark(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('@')
}

/// No terrain can have either of these as its glyph.
fn haze_mark(haze: Haze) -> char {
    match haze {
        Haze::Smoke => '"',
        Haze::Fire => '\\',
    }
}

/// The smoke and fire on a map, and the hexes that fire and telegraphed attacks will come to.
pub(super) fn passing(battle: &Battle) -> Vec<String> {
    let by_round = |mut hexes: Vec<(Position, u16)>| {
        hexes.sort_by_key(|&(_, round)| round);
        let group = |same: &[(Position, u16)]| {
            (words::hex_list(&Vec::from_iter(same.iter().map(|it| it.0))), same[0].1)
        };
        hexes.chunk_by(|a, b| a.1 == b.1).map(group).collect::<Vec<_>>().into_iter()
    };
    let [smoke, fire] = [Haze::Smoke, Haze::Fire].map(|haze| haze_mark(haze).to_string());
    let hazed = |haze| by_round(battle.hazed(haze).collect());
    (hazed(Haze::Smoke).map(|(hexes, round)| tr!("map-smoke", glyph = smoke, hexes, round)))
        .chain(hazed(Haze::Fire).map(|(hexes, round)| tr!("map-fire", glyph = fire, hexes, round)))
        .chain(by_round(battle.catching()).map(|(hexes, round)| tr!("map-catching", hexes, round)))
        .chain(battle.telegraphs().iter().map(|it| words::telegraph_text(battle, it, Medium::Text)))
        .collect()
}

/// The terrain with marks laid over it, and then the heights unless the board is flat.
pub(super) fn maps(board: &Board, mark: impl Fn(Position) -> Option<char>) -> String {
    let terrain =
        numbered(board, &terrain_rows(board, |at| mark(at).or(board.haze(at).map(haze_mark))));
    match height_rows(board) {
        Some(heights) => {
            format!("{terrain}\n{}\n{}", tr!("map-heights"), numbered(board, &heights))
        }
        None => terrain,
    }
}

/// The terrain that a team sees, with the rest blotted out.
pub(super) fn in_sight(board: &Board, seen: &BTreeSet<Position>) -> String {
    const BLOT: char = '-';
    let rows = terrain_rows(board, |at| (board.has_hex(at) && !seen.contains(&at)).then_some(BLOT));
    format!("{}\n{}", tr!("terminal-in-sight", mark = BLOT.to_string()), numbered(board, &rows))
}

/// What each glyph on the board stands for.
pub(super) fn legend(board: &Board) -> Vec<String> {
    let in_use: BTreeMap<_, _> =
        board.positions().map(|at| (board.tile(at).terrain.index(), board.terrain(at))).collect();
    let lines = in_use.into_values().filter(|terrain| !terrain.is_void()).map(|terrain| {
        let facts = words::terrain_facts(terrain, &board.rules).join(&tr!("sentence-separator"));
        let glyph = terrain.glyph.to_string();
        tr!("map-legend", glyph, terrain = words::name(terrain), facts)
    });
    lines.collect()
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
