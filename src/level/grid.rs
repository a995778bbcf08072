//! The board as rows of glyphs and digits.

use crate::{
    content::Checker,
    files::Place,
    rules::{BOARD_LIMIT, Board, Position, Ruleset, Tile},
};

/// The number of columns and the tiles in reading order, if the rows make a board.
pub(super) fn read(
    checker: &mut Checker,
    rules: &Ruleset,
    terrain: &[String],
    heights: Option<&[String]>,
) -> Option<(i16, Vec<Tile>)> {
    let columns = usual_width(checker, terrain)?;
    let known = checker.problems.len();
    let find = |glyph| rules.terrains.iter().find(|(_, terrain)| terrain.glyph == glyph);
    let terrains = read_rows(checker, "terrain", terrain, columns, |glyph| {
        let found = std::iter::once(glyph)
            .chain(glyph.to_lowercase())
            .chain(glyph.to_uppercase())
            .find_map(find);
        found.map(|(key, _)| key).ok_or_else(|| {
            let glyphs: Vec<_> =
                rules.terrains.iter().map(|(_, it)| it.glyph.to_string()).collect();
            format!("unknown terrain glyph `{glyph}`: expected one of {}", glyphs.join(" "))
        })
    });
    let heights = heights.map_or_else(Vec::new, |rows| {
        if rows.len() != terrain.len() {
            let message =
                format!("`heights` has {} rows, but `terrain` has {}", rows.len(), terrain.len());
            checker.error(&Place::of("heights"), message);
        }
        read_rows(checker, "heights", rows, columns, |glyph| {
            let height = glyph.to_digit(10).map(|digit| digit as u8);
            height.ok_or_else(|| format!("`{glyph}` is not a height: expected a digit from 0 to 9"))
        })
    });
    let heights = heights.into_iter().chain(std::iter::repeat(0));
    let tiles = terrains.into_iter().zip(heights).map(|(terrain, height)| Tile { terrain, height });
    (checker.problems.len() == known).then(|| (columns as i16, tiles.collect()))
}

fn glyphs(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|glyph| !glyph.is_whitespace())
}

/// The width that most rows have, so that the odd one out is the one that is blamed.
fn usual_width(checker: &mut Checker, rows: &[String]) -> Option<usize> {
    let widths: Vec<_> = rows.iter().map(|row| glyphs(row).count()).collect();
    if let Some(row) = widths.iter().position(|&width| width > BOARD_LIMIT as usize) {
        let message = format!("this row has {} hexes, and the limit is {BOARD_LIMIT}", widths[row]);
        checker.error(&Place::of("terrain").item(row), message);
        return None;
    }
    let popularity = |&width: &usize| widths.iter().filter(|&&other| other == width).count();
    let usual = widths.iter().copied().rev().filter(|&width| width > 0).max_by_key(popularity);
    if usual.is_none() {
        checker.error(&Place::of("terrain"), "`terrain` has no hexes");
    }
    usual
}

fn read_rows<T>(
    checker: &mut Checker,
    field: &'static str,
    rows: &[String],
    columns: usize,
    read: impl Fn(char) -> Result<T, String>,
) -> Vec<T> {
    let mut values = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let (place, width) = (Place::of(field).item(index), glyphs(row).count());
        if width != columns {
            checker.error(
                &place,
                format!(
                    "row {index} of `{field}` has {width} hexes, but the board is {columns} wide"
                ),
            );
        }
        let mut reported = Vec::new();
        for (column, glyph) in glyphs(row).enumerate().take(columns) {
            match read(glyph) {
                Ok(value) => values.push(value),
                Err(_) if reported.contains(&glyph) => {}
                Err(message) => {
                    reported.push(glyph);
                    checker.error(&place.glyph(column), message);
                }
            }
        }
    }
    values
}

/// Rows of glyphs with a space between them, and one more before a row that is pushed right.
pub(super) fn rows(board: &Board, glyph: impl Fn(Position) -> char) -> Vec<String> {
    let layout = board.layout();
    let row = |row| {
        let glyphs: Vec<_> = (0..board.columns())
            .map(|column| glyph(Position::new(column, row)).to_string())
            .collect();
        let indent =
            if layout.in_rows() && layout.is_pushed(Position::new(0, row)) { " " } else { "" };
        format!("{indent}{}", glyphs.join(" "))
    };
    (0..board.rows()).map(row).collect()
}

pub(crate) fn terrain_rows(
    board: &Board,
    overlay: impl Fn(Position) -> Option<char>,
) -> Vec<String> {
    rows(board, |at| overlay(at).unwrap_or(board.terrain(at).glyph))
}

/// `None` for a board that is flat at height 0.
pub(crate) fn height_rows(board: &Board) -> Option<Vec<String>> {
    let is_raised = board.positions().any(|at| board.height(at) > 0);
    is_raised.then(|| rows(board, |at| char::from(b'0' + board.height(at))))
}
