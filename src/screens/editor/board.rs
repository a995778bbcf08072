//! Shows the draft on the board: its ground, its units, and what the tools are about to do.

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{Tab, Tool},
    heights,
    picks::Pick,
    story_marks,
    tools::Gesture,
};
use crate::{
    level::{Placement, editing::Clip},
    locale::tr,
    navigation::Screen,
    preferences::Settings,
    rules::{Board, Position, Reach, Stance},
    scene::{
        CameraRig, Figure, Hover, Marks, Spotlight, Stage, centre, footing, ground_colour, sides,
    },
    ui::{theme::*, *},
    words,
};

/// Colliders are drawn this many hexes round the middle of the view.
const COLLIDER_RADIUS: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_ground, show_units, draw_marks).chain().in_set(EditorSystems::Stage),
    )
    .add_systems(
        Update,
        (unit_labels.pipe(show(Layer::Board)), terrain_label.pipe(show(Layer::Board)))
            .in_set(EditorSystems::Panels),
    );
}

fn show_ground(mut editor: ResMut<Editor>, mut stage: ResMut<Stage>, mut rig: ResMut<CameraRig>) {
    let draft = &mut editor.bypass_change_detection().draft;
    let changes = draft.take_changes();
    if changes.whole_board {
        let shape = |board: &Board| (board.layout(), board.columns(), board.rows());
        if shape(&stage) != shape(draft.board()) {
            rig.frame(draft.board());
        }
    }
    if changes.whole_board || stage.mood != draft.spec().mood {
        *stage = Stage::new(draft.board(), draft.spec().mood);
    }
    for at in changes.hexes {
        stage.set(at, draft.board().tile(at));
    }
}

#[derive(Component)]
struct Placed;

fn show_units(
    mut commands: Commands,
    (editor, settings): (Res<Editor>, Res<Settings>),
    shown: Query<(Entity, &Figure, &Transform), With<Placed>>,
) {
    if !editor.is_changed() {
        return;
    }
    let (board, spec) = (editor.draft.board(), editor.draft.spec());
    let (sides, mut spare) = (sides(&spec.factions, &settings), shown.iter().collect::<Vec<_>>());
    for unit in &spec.units {
        let faction = spec.factions.iter().position(|faction| faction.id == unit.faction);
        let (Some(&kind), Some(side)) =
            (spec.kinds_of(unit, &board.rules).first(), faction.map(|index| sides[index]))
        else {
            continue;
        };
        let kind = &board.rules.kinds[kind];
        let weapon = unit
            .weapons
            .iter()
            .flatten()
            .next()
            .unwrap_or(&board.rules.weapons[kind.weapons[0]].id)
            .clone();
        let figure = Figure {
            kind: kind.id.clone(),
            height: kind.look.height,
            weapon,
            cloth: side.colour,
            badge: side.badge,
            is_pickable: editor
                .pick()
                .map_or(editor.tools.tool == Tool::Unit, |it| it.1 == Pick::Unit),
        };
        let place = Transform::from_translation(footing(board, unit.at))
            .with_scale(Vec3::splat(if unit.starts_on_field() { 1.0 } else { 0.75 }));
        // Reusing a model spares it from loading again, which would make it blink.
        let alike = spare.iter().enumerate().filter(|(_, it)| it.1.kind == figure.kind);
        match alike
            .min_by_key(|(_, it)| *it.2 != place)
            .map(|(index, _)| index)
            .map(|index| spare.swap_remove(index))
        {
            Some((_, old, old_place)) if *old == figure && *old_place == place => {}
            Some((entity, ..)) => {
                commands.entity(entity).insert((figure, place));
            }
            None => {
                commands.spawn((Placed, figure, place, DespawnOnExit(Screen::Editor)));
            }
        }
    }
    spare.into_iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
}

