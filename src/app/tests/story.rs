//! What triggers and deployment show in a battle.

use bevy::prelude::*;

use super::{driver::Game, lawn_with};
use crate::{UnitId, tests::scene::at};

const SCENE: &str = r#"triggers: [(when: Start, then: [
    Say(unit: "Snag", text: "<b>Who</b> goes there?"), Say(text: "Nobody answers."), Say(text: "Rain falls."),
])]"#;

#[test]
fn speech_waits_for_the_player_and_stays_in_the_log_when_skipped() {
    let mut game = Game::in_battle(&lawn_with(SCENE));
    game.until(|game| game.shows("Continue"));
    assert_eq!(game.texts()[..2], ["Snag", "<b>Who</b> goes there?"]);

    game.press(KeyCode::Enter);
    game.until(|game| game.shows("Continue"));
    game.expect("Nobody answers.");
    game.press(KeyCode::Escape);
    game.until(|game| game.shows("▼ Aldith"));

    game.expect("Snag: “<b>Who</b> goes there?”");
    game.expect("Rain falls.");
}

#[test]
fn a_unit_is_deployed_by_two_clicks_and_begins_there() {
    let camp = r#"zones: [(id: "camp", hexes: [(1, 2), (1, 0)])], deployment: "camp""#;
    let mut game = Game::in_battle(&lawn_with(camp));

    game.click_hex(1, 2);
    game.click_hex(3, 0);
    game.expect("outside the deployment zone");
    game.click_hex(1, 0);
    game.press(KeyCode::Space);
    game.until(|game| game.shows("▼ Aldith"));

    assert_eq!(game.shown().unit(UnitId(0)).at, at(1, 0));
}
