//! The editor and files that it did not write: one that changes on disk, and a Tiled map.

use std::fs;

use bevy::prelude::*;

use super::{LAWN, driver::Game};
use crate::tests::scene::at;

fn plant_forest(game: &Game) {
    let planted = LAWN.replacen(". . . . . . .", "f . . . . . .", 1);
    fs::write(game.path("levels/a.ron"), planted).unwrap();
}

#[test]
fn a_play_test_plays_what_is_on_disk_when_nothing_is_unsaved() {
    let mut game = Game::in_editor(LAWN);
    plant_forest(&game);

    game.press(KeyCode::F5);
    game.settle();

    assert_eq!(game.shown().board().terrain(at(0, 0)).id.as_str(), "forest");
}

#[test]
fn unsaved_work_is_kept_when_the_file_changes() {
    let mut game = Game::in_editor(LAWN);
    game.click_hex(2, 1);
    plant_forest(&game);

    game.until(|game| game.shows("was not loaded again"));

    assert_eq!([game.terrain(0, 0), game.terrain(2, 1)], ["grass", "forest"]);
}

#[test]
fn a_file_that_has_become_unreadable_leaves_the_old_copy_open() {
    let mut game = Game::in_editor(LAWN);
    fs::write(game.path("levels/a.ron"), "Level(").unwrap();

    game.until(|game| game.shows("this is the old copy"));

    assert_eq!(game.field("Name"), "Lawn");
}

#[test]
fn a_tiled_map_asks_what_its_tiles_are_and_shows_each_answer() {
    let map = r#"<map orientation="hexagonal" staggeraxis="y" staggerindex="odd" width="5" height="2">
        <tileset firstgid="1" name="land" tilecount="2"/>
        <layer name="ground" width="5" height="2"><data encoding="csv">1,1,2,1,1,1,1,1,1,1</data></layer>
    </map>"#;
    let mut game = Game::editing("map.tmx", map);
    game.expect("9 hexes");

    game.click_hex(2, 0);
    game.click("Forest");

    assert_eq!([game.terrain(1, 0), game.terrain(2, 0)], ["grass", "forest"]);
    game.expect("One tile has none yet");

    game.click("Undo");

    assert_eq!(game.terrain(2, 0), "grass");
}
