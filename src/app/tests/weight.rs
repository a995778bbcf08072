//! What moves for show, and that reduced motion stills it.

use bevy::prelude::*;

use super::{LAWN, driver::Game};
use crate::{play::Phase, preferences::Settings, scene::CameraRig, tests::scene::at};

fn in_battle(level: &str, reduced_motion: bool) -> Game {
    let mut game = Game::in_battle(level);
    let mut settings = game.app.world_mut().resource_mut::<Settings>();
    (settings.reduced_motion, settings.animation_speed) = (reduced_motion, 1.0);
    game
}

/// What is seen in each frame after a key, until the battle needs a person.
fn film<T>(game: &mut Game, key: KeyCode, see: impl Fn(&mut Game) -> T) -> Vec<T> {
    game.set_key(key, super::driver::meaning_of(key), bevy::input::ButtonState::Pressed);
    game.set_key(key, super::driver::meaning_of(key), bevy::input::ButtonState::Released);
    let frames = std::cell::RefCell::new(Vec::new());
    game.until(|game| {
        frames.borrow_mut().push(see(game));
        frames.borrow().len() > 5
            && (game.phase() == Phase::Over || game.phase() == Phase::AwaitingOrder)
    });
    frames.into_inner()
}

#[test]
fn a_kill_slows_time_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut game = in_battle(LAWN, reduced_motion);
        game.press(KeyCode::KeyN);
        let speeds =
            film(&mut game, KeyCode::Enter, |game| game.get::<Time<Virtual>>().relative_speed());
        assert_eq!(
            (speeds.iter().any(|&it| it < 1.0), speeds.last()),
            (!reduced_motion, Some(&1.0))
        );
    }
}

#[test]
fn the_camera_goes_toward_the_computers_unit_and_comes_back() {
    let far = LAWN
        .replace(", stance: Hold", "")
        .replace("(4, 2)", "(6, 0)")
        .replace("health: 1)", "health: 1, movement: 1)");
    let mut game = in_battle(&far, false);
    let middle = |game: &mut Game| game.get::<CameraRig>().hex_in_the_middle(game.shown().board());
    let (rest, board) = (middle(&mut game), game.shown().board().clone());
    game.press(KeyCode::Space);
    let frames = film(&mut game, KeyCode::Space, middle);

    assert!(frames.iter().any(|&it| board.distance(it, at(6, 0)) < board.distance(rest, at(6, 0))));
    assert_eq!(middle(&mut game), rest);
}
