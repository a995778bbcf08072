//! The keys that actions have until the player changes them.

use bevy::prelude::*;

use super::{
    Bindings, Context,
    chord::{Chord, control, key, shift},
};
use crate::{
    app::{
        action::{Action, BattleAction, CameraAction, Heading, ReplayAction},
        editor::{self, Departure, EditorAction, FileAction},
    },
    play::ReplayCommand,
};

impl Bindings {
    fn bind_battle(&mut self) {
        use {BattleAction::*, KeyCode as K};
        let here = &[Context::Battle];
        self.bind("move", here, "Choose a destination", [(key(K::KeyM), Move)]);
        self.bind(
            "attack",
            here,
            "Choose a melee or a ranged target",
            [(key(K::KeyF), Melee), (key(K::KeyR), Ranged)],
        );
        let digits = [K::Digit1, K::Digit2, K::Digit3, K::Digit4].into_iter().enumerate();
        self.bind(
            "abilities",
            here,
            "Abilities",
            digits.map(|(slot, digit)| (key(digit), Ability(slot))),
        );
        self.bind(
            "equip",
            here,
            "Change weapons",
            [(key(K::KeyQ), Equip(0)), (shift(K::KeyQ), Equip(1)), (control(K::KeyQ), Equip(2))],
        );
        self.bind(
            "stances",
            here,
            "Evade, delay, flee",
            [(key(K::KeyV), Evade), (key(K::KeyT), Delay), (key(K::KeyL), Flee)],
        );
        self.bind("end", here, "End the turn", [(key(K::Space), End)]);
        self.bind("undo", here, "Undo", [(key(K::KeyU), Undo), (control(K::KeyZ), Undo)]);
        self.bind(
            "next_unit",
            here,
            "Next unit, when factions take turns",
            [(key(K::Tab), NextUnit)],
        );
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
        self.bind("step_cursor", here, "Step the cursor", ring(false, key, StepCursor));
        self.bind("step_unit", here, "Step the unit", ring(false, shift, StepUnit));
        self.bind(
            "corner_cursor",
            here,
            "Step the cursor across a corner",
            ring(true, key, StepCursor),
        );
        self.bind(
            "corner_unit",
            here,
            "Step the unit across a corner",
            ring(true, shift, StepUnit),
        );
        self.bind(
            "jump",
            here,
            "Cursor to the unit, or the next target",
            [(key(K::KeyS), CursorHome), (key(K::KeyN), NextTarget)],
        );
        self.bind("confirm", here, "Click the cursor's hex", [(key(K::Enter), Confirm)]);
        self.bind(
            "waypoint",
            here,
            "Add a waypoint (or Shift+click)",
            [(shift(K::Enter), Waypoint)],
        );
        self.bind("danger", here, "Show danger over the whole reach", [(key(K::KeyH), Danger)]);
        self.bind(
            "log",
            &[Context::Battle, Context::Replay],
            "Scroll the log",
            [(key(K::PageUp), ScrollLog(1)), (key(K::PageDown), ScrollLog(-1))],
        );
        self.bind(
            "tracker",
            here,
            "Scroll the turn order",
            [(key(K::BracketLeft), ScrollTracker(-1)), (key(K::BracketRight), ScrollTracker(1))],
        );
        self.bind("briefing", here, "Show the briefing", [(key(K::KeyB), Briefing)]);
        self.bind(
            "quick",
            here,
            "Quick save, quick load",
            [(key(K::F8), QuickSave), (key(K::F9), QuickLoad)],
        );
    }

    fn bind_replay(&mut self) {
        use {
            KeyCode as K,
            ReplayAction::{Hurry, Review, TakeOver},
        };
        let (here, cue) = (&[Context::Replay], |(chord, cue)| (chord, ReplayAction::Cue(cue)));
        self.bind(
            "replay_play",
            here,
            "Play or pause",
            [cue((key(K::Space), ReplayCommand::PlayOrPause))],
        );
        self.bind(
            "replay_step",
            here,
            "One order back, or on",
            [(key(K::Comma), ReplayCommand::Back), (key(K::Period), ReplayCommand::Forward)]
                .map(cue),
        );
        self.bind(
            "replay_ends",
            here,
            "To the start, or the end",
            [
                (shift(K::Comma), ReplayCommand::Seek(0)),
                (shift(K::Period), ReplayCommand::Seek(usize::MAX)),
            ]
            .map(cue),
        );
        self.bind(
            "replay_speed",
            here,
            "Slower, faster",
            [(key(K::BracketLeft), Hurry(-1)), (key(K::BracketRight), Hurry(1))],
        );
        self.bind("review", here, "Show or hide the review", [(key(K::KeyR), Review)]);
        self.bind("take_over", here, "Take over from here", [(key(K::KeyT), TakeOver)]);
    }

