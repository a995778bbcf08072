//! Reads a Battle for Wesnoth map: rows of `[label ]Base[^Overlay]` inside a border.

use std::collections::{BTreeMap, BTreeSet};

use super::{ImportedMap, checked_size, first_few, terrain};
use crate::{
    files::{LoadError, Source},
    rules::{Layout, Position, Ruleset, Tile},
    words::count,
};

/// The start of a base code, its terrain and its height. The first that fits wins.
const BASES: [(&str, &str, u8); 17] = [
    ("G", "grass", 0),
    ("R", "road", 0),
    ("H", "grass", 1),
    ("M", "grass", 2),
    ("D", "sand", 0),
    ("A", "snow", 0),
    ("S", "swamp", 0),
    ("Ww", "shallows", 0),
    ("Wo", "water", 0),
    ("C", "castle", 0),
    ("K", "castle", 0),
    ("X", "wall", 0),
    ("Q", "water", 0),
    ("U", "road", 0),
    ("I", "road", 0),
    ("T", "forest", 0),
    ("_off", "void", 0),
];
/// Likewise for overlays. Those without a terrain only decorate.
const OVERLAYS: [(&str, Option<&str>); 12] = [
    ("V", Some("village")),
    ("F", Some("forest")),
    ("B", Some("bridge")),
    ("Xm", Some("mountain")),
    ("Xo", Some("wall")),
    ("Qov", Some("water")),
    ("Cov", Some("castle")),
    ("Kov", Some("castle")),
    ("_fme", Some("void")),
    ("E", None),
    ("Qh", None),
    ("_usr", None),
];
/// Guesses for codes that neither table has.
const NEAREST_BASES: [(&str, &str); 3] = [("W", "shallows"), ("F", "forest"), ("_", "void")];
const NEAREST_OVERLAYS: [(&str, &str); 4] =
    [("T", "forest"), ("Uf", "forest"), ("X", "wall"), ("Q", "water")];

pub(super) fn map(source: &Source, rules: &Ruleset) -> Result<ImportedMap, LoadError> {
    let mut losses = Vec::new();
    let (rows, border) = rows(source, &mut losses)?;
    let cells = |row: &str| row.trim_end_matches(',').matches(',').count() + 1;
    let width = rows.first().map_or(0, |row| cells(row));
    let inside = |length: usize| length as i64 - 2 * border as i64;
    let size = match width {
        ..=1 => Err(
            "this is not a Wesnoth map, which has rows of terrain codes with commas between them"
                .into(),
        ),
        _ => checked_size(inside(width), inside(rows.len())),
    };
    let size = size.map_err(|reason| LoadError::about(&source.name, reason))?;
    let ragged = rows.iter().filter(|row| cells(row) != width).take(20);
    LoadError::gather(ragged.map(|row| {
        source.error(row, format!("this row has {} cells, but the first has {width}", cells(row)))
    }))?;

    let (mut tiles, mut starts, mut places) = (Vec::new(), BTreeMap::new(), 0);
    let (mut known, mut strangers, mut guessed) = (BTreeMap::new(), BTreeSet::new(), 0);
    for (row, line) in rows[border..][..size.row as usize].iter().enumerate() {
        for (column, cell) in line.split(',').skip(border).take(size.column as usize).enumerate() {
            let mut words = cell.split_whitespace();
            let code = words
                .next_back()
                .ok_or_else(|| source.error(cell, "this cell has no terrain code"))?;
            for label in words {
                match label.parse() {
                    Ok(side) if !starts.contains_key(&side) => {
                        _ = starts.insert(side, Position::new(column as i16, row as i16))
                    }
                    Ok(side) => losses.push(format!(
                        "side {side} has a second start, at {column},{row}, which was left out"
                    )),
                    Err(_) => places += 1,
                }
            }
            let (tile, stranger) = known.entry(code).or_insert_with(|| translate(code, rules));
            tiles.push(*tile);
            guessed += usize::from(stranger.is_some());
            strangers.extend(stranger.clone());
        }
    }
    losses.dedup_by(|one, other| one.starts_with("side") && other.starts_with("side"));
    if guessed > 0 {
        losses.push(format!(
            "{}, on {}, got the nearest terrain: {}",
            count(strangers.len() as i64, "unknown terrain code"),
            count(guessed as i64, "hex"),
            first_few(strangers.into_iter())
        ));
    }
    if places > 0 {
        losses.push(format!("left out: {}", count(places, "place name")));
    }
    // Taking the border off turns Wesnoth's stagger round.
    let layout = if border % 2 == 1 { Layout::OddColumns } else { Layout::EvenColumns };
    Ok(ImportedMap { layout, size, tiles, starts, losses })
}

/// The lines that hold cells, and the width of the border.
fn rows<'a>(
    source: &'a Source,
    losses: &mut Vec<String>,
) -> Result<(Vec<&'a str>, usize), LoadError> {
    let mut text = source.text.as_str();
    let quoted = |(offset, key): (usize, &str)| {
        text[offset + key.len()..].trim_start().strip_prefix('=')?.trim_start().strip_prefix('"')
    };
    if let Some(data) = text.match_indices("map_data").find_map(quoted) {
        text = data
            .split_once('"')
            .ok_or_else(|| {
                source.error(data, "`map_data` has no closing quote; is the file cut short?")
            })?
            .0;
        losses.push(
            "only the map was taken from the scenario, and not its sides, labels, items or events"
                .into(),
        );
    }
    let (mut rows, mut border) = (Vec::new(), 1);
    for line in text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//"))
    {
        match line.split_once('=').filter(|(key, _)| rows.is_empty() && !key.contains(',')) {
            Some((key, value)) if key.trim() == "border_size" => {
                border = value
                    .trim()
                    .parse::<u8>()
                    .map_err(|_| source.error(value, "`border_size` must be a small whole number"))?
                    .into();
            }
            Some(_) => {}
            None if rows.len() > 1000 => {
                return Err(source.error(
                    line,
                    format!("the map is over the limit of {} rows", crate::rules::BOARD_LIMIT),
                ));
            }
            None => rows.push(line),
        }
    }
    Ok((rows, border))
}

/// A code's tile, and the part of it that was not known.
fn translate(code: &str, rules: &Ruleset) -> (Tile, Option<String>) {
    let (base, overlay) = code.split_once('^').unwrap_or((code, "E"));
    let nearest = |guesses: &[(&str, &'static str)], code: &str| {
        guesses.iter().find(|it| code.starts_with(it.0)).map(|it| it.1)
    };
    let mut stranger = None;
    let (mut id, mut height) = match BASES.iter().find(|it| base.starts_with(it.0)) {
        Some(&(_, id, height)) => (id, height),
        None => {
            stranger = Some(base.into());
            (nearest(&NEAREST_BASES, base).unwrap_or("grass"), 0)
        }
    };
    let above = match OVERLAYS.iter().find(|it| overlay.starts_with(it.0)) {
        Some(&(_, id)) => id,
        None => {
            stranger = Some(if stranger.is_some() { code.into() } else { format!("^{overlay}") });
            nearest(&NEAREST_OVERLAYS, overlay)
        }
    };
    id = above.unwrap_or(id);
    if matches!(id, "water" | "void") {
        height = 0;
    }
    (Tile { terrain: terrain(rules, id), height }, stranger)
}
