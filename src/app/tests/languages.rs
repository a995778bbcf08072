//! The window in another language.

use bevy::prelude::*;

use super::{LAWN, driver::Game, lawn_with};
use crate::preferences::Settings;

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

#[test]
fn the_editors_tiles_give_every_built_in_name_whole() {
    let mut game = Game::in_editor(LAWN);
    for (language, longest) in
        [("de", "Bogenschütze"), ("es", "Empalizada"), ("ru", "Низкая стена")]
    {
        game.app.world_mut().resource_mut::<Settings>().language = language.parse().ok();
        let mut texts = Vec::new();
        for tool in [KeyCode::KeyB, KeyCode::KeyU] {
            game.press(tool);
            game.settle();
            texts.extend(game.texts());
        }
        assert!(texts.iter().any(|it| it == longest), "{texts:?}");
        assert_eq!(texts.iter().find(|it| it.ends_with('…')), None);
    }
}
