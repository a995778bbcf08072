//! What keeps a battle readable, and mistakes hard to make.

use bevy::{input::ButtonState, prelude::*};

use super::{
    LAWN,
    driver::{Game, meaning_of},
};
use crate::{
    UnitId,
    audio::Soundscape,
    level::{Country, TimeOfDay},
    play::{Cursor, Phase},
    rules::Haze,
    scene::Stage,
    tests::scene::at,
    ui::Pointed,
};

/// A mage and a knight, with an ogre beside the knight.
const SKIRMISH: &str = r#"Level(version: 1, name: "Skirmish", turns: Teams, mood: (time: Dusk),
terrain: [". . . . . . . .", ". . . . . . . .", ". . . . . . . .", ". . . . . . . ."],
factions: [(id: "blue", team: 1, control: Human), (id: "red", team: 2, control: Ai)],
units: [
(kind: "mage", faction: "blue", at: (1, 1), name: "Ysolde", stats: (health: 90, movement: 1)),
(kind: "knight", faction: "blue", at: (3, 1), name: "Aldith", stats: (health: 90)),
(kind: "ogre", faction: "red", at: (4, 1), name: "Grukk", abilities: [], stats: (health: 90)),
])"#;
const YSOLDE: UnitId = UnitId(0);
const ALDITH: UnitId = UnitId(1);

#[test]
fn a_click_beyond_reach_spends_no_movement() {
    let mut game = Game::in_battle(SKIRMISH);

    game.click_hex(5, 3);
    game.settle();

    game.expect("out of reach this turn");
    assert_eq!(game.shown().position(YSOLDE), Some(at(1, 1)));
}

#[test]
fn harm_to_an_ally_is_named_and_asks_first() {
    let mut game = Game::in_battle(SKIRMISH);
    let aim = |game: &mut Game| {
        game.click_hex(4, 1);
        game.expect("This harms your own side: Aldith");
        game.expect("% to kill");
    };

    game.press(KeyCode::Digit1);
    aim(&mut game);
    game.press(KeyCode::Escape);
    game.settle();
    assert_eq!(game.shown().healths(), [90, 90, 90]);

    aim(&mut game);
    let answer = game.label("Do it anyway");
    game.point(answer);
    assert_eq!(game.get::<Cursor>().at(), Some(at(4, 1)));
    game.click("Do it anyway");
    game.settle();
    assert!(game.shown().unit(ALDITH).health < 90);
}

#[test]
fn a_spent_unit_hands_on_to_the_next() {
    let mut game = Game::in_battle(SKIRMISH);

    game.click_hex(2, 1);
    game.settle();
    assert_eq!(game.shown().active(), Some(YSOLDE));
    game.click_hex(4, 1);
    game.settle();

    assert_eq!(game.shown().active(), Some(ALDITH));
}

#[test]
fn the_recap_tells_what_the_enemy_did_until_an_order_is_given() {
    let mut game = Game::in_battle(SKIRMISH);

    game.press(KeyCode::Space);
    game.press(KeyCode::Space);
    game.settle();

    let (name, health) = [YSOLDE, ALDITH]
        .map(|it| (game.shown().name(it).to_owned(), game.shown().unit(it).health))
        .into_iter()
        .min_by_key(|it| it.1)
        .unwrap();
    game.expect(&format!("{name} lost {}, and has {health}", 90 - health));
    game.expect("Struck by Grukk");
    game.press(KeyCode::KeyV);
    assert!(!game.shows("While you waited"));
}

#[test]
fn the_recap_tells_of_fire_and_the_log_counts_what_it_burns() {
    let wooded = SKIRMISH.replacen(". . . . . . . .", "f f f f . . . .", 1);
    let lighter = wooded.replace("name: \"Ysolde\",", "abilities: [\"fireball\"],");
    let mut game = Game::in_battle(&lighter.replace("abilities: [], ", "stance: Hold, "));
    game.press(KeyCode::Digit1);
    game.click_hex(0, 0);
    game.settle();
    assert_eq!(game.shown().hazed(Haze::Fire).count(), 2);

    for key in [KeyCode::Space; 4] {
        game.press(key);
        game.settle();
    }

    game.expect("2 hexes of forest became ash");
    game.expect("Fire took hold on 1 hex");
    game.press(KeyCode::Tab);
    game.settle();
    game.expect("While you waited");
    game.press(KeyCode::KeyJ);
    game.expect("The forest becomes ash ×2");
}

#[test]
fn the_open_log_has_the_lines_that_the_closed_one_has_no_room_for() {
    let mut game = Game::in_battle(SKIRMISH);
    for key in [KeyCode::Space; 8] {
        game.press(key);
        game.settle();
    }
    assert!(!game.shows("Round 1"));

    game.press(KeyCode::KeyJ);

    game.expect("Round 1");
}

#[test]
fn a_line_of_a_held_forecast_lights_its_hexes() {
    let mut game = Game::in_battle(SKIRMISH);
    let hex = game.hex(2, 1);
    game.point(hex);
    game.wait();

    game.set_key(KeyCode::KeyP, meaning_of(KeyCode::KeyP), ButtonState::Pressed);
    game.wait();
    let line = game.label("Staff on Grukk");
    game.point(line);

    assert_eq!(game.get::<Cursor>().at(), Some(at(2, 1)));
    assert_eq!(game.get::<Pointed>().places, [at(4, 1)]);
}

#[test]
fn a_walk_in_the_log_lights_every_step_of_it() {
    let mut game = Game::in_battle(LAWN);
    game.click_hex(3, 2);
    game.settle();

    let line = game.label("Aldith moves");
    game.point(line);

    let mut lit = game.get::<Pointed>().places.clone();
    lit.sort();
    assert_eq!(lit, [at(2, 2), at(3, 2)]);
}

#[test]
fn the_light_and_the_sound_follow_the_level() {
    let game = Game::in_battle(SKIRMISH);

    let (stage, sound) = (game.get::<Stage>(), game.get::<Soundscape>());

    assert_eq!((stage.mood.time, stage.country), (TimeOfDay::Dusk, Country::Valley));
    assert_eq!((sound.music, sound.ambience), ("music-battle", Some("ambience-valley")));
}

#[test]
fn the_key_lists_only_the_marks_that_are_on_the_board() {
    let mut game = Game::in_battle(SKIRMISH);
    game.expect("In reach this turn");
    game.expect("No hex in reach is deadly");
    assert!(!game.shows("Could die there"));

    Game::in_battle(&SKIRMISH.replace("health: 90, movement: 1", "health: 1"))
        .expect("Could die there");
}

#[test]
fn enemies_that_are_counted_but_not_on_the_board_are_accounted_for() {
    let late = r#"units: [(kind: "goblin", faction: "red", at: (0, 0), arrives: 5),"#;
    let mut game = Game::in_battle(&SKIRMISH.replace("units: [", late));
    game.expect("Defeat every enemy · 2 left");
    game.expect("1 enemy has yet to arrive");
}

#[test]
fn the_result_lies_on_no_panel_and_they_come_back_after_it() {
    let mut game = Game::in_battle(LAWN);
    game.click_hex(4, 2);
    game.until(|game| game.phase() == Phase::Over);
    game.wait();
    assert!(game.shows("Victory") && !game.shows("The whole log"));

    game.click("See the board");
    game.expect("The whole log");
}
