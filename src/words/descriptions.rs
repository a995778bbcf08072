//! Describes terrains, abilities and statuses from their data, so that the words cannot
//! drift from the numbers.

use super::{
    labels::stat_names,
    names::{capitalised, list, name, name_in_sentence},
    numbers::{fraction, signed},
};
use crate::{
    locale::tr,
    rules::{
        Ability, Affects, Battle, EYE, Gait, Kind, Mobility, Mover, Range, Ruleset, Status,
        Terrain, UnitId,
    },
};

pub(crate) fn terrain_facts(terrain: &Terrain, rules: &Ruleset) -> Vec<String> {
    let &Terrain { cost, obstacle, cover, heals, plunge_damage, health, .. } = terrain;
    let remains = |id| rules.remains(id).map(|key| name_in_sentence(&rules.terrains[key]));
    let facts = [
        Some(cost.map_or_else(|| tr!("fact-impassable"), |cost| tr!("fact-cost", cost))),
        (obstacle > 0.0)
            .then(|| tr!("fact-obstacle", height = fraction(obstacle), eye = fraction(EYE))),
        cover.then(|| tr!("fact-cover")),
        (heals > 0).then(|| tr!("fact-rest", health = heals)),
        (plunge_damage > 0).then(|| tr!("fact-plunge", damage = plunge_damage)),
        remains(&terrain.burns_to).map(|remains| tr!("fact-burns", remains)),
        remains(&terrain.breaks_to).map(|remains| tr!("fact-breaks", remains, health)),
    ];
    facts.into_iter().flatten().collect()
}

/// `None` for a unit that simply walks.
pub(crate) fn mover_text(mover: Mover) -> Option<String> {
    let gait = match mover.gait {
        Gait::Edges => None,
        Gait::Corners => Some(tr!("fact-gait-corners")),
        Gait::Both => Some(tr!("fact-gait-both")),
    };
    let mobility = match mover.mobility {
        Mobility::Walks => None,
        Mobility::Flies => Some(tr!("fact-flies")),
        Mobility::Wades => Some(tr!("fact-wades")),
        Mobility::Climbs => Some(tr!("fact-climbs")),
    };
    let traits: Vec<_> = mobility.into_iter().chain(gait).collect();
    (!traits.is_empty()).then(|| capitalised(&list(traits)))
}

/// What sets a kind apart besides its stats and its way of moving.
pub(crate) fn kind_traits(kind: &Kind) -> Vec<String> {
    let ambush = (kind.ambush > 0).then(|| tr!("fact-ambush", damage = kind.ambush));
    ambush.into_iter().chain(kind.fireproof.then(|| tr!("fact-fireproof"))).collect()
}

/// What an ability does to the ground and to its user, a fact to a line.
pub(super) fn other_effects(rules: &Ruleset, ability: &Ability) -> Vec<String> {
    let ground = ability.ground;
    let facts = [
        ground.blast.map(|damage| tr!("fact-blast", damage)),
        ground
            .raises
            .map(|key| tr!("fact-raise", terrain = name_in_sentence(&rules.terrains[key]))),
        ground.ignites.then(|| tr!("fact-ignite")),
        (ground.smoke > 0).then(|| tr!("fact-lays-smoke", rounds = ground.smoke)),
        ability.leaps.then(|| tr!("fact-leap")),
        (ability.dash > 0).then(|| tr!("effect-dash", points = ability.dash)),
        ability.telegraphed.then(|| tr!("fact-telegraphed")),
    ];
    facts.into_iter().flatten().collect()
}

/// A status, how long it lasts and what it does.
fn status_text(status: &Status, turns: u8) -> String {
    let &Status { damage, movement, accuracy, attack, defense, evasion, overwatch, .. } = status;
    let changes = [0, 0, movement, accuracy, attack, defense, evasion].into_iter();
    let changes = (changes.zip(stat_names()).filter(|&(by, _)| by != 0))
        .map(|(by, stat)| tr!("fact-status-change", by = signed(by), stat));
    let damage = (damage > 0).then(|| tr!("fact-status-damage", damage));
    let overwatch = overwatch.then(|| tr!("fact-status-overwatch"));
    let interrupts = status.interrupts.then(|| tr!("fact-status-interrupts"));
    let effects = list(damage.into_iter().chain(changes).chain(overwatch).chain(interrupts));
    tr!("fact-status", status = name(status), turns, effects)
}

/// One line for each status that an ability gives.
pub(crate) fn statuses_given(rules: &Ruleset, ability: &Ability) -> Vec<String> {
    let line = |&(status, turns)| status_text(&rules.statuses[status], turns);
    ability.statuses.iter().map(line).collect()
}

pub(super) fn aim_text(ability: &Ability) -> String {
    let whom = match ability.affects {
        Affects::Foes => tr!("fact-affects-foes"),
        Affects::Friends => tr!("fact-affects-friends"),
        Affects::Everyone => tr!("fact-affects-everyone"),
    };
    let area = ability.area;
    let touches_units = ability.is_attack()
        || ability.heal.is_some()
        || ability.shift.is_some()
        || !ability.statuses.is_empty();
    match ability.range {
        range if !touches_units => tr!("fact-aim-hex", range = range.hexes(), area),
        Range::Own => tr!("fact-aim-own", whom, area),
        Range::Melee => tr!("fact-aim-melee", whom, area),
        Range::Sight(range) => tr!("fact-aim-sight", range, whom, area),
    }
}

/// A unit's passing conditions, each with its effect.
pub(crate) fn conditions(battle: &Battle, unit: UnitId) -> Vec<String> {
    let state = battle.unit(unit);
    let statuses = battle.statuses_of(unit).map(|(active, it)| status_text(it, active.turns));
    let evading = (state.evading > 0).then(|| tr!("fact-evading", bonus = state.evading));
    let winding_up = (battle.telegraph_of(unit)).map(|it| {
        tr!("fact-winding-up", ability = name_in_sentence(&battle.rules().abilities[it.ability]))
    });
    statuses
        .chain(evading)
        .chain(winding_up)
        .chain(state.fleeing.then(|| tr!("fact-fleeing")))
        .collect()
}
