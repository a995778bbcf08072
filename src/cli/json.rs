//! Terminal replies as JSON objects. Their names and fields are a stable interface.

use serde_json::{Map, Value, json};

use super::{
    command,
    reply::Reply,
    state_json::{self, merged},
};
use crate::{
    rules::{Ability, Battle, Event, EventKind, Forecast, Impact, Means, SideEffect, Terms, View},
    words,
};

pub(super) fn reply(battle: &View, reply: &Reply) -> Value {
    match reply {
        Reply::Briefing { seed } => {
            let scenario = &battle.scenario;
            json!({"type": "briefing", "name": scenario.name, "text": scenario.briefing, "seed": seed})
        }
        Reply::Ready(unit) => json!({"type": "ready", "active": unit}),
        Reply::Refused(reason) => json!({"type": "refused", "reason": reason}),
        Reply::Happened(event) => happened(battle, event),
        Reply::Undone => json!({"type": "undone"}),
        Reply::Saved(path) => json!({"type": "saved", "path": path}),
        Reply::Odds(target, terms) => {
            let forecast = terms.forecast(battle.unit(*target).health, 0);
            merged(json!({"type": "odds", "target": target}), odds(battle, &forecast, terms))
        }
        Reply::AbilityOdds(ability, impacts) => {
            let ability = &battle.rules().abilities[*ability];
            let targets: Vec<_> = impacts.iter().map(|it| impact(battle, ability, it)).collect();
            json!({"type": "ability_odds", "ability": ability.id, "targets": targets})
        }
        Reply::Danger(at, danger) => {
            let reactions: Vec<_> = danger.reactions.iter().map(|it| it.striker).collect();
            let threats: Vec<_> = danger.threats.iter().map(|it| it.attacker.unit).collect();
            json!({
                "type": "danger", "at": at, "death": danger.risk.death,
                "at_most": danger.risk.is_at_most(), "at_least": danger.risk.at_least,
                "reactions": reactions, "threats": threats, "status_damage": danger.status_damage,
                "left_out": danger.unknown,
            })
        }
        Reply::Options => {
            let abilities: Map<_, _> = (battle.ability_options().into_iter())
                .map(|(ability, hexes)| {
                    (battle.rules().abilities[ability].id.to_string(), json!(hexes))
                })
                .collect();
            json!({"type": "options", "moves": battle.moves(), "attacks": battle.attacks(), "abilities": abilities})
        }
        Reply::Look(at) => state_json::look(battle, *at),
        Reply::Board => {
            let lasting_effects = json!({"type": "board", "smoke": [], "fire": []});
            merged(lasting_effects, state_json::ground(battle.board()))
        }
        Reply::Sight(report) => merged(json!({"type": "sight"}), report.json()),
        Reply::Hint(hint) => {
            let orders: Vec<_> = hint.orders.iter().map(command::line).collect();
            json!({"type": "hint", "orders": orders, "reasons": hint.reasons})
        }
        Reply::State => state_json::state(battle),
        Reply::Help => json!({"type": "help", "orders": command::help().map(|(form, _)| form)}),
    }
}

fn odds(battle: &Battle, forecast: &Forecast, terms: &Terms) -> Value {
    let damage: Map<_, _> = forecast
        .damage()
        .iter()
        .map(|(damage, chance)| (damage.to_string(), json!(chance)))
        .collect();
    let modifiers: Vec<_> = (words::working(battle, terms).iter())
        .flat_map(|sum| &sum.terms)
        .map(ToString::to_string)
        .collect();
    json!({"hit": forecast.hit(), "kill": forecast.kill(), "damage": damage, "working": modifiers})
}

fn impact(battle: &Battle, ability: &Ability, impact: &Impact) -> Value {
    let effects = battle.active().map(|user| impact.side_effects(battle, user, ability));
    let effects = effects.unwrap_or_default();
    let is_pushed = effects.iter().any(|(effect, _)| {
        matches!(effect, SideEffect::Push(_) | SideEffect::Edge | SideEffect::Harm(..))
    });
    let pushed_to = impact.push.filter(|_| is_pushed).map(|push| push.to);
    let heal = impact.heal.map(|span| [span.0, span.1]);
    let effects: Vec<_> = (effects.into_iter())
        .map(|(effect, chance)| merged(json!({"chance": chance}), side_effect(battle, effect)))
        .collect();
    let attack = impact.forecast(battle).zip(impact.terms.as_ref());
    let attack = attack.map_or(Value::Null, |(forecast, terms)| odds(battle, &forecast, terms));
    merged(
        json!({"target": impact.target, "heal": heal, "pushed_to": pushed_to, "effects": effects}),
        attack,
    )
}

fn side_effect(battle: &Battle, effect: SideEffect) -> Value {
    match effect {
        SideEffect::Heal(span) => json!({"effect": "heal", "heal": [span.0, span.1]}),
        SideEffect::Push(to) => json!({"effect": "push", "to": to}),
        SideEffect::Edge => json!({"effect": "edge"}),
        SideEffect::Harm(harm, damage) => {
            json!({"effect": "hurt", "damage": damage, "cause": words::harm_source(battle, harm)})
        }
        SideEffect::Bystander { unit, damage, dies } => {
            json!({"effect": "collision", "unit": unit, "damage": damage, "dies": dies})
        }
        SideEffect::Status(status, turns) => {
            json!({"effect": "status", "status": battle.rules().statuses[status].id, "turns": turns})
        }
        SideEffect::Provocation(faction) => {
            json!({"effect": "provoke", "faction": battle.scenario.factions[faction.index()].id})
        }
    }
}

fn happened(battle: &Battle, event: &Event) -> Value {
    let rules = battle.rules();
    let faction_id =
        |faction: crate::rules::FactionId| &battle.scenario.factions[faction.index()].id;
    match event.0 {
        EventKind::RoundBegan { round } => json!({"type": "round", "round": round}),
        EventKind::Arrived { unit, at } => json!({"type": "arrive", "unit": unit, "at": at}),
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
            })
        }
        EventKind::Pushed { unit, from, to } => {
            json!({"type": "push", "unit": unit, "from": from, "to": to})
        }
        EventKind::Hurt { unit, damage, harm } => {
            json!({"type": "hurt", "unit": unit, "damage": damage, "cause": words::harm_source(battle, harm)})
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
        EventKind::Beaten { team } => json!({"type": "beaten", "team": team}),
        EventKind::Over(outcome) => json!({"type": "over", "winner": outcome.winner()}),
    }
}
