//! What the terminal says of fog: who was last seen where, what is in sight, and the curtain.

use serde_json::{Value, json};

use crate::{
    locale::tr,
    rules::{Battle, LastSeen, Position, UnitId, View},
    words,
};

/// Wipes the screen, and what has scrolled off it.
pub(super) const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";
/// Stands on a map where someone was last seen.
pub(super) const LAST_SEEN: char = '?';

pub(super) fn is_marked(battle: &Battle, at: Position) -> bool {
    battle.lost_units().any(|(_, seen)| seen.at == at)
}

pub(super) fn last_seen_lines(battle: &Battle) -> impl Iterator<Item = String> {
    battle.lost_units().map(|(unit, seen)| {
        let (mark, title) = (LAST_SEEN.to_string(), words::unit_title(battle, unit));
        let unit = tr!("terminal-unit", name = battle.called(unit), number = unit);
        tr!("terminal-last-seen", mark, unit, title, at = seen.at, round = seen.round)
    })
}

/// What `state` gains under fog.
pub(super) fn state(view: &View) -> Value {
    let lost: Vec<_> = view.lost_units().map(|lost| last_seen(view, lost)).collect();
    match view.is_fogged() {
        true => json!({"team": view.team(), "in_sight": view.hexes_in_sight(), "last_seen": lost}),
        false => Value::Null,
    }
}

/// What `look` gains under fog.
pub(super) fn look(view: &View, at: Position) -> Value {
    let here = view.lost_units().filter(|(_, seen)| seen.at == at);
    let lost: Vec<_> = here.map(|lost| last_seen(view, lost)).collect();
    match view.is_fogged() {
        true => json!({"in_sight": view.is_in_sight(view.team(), at), "last_seen": lost}),
        false => Value::Null,
    }
}

fn last_seen(battle: &Battle, (unit, seen): (UnitId, LastSeen)) -> Value {
    let profile = battle.profile(unit);
    json!({
        "id": unit, "name": profile.name, "kind": battle.rules().kinds[profile.kind].id,
        "faction": battle.faction(unit).id, "at": seen.at, "round": seen.round,
    })
}
