//! The battle's ground, units and objectives as JSON. Their names and fields are a stable interface.

use serde_json::{Map, Value, json};

use crate::{
    rules::{
        Ability, Battle, Board, Goal, GoalProgress, Haze, Key, ObjectiveStatus, Position, Presence,
        Span, Stance, Telegraph, UnitId, View, Weapon,
    },
    words,
};

/// One object with the fields of both.
pub(super) fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

pub(super) fn ground(board: &Board) -> Value {
    let (terrain, heights) =
        (by_rows(board, |at| &board.terrain(at).id), by_rows(board, |at| board.height(at)));
    json!({"layout": board.layout(), "terrain": terrain, "heights": heights})
}

pub(super) fn board(battle: &Battle) -> Value {
    let hexes = |haze| Vec::from_iter(battle.hazed(haze).map(|(at, _)| at));
    let catching =
        battle.catching().into_iter().map(|(at, round)| json!({"at": at, "round": round}));
    let structures = (battle.board().structures().iter())
        .map(|&at| json!({"at": at, "health": battle.structure_health(at)}));
    let passing = json!({
        "type": "board", "smoke": hexes(Haze::Smoke), "fire": hexes(Haze::Fire),
        "catching": Vec::from_iter(catching), "structures": Vec::from_iter(structures),
        "telegraphs": telegraphs(battle),
    });
    merged(passing, ground(battle.board()))
}

fn telegraphs(battle: &Battle) -> Vec<Value> {
    let telegraph = |it: &Telegraph| json!({"unit": battle.author(it), "ability": battle.rules().abilities[it.ability].id, "at": it.at, "hexes": it.hexes});
    battle.telegraphs().iter().map(telegraph).collect()
}

fn by_rows<T>(board: &Board, value: impl Fn(Position) -> T) -> Vec<Vec<T>> {
    let row = |row| (0..board.columns()).map(|column| value(Position::new(column, row))).collect();
    (0..board.rows()).map(row).collect()
}

pub(super) fn state(battle: &View) -> Value {
    let units: Vec<_> = battle.units().map(|id| unit(battle, id)).collect();
    let coming = battle.roster().filter(|&id| battle.unit(id).presence == Presence::Coming);
    let coming: Vec<_> = coming.map(|id| reinforcement(battle, id)).collect();
    let objectives: Vec<_> =
        words::listed_objectives(battle).map(|index| objective(battle, index)).collect();
    json!({
        "type": "state", "round": battle.round(), "active": battle.active(), "order": battle.turn_order(),
        "units": units, "coming": coming, "objectives": objectives,
        "round_limit": battle.scenario.round_limit, "enemies_left": battle.enemies_left(battle.team()),
        "telegraphs": telegraphs(battle),
    })
}

pub(super) fn look(battle: &Battle, at: Position) -> Value {
    let (terrain, haze) = (battle.board().terrain(at), battle.board().haze(at));
    let unit = battle.unit_at(at).map(|id| merged(unit(battle, id), card(battle, id)));
    json!({
        "type": "look", "at": at, "terrain": terrain.id, "height": battle.board().height(at),
        "cost": terrain.cost, "cover": terrain.cover || haze == Some(Haze::Smoke), "unit": unit,
        "smoke": haze == Some(Haze::Smoke), "fire": haze == Some(Haze::Fire),
        "health": battle.structure_health(at),
        "seen_by": battle.active().map(|unit| Vec::from_iter(battle.onlookers(unit, at))),
    })
}

fn unit(battle: &Battle, id: UnitId) -> Value {
    let (rules, state, profile) = (battle.rules(), battle.unit(id), battle.profile(id));
    let statuses: Vec<_> = battle.statuses_of(id).map(|(_, status)| &status.id).collect();
    let cooldowns: Map<_, _> = (battle.cooldowns(id))
        .map(|(ability, turns)| (rules.abilities[ability].id.to_string(), turns.into()))
        .collect();
    let fields = json!({
        "id": id, "kind": rules.kinds[profile.kind].id, "faction": battle.faction(id).id,
        "at": state.at, "health": state.health, "name": profile.name, "max_health": profile.stats.health,
        "movement": state.points, "acted": state.has_acted, "weapon": battle.weapon(id).id,
        "statuses": statuses, "evading": state.evading, "fleeing": state.fleeing,
        "team": battle.faction(id).team, "height": battle.board().height(state.at), "cooldowns": cooldowns,
        "watches": battle.overwatch(id).map(|_| Vec::from_iter(battle.watched_from(battle.stand(id)))),
    });
    merged(fields, stance(battle.stance_in_force(id), profile.post))
}

