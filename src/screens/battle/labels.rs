//! Health bars, odds and costs that stand over the board.

use std::collections::BTreeMap;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{BattleSystems, display::BattleDisplay};
use crate::{
    locale::tr,
    play::{Active, Choice, Combatant, Fleeing, Health, Leaving, Proposal, Statuses, TurnBudget},
    rules::{Position, Refusal, Risk, Route, Sight, Span, Terms, Turns, UnitId},
    scene::Figure,
    ui::{theme::*, *},
    words::{self, obstacle_name, percent as chance},
};

/// Labels further than this from the camera would be an unreadable crowd.
const LEGIBLE_DISTANCE: f32 = 110.0;

const BAR_WIDTH: f32 = 22.0;
/// About the pixels that one unit of length takes up at a distance of one.
const PIXELS: f32 = 1350.0;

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
        let top = it.place.translation + Vec3::Y * it.figure.height;
        label(top, plate(&view, it), view.side(**it.unit).colour).key(it.unit.0.0.into())
    });
    let clearings = units.iter().filter(|it| it.is_active).map(|it| {
        let pixels = PIXELS / it.place.translation.distance(camera.translation);
        let size = Vec2::new(0.8, 0.85 * it.figure.height * camera.up().y) * pixels;
        clearing(it.place.translation, size.round())
    });
    // The end of a proposed walk has a label of its own.
    let route = view.preview.proposal.as_ref().and_then(|it| it.as_ref().ok()?.route());
    let end = route.filter(|route| route.cost() > 0).map(Route::end);
    let dangers = view
        .preview
        .dangers
        .overlay()
        .iter()
        .filter(|&&(at, risk)| view.preview.shows_dangers && risk.death > 0.0 && Some(at) != end)
        .map(|&(at, risk)| {
            let label = risk_label(risk).fill(INK.with_alpha(0.85)).padded(3.0, 0.0);
            passing_label(view.above(at, -0.3), label, BAD)
        });
    Element::default()
        .covering()
        .with(zone_labels(&view))
        .with(clearings)
        .with(dangers)
        .with(plates)
        .with(shields(&view))
        .with(pointer_labels(&view))
}

/// One flag for each zone, on a hex of it that is free.
fn zone_labels(view: &BattleDisplay) -> Vec<Element> {
    let battle = view.battle();
    let mut zones: Vec<_> = battle.objective_zones().collect();
    zones.dedup();
    let flag = |zone: &[Position]| {
        let &at = zone[zone.len() / 2..].iter().chain(zone).find(|&&at| !battle.is_occupied(at))?;
        let mut goals = battle
            .scenario
            .objectives
            .iter()
            .filter(|it| it.goal.zone().is_some_and(|it| it[..] == *zone));
        let name =
            if goals.all(|it| it.optional) { tr!("board-side-goal") } else { tr!("board-zone") };
        Some(label(view.above(at, 0.0), chip(Some("objective"), name, ACCENT), ACCENT))
    };
    zones.into_iter().filter_map(flag).collect()
}

