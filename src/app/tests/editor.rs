//! The editor: tools on the board, forms, play-tests, and the dialogs that guard unsaved work.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{LAWN, driver::Game};
use crate::{
    Level,
    input::{Chord, control, key},
    navigation::Screen,
    tests::scene::at,
};

#[test]
fn a_drag_paints_one_stroke_which_is_undone_redone_and_saved() {
    let mut game = Game::in_editor(LAWN);
    let (from, to) = (game.hex(1, 1), game.hex(3, 1));

    game.drag(from, to);
    assert_eq!(
        [1, 2, 3, 4].map(|column| game.terrain(column, 1)),
        ["forest", "forest", "forest", "grass"]
    );
    game.press_chord(control(KeyCode::KeyZ));
    assert!(game.terrain(1, 1) == "grass" && !game.shows("unsaved"));
    game.click("Redo");
    game.expect("unsaved");

    assert_eq!(game.saved().board.terrain(at(2, 1)).id.as_str(), "forest");
    assert!(!game.shows("unsaved"));
}

#[test]
fn typing_in_a_form_edits_the_level_and_presses_no_shortcut() {
    let mut game = Game::in_editor(LAWN);

    game.fill_in("Name", "Old fo");
    [KeyCode::KeyR, KeyCode::KeyD].into_iter().for_each(|code| game.press(code));
    game.fill_in("Round limit", "12");

    let level = game.saved();
    assert_eq!((level.name(), level.spec.round_limit), ("Old ford", 12));
    game.expect("Drag to paint");
}

#[test]
fn a_unit_is_placed_named_and_removed() {
    let mut game = Game::in_editor(LAWN);
    game.press(KeyCode::KeyU);
    game.click("Archer");

    game.click_hex(2, 0);
    game.fill_in("Name, hex", "Wren");
    let unit = game.saved().spec.units.remove(2);
    assert_eq!(
        (unit.name.as_str(), unit.kind.unwrap().as_str(), unit.at),
        ("Wren", "archer", at(2, 0))
    );

    let place = game.hex(2, 0);
    game.click_at(place, MouseButton::Right);
    assert_eq!(game.saved().spec.units.len(), 2);
}

#[test]
fn a_faction_is_given_a_display_name_and_keeps_its_id() {
    let mut game = Game::in_editor(LAWN);
    game.click("Sides");

    game.fill_in("Name", "Royal guard");

    let faction = game.saved().spec.factions.remove(0);
    assert_eq!((faction.id.as_str(), faction.name.as_str()), ("blue", "Royal guard"));
    game.click("Units");
    game.expect("Aldith, Royal guard at 1,2");
}

#[test]
fn a_play_test_plays_the_unsaved_level_and_comes_back_to_it() {
    let mut game = Game::in_editor(LAWN);
    game.click_hex(2, 1);

    game.press(KeyCode::F5);
    game.settle();
    assert_eq!(game.shown().board().terrain(at(2, 1)).id.as_str(), "forest");
    game.click_hex(1, 3);
    game.settle();
    game.press(KeyCode::F5);

    assert_eq!((game.screen(), game.terrain(2, 1).as_str()), (Screen::Editor, "forest"));
    assert!(game.shows("unsaved") && game.count_in("saves/auto") == 0);
}

#[test]
fn a_level_with_errors_is_not_play_tested() {
    let mut game = Game::in_editor(LAWN);
    game.click("Water");
    game.click_hex(1, 2);

    game.press(KeyCode::F5);

    assert_eq!(game.screen(), Screen::Editor);
    game.expect("It cannot be played yet");
    game.until(|game| game.shows("1 error"));
}

#[test]
fn leaving_with_unsaved_work_asks_and_each_answer_is_obeyed() {
    let mut game = Game::in_editor(LAWN);
    game.click_hex(2, 1);

    game.click("Leave");
    game.click("Cancel");
    assert!(game.screen() == Screen::Editor && game.read("levels/a.ron") == LAWN);
    game.click("Leave");
    game.click("Save");

    assert_eq!(game.screen(), Screen::Title);
    assert!(game.read("levels/a.ron").contains(". . f . . . ."));
}

#[test]
fn closing_the_window_asks_about_unsaved_work() {
    let mut game = Game::in_editor(LAWN);
    game.click_hex(2, 1);

    game.app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
    game.wait();

    game.expect("Save first?");
    assert_eq!(game.app.should_exit(), None);
}

