//! What pressing, dragging and releasing on the board does with each tool.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    Editor, EditorSystems,
    action::{EditorAction, Tab, Tool},
};
use crate::{
    input::{HeldKeys, UiAction},
    level::{
        Placement,
        editing::{Clip, Paint, Stroke, line},
    },
    rules::{Board, Id, Position},
    scene::{BoardClick, BoardPress, Hover, PinnedHover},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>().add_systems(
        Update,
        (drop_what_is_held, use_tool, remove_by_right_click).chain().in_set(EditorSystems::Act),
    );
}

/// What is being dragged.
#[derive(Resource, Default)]
pub(super) enum Gesture {
    #[default]
    None,
    Stroke(Stroke),
    Line(Position),
    /// From a corner, added to what was selected before.
    Marquee(Position, BTreeSet<Position>),
    Carry(Clip),
    Unit(usize),
    Zone {
        last: Position,
        is_inside: bool,
    },
}

/// A key or a right click in mid-drag may delete or renumber the units that are being held.
fn drop_what_is_held(
    (mut actions, mut ui_actions): (MessageReader<EditorAction>, MessageReader<UiAction>),
    mouse: Res<ButtonInput<MouseButton>>,
    mut gesture: ResMut<Gesture>,
) {
    let is_interrupted = actions.read().count() + ui_actions.read().count() > 0;
    if is_interrupted || mouse.pressed(MouseButton::Right) {
        *gesture = Gesture::None;
    }
}

fn use_tool(
    (mut presses, mut moves): (MessageReader<BoardPress>, MessageReader<CursorMoved>),
    (mouse, hover, held): (Res<ButtonInput<MouseButton>>, Res<Hover>, Res<HeldKeys>),
    pinned: Res<PinnedHover>,
    mut editor: ResMut<Editor>,
    mut gesture: ResMut<Gesture>,
) {
    let has_moved = moves.read().count() > 0;
    let hovered =
        hover.0.map(|pointing| pointing.at).filter(|&at| editor.draft.board().contains(at));
    if let Some(&BoardPress(at)) =
        presses.read().last().filter(|press| editor.draft.board().contains(press.0))
    {
        editor.draft.commit();
        *gesture = editor.press(at, held.shift);
    } else if matches!(*gesture, Gesture::None)
        || pinned.0.is_some()
            && !mouse.pressed(MouseButton::Left)
            && !mouse.just_released(MouseButton::Left)
    {
        return;
    }
    // Raising the ground changes what is under a pointer that has not moved, so only moves count.
    if let Some(at) = hovered.filter(|_| has_moved) {
        editor.drag(&mut gesture, at);
    }
    if !mouse.pressed(MouseButton::Left) {
        editor.release(std::mem::take(&mut *gesture), hovered);
    }
}

fn remove_by_right_click(mut clicks: MessageReader<BoardClick>, mut editor: ResMut<Editor>) {
    for click in clicks.read().filter(|click| click.button == PointerButton::Secondary) {
        let (unit, symmetry) =
            (click.on.and_then(|on| editor.draft.spec().unit_at(on.at)), editor.tools.symmetry);
        match (editor.tools.tool, unit) {
            _ if editor.menu.is_some() || editor.tiles.is_some() => editor.menu = None,
            (Tool::Paste, _) => editor.tools.tool = Tool::Select,
            (Tool::Unit, Some(unit)) => {
                editor.unit = None;
                editor.attempt(|draft| draft.move_unit(unit, None, symmetry));
            }
            _ => {}
        }
    }
}

pub(super) fn rectangle(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let columns = from.column.min(to.column)..=from.column.max(to.column);
    (from.row.min(to.row)..=from.row.max(to.row))
        .flat_map(move |row| columns.clone().map(move |column| Position::new(column, row)))
}

impl Editor {
    /// The hexes that the brush would touch along a line, twins included.
    pub(super) fn footprint(&self, from: Position, to: Position) -> Vec<Position> {
        let board: &Board = self.draft.board();
        let hexes =
            line(board, from, to).into_iter().flat_map(|at| board.within(at, self.tools.radius));
        hexes.flat_map(|at| self.tools.symmetry.both(board, at)).collect()
    }

    fn stroke(&self) -> Stroke {
        let paint = match self.tools.tool {
            Tool::Raise => Paint::Raise,
            Tool::Lower => Paint::Lower,
            Tool::Level => Paint::Height(self.tools.height),
            _ => Paint::Terrain(self.tools.terrain),
        };
        Stroke::new(paint, self.tools.radius, self.tools.symmetry)
    }