pub(super) fn stance(stance: Stance, post: Position) -> Value {
    match stance {
        Stance::Advance => json!({"stance": "advance"}),
        Stance::Hold => json!({"stance": "hold"}),
        Stance::Guard(radius) => json!({"stance": "guard", "post": post, "radius": radius}),
        Stance::Wait(round) => json!({"stance": "wait", "until": round}),
    }
}

pub(super) fn status_name(status: ObjectiveStatus) -> &'static str {
    match status {
        ObjectiveStatus::Dormant => "dormant",
        ObjectiveStatus::Open => "open",
        ObjectiveStatus::Met => "met",
        ObjectiveStatus::Failed => "failed",
        ObjectiveStatus::Dropped => "dropped",
    }
}

/// What `look` tells of a unit beyond what `state` does.
fn card(battle: &Battle, id: UnitId) -> Value {
    let (rules, profile) = (battle.rules(), battle.profile(id));
    let damage = |roll: Span| battle.damage_in_force(id, roll);
    let weapon = |&key: &Key<Weapon>| {
        let it = &rules.weapons[key];
        json!({"id": it.id, "range": it.range, "damage": damage(it.damage)})
    };
    let ability = |&key: &Key<Ability>| {
        let it = &rules.abilities[key];
        json!({
            "id": it.id, "range": it.range.hexes(), "area": it.area, "cooldown": it.cooldown,
            "damage": it.damage.map(damage), "facts": words::ability_in_force(battle, id, key),
        })
    };
    json!({
        "stats": battle.stats_in_force(id), "base_stats": profile.stats, "vision": battle.vision(id),
        "perks": Vec::from_iter(profile.perks.iter().map(|&key| &battle.rules().perks[key].id)),
        "gait": profile.mover.gait, "mobility": profile.mover.mobility,
        "weapons": Vec::from_iter(profile.weapons.iter().map(weapon)),
        "abilities": Vec::from_iter(profile.abilities.iter().map(ability)),
    })
}

fn reinforcement(battle: &Battle, id: UnitId) -> Value {
    let profile = battle.profile(id);
    let kind = (!profile.is_stand_in).then(|| &battle.rules().kinds[profile.kind].id);
    json!({"id": id, "kind": kind, "faction": battle.faction(id).id, "at": profile.post, "arrives": profile.arrives})
}

fn objective(battle: &View, index: usize) -> Value {
    let objective = &battle.scenario.objectives[index];
    let goal = match objective.goal {
        Goal::Slay { .. } => "slay",
        Goal::Protect { .. } => "protect",
        Goal::Reach { .. } => "reach",
        Goal::Hold { .. } => "hold",
        Goal::Survive { .. } => "survive",
    };
    let progress = match battle.progress(index) {
        GoalProgress::Health { left, full } => json!({"health": left, "max_health": full}),
        GoalProgress::Rounds { done, needed } => json!({"rounds": done, "needed": needed}),
        GoalProgress::Distance(hexes) => json!({"distance": hexes}),
        GoalProgress::NotArrived | GoalProgress::NobodyLeft | GoalProgress::Hidden => Value::Null,
    };
    json!({
        "team": objective.team, "goal": goal, "unit": objective.goal.unit(), "zone": objective.goal.zone(),
        "progress": progress, "text": words::objective_text(battle, index, battle.team()),
        "index": index, "status": status_name(battle.objective_status(index)),
        "optional": objective.optional, "by_round": objective.by_round,
        "with": Vec::from_iter(battle.partners(index).filter(|&it| it != index && battle.is_joined(index))),
    })
}
