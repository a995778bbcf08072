//! The title screen: choosing and setting up a battle, and the user's own levels.

use bevy::{prelude::*, ui_widgets::Button};

use super::{LAWN, driver::Game};
use crate::{Luck, navigation::Screen, play::CurrentSession, rules::Skill};

#[test]
fn the_set_up_page_decides_the_seed_the_luck_and_the_opponent() {
    let mut game = Game::at_title();
    game.click("Choose a level");
    game.click("2. The Ford");

    game.click("Steady luck");
    let hard = game.label("Hard").with_y(game.label("Red").y + 8.0);
    game.click_at(hard, MouseButton::Left);
    game.fill_in("Seed", "41");
    game.press(KeyCode::Enter);

    let (record, scenario) = (game.get::<CurrentSession>().record(), &game.shown().scenario);
    assert_eq!(
        (record.seed(), scenario.luck, scenario.factions[1].skill),
        (41, Luck::Steady, Skill::Hard)
    );
    game.expect("To battle");
}

#[test]
fn the_menu_works_by_keys_and_escape_steps_back() {
    let mut game = Game::at_title();

    [KeyCode::ArrowDown, KeyCode::ArrowDown, KeyCode::Enter]
        .into_iter()
        .for_each(|code| game.press(code));
    game.expect("My Levels");
    game.press(KeyCode::Escape);

    // The campaign, a new one, its prologue, the road, and the march.
    (0..5).for_each(|_| game.press(KeyCode::Enter));

    assert_eq!(
        (game.screen(), game.shown().scenario.name.as_str()),
        (Screen::Battle, "The High Pasture")
    );
}

#[test]
fn work_that_a_kill_cut_short_is_offered_back() {
    let mut game = Game::in_editor(LAWN);
    game.click_hex(2, 1);
    let has_copy = |game: &mut Game| {
        let copies = std::fs::read_dir(game.path("recovery")).into_iter().flatten().flatten();
        let mut texts =
            copies.filter_map(|it| std::fs::read_to_string(it.path().join("level.ron")).ok());
        texts.any(|text| text.contains(". . f"))
    };
    game.until(has_copy);

    let mut game = game.kill_and_restart();
    game.click("Get them back");

    assert_eq!(game.screen(), Screen::Editor);
    game.expect("unsaved");
}

#[test]
fn a_built_in_level_opens_in_the_editor_as_a_copy() {
    let mut game = Game::at_title();
    game.click("Choose a level");

    let edit = game.widget_after::<Button>("2. The Ford");
    game.click_at(edit, MouseButton::Left);

    assert_eq!(game.field("Name"), "The Ford");
    game.expect("Not saved to a file yet");
}

#[test]
fn the_last_edit_survives_a_quit_that_comes_with_no_warning() {
    let mut game = Game::in_editor(LAWN);
    game.fill_in("Name", "Last words");

    let mut game = game.kill_and_restart();

    game.expect("Last words");
}

#[test]
fn the_set_up_page_has_its_own_level_behind_it() {
    let mut game = Game::at_title();
    game.click("Choose a level");

    game.click("1. The High Pasture");

    assert!(**game.get::<crate::scene::Stage>() == *crate::Level::open("pasture").unwrap().board);
}

#[test]
fn the_lessons_are_a_group_after_the_battles() {
    let mut game = Game::at_title();

    game.click("Choose a level");

    let texts = game.texts();
    let place = |words: &str| texts.iter().position(|text| text == words).expect(words);
    assert!(["Mirror Isles", "Lessons", "Smoke", "My Levels"].map(place).is_sorted());
}

#[test]
fn after_a_crash_the_next_start_names_the_report_once_and_offers_the_battle() {
    let mut game = Game::in_battle(LAWN);
    game.click_hex(2, 2);
    game.settle();
    crate::preferences::report_crashes(crate::files::Home::at(game.path("")));
    std::thread::spawn(|| panic!("a fault")).join().unwrap_err();

    let mut game = game.kill_and_restart();
    game.expect("crash-report.txt");
    assert!(game.read("crash-report.txt").contains("a fault"));
    game.click("Continue");
    assert_eq!(game.shown().unit(crate::UnitId(0)).at.column, 2);
    assert!(!game.kill_and_restart().shows("crash"));
}