    fn bind_editor(&mut self) {
        use {EditorAction::*, KeyCode as K, editor::Tool as T};
        let (here, anywhere) = (&[Context::Editor], &[Context::Editor, Context::Typing]);
        let tool = |(code, tool)| (key(code), Tool(tool));
        self.bind(
            "paint_tools",
            here,
            "Brush, line, fill, eyedropper",
            [(K::KeyB, T::Brush), (K::KeyL, T::Line), (K::KeyF, T::Fill), (K::KeyI, T::Eyedropper)]
                .map(tool),
        );
        self.bind(
            "ground_tools",
            here,
            "Raise, lower, level",
            [(K::KeyR, T::Raise), (K::KeyD, T::Lower), (K::KeyE, T::Level)].map(tool),
        );
        self.bind(
            "other_tools",
            here,
            "Select, unit, zone, probe",
            [(K::KeyS, T::Select), (K::KeyU, T::Unit), (K::KeyZ, T::Zone), (K::KeyP, T::Probe)]
                .map(tool),
        );
        self.bind(
            "brush_size",
            here,
            "Brush size",
            [(key(K::BracketLeft), GrowBrush(-1)), (key(K::BracketRight), GrowBrush(1))],
        );
        self.bind("symmetry", here, "Next symmetry", [(key(K::KeyY), NextSymmetry)]);
        self.bind(
            "clipboard",
            here,
            "Copy, cut, paste",
            [(control(K::KeyC), Copy), (control(K::KeyX), Cut), (control(K::KeyV), Paste)],
        );
        self.bind(
            "reorient",
            here,
            "Turn or mirror the selection or the copy",
            [(key(K::KeyT), TurnClip), (key(K::KeyM), MirrorClip)],
        );
        self.bind(
            "delete",
            here,
            "Clear the selection, or delete the unit",
            [(key(K::Delete), Delete), (key(K::Backspace), Delete)],
        );
        let both = |code| Chord { shift: true, ..control(code) };
        self.bind(
            "history",
            here,
            "Undo, redo",
            [(control(K::KeyZ), Undo), (control(K::KeyY), Redo), (both(K::KeyZ), Redo)],
        );
        self.bind(
            "views",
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
            "open",
            here,
            "New, open",
            [(control(K::KeyN), FileAction::ShowNew), (control(K::KeyO), FileAction::ShowOpen)],
        );
        self.bind(
            "save",
            anywhere,
            "Save, save as",
            [(control(K::KeyS), FileAction::Save(None)), (both(K::KeyS), FileAction::SaveAs(None))],
        );
        self.bind("export", here, "Export with its mods", [(control(K::KeyE), FileAction::Export)]);
        self.bind(
            "balance",
            anywhere,
            "Start or cancel the balance report",
            [(key(K::F6), editor::BalanceAction::Toggle)],
        );
        self.bind("play_test", anywhere, "Play-test", [(key(K::F5), PlayTest)]);
        self.bind(
            "leave",
            here,
            "Leave the editor",
            [(control(K::KeyW), FileAction::Depart(Departure::Menu))],
        );
        self.bind(
            "end_play_test",
            &[Context::Battle, Context::Replay, Context::Dialog],
            "Back to the editor, in a play-test",
            [(key(K::F5), BattleAction::EndPlayTest)],
        );
    }

    fn bind_camera(&mut self) {
        use {CameraAction::*, KeyCode as K};
        let boards = &[Context::Battle, Context::Replay, Context::Editor];
        let arrows = [
            (K::ArrowLeft, Pan(-1, 0)),
            (K::ArrowRight, Pan(1, 0)),
            (K::ArrowUp, Pan(0, 1)),
            (K::ArrowDown, Pan(0, -1)),
        ];
        self.bind(
            "pan",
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
            "orbit",
            boards,
            "Orbit (or drag with the right button)",
            turns.map(|(code, turn)| (shift(code), turn)),
        );
        self.bind(
            "zoom",
            boards,
            "Zoom (or the wheel)",
            [(key(K::Equal), Zoom(1)), (key(K::Minus), Zoom(-1))],
        );
        self.bind("frame", boards, "Frame the board", [(key(K::Home), Frame)]);
        self.bind("grid", boards, "Show or hide the grid", [(key(K::KeyG), Action::Grid)]);
    }
}

impl Default for Bindings {
    fn default() -> Self {
        use {Context::*, KeyCode as K};
        let mut bindings = Self::none();
        bindings.bind_battle();
        bindings.bind_replay();
        bindings.bind_editor();
        bindings.bind_camera();
        let arrows = [(K::ArrowUp, -1), (K::ArrowLeft, -1), (K::ArrowDown, 1), (K::ArrowRight, 1)];
        bindings.bind(
            "focus",
            &[Dialog],
            "Choose a button",
            arrows.map(|(code, step)| (key(code), Action::Focus(step))),
        );
        bindings.bind(
            "back",
            &[Typing, Dialog, Battle, Replay, Editor],
            "Back out",
            [(key(K::Escape), Action::Back)],
        );
        bindings.bind(
            "help",
            &[Dialog, Battle, Replay, Editor],
            "This list",
            [(key(K::F1), Action::Help)],
        );
        bindings
    }
}
