//! The cards for the active unit, and for the unit or terrain that is pointed at.

use bevy::prelude::*;

use crate::{
    rules::{Position, Sight, Stats, UnitId, capitalised},
    screens::battle::display::BattleDisplay,
    ui::{theme::*, *},
    words,
};

const STAT_MEANINGS: [&str; 7] = [
    "The unit dies at 0",
    "Under Initiative, faster units act first",
    "Points to spend on steps each turn",
    "Added to its attack rolls",
    "Added to the damage that it deals",
    "Taken off the damage that it receives",
    "Taken off attack rolls against it",
];

pub(super) fn active(view: &BattleDisplay) -> Element {
    let Some(unit) = view.battle().active() else {
        return nothing();
    };
    let (state, movement) = (view.battle().unit(unit), view.battle().profile(unit).stats.movement);
    let pips = match usize::try_from(movement).unwrap_or(0).max(state.points.into()) {
        all @ ..=8 => {
            "●".repeat(state.points.into()) + &"○".repeat(all - usize::from(state.points))
        }
        all => format!("{}/{all}", state.points),
    };
    let gauge = |name, value: String| {
        row(TIGHT, [small(name).unbroken(), text(value).colour(ACCENT).unbroken()])
    };
    let turn = row(
        WIDE,
        [gauge("Move", pips), gauge("Action", if state.has_acted { "○" } else { "●" }.into())],
    );
    card(view, unit).with([turn])
}

pub(super) fn pointed_at(view: &BattleDisplay) -> Element {
    let battle = view.battle();
    let other =
        view.lit().filter(|&unit| battle.active() != Some(unit) && battle.unit(unit).is_on_field());
    match (other, view.cursor.at()) {
        (Some(unit), _) => {
            let profile = battle.profile(unit);
            let ability = |&key| {
                let wait = battle.unit(unit).cooldowns
                    [profile.abilities.iter().position(|&it| it == key).unwrap_or(0)];
                let ability = &battle.rules().abilities[key];
                let wait = if wait > 1 { format!(" (in {wait} turns)") } else { String::new() };
                small(format!(
                    "{}{wait}: {}",
                    capitalised(ability.id.as_str()),
                    words::ability_facts(battle.rules(), ability).join(". ")
                ))
            };
            card(view, unit)
                .with(profile.abilities.iter().map(ability))
                .with(sighting(view, unit))
                .with([rule(), terrain(view, battle.unit(unit).at)])
        }
        (None, Some(at)) => panel([terrain(view, at)]),
        (None, None) => nothing(),
    }
}

fn sighting(view: &BattleDisplay, unit: UnitId) -> Option<Element> {
    let name = view.battle().name(view.battle().active()?);
    Some(small(match view.sighted(unit)? {
        Sight::Clear => format!("In plain sight of {name}"),
        Sight::Cover { .. } => format!("In cover from {name}"),
        Sight::Blocked { .. } => format!("Out of {name}'s sight"),
    }))
}

fn terrain(view: &BattleDisplay, at: Position) -> Element {
    let (board, terrain) = (view.battle().board(), view.battle().board().terrain(at));
    let is_zone = view
        .battle()
        .scenario
        .objectives
        .iter()
        .any(|it| it.goal.zone().is_some_and(|zone| zone.contains(&at)));
    let facts = words::terrain_facts(terrain)
        .into_iter()
        .chain(is_zone.then(|| "In an objective's zone".into()));
    let title = row(
        GAP,
        [
            text(capitalised(terrain.id.as_str())).bold(),
            spring(),
            small(format!("{at} · height {}", board.height(at))),
        ],
    );
    column(0.0, [title, small(facts.collect::<Vec<_>>().join(" · "))])
}

fn card(view: &BattleDisplay, unit: UnitId) -> Element {
    let (battle, side) = (view.battle(), view.side(unit));
    let (state, profile) = (battle.unit(unit), battle.profile(unit));
    let kind = &battle.rules().kinds[profile.kind];
    let health =
        text(format!("{}/{}", state.health, profile.stats.health)).size(SMALL).bold().unbroken();
    let who = column(
        0.0,
        [
            text(&profile.name).size(15.0).bold(),
            row(
                TIGHT,
                [
                    view.badge(unit, 11.0),
                    small(format!(
                        "{} of {}",
                        capitalised(kind.id.as_str()),
                        battle.faction(unit).id
                    )),
                ],
            ),
            row(GAP, [meter(view.health_share(unit), side.colour, 9.0).grow(), health]),
        ],
    );
    let face = view
        .portrait(unit, 54.0)
        .fill(WELL)
        .rounded(TIGHT)
        .tip([capitalised(kind.id.as_str()), kind.description.clone()]);
    let stat = |index: usize| {
        let (name, value) = (Stats::LIMITS[index].0, profile.stats.values()[index]);
        column(0.0, [text(value.to_string()).bold().unbroken(), small(name).size(9.5).unbroken()])
            .centred()
            .tip([capitalised(name), STAT_MEANINGS[index].into()])
    };
    let stats = row(0.0, (1..7).map(stat))
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    let weapon = |&key| {
        small(words::weapon_text(&battle.rules().weapons[key]))
            .when(key == state.weapon, |line| line.colour(TEXT))
    };
    let conditions =
        words::conditions(battle, unit).into_iter().map(|line| small(line).colour(ACCENT));
    let facts = column(0.0, profile.weapons.iter().map(weapon))
        .with(words::mover_text(profile.mover).map(small))
        .with(conditions);
    panel([row(GAP, [face, who.grow()]), stats, facts])
}
