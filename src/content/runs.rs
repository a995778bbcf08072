//! Bounds for the numbers of squads and expeditions.

use super::Checker;
use crate::{
    files::Place,
    locale::tr,
    rules::{Band, ExpeditionRules, Ruleset, SquadRules, Stat},
};

const PERCENTAGES: std::ops::RangeInclusive<u16> = 10..=500;
/// Each level brings a perk, and a unit must have room for its kit too.
const LEVEL_LIMIT: usize = 12;
/// In characters. A boss's lines become a level's, so one limit serves both.
pub(crate) const SPEECH_LIMIT: usize = 1000;

pub(super) fn squad(checker: &mut Checker, place: &Place, squad: &SquadRules) {
    checker.field(place, "for_battle", squad.for_battle, 0..=100);
    checker.field(place, "for_side_goal", squad.for_side_goal, 0..=100);
    checker.field(place, "health_per_level", squad.health_per_level, 0..=20);
    checker.field(place, "fatal_fall", squad.fatal_fall, 1..=99);
    for percentage in <[u16; 3]>::from(squad.enemy_health) {
        checker.field(place, "enemy_health", percentage, PERCENTAGES);
    }
    checker.length(place, "levels", squad.levels.len(), 0..=LEVEL_LIMIT - 1);
    if !std::iter::once(&0).chain(&squad.levels).is_sorted_by(|one, next| one < next) {
        checker.error(&place.field("levels"), tr!("rules-levels-rise"));
    }
    checker.length(place, "names", squad.names.len(), 1..=1000);
    for (index, name) in squad.names.iter().enumerate() {
        checker.required_name(&place.field("names").item(index), name);
    }
}

pub(super) fn expedition(
    checker: &mut Checker,
    place: &Place,
    it: &ExpeditionRules,
    rules: &Ruleset,
) {
    checker.length(place, "squad", it.squad.len(), 1..=12);
    for (index, kinds) in it.squad.iter().enumerate() {
        let place = place.field("squad").item(index);
        if kinds.is_empty() {
            checker.error(&place, tr!("rules-no-kinds"));
        }
        checker.find_all(&place, kinds, &rules.kinds);
    }
    checker.length(place, "stages", it.stages.len(), 1..=30);
    for (index, stage) in it.stages.iter().enumerate() {
        let place = place.field("stages").item(index);
        checker.field(&place, "places", stage.places, 1..=8);
        checker.field(&place, "enemies", stage.enemies, 2..=12);
        checker.field(&place, "health", stage.health, PERCENTAGES);
        checker.field(&place, "attack", stage.attack, -20..=20);
    }
    for percentage in <[u16; 3]>::from(it.perils) {
        checker.field(place, "perils", percentage, PERCENTAGES);
    }
    checker.length(place, "bands", it.bands.len(), 1..=100);
    for (index, entry) in it.bands.iter().enumerate() {
        band(checker, &place.field("bands").item(index), entry, rules);
    }
}

fn band(checker: &mut Checker, place: &Place, band: &Band, rules: &Ruleset) {
    checker.required_name(&place.field("name"), &band.name);
    checker.field(place, "health", band.health, PERCENTAGES);
    checker.length(place, "kinds", band.kinds.len(), 1..=100);
    checker.find_all(&place.field("kinds"), &band.kinds, &rules.kinds);
    let (place, boss) = (place.field("boss"), &band.boss);
    checker.required_name(&place.field("name"), &boss.name);
    checker.field(&place, "health", boss.health, Stat::Health.range());
    checker.find(&place.field("kind"), &boss.kind, &rules.kinds);
    checker.find(&place.field("ability"), &boss.ability, &rules.abilities);
    for (field, text) in [("greeting", &boss.greeting), ("rage", &boss.rage)] {
        let length = text.chars().count();
        if length > SPEECH_LIMIT {
            checker
                .error(&place.field(field), tr!("level-speech-long", length, limit = SPEECH_LIMIT));
        }
    }
}
