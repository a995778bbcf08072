//! Draws reach, routes, sight and danger on the board.

use bevy::prelude::*;

use super::{BattleSystems, display::BattleDisplay, fog};
use crate::{
    play::{Aim, Choice, Combatant, FieldOfView, InReach, Proposal},
    rules::{Board, EYE, Position, Risk, Route, UnitId, WAIST},
    scene::{Marks, Spotlight},
    ui::theme::{ACCENT, ENEMY, GOOD, INK, TEXT, rgb},
};

const REACH: Color = rgb(0xEAF6FF);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, light_units).in_set(BattleSystems::Stage));
}

fn light_units(view: BattleDisplay, mut spotlight: ResMut<Spotlight>) {
    let battle = view.battle();
    let units =
        battle.active().into_iter().chain(view.lit()).filter_map(|unit| battle.position(unit));
    // A unit among trees would be lost for good, so those are always cleared.
    let among_props = battle
        .units()
        .map(|unit| battle.unit(unit).at)
        .filter(|&at| battle.board().terrain(at).obstacle > 0.0);
    let hovered = view
        .cursor
        .at()
        .filter(|&at| battle.board().terrain(at).cost.is_some() || battle.board().terrain(at).wet);
    spotlight.set_if_neq(Spotlight(units.chain(among_props).chain(hovered).collect()));
}

fn draw(
    view: BattleDisplay,
    commanded: Option<Single<(&Combatant, &InReach, &FieldOfView)>>,
    mut shown: ResMut<Marks>,
) {
    let (battle, preview) = (view.battle(), &view.preview);
    let (board, mut marks) = (battle.board(), Marks::default());
    for zone in battle.scenario.objectives.iter().filter_map(|objective| objective.goal.zone()) {
        for &at in zone {
            marks.fill(board, at, 0.74, ACCENT.with_alpha(0.3));
            marks.ring(board, at, [0.7, 0.9], INK.with_alpha(0.6));
            marks.ring(board, at, [0.74, 0.86], ACCENT);
        }
    }
    fog::draw_last_seen(&mut marks, &view);
    if let Some((&Combatant(unit), reach, field_of_view)) = commanded.map(Single::into_inner) {
        match *view.choice {
            Choice::Free | Choice::Destination if battle.unit(unit).points > 0 => {
                marks.region(
                    board,
                    reach.iter().map(|(at, _)| at),
                    REACH,
                    if *view.choice == Choice::Free { 0.06 } else { 0.16 },
                );
            }
            Choice::Target(aim) => {
                marks.field_of_view(board, &field_of_view.within(aim.range(battle.rules()), board));
                draw_aim(&mut marks, &view, unit, aim);
            }
            _ => {}
        }
        for &(at, Risk { death, .. }) in &preview.dangers {
            if death > 0.0 {
                marks.fill(board, at, 0.9, ENEMY.with_alpha(0.25 + 0.6 * death as f32));
            } else {
                marks.dot(board, at, 0.24, INK);
                marks.dot(board, at, 0.17, GOOD);
            }
        }
        preview.threatened.iter().for_each(|&at| marks.hatch(board, at, 1, ENEMY.with_alpha(0.55)));
        marks.region(board, preview.threatened.iter().copied(), ENEMY, 0.0);
        if let Some(Ok(proposal)) = &preview.proposal {
            draw_proposal(&mut marks, &view, unit, proposal);
        }
        view.cursor.waypoints.iter().for_each(|&at| marks.ring(board, at, [0.25, 0.42], ACCENT));
    }
    for (unit, colour) in
        [(battle.active(), ACCENT), (view.lit().filter(|&lit| Some(lit) != battle.active()), TEXT)]
    {
        if let Some(at) = unit.and_then(|unit| battle.position(unit)) {
            marks.fill(board, at, 0.9, colour.with_alpha(0.35));
            marks.ring(board, at, [0.8, 0.96], colour);
        }
    }
    if let Some(at) = view.cursor.at() {
        marks.ring(board, at, [0.84, 0.98], INK.with_alpha(0.7));
        marks.ring(board, at, [0.87, 0.95], Color::WHITE);
    }
    shown.set_if_neq(marks);
}

fn draw_aim(marks: &mut Marks, view: &BattleDisplay, unit: UnitId, aim: Aim) {
    let (battle, from) = (view.battle(), view.battle().unit(unit).at);
    let (board, range) = (battle.board(), aim.range(battle.rules()));
    let Some(to) = view.choice.aimed_at(battle, view.cursor.pointing).map(|pointing| pointing.at)
    else {
        return;
    };
    if let Aim::Ability(ability) = aim
        && board.check_range(range, from, to).is_ok()
    {
        let area = board.within(to, battle.rules().abilities[ability].area.into());
        marks.region(
            board,
            area.filter(|&at| board.has_hex(at) && board.sees(to, at)),
            ACCENT,
            0.3,
        );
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
        marks.ray(eye, eye.lerp(view.above(to, EYE), hit.along), 0.05, ENEMY);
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

fn draw_proposal(marks: &mut Marks, view: &BattleDisplay, unit: UnitId, proposal: &Proposal) {
    let (battle, board) = (view.battle(), view.battle().board());
    match proposal {
        Proposal::Walk { route, beyond } => {
            marks.line(board, &beyond.hexes().collect::<Vec<_>>(), 0.09, INK.with_alpha(0.6));
            draw_route(marks, board, route);
        }
        Proposal::Attack { approach, weapon, target, .. } => {
            draw_route(marks, board, approach);
            let to = battle.unit(*target).at;
            match battle.rules().weapons[*weapon].reach().is_shot() {
                true if *view.choice == Choice::Free => draw_ray(marks, view, approach.end(), to),
                true => {}
                false => marks.arrow(board, approach.end(), to, ACCENT),
            }
        }
        Proposal::Use { impacts, .. } => {
            for impact in impacts {
                let at = battle.unit(impact.target).at;
                marks.ring(
                    board,
                    at,
                    [0.7, 0.86],
                    if impact.terms.is_some() { ENEMY } else { GOOD },
                );
                if let Some(push) = impact.push {
                    let way = board.hex(battle.unit(unit).at).main_direction_to(board.hex(at));
                    marks.line(board, &[at, push.to], 0.16, ACCENT);
                    marks.arrow(
                        board,
                        push.to,
                        board.layout().position(board.hex(push.to) + way),
                        if push.harm.is_some() { ENEMY } else { ACCENT },
                    );
                }
            }
        }
        Proposal::Stay | Proposal::Select(_) | Proposal::Delay(_) => {}
    }
    for reaction in view.preview.danger.iter().flat_map(|danger| &danger.reactions) {
        marks.arrow(board, battle.unit(reaction.striker).at, reaction.at, ENEMY);
    }
}
