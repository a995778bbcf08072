//! The battle screen: clicks and keys become orders, and the panels tell what came of them.

use bevy::{input::ButtonState, prelude::*};

use super::{
    LAWN,
    driver::{Game, meaning_of},
};
use crate::{
    UnitId,
    input::{Rebinding, key, shift},
    navigation::Screen,
    play::{Cursor, Phase, Replay, UnitEntities},
    preferences::Settings,
    scene::{Figure, Stage, footing},
    tests::scene::at,
};

const ALDITH: UnitId = UnitId(0);

#[test]
fn a_click_walks_the_unit_and_its_figure_there_and_undo_takes_both_back() {
    let mut game = Game::in_battle(LAWN);
    let figure_is_on = |game: &Game, hex| {
        let entity = game.app.world().entity(game.get::<UnitEntities>().get(ALDITH).unwrap());
        entity.contains::<Figure>()
            && entity.get::<Transform>().unwrap().translation == footing(game.get::<Stage>(), hex)
    };

    game.click_hex(2, 1);
    game.settle();
    assert!(game.shown().position(ALDITH) == Some(at(2, 1)) && figure_is_on(&game, at(2, 1)));
    game.expect("Aldith moves");

    game.press(KeyCode::KeyU);
    assert!(game.shown().position(ALDITH) == Some(at(1, 2)) && figure_is_on(&game, at(1, 2)));
    assert!(!game.shows("Aldith moves"));
}

#[test]
fn pointing_at_an_enemy_forecasts_the_blow_and_a_click_wins_the_battle() {
    let mut game = Game::in_battle(LAWN);

    let goblin = game.hex(4, 2);
    game.point(goblin);
    game.expect("Sword → Snag");
    game.click_hex(4, 2);
    game.settle();

    game.expect("Victory");
    game.click("Retry");
    game.settle();
    assert_eq!((game.phase(), game.shown().healths()[1]), (Phase::AwaitingOrder, 1));
}

#[test]
fn a_refused_click_says_why_and_gives_no_order() {
    let mut game = Game::in_battle(LAWN);

    game.click_hex(5, 4);

    game.expect("Aldith cannot stand on the mountain");
    assert_eq!(game.shown().position(ALDITH), Some(at(1, 2)));
}

#[test]
fn keys_alone_step_the_cursor_set_a_waypoint_and_walk() {
    let mut game = Game::in_battle(LAWN);

    game.press(KeyCode::KeyA);
    game.press_chord(shift(KeyCode::Enter));
    assert_eq!(game.get::<Cursor>().waypoints, [at(0, 2)]);
    [KeyCode::KeyE, KeyCode::Enter].into_iter().for_each(|code| game.press(code));
    game.settle();

    assert_eq!(
        (game.shown().position(ALDITH), game.shown().unit(ALDITH).points),
        (Some(at(0, 1)), 4)
    );
}

#[test]
fn a_held_key_repeats_only_if_its_action_does() {
    let mut game = Game::in_battle(LAWN);

    for code in [KeyCode::KeyD, KeyCode::KeyM] {
        game.set_key(code, meaning_of(code), ButtonState::Pressed);
    }
    let phases: Vec<_> = (0..8).map(|_| (game.wait(), game.phase()).1).collect();

    assert_eq!(game.get::<Cursor>().at(), Some(at(6, 2)));
    assert_eq!(phases, [Phase::ChoosingDestination; 8]);
}

#[test]
fn escape_backs_out_of_a_choice_then_pauses_and_then_resumes() {
    let mut game = Game::in_battle(LAWN);
    game.click("Melee");
    assert_eq!(game.phase(), Phase::ChoosingTarget);

    game.press(KeyCode::Escape);
    assert!(game.phase() == Phase::AwaitingOrder && !game.shows("Paused"));
    game.press(KeyCode::Escape);
    game.expect("Paused");
    game.press(KeyCode::KeyV);
    game.press(KeyCode::Escape);

    assert!(!game.shows("Paused") && !game.shown().unit(ALDITH).has_acted);
}

#[test]
fn ending_an_idle_turn_asks_first_and_then_the_computer_plays() {
    let mut game = Game::in_battle(LAWN);

    game.press(KeyCode::Space);
    game.expect("Aldith has not acted.");
    assert_eq!(game.shown().round(), 1);
    game.press(KeyCode::Enter);
    game.until(|game| game.shown().round() == 2);
    game.settle();

    game.expect("Snag evades");
    assert_eq!(game.shown().active(), Some(ALDITH));
}

/// With the keys of some groups changed.
fn rebound(changes: &[(&str, &[KeyCode])]) -> Game {
    let mut game = Game::in_battle(LAWN);
    let rebinding = |&(group, codes): &(&str, &[KeyCode])| Rebinding {
        group: group.into(),
        keys: codes.iter().copied().map(key).collect(),
    };
    game.app.world_mut().resource_mut::<Settings>().keys = changes.iter().map(rebinding).collect();
    game.wait();
    game
}

