//! Checks that a level's names refer to something and that its numbers are in range.

use super::{ByName, LevelSpec, Placement, ROUNDS};
use crate::{
    content::{Checker, SPEECH_LIMIT},
    files::{Place, Problem, unknown},
    locale::tr,
    rules::{PERK_LIMIT, Ruleset, Stance, Trigger, TriggerAction},
    words,
};

/// The most conditions, and the most actions, of one trigger.
const CLAUSE_LIMIT: usize = 100;
const TRIGGER_NAME_LIMIT: usize = 60;

pub(super) fn check(spec: &LevelSpec, rules: &Ruleset) -> Vec<Problem> {
    let mut checker = Checker::default();
    checker.field(&Place::default(), "round_limit", spec.round_limit, ROUNDS);
    checker.unique_ids(&Place::of("factions"), spec.factions.iter().map(|faction| &faction.id));
    checker.unique_ids(&Place::of("tables"), spec.tables.iter().map(|table| &table.id));
    checker.unique_ids(&Place::of("zones"), spec.zones.iter().map(|zone| &zone.id));
    for (index, faction) in spec.factions.iter().enumerate() {
        checker.display_name(&Place::of("factions").item(index), faction);
    }
    for (index, table) in spec.tables.iter().enumerate() {
        checker.table(&Place::of("tables").item(index), table, &rules.kinds);
    }
    for (index, unit) in spec.units.iter().enumerate() {
        if checker.is_full() {
            break;
        }
        check_unit(&mut checker, &Place::of("units").item(index), unit, spec, rules);
    }
    for (index, objective) in spec.objectives.iter().enumerate() {
        let (place, id) = (Place::of("objectives").item(index), &objective.id);
        checker.field(&place.field("goal"), "rounds", objective.goal.rounds().unwrap_or(1), ROUNDS);
        checker.field(&place, "by_round", objective.by_round.unwrap_or(1), ROUNDS);
        if spec.objective_named(id).is_some_and(|first| first != index) {
            checker.error(&place.field("id"), tr!("rules-repeated-id", id));
        }
    }
    for (index, trigger) in spec.triggers.iter().enumerate() {
        check_trigger(&mut checker, &Place::of("triggers").item(index), trigger);
    }
    checker.problems
}

fn check_trigger(checker: &mut Checker, place: &Place, trigger: &Trigger<ByName>) {
    let length = trigger.name.chars().count();
    if length > TRIGGER_NAME_LIMIT {
        checker
            .error(&place.field("name"), tr!("name-too-long", length, limit = TRIGGER_NAME_LIMIT));
    }
    for (name, length) in [("only_if", trigger.only_if.len()), ("then", trigger.then.len())] {
        if length > CLAUSE_LIMIT {
            checker.error(&place.field(name), tr!("limit-list", name, limit = CLAUSE_LIMIT));
        }
    }
    for (index, action) in trigger.then.iter().enumerate() {
        if let TriggerAction::Say { text, .. } = action
            && let length = text.chars().count()
            && length > SPEECH_LIMIT
        {
            let message = tr!("level-speech-long", length, limit = SPEECH_LIMIT);
            checker.error(&place.field("then").item(index).field("text"), message);
        }
    }
}

fn check_unit(
    checker: &mut Checker,
    place: &Place,
    unit: &Placement,
    spec: &LevelSpec,
    rules: &Ruleset,
) {
    match (&unit.kind, &unit.table) {
        (Some(kind), None) => drop(checker.find(&place.field("kind"), kind, &rules.kinds)),
        (None, Some(id)) => {
            let known = || spec.all_tables(rules).map(|table| table.id.as_str());
            if !known().any(|known| known == id.as_str()) {
                checker.error(&place.field("table"), unknown("table", id.as_str(), known()));
            }
        }
        _ => checker.error(place, tr!("level-unit-needs-kind")),
    }
    if spec.faction_of(unit).is_none() {
        let known = spec.factions.iter().map(|faction| faction.id.as_str());
        checker.error(&place.field("faction"), unknown("faction", unit.faction.as_str(), known));
    }
    checker.field(place, "arrives", unit.arrives.unwrap_or(1), ROUNDS);
    if unit.dormant && unit.arrives.is_some() {
        checker.error(&place.field("dormant"), tr!("level-dormant-and-due"));
    }
    if let Stance::Wait(round) = unit.stance
        && !ROUNDS.contains(&round)
    {
        let message = tr!("level-wait-round", round, least = ROUNDS.start(), most = ROUNDS.end());
        checker.error(&place.field("stance"), message);
    }
    checker.stats(&place.field("stats"), unit.stats.values());
    if let Some(weapons) = &unit.weapons {
        checker.weapons(place, weapons, &rules.weapons);
    }
    if let Some(abilities) = &unit.abilities {
        checker.abilities(place, abilities, &rules.abilities);
    }
    if !unit.perks.is_empty() {
        check_perks(checker, place, unit, spec, rules);
    }
}

fn check_perks(
    checker: &mut Checker,
    place: &Place,
    unit: &Placement,
    spec: &LevelSpec,
    rules: &Ruleset,
) {
    let list = place.field("perks");
    checker.length(place, "perks", unit.perks.len(), 0..=PERK_LIMIT);
    checker.find_all(&list, &unit.perks, &rules.perks);
    let misfits = spec
        .kinds_of(unit, rules)
        .into_iter()
        .map(|kind| unit.loadout(&rules.kinds[kind], rules).1);
    for (index, misfit) in misfits.into_iter().find(|it| !it.is_empty()).unwrap_or_default() {
        checker.error(
            &list.item(index),
            words::misfit(rules, &unit.label(), &unit.perks[index], misfit),
        );
    }
}
