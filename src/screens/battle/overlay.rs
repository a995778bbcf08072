//! Draws reach, routes, sight and danger on the board.

use bevy::prelude::*;

use super::{
    BattleSystems,
    deployment::Deploying,
    display::BattleDisplay,
    exposure::Exposure,
    fog,
    hazards::{self, Hazards},
    hint::{self, Advice},
    replay::ReplayControls,
    stains::Stains,
};
use crate::{
    play::{Aim, Choice, Combatant, FieldOfView, InReach, Proposal, Replay},
    rules::{
        Ability, Battle, Board, EYE, GroundEffect, Impact, Key, Position, Route, UnitId, WAIST,
        Weapon,
    },
    scene::{Marks, Spotlight, centre},
    ui::{
        Pointed,
        theme::{ACCENT, BAD, ENEMY, FAINT, FIRE, GOOD, INK, TEXT, rgb},
    },
};

const REACH: Color = rgb(0xEAF6FF);
/// More would be a thicket.
const THREAT_ARROWS: usize = 6;
/// How far from the active unit higher ground is marked.
const PEAK_RANGE: u32 = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, light_units).in_set(BattleSystems::Stage));
}

fn light_units(view: BattleDisplay, mut spotlight: ResMut<Spotlight>) {
    let battle = view.battle();
    let units =
        battle.active().into_iter().chain(view.lit()).filter_map(|unit| battle.position(unit));
    // A unit among trees would be lost for good, so those are always cleared.
    let among_props = battle.units().map(|unit| battle.unit(unit).at).filter(|&at| {
        battle.board().terrain(at).obstacle > 0.0 || battle.board().haze(at).is_some()
    });
    let hovered = view
        .cursor
        .at()
        .filter(|&at| battle.board().terrain(at).cost.is_some() || battle.board().terrain(at).wet);
    spotlight.set_if_neq(Spotlight(units.chain(among_props).chain(hovered).collect()));
}

fn draw(
    view: BattleDisplay,
    (hazards, exposure, deploying): (Res<Hazards>, Res<Exposure>, Option<Res<Deploying>>),
    (stains, pointed): (Res<Stains>, Res<Pointed>),
    (advice, replay, controls): (Res<Advice>, Option<Res<Replay>>, Res<ReplayControls>),
    commanded: Option<Single<(&Combatant, &InReach, &FieldOfView)>>,
    mut shown: ResMut<Marks>,
) {
    let (battle, preview) = (view.battle(), &view.preview);
    let (board, mut marks) = (battle.board(), Marks::default());
    stains.draw(&mut marks, &view);

    deploying.into_iter().for_each(|deploying| deploying.draw(&mut marks, battle));
    fog::draw_last_seen(&mut marks, &view);
    exposure.draw(&mut marks, &view);
    hazards.draw(&mut marks, &view);
    if let Some((&Combatant(unit), reach, field_of_view)) = commanded.map(Single::into_inner) {
        match *view.choice {
            Choice::Free | Choice::Destination if battle.unit(unit).points > 0 => {
                marks.region(
                    board,
                    reach.iter().map(|(at, _)| at),
                    REACH,
                    if *view.choice == Choice::Free { 0.0 } else { 0.16 },
                );
            }
            Choice::Target(aim) => {
                marks.field_of_view(board, &field_of_view.within(aim.range(battle.rules()), board));
                draw_aim(&mut marks, &view, unit, aim);
            }
            _ => {}
        }
        draw_dangers(&mut marks, &view);
        for at in higher_ground(battle, unit) {
            marks.peaks(board, at, board.height(at) - board.height(battle.unit(unit).at));
        }
        view.threatened().iter().for_each(|&at| marks.hatch(board, at, 1, BAD.with_alpha(0.6)));
        marks.region(board, view.threatened().iter().copied(), ENEMY, 0.0);
        if let Some(Ok(proposal)) = &preview.proposal {
            draw_proposal(&mut marks, &view, unit, proposal);
        }
        view.cursor.waypoints.iter().for_each(|&at| marks.ring(board, at, [0.25, 0.42], ACCENT));
    }
    marks.objectives(battle);
    for (unit, colour) in
        [(battle.active(), ACCENT), (view.lit().filter(|&lit| Some(lit) != battle.active()), TEXT)]
    {
        if let Some(at) = unit.and_then(|unit| battle.position(unit)) {
            marks.fill(board, at, 0.9, colour.with_alpha(0.35));
            marks.ring(board, at, [0.73, 1.02], INK);
            marks.ring(board, at, [0.8, 0.96], colour);
        }
    }
    draw_lit(&mut marks, battle, &pointed.places);
    let better = replay.and_then(|replay| controls.better_move(&replay, battle));
    if let Some((unit, orders)) = better.or(advice.plan()) {
        hint::draw(&mut marks, battle, unit, orders);
    }
    if let Some(at) = view.cursor.at() {
        marks.ring(board, at, [0.84, 0.98], INK.with_alpha(0.7));
        marks.ring(board, at, [0.87, 0.95], Color::WHITE);
    }
    shown.set_if_neq(marks);
}

