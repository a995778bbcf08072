//! Warnings about how a level would play.

use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, Level, LevelSpec};
use crate::{
    files::{PROBLEM_LIMIT, Place, Problem, Severity},
    locale::tr,
    rules::{Battle, Board, Control, Goal, Luck, Mover, Objective, Position, Team, UnitId},
};

/// Needs a level without errors.
pub(super) fn find(level: &Level) -> Vec<Finding> {
    let battle = &level.set_up_unchecked(0, Luck::Dice);
    let teams: BTreeSet<Team> = battle.roster().filter_map(|unit| side(battle, unit)).collect();
    let members = |team| battle.roster().filter(move |&unit| side(battle, unit) == Some(team));
    let access = teams.into_iter().map(|team| (team, Access::of(battle, members(team)))).collect();

    let units = battle.roster().flat_map(|unit| about_unit(battle, &level.spec, &access, unit));
    let objectives = (0..battle.scenario.objectives.len())
        .flat_map(|index| about_objective(battle, &access, index));
    let lessons = level.spec.lessons.iter().enumerate().filter_map(|(index, lesson)| {
        let name =
            lesson.unit.as_deref().filter(|name| level.spec.units_named(name).next().is_none())?;
        Some(warning(&Place::of("lessons").item(index), None, tr!("level-lesson-no-unit", name)))
    });
    units.chain(objectives).chain(lessons).take(PROBLEM_LIMIT + 1).collect()
}

fn warning(place: &Place, at: Option<Position>, message: String) -> Finding {
    Finding { problem: Problem { severity: Severity::Warning, ..place.error(message) }, at }
}

/// A neutral has none.
fn side(battle: &Battle, unit: UnitId) -> Option<Team> {
    Some(battle.faction(unit)).filter(|it| it.control != Control::Neutral).map(|it| it.team)
}

fn about_unit(
    battle: &Battle,
    spec: &LevelSpec,
    access: &BTreeMap<Team, Access>,
    id: UnitId,
) -> Vec<Finding> {
    let (placement, mut messages) = (&spec.units[id.index()], Vec::new());
    let (unit, at, limit) = (placement.label(), placement.at.to_string(), spec.round_limit);
    let mut enemies =
        access.iter().filter(|(team, _)| side(battle, id).is_some_and(|own| own != **team));
    if let Some((team, _)) = enemies.find(|(_, it)| !it.strikes(battle.board(), placement.at)) {
        messages.push(tr!("level-unit-unreachable", unit, at, team = team.to_string()));
    }
    let can_attack = |&enemy: &UnitId| {
        battle.aim(battle.stand(enemy), battle.unit(enemy).weapon, battle.stand(id)).is_ok()
    };
    if placement.arrives.is_none()
        && let Some(enemy) = battle.hostiles(id).find(can_attack)
    {
        let enemy = &spec.units[enemy.index()];
        let from = enemy.at.to_string();
        messages.push(tr!("level-unit-under-fire", unit, at, enemy = enemy.label(), from));
    }
    if placement.arrives > Some(limit) {
        messages.push(tr!("level-unit-late", unit, limit));
    }
    let place = Place::of("units").item(id.index());
    messages.into_iter().map(|message| warning(&place, Some(placement.at), message)).collect()
}

fn about_objective(battle: &Battle, access: &BTreeMap<Team, Access>, index: usize) -> Vec<Finding> {
    let Objective { team, goal } = &battle.scenario.objectives[index];
    let (place, limit) = (Place::of("objectives").item(index), battle.scenario.round_limit);
    let own = match goal {
        Goal::Reach { unit: Some(unit), .. } => &Access::of(battle, [*unit].into_iter()),
        _ => &access[team],
    };
    let mut findings = Vec::new();
    if let Some(zone) = goal.zone()
        && !zone.iter().any(|&at| own.enters(battle.board(), at))
    {
        let message = tr!("level-zone-unreachable", team = team.to_string());
        findings.push(warning(&place, Some(zone[0]), message));
    }
    if goal.rounds() > Some(limit) {
        findings.push(warning(&place, None, tr!("level-objective-late", limit)));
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
