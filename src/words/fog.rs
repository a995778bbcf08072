//! What fog has to say of a hex or a unit.

use crate::{
    locale::tr,
    rules::{Battle, Position, UnitId, View},
};

/// Whether a hex is out of the team's sight, and who was last seen on it.
pub(crate) fn fog_facts(view: &View, at: Position) -> Vec<String> {
    let is_dark = view.is_fogged() && !view.is_in_sight(view.team(), at);
    let lost = view.lost_units().filter(|(_, seen)| seen.at == at).map(|(unit, seen)| {
        tr!("fog-last-seen-here", unit = view.called(unit), round = seen.round)
    });
    is_dark.then(|| tr!("fog-out-of-sight")).into_iter().chain(lost).collect()
}

/// Vision counts for nothing without fog.
pub(crate) fn vision_text(battle: &Battle, unit: UnitId) -> Option<String> {
    battle.scenario.fog.then(|| tr!("fog-vision", hexes = battle.vision(unit)))
}

/// What must be said of every danger under fog.
pub(crate) fn known_only(battle: &Battle) -> Option<String> {
    battle.is_fogged().then(|| tr!("fog-danger"))
}
