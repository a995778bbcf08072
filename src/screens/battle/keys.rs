//! The default keys of a battle and of a replay.

use bevy::prelude::*;

use super::action::{BattleAction, Heading, ReplayAction, SaveAction};
use crate::{
    input::{
        Bindings, Chord, KeyContext, Keymap, PadButton as B, Way::*, control, key, pad, shift,
        triggered,
    },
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
    keys.bind("move", here, || tr!("keys-move"), [(key(K::KeyM), Move)])
        .on_pad([pad(B::Cross(Up))]);
    keys.bind(
        "attack",
        here,
        || tr!("keys-attack"),
        [(key(K::KeyF), Melee), (key(K::KeyR), Ranged)],
    )
    .on_pad([Left, Right].map(B::Cross).map(pad));
    let digits = [K::Digit1, K::Digit2, K::Digit3, K::Digit4].into_iter().enumerate();
    keys.bind(
        "abilities",
        here,
        || tr!("keys-abilities"),
        digits.map(|(slot, digit)| (key(digit), Ability(slot))),
    )
    .on_pad([B::A, B::X, B::Y, B::B].map(triggered));
    keys.bind(
        "equip",
        here,
        || tr!("keys-equip"),
        [
            (key(K::KeyQ), Equip(0)),
            (shift(K::KeyQ), Equip(1)),
            (Chord { alt: true, ..key(K::KeyQ) }, Equip(2)),
        ],
    )
    .on_pad([triggered(B::RightBumper)]);
    keys.bind(
        "stances",
        here,
        || tr!("keys-stances"),
        [(key(K::KeyV), Evade), (key(K::KeyT), Delay), (key(K::KeyL), Flee)],
    )
    .on_pad([pad(B::Cross(Down))]);
    keys.bind("end", here, || tr!("keys-end"), [(key(K::Space), End)]).on_pad([pad(B::Y)]);
    keys.bind("undo", here, || tr!("keys-undo"), [(key(K::KeyU), Undo), (control(K::KeyZ), Undo)])
        .on_pad([pad(B::View)]);
    keys.bind("next_unit", here, || tr!("keys-next-unit"), [(key(K::Tab), NextUnit)])
        .on_pad([pad(B::LeftBumper)]);
    // The ring of keys round S has the shape of a hex's six neighbours.
    let ring = |corner, chord: fn(KeyCode) -> Chord, step: fn(Heading) -> BattleAction| {
        let keys =
            [(K::KeyW, 4), (K::KeyE, 5), (K::KeyA, 3), (K::KeyD, 0), (K::KeyZ, 2), (K::KeyX, 1)];
        keys.map(|(code, sixth)| {
            (Chord { alt: corner, ..chord(code) }, step(Heading { sixth, corner }))
        })
    };
    keys.bind("step_cursor", here, || tr!("keys-step-cursor"), ring(false, key, StepCursor))
        .on_pad([4, 5, 3, 0, 2, 1].map(B::LeftStick).map(pad))
        .positional()
        .repeating();
    keys.bind("step_unit", here, || tr!("keys-step-unit"), ring(false, shift, StepUnit))
        .positional()
        .repeating();
    keys.bind("corner_cursor", here, || tr!("keys-corner-cursor"), ring(true, key, StepCursor))
        .positional()
        .repeating();
    keys.bind("corner_unit", here, || tr!("keys-corner-unit"), ring(true, shift, StepUnit))
        .positional()
        .repeating();
    keys.bind(
        "jump",
        here,
        || tr!("keys-jump"),
        [(key(K::KeyS), CursorHome), (key(K::KeyN), NextTarget)],
    )
    .on_pad([B::LeftThumb, B::RightBumper].map(pad));
    keys.bind("confirm", here, || tr!("keys-confirm"), [(key(K::Enter), Confirm)])
        .on_pad([pad(B::A)]);
    keys.bind("waypoint", here, || tr!("keys-waypoint"), [(shift(K::Enter), Waypoint)])
        .on_pad([triggered(B::LeftThumb)]);
    keys.bind("danger", here, || tr!("keys-danger"), [(key(K::KeyH), Danger)])
        .on_pad([triggered(B::Cross(Left))]);
    keys.bind("exposure", here, || tr!("keys-exposure"), [(key(K::KeyC), Exposure)])
        .on_pad([triggered(B::Cross(Right))]);
    keys.bind("hint", here, || tr!("keys-hint"), [(key(K::KeyI), Hint)])
        .on_pad([triggered(B::LeftBumper)]);
    keys.bind(
        "log",
        &[KeyContext::Board(BATTLE_KEYS), KeyContext::Board(REPLAY_KEYS)],
        || tr!("keys-log"),
        [(key(K::PageUp), ScrollLog(1)), (key(K::PageDown), ScrollLog(-1))],
    )
    .on_pad([Up, Down].map(B::Cross).map(triggered))
    .repeating();
    keys.bind(
        "whole_log",
        &[KeyContext::Board(BATTLE_KEYS), KeyContext::Board(REPLAY_KEYS)],
        || tr!("keys-whole-log"),
        [(key(K::KeyJ), ToggleLog)],
    )
    .on_pad([triggered(B::RightTrigger)]);
    keys.bind("hold_forecast", here, || tr!("keys-hold-forecast"), [(key(K::KeyP), HoldForecast)])
        .on_pad([pad(B::RightTrigger)]);
    keys.bind(
        "tracker",
        here,
        || tr!("keys-tracker"),
        [(key(K::BracketLeft), ScrollTracker(-1)), (key(K::BracketRight), ScrollTracker(1))],
    );
    keys.bind("briefing", here, || tr!("keys-briefing"), [(key(K::KeyB), Briefing)]);
    keys.bind(
        "quick",
        here,
        || tr!("keys-quick"),
        [(key(K::F8), SaveAction::QuickSave), (key(K::F9), SaveAction::QuickLoad)],
    );

    keys.bind(
        "end_play_test",
        &[KeyContext::Board(BATTLE_KEYS), KeyContext::Board(REPLAY_KEYS), KeyContext::Dialog],
        || tr!("keys-end-play-test"),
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
        || tr!("keys-replay-play"),
        [(key(K::Space), ReplayCommand::PlayOrPause)],
    )
    .on_pad([pad(B::A)]);
    keys.bind(
        "replay_step",
        here,
        || tr!("keys-replay-step"),
        [(key(K::Comma), ReplayCommand::Back), (key(K::Period), ReplayCommand::Forward)],
    )
    .on_pad([B::LeftBumper, B::RightBumper].map(pad))
    .repeating();
    keys.bind(
        "replay_ends",
        here,
        || tr!("keys-replay-ends"),
        [
            (shift(K::Comma), ReplayCommand::Seek(0)),
            (shift(K::Period), ReplayCommand::Seek(usize::MAX)),
        ],
    )
    .on_pad([B::LeftBumper, B::RightBumper].map(triggered));
    keys.bind(
        "replay_speed",
        here,
        || tr!("keys-replay-speed"),
        [(key(K::BracketLeft), Hurry(-1)), (key(K::BracketRight), Hurry(1))],
    )
    .on_pad([Left, Right].map(B::Cross).map(pad));
    keys.bind("review", here, || tr!("keys-review"), [(key(K::KeyR), Review)]).on_pad([pad(B::Y)]);
    keys.bind("take_over", here, || tr!("keys-take-over"), [(key(K::KeyT), TakeOver)])
        .on_pad([triggered(B::Y)]);
}
