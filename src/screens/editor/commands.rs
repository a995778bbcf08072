//! Carries out the editor's actions, other than those that touch a file.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    Editor, EditorSystems,
    action::{self, EditorAction, LARGEST_BRUSH, Menu, SYMMETRIES, Tab, Tool},
    dialogs::EditorDialog,
    fields,
    tools::Gesture,
};
use crate::{
    input::UiAction,
    level::{
        ClauseId,
        editing::{Amendment, Clip, Draft},
    },
    locale::tr,
    rules::Position,
    scene::{CameraRig, Hover, centre},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (answer, back_out).chain().in_set(EditorSystems::Act))
        .add_systems(Update, close_step.in_set(EditorSystems::Stage));
}

fn answer(
    mut actions: MessageReader<EditorAction>,
    hover: Res<Hover>,
    mut editor: ResMut<Editor>,
    mut rig: ResMut<CameraRig>,
) {
    for action in actions.read() {
        if editor.tiles.is_some()
            && !matches!(action, EditorAction::FromAbove | EditorAction::Heights)
        {
            continue;
        }
        editor.act(action, hover.0.map(|pointing| pointing.at), &mut rig);
    }
}

fn back_out(
    mut actions: MessageReader<UiAction>,
    mut editor: ResMut<Editor>,
    mut focus: ResMut<InputFocus>,
) {
    for action in actions.read() {
        match action {
            UiAction::Help => {
                editor.dialog = if editor.dialog == EditorDialog::Keys {
                    EditorDialog::None
                } else {
                    EditorDialog::Keys
                }
            }
            UiAction::Back if editor.dialog != EditorDialog::None => {
                editor.dialog = EditorDialog::None
            }
            UiAction::Back if editor.menu.is_some() => editor.menu = None,
            UiAction::Back if focus.get().is_some() => focus.clear(),
            UiAction::Back if editor.tools.tool == Tool::Paste => editor.tools.tool = Tool::Select,
            UiAction::Back => {
                (editor.selection, editor.unit, editor.probe, editor.message) = default()
            }
            UiAction::Focus(_) | UiAction::Press | UiAction::Scroll(_) | UiAction::Panels => {}
        }
    }
}

impl Editor {
    fn act(&mut self, action: &EditorAction, hovered: Option<Position>, rig: &mut CameraRig) {
        use EditorAction::*;
        let tools = &mut self.tools;
        match *action {
            File(_) | Balance(_) | PlayTest | WatchExample(_) | HideHints | Tiles(_) => {}
            Enter(field, ref text) => fields::enter(self, field, text),
            ObstacleScale(scale) => self.draft.reshape(self.draft.board().layout(), scale),
            Undo | Redo => {
                self.menu = None;
                if *action == Undo { self.draft.undo() } else { self.draft.redo() }
            }
            Tool(tool) => (tools.tool, self.menu) = (tool, None),
            Terrain(terrain) => {
                tools.terrain = terrain;
                if !matches!(tools.tool, action::Tool::Line | action::Tool::Fill) {
                    tools.tool = action::Tool::Brush;
                }
            }
            Kind(ref kind) => tools.kind = kind.clone(),
            Faction(faction) => tools.faction = faction,
            Brush(radius) => tools.radius = radius,
            GrowBrush(by) => {
                tools.radius = tools.radius.saturating_add_signed(by).min(LARGEST_BRUSH)
            }
            Symmetry(symmetry) => tools.symmetry = symmetry,
            NextSymmetry => {
                tools.symmetry = SYMMETRIES[(tools.symmetry as usize + 1) % SYMMETRIES.len()]
            }
            Copy => self.copy(),
            Cut => {
                self.copy();
                self.delete_selection();
            }
            Paste if tools.clip.is_some() => tools.tool = action::Tool::Paste,
            Paste => self.say(tr!("editor-nothing-copied")),
            Delete if !self.selection.is_empty() => self.delete_selection(),
            Delete => {
                let symmetry = tools.symmetry;
                if let Some(unit) = self.unit.take().or_else(|| self.draft.spec().unit_at(hovered?))
                {
                    self.attempt(|draft| draft.move_unit(unit, None, symmetry));
                }
            }
            TurnClip => self.reorient(Clip::turn),
            MirrorClip => {
                let layout = self.draft.board().layout();
                self.reorient(|clip| clip.mirror(layout));
            }
            Sight | Reach => {
                let shows =
                    if *action == Sight { &mut tools.shows_sight } else { &mut tools.shows_reach };
                *shows = !*shows || self.probe.is_none();
                self.probe = self.probe.or(hovered);
                if self.probe.is_none() {
                    tools.tool = action::Tool::Probe;
                }
            }
            Colliders => tools.shows_colliders = !tools.shows_colliders,
            Heights => tools.shows_heights = !tools.shows_heights,
            FromAbove => tools.shows_heights = rig.toggle_view_from_above(),
            Tab(tab) => (self.tab, self.menu) = (tab, None),
            Amend(ref amendment) => self.amend(amendment),
            Choose(ref amendment, clause) => {
                self.amend(amendment);
                self.open_first_blank(clause);
            }
            Menu(menu) => self.menu = Some(menu).filter(|_| self.menu != Some(menu)),
            Open(tab, item) => self.open(tab, item),
            AddZone(slot) => self.add_zone(slot),
            Duplicate => self.duplicate(),
            Select(at) => {
                self.unit = None;
                if !self.selection.remove(&at) {
                    self.selection.insert(at);
                }
            }
            Resize(edge, by) => self.resize(|draft| draft.resize(edge, by)),
            Layout(layout) => self.draft.reshape(layout, self.draft.board().obstacle_scale()),
            PaintZone(zone) => {
                (self.zone, tools.tool, self.menu) = (zone, action::Tool::Zone, None)
            }
            Reveal(at, unit, tab) => {
                self.menu = None;
                (self.unit, self.tab, self.selection) =
                    (unit, tab, at.filter(|_| unit.is_none()).into_iter().collect());
                at.into_iter().for_each(|at| rig.look_at(centre(self.draft.board(), at)));
            }
        }
    }

