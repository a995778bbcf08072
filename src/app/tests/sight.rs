//! The rules of sight on the battle screen: the overlay, blows at structures, and the curtain.

use bevy::prelude::*;

use super::{LAWN, driver::Game};
use crate::{UnitId, rules::Haze, scene::Plume, tests::scene::at};

/// The lawn with its third row replaced.
fn lawn_with(row: &str) -> String {
    let grass = r#"". . . . . . .", "#;
    LAWN.replacen(&grass.repeat(3), &format!("{grass}{grass}{row:?}, "), 1)
}

#[test]
fn the_overlay_shows_what_all_enemies_see_or_the_one_pointed_at() {
    let mut game = Game::in_battle(LAWN);

    game.press(KeyCode::KeyC);
    game.expect("Violet is hidden from every enemy");
    let goblin = game.hex(4, 2);
    game.point(goblin);
    game.expect("Violet is hidden from Snag");
    game.press(KeyCode::KeyC);

    assert!(!game.shows("Violet"));
}

#[test]
fn a_walk_into_view_says_that_the_unseen_bonus_still_counts() {
    for (row, is_unseen) in [(". . . # . . .", true), (". . . . . . .", false)] {
        let mut game = Game::in_battle(&lawn_with(row));

        let beside_the_goblin = game.hex(3, 1);
        game.point(beside_the_goblin);

        game.expect("on Snag");
        assert_eq!(game.shows("goes by where this turn began"), is_unseen, "{row}");
    }
}

#[test]
fn smoke_is_drawn_on_the_hexes_that_it_fills() {
    let mut game = Game::in_battle(&LAWN.replace("name: \"Aldith\",", "abilities: [\"smoke\"],"));

    game.press(KeyCode::Digit1);
    game.click_hex(3, 1);
    game.settle();

    let world = game.app.world_mut();
    let mut drawn: Vec<_> = world.query::<&Plume>().iter(world).map(|it| it.at).collect();
    let mut filled: Vec<_> = game.shown().hazed(Haze::Smoke).map(|(at, _)| at).collect();
    drawn.sort();
    filled.sort();
    assert_eq!((drawn.len(), drawn), (7, filled));
}

#[test]
fn a_gate_is_forecast_and_takes_what_was_shown() {
    let mut game = Game::in_battle(&lawn_with(". . + . . . ."));

    let gate = game.hex(2, 2);
    game.point(gate);
    game.expect("The gate takes 7 of its 20 health");
    game.click_hex(2, 2);
    game.settle();

    assert_eq!(game.shown().structure_health(at(2, 2)), Some(13));
}

#[test]
fn under_fog_a_curtain_falls_between_two_people_and_hides_the_first_from_the_second() {
    let level = lawn_with(". . . # . . .").replace("control: Ai", "control: Human");
    let mut game = Game::in_battle(&level.replace("version: 1,", "version: 1, fog: true,"));
    if game.shows("Lift the curtain") {
        game.click("Lift the curtain");
        game.settle();
    }
    assert!(game.shown().position(UnitId(1)).is_none() && !game.shows("Snag"));

    game.press(KeyCode::KeyV);
    game.settle();
    game.press(KeyCode::Space);
    game.until(|game| game.shows("Lift the curtain"));
    for stray in [KeyCode::Space, KeyCode::Enter] {
        game.press(stray);
        game.settle();
        assert!(game.shows("Lift the curtain"), "{stray:?} lifted it");
    }
    game.click("Lift the curtain");
    game.settle();

    assert_eq!(game.shown().position(UnitId(0)), None);
    assert_eq!(game.shown().position(UnitId(1)), Some(at(4, 2)));
}