fn plate(view: &BattleDisplay, of: &LabelledUnitItem) -> Element {
    let (battle, unit) = (view.battle(), **of.unit);
    let (side, blow) = (view.side(unit), blow_on(view, unit));
    // Friends' plates are light and the others' dark, which tells them apart without colour.
    let (paper, ink) = if side.badge.is_friend() { (TEXT, INK) } else { (WELL, TEXT) };
    let bite = blow.filter(|it| it.is_proposed).and_then(|it| it.usual_damage(of.health.now));
    let health = text(of.health.now.to_string()).size(SMALL).bold().colour(ink).unbroken();
    let bar = health_bar(of.health.now, battle.profile(unit).stats.health, bite, side.colour);
    let bar = row(2.0, [view.badge(unit, 9.0), health, bar]).style(|node| node.height = px(15));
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
    let goal = if battle.faction(unit).team == view.team() { "shield" } else { "objective" };
    let symbols = symbols.chain(battle.is_named_by_objective(unit).then_some(goal));
    let bar = bar
        .with(symbols.map(|name| icon(name, 12.0).colour(ink)))
        .fill(paper)
        .edge(1.0, side.colour)
        .rounded(TIGHT)
        .padded(3.0, 0.0);
    let is_spent = of.budget.has_acted
        && battle.turns() == Turns::Teams
        && battle.acting_units().any(|other| other == unit);
    let is_alone = || {
        !battle
            .board()
            .neighbours(battle.unit(unit).at)
            .iter()
            .any(|&at| battle.unit_at(at).is_some())
    };
    let marker = match blow.map(|it| it.chip(of.health.now)).or_else(|| healing_on(view, unit)) {
        Some(odds) => odds,
        None if of.is_active => {
            let name = abridged(&battle.called(unit), 18);
            // Its figure hides the skull of its own hex.
            let risk = view.preview.dangers.at(battle.unit(unit).at);
            let is_in_danger = risk.is_some_and(|it| it.death > 0.0);
            chip(is_in_danger.then_some("skull"), format!("▼ {name}"), INK)
                .fill(ACCENT)
                .edge(1.0, INK)
        }
        None if is_spent => chip(None, tr!("board-acted"), MUTED),
        // In a crowd the name would hide whoever stands behind.
        None if battle.is_named_by_objective(unit) && is_alone() => {
            chip(None, abridged(&battle.called(unit), 18), TEXT)
        }
        None => nothing(),
    };
    column(1.0, [marker, bar]).centred()
}

/// What a hit would surely take is white, and what it might take besides is grey.
fn health_bar(health: i16, full: i16, bite: Option<Span>, colour: Color) -> Element {
    let Span(least, most) = bite.map_or(Span(0, 0), |it| Span(it.0.min(health), it.1.min(health)));
    let part = |(amount, colour): (i16, Color)| {
        Element::default()
            .fill(colour)
            .style(|node| node.width = percent(100.0 * f32::from(amount) / f32::from(full)))
    };
    let parts = [(health - most, colour), (most - least, FAINT), (least, Color::WHITE)];
    let width = if bite.is_some() { 2.0 * BAR_WIDTH } else { BAR_WIDTH };
    Element::default()
        .with(parts.into_iter().filter(|it| it.0 > 0).map(part))
        .fill(BUTTON)
        .edge(1.0, INK)
        .sized(width, 8.0)
}

/// An attack that a click would make, or that a proposed walk would open.
#[derive(Clone, Copy)]
struct Blow<'a> {
    terms: &'a Terms,
    follow_up: i16,
    is_proposed: bool,
}

impl Blow<'_> {
    fn usual_damage(self, health: i16) -> Option<Span> {
        Some(self.terms.damage_spans(health, self.follow_up)?.0)
    }

    fn chip(self, health: i16) -> Element {
        let (symbol, colour) =
            if self.terms.is_ambush() { ("unseen", UNSEEN) } else { ("crosshair", ACCENT) };
        let hit = chance(self.terms.forecast(health, self.follow_up).hit());
        match self.usual_damage(health).filter(|_| self.is_proposed) {
            Some(damage) => chip(Some(symbol), tr!("danger-hit-for", hit, damage), colour),
            None => chip(Some(symbol), hit, colour),
        }
    }
}

fn blow_on<'a>(view: &'a BattleDisplay, unit: UnitId) -> Option<Blow<'a>> {
    let (terms, follow_up, is_proposed) = match view.preview.proposal.as_ref()?.as_ref().ok()? {
        Proposal::Attack { target, terms, .. } if *target == unit => (terms, 0, true),
        Proposal::Use { impacts, .. } => {
            let impact = impacts.iter().find(|impact| impact.target == unit)?;
            (impact.terms.as_ref()?, impact.push_damage(), true)
        }
        _ => (&view.preview.attack_options.iter().find(|it| it.target == unit)?.terms, 0, false),
    };
    Some(Blow { terms, follow_up, is_proposed })
}

