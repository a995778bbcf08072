//! The whole game in an `App` with no window and no renderer, driven by pointer and keys.

mod access;
mod battle;
mod driver;
mod editor;
mod editor_files;
mod gamepad;
mod languages;
mod layout;
mod reading;
mod runs;
mod saving;
mod settings;
mod sight;
mod story;
mod story_forms;
mod title;
mod toolkit;
mod tour;
mod weight;
mod window;

/// Aldith is two hexes from a goblin that one blow kills, and that never leaves its hex.
const LAWN: &str = r#"Level(
    version: 1,
    name: "Lawn",
    terrain: [". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . ^ ."],
    factions: [(id: "blue", team: 1, control: Human), (id: "red", team: 2, control: Ai)],
    units: [
        (kind: "knight", faction: "blue", at: (1, 2), name: "Aldith", stats: (speed: 99, movement: 6)),
        (kind: "goblin", faction: "red", at: (4, 2), name: "Snag", stats: (health: 1), stance: Hold),
    ],
)"#;

/// The lawn, with more fields.
fn lawn_with(fields: &str) -> String {
    LAWN.replace("    units: [", &format!("    {fields},\n    units: ["))
}
