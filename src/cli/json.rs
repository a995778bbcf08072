//! Terminal replies as JSON objects. Their names and fields are a stable interface.

use serde_json::{Map, Value, json};

use super::{
    command,
    event_json::happened,
    fog,
    reply::Reply,
    state_json::{self, merged},
};
use crate::{
    rules::{Ability, Battle, Forecast, GroundEffect, Impact, Position, SideEffect, Terms, View},
    words::{self, Medium},
};

pub(super) fn reply(battle: &View, reply: &Reply) -> Value {
    match reply {
        Reply::Briefing { seed } => {
            let scenario = &battle.scenario;
            json!({"type": "briefing", "name": scenario.name, "text": scenario.briefing, "seed": seed})
        }
        Reply::Ready(unit) => json!({"type": "ready", "active": unit}),
        Reply::Choices(deployment) => {
            let hexes = deployment.hexes();
            let orders = (deployment.units().into_iter())
                .flat_map(|unit| hexes.iter().map(move |&at| (unit, at)))
                .filter(|&(unit, at)| {
                    battle.unit(unit).at != at && deployment.check(unit, at).is_ok()
                })
                .map(|(unit, at)| format!("deploy {} {at}", unit.0));
            json!({"type": "choices", "orders": Vec::from_iter(orders.chain(["begin".into()])), "suggested": "begin"})
        }
        Reply::Curtain(team) => json!({"type": "curtain", "team": team}),
        Reply::Refused(reason) => json!({"type": "refused", "reason": reason}),
        Reply::Happened(event) => happened(battle, event),
        Reply::Undone => json!({"type": "undone"}),
        Reply::Saved(path) => json!({"type": "saved", "path": path}),
        Reply::Odds(target, terms) => {
            let forecast = terms.forecast(battle.unit(*target).health, 0);
            merged(json!({"type": "odds", "target": target}), odds(battle, &forecast, terms))
        }
        Reply::Blow(at, damage) => {
            let effects = battle.battering(*at, *damage).map(|it| ground_effect(battle, *at, it));
            let breaks = battle.structure_health(*at) <= Some(*damage);
            json!({
                "type": "odds", "target": null, "hit": 1.0, "kill": f64::from(breaks),
                "damage": {damage.to_string(): 1.0}, "working": [], "ground": Vec::from_iter(effects),
            })
        }
        Reply::AbilityOdds(key, at, impacts) => {
            let ability = &battle.rules().abilities[*key];
            let ground = battle
                .groundwork(*key, *at)
                .into_iter()
                .map(|(at, it)| ground_effect(battle, at, it));
            let targets: Vec<_> = impacts.iter().map(|it| impact(battle, ability, it)).collect();
            json!({
                "type": "ability_odds", "ability": ability.id, "targets": targets,
                "ground": Vec::from_iter(ground), "telegraphed": ability.telegraphed,
                "hexes": Vec::from_iter(battle.board().area_round(*at, ability.area)),
            })
        }
        Reply::Danger(at, danger) => {
            let reactions: Vec<_> = danger.reactions.iter().map(|it| it.striker).collect();
            let threats: Vec<_> = danger.threats.iter().map(|it| it.attacker.unit).collect();
            json!({
                "type": "danger", "at": at, "death": danger.risk.death,
                "at_most": danger.risk.is_at_most(), "at_least": danger.risk.at_least,
                "reactions": reactions, "threats": threats, "status_damage": danger.status_damage,
                "fire_damage": danger.fire_on_the_way + danger.fire_there,
                "telegraphs": Vec::from_iter(danger.telegraphs.iter().map(|it| it.attacker.unit)),
                "marked_unseen": danger.is_marked_unseen,
                "left_out": danger.unknown, "known_only": battle.is_fogged(),
            })
        }
        Reply::Options => {
            let abilities: Map<_, _> = (battle.ability_options().into_iter())
                .map(|(ability, hexes)| {
                    (battle.rules().abilities[ability].id.to_string(), json!(hexes))
                })
                .collect();
            json!({
                "type": "options", "moves": battle.moves(), "attacks": battle.attacks(),
                "structures": battle.structures_in_range(), "abilities": abilities,
            })
        }
        Reply::Look(at) => merged(state_json::look(battle, *at), fog::look(battle, *at)),
        Reply::Board => state_json::board(battle),
        Reply::Hidden(hexes) => {
            let hexes = hexes.iter().map(|(at, units)| json!({"at": at, "hidden_from": units}));
            json!({"type": "hidden", "hexes": Vec::from_iter(hexes)})
        }
        Reply::Sight(report) => merged(json!({"type": "sight"}), report.json()),
        Reply::Hint(hint) => {
            let orders: Vec<_> = hint.orders.iter().map(words::command_line).collect();
            json!({"type": "hint", "orders": orders, "reasons": hint.reasons})
        }
        Reply::State => merged(state_json::state(battle), fog::state(battle)),
        Reply::Squad(run) => super::camp_json::squad(run),
        Reply::Help { in_run } => {
            json!({"type": "help", "orders": Vec::from_iter(command::help(*in_run).iter().map(|it| it.0))})
        }
    }
}

fn odds(battle: &Battle, forecast: &Forecast, terms: &Terms) -> Value {
    let damage: Map<_, _> = forecast
        .damage()
        .iter()
        .map(|(damage, chance)| (damage.to_string(), json!(chance)))
        .collect();
    let modifiers: Vec<_> = (words::working(battle, terms, Medium::Text).iter())
        .flat_map(|sum| &sum.terms)
        .map(ToString::to_string)
        .collect();
    json!({"hit": forecast.hit(), "kill": forecast.kill(), "damage": damage, "working": modifiers})
}

fn impact(battle: &Battle, ability: &Ability, impact: &Impact) -> Value {
    let effects = battle.active().map(|user| impact.side_effects(battle, user, ability));
    let effects = effects.unwrap_or_default();
    let is_pushed = effects.iter().any(|(effect, _)| {
        use SideEffect::*;
        matches!(effect, Push(_) | Pull(_) | Swap(_) | Scramble(_) | Edge | Harm(..))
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
        SideEffect::Pull(to) => json!({"effect": "pull", "to": to}),
        SideEffect::Swap(to) => json!({"effect": "swap", "to": to}),
        SideEffect::Scramble(to) => json!({"effect": "scramble", "to": to}),
        SideEffect::Spoils(key) => {
            json!({"effect": "spoil", "ability": battle.rules().abilities[key].id})
        }
        SideEffect::Ground(at, effect) => ground_effect(battle, at, effect),
        SideEffect::Edge => json!({"effect": "edge"}),
        SideEffect::Harm(harm, damage) => {
            let cause = words::harm_source(battle, harm, Medium::Text);
            json!({"effect": "hurt", "damage": damage, "cause": cause})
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

fn ground_effect(battle: &Battle, at: Position, effect: GroundEffect) -> Value {
    let id = |terrain| &battle.rules().terrains[terrain].id;
    match effect {
        GroundEffect::Damage(damage) => {
            json!({"effect": "structure_hit", "at": at, "damage": damage})
        }
        GroundEffect::Break(terrain) => {
            json!({"effect": "break", "at": at, "terrain": id(terrain)})
        }
        GroundEffect::Raise(terrain) => {
            json!({"effect": "raise", "at": at, "terrain": id(terrain)})
        }
        GroundEffect::Ignite => json!({"effect": "fire", "at": at}),
        GroundEffect::Smoke => json!({"effect": "smoke", "at": at}),
    }
}
