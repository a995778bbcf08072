//! The commands that answer questions about a level: `show`, `path` and `sight`.

use std::io::Write;

use serde_json::json;

use super::{Failure, prose};
use crate::{
    files::{printable, unknown},
    level::{Level, height_rows, terrain_rows},
    rules::{Board, Id, Position, Route, Sight},
};

pub(super) fn show(level: &Level, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (board, spec) = (&level.board, &level.spec);
    if json {
        let units: Vec<_> = spec.units.iter().map(|unit| {
            json!({"kind": unit.kind, "table": unit.table, "faction": unit.faction, "at": unit.at, "arrives": unit.arrives})
        }).collect();
        let terrain = by_rows(board, |at| &board.terrain(at).id);
        let heights = by_rows(board, |at| board.height(at));
        let shown = json!({
            "name": spec.name, "layout": board.layout(), "turns": spec.turns,
            "terrain": terrain, "heights": heights, "units": units,
        });
        return Ok(writeln!(out, "{shown}")?);
    }
    let (name, layout, turns) = (printable(&spec.name), board.layout(), spec.turns);
    writeln!(out, "{name}: {} × {}, {layout:?}, {turns:?}\n", board.columns(), board.rows())?;
    let marks: std::collections::BTreeMap<_, _> = (spec.units.iter().enumerate())
        .filter(|(_, unit)| unit.arrives.is_none())
        .map(|(index, unit)| (unit.at, prose::mark(index)))
        .collect();
    writeln!(out, "{}", prose::map(board, &terrain_rows(board, |at| marks.get(&at).copied())))?;
    if let Some(heights) = height_rows(board) {
        writeln!(out, "Heights\n{}", prose::map(board, &heights))?;
    }
    for (index, unit) in spec.units.iter().enumerate() {
        let kind = unit.kind.as_ref().map_or_else(
            || format!("one of the {}", unit.table.clone().unwrap_or_default()),
            Id::to_string,
        );
        let name = if unit.name.is_empty() { String::new() } else { format!("{}, ", unit.name) };
        let arrives =
            unit.arrives.map(|round| format!(", arrives in round {round}")).unwrap_or_default();
        let line = format!(
            "{} {index}: {name}{kind} of {}, at {}{arrives}",
            prose::mark(index),
            unit.faction,
            unit.at
        );
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}

fn by_rows<T>(board: &Board, value: impl Fn(Position) -> T) -> Vec<Vec<T>> {
    let row = |row| (0..board.columns()).map(|column| value(Position::new(column, row))).collect();
    (0..board.rows()).map(row).collect()
}

fn on_board(board: &Board, at: Position) -> Result<(), Failure> {
    let (columns, rows) = (board.columns(), board.rows());
    let message = || format!("{at} is off the board, which is {columns} wide and {rows} high");
    board.contains(at).then_some(()).ok_or_else(|| Failure::Usage(message()))
}

pub(super) fn path(
    level: &Level,
    [from, to]: [Position; 2],
    kind: &str,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (board, kinds) = (&level.board, &level.board.rules.kinds);
    let kind = kinds
        .find(&Id::new(kind))
        .ok_or_else(|| Failure::Usage(unknown("kind", kind, kinds.ids())))?;
    on_board(board, from)?;
    on_board(board, to)?;
    let route = Route::cheapest(board, kinds[kind].mover(), from, to, |_| false);
    let hexes: Vec<_> = route.iter().flat_map(Route::hexes).collect();
    match route.as_ref().map(Route::cost) {
        cost if json => writeln!(out, "{}", json!({"cost": cost, "path": hexes}))?,
        Some(cost) => writeln!(out, "Cost {cost}: {}", prose::hexes(&hexes))?,
        None => writeln!(out, "No route leads from {from} to {to}.")?,
    }
    Ok(())
}

pub(super) fn sight(
    level: &Level,
    from: Position,
    range: u32,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let board = &level.board;
    on_board(board, from)?;
    if !board.has_hex(from) {
        return Err(Failure::Usage(format!("{from} is void: there is no hex to look from")));
    }
    let (mut clear, mut cover, mut blocked, mut reasons) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (at, sight) in board.field_of_view(from, range) {
        match sight {
            Sight::Clear => clear.push(at),
            Sight::Cover { .. } => cover.push(at),
            Sight::Blocked { by } => {
                blocked.push(at);
                reasons.push(by);
            }
        }
    }
    if json {
        return Ok(writeln!(
            out,
            "{}",
            json!({"clear": clear, "cover": cover, "blocked": blocked})
        )?);
    }
    writeln!(out, "Clear: {}\nIn cover: {}\nBlocked:", prose::hexes(&clear), prose::hexes(&cover))?;
    for (at, by) in blocked.into_iter().zip(reasons) {
        writeln!(out, "  {at} by {} at {by}", board.obstacle_name(by))?;
    }
    Ok(())
}
