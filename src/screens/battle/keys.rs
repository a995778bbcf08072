//! The default keys of a battle and of a replay.

use bevy::prelude::*;

use super::action::{BattleAction, Heading, ReplayAction, SaveAction};
use crate::{
    input::{Bindings, Chord, KeyContext, Keymap, control, key, shift},
    locale::tr,
    play::ReplayCommand,
};

pub(super) const BATTLE_KEYS: Keymap = Keymap { id: "battle", title: || tr!("keymap-battle") };
pub(super) const REPLAY_KEYS: Keymap = Keymap { id: "replay", title: || tr!("keymap-replay") };

pub(super) fn plugin(app: &mut App) {
    let keys = &mut app.world_mut().resource_mut::<Bindings>();
    bind_battle(keys);
    bind_replay(keys);
}

fn bind_battle(keys: &mut Bindings) {
    use {BattleAction::*, KeyCode as K};
    let here = &[KeyContext::Board(BATTLE_KEYS)];
    keys.bind("move", here, tr!("keys-move"), [(key(K::KeyM), Move)]);
    keys.bind("attack", here, tr!("keys-attack"), [(key(K::KeyF), Melee), (key(K::KeyR), Ranged)]);
    let digits = [K::Digit1, K::Digit2, K::Digit3, K::Digit4].into_iter().enumerate();
    keys.bind(
        "abilities",
        here,
        tr!("keys-abilities"),
        digits.map(|(slot, digit)| (key(digit), Ability(slot))),
    );
    keys.bind(
        "equip",
        here,
        tr!("keys-equip"),
        [
            (key(K::KeyQ), Equip(0)),
            (shift(K::KeyQ), Equip(1)),
            (Chord { alt: true, ..key(K::KeyQ) }, Equip(2)),
        ],
    );
    keys.bind(
        "stances",
        here,
        tr!("keys-stances"),
        [(key(K::KeyV), Evade), (key(K::KeyT), Delay), (key(K::KeyL), Flee)],
    );
    keys.bind("end", here, tr!("keys-end"), [(key(K::Space), End)]);
    keys.bind("undo", here, tr!("keys-undo"), [(key(K::KeyU), Undo), (control(K::KeyZ), Undo)]);
    keys.bind("next_unit", here, tr!("keys-next-unit"), [(key(K::Tab), NextUnit)]);
    // The ring of keys round S has the shape of a hex's six neighbours.
    let ring = |corner, chord: fn(KeyCode) -> Chord, step: fn(Heading) -> BattleAction| {
        let keys =
            [(K::KeyW, 4), (K::KeyE, 5), (K::KeyA, 3), (K::KeyD, 0), (K::KeyZ, 2), (K::KeyX, 1)];
        keys.map(|(code, sixth)| {
            (Chord { alt: corner, ..chord(code) }, step(Heading { sixth, corner }))
        })
    };
    keys.bind("step_cursor", here, tr!("keys-step-cursor"), ring(false, key, StepCursor))
        .positional()
        .repeating();
    keys.bind("step_unit", here, tr!("keys-step-unit"), ring(false, shift, StepUnit))
        .positional()
        .repeating();
    keys.bind("corner_cursor", here, tr!("keys-corner-cursor"), ring(true, key, StepCursor))
        .positional()
        .repeating();
    keys.bind("corner_unit", here, tr!("keys-corner-unit"), ring(true, shift, StepUnit))
        .positional()
        .repeating();
    keys.bind(
        "jump",
        here,
        tr!("keys-jump"),
        [(key(K::KeyS), CursorHome), (key(K::KeyN), NextTarget)],
    );
    keys.bind("confirm", here, tr!("keys-confirm"), [(key(K::Enter), Confirm)]);
    keys.bind("waypoint", here, tr!("keys-waypoint"), [(shift(K::Enter), Waypoint)]);
    keys.bind("danger", here, tr!("keys-danger"), [(key(K::KeyH), Danger)]);
    keys.bind("exposure", here, tr!("keys-exposure"), [(key(K::KeyC), Exposure)]);
    keys.bind("hint", here, tr!("keys-hint"), [(key(K::KeyI), Hint)]);
    keys.bind(
        "log",
        &[KeyContext::Board(BATTLE_KEYS), KeyContext::Board(REPLAY_KEYS)],
        tr!("keys-log"),
        [(key(K::PageUp), ScrollLog(1)), (key(K::PageDown), ScrollLog(-1))],
    )
    .repeating();
    keys.bind(
        "whole_log",
        &[KeyContext::Board(BATTLE_KEYS), KeyContext::Board(REPLAY_KEYS)],
        tr!("keys-whole-log"),
        [(key(K::KeyJ), ToggleLog)],
    );
    keys.bind("hold_forecast", here, tr!("keys-hold-forecast"), [(key(K::KeyP), HoldForecast)]);
    keys.bind(
        "tracker",
        here,
        tr!("keys-tracker"),
        [(key(K::BracketLeft), ScrollTracker(-1)), (key(K::BracketRight), ScrollTracker(1))],
    );
    keys.bind("briefing", here, tr!("keys-briefing"), [(key(K::KeyB), Briefing)]);
    keys.bind(
        "quick",
        here,
        tr!("keys-quick"),
        [(key(K::F8), SaveAction::QuickSave), (key(K::F9), SaveAction::QuickLoad)],
    );

    keys.bind(
        "end_play_test",
        &[KeyContext::Board(BATTLE_KEYS), KeyContext::Board(REPLAY_KEYS), KeyContext::Dialog],
        tr!("keys-end-play-test"),
        [(key(K::F5), BattleAction::EndPlayTest)],
    );
}

fn bind_replay(keys: &mut Bindings) {
    use {
        KeyCode as K,
        ReplayAction::{Hurry, Review, TakeOver},
    };
    let here = &[KeyContext::Board(REPLAY_KEYS)];
    keys.bind(
        "replay_play",
        here,
        tr!("keys-replay-play"),
        [(key(K::Space), ReplayCommand::PlayOrPause)],
    );
    keys.bind(
        "replay_step",
        here,
        tr!("keys-replay-step"),
        [(key(K::Comma), ReplayCommand::Back), (key(K::Period), ReplayCommand::Forward)],
    )
    .repeating();
    keys.bind(
        "replay_ends",
        here,
        tr!("keys-replay-ends"),
        [
            (shift(K::Comma), ReplayCommand::Seek(0)),
            (shift(K::Period), ReplayCommand::Seek(usize::MAX)),
        ],
    );
    keys.bind(
        "replay_speed",
        here,
        tr!("keys-replay-speed"),
        [(key(K::BracketLeft), Hurry(-1)), (key(K::BracketRight), Hurry(1))],
    );
    keys.bind("review", here, tr!("keys-review"), [(key(K::KeyR), Review)]);
    keys.bind("take_over", here, tr!("keys-take-over"), [(key(K::KeyT), TakeOver)]);
}
