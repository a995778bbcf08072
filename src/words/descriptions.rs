//! Describes terrains, weapons, abilities, statuses and objectives from their data, so that the
//! words cannot drift from the numbers.

use super::{count, lasting, signed};
use crate::rules::{
    Ability, Affects, Battle, Control, Ending, Gait, Goal, Mobility, Mover, Outcome, Range,
    Ruleset, Status, Team, Terrain, UnitId, Weapon, capitalised,
};

/// The names of a team's factions, such as "Blue and Militia".
pub(crate) fn team_name(battle: &Battle, team: Team) -> String {
    let factions = battle
        .scenario
        .factions
        .iter()
        .filter(|it| it.team == team && it.control != Control::Neutral);
    let names: Vec<_> = factions.map(|faction| capitalised(faction.id.as_str())).collect();
    match &names[..] {
        [name] => name.clone(),
        _ => format!("Team {team} ({})", names.join(", ")),
    }
}

pub(crate) fn outcome_text(battle: &Battle, outcome: Outcome) -> String {
    let Some(winner) = outcome.winner.map(|team| team_name(battle, team)) else {
        return match outcome.ending {
            Ending::RoundLimit => format!(
                "A draw: the limit of {} is reached",
                count(battle.scenario.round_limit, "round")
            ),
            _ => "A draw: no team won alone".into(),
        };
    };
    match outcome.ending {
        Ending::Objective(index)
            if let Goal::Protect { unit } = battle.scenario.objectives[index].goal =>
        {
            format!("{winner} wins: {} has fallen", battle.name(unit))
        }
        Ending::Objective(index) => {
            format!("{winner} wins: {}", goal_text(battle, &battle.scenario.objectives[index].goal))
        }
        _ => format!("{winner} wins: no enemy is left"),
    }
}

fn goal_text(battle: &Battle, goal: &Goal<UnitId>) -> String {
    match goal {
        Goal::Slay { unit } => format!("slay {}", battle.name(*unit)),
        Goal::Protect { unit } => format!("keep {} alive", battle.name(*unit)),
        Goal::Reach { unit: Some(unit), .. } => format!("bring {} to the zone", battle.name(*unit)),
        Goal::Reach { unit: None, .. } => "reach the zone".into(),
        Goal::Hold { rounds, .. } => format!("hold the zone for {}", count(*rounds, "round")),
        Goal::Survive { rounds } => format!("survive {}", count(*rounds, "round")),
    }
}

/// What a team must do and how far it has got, then what its enemies are after.
pub(crate) fn objectives(battle: &Battle, team: Team) -> Vec<String> {
    let health =
        |unit| format!("{}/{} health", battle.unit(unit).health, battle.profile(unit).stats.health);
    let (mut own, mut others) = (Vec::new(), Vec::new());
    for (index, objective) in battle.scenario.objectives.iter().enumerate() {
        let progress = match &objective.goal {
            Goal::Slay { unit } | Goal::Protect { unit } => health(*unit),
            Goal::Hold { rounds, .. } => format!("{}/{rounds}", battle.rounds_held(index)),
            Goal::Survive { rounds } => format!("{}/{rounds}", battle.round().saturating_sub(1)),
            Goal::Reach { unit, zone } => {
                let runners = battle.units().filter(|&it| {
                    unit.map_or(battle.faction(it).team == objective.team, |unit| unit == it)
                });
                let distances = runners.flat_map(|it| {
                    zone.iter().map(move |&at| battle.board().distance(battle.unit(it).at, at))
                });
                distances.min().map_or("not yet arrived".into(), |hexes| {
                    format!("{} away", count(hexes, "hex"))
                })
            }
        };
        let goal = goal_text(battle, &objective.goal);
        match objective.team == team {
            true => own.push(format!("{} · {progress}", capitalised(&goal))),
            false => {
                others.push(format!("{}: {goal} · {progress}", team_name(battle, objective.team)))
            }
        }
    }
    let enemies = battle.roster().filter(|&unit| {
        let faction = battle.faction(unit);
        battle.unit(unit).is_at_hand()
            && faction.team != team
            && faction.control != Control::Neutral
    });
    let rout = if own.is_empty() { "Defeat every enemy" } else { "Or defeat every enemy" };
    own.push(format!("{rout} · {} left", enemies.count()));
    own.extend(others);
    own
}