#[test]
fn the_key_that_ends_the_turn_confirms_it_once_whatever_it_is() {
    for (code, name) in [(KeyCode::Space, "Space"), (KeyCode::KeyK, "K"), (KeyCode::Tab, "Tab")] {
        let mut game = rebound(&[("end", &[code])]);

        game.press(code);
        game.press(KeyCode::KeyV);
        game.expect(&format!("End turn ({name})"));
        game.press(code);
        assert!(!game.shows("End the turn?"), "{name}");
        game.settle();

        assert_eq!((game.shown().round(), game.shown().active()), (2, Some(ALDITH)), "{name}");
    }
}

#[test]
fn the_question_before_ending_a_turn_is_declined_by_escape_or_by_its_other_button() {
    let mut game = Game::in_battle(LAWN);

    for answer in [&[KeyCode::Escape][..], &[KeyCode::ArrowLeft, KeyCode::Enter]] {
        game.press(KeyCode::Space);
        game.expect("Keep playing (Esc)");
        answer.iter().for_each(|&code| game.press(code));
        game.settle();

        assert!(!game.shows("End the turn?") && !game.shows("Paused"));
        assert_eq!(game.shown().round(), 1);
    }
}

#[test]
fn a_prompt_names_the_key_that_is_bound() {
    let mut game = rebound(&[("jump", &[KeyCode::KeyS, KeyCode::KeyJ])]);

    game.click("Melee");

    game.expect("J for the next · Esc backs out");
}

#[test]
fn a_card_gives_the_faction_its_display_name() {
    let mut game =
        Game::in_battle(&LAWN.replace(r#"id: "blue","#, r#"id: "blue", name: "Royal","#));

    game.expect("Royal knight");
}

#[test]
fn a_finished_battle_is_replayed_wound_back_and_taken_over() {
    let mut game = Game::in_battle(LAWN);
    game.click_hex(4, 2);
    game.settle();

    game.click("Replay");
    game.until(|game| game.shown().outcome().is_some());
    game.press(KeyCode::Comma);
    game.expect("Order 1 of 2");
    game.click("Take over");
    game.settle();

    assert!(
        game.phase() == Phase::AwaitingOrder && !game.app.world().contains_resource::<Replay>()
    );
    assert_eq!(game.shown().board().distance(game.shown().unit(ALDITH).at, at(4, 2)), 1);
}

#[test]
fn leaving_takes_every_unit_and_panel_of_the_battle_away() {
    let mut game = Game::in_battle(LAWN);
    let unit = game.get::<UnitEntities>().get(ALDITH).unwrap();

    game.press(KeyCode::Escape);
    game.click("Leave for the menu");

    assert_eq!((game.screen(), game.phase()), (Screen::Title, Phase::NoBattle));
    let world = game.app.world_mut();
    assert!(world.get_entity(unit).is_err());
    assert!(world.query::<&Text>().iter(world).all(|text| !text.contains("Aldith")));
}

#[test]
fn a_lesson_waits_for_its_deed() {
    let lessons =
        r#"lessons: [(say: "Walk.", until: Move), (say: "Press {undo}.", until: Undo)], units:"#;
    let mut game = Game::in_battle(&LAWN.replace("units:", lessons));
    game.expect("Walk.");

    game.click_hex(1, 3);
    game.settle();

    game.expect("Press U.");
}

#[test]
fn a_shot_in_the_middle_of_the_tutorial_leaves_no_talk_of_bows_for_the_knight() {
    let unbriefed = include_str!("../../../levels/pasture.ron").replace("briefing:", "//");
    let mut game = Game::in_battle(&unbriefed);
    (0..3).for_each(|_| game.click("Skip this"));
    game.expect("aim the bow");
    game.press(KeyCode::KeyR);
    game.expect("Bright hexes");

    game.press(KeyCode::KeyV);
    game.settle();
    assert!(!game.shows("Bright hexes"));
    game.press(KeyCode::Space);
    game.until(|game| {
        game.shown().active().is_some_and(|unit| game.shown().name(unit) == "Aldith")
    });
    game.settle();

    game.expect("Skip this");
    assert!(!game.shows("Wren can shoot") && !game.shows("aim the bow"));
}

#[test]
fn a_review_leads_back_to_the_result() {
    let mut game = Game::in_battle(LAWN);
    game.click_hex(4, 2);
    game.settle();
    game.click("Review");
    game.press(KeyCode::Comma);
    assert!(!game.shows("Victory"));

    game.click("Show the result");

    game.expect("Victory");
}

#[test]
fn a_lesson_flags_its_hex_until_the_unit_gets_there() {
    let lessons = r#"lessons: [(say: "Walk.", until: Move, at: (1, 3))], units:"#;
    let mut game = Game::in_battle(&LAWN.replace("units:", lessons));
    assert!((game.label("Here").x - game.hex(1, 3).x).abs() < 3.0);

    game.click_hex(1, 3);
    game.settle();

    assert!(!game.shows("Here"));
}

#[test]
fn a_hint_is_shown_until_something_happens() {
    let mut game = Game::in_battle(LAWN);

    game.press(KeyCode::KeyI);
    game.until(|game| game.shows("Move along the arrows, then"));
    game.click_hex(1, 1);
    game.settle();

    assert!(!game.shows("Move along the arrows"));
}
