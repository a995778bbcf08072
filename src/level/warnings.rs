//! Warnings about how a level would play.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{Finding, LessonGoal, Level, LevelSpec, access::Access, trigger_warnings};
use crate::{
    content::Texts,
    files::{PROBLEM_LIMIT, Place, shortened},
    locale::tr,
    rules::{Battle, Control, Goal, Id, Luck, Objective, Team, Tile, TriggerAction, UnitId},
};

/// Needs a level without errors.
pub(super) fn find(level: &Level) -> Vec<Finding> {
    let battle = &level.set_up_unchecked(0, Luck::Dice);
    let teams: BTreeSet<Team> = battle.roster().filter_map(|unit| side(battle, unit)).collect();
    let members = |team| battle.roster().filter(move |&unit| side(battle, unit) == Some(team));
    let opened = &with_ways_opened(level).set_up_unchecked(0, Luck::Dice);
    let access = |team| (team, Access::of(opened, members(team).collect()));
    let access = teams.into_iter().map(access).collect();

    let units = battle.roster().flat_map(|unit| about_unit(battle, &level.spec, &access, unit));
    let objectives = (0..battle.scenario.objectives.len())
        .flat_map(|index| about_objective(battle, &access, index));
    let lessons =
        (0..level.spec.lessons.len()).filter_map(|index| about_lesson(battle, &level.spec, index));
    units
        .chain(objectives)
        .chain(trigger_warnings::find(level))
        .chain(lessons)
        .chain(
            Texts::check_all(&level.spec.translations, &level.spec.texts())
                .into_iter()
                .map(Finding::from),
        )
        .take(PROBLEM_LIMIT + 1)
        .collect()
}

/// The level with every way open that a trigger can open.
fn with_ways_opened(level: &Level) -> Level {
    let mut opened = level.clone();
    for action in level.spec.actions() {
        let terrains = &level.board.rules.terrains;
        if let TriggerAction::Ground { zone, to, height } = action
            && let Some(terrain) = terrains.find(to).filter(|&key| terrains[key].cost.is_some())
        {
            for &at in level.spec.hexes(zone) {
                let tile = Tile::new(terrain, height.unwrap_or(level.board.height(at)));
                Arc::make_mut(&mut opened.board).replace(at, tile);
            }
        }
    }
    opened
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
    if let Some((team, _)) = enemies.find(|(_, it)| !it.strikes(placement.at)) {
        messages.push(tr!("level-unit-unreachable", unit, at, team = team.to_string()));
    }
    let can_attack = |&enemy: &UnitId| {
        battle.aim(battle.stand(enemy), battle.unit(enemy).weapon, battle.stand(id)).is_ok()
    };
    if placement.starts_on_field()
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
    messages
        .into_iter()
        .map(|message| Finding::warning(&place, Some(placement.at), message))
        .collect()
}

fn about_objective(battle: &Battle, access: &BTreeMap<Team, Access>, index: usize) -> Vec<Finding> {
    let Objective { team, goal, by_round, .. } = &battle.scenario.objectives[index];
    let (place, limit) = (Place::of("objectives").item(index), battle.scenario.round_limit);
    let own = match goal {
        Goal::Reach { unit: Some(unit), .. } => &access[team].of_one(battle, *unit),
        _ => &access[team],
    };
    let mut findings = Vec::new();
    if let Some(zone) = goal.zone()
        && !zone.iter().any(|&at| own.enters(at))
    {
        let message = tr!("level-zone-unreachable", team = team.to_string());
        findings.push(Finding::warning(&place, Some(zone[0]), message));
    }
    if goal.rounds() > Some(limit) {
        findings.push(Finding::warning(&place, None, tr!("level-objective-late", limit)));
    }
    if by_round.is_some_and(|last| goal.rounds() > Some(last)) {
        findings.push(Finding::warning(&place, None, tr!("level-objective-hurried")));
    }
    findings
}

fn about_lesson(battle: &Battle, spec: &LevelSpec, index: usize) -> Option<Finding> {
    let (lesson, abilities) = (&spec.lessons[index], &battle.rules().abilities);
    let is_owned = |id: &Id| {
        let mut owned = battle.roster().flat_map(|unit| battle.profile(unit).abilities.iter());
        owned.any(|&ability| abilities[ability].id == *id)
    };
    let message = match (lesson.unit.as_deref(), &lesson.until) {
        _ if lesson.say.trim().is_empty() => tr!("level-lesson-empty"),
        (Some(name), _) if spec.units_named(name).next().is_none() => {
            tr!("level-lesson-no-unit", name)
        }
        (_, LessonGoal::Use(id)) if !is_owned(id) => {
            tr!("level-lesson-no-ability", ability = shortened(id.as_str()))
        }
        _ if lesson.round > Some(spec.round_limit) => {
            tr!("level-lesson-late", limit = spec.round_limit)
        }
        _ if lesson.at.is_some_and(|at| !battle.board().has_hex(at)) => {
            tr!("level-lesson-off-board")
        }
        _ => return None,
    };
    Some(Finding::warning(&Place::of("lessons").item(index), None, message))
}