/// Only the unit that is pointed at or inspected is named, since neighbours' names would overlap.
fn unit_labels(editor: Res<Editor>, hover: Res<Hover>) -> Element {
    let is_of_note = |unit: &Placement| {
        hover.0.is_some_and(|it| it.at == unit.at)
            || editor.inspected().is_some_and(|it| it.1 == unit)
    };
    let label = |unit: &Placement| {
        let notes = match is_of_note(unit) {
            true => [
                Some(unit.name.trim().to_owned()),
                unit.table
                    .as_ref()
                    .map(|table| tr!("editor-note-table", table = words::spoken_id(table))),
                unit.arrives
                    .map(|round| tr!("editor-note-arrives", round))
                    .or(unit.dormant.then(|| tr!("editor-note-dormant"))),
            ],
            false => [
                None,
                unit.arrives.map(|round| round.to_string()),
                unit.table.as_ref().map(|_| "?".into()),
            ],
        };
        let notes: Vec<_> = notes.into_iter().flatten().filter(|note| !note.is_empty()).collect();
        let symbol = unit.arrives.map(|_| "reinforcement").or(unit.dormant.then_some("unseen"));
        (!notes.is_empty() || symbol.is_some()).then(|| {
            over(
                centre(editor.draft.board(), unit.at) + Vec3::Y * 1.8,
                chip(symbol, notes.join(&tr!("widget-separator")), TEXT),
            )
        })
    };
    let (named, others): (Vec<_>, Vec<_>) =
        editor.draft.spec().units.iter().partition(|unit| is_of_note(unit));
    Element::default()
        .covering()
        .with(others.into_iter().filter_map(label).take(100))
        .with(named.into_iter().filter_map(label))
}

/// What can become of the terrain that is pointed at, which its look does not tell.
fn terrain_label(editor: Res<Editor>, hover: Res<Hover>) -> Element {
    let (board, units) = (editor.draft.board(), &editor.draft.spec().units);
    let is_bare = |&at: &Position| board.contains(at) && units.iter().all(|unit| unit.at != at);
    let Some(at) = hover.0.map(|it| it.at).filter(is_bare) else { return nothing() };
    let name = |key| words::name_in_sentence(&board.rules.terrains[key]);
    let health = board.terrain(at).health;
    let notes = [
        board
            .breaks_to(at)
            .map(name)
            .map(|remains| chip(Some("gate"), tr!("editor-note-breaks", health, remains), TEXT)),
        board
            .burns_to(at)
            .map(name)
            .map(|remains| chip(Some("fire"), tr!("editor-note-burns", remains), TEXT)),
    ];
    let top = centre(board, at) + Vec3::Y * (board.terrain(at).obstacle + 0.8);
    over(top, column(2.0, notes.into_iter().flatten()).centred())
}

