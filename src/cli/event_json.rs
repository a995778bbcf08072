//! Events as JSON objects. Their names and fields are a stable interface.

use serde_json::{Value, json};

use super::state_json::{merged, stance, status_name};
use crate::{
    rules::{Battle, Deed, Event, EventKind, FactionId, Manner, Means, StoryEvent},
    words::{self, Medium},
};

pub(super) fn happened(battle: &Battle, event: &Event) -> Value {
    let rules = battle.rules();
    let faction_id = |faction: FactionId| &battle.scenario.factions[faction.index()].id;
    match event.0 {
        EventKind::RoundBegan { round } => json!({"type": "round", "round": round}),
        EventKind::Arrived { unit, at } => json!({
            "type": "arrive", "unit": unit, "at": at, "name": battle.name(unit),
            "kind": rules.kinds[battle.profile(unit).kind].id, "faction": battle.faction(unit).id,
        }),
        EventKind::FactionBegan { faction } => {
            json!({"type": "faction", "faction": faction_id(faction)})
        }
        EventKind::TurnBegan { unit, points } => {
            json!({"type": "turn", "unit": unit, "movement": points})
        }
        EventKind::Selected { unit } => json!({"type": "select", "unit": unit}),
        EventKind::TurnEnded => json!({"type": "end"}),
        EventKind::Delayed { unit, after } => {
            json!({"type": "delay", "unit": unit, "after": after})
        }
        EventKind::Stepped { unit, from, to, cost } => {
            json!({"type": "step", "unit": unit, "from": from, "to": to, "cost": cost})
        }
        EventKind::Equipped { unit, weapon } => {
            json!({"type": "equip", "unit": unit, "weapon": rules.weapons[weapon].id})
        }
        EventKind::Evaded { unit, bonus, .. } => {
            json!({"type": "evade", "unit": unit, "bonus": bonus})
        }
        EventKind::Used { unit, ability, at } => {
            json!({"type": "use", "unit": unit, "ability": rules.abilities[ability].id, "at": at})
        }
        EventKind::Attacked(ref strike) => {
            let with = match strike.means {
                Means::Weapon(weapon) | Means::Reaction(weapon) => &rules.weapons[weapon].id,
                Means::Ability(ability) => &rules.abilities[ability].id,
            };
            json!({
                "type": "attack", "attacker": strike.attacker, "target": strike.target, "roll": strike.roll,
                "hit": strike.hit, "damage": strike.damage, "critical": strike.is_critical(), "with": with,
                "reaction": matches!(strike.means, Means::Reaction(_)),
                "unseen": strike.terms.is_ambush(),
            })
        }
        EventKind::Pushed { unit, from, to, manner } => {
            let name = match manner {
                Manner::Pushed => "push",
                Manner::Pulled => "pull",
                Manner::Leapt => "leap",
                Manner::Scrambled => "scramble",
                Manner::Sent => "send",
            };
            json!({"type": name, "unit": unit, "from": from, "to": to})
        }
        EventKind::Swapped { unit, other } => json!({"type": "swap", "unit": unit, "other": other}),
        EventKind::Dashed { unit, points } => {
            json!({"type": "dash", "unit": unit, "movement": points})
        }
        EventKind::Telegraphed { unit, ability, at, ref hexes } => {
            json!({"type": "telegraph", "unit": unit, "ability": rules.abilities[ability].id, "at": at, "hexes": hexes})
        }
        EventKind::TelegraphLanded { unit, ability, at } => {
            json!({"type": "telegraph_land", "unit": unit, "ability": rules.abilities[ability].id, "at": at})
        }
        EventKind::TelegraphSpoiled { unit, ability } => {
            json!({"type": "telegraph_spoil", "unit": unit, "ability": rules.abilities[ability].id})
        }
        EventKind::StructureHit { at, damage, blow } => {
            json!({"type": "structure_hit", "at": at, "damage": damage, "unit": blow})
        }
        EventKind::Smoked { ref hexes, ends } => {
            json!({"type": "smoke", "hexes": hexes, "ends": ends})
        }
        EventKind::SmokeCleared { ref hexes } => json!({"type": "smoke_end", "hexes": hexes}),
        EventKind::Ignited { ref hexes, spreads, ends } => {
            json!({"type": "fire", "hexes": hexes, "spreads": spreads, "ends": ends})
        }
        EventKind::Hurt { unit, damage, harm } => {
            let cause = words::harm_source(battle, harm, Medium::Text);
            json!({"type": "hurt", "unit": unit, "damage": damage, "cause": cause})
        }
        EventKind::Healed { unit, amount, .. } => {
            json!({"type": "heal", "unit": unit, "amount": amount})
        }
        EventKind::StatusGained { unit, status, turns } => {
            json!({"type": "status", "unit": unit, "status": rules.statuses[status].id, "turns": turns})
        }
        EventKind::StatusEnded { unit, status } => {
            json!({"type": "status_end", "unit": unit, "status": rules.statuses[status].id})
        }
        EventKind::Provoked { faction, team } => {
            json!({"type": "provoke", "faction": faction_id(faction), "team": team})
        }
        EventKind::BeganFleeing { unit } => json!({"type": "flee", "unit": unit}),
        EventKind::Left { unit } => json!({"type": "leave", "unit": unit}),
        EventKind::Died { unit } => json!({"type": "death", "unit": unit}),
        EventKind::ZoneHeld { objective, rounds } => {
            json!({"type": "hold", "objective": objective, "rounds": rounds})
        }
        EventKind::GroundChanged { at, terrain, height } => {
            json!({"type": "ground", "at": at, "terrain": rules.terrains[terrain].id, "height": height})
        }
        EventKind::Sighted { team, unit, at, .. } => json!({
            "type": "sighted", "team": team, "unit": unit, "at": at, "health": battle.health(unit),
            "kind": rules.kinds[battle.profile(unit).kind].id, "faction": battle.faction(unit).id,
        }),
        EventKind::LostFromSight { team, unit, at } => {
            json!({"type": "lost_from_sight", "team": team, "unit": unit, "at": at})
        }
        EventKind::Anonymous(ref deed) => anonymous(battle, deed),
        EventKind::Story(ref event) => story(battle, event),
        EventKind::ObjectiveChanged { objective, status } => {
            json!({"type": "objective", "objective": objective, "status": status_name(status)})
        }
        EventKind::Beaten { team } => json!({"type": "beaten", "team": team}),
        EventKind::Over(outcome) => json!({"type": "over", "winner": outcome.winner()}),
    }
}

