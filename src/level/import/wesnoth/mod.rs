//! Reads a Battle for Wesnoth map: rows of `[label ]Base[^Overlay]` inside a border.

mod codes;
mod folders;
mod scenario;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use super::{
    imported_map::{ImportedMap, checked_size},
    reading::referenced,
};
use crate::{
    files::{LoadError, Source, shortened},
    locale::tr,
    rules::{BOARD_LIMIT, Layout, Position, Ruleset},
};
use scenario::MapData;

/// The most files on the way from a scenario to its map.
const REFERENCE_LIMIT: usize = 8;

pub(super) fn map(source: &Source, path: &Path, rules: &Ruleset) -> Result<ImportedMap, LoadError> {
    follow(source, path, rules, &mut Vec::new(), Vec::new())
}

/// `visited` holds the files that references have led to so far.
fn follow(
    source: &Source,
    path: &Path,
    rules: &Ruleset,
    visited: &mut Vec<PathBuf>,
    mut losses: Vec<String>,
) -> Result<ImportedMap, LoadError> {
    let reference = match scenario::map_data(source, &mut losses)? {
        MapData::Rows(text) => return read_cells(source, text, rules, losses),
        MapData::Elsewhere(reference) => reference,
    };
    let error = |reason| source.error(reference, reason);
    let next = folders::find(reference, path, &mut losses).map_err(error)?;
    let identity = next.canonicalize().unwrap_or_else(|_| next.clone());
    if visited.contains(&identity) {
        return Err(error(tr!("wesnoth-reference-loop")));
    } else if visited.len() == REFERENCE_LIMIT {
        return Err(error(tr!("wesnoth-too-many-references", limit = REFERENCE_LIMIT)));
    }
    visited.push(identity);
    let source = referenced(&next, &mut losses)?;
    follow(&source, &next, rules, visited, losses)
}

/// `text` is a slice of the source.
fn read_cells(
    source: &Source,
    text: &str,
    rules: &Ruleset,
    mut losses: Vec<String>,
) -> Result<ImportedMap, LoadError> {
    let (rows, border) = rows(source, text)?;
    let size = size(source, &rows, border)?;
    let (mut tiles, mut starts, mut places) = (Vec::new(), BTreeMap::new(), 0);
    let (mut known, mut strangers, mut guessed) = (BTreeMap::new(), BTreeSet::new(), 0);
    let (mut second_start, mut border_start) = (None, None);
    for (row, line) in rows.iter().enumerate() {
        for (column, cell) in line.trim_end_matches(',').split(',').enumerate() {
            let mut words = cell.split_whitespace();
            let code = words.next_back();
            let at = Position::new(column as i16 - border, row as i16 - border);
            if !(0..size.column).contains(&at.column) || !(0..size.row).contains(&at.row) {
                border_start = border_start.or(words.find_map(|it| it.parse::<u32>().ok()));
                continue;
            }
            let code = code.ok_or_else(|| source.error(cell, tr!("wesnoth-empty-cell")))?;
            for label in words {
                match label.parse::<u32>() {
                    Ok(side) if !starts.contains_key(&side) => _ = starts.insert(side, at),
                    Ok(side) => second_start = second_start.or(Some((side, at))),
                    Err(_) => places += 1,
                }
            }
            let (tile, stranger) =
                known.entry(code).or_insert_with(|| codes::translate(code, rules));
            tiles.push(*tile);
            guessed += usize::from(stranger.is_some());
            strangers.extend(stranger.clone());
        }
    }
    losses.extend(
        second_start.map(|(side, at)| tr!("wesnoth-second-start", side, at = at.to_string())),
    );
    losses.extend(border_start.map(|side| tr!("wesnoth-start-in-border", side)));
    if guessed > 0 {
        let codes = strangers.iter().map(|code| shortened(code)).collect::<Vec<_>>().join(", ");
        losses.push(tr!("wesnoth-unknown-codes", count = strangers.len(), hexes = guessed, codes));
    }
    losses.extend((places > 0).then(|| tr!("wesnoth-place-names", count = places)));
    // Wesnoth staggers the hexes that are played on, however wide a border lies round them.
    Ok(ImportedMap {
        shown_tiles: Vec::new(),
        layout: Layout::OddColumns,
        size,
        tiles,
        starts,
        losses,
    })
}

/// The lines that hold cells, and the width of the border.
fn rows<'a>(source: &Source, text: &'a str) -> Result<(Vec<&'a str>, i16), LoadError> {
    let (mut rows, mut border) = (Vec::new(), 1);
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line)) {
        match line.split_once('=').filter(|(key, _)| rows.is_empty() && !key.contains(',')) {
            Some((key, value)) if key.trim() == "border_size" => {
                let width = value.trim().parse::<u8>();
                border = width.map_err(|_| source.error(value, tr!("wesnoth-bad-border")))?.into();
            }
            Some(_) => {}
            None if rows.len() > 1000 => {
                return Err(source.error(line, tr!("wesnoth-too-many-rows", limit = BOARD_LIMIT)));
            }
            None => rows.push(line),
        }
    }
    Ok((rows, border))
}

/// The size inside the border, if the rows are all of one length.
fn size(source: &Source, rows: &[&str], border: i16) -> Result<Position, LoadError> {
    let cells = |row: &str| row.trim_end_matches(',').matches(',').count() + 1;
    let width = rows.first().map_or(0, |row| cells(row));
    let inside = |length: usize| length as i64 - 2 * i64::from(border);
    let size = match width {
        ..=1 => Err(tr!("wesnoth-not-a-map")),
        _ => checked_size(inside(width), inside(rows.len())),
    };
    let size = size.map_err(|reason| LoadError::about(&source.name, reason))?;
    let ragged = rows.iter().filter(|row| cells(row) != width).take(20);
    LoadError::gather(
        ragged.map(|row| source.error(row, tr!("wesnoth-ragged-row", cells = cells(row), width))),
    )?;
    Ok(size)
}