/// A prop or a figure hides the ground of its hex, so a pin stands over it and its label.
fn draw_lit(marks: &mut Marks, battle: &Battle, hexes: &[Position]) {
    let board = battle.board();
    let hexes = || hexes.iter().copied().filter(|&at| board.has_hex(at));
    marks.region(board, hexes(), Color::WHITE, 0.55);
    for at in hexes() {
        let figure = if battle.is_occupied(at) { 2.6 } else { 0.0 };
        let top = board.terrain(at).obstacle.max(figure);
        if top > 0.0 {
            let [from, to] = [2.2, 1.1].map(|above| centre(board, at) + Vec3::Y * (top + above));
            marks.ray(from, to, 0.1, Color::WHITE);
        }
    }
}

/// The hexes near a unit that stand above it.
pub(super) fn higher_ground(battle: &Battle, unit: UnitId) -> impl Iterator<Item = Position> {
    let (board, from) = (battle.board(), battle.unit(unit).at);
    board.within(from, PEAK_RANGE).filter(move |&at| {
        board.height(at) > board.height(from) && battle.profile(unit).mover.can_stand(board, at)
    })
}

/// A skull wherever the unit might die, larger the likelier that is.
fn draw_dangers(marks: &mut Marks, view: &BattleDisplay) {
    let (board, is_asked_for) = (view.battle().board(), view.preview.shows_dangers);
    for &(at, risk) in view.preview.dangers.overlay() {
        if risk.death > 0.0 {
            // A loose bound may be far too high, so only what is known makes its skull grow.
            let (death, colour) = match risk.is_at_most() {
                true => (risk.at_least as f32, FAINT),
                false => (risk.death as f32, BAD.mix(&Color::WHITE, 0.5)),
            };
            // While it aims, the shade of a hex tells its sight.
            if !matches!(*view.choice, Choice::Target(_)) {
                marks.fill(board, at, 0.9, ENEMY.with_alpha(0.1 + 0.4 * death));
            }
            marks.skull(board, at, 0.12 + 0.12 * death.sqrt(), colour);
        } else if is_asked_for {
            marks.dot(board, at, 0.24, INK);
            marks.dot(board, at, 0.17, GOOD);
        }
    }
}

fn draw_aim(marks: &mut Marks, view: &BattleDisplay, unit: UnitId, aim: Aim) {
    let (battle, from) = (view.battle(), view.battle().unit(unit).at);
    let (board, range) = (battle.board(), aim.range(battle.rules()));
    let Some(to) = view.choice.aimed_at(battle, view.cursor.pointing).map(|pointing| pointing.at)
    else {
        return;
    };
    if let Aim::Ability(ability) = aim
        && board.is_in_range(range, from, to)
    {
        let ability = &battle.rules().abilities[ability];
        let area: Vec<_> = board.area_round(to, ability.area).collect();
        match ability.telegraphed {
            true => hazards::draw_target_area(marks, view, &area),
            false => marks.region(board, area, ACCENT, 0.3),
        }
        if ability.statuses.iter().any(|&(key, _)| battle.rules().statuses[key].overwatch) {
            let watched: Vec<_> = battle.watched_from(battle.stand(unit)).collect();
            hazards::draw_watch(marks, view, unit, &watched);
        }
    }
    if range.is_shot() && board.distance(from, to) <= range.hexes() {
        draw_ray(marks, view, from, to);
    }
}

/// The very rays that the rules cast. One that is stopped ends on its blocker, which is lit.
fn draw_ray(marks: &mut Marks, view: &BattleDisplay, from: Position, to: Position) {
    let (board, eye) = (view.battle().board(), view.above(from, EYE));
    if let Some(hit) = board.blocker(from, to) {
        marks.collider(board, hit.by, ENEMY.with_alpha(0.45));
        marks.ray(eye, eye.lerp(view.above(to, EYE), hit.along), 0.05, BAD);
        return;
    }
    if let Some(hit) = board.cast(from, to, WAIST) {
        marks.collider(board, hit.by, ACCENT.with_alpha(0.35));
        marks.ray(eye, eye.lerp(view.above(to, WAIST), hit.along), 0.03, ACCENT);
    }
    marks.ray(eye, view.above(to, EYE), 0.045, Color::WHITE);
}