fn story(battle: &Battle, event: &StoryEvent) -> Value {
    use StoryEvent::*;
    match *event {
        Fired { trigger } => json!({"type": "trigger", "trigger": trigger}),
        Stopped { trigger } => {
            let message = words::plain(
                battle,
                &words::narrate(battle, &Event(EventKind::Story(event.clone())), Medium::Text),
            );
            json!({"type": "trigger_stop", "trigger": trigger, "message": message})
        }
        Halted { unit } => json!({"type": "halt", "unit": unit}),
        Said { unit, ref text } => json!({"type": "say", "unit": unit, "text": text}),
        Flagged { ref flag, is_set } => json!({"type": "flag", "flag": flag, "set": is_set}),
        Counted { ref counter, value } => {
            json!({"type": "counter", "counter": counter, "value": value})
        }
        Called { unit } => json!({"type": "call", "unit": unit}),
        StatChanged { unit, stat, from, to } => {
            json!({"type": "stat", "unit": unit, "stat": stat.id(), "from": from, "to": to})
        }
        AbilityChanged { unit, ability, is_gained } => {
            json!({"type": "ability", "unit": unit, "ability": battle.rules().abilities[ability].id, "gained": is_gained})
        }
        StanceChanged { unit, stance: new } => {
            merged(json!({"type": "stance", "unit": unit}), stance(new, battle.profile(unit).post))
        }
        Joined { unit, faction } => {
            let faction = &battle.scenario.factions[faction.index()];
            json!({"type": "join", "unit": unit, "faction": faction.id, "team": faction.team})
        }
        Revealed { team, ref hexes } => json!({"type": "reveal", "team": team, "hexes": hexes}),
        CameraPointed { at } => json!({"type": "camera", "at": at}),
    }
}

/// The object of the event itself, with null for all that would tell of its author.
fn anonymous(battle: &Battle, deed: &Deed) -> Value {
    let id = |ability| &battle.rules().abilities[ability].id;
    match *deed {
        Deed::Attacked { target, hit, damage } => json!({
            "type": "attack", "attacker": null, "target": target, "roll": null, "hit": hit,
            "damage": damage, "critical": null, "with": null, "reaction": null, "unseen": null,
        }),
        Deed::Telegraphed { ability, at, ref hexes } => {
            json!({"type": "telegraph", "unit": null, "ability": id(ability), "at": at, "hexes": hexes})
        }
        Deed::TelegraphLanded { ability, at } => {
            json!({"type": "telegraph_land", "unit": null, "ability": id(ability), "at": at})
        }
        Deed::Said { ref text } => {
            json!({"type": "say", "unit": null, "text": text, "hidden": true})
        }
        Deed::TelegraphSpoiled { ability, at } => {
            json!({"type": "telegraph_spoil", "unit": null, "ability": id(ability), "at": at})
        }
    }
}