fn draw_marks(
    (editor, gesture, hover): (Res<Editor>, Res<Gesture>, Res<Hover>),
    rig: Res<CameraRig>,
    mut last_middle: Local<Position>,
    (mut shown, mut spotlight): (ResMut<Marks>, ResMut<Spotlight>),
) {
    let (board, spec, tools) = (editor.draft.board(), editor.draft.spec(), &editor.tools);
    let middle = rig.hex_in_the_middle(board);
    let has_panned = std::mem::replace(&mut *last_middle, middle) != middle;
    if !(has_panned || editor.is_changed() || hover.is_changed() || gesture.is_changed()) {
        return;
    }
    let (mut marks, hovered) =
        (Marks::default(), hover.0.map(|it| it.at).filter(|&at| board.contains(at)));
    let on_board = |at: &Position| board.contains(*at);
    for &(at, heat) in
        editor.balance.heat.iter().filter(|(at, _)| editor.tab == Tab::Balance && on_board(at))
    {
        let colour = rgb(0x7A1F6B).mix(&rgb(0xFFE45C), heat).with_alpha(0.85);
        marks.fill(board, at, 0.25 + 0.7 * heat.sqrt(), colour);
    }
    if tools.shows_heights {
        heights::tint(&mut marks, board, middle);
    }
    story_marks::draw(&mut marks, &editor);
    draw_guard_radii(&mut marks, &editor, hovered);
    marks.region(board, editor.tiles.iter().flat_map(|form| form.lit()).copied(), ACCENT, 0.4);
    if let Some(from) = editor.probe.filter(|&at| board.has_hex(at)) {
        draw_probe(&mut marks, &editor, from);
    }
    marks.region(board, editor.selection.iter().copied().filter(on_board), OWN, 0.3);
    if let Some((_, unit)) = editor.inspected() {
        marks.ring(board, unit.at, [0.78, 0.97], ACCENT);
    }
    if let Some(at) = hovered {
        match (&*gesture, tools.tool, &tools.clip) {
            _ if editor.pick().is_some() || editor.tiles.is_some() => {
                marks.region(board, [at], ACCENT, 0.25)
            }
            (Gesture::Carry(clip), ..) | (_, Tool::Paste, Some(clip)) => {
                draw_clip(&mut marks, board, clip, at)
            }
            (Gesture::Line(from), ..) => {
                marks.region(board, editor.footprint(*from, at), Color::WHITE, 0.3)
            }
            (
                _,
                Tool::Brush | Tool::Line | Tool::Raise | Tool::Lower | Tool::Level | Tool::Zone,
                _,
            ) => marks.region(board, editor.footprint(at, at), Color::WHITE, 0.12),
            (_, Tool::Fill | Tool::Unit, _) => {
                marks.region(board, tools.symmetry.both(board, at), Color::WHITE, 0.12)
            }
            _ => marks.region(board, [at], Color::WHITE, 0.12),
        }
    }
    if tools.shows_colliders {
        for at in board
            .within(middle, COLLIDER_RADIUS)
            .filter(|&at| board.top(at).is_some_and(|top| top > 0.0))
        {
            marks.collider_with_joins(board, at, rgb(0x7FE3FF).with_alpha(0.22));
        }
    }
    shown.set_if_neq(marks);
    let among_props = spec
        .units
        .iter()
        .map(|unit| unit.at)
        .filter(|&at| board.contains(at) && board.terrain(at).obstacle > 0.0);
    spotlight.set_if_neq(Spotlight(
        among_props.chain(editor.inspected().map(|(_, unit)| unit.at)).collect(),
    ));
}

/// Of the units that are chosen or pointed at.
fn draw_guard_radii(marks: &mut Marks, editor: &Editor, hovered: Option<Position>) {
    let (board, spec) = (editor.draft.board(), editor.draft.spec());
    let units = editor.chosen_units().into_iter().chain(hovered.and_then(|at| spec.unit_at(at)));
    for unit in units.map(|index| &spec.units[index]) {
        if let Stance::Guard(radius) = unit.stance {
            let radius = u32::from(radius).min((board.columns() + board.rows()) as u32);
            marks.region(
                board,
                board.within(unit.at, radius).filter(|&at| board.has_hex(at)),
                FIRE,
                0.08,
            );
        }
    }
}

fn draw_probe(marks: &mut Marks, editor: &Editor, from: Position) {
    let (board, tools) = (editor.draft.board(), &editor.tools);
    if tools.shows_sight {
        // Uncached, since the next dab of the brush would drop the cache anyway.
        let hexes =
            board.within(from, tools.sight_range).filter(|&at| at != from && board.has_hex(at));
        marks.field_of_view(
            board,
            &hexes.map(|at| (at, board.sight_uncached(from, at))).collect::<Vec<_>>(),
        );
    }
    if let Some(kind) = board
        .rules
        .kinds
        .find(&tools.kind)
        .map(|kind| &board.rules.kinds[kind])
        .filter(|_| tools.shows_reach)
    {
        let reach = Reach::flood(board, kind.mover(), from, kind.stats.movement as u8, |_| false);
        marks.region(board, reach.iter().map(|(at, _)| at), OWN, 0.25);
    }
    marks.dot(board, from, 0.45, INK);
    marks.dot(board, from, 0.33, Color::WHITE);
}

fn draw_clip(marks: &mut Marks, board: &Board, clip: &Clip, at: Position) {
    let tiles = clip.laid(board, at);
    for &(at, tile) in &tiles {
        marks.fill(
            board,
            at,
            0.9,
            ground_colour(board.rules.terrains[tile.terrain].scenery).with_alpha(0.9),
        );
        if board.rules.terrains[tile.terrain].obstacle > 0.0 {
            marks.dot(board, at, 0.35, INK.with_alpha(0.7));
        }
    }
    marks.region(board, tiles.into_iter().map(|(at, _)| at), Color::WHITE, 0.0);
}
