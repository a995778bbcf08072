//! Errors that keep a valid level from being played, and warnings about how it would play.

use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, Level, Placement};
use crate::{
    files::{Place, Problem, Severity, unknown},
    rules::{Battle, Board, Control, Goal, Luck, Mover, Objective, Position, Team, UnitId},
};

fn error(place: &Place, at: Option<Position>, message: String) -> Finding {
    Finding { problem: place.error(message), at }
}

fn warning(place: &Place, at: Option<Position>, message: String) -> Finding {
    Finding { problem: Problem { severity: Severity::Warning, ..place.error(message) }, at }
}

pub(super) fn errors(level: &Level) -> Vec<Finding> {
    let spec = &level.spec;
    let mut findings = Vec::new();
    let mut taken = BTreeMap::new();
    for (index, unit) in spec.units.iter().enumerate() {
        let sharer = unit.arrives.is_none().then(|| taken.insert(unit.at, unit)).flatten();
        let shared = sharer
            .map(|other| format!("{} shares {} with {}", unit.label(), unit.at, other.label()));
        if let Some(message) = bad_footing(level, unit).or(shared) {
            findings.push(error(
                &Place::of("units").item(index).field("at"),
                Some(unit.at),
                message,
            ));
        }
    }
    let teams: BTreeSet<Team> = (spec.units.iter().filter_map(|unit| spec.faction_of(unit)))
        .filter(|faction| faction.control != Control::Neutral)
        .map(|faction| faction.team)
        .collect();
    let lack = match teams.len() {
        _ if spec.factions.is_empty() => {
            Some(("factions", "the level is unfinished: it has no factions and no units"))
        }
        _ if spec.units.is_empty() => Some(("units", "the level is unfinished: it has no units")),
        // A misspelt faction has its own message, and may well be the missing team.
        0 | 1 if spec.units.iter().all(|unit| spec.faction_of(unit).is_some()) => {
            Some(("factions", "a battle needs units on at least two teams, neutrals not counted"))
        }
        _ => None,
    };
    findings.extend(lack.map(|(field, message)| error(&Place::of(field), None, message.into())));
    for (index, objective) in spec.objectives.iter().enumerate() {
        findings.extend(objective_errors(
            level,
            &Place::of("objectives").item(index),
            objective,
            &teams,
        ));
    }
    findings
}

fn bad_footing(level: &Level, unit: &Placement) -> Option<String> {
    let (board, at, label) = (&level.board, unit.at, unit.label());
    if !board.contains(at) {
        let (columns, rows) = (board.columns(), board.rows());
        return Some(format!(
            "{label} at {at} is off the board, which is {columns} wide and {rows} high"
        ));
    }
    let kinds = level.spec.kinds_of(unit, &board.rules);
    let kind = kinds
        .iter()
        .map(|&kind| &board.rules.kinds[kind])
        .find(|kind| !kind.mover().can_stand(board, at))?;
    let label =
        unit.table.as_ref().map_or(label, |table| format!("a {} drawn from `{table}`", kind.id));
    Some(format!("{label} cannot stand on the {} at {at}", board.terrain(at).id))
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
        let message = format!(
            "this objective is for team {}, which has no units that can win",
            objective.team
        );
        findings.push(error(&place.field("team"), None, message));
    }
    if let Some(name) = objective.goal.unit() {
        let names = spec.units.iter().map(|unit| unit.name.trim()).filter(|name| !name.is_empty());
        let message = match spec.units_named(name).count() {
            0 => Some(unknown("unit name", name, names)),
            1 => None,
            count => {
                Some(format!("{count} units are named `{name}`, and an objective must mean one"))
            }
        };
        findings.extend(message.map(|message| error(&goal.field("unit"), None, message)));
    }
    if let Some(zone) = objective.goal.zone() {
        let place = goal.field("zone");
        if zone.is_empty() {
            findings.push(error(&place, None, "the objective's zone has no hexes".into()));
        }
        if let Some(index) = zone.iter().position(|&at| !level.board.has_hex(at)) {
            let message = format!("the zone's hex {} is off the board", zone[index]);
            findings.push(error(&place.item(index), Some(zone[index]), message));
        }
    }
    findings
}

