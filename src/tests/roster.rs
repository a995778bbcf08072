//! The tiny roster that scenarios use, so that rebalancing the game cannot break them.
//!
//! Every kind has 20 health, 4 movement and no bonuses. A plain attack therefore needs a 10, hits
//! 11 times in 20, and deals 3 under Steady luck.

use std::sync::{Arc, LazyLock};

use crate::{content, files::Source, rules::Ruleset};

/// Each kind's letter in a scene, its id, and what sets it apart.
pub(super) const KINDS: [(char, &str, &str); 8] = [
    ('k', "knight", r#"weapons: ["sword"]"#),
    ('g', "goblin", r#"weapons: ["sword"]"#),
    ('a', "archer", r#"weapons: ["bow", "dagger"], abilities: ["overwatch"]"#),
    ('s', "scout", r#"gait: Both, weapons: ["sword"]"#),
    ('i', "wisp", r#"gait: Corners, weapons: ["bow"]"#),
    ('h', "harpy", r#"mobility: Flies, weapons: ["sword"]"#),
    ('l', "lizard", r#"mobility: Wades, weapons: ["sword"]"#),
    ('p', "spider", r#"mobility: Climbs, weapons: ["sword"]"#),
];

const STATS: &str =
    "(health: 20, speed: 5, movement: 4, accuracy: 0, attack: 0, defense: 0, evasion: 0)";

const WEAPONS: &str = r#"[
    (id: "sword", range: 1, damage: (4, 6)),
    (id: "dagger", range: 1, damage: (2, 2)),
    (id: "bow", range: 5, damage: (4, 6)),
]"#;

const STATUSES: &str = r#"[
    (id: "poisoned", damage: 2),
    (id: "webbed", movement: -3, evasion: -3),
    (id: "dazed", accuracy: -4, interrupts: true),
    (id: "blessed", accuracy: 3, attack: 2),
    (id: "braced", defense: 3),
    (id: "on overwatch", overwatch: true),
]"#;

const ABILITIES: &str = r#"[
    (id: "shove", range: Melee, cooldown: 2, affects: Foes, can_miss: true, effects: [Damage(5, 5), Push(1)]),
    (id: "hurl", range: Melee, cooldown: 3, affects: Foes, can_miss: true, effects: [Damage(5, 5), Push(3)]),
    (id: "gust", range: Sight(2), cooldown: 3, affects: Foes, effects: [Push(2)]),
    (id: "overwatch", range: Own, cooldown: 1, affects: Friends, effects: [Status("on overwatch", 0)]),
    (id: "brace", range: Own, cooldown: 1, affects: Friends, effects: [Status("braced", 0)]),
    (id: "heal", range: Sight(2), cooldown: 1, affects: Friends, effects: [Heal(1, 3)]),
    (id: "bless", range: Own, area: 2, cooldown: 4, affects: Friends, effects: [Status("blessed", 2)]),
    (id: "fireball", range: Sight(4), area: 1, cooldown: 3, affects: Everyone, effects: [Damage(4, 6)]),
    (id: "stomp", range: Own, area: 1, cooldown: 3, affects: Foes, effects: [Damage(2, 2), Status("dazed", 1)]),
    (id: "venom", range: Melee, cooldown: 3, affects: Foes, can_miss: true, effects: [Damage(5, 5), Status("poisoned", 3)]),
    (id: "web", range: Sight(3), cooldown: 3, affects: Foes, can_miss: true, effects: [Status("webbed", 1)]),
    (id: "smoke", range: Sight(4), area: 1, cooldown: 3, affects: Everyone, effects: [Smoke(2)]),
    (id: "puff", range: Sight(2), cooldown: 3, affects: Everyone, effects: [Smoke(2)]),
    (id: "torch", range: Sight(2), cooldown: 1, affects: Everyone, effects: [Damage(2, 2), Ignite]),
    (id: "blast", range: Sight(3), area: 1, cooldown: 3, affects: Everyone, effects: [Damage(3, 3), Break(16), Ignite]),
    (id: "meteor", range: Sight(4), area: 1, cooldown: 3, affects: Everyone, telegraphed: true, effects: [Damage(6, 6), Break(16), Ignite]),
    (id: "barricade", range: Sight(2), cooldown: 3, affects: Everyone, effects: [Raise("low wall")]),
    (id: "hook", range: Sight(4), cooldown: 3, affects: Foes, effects: [Pull(2)]),
    (id: "swap", range: Sight(2), cooldown: 3, affects: Everyone, effects: [Swap]),
    (id: "relieve", range: Sight(2), cooldown: 3, affects: Friends, effects: [Swap]),
    (id: "rally", range: Own, cooldown: 1, affects: Friends, effects: [Status("blessed", 0)]),
    (id: "leap", range: Sight(3), cooldown: 3, affects: Friends, effects: [Leap]),
    (id: "dash", range: Own, cooldown: 3, affects: Friends, effects: [Dash(2)]),
]"#;

const EXPEDITION: &str = r#"(
    squad: [["knight"]], stages: [(places: 1, enemies: 2, health: 100, attack: 0)], perils: (100, 100, 100),
    bands: [(name: "Raiders", kinds: ["goblin"], health: 100,
        boss: (name: "Chief", kind: "goblin", health: 30, ability: "shove", greeting: "", rage: ""))],
)"#;

/// A rules file of the roster. Terrains and combat numbers are the game's own.
pub(super) fn source(name: &str) -> Result<Source, crate::LoadError> {
    let kinds = KINDS.map(|(_, id, rest)| format!(r#"(id: "{id}", stats: {STATS}, {rest})"#));
    let text = match name {
        "weapons.ron" => WEAPONS,
        "statuses.ron" => STATUSES,
        "abilities.ron" => ABILITIES,
        "perks.ron" => "[]",
        "expedition.ron" => EXPEDITION,
        "kinds.ron" => &format!("[{}]", kinds.join(",")),
        "tables.ron" => r#"[(id: "raiders", kinds: ["goblin", "goblin", "goblin", "archer"])]"#,
        _ => return content::built_in_source(name),
    };
    Source::decode(name, text.as_bytes())
}

pub(super) fn rules() -> Arc<Ruleset> {
    static RULES: LazyLock<Arc<Ruleset>> =
        LazyLock::new(|| Arc::new(content::load(source).unwrap()));
    RULES.clone()
}
