//! Warnings about triggers, and about what waits for one in vain.

use std::collections::BTreeSet;

use super::{ClauseId, Finding, Level, LevelSpec, naming::ByName};
use crate::{
    files::{Place, shortened},
    locale::tr,
    rules::{Condition, Control, Team, TriggerAction, When},
};

/// Needs a level without errors.
pub(super) fn find(level: &Level) -> impl Iterator<Item = Finding> {
    let spec = &level.spec;
    let woken: BTreeSet<_> = spec.actions().flat_map(|it| spec.units_woken_by(it)).collect();
    let sleepers = (spec.units.iter().enumerate())
        .filter(move |(index, unit)| {
            unit.dormant && !woken.contains(index) && !spec.speaks(&unit.name)
        })
        .map(|(index, unit)| {
            let message = tr!("level-unit-never-arrives", unit = unit.label(), at = unit.at);
            Finding::warning(&Place::of("units").item(index), Some(unit.at), message)
        });
    let is_added =
        |id| spec.actions().any(|it| matches!(it, TriggerAction::AddObjective(it) if it == id));
    let objectives = (spec.objectives.iter().enumerate())
        .filter(move |(_, objective)| objective.dormant && !is_added(&objective.id))
        .map(|(index, _)| {
            let place = Place::of("objectives").item(index);
            Finding::warning(&place, None, tr!("level-objective-never-added"))
        });
    let clauses = (0..spec.triggers.len()).flat_map(|index| spec.clauses_of(index));
    let clauses =
        clauses.filter_map(|id| Some(Finding::warning(&id.place(), None, doubt(spec, id)?)));
    sleepers.chain(objectives).chain(absent_enemy(spec)).chain(clauses)
}

fn doubt(spec: &LevelSpec, id: ClauseId) -> Option<String> {
    let trigger = &spec.triggers[id.trigger()?];
    match (id, &trigger.when) {
        (ClauseId::When(_), &When::Round(round)) if round > spec.round_limit => {
            Some(tr!("level-trigger-late", limit = spec.round_limit))
        }
        (ClauseId::When(_), _) if trigger.then.is_empty() => Some(tr!("level-trigger-idle")),
        (ClauseId::Condition(index, item), _) => doubt_about_condition(spec, index, item),
        (ClauseId::Action(_, item), _) => doubt_about_action(spec, &trigger.then[item]),
        _ => None,
    }
}

fn doubt_about_condition(spec: &LevelSpec, index: usize, item: usize) -> Option<String> {
    let conditions = &spec.triggers[index].only_if;
    let Condition::Flag(id) = &conditions[item] else { return None };
    let others = spec.triggers.iter().enumerate().filter(|&(other, _)| other != index);
    let mut actions = others.flat_map(|(_, trigger)| &trigger.then);
    let flag = shortened(id.as_str());
    if conditions.iter().any(|it| matches!(it, Condition::NotFlag(it) if it == id)) {
        return Some(tr!("level-flag-both-ways", flag));
    }
    (!actions.any(|it| matches!(it, TriggerAction::Set(it) if it == id)))
        .then(|| tr!("level-flag-set-too-late", flag))
}

fn doubt_about_action(spec: &LevelSpec, action: &TriggerAction<ByName>) -> Option<String> {
    match action {
        TriggerAction::Reveal { .. } if !spec.fog => Some(tr!("level-reveal-without-fog")),
        TriggerAction::Arrive(_) | TriggerAction::ArriveIn { .. }
            if spec.units_woken_by(action).is_empty() =>
        {
            Some(tr!("level-nobody-to-arrive"))
        }
        _ => None,
    }
}

/// Dormant units do not keep a battle going.
fn absent_enemy(spec: &LevelSpec) -> Option<Finding> {
    let opening = spec.triggers.iter().filter(|it| matches!(it.when, When::Start | When::Round(1)));
    let woken: BTreeSet<_> =
        opening.flat_map(|it| &it.then).flat_map(|it| spec.units_woken_by(it)).collect();
    let teams: BTreeSet<Team> = (spec.units.iter().enumerate())
        .filter(|(index, unit)| !unit.dormant || woken.contains(index))
        .filter_map(|(_, unit)| spec.faction_of(unit))
        .filter(|faction| faction.control != Control::Neutral)
        .map(|faction| faction.team)
        .collect();
    (teams.len() < 2).then(|| Finding::warning(&Place::of("units"), None, tr!("level-all-dormant")))
}