/// The hexes that a team's units could ever get to, and the longest range of those who can.
struct Access {
    /// For each position, 0 if it is out of reach.
    range: Vec<u8>,
    longest: u8,
}

impl Access {
    fn of(battle: &Battle, units: impl Iterator<Item = UnitId>) -> Self {
        let board = battle.board();
        let mut access = Self { range: vec![0; board.area()], longest: 0 };
        let mut seen_by: Vec<((Mover, u8), Vec<bool>)> = Vec::new();
        for unit in units {
            let (profile, range) = (battle.profile(unit), battle.longest_range(unit) as u8);
            let class = (profile.mover, range);
            let known =
                seen_by.iter().position(|(other, _)| *other == class).unwrap_or_else(|| {
                    seen_by.push((class, vec![false; board.area()]));
                    seen_by.len() - 1
                });
            let (seen, mut open) = (&mut seen_by[known].1, vec![profile.post]);
            while let Some(at) = open.pop() {
                let index = board.index(at);
                if !std::mem::replace(&mut seen[index], true) {
                    access.range[index] = access.range[index].max(range);
                    profile.mover.steps_from(board, at, |next, _| open.push(next));
                }
            }
            access.longest = access.longest.max(range);
        }
        access
    }

    fn enters(&self, board: &Board, at: Position) -> bool {
        self.range[board.index(at)] > 0
    }

    fn strikes(&self, board: &Board, target: Position) -> bool {
        board.within(target, self.longest.into()).any(|from| match self.range[board.index(from)] {
            0 => false,
            1 => board.in_melee_reach(from, target),
            range => board.distance(from, target) <= range.into() && board.sees(from, target),
        })
    }
}

/// Needs a level without errors.
pub(super) fn warnings(level: &Level) -> Vec<Finding> {
    let battle = level.set_up_unchecked(0, Luck::Dice);
    let (board, spec) = (battle.board(), &level.spec);
    let side = |unit| {
        Some(battle.faction(unit)).filter(|it| it.control != Control::Neutral).map(|it| it.team)
    };
    let teams: BTreeSet<Team> = battle.roster().filter_map(side).collect();
    let access: BTreeMap<_, _> = (teams.iter())
        .map(|&team| {
            (team, Access::of(&battle, battle.roster().filter(|&unit| side(unit) == Some(team))))
        })
        .collect();
    let mut findings = Vec::new();
    for (unit, placement) in battle.roster().zip(&spec.units) {
        let (place, at, label) =
            (Place::of("units").item(unit.index()), placement.at, placement.label());
        let mut warn = |message| findings.push(warning(&place, Some(at), message));
        let mut enemies =
            access.iter().filter(|(team, _)| side(unit).is_some_and(|own| own != **team));
        if let Some((team, _)) = enemies.find(|(_, access)| !access.strikes(board, at)) {
            warn(format!("{label} at {at} cannot be reached by any unit of team {team}"));
        }
        let can_attack = |&enemy: &UnitId| {
            battle.aim(battle.stand(enemy), battle.unit(enemy).weapon, battle.stand(unit)).is_ok()
        };
        if let Some(enemy) =
            battle.hostiles(unit).find(can_attack).filter(|_| placement.arrives.is_none())
        {
            let enemy = &spec.units[enemy.index()];
            warn(format!(
                "{label} at {at} starts under fire from {} at {}",
                enemy.label(),
                enemy.at
            ));
        }
        if placement.arrives > Some(spec.round_limit) {
            warn(format!("{label} arrives after the round limit of {}", spec.round_limit));
        }
    }
    for (index, Objective { team, goal }) in battle.scenario.objectives.iter().enumerate() {
        let place = Place::of("objectives").item(index);
        let own = match goal {
            Goal::Reach { unit: Some(unit), .. } => &Access::of(&battle, [*unit].into_iter()),
            _ => &access[team],
        };
        if let Some(zone) = goal.zone().filter(|zone| !zone.iter().any(|&at| own.enters(board, at)))
        {
            findings.push(warning(
                &place,
                Some(zone[0]),
                format!("the objective's zone cannot be reached by team {team}"),
            ));
        }
        if goal.rounds() > Some(spec.round_limit) {
            findings.push(warning(
                &place,
                None,
                format!("this objective outlasts the round limit of {}", spec.round_limit),
            ));
        }
    }
    findings
}
