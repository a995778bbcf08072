//! Autosaves, quick saves and named saves, and the list of them.

use bevy::prelude::*;

use super::{LAWN, driver::Game};
use crate::{
    Level, Luck, UnitId,
    navigation::{BattleMode, OpenBattle, Screen},
    preferences::UserFiles,
    record::Record,
    tests::scene::at,
};

fn walk(game: &mut Game, column: i16, row: i16) {
    game.click_hex(column, row);
    game.settle();
}

fn save_as(game: &mut Game, name: &str) {
    game.press(KeyCode::Escape);
    game.click("Save…");
    game.fill_in("Save the battle", name);
    game.press(KeyCode::Enter);
}

#[test]
fn a_killed_game_continues_from_its_last_order() {
    let mut game = Game::in_battle(LAWN);
    walk(&mut game, 2, 1);
    let is_whole = |entry: std::io::Result<std::fs::DirEntry>| {
        entry.is_ok_and(|it| it.path().extension() == Some("ron".as_ref()))
    };
    game.until(|game| {
        std::fs::read_dir(game.path("saves/auto")).is_ok_and(|mut it| it.any(is_whole))
    });

    let mut game = game.kill_and_restart();
    game.click("Continue");

    assert_eq!((game.screen(), game.shown().position(UnitId(0))), (Screen::Battle, Some(at(2, 1))));
}

#[test]
fn a_quick_load_goes_back_to_the_quick_save() {
    let mut game = Game::in_battle(LAWN);
    game.press(KeyCode::F9);
    game.expect("There is no quick save yet");
    walk(&mut game, 2, 1);
    game.press(KeyCode::F8);
    walk(&mut game, 2, 3);

    game.press(KeyCode::F9);

    assert_eq!(game.shown().position(UnitId(0)), Some(at(2, 1)));
}

#[test]
fn a_quick_load_never_writes_to_another_battles_autosave_though_their_seeds_are_the_same() {
    let mut game = Game::in_battle(LAWN);
    walk(&mut game, 2, 1);
    game.press(KeyCode::F8);
    let level = Level::parse("other", LAWN).unwrap();
    let record = Record::begin(level.set_up(1, Luck::Steady).unwrap());
    game.app.world_mut().write_message(OpenBattle::new(level, record, BattleMode::Play));
    game.wait();
    walk(&mut game, 2, 3);

    game.press(KeyCode::F9);
    walk(&mut game, 2, 2);

    let saves = game.get::<UserFiles>().saves();
    game.until(|_| {
        let autosaves = saves.list().into_iter().filter(|it| saves.is_autosave(&it.path));
        let mut hexes: Vec<_> =
            autosaves.filter_map(|it| it.summary.ok()?.battle.position(UnitId(0))).collect();
        hexes.sort();
        hexes == [at(2, 2), at(2, 3)]
    });
}

#[test]
fn a_named_save_is_listed_renamed_and_deleted() {
    let mut game = Game::in_battle(LAWN);
    save_as(&mut game, "Before the storm");
    game.expect("Saved as “Before the storm”");
    game.press(KeyCode::Escape);
    game.click("Load…");
    game.expect("Before the storm");

    game.click("Rename");
    game.fill_in("Rename the save", "Zoë");
    game.press(KeyCode::Enter);
    assert!(game.shows("Zoë") && !game.shows("Before the storm"));
    game.click("Delete");
    game.click("Delete");

    game.expect("Nothing yet");
    assert_eq!(game.count_in("saves"), 0);
}

#[test]
fn a_blank_name_saves_nothing() {
    let mut game = Game::in_battle(LAWN);

    save_as(&mut game, " ");

    game.expect("Save the battle");
    assert_eq!(game.count_in("saves"), 0);
}

#[test]
fn a_damaged_quick_save_is_refused_and_left_alone() {
    let mut game = Game::in_battle(LAWN);
    game.press(KeyCode::F8);
    std::fs::write(game.path("saves/auto/quick.ron"), "Save(").unwrap();

    game.press(KeyCode::F9);
    game.expect("The battle cannot be loaded");
    game.press(KeyCode::Escape);

    assert!(game.shows("End turn") && game.read("saves/auto/quick.ron") == "Save(");
}

#[test]
fn the_last_order_survives_a_quit_that_comes_with_no_warning() {
    let mut game = Game::in_battle(LAWN);
    game.click_hex(2, 2);

    let mut game = game.kill_and_restart();
    game.click("Continue");
    game.settle();

    assert_eq!(game.shown().position(crate::UnitId(0)), Some(crate::Position::new(2, 2)));
}
