//! The editor's forms for triggers, and the play-test that shows them fire.

use bevy::prelude::*;

use super::{LAWN, driver::Game, lawn_with};
use crate::{navigation::Screen, tests::scene::at};

fn add_action(game: &mut Game, sort: &str) {
    let add = game.widget_after::<bevy::ui_widgets::Button>("Then");
    game.click_at(add, MouseButton::Left);
    game.click(sort);
}

#[test]
fn a_trigger_is_built_by_picking_on_the_board() {
    let mut game = Game::in_editor(LAWN);
    ["Triggers", "Add a trigger", "Dies"].into_iter().for_each(|label| game.click(label));

    game.click_hex(4, 2);
    add_action(&mut game, "Say");
    game.type_text("It is over.");

    assert_eq!(game.saved().trigger_text(0), "When Snag dies: the narrator says “It is over.”.");
}

#[test]
fn a_drag_paints_the_zone_of_a_trigger_and_not_the_ground() {
    let mut game = Game::in_editor(LAWN);
    ["Triggers", "Add a trigger", "Enters a zone"].into_iter().for_each(|label| game.click(label));
    let (from, to) = (game.hex(2, 0), game.hex(3, 0));

    game.drag(from, to);

    assert_eq!(game.saved().spec.zones[0].hexes, [at(2, 0), at(3, 0)]);
    assert_eq!(game.terrain(2, 0), "grass");
}

#[test]
fn a_play_test_starts_in_a_later_round_and_lists_what_has_fired() {
    let thaw =
        r#"triggers: [(name: "Thaw", when: Round(3), then: [Ground(zone: [(0, 0)], to: "road")])]"#;
    // Nobody can win before then.
    let mut game = Game::in_editor(&lawn_with(thaw).replace("health: 1)", "health: 500)"));
    game.click("Triggers");
    game.fill_in("Start a play-test in round", "3");

    game.press(KeyCode::F5);
    game.until(|game| game.screen() == Screen::Battle && game.shows("Round 3 · Thaw"));
    game.settle();

    assert_eq!((game.shown().round(), game.terrain(0, 0).as_str()), (3, "road"));
}
