//! The window in another language.

use bevy::prelude::*;

use super::{driver::Game, lawn_with};

#[test]
fn the_language_changes_in_mid_battle_and_outlasts_the_game() {
    let level = lawn_with(r#"translations: [(language: "de", texts: [("Snag", "Haken")])]"#);
    let mut game = Game::in_battle(&level);
    game.press(KeyCode::Escape);
    ["Settings", "Deutsch"].into_iter().for_each(|it| game.click(it));
    (0..2).for_each(|_| game.press(KeyCode::Escape));
    game.press(KeyCode::KeyN);

    ["Runde 1", "Ritter", "Schwert → Haken"].into_iter().for_each(|it| game.expect(it));
    game.kill_and_restart().expect("Kampagne");
}
