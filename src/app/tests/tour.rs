//! Walks through every screen, for the tests that each must pass.

use bevy::prelude::*;

use super::{LAWN, driver::Game};
use crate::{input::control, play::Phase};

/// Four abilities and three weapons, speech, a lesson, and names as long as they may be.
const CROWDED: &str = r#"Level(version: 1, name: "The Long Wet Retreat from Greywater Keep", turns: Teams,
    briefing: "Goblins have come down after the sheep. Drive them off. Let Wren shoot while they cross the open grass, and keep Aldith between them and her.",
    terrain: ["........", "..f.....", "........", "........"],
    factions: [(id: "blue", name: "Honourable Company of Sallow Shepherds", team: 1, control: Human), (id: "red", team: 2, control: Ai)],
    units: [
        (kind: "mage", faction: "blue", at: (1, 1), name: "Ysolde Wilhelmina of the Nine Watermills",
            weapons: ["staff", "dagger", "crossbow"], abilities: ["fireball", "overwatch", "barricade", "heal"]),
        (kind: "pikeman", faction: "red", at: (3, 2), name: "Grukk the Unreasonably Well Provided For", perks: ["tough"]),
        (kind: "goblin", faction: "red", at: (6, 1)),
    ],
    objectives: [(team: 1, goal: Slay(unit: "Grukk the Unreasonably Well Provided For")), (team: 1, goal: Hold(rounds: 3, zone: [(5, 3)]))],
)"#;

pub(super) type Visit<'a> = &'a dyn Fn(&mut Game, &str);

/// Clicks each label in turn, and visits what that shows.
fn walk(game: &mut Game, labels: &[&str], visit: Visit) {
    for label in labels {
        game.click(label);
        visit(game, label);
    }
}

fn press(game: &mut Game, code: KeyCode, place: &str, visit: Visit) {
    game.press(code);
    game.settle();
    visit(game, place);
}

pub(super) fn menus(visit: Visit) {
    let game = &mut Game::at_title();
    visit(game, "title");
    for labels in [
        &["Expedition"][..],
        &["Mods"],
        &["Settings", "Gamepad", "Battle keys", "Editor keys"],
        &["Choose a level", "2. The Ford"],
    ] {
        walk(game, labels, visit);
        (0..2).for_each(|_| game.press(KeyCode::Escape));
    }
    walk(
        game,
        &[
            "Campaign",
            "Begin a new campaign",
            "To the camp",
            "The road",
            "March to The High Pasture",
        ],
        visit,
    );
}

pub(super) fn battles(visit: Visit) {
    let game = &mut Game::in_battle(CROWDED);
    visit(game, "briefing");
    press(game, KeyCode::Enter, "battle", visit);
    press(game, KeyCode::KeyD, "walk", visit);
    press(game, KeyCode::KeyN, "attack", visit);
    press(game, KeyCode::Digit1, "ability", visit);
    game.press(KeyCode::Escape);
    press(game, KeyCode::Escape, "pause", visit);
    press(game, KeyCode::F1, "keys", visit);

    let game = &mut Game::in_battle(LAWN);
    game.click_hex(4, 2);
    game.until(|game| game.phase() == Phase::Over);
    game.wait();
    visit(game, "victory");
    walk(game, &["Everyone's figures"], visit);
    game.click("Replay");
    // Paused, or it would end in mid-visit.
    game.press(KeyCode::Space);
    visit(game, "replay");
}

pub(super) fn editors(visit: Visit) {
    let game = &mut Game::in_editor(CROWDED);
    visit(game, "editor");
    walk(game, &["Sides", "Units", "Goals", "Triggers", "Lessons", "Balance"], visit);
    for (code, place) in [(KeyCode::KeyN, "new"), (KeyCode::KeyO, "open")] {
        game.press_chord(control(code));
        visit(game, place);
        game.press(KeyCode::Escape);
    }

    let game = &mut Game::at_title();
    game.click("Campaign");
    walk(game, &["Make a campaign", "Add the first battle", "The High Pasture"], visit);
}
