//! Errors that keep a valid level from being played.

use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, Level, LevelSpec, Placement};
use crate::{
    files::{Place, shortened, unknown},
    locale::tr,
    rules::{Board, Control, Key, Kind, Objective, Position, Team},
};

fn error(place: &Place, at: Option<Position>, message: String) -> Finding {
    Finding { problem: place.error(message), at }
}

/// Each is looked for only when it is asked for.
pub(super) fn errors(level: &Level) -> impl Iterator<Item = Finding> {
    let spec = &level.spec;
    let teams: BTreeSet<Team> = (spec.units.iter().filter_map(|unit| spec.faction_of(unit)))
        .filter(|faction| faction.control != Control::Neutral)
        .map(|faction| faction.team)
        .collect();
    let lack = lack(spec, &teams);
    let objectives = spec.objectives.iter().enumerate().flat_map(move |(index, objective)| {
        objective_errors(level, &Place::of("objectives").item(index), objective, &teams)
    });
    unit_errors(level).chain(lack).chain(objectives)
}

fn unit_errors(level: &Level) -> impl Iterator<Item = Finding> {
    let (board, spec, mut taken) = (&level.board, &level.spec, BTreeMap::new());
    let units = spec.units.iter().zip(spec.kinds_of_all(&board.rules)).enumerate();
    units.filter_map(move |(index, (unit, kinds))| {
        let sharer = unit.arrives.is_none().then(|| taken.insert(unit.at, unit)).flatten();
        let message = bad_footing(board, unit, &kinds).or_else(|| {
            let other = sharer?.label();
            Some(tr!("level-unit-shares", unit = unit.label(), at = unit.at.to_string(), other))
        })?;
        Some(error(&Place::of("units").item(index).field("at"), Some(unit.at), message))
    })
}

fn bad_footing(board: &Board, unit: &Placement, kinds: &[Key<Kind>]) -> Option<String> {
    let at = unit.at.to_string();
    if !board.contains(unit.at) {
        let (columns, rows) = (board.columns(), board.rows());
        return Some(tr!("level-unit-off-board", unit = unit.label(), at, columns, rows));
    }
    let mut kinds = kinds.iter().map(|&kind| &board.rules.kinds[kind]);
    let kind = kinds.find(|kind| !kind.mover().can_stand(board, unit.at))?.id.as_str();
    let terrain = board.terrain(unit.at).id.as_str();
    Some(match unit.table.as_ref().map(|table| shortened(table.as_str())) {
        Some(table) => tr!("level-drawn-unit-cannot-stand", kind, table, terrain, at),
        None => tr!("level-unit-cannot-stand", unit = unit.label(), terrain, at),
    })
}

fn lack(spec: &LevelSpec, teams: &BTreeSet<Team>) -> Option<Finding> {
    let (field, message) = match teams.len() {
        _ if spec.factions.is_empty() => ("factions", tr!("level-no-factions")),
        _ if spec.units.is_empty() => ("units", tr!("level-no-units")),
        // A misspelt faction has its own message, and may well be the missing team.
        0 | 1 if spec.units.iter().all(|unit| spec.faction_of(unit).is_some()) => {
            ("factions", tr!("level-one-team"))
        }
        _ => return None,
    };
    Some(error(&Place::of(field), None, message))
}

fn objective_errors(
    level: &Level,
    place: &Place,
    objective: &Objective<String>,
    teams: &BTreeSet<Team>,
) -> Vec<Finding> {
    let (spec, goal) = (&level.spec, place.field("goal"));
    let mut findings = Vec::new();
    if !teams.contains(&objective.team) {
        let message = tr!("level-objective-team", team = objective.team.to_string());
        findings.push(error(&place.field("team"), None, message));
    }
    if let Some(name) = objective.goal.unit() {
        let names = spec.units.iter().map(|unit| unit.name.trim()).filter(|name| !name.is_empty());
        let message = match spec.units_named(name).count() {
            0 => Some(unknown("unit", name, names)),
            1 => None,
            count => Some(tr!("level-objective-shared-name", count, name = shortened(name))),
        };
        findings.extend(message.map(|message| error(&goal.field("unit"), None, message)));
    }
    if let Some(zone) = objective.goal.zone() {
        let place = goal.field("zone");
        if zone.is_empty() {
            findings.push(error(&place, None, tr!("level-zone-empty")));
        }
        if let Some(index) = zone.iter().position(|&at| !level.board.has_hex(at)) {
            let message = tr!("level-zone-off-board", at = zone[index].to_string());
            findings.push(error(&place.item(index), Some(zone[index]), message));
        }
    }
    findings
}
