//! The commands that answer questions about a level: `show`, `path` and `sight`.

use std::{collections::BTreeMap, io::Write};

use serde_json::json;

use super::{
    Failure, map,
    sight::SightReport,
    state_json::{ground, merged},
};
use crate::{
    files::unknown,
    level::{Level, Placement},
    locale::tr,
    rules::{Board, Id, Position, Route, Stance},
    words,
};

pub(super) fn show(level: &Level, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (board, spec) = (&level.board, &level.spec);
    if json {
        let units: Vec<_> = spec.units.iter().map(|unit| {
            json!({"kind": unit.kind, "table": unit.table, "faction": unit.faction, "at": unit.at, "arrives": unit.arrives, "dormant": unit.dormant})
        }).collect();
        let triggers = Vec::from_iter((0..spec.triggers.len()).map(|it| level.trigger_text(it)));
        let shown = json!({
            "name": spec.name, "turns": spec.turns, "fog": spec.fog, "units": units,
            "zones": spec.zones, "triggers": triggers,
        });
        return Ok(writeln!(out, "{}", merged(shown, ground(board)))?);
    }
    let heading = tr!(
        "show-heading",
        name = level.title(),
        columns = board.columns(),
        rows = board.rows(),
        layout = words::layout_name(board.layout()),
        turns = words::turns_name(spec.turns),
    );
    let marks: BTreeMap<_, _> = (spec.units.iter().enumerate())
        .filter(|(_, unit)| unit.starts_on_field())
        .map(|(index, unit)| (unit.at, map::mark(index)))
        .collect();
    writeln!(out, "{heading}\n\n{}", map::maps(board, |at| marks.get(&at).copied()))?;
    for (index, unit) in spec.units.iter().enumerate() {
        writeln!(out, "{} {index}: {}", map::mark(index), placement(level, unit))?;
        if unit.stance != Stance::Advance {
            let stance = words::stance_text(unit.stance, unit.at, words::Medium::Text);
            writeln!(out, "    {}", tr!("terminal-stance", stance))?;
        }
    }
    for zone in &spec.zones {
        writeln!(out, "{}", tr!("show-zone", id = zone.id, hexes = words::hex_list(&zone.hexes)))?;
    }
    for index in 0..spec.triggers.len() {
        writeln!(
            out,
            "{}",
            tr!("show-trigger", number = index + 1, text = level.trigger_text(index))
        )?;
    }
    Ok(())
}

fn placement(level: &Level, unit: &Placement) -> String {
    let (spec, rules) = (&level.spec, &level.board.rules);
    let faction = spec.faction_of(unit).map(words::name).unwrap_or_default();
    let title = match &unit.table {
        Some(table) => tr!("show-drawn-unit", faction, table = words::spoken_id(table)),
        None => {
            let kind = &rules.kinds[spec.kinds_of(unit, rules)[0]];
            tr!("unit-title", faction, kind = words::name_in_sentence(kind))
        }
    };
    let name = (!unit.name.is_empty()).then(|| words::authored(&unit.name));
    let place = match unit.arrives {
        Some(round) => tr!("show-arrives", at = unit.at, round),
        None if unit.dormant => tr!("show-dormant", at = unit.at),
        None => tr!("show-stands", at = unit.at),
    };
    words::list(name.into_iter().chain([title, place]))
}

fn on_board(board: &Board, at: Position) -> Result<(), Failure> {
    let message = || tr!("command-off-board", at, columns = board.columns(), rows = board.rows());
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
    let answer = match route.as_ref().map(Route::cost) {
        cost if json => json!({"cost": cost, "path": hexes}).to_string(),
        Some(cost) => tr!("path-found", cost, hexes = words::hex_list(&hexes)),
        None => tr!("path-not-found", from, to),
    };
    Ok(writeln!(out, "{answer}")?)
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
        return Err(Failure::Usage(tr!("sight-from-void", from)));
    }
    let report = SightReport::new(board, from, range);
    let answer = if json { report.json().to_string() } else { report.lines(board).join("\n") };
    Ok(writeln!(out, "{answer}")?)
}