pub(crate) fn terrain_facts(terrain: &Terrain) -> Vec<String> {
    let mut facts = vec![
        terrain.cost.map_or("Impassable on foot".into(), |cost| format!("Costs {cost} to enter")),
    ];
    let mut add = |applies: bool, fact: String| facts.extend(applies.then_some(fact));
    add(
        terrain.obstacle > 0.0,
        format!("Stands {} high (an eye is at {})", terrain.obstacle, crate::rules::EYE),
    );
    add(terrain.cover, "Gives its occupant cover".into());
    add(terrain.heals > 0, format!("Heals {} a turn if not attacked", terrain.heals));
    add(terrain.plunge_damage > 0, format!("{} damage if pushed in", terrain.plunge_damage));
    facts
}

pub(crate) fn weapon_text(weapon: &Weapon) -> String {
    format!(
        "{}: {} damage, {}",
        capitalised(weapon.id.as_str()),
        weapon.damage,
        range_text(weapon.reach())
    )
}

fn range_text(range: Range) -> String {
    match range {
        Range::Own => "on itself".into(),
        Range::Melee => "melee".into(),
        Range::Sight(hexes) => format!("range {hexes}"),
    }
}

/// `None` for a unit that simply walks.
pub(crate) fn mover_text(mover: Mover) -> Option<String> {
    let gait = match mover.gait {
        Gait::Edges => None,
        Gait::Corners => Some("steps only across corners"),
        Gait::Both => Some("also steps across corners"),
    };
    let mobility = match mover.mobility {
        Mobility::Walks => None,
        Mobility::Flies => Some("flies"),
        Mobility::Wades => Some("wades"),
        Mobility::Climbs => Some("climbs"),
    };
    let traits: Vec<_> = mobility.into_iter().chain(gait).collect();
    (!traits.is_empty()).then(|| capitalised(&traits.join(", ")))
}

pub(crate) fn status_effects(status: &Status) -> String {
    let changes = [
        (status.movement, "movement"),
        (status.accuracy, "accuracy"),
        (status.attack, "attack"),
        (status.defense, "defense"),
        (status.evasion, "evasion"),
    ];
    let changes = changes
        .into_iter()
        .filter(|(by, _)| *by != 0)
        .map(|(by, stat)| format!("{} {stat}", signed(by)));
    let damage = (status.damage > 0).then(|| format!("{} damage a turn", status.damage));
    let overwatch =
        status.overwatch.then(|| "shoots the first enemy to step into range and sight".into());
    damage.into_iter().chain(changes).chain(overwatch).collect::<Vec<_>>().join(", ")
}

/// One line for each status that an ability gives.
pub(crate) fn statuses_given(rules: &Ruleset, ability: &Ability) -> Vec<String> {
    let line = |&(status, turns): &(_, u8)| {
        let status: &Status = &rules.statuses[status];
        format!(
            "{} {}: {}",
            capitalised(status.id.as_str()),
            lasting(turns),
            status_effects(status)
        )
    };
    ability.statuses.iter().map(line).collect()
}

pub(crate) fn ability_facts(rules: &Ruleset, ability: &Ability) -> Vec<String> {
    let who = match ability.affects {
        Affects::Foes => "foes",
        Affects::Friends => "friends",
        Affects::Everyone => "friend and foe",
    };
    let aim = match (ability.area, ability.range) {
        (0, Range::Own) => "On itself".into(),
        (0, range) => format!("{}, on {who}", capitalised(&range_text(range))),
        (area, Range::Own) => format!("On {who} within {area}"),
        (area, range) => {
            format!("{}, on {who} within {area} of the hex", capitalised(&range_text(range)))
        }
    };
    let mut facts = vec![aim];
    facts.extend(ability.damage.map(|span| format!("{span} damage")));
    facts.extend(ability.heal.map(|span| format!("Heals {span}")));
    facts.extend((ability.push > 0).then(|| format!("Pushes {}", count(ability.push, "hex"))));
    facts.extend(statuses_given(rules, ability));
    facts.extend(
        ability
            .is_attack()
            .then(|| if ability.can_miss { "Rolls to hit" } else { "Cannot miss" }.into()),
    );
    facts.extend((ability.cooldown > 1).then(|| format!("Once every {} turns", ability.cooldown)));
    facts
}

/// A unit's passing conditions, each with its effect.
pub(crate) fn conditions(battle: &Battle, unit: UnitId) -> Vec<String> {
    let state = battle.unit(unit);
    let statuses = battle.statuses_of(unit).map(|(active, status)| {
        format!(
            "{} {}: {}",
            capitalised(status.id.as_str()),
            lasting(active.turns),
            status_effects(status)
        )
    });
    let evading = (state.evading > 0).then(|| format!("Evading: +{} evasion", state.evading));
    statuses
        .chain(evading)
        .chain(state.fleeing.then(|| "Fleeing when the round ends".into()))
        .collect()
}