    pub(super) fn press(&mut self, at: Position, shift: bool) -> Gesture {
        self.message = None;
        if let Some(form) = &mut self.tiles {
            form.open_at(at);
            return Gesture::None;
        }
        if self.pick().is_some_and(|pick| !self.pick_at(pick, at)) {
            return Gesture::None;
        }
        let mut gesture = match self.tools.tool {
            Tool::Brush | Tool::Raise | Tool::Lower | Tool::Level => Gesture::Stroke(self.stroke()),
            Tool::Line => Gesture::Line(at),
            Tool::Select if !shift && self.selection.contains(&at) => {
                Gesture::Carry(Clip::copy(&self.draft, &self.selection, at))
            }
            Tool::Select => {
                Gesture::Marquee(at, if shift { self.selection.clone() } else { default() })
            }
            Tool::Unit => self.take_unit(at, shift),
            Tool::Zone => self.begin_zone(at),
            Tool::Fill | Tool::Eyedropper | Tool::Probe | Tool::Paste => {
                self.tap(at);
                Gesture::None
            }
        };
        self.drag(&mut gesture, at);
        gesture
    }

    fn tap(&mut self, at: Position) {
        match (self.tools.tool, self.tools.clip.clone()) {
            (Tool::Fill, _) => self.stroke().fill(&mut self.draft, at),
            (Tool::Eyedropper, _) => {
                let tile = self.draft.board().tile(at);
                (self.tools.terrain, self.tools.height, self.tools.tool) =
                    (tile.terrain, tile.height, Tool::Brush);
            }
            (Tool::Paste, Some(clip)) => {
                self.selection = self.attempt(|draft| clip.paste(draft, at)).unwrap_or_default();
                self.tools.tool = Tool::Select;
            }
            _ => {
                self.probe = Some(at);
                self.tools.shows_sight |= !self.tools.shows_reach;
            }
        }
    }

    /// Picks up the unit on a hex, or places one. Shift places one regardless, as a reinforcement
    /// may share its hex.
    fn take_unit(&mut self, at: Position, shift: bool) -> Gesture {
        let factions = &self.draft.spec().factions;
        let faction = factions
            .get(self.tools.faction)
            .or(factions.first())
            .map_or(Id::new("blue"), |faction| faction.id.clone());
        let (unit, symmetry) =
            (Placement::new(self.tools.kind.clone(), faction, at), self.tools.symmetry);
        let inspected = self.inspected().filter(|(_, unit)| unit.at == at).map(|(index, _)| index);
        let present = inspected.or(self.draft.spec().unit_at(at)).filter(|_| !shift);
        self.unit = present.or_else(|| self.attempt(|draft| draft.place_unit(unit, symmetry)));
        self.tab = Tab::Units;
        self.selection.clear();
        self.unit.map_or(Gesture::None, Gesture::Unit)
    }

    fn begin_zone(&mut self, at: Position) -> Gesture {
        if self.zone >= self.draft.spec().zones.len() {
            self.add_zone(None);
        }
        match self.draft.spec().zones.get(self.zone) {
            Some(zone) => Gesture::Zone { last: at, is_inside: !zone.hexes.contains(&at) },
            None => Gesture::None,
        }
    }

    pub(super) fn drag(&mut self, gesture: &mut Gesture, at: Position) {
        let (symmetry, zone) = (self.tools.symmetry, self.zone);
        match gesture {
            Gesture::Stroke(stroke) => stroke.reach(&mut self.draft, at),
            Gesture::Marquee(corner, before) => {
                self.selection = before.iter().copied().chain(rectangle(*corner, at)).collect()
            }
            // Passing over another unit must not make that one its twin.
            Gesture::Unit(unit) if self.draft.spec().unit_at(at).is_none() => {
                self.attempt(|draft| draft.move_unit(*unit, Some(at), symmetry));
            }
            Gesture::Zone { last, is_inside } => {
                let hexes = self.footprint(std::mem::replace(last, at), at);
                self.attempt(|draft| draft.mark_zone(zone, &hexes, *is_inside));
            }
            _ => {}
        }
    }

    pub(super) fn release(&mut self, gesture: Gesture, at: Option<Position>) {
        match (gesture, at) {
            (Gesture::Line(from), Some(to)) => {
                let mut stroke = self.stroke();
                [from, to].into_iter().for_each(|at| stroke.reach(&mut self.draft, at));
            }
            (Gesture::Carry(clip), Some(to))
                if Clip::copy(&self.draft, &self.selection, to) != clip =>
            {
                let from = self.selection.clone();
                self.selection =
                    self.attempt(|draft| clip.relocate(draft, &from, to)).unwrap_or(from);
            }
            (Gesture::Marquee(..), _) => {
                self.unit = None;
                if !self.chosen_units().is_empty() {
                    self.tab = Tab::Units;
                }
            }
            _ => {}
        }
    }
}
