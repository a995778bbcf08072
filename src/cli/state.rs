//! The replies to `state` and `look` in prose: the field as a whole, and one hex of it.

use super::{
    fog,
    map::{self, mark},
};
use crate::{
    locale::tr,
    rules::{Battle, Position, Presence, Stance, UnitId, View},
    words::{self, Medium},
};

/// A unit's name, with the number that orders call it by.
pub(super) fn named(battle: &Battle, unit: UnitId) -> String {
    tr!("terminal-unit", name = battle.called(unit), number = unit)
}

pub(super) fn state(battle: &View) -> Vec<String> {
    let mut lines = vec![
        tr!("terminal-round", round = battle.round().max(1), limit = battle.scenario.round_limit),
        map::maps(battle.board(), |at| {
            let unit = battle.unit_at(at).map(|unit| mark(unit.index()));
            unit.or_else(|| fog::is_marked(battle, at).then_some(fog::LAST_SEEN))
        }),
    ];
    lines.extend(map::passing(battle));
    lines.extend(
        battle.is_fogged().then(|| map::in_sight(battle.board(), &battle.hexes_in_sight())),
    );
    for unit in battle.turn_order() {
        let cooling = (battle.cooldowns(unit).filter(|&(_, turns)| turns > 0))
            .map(|(ability, turns)| words::readiness(&battle.rules().abilities[ability], turns));
        let stance =
            (battle.stance_in_force(unit) != Stance::Advance).then(|| stance(battle, unit));
        let notes = stance.into_iter().chain(cooling).chain(words::conditions(battle, unit));
        lines.push(summary(battle, unit));
        lines.extend(notes.chain(watched(battle, unit)).map(|line| format!("    {line}")));
    }
    lines.extend(fog::last_seen_lines(battle));
    let coming = battle.roster().filter(|&unit| battle.unit(unit).presence == Presence::Coming);
    lines.extend(coming.map(|unit| {
        let (profile, title) = (battle.profile(unit), words::unit_title(battle, unit));
        let (round, at) = (battle.round_due(unit), profile.post);
        tr!("terminal-coming", unit = named(battle, unit), title, round, at)
    }));
    lines.extend(words::objectives(battle, battle.team()));
    lines.extend(battle.open_objectives().filter_map(|(_, objective)| {
        let zone = words::hex_list(objective.goal.zone()?);
        Some(tr!("terminal-zone", team = words::team_name(battle, objective.team), zone))
    }));
    lines
}

pub(super) fn look(battle: &View, at: Position) -> Vec<String> {
    let (terrain, height) = (battle.board().terrain(at), battle.board().height(at));
    let zones = (battle.open_objectives())
        .filter(|(_, objective)| objective.goal.hexes().contains(&at))
        .map(|(_, objective)| {
            tr!("terminal-in-zone", team = words::team_name(battle, objective.team))
        });
    let indented = |line| format!("    {line}");
    let mut lines = vec![tr!("terminal-hex", at, terrain = words::name(terrain), height)];
    let exposure = battle.active().and_then(|unit| words::exposure(battle, unit, at));
    lines.extend(
        words::hex_facts(battle, at, Medium::Text)
            .into_iter()
            .chain(zones)
            .chain(exposure)
            .map(indented),
    );
    lines.extend(words::fog_facts(battle, at).into_iter().map(indented));
    if let Some(unit) = battle.unit_at(at) {
        lines.push(summary(battle, unit));
        lines.extend(card(battle, unit).into_iter().map(indented));
    }
    lines
}

fn summary(battle: &Battle, unit: UnitId) -> String {
    let state = battle.unit(unit);
    tr!(
        "terminal-unit-summary",
        mark = mark(unit.index()).to_string(),
        unit = named(battle, unit),
        title = words::unit_title(battle, unit),
        at = state.at,
        height = battle.board().height(state.at),
        health = state.health,
        full = battle.profile(unit).stats.health,
        weapon = words::name_in_sentence(battle.weapon(unit)),
    )
}

fn stance(battle: &Battle, unit: UnitId) -> String {
    let stance =
        words::stance_text(battle.stance_in_force(unit), battle.profile(unit).post, Medium::Text);
    tr!("terminal-stance", stance)
}

fn card(battle: &Battle, unit: UnitId) -> Vec<String> {
    let profile = battle.profile(unit);
    let description = &battle.rules().kinds[profile.kind].description;
    let [_health, stats @ ..] = words::stats_in_force(battle, unit);
    let mut lines = Vec::from_iter((!description.is_empty()).then(|| words::authored(description)));
    lines.push(words::capitalised(&words::list(stats)));
    lines.extend(words::mover_text(profile.mover));
    lines.extend(words::kind_traits(&battle.rules().kinds[profile.kind]));
    lines.extend(words::vision_text(battle, unit));
    lines.push(stance(battle, unit));
    lines.extend(profile.weapons.iter().map(|&it| words::weapon_in_force(battle, unit, it)));
    lines.extend(words::abilities_in_force(battle, unit));
    lines.extend(words::perks_in_force(battle, unit));
    lines.extend(words::conditions(battle, unit));
    lines.extend(watched(battle, unit));
    lines
}

fn watched(battle: &Battle, unit: UnitId) -> Option<String> {
    battle.overwatch(unit)?;
    let hexes: Vec<_> = battle.watched_from(battle.stand(unit)).collect();
    Some(tr!("terminal-watches", hexes = words::hex_list(&hexes)))
}
