//! The board as rows of glyphs and digits.

use crate::{
    content::Checker,
    files::{Place, is_blank},
    locale::tr,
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
    let read_terrain = |glyph: char| {
        let mut cases =
            std::iter::once(glyph).chain(glyph.to_lowercase()).chain(glyph.to_uppercase());
        cases.find_map(find).map(|(key, _)| key)
    };
    let terrains = read_rows(checker, "terrain", terrain, columns, read_terrain, |glyph| {
        let glyphs: Vec<_> = rules.terrains.iter().map(|(_, it)| it.glyph.to_string()).collect();
        tr!("grid-unknown-glyph", glyph, known = glyphs.join(" "))
    });
    let heights = heights.map_or_else(Vec::new, |rows| {
        if rows.len() != terrain.len() {
            let message = tr!("grid-uneven-heights", heights = rows.len(), terrain = terrain.len());
            checker.error(&Place::of("heights"), message);
        }
        let read_height = |glyph: char| glyph.to_digit(10).map(|digit| digit as u8);
        read_rows(checker, "heights", rows, columns, read_height, |glyph| {
            tr!("grid-bad-height", glyph)
        })
    });
    let heights = heights.into_iter().chain(std::iter::repeat(0));
    let tiles =
        terrains.into_iter().zip(heights).map(|(terrain, height)| Tile::new(terrain, height));
    (checker.problems.len() == known).then(|| (columns as i16, tiles.collect()))
}

fn glyphs(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&glyph| !is_blank(glyph))
}

/// The width that most rows have, so that the odd one out is the one that is blamed.
fn usual_width(checker: &mut Checker, rows: &[String]) -> Option<usize> {
    let widths: Vec<_> = rows.iter().map(|row| glyphs(row).count()).collect();
    if let Some(row) = widths.iter().position(|&width| width > BOARD_LIMIT as usize) {
        let message = tr!("grid-row-too-long", width = widths[row], limit = BOARD_LIMIT);
        checker.error(&Place::of("terrain").item(row), message);
        return None;
    }
    let popularity = |&width: &usize| widths.iter().filter(|&&other| other == width).count();
    let usual = widths.iter().copied().rev().filter(|&width| width > 0).max_by_key(popularity);
    if usual.is_none() {
        checker.error(&Place::of("terrain"), tr!("grid-empty"));
    }
    usual
}

fn read_rows<T>(
    checker: &mut Checker,
    field: &'static str,
    rows: &[String],
    columns: usize,
    read: impl Fn(char) -> Option<T>,
    complaint: impl Fn(String) -> String,
) -> Vec<T> {
    let mut values = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let (place, width) = (Place::of(field).item(index), glyphs(row).count());
        if width != columns {
            checker.error(&place, tr!("grid-uneven-row", row = index, field, width, columns));
        }
        let mut reported = Vec::new();
        for (column, glyph) in glyphs(row).enumerate().take(columns) {
            match read(glyph) {
                Some(value) => values.push(value),
                None if checker.is_full() => return values,
                None if reported.contains(&glyph) => {}
                None => {
                    reported.push(glyph);
                    checker.error(&place.glyph(column), complaint(glyph.into()));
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
