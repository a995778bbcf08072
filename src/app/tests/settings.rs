//! The settings page, the keys that it changes, and its warnings.

use bevy::{prelude::*, ui_widgets::Slider};

use super::{
    LAWN,
    driver::{Game, home},
};
use crate::{
    first_screen::FirstScreen,
    input::{Bindings, Rebinding, key},
    play::Phase,
    preferences::Settings,
};

fn default_keys() -> Bindings {
    Game::at_title().get::<Bindings>().clone()
}

#[test]
fn no_key_means_two_things_at_once() {
    let bindings = default_keys();

    assert_eq!(bindings.check(), Ok(()));
    // The grid would get M, which mirrors in the editor.
    assert!(bindings.rebound("move", 0, key(KeyCode::KeyG).into()).unwrap_err().contains("clash"));
    assert!(bindings.rebound("save", 0, key(KeyCode::KeyK).into()).unwrap_err().contains("typing"));
}

#[test]
fn a_stored_key_wins_over_a_default_that_has_it_too() {
    let mut bindings = default_keys();

    bindings.apply(&[Rebinding { group: "danger".into(), keys: vec![key(KeyCode::F8)] }]);

    assert_eq!(bindings.check(), Ok(()));
    assert_eq!(bindings.spelled_out("{danger} {quick} {attack.2} {x}"), "F8 Ctrl+Alt+F8 R {x}");
}

#[test]
fn taking_a_key_that_is_in_use_swaps_the_two() {
    let mut bindings = default_keys();
    let changes = bindings.rebound("move", 0, key(KeyCode::KeyR).into()).unwrap();

    bindings.apply(&changes);

    assert_eq!(bindings.spelled_out("{move} {attack.2}"), "R M");
    assert_eq!(changes.len(), 2, "the editor's R is not touched");
}

#[test]
fn a_key_is_rebound_in_mid_battle_and_escape_closes_one_page_at_a_time() {
    let mut game = Game::in_battle(LAWN);
    game.press(KeyCode::Escape);
    ["Settings", "Battle keys", "M"].into_iter().for_each(|label| game.click(label));

    game.press(KeyCode::KeyK);
    game.press(KeyCode::Escape);
    game.expect("Paused");
    game.press(KeyCode::Escape);
    game.press(KeyCode::KeyK);

    assert_eq!(game.phase(), Phase::ChoosingDestination);
    assert!(game.read("settings.ron").contains("KeyK"));
}

#[test]
fn a_slider_sets_a_volume_that_outlasts_the_game() {
    let mut game = Game::at_title();
    game.click("Settings");

    let middle = game.widget_after::<Slider>("Music volume");
    game.click_at(middle, MouseButton::Left);

    assert_eq!(game.kill_and_restart().get::<Settings>().music_volume, 0.5);
}

#[test]
fn each_damaged_file_gets_its_warning() {
    let home = home();
    for file in ["settings.ron", "progress.ron"] {
        std::fs::write(home.path().join(file), "(version: 1, oops").unwrap();
    }
    let mut game = Game::start(home, FirstScreen::Menu);

    for file in ["settings.ron", "progress.ron"] {
        game.expect(file);
        game.click("Done");
    }

    game.expect("Choose a level");
}
