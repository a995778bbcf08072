//! One sentence for each thing that a trigger does.

use super::{
    labels::{stance_brief, stat_name},
    names::{authored, name, name_in_sentence, team_name},
    phrase::{MARKERS, Phrase, phrases},
    places::Medium,
};
use crate::{
    locale::tr,
    rules::{Battle, CHAIN_LIMIT, StoryEvent},
};

/// Empty for the level's own bookkeeping.
pub(super) fn narrate_story(battle: &Battle, event: &StoryEvent, medium: Medium) -> Vec<Phrase> {
    use StoryEvent::*;
    const UNIT: &str = MARKERS[0];
    let (unit, message) = match *event {
        Fired { .. } | Flagged { .. } | Counted { .. } => return Vec::new(),
        Stopped { trigger } => {
            (None, tr!("log-triggers-stopped", limit = CHAIN_LIMIT, number = trigger + 1))
        }
        Halted { unit } => (Some(unit), tr!("log-halted", unit = UNIT)),
        Said { unit: None, ref text } => (None, tr!("log-narrated", text = authored(text))),
        Said { unit, ref text } => (unit, tr!("log-said", unit = UNIT, text = authored(text))),
        Called { unit } => (Some(unit), tr!("log-called", unit = UNIT)),
        StatChanged { unit, stat, from, to } => {
            (Some(unit), tr!("log-stat-changed", unit = UNIT, stat = stat_name(stat), from, to))
        }
        AbilityChanged { unit, ability, is_gained } => {
            let ability = name_in_sentence(&battle.rules().abilities[ability]);
            match is_gained {
                true => (Some(unit), tr!("log-ability-gained", unit = UNIT, ability)),
                false => (Some(unit), tr!("log-ability-lost", unit = UNIT, ability)),
            }
        }
        StanceChanged { unit, stance } => {
            (Some(unit), tr!("log-stance-changed", unit = UNIT, stance = stance_brief(stance)))
        }
        Joined { unit, faction } => {
            let faction = name(&battle.scenario.factions[faction.index()]);
            (Some(unit), tr!("log-joined", unit = UNIT, faction))
        }
        Revealed { team, ref hexes } => {
            let Some(at) = hexes.get(hexes.len() / 2) else { return Vec::new() };
            (
                None,
                tr!(
                    "log-revealed",
                    medium,
                    hexes = hexes.len(),
                    at,
                    team = team_name(battle, team)
                ),
            )
        }
        CameraPointed { at } => (None, tr!("log-camera", medium, at)),
    };
    phrases(&message, unit.map(Phrase::Name).as_slice())
}
