//! Which key triggers which action, and how the keys are listed.

use bevy::prelude::*;

use crate::app::{
    action::{Action, BattleAction, CameraAction, Heading},
    editor::{self, Departure, EditorAction, FileAction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub(super) key: KeyCode,
    pub(super) control: bool,
    pub(super) shift: bool,
    pub(super) alt: bool,
}

fn key(key: KeyCode) -> Chord {
    Chord { key, control: false, shift: false, alt: false }
}

fn shift(code: KeyCode) -> Chord {
    Chord { shift: true, ..key(code) }
}

fn control(code: KeyCode) -> Chord {
    Chord { control: true, ..key(code) }
}

impl Chord {
    fn modifiers(self) -> String {
        let held = [(self.control, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")];
        held.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).collect()
    }

    fn key_name(self) -> String {
        let name = format!("{:?}", self.key);
        let short =
            ["Key", "Digit", "Arrow"].into_iter().find_map(|prefix| name.strip_prefix(prefix));
        match short.unwrap_or(&name) {
            "Escape" => "Esc",
            "Equal" => "+",
            "Minus" => "−",
            "Comma" => ",",
            "Period" => ".",
            "BracketLeft" => "[",
            "BracketRight" => "]",
            "PageUp" => "PgUp",
            "PageDown" => "PgDn",
            name => name,
        }
        .into()
    }
}

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Typing,
    Dialog,
    Battle,
    Editor,
}

/// Keys that are listed together, with what they do.
struct Group {
    contexts: &'static [Context],
    meaning: &'static str,
    keys: Vec<(Chord, Action)>,
}

#[derive(Resource)]
pub(crate) struct Bindings(Vec<Group>);

impl Bindings {
    fn groups(&self, context: Context) -> impl Iterator<Item = &Group> {
        self.0.iter().filter(move |group| group.contexts.contains(&context))
    }

    pub(super) fn action(&self, context: Context, chord: Chord) -> Option<&Action> {
        let mut keys = self.groups(context).flat_map(|group| &group.keys);
        keys.find(|(bound, _)| *bound == chord).map(|(_, action)| action)
    }

    /// The name of an action's first key, or nothing if it has none.
    pub(crate) fn label(&self, action: &Action) -> String {
        let found = self.0.iter().flat_map(|group| &group.keys).find(|(_, bound)| bound == action);
        found.map(|(chord, _)| chord.modifiers() + &chord.key_name()).unwrap_or_default()
    }

    /// Each group's keys, and what they do.
    pub(crate) fn list(&self, context: Context) -> Vec<(String, &'static str)> {
        let names = |group: &Group| {
            let mut modifiers = String::new();
            let name = |(chord, _): &(Chord, Action)| match std::mem::replace(
                &mut modifiers,
                chord.modifiers(),
            ) {
                before if before == chord.modifiers() => chord.key_name(),
                _ => chord.modifiers() + &chord.key_name(),
            };
            group.keys.iter().map(name).collect::<Vec<_>>().join(" ")
        };
        self.groups(context).map(|group| (names(group), group.meaning)).collect()
    }

    fn bind<A: Into<Action>>(
        &mut self,
        contexts: &'static [Context],
        meaning: &'static str,
        keys: impl IntoIterator<Item = (Chord, A)>,
    ) {
        let keys = keys.into_iter().map(|(chord, action)| (chord, action.into())).collect();
        self.0.push(Group { contexts, meaning, keys });
    }

    fn bind_battle(&mut self) {
        use {BattleAction::*, KeyCode as K};
        let here = &[Context::Battle];
        self.bind(here, "Choose a destination", [(key(K::KeyM), Move)]);
        self.bind(
            here,
            "Choose a melee or a ranged target",
            [(key(K::KeyF), Melee), (key(K::KeyR), Ranged)],
        );
        let digits = [K::Digit1, K::Digit2, K::Digit3, K::Digit4].into_iter().enumerate();
        self.bind(here, "Abilities", digits.map(|(slot, digit)| (key(digit), Ability(slot))));
        self.bind(
            here,
            "Change weapons",
            [(key(K::KeyQ), Equip(0)), (shift(K::KeyQ), Equip(1)), (control(K::KeyQ), Equip(2))],
        );
        self.bind(
            here,
            "Evade, delay, flee",
            [(key(K::KeyV), Evade), (key(K::KeyT), Delay), (key(K::KeyL), Flee)],
        );
        self.bind(here, "End the turn", [(key(K::Space), End)]);
        self.bind(here, "Undo", [(key(K::KeyU), Undo), (control(K::KeyZ), Undo)]);
        self.bind(here, "Next unit, when factions take turns", [(key(K::Tab), NextUnit)]);
        // The ring of keys round S has the shape of a hex's six neighbours.
        let ring = |corner, chord: fn(KeyCode) -> Chord, step: fn(Heading) -> BattleAction| {
            let keys = [
                (K::KeyW, 4),
                (K::KeyE, 5),
                (K::KeyA, 3),
                (K::KeyD, 0),
                (K::KeyZ, 2),
                (K::KeyX, 1),
            ];
            keys.map(|(code, sixth)| {
                (Chord { alt: corner, ..chord(code) }, step(Heading { sixth, corner }))
            })
        };
        self.bind(here, "Step the cursor", ring(false, key, StepCursor));
        self.bind(here, "Step the unit", ring(false, shift, StepUnit));
        self.bind(here, "Step the cursor across a corner", ring(true, key, StepCursor));
        self.bind(here, "Step the unit across a corner", ring(true, shift, StepUnit));
        self.bind(
            here,
            "Cursor to the unit, or the next target",
            [(key(K::KeyS), CursorHome), (key(K::KeyN), NextTarget)],
        );
        self.bind(here, "Click the cursor's hex", [(key(K::Enter), Confirm)]);
        self.bind(here, "Add a waypoint (or Shift+click)", [(shift(K::Enter), Waypoint)]);
        self.bind(here, "Show danger over the whole reach", [(key(K::KeyH), Danger)]);
        self.bind(
            here,
            "Scroll the log",
            [(key(K::PageUp), ScrollLog(1)), (key(K::PageDown), ScrollLog(-1))],
        );
        self.bind(
            here,
            "Scroll the turn order",
            [(key(K::BracketLeft), ScrollTracker(-1)), (key(K::BracketRight), ScrollTracker(1))],
        );
        self.bind(here, "Show the briefing", [(key(K::KeyB), Briefing)]);
    }

    fn bind_editor(&mut self) {
        use {EditorAction::*, KeyCode as K, editor::Tool as T};
        let (here, anywhere) = (&[Context::Editor], &[Context::Editor, Context::Typing]);
        let tool = |(code, tool)| (key(code), Tool(tool));
        self.bind(
            here,
            "Brush, line, fill, eyedropper",
            [(K::KeyB, T::Brush), (K::KeyL, T::Line), (K::KeyF, T::Fill), (K::KeyI, T::Eyedropper)]
                .map(tool),
        );
        self.bind(
            here,
            "Raise, lower, level",
            [(K::KeyR, T::Raise), (K::KeyD, T::Lower), (K::KeyE, T::Level)].map(tool),
        );
        self.bind(
            here,
            "Select, unit, zone, probe",
            [(K::KeyS, T::Select), (K::KeyU, T::Unit), (K::KeyZ, T::Zone), (K::KeyP, T::Probe)]
                .map(tool),
        );
        self.bind(
            here,
            "Brush size",
            [(key(K::BracketLeft), GrowBrush(-1)), (key(K::BracketRight), GrowBrush(1))],
        );
        self.bind(here, "Next symmetry", [(key(K::KeyY), NextSymmetry)]);
        self.bind(
            here,
            "Copy, cut, paste",
            [(control(K::KeyC), Copy), (control(K::KeyX), Cut), (control(K::KeyV), Paste)],
        );
        self.bind(
            here,
            "Turn or mirror the selection or the copy",
            [(key(K::KeyT), TurnClip), (key(K::KeyM), MirrorClip)],
        );
        self.bind(
            here,
            "Clear the selection, or delete the unit",
            [(key(K::Delete), Delete), (key(K::Backspace), Delete)],
        );
        let both = |code| Chord { shift: true, ..control(code) };
        self.bind(
            here,
            "Undo, redo",
            [(control(K::KeyZ), Undo), (control(K::KeyY), Redo), (both(K::KeyZ), Redo)],
        );
        self.bind(
            here,
            "Sight, reach, colliders, from above",
            [
                (K::Digit1, Sight),
                (K::Digit2, Reach),
                (K::Digit3, Colliders),
                (K::Digit4, FromAbove),
            ]
            .map(|(code, view)| (key(code), view)),
        );
        self.bind(
            here,
            "New, open",
            [(control(K::KeyN), FileAction::ShowNew), (control(K::KeyO), FileAction::ShowOpen)],
        );
        self.bind(
            anywhere,
            "Save, save as",
            [(control(K::KeyS), FileAction::Save(None)), (both(K::KeyS), FileAction::SaveAs(None))],
        );
        self.bind(anywhere, "Play-test", [(key(K::F5), PlayTest)]);
        self.bind(
            here,
            "Leave the editor",
            [(control(K::KeyW), FileAction::Depart(Departure::Menu))],
        );
        self.bind(
            &[Context::Battle, Context::Dialog],
            "Back to the editor, in a play-test",
            [(key(K::F5), BattleAction::EndPlayTest)],
        );
    }

    fn bind_camera(&mut self) {
        use {CameraAction::*, KeyCode as K};
        let boards = &[Context::Battle, Context::Editor];
        let arrows = [
            (K::ArrowLeft, Pan(-1, 0)),
            (K::ArrowRight, Pan(1, 0)),
            (K::ArrowUp, Pan(0, 1)),
            (K::ArrowDown, Pan(0, -1)),
        ];
        self.bind(
            boards,
            "Pan (or drag with the middle button)",
            arrows.map(|(code, pan)| (key(code), pan)),
        );
        let turns = [
            (K::ArrowLeft, Orbit(-1)),
            (K::ArrowRight, Orbit(1)),
            (K::ArrowUp, Tilt(1)),
            (K::ArrowDown, Tilt(-1)),
        ];
        self.bind(
            boards,
            "Orbit (or drag with the right button)",
            turns.map(|(code, turn)| (shift(code), turn)),
        );
        self.bind(
            boards,
            "Zoom (or the wheel)",
            [(key(K::Equal), Zoom(1)), (key(K::Minus), Zoom(-1))],
        );
        self.bind(boards, "Frame the board", [(key(K::Home), Frame)]);
        self.bind(boards, "Show or hide the grid", [(key(K::KeyG), Action::Grid)]);
    }
}

impl Default for Bindings {
    fn default() -> Self {
        use {Context::*, KeyCode as K};
        let mut bindings = Self(Vec::new());
        bindings.bind_battle();
        bindings.bind_editor();
        bindings.bind_camera();
        let arrows = [(K::ArrowUp, -1), (K::ArrowLeft, -1), (K::ArrowDown, 1), (K::ArrowRight, 1)];
        bindings.bind(
            &[Dialog],
            "Choose a button",
            arrows.map(|(code, step)| (key(code), Action::Focus(step))),
        );
        bindings.bind(
            &[Typing, Dialog, Battle, Editor],
            "Back out",
            [(key(K::Escape), Action::Back)],
        );
        bindings.bind(&[Dialog, Battle, Editor], "This list", [(key(K::F1), Action::Help)]);
        bindings
    }
}