#[test]
fn a_new_level_checks_its_size_and_is_saved_under_a_typed_name() {
    let mut game = Game::at_title();
    game.click("Level editor");

    game.fill_in("Columns", "9999");
    game.press(KeyCode::Enter);
    game.expect("from 1 to 512");
    game.fill_in("Columns", "7");
    game.click("Create");
    game.press_chord(control(KeyCode::KeyS));
    game.fill_in("File name, or any path", "isle");
    game.press(KeyCode::Enter);

    let level = Level::parse("isle", &game.read("levels/isle.ron")).unwrap();
    assert_eq!((level.board.columns(), level.board.rows()), (7, 12));
}

#[test]
fn a_file_that_changed_on_disk_is_not_replaced_without_asking() {
    let mut game = Game::in_editor(LAWN);
    game.click_hex(2, 1);
    let theirs = LAWN.replace("Lawn", "Their lawn");
    std::fs::write(game.path("levels/a.ron"), &theirs).unwrap();

    game.press_chord(control(KeyCode::KeyS));

    game.expect("changed on disk");
    assert_eq!(game.read("levels/a.ron"), theirs);
}

#[test]
fn the_balance_report_runs_and_one_of_its_battles_can_be_watched() {
    let mut game = Game::in_editor(LAWN);

    game.press(KeyCode::F6);
    game.until(|game| game.shows("rounds on average") && !game.shows("Cancel"));
    game.wait();
    let watch = game.widget_after::<bevy::ui_widgets::Button>("Blue");
    game.click_at(watch, MouseButton::Left);

    assert_eq!(game.screen(), Screen::Battle);
    game.expect("Back to the editor");
}

#[test]
fn a_refused_entry_restores_the_old_value_and_not_its_last_valid_prefix() {
    let mut game = Game::in_editor(LAWN);
    let limit = game.field("Round limit");

    game.fill_in("Round limit", "9");
    "9999".chars().for_each(|digit| game.type_text(&digit.to_string()));
    game.press(KeyCode::Escape);

    assert_eq!(game.field("Round limit"), limit);
    assert!(!game.shows("unsaved"));
}

#[test]
fn a_long_name_leaves_the_unsaved_mark_in_sight() {
    let mut game = Game::in_editor(LAWN);

    game.fill_in("Name", &"Long ".repeat(11));

    assert!(game.label("● unsaved").x + 30.0 < game.label("Play-test").x - 50.0);
}

#[test]
fn undoing_a_change_of_layout_frames_the_board_again() {
    let mut game = Game::in_editor(LAWN);
    let before = game.hex(0, 0);
    game.click("Odd columns");
    assert!(game.hex(0, 0).distance(before) > 2.0);

    game.press_chord(control(KeyCode::KeyZ));

    assert!(game.hex(0, 0).distance(before) < 1.0);
}

#[test]
fn a_message_is_shown_with_plain_quotes() {
    let mut game = Game::in_editor(LAWN);
    game.click("Sides");

    game.fill_in("Balance", "red");

    game.expect("The id 'red' is used twice");
}

#[test]
fn a_palisade_is_painted_and_tells_what_becomes_of_it() {
    let mut game = Game::in_editor(LAWN);
    game.click("Palisade");

    game.click_hex(2, 1);

    game.expect("12 health, then rubble");
    game.expect("Burns to ash");
    assert_eq!(game.saved().board.terrain(at(2, 1)).id.as_str(), "palisade");
}

#[test]
fn tab_goes_through_the_fields_both_ways() {
    let mut game = Game::in_editor(LAWN);
    game.fill_in("Name", "Moor");

    game.press(KeyCode::Tab);
    game.type_text("Cross it.");
    game.press_chord(Chord { shift: true, ..key(KeyCode::Tab) });
    game.press_chord(control(KeyCode::KeyA));
    game.type_text("Heath");

    assert_eq!([game.field("Name"), game.field("Briefing")], ["Heath", "Cross it."]);
}

#[test]
fn undo_in_a_field_takes_back_its_typing_and_not_the_last_stroke() {
    let mut game = Game::in_editor(LAWN);
    game.click_hex(2, 1);
    game.fill_in("Name", "Moor");

    game.press_chord(control(KeyCode::KeyZ));

    assert_eq!([game.field("Name"), game.terrain(2, 1)], ["Lawn", "forest"]);
}

#[test]
fn a_typed_size_resizes_the_board() {
    let mut game = Game::in_editor(LAWN);

    game.fill_in("×", "12");
    game.press(KeyCode::Enter);

    let board = game.saved().board;
    assert_eq!((board.columns(), board.rows()), (7, 12));
}
