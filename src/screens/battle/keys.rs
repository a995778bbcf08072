//! The default keys of a battle and of a replay.

use bevy::prelude::*;

use super::action::{BattleAction, Heading, ReplayAction, SaveAction};
use crate::{
    input::{Bindings, Chord, KeyContext, Keymap, control, key, shift},
    play::ReplayCommand,
};

pub(super) const BATTLE_KEYS: Keymap = Keymap("Battle keys");
pub(super) const REPLAY_KEYS: Keymap = Keymap("Replay keys");

pub(super) fn plugin(app: &mut App) {
    let keys = &mut app.world_mut().resource_mut::<Bindings>();
    bind_battle(keys);
    bind_replay(keys);
}

fn bind_battle(keys: &mut Bindings) {
    use {BattleAction::*, KeyCode as K};
    let here = &[KeyContext::Board(BATTLE_KEYS)];
    keys.bind("move", here, "Choose a destination", [(key(K::KeyM), Move)]);
    keys.bind(
        "attack",
        here,
        "Choose a melee or a ranged target",
        [(key(K::KeyF), Melee), (key(K::KeyR), Ranged)],
    );
    let digits = [K::Digit1, K::Digit2, K::Digit3, K::Digit4].into_iter().enumerate();
    keys.bind(
        "abilities",
        here,
        "Abilities",
        digits.map(|(slot, digit)| (key(digit), Ability(slot))),
    );
    keys.bind(
        "equip",
        here,
        "Change weapons",
        [(key(K::KeyQ), Equip(0)), (shift(K::KeyQ), Equip(1)), (control(K::KeyQ), Equip(2))],
    );
    keys.bind(
        "stances",
        here,
        "Evade, delay, flee",
        [(key(K::KeyV), Evade), (key(K::KeyT), Delay), (key(K::KeyL), Flee)],
    );
    keys.bind("end", here, "End the turn", [(key(K::Space), End)]);
    keys.bind("undo", here, "Undo", [(key(K::KeyU), Undo), (control(K::KeyZ), Undo)]);
    keys.bind("next_unit", here, "Next unit, when factions take turns", [(key(K::Tab), NextUnit)]);
    // The ring of keys round S has the shape of a hex's six neighbours.
    let ring = |corner, chord: fn(KeyCode) -> Chord, step: fn(Heading) -> BattleAction| {
        let keys =
            [(K::KeyW, 4), (K::KeyE, 5), (K::KeyA, 3), (K::KeyD, 0), (K::KeyZ, 2), (K::KeyX, 1)];
        keys.map(|(code, sixth)| {
            (Chord { alt: corner, ..chord(code) }, step(Heading { sixth, corner }))
        })
    };
    keys.bind("step_cursor", here, "Step the cursor", ring(false, key, StepCursor)).repeating();
    keys.bind("step_unit", here, "Step the unit", ring(false, shift, StepUnit)).repeating();
    keys.bind(
        "corner_cursor",
        here,
        "Step the cursor across a corner",
        ring(true, key, StepCursor),
    )
    .repeating();
    keys.bind("corner_unit", here, "Step the unit across a corner", ring(true, shift, StepUnit))
        .repeating();
    keys.bind(
        "jump",
        here,
        "Cursor to the unit, or the next target",
        [(key(K::KeyS), CursorHome), (key(K::KeyN), NextTarget)],
    );
    keys.bind("confirm", here, "Click the cursor's hex", [(key(K::Enter), Confirm)]);
    keys.bind("waypoint", here, "Add a waypoint (or Shift+click)", [(shift(K::Enter), Waypoint)]);
    keys.bind("danger", here, "Show danger over the whole reach", [(key(K::KeyH), Danger)]);
    keys.bind(
        "log",
        &[KeyContext::Board(BATTLE_KEYS), KeyContext::Board(REPLAY_KEYS)],
        "Scroll the log",
        [(key(K::PageUp), ScrollLog(1)), (key(K::PageDown), ScrollLog(-1))],
    )
    .repeating();
    keys.bind(
        "tracker",
        here,
        "Scroll the turn order",
        [(key(K::BracketLeft), ScrollTracker(-1)), (key(K::BracketRight), ScrollTracker(1))],
    );
    keys.bind("briefing", here, "Show the briefing", [(key(K::KeyB), Briefing)]);
    keys.bind(
        "quick",
        here,
        "Quick save, quick load",
        [(key(K::F8), SaveAction::QuickSave), (key(K::F9), SaveAction::QuickLoad)],
    );

    keys.bind(
        "end_play_test",
        &[KeyContext::Board(BATTLE_KEYS), KeyContext::Board(REPLAY_KEYS), KeyContext::Dialog],
        "Back to the editor, in a play-test",
        [(key(K::F5), BattleAction::EndPlayTest)],
    );
}

fn bind_replay(keys: &mut Bindings) {
    use {
        KeyCode as K,
        ReplayAction::{Hurry, Review, TakeOver},
    };
    let here = &[KeyContext::Board(REPLAY_KEYS)];
    keys.bind("replay_play", here, "Play or pause", [(key(K::Space), ReplayCommand::PlayOrPause)]);
    keys.bind(
        "replay_step",
        here,
        "One order back, or on",
        [(key(K::Comma), ReplayCommand::Back), (key(K::Period), ReplayCommand::Forward)],
    )
    .repeating();
    keys.bind(
        "replay_ends",
        here,
        "To the start, or the end",
        [
            (shift(K::Comma), ReplayCommand::Seek(0)),
            (shift(K::Period), ReplayCommand::Seek(usize::MAX)),
        ],
    );
    keys.bind(
        "replay_speed",
        here,
        "Slower, faster",
        [(key(K::BracketLeft), Hurry(-1)), (key(K::BracketRight), Hurry(1))],
    );
    keys.bind("review", here, "Show or hide the review", [(key(K::KeyR), Review)]);
    keys.bind("take_over", here, "Take over from here", [(key(K::KeyT), TakeOver)]);
}
