//! Health bars, odds and costs that stand over the board.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{BattleSystems, display::BattleDisplay};
use crate::{
    locale::tr,
    play::{Active, Choice, Combatant, Fleeing, Health, Leaving, Proposal, Statuses, TurnBudget},
    rules::{Refusal, Risk, Terms, Turns, UnitId},
    scene::Figure,
    ui::{theme::*, *},
    words::{self, obstacle_name, percent as chance},
};

/// Labels further than this from the camera would be an unreadable crowd.
const LEGIBLE_DISTANCE: f32 = 110.0;

/// Between a figure and its health bar, since the hat is much of what tells a kind.
const CLEARANCE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, labels.pipe(show(Layer::Board)).in_set(BattleSystems::Panels));
}

#[derive(QueryData)]
struct LabelledUnit {
    unit: &'static Combatant,
    health: &'static Health,
    statuses: &'static Statuses,
    budget: &'static TurnBudget,
    is_active: Has<Active>,
    is_fleeing: Has<Fleeing>,
    figure: &'static Figure,
    place: &'static Transform,
}

fn labels(
    view: BattleDisplay,
    units: Query<LabelledUnit, Without<Leaving>>,
    camera: Single<&Transform, With<Camera3d>>,
) -> Element {
    let is_legible = |it: &LabelledUnitItem| {
        it.place.translation.distance(camera.translation) < LEGIBLE_DISTANCE
    };
    let mut units: Vec<_> = units.iter().filter(is_legible).collect();
    units.sort_by_key(|it| (view.lit() == Some(**it.unit), it.is_active, **it.unit));
    let plates = units.iter().map(|it| {
        let top = it.place.translation + Vec3::Y * (it.figure.height + CLEARANCE);
        over(top, plate(&view, it)).key(it.unit.0.0.into())
    });
    let dangers = view.preview.dangers.overlay().iter().filter(|(_, risk)| risk.death > 0.0).map(
        |&(at, risk)| {
            let label = risk_label(risk).fill(INK.with_alpha(0.85)).padded(3.0, 0.0);
            over(view.above(at, -0.3), label)
        },
    );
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
    let mut zones: Vec<_> = battle.objective_zones().collect();
    zones.dedup();
    let free = zones.into_iter().filter_map(|zone| {
        zone[zone.len() / 2..].iter().chain(zone).find(|&&at| !battle.is_occupied(at))
    });
    free.map(|&at| over(view.above(at, 0.4), chip(Some("objective"), tr!("board-zone"), ACCENT)))
        .collect()
}

fn plate(view: &BattleDisplay, of: &LabelledUnitItem) -> Element {
    let (battle, unit) = (view.battle(), **of.unit);
    // In a crowd, wide plates would hide the figures behind them.
    let is_of_note = of.health.share() < 1.0 || view.lit() == Some(unit);
    let health = is_of_note.then(|| text(of.health.now.to_string()).size(10.0).bold().unbroken());
    let bar = meter(of.health.share(), view.side(unit).colour, 6.0).width(24.0);
    let bar =
        row(2.0, [view.badge(unit, 8.0), bar]).with(health).style(|node| node.height = px(11));
    let givers = |status| {
        battle
            .rules()
            .abilities
            .iter()
            .find(move |(_, it)| it.statuses.iter().any(|given| given.0 == status))
    };
    let statuses = of.statuses.active.iter().map(|it| {
        givers(it.status).map_or("ability", |(_, ability)| ability.looks_like().as_str())
    });
    let symbols = statuses
        .chain((of.statuses.evading > 0).then_some("evade"))
        .chain(battle.telegraph_of(unit).map(|_| "telegraph"))
        .chain(of.is_fleeing.then_some("flee"));
    let symbols = symbols.chain(battle.is_named_by_objective(unit).then_some("objective"));
    let bar = bar
        .with(symbols.map(|name| icon(name, 13.0).colour(ACCENT)))
        .fill(PANEL.with_alpha(0.9))
        .rounded(TIGHT)
        .padded(2.0, 0.0);
    let is_spent = of.budget.has_acted
        && battle.turns() == Turns::Teams
        && battle.acting_units().any(|other| other == unit);
    let marker = match odds_on(view, unit) {
        Some(odds) => odds,
        None if of.is_active => {
            text("▼").size(16.0).colour(ACCENT).shadowed().unbroken().motion(Motion::Pulse)
        }
        None if is_spent => chip(None, tr!("board-acted"), MUTED),
        None => nothing(),
    };
    column(1.0, [marker, bar]).centred()
}

/// What the proposal would do to a unit, in a word or a number.
fn odds_on(view: &BattleDisplay, unit: UnitId) -> Option<Element> {
    let battle = view.battle();
    let hit = |terms: &Terms| {
        let is_unseen = terms.is_ambush();
        let (symbol, colour) = if is_unseen { ("unseen", UNSEEN) } else { ("crosshair", ACCENT) };
        chip(Some(symbol), chance(terms.forecast(battle.unit(unit).health, 0).hit()), colour)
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

/// On two lines where it is only a bound, since one would be wider than its hex.
fn risk_label(risk: Risk) -> Element {
    let bound = risk
        .is_at_most()
        .then(|| small(tr!("danger-label-at-most")).size(10.0).colour(TEXT).unbroken());
    column(0.0, bound)
        .with([chip(None, words::risk_figure(risk), BAD)])
        .centred()
        .fill(PANEL.with_alpha(0.9))
        .rounded(TIGHT)
}

fn pointer_labels(view: &BattleDisplay) -> Vec<Element> {
    let (battle, preview) = (view.battle(), &view.preview);
    let mut labels = Vec::new();
    if let Some(Ok(proposal)) = &preview.proposal
        && let Some(route) = proposal.route().filter(|route| route.cost() > 0)
    {
        let risk = preview.dangers.pointed().map(|danger| danger.risk).filter(|it| it.death > 0.0);
        let danger = risk.map(|risk| chip(Some("danger"), words::risk(risk), BAD));
        labels.push(over(
            view.above(route.end(), 0.3),
            row(2.0, [chip(Some("move"), route.cost().to_string(), TEXT)]).with(danger),
        ));
        if let Proposal::Walk { beyond, .. } = proposal
            && beyond.cost() > 0
        {
            labels.push(over(
                view.above(beyond.end(), 0.3),
                chip(None, tr!("board-whole-cost", cost = route.cost() + beyond.cost()), MUTED),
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
                    tr!("board-blocked", obstacle = obstacle_name(battle.board(), by)),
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
