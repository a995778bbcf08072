//! Checks that a level's names refer to something and that its numbers are in range.

use std::ops::RangeInclusive;

use super::{LevelSpec, Placement};
use crate::{
    content::Checker,
    files::{Place, Problem, unknown},
    locale::tr,
    rules::{Ruleset, Stance},
};

pub(crate) const ROUNDS: RangeInclusive<u16> = 1..=9999;

pub(super) fn check(spec: &LevelSpec, rules: &Ruleset) -> Vec<Problem> {
    let mut checker = Checker::default();
    checker.field(&Place::default(), "round_limit", spec.round_limit, ROUNDS);
    checker.unique_ids(&Place::of("factions"), spec.factions.iter().map(|faction| &faction.id));
    checker.unique_ids(&Place::of("tables"), spec.tables.iter().map(|table| &table.id));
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
        let place = Place::of("objectives").item(index).field("goal");
        checker.field(&place, "rounds", objective.goal.rounds().unwrap_or(1), ROUNDS);
    }
    checker.problems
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
}