fn draw_route(marks: &mut Marks, board: &Board, route: &Route) {
    let hexes: Vec<_> = route.hexes().collect();
    for (width, colour) in [(0.24, INK), (0.14, TEXT)] {
        marks.line(board, &hexes, width, colour);
        if route.cost() > 0 {
            marks.dot(board, route.end(), width + 0.12, colour);
        }
    }
}

fn draw_blow(
    marks: &mut Marks,
    view: &BattleDisplay,
    approach: &Route,
    weapon: Key<Weapon>,
    to: Position,
) {
    let board = view.battle().board();
    draw_route(marks, board, approach);
    match board.rules.weapons[weapon].reach().is_shot() {
        true if *view.choice == Choice::Free => draw_ray(marks, view, approach.end(), to),
        true => {}
        false => marks.arrow(board, approach.end(), to, ACCENT),
    }
}

fn draw_impact(
    marks: &mut Marks,
    view: &BattleDisplay,
    user: UnitId,
    ability: &Ability,
    impact: &Impact,
) {
    let (battle, board) = (view.battle(), view.battle().board());
    let (from, at) = (battle.unit(user).at, battle.unit(impact.target).at);
    marks.ring(board, at, [0.7, 0.86], if impact.terms.is_some() { ENEMY } else { GOOD });
    let Some(push) = impact.push else { return };
    marks.line(board, &[at, push.to], 0.16, ACCENT);
    let colour = if push.damage() > 0 { ENEMY } else { ACCENT };
    let path = ability.shift.map(|shift| shift.path(board, from, at)).unwrap_or_default();
    let mut onward = std::iter::once(at).chain(path).skip_while(|&hex| hex != push.to);
    // A push that is cut short points at what stops it.
    match onward.nth(1) {
        Some(next) => marks.arrow(board, push.to, next, colour),
        None => marks.arrow(board, at, push.to, colour),
    }
}

fn draw_proposal(marks: &mut Marks, view: &BattleDisplay, unit: UnitId, proposal: &Proposal) {
    let (battle, board) = (view.battle(), view.battle().board());
    match proposal {
        Proposal::Walk { route, beyond } => {
            marks.line(board, &beyond.hexes().collect::<Vec<_>>(), 0.09, INK.with_alpha(0.6));
            draw_route(marks, board, route);
        }
        Proposal::Attack { approach, weapon, target, .. } => {
            draw_blow(marks, view, approach, *weapon, battle.unit(*target).at)
        }
        Proposal::Batter { approach, weapon, at, .. } => {
            draw_blow(marks, view, approach, *weapon, *at)
        }
        Proposal::Use { ability, at, impacts } => {
            for (hex, effect) in battle.groundwork(*ability, *at) {
                match effect {
                    GroundEffect::Ignite => marks.hatch(board, hex, 2, FIRE),
                    GroundEffect::Smoke => marks.fill(board, hex, 0.7, TEXT.with_alpha(0.6)),
                    _ => marks.ring(board, hex, [0.8, 1.0], ACCENT),
                }
            }
            let ability = &battle.rules().abilities[*ability];
            if ability.leaps {
                let from = view.above(battle.unit(unit).at, 0.3);
                marks.arc(from, view.above(*at, 0.1), 1.8, ACCENT);
            }
            impacts.iter().for_each(|impact| draw_impact(marks, view, unit, ability, impact));
        }
        Proposal::Stay | Proposal::Select(_) | Proposal::Delay(_) => {}
    }
    let (Some(danger), Some(route)) = (view.preview.dangers.pointed(), proposal.route()) else {
        return;
    };
    for threat in danger.threats.iter().take(THREAT_ARROWS) {
        let (post, from) = (battle.unit(threat.attacker.unit).at, threat.attacker.at);
        if post != from {
            marks.arc(view.above(post, 0.4), view.above(from, 0.4), 0.3, BAD);
        }
        marks.dart(board, from, route.end(), BAD);
    }
    for reaction in &danger.reactions {
        marks.arrow(board, battle.unit(reaction.striker).at, reaction.at, ENEMY);
    }
}
