//! Draws zones on the board, and whatever the open trigger or lesson refers to.

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{Tab, Tool},
    picks::Pick,
};
use crate::{
    level::{ClauseId, Value, Zone},
    locale::tr,
    rules::Position,
    scene::{Marks, centre},
    ui::{theme::*, *},
    words,
};

/// What sets a trigger off, and what it acts on. Its form has the same two.
pub(super) const CAUSE: Color = rgb(0x6FD3FF);
pub(super) const EFFECT: Color = rgb(0xFF9BE0);
const MOST_LABELS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, labels.pipe(show(Layer::Board)).in_set(EditorSystems::Panels));
}

pub(super) fn colour_of(clause: ClauseId) -> Color {
    match clause {
        ClauseId::When(_) | ClauseId::Condition(..) => CAUSE,
        ClauseId::Action(..) => EFFECT,
        ClauseId::Goal(_) | ClauseId::Lesson(_) | ClauseId::Deployment => ACCENT,
    }
}

impl Editor {
    fn shows_zones(&self) -> bool {
        self.tools.tool == Tool::Zone
            || matches!(self.tab, Tab::Goals | Tab::Triggers)
            || self.pick().is_some_and(|(_, pick)| pick == Pick::Zone)
    }

    /// What the open trigger or lesson names, each with its colour.
    fn mentioned(&self) -> Vec<(Value, Color)> {
        let spec = self.draft.spec();
        let lesson = self.lesson.filter(|_| self.tab == Tab::Lessons).map(ClauseId::Lesson);
        let clauses = self.open_trigger().into_iter().flat_map(|index| spec.clauses_of(index));
        (clauses.chain(lesson))
            .flat_map(|id| spec.values(id).into_iter().map(move |value| (value, colour_of(id))))
            .collect()
    }
}

pub(super) fn draw(marks: &mut Marks, editor: &Editor) {
    let (board, spec) = (editor.draft.board(), editor.draft.spec());
    let on_board =
        |hexes: &[Position]| Vec::from_iter(hexes.iter().copied().filter(|&at| board.has_hex(at)));
    for (index, zone) in spec.zones.iter().enumerate().filter(|_| editor.shows_zones()) {
        let is_painted = editor.tools.tool == Tool::Zone && index == editor.zone;
        marks.region(board, on_board(&zone.hexes), TEXT, if is_painted { 0.4 } else { 0.05 });
    }
    for zone in spec.deployment.iter() {
        marks.region(board, on_board(spec.hexes(zone)), OWN, 0.15);
    }
    for zone in spec.objectives.iter().filter_map(|objective| objective.goal.zone()) {
        for at in on_board(spec.hexes(zone)) {
            marks.fill(board, at, 0.84, ACCENT.with_alpha(0.12));
            marks.ring(board, at, [0.68, 0.84], ACCENT);
        }
    }
    for (value, colour) in editor.mentioned() {
        match value {
            Value::Zone(zone) => marks.region(board, on_board(spec.hexes(&zone)), colour, 0.35),
            Value::Unit(name) => {
                let hexes = Vec::from_iter(spec.units_named(&name).map(|it| spec.units[it].at));
                on_board(&hexes)
                    .into_iter()
                    .for_each(|at| marks.ring(board, at, [0.6, 0.86], colour));
            }
            Value::Hex(at) if board.has_hex(at) => {
                marks.dot(board, at, 0.45, INK);
                marks.dot(board, at, 0.35, colour);
            }
            _ => {}
        }
    }
}

fn labels(editor: Res<Editor>) -> Element {
    let (board, spec, mentioned) = (editor.draft.board(), editor.draft.spec(), editor.mentioned());
    let label = |at: Position, height: f32, symbol, name: String, colour| {
        let label = chip(symbol, name, colour);
        board.has_hex(at).then(|| over(centre(board, at) + Vec3::Y * height, label))
    };
    let zones = spec.zones.iter().filter(|_| editor.shows_zones()).filter_map(|zone| {
        let named = Zone::Named(zone.id.clone());
        let name = match spec.deployment.as_ref() == Some(&named) {
            true => tr!("zone-for-deployment", zone = zone.id),
            false => zone.id.to_string(),
        };
        let colour = mentioned.iter().find(|it| it.0 == Value::Zone(named.clone()));
        let at = *zone.hexes.first()?;
        label(
            at,
            board.contains(at).then(|| board.terrain(at).obstacle)?,
            Some("zone"),
            name,
            colour.map_or(TEXT, |it| it.1),
        )
    });
    let mut named = Vec::new();
    let units = mentioned.iter().filter_map(|(value, colour)| {
        let Value::Unit(name) = value else { return None };
        let unit = spec.units_named(name).find(|unit| !named.contains(unit))?;
        named.push(unit);
        label(spec.units[unit].at, 2.4, None, words::capitalised(name.trim()), *colour)
    });
    Element::default().covering().with(zones.take(MOST_LABELS)).with(units)
}
