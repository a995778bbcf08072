//! Errors that keep a valid level from being played.

use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, Level, LevelSpec, Placement, references};
use crate::{
    files::{Place, shortened},
    locale::tr,
    rules::{Board, Control, Key, Kind, Position, Team},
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
    let objectives = spec.objectives.iter().enumerate().filter(|it| !teams.contains(&it.1.team));
    let objectives = objectives.map(|(index, objective)| {
        let message = tr!("level-objective-team", team = objective.team);
        error(&Place::of("objectives").item(index).field("team"), None, message)
    });
    let objectives: Vec<_> = objectives.collect();
    unit_errors(level)
        .chain(lack)
        .chain(shared_deployment(spec))
        .chain(objectives)
        .chain(references::errors(level, teams))
}

fn unit_errors(level: &Level) -> impl Iterator<Item = Finding> {
    let (board, spec, mut taken) = (&level.board, &level.spec, BTreeMap::new());
    let units = spec.units.iter().zip(spec.kinds_of_all(&board.rules)).enumerate();
    units.filter_map(move |(index, (unit, kinds))| {
        let sharer = unit.starts_on_field().then(|| taken.insert(unit.at, unit)).flatten();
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

/// Under fog, a hex that could not be deployed on would give a hidden unit away.
fn shared_deployment(spec: &LevelSpec) -> Option<Finding> {
    let hexes = spec.hexes(spec.deployment.as_ref()?);
    let mut inside = spec.units.iter().filter(|it| it.starts_on_field() && hexes.contains(&it.at));
    let team = |unit| spec.faction_of(unit).map(|faction| faction.team);
    let first = inside.next()?;
    let other = inside.find(|&unit| team(unit) != team(first))?;
    let message = tr!("level-deployment-shared", unit = first.label(), other = other.label());
    Some(error(&Place::of("deployment"), Some(other.at), message))
}
