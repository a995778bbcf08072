//! Health bars, odds and costs that stand over the board.

use bevy::prelude::*;

use super::{BattleSystems, display::BattleDisplay, figures::Actor};
use crate::{
    app::{
        scene::Figure,
        ui::{theme::*, *},
    },
    play::{Choice, Proposal},
    rules::{Refusal, UnitId},
    words::percent as chance,
};

/// Labels further than this from the camera would be an unreadable crowd.
const LEGIBLE_DISTANCE: f32 = 110.0;

/// Between a figure and its health bar, since the hat is much of what tells a kind.
const CLEARANCE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, labels.pipe(show(Layer::Board)).in_set(BattleSystems::Panels));
}

fn labels(
    view: BattleDisplay,
    actors: Query<(&Actor, &Figure, &Transform)>,
    camera: Single<&Transform, With<Camera3d>>,
) -> Element {
    let battle = view.battle();
    let mut actors: Vec<_> = (actors.iter())
        .filter(|(actor, _, place)| {
            battle.unit(actor.unit).is_on_field()
                && place.translation.distance(camera.translation) < LEGIBLE_DISTANCE
        })
        .collect();
    actors.sort_by_key(|(actor, ..)| {
        (view.lit() == Some(actor.unit), battle.active() == Some(actor.unit), actor.unit)
    });
    let plates = actors.into_iter().map(|(actor, figure, place)| {
        over(place.translation + Vec3::Y * (figure.height + CLEARANCE), plate(&view, actor.unit))
            .key(actor.unit.0.into())
    });
    let dangers =
        view.preview.dangers.iter().filter(|(_, death)| *death > 0.0).map(|&(at, death)| {
            let label = chip(None, chance(death), BAD).fill(INK.with_alpha(0.85)).padded(3.0, 0.0);
            over(view.above(at, -0.3), label)
        });
    Element::default()
        .covering()
        .with(zone_labels(&view))
        .with(dangers)
        .with(plates)
        .with(pointer_labels(&view))
}

/// One flag for each zone, on a hex of it that is free.
fn zone_labels(view: &BattleDisplay) -> Vec<Element> {
    let battle = view.battle();
    let mut zones: Vec<_> =
        battle.scenario.objectives.iter().filter_map(|it| it.goal.zone()).collect();
    zones.dedup();
    let free = zones.into_iter().filter_map(|zone| {
        zone[zone.len() / 2..].iter().chain(zone).find(|&&at| !battle.is_occupied(at))
    });
    free.map(|&at| over(view.above(at, 0.4), chip(Some("objective"), "Zone", ACCENT))).collect()
}

fn plate(view: &BattleDisplay, unit: UnitId) -> Element {
    let (battle, state) = (view.battle(), view.battle().unit(unit));
    // In a crowd, wide plates would hide the figures behind them.
    let is_of_note = view.health_share(unit) < 1.0 || view.lit() == Some(unit);
    let health = is_of_note.then(|| text(state.health.to_string()).size(10.0).bold().unbroken());
    let bar = meter(view.health_share(unit), view.side(unit).colour, 6.0).width(24.0);
    let bar =
        row(2.0, [view.badge(unit, 8.0), bar]).with(health).style(|node| node.height = px(11));
    let givers = |status| {
        battle
            .rules()
            .abilities
            .iter()
            .find(move |(_, it)| it.statuses.iter().any(|given| given.0 == status))
    };
    let statuses = battle
        .statuses_of(unit)
        .map(|(it, _)| givers(it.status).map_or("ability", |(_, ability)| ability.id.as_str()));
    let symbols = statuses
        .chain((state.evading > 0).then_some("evade"))
        .chain(state.fleeing.then_some("flee"));
    let symbols = symbols.chain(battle.is_named_by_objective(unit).then_some("objective"));
    let bar = bar
        .with(symbols.map(|name| icon(name, 13.0).colour(ACCENT)))
        .fill(PANEL.with_alpha(0.9))
        .rounded(TIGHT)
        .padded(2.0, 0.0);
    let is_spent = state.has_acted
        && battle.turns() == crate::rules::Turns::Teams
        && battle.acting_units().any(|other| other == unit);
    let marker = match odds_on(view, unit) {
        Some(odds) => odds,
        None if battle.active() == Some(unit) => {
            text("▼").size(16.0).colour(ACCENT).shadowed().unbroken().motion(Motion::Pulse)
        }
        None if is_spent => chip(None, "acted", MUTED),
        None => nothing(),
    };
    column(1.0, [marker, bar]).centred()
}

/// What the proposal would do to a unit, in a word or a number.
fn odds_on(view: &BattleDisplay, unit: UnitId) -> Option<Element> {
    let battle = view.battle();
    let hit = |terms: &crate::rules::Terms| {
        chip(Some("crosshair"), chance(terms.forecast(battle.unit(unit).health, 0).hit()), ACCENT)
    };
    match view.preview.proposal.as_ref()?.as_ref().ok()? {
        Proposal::Attack { target, terms, .. } if *target == unit => Some(hit(terms)),
        Proposal::Use { impacts, .. } => {
            let impact = impacts.iter().find(|impact| impact.target == unit)?;
            impact
                .terms
                .as_ref()
                .map(hit)
                .or(impact.heal.map(|span| chip(Some("heal"), span.to_string(), GOOD)))
        }
        _ => view
            .preview
            .attack_options
            .iter()
            .find(|opening| opening.target == unit)
            .map(|opening| hit(&opening.terms)),
    }
}

fn pointer_labels(view: &BattleDisplay) -> Vec<Element> {
    let (battle, preview) = (view.battle(), &view.preview);
    let mut labels = Vec::new();
    if let Some(Ok(proposal)) = &preview.proposal
        && let Some(route) = proposal.route().filter(|route| route.cost() > 0)
    {
        let death = preview.danger.as_ref().map_or(0.0, |danger| danger.death);
        let danger = (death > 0.0).then(|| chip(Some("danger"), chance(death), BAD));
        labels.push(over(
            view.above(route.end(), 0.3),
            row(2.0, [chip(Some("move"), route.cost().to_string(), TEXT)]).with(danger),
        ));
        if let Proposal::Walk { beyond, .. } = proposal
            && beyond.cost() > 0
        {
            labels.push(over(
                view.above(beyond.end(), 0.3),
                chip(None, format!("{} in all", route.cost() + beyond.cost()), MUTED),
            ));
        }
    }
    if let (Choice::Target(aim), Some(unit), Some(at)) =
        (*view.choice, preview.unit, view.cursor.at())
    {
        let range = aim.range(battle.rules());
        if let Err(Refusal::SightBlocked { by }) =
            battle.board().check_range(range, battle.unit(unit).at, at)
        {
            let top = battle.board().terrain(by).obstacle + 0.3;
            labels.push(over(
                view.above(by, top),
                chip(
                    Some("sight"),
                    format!("Blocked by {}", battle.board().obstacle_name(by)),
                    BAD,
                ),
            ));
        }
        if range.hexes() > 0 {
            let colour = if matches!(preview.proposal, Some(Ok(_))) { ACCENT } else { TEXT };
            let crosshair = icon("crosshair", 40.0).colour(colour).style(|node| node.top = px(20));
            labels.push(over(
                view.above(at, if battle.unit_at(at).is_some() { 0.8 } else { 0.0 }),
                crosshair,
            ));
        }
    }
    labels
}