    fn amend(&mut self, amendment: &Amendment) {
        use Amendment::*;
        if self.attempt(|draft| draft.amend(amendment.clone())).is_none() {
            return;
        }
        // An open list may be of a clause that has now moved or gone.
        self.menu
            .take_if(|menu| !matches!((menu, amendment), (Menu::Colour(_), Faction(_, Some(_)))));
        let spec = self.draft.spec();
        match *amendment {
            Unit(_, None) | Faction(_, None) | RemoveUnits(_) => self.unit = None,
            AddObjective => self.open_first_blank(Some(ClauseId::Goal(spec.objectives.len() - 1))),
            AddTrigger(index, ref trigger) => {
                (self.trigger, self.menu) =
                    (Some(index), trigger.then.is_empty().then_some(Menu::Event(index)));
            }
            Trigger(_, None) => self.trigger = None,
            PromoteTrigger(index) => {
                self.trigger = self.trigger.map(|it| after_promotion(it, index))
            }
            AddLesson(_) => self.lesson = Some(spec.lessons.len() - 1),
            Lesson(_, None) => self.lesson = None,
            PromoteLesson(index) => self.lesson = self.lesson.map(|it| after_promotion(it, index)),
            _ => {}
        }
    }

    fn open(&mut self, tab: Tab, item: Option<usize>) {
        (self.tab, self.menu) = (tab, None);
        *(if tab == Tab::Lessons { &mut self.lesson } else { &mut self.trigger }) = item;
    }

    pub(super) fn resize(
        &mut self,
        change: impl FnOnce(&mut Draft) -> Result<Vec<String>, String>,
    ) {
        let removed = self.attempt(change).unwrap_or_default();
        if !removed.is_empty() {
            self.message = Some((tr!("editor-cut-off", removed = words::list(removed)), true));
        }
        (self.selection, self.unit, self.probe) = default();
    }

    /// The copies become what is chosen, ready to be dragged or copied again.
    fn duplicate(&mut self) {
        let units = self.chosen_units();
        if units.is_empty() {
            return self.say(tr!("editor-no-units-chosen"));
        }
        let Some(copies) = self.attempt(|draft| draft.duplicate_units(&units)) else { return };
        self.tab = Tab::Units;
        match self.inspected() {
            Some(_) => self.unit = copies.first().copied(),
            None => {
                self.selection = copies.iter().map(|&it| self.draft.spec().units[it].at).collect()
            }
        }
    }

    /// The selected hex nearest to the middle of the selection.
    fn middle_of_selection(&self) -> Option<Position> {
        let point = |at: &Position| centre(self.draft.board(), *at).xz();
        let mean = self.selection.iter().map(point).sum::<Vec2>() / self.selection.len() as f32;
        self.selection.iter().min_by_key(|at| (point(at).distance(mean) * 100.0) as u32).copied()
    }

    fn copy(&mut self) {
        match self.middle_of_selection() {
            Some(middle) => {
                self.tools.clip = Some(Clip::copy(&self.draft, &self.selection, middle));
                self.say(tr!("editor-copied", hexes = self.selection.len()));
            }
            None => self.say(tr!("editor-nothing-selected")),
        }
    }

    fn delete_selection(&mut self) {
        let selection = std::mem::take(&mut self.selection);
        self.unit = None;
        self.attempt(|draft| draft.erase(&selection));
    }

    /// Changes the piece that is about to be pasted, or else the selection where it lies.
    fn reorient(&mut self, change: impl Fn(&mut Clip)) {
        match (self.middle_of_selection(), &mut self.tools.clip) {
            (_, Some(clip)) if self.tools.tool == Tool::Paste => change(clip),
            (Some(middle), _) => {
                let (mut clip, from) =
                    (Clip::copy(&self.draft, &self.selection, middle), self.selection.clone());
                change(&mut clip);
                self.selection =
                    self.attempt(|draft| clip.relocate(draft, &from, middle)).unwrap_or(from);
            }
            _ => self.say(tr!("editor-nothing-selected")),
        }
    }
}

/// Where an item of a list is, once the one at `promoted` has moved up a place.
fn after_promotion(item: usize, promoted: usize) -> usize {
    match promoted.checked_sub(1) {
        Some(above) if item == promoted => above,
        Some(above) if item == above => promoted,
        _ => item,
    }
}

/// One step of undo lasts as long as a button is held or a field keeps the focus.
fn close_step(
    (mouse, gesture): (Res<ButtonInput<MouseButton>>, Res<Gesture>),
    focus: Res<InputFocus>,
    mut last_focus: Local<Option<Entity>>,
    mut editor: ResMut<Editor>,
) {
    let has_moved = std::mem::replace(&mut *last_focus, focus.get()) != focus.get();
    let is_held = mouse.pressed(MouseButton::Left) || !matches!(*gesture, Gesture::None);
    if has_moved || (focus.get().is_none() && !is_held) {
        let editor = editor.bypass_change_detection();
        editor.draft.commit();
        editor.before_typing = None;
    }
}