fn healing_on(view: &BattleDisplay, unit: UnitId) -> Option<Element> {
    let Some(Ok(Proposal::Use { impacts, .. })) = &view.preview.proposal else { return None };
    let span = impacts.iter().find(|impact| impact.target == unit)?.heal?;
    Some(chip(Some("heal"), span.to_string(), GOOD))
}

/// A shield on each side of the destination from which an enemy would see it: half of one where
/// there is cover, and a broken one where there is none.
fn shields(view: &BattleDisplay) -> Vec<Element> {
    let (Some(unit), Some(Ok(Proposal::Walk { route, .. }))) =
        (view.preview.unit, &view.preview.proposal)
    else {
        return Vec::new();
    };
    let (battle, at) = (view.battle(), route.end());
    let mut is_covered = BTreeMap::new();
    for from in battle.onlookers(unit, at).map(|enemy| battle.unit(enemy).at) {
        let nearness = |&side: &Position| {
            view.above(side, 0.0).xz().distance(view.above(from, 0.0).xz()).to_bits()
        };
        let side = battle.board().neighbours(at).into_iter().min_by_key(nearness).unwrap_or(at);
        *is_covered.entry(side).or_insert(true) &= battle.board().sight(from, at) != Sight::Clear;
    }
    let shield = |(side, is_covered): (Position, bool)| {
        let (symbol, colour) =
            if is_covered { ("shield-half", GOOD) } else { ("shield-broken", BAD) };
        let (middle, shield) =
            (view.above(at, -0.2), row(0.0, [icon(symbol, 16.0).colour(colour)]));
        over(
            middle.midpoint(view.above(side, 0.0)).with_y(middle.y),
            shield.fill(WELL).rounded(10.0).padded(2.0, 2.0),
        )
    };
    is_covered.into_iter().map(shield).collect()
}

/// On two lines where it is only a bound, since one would be wider than its hex.
fn risk_label(risk: Risk) -> Element {
    let bound = risk
        .is_at_most()
        .then(|| small(tr!("danger-label-at-most")).size(10.0).colour(TEXT).unbroken());
    let figure = |colour| chip(Some("danger"), words::risk_figure(risk), colour);
    let figure = match risk.death {
        ..0.15 => figure(MUTED),
        ..0.5 => figure(BAD),
        _ => figure(INK).fill(BAD),
    };
    column(0.0, bound).with([figure]).centred().fill(PANEL.with_alpha(0.9)).rounded(TIGHT)
}

fn pointer_labels(view: &BattleDisplay) -> Vec<Element> {
    let (battle, preview) = (view.battle(), &view.preview);
    let mut labels = Vec::new();
    if let Some(Ok(proposal)) = &preview.proposal
        && let Some(route) = proposal.route().filter(|route| route.cost() > 0)
    {
        let risk = preview.dangers.pointed().map(|danger| danger.risk).filter(|it| it.death > 0.0);
        let danger = risk.map(|risk| chip(Some("danger"), words::risk(risk), BAD));
        labels.push(passing_label(
            view.above(route.end(), 1.5),
            row(2.0, [chip(Some("move"), route.cost().to_string(), TEXT)]).with(danger),
            TEXT,
        ));
        if let Proposal::Walk { beyond, .. } = proposal
            && beyond.cost() > 0
        {
            labels.push(passing_label(
                view.above(beyond.end(), 0.0),
                chip(None, tr!("board-whole-cost", cost = route.cost() + beyond.cost()), MUTED),
                MUTED,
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
            labels.push(passing_label(
                view.above(by, top),
                chip(
                    Some("sight"),
                    tr!("board-blocked", obstacle = obstacle_name(battle.board(), by)),
                    BAD,
                ),
                BAD,
            ));
        }
        if range.hexes() > 0 && matches!(preview.proposal, Some(Ok(_))) {
            let crosshair = icon("crosshair", 40.0).colour(ACCENT).style(|node| node.top = px(20));
            labels.push(over(
                view.above(at, if battle.unit_at(at).is_some() { 0.8 } else { 0.0 }),
                crosshair,
            ));
        }
    }
    labels
}
