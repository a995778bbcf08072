//! Bad rules data is refused on loading, with its file, line and column.

use super::roster;
use crate::{content, files::Source};

/// The headlines from loading the roster with one file replaced by a list of one entry, which
/// starts on line 2.
fn refusal(file: &str, entry: &str) -> String {
    let text = format!("[\n{entry}\n]");
    let open = |name: &str| match name == file {
        true => Source::decode(name, text.as_bytes()),
        false => roster::source(name),
    };
    // The other files miss the entries that were replaced.
    content::load(open)
        .unwrap_err()
        .headlines()
        .filter(|line| line.starts_with(file))
        .collect::<Vec<_>>()
        .join("\n")
}

fn kind(health: &str, rest: &str) -> String {
    let stats = "speed: 1, movement: 1, accuracy: 0, attack: 0, defense: 0, evasion: 0";
    refusal("kinds.ron", &format!("(id: \"imp\", stats: (health: {health}, {stats}),\n{rest})"))
}

fn ability(rest: &str) -> String {
    let entry = format!("(id: \"zap\", range: Melee, cooldown: 1, affects: Foes,\n{rest})");
    refusal("abilities.ron", &entry)
}

#[test]
fn least_damage_above_greatest() {
    assert_eq!(
        refusal("weapons.ron", r#"(id: "axe", range: 1, damage: (7, 3))"#),
        "weapons.ron:2:31: error: the least damage, 7, is above the greatest, 3"
    );
    assert_eq!(
        ability("effects: [Damage(4, 2)]"),
        "abilities.ron:3:11: error: the least damage, 4, is above the greatest, 2"
    );
}

#[test]
fn an_unknown_weapon_ability_or_status() {
    assert_eq!(
        kind("1", r#"weapons: ["swrod"]"#),
        "kinds.ron:3:11: error: unknown weapon \"swrod\": did you mean \"sword\"?"
    );
    assert_eq!(
        kind("1", r#"weapons: ["bow"], abilities: ["heel"]"#),
        "kinds.ron:3:31: error: unknown ability \"heel\": did you mean \"heal\"?"
    );
    assert_eq!(
        ability(r#"effects: [Status("dazd", 1)]"#),
        "abilities.ron:3:18: error: unknown status \"dazd\": did you mean \"dazed\"?"
    );
}

#[test]
fn a_kind_without_a_weapon() {
    assert_eq!(kind("1", "weapons: []"), "kinds.ron:3:10: error: a unit needs at least one weapon");
}

#[test]
fn an_empty_table() {
    assert_eq!(
        refusal("tables.ron", r#"(id: "none", kinds: [])"#),
        "tables.ron:2:21: error: the table `none` is empty; list at least one kind"
    );
}

#[test]
fn a_number_that_would_overflow() {
    assert_eq!(
        kind("99999999999", r#"weapons: ["bow"]"#),
        "kinds.ron:2:29: error: 99999999999 is out of range: it is too large"
    );
    assert_eq!(
        kind("32767", r#"weapons: ["bow"]"#),
        "kinds.ron:2:29: error: `health` is 32767, but must be from 1 to 9999"
    );
}

#[test]
fn an_id_that_is_used_twice() {
    assert_eq!(
        refusal("statuses.ron", "(id: \"wet\"),\n(id: \"Wet\")"),
        "statuses.ron:3:6: error: the id `wet` is used twice"
    );
}

#[test]
fn a_terrain_that_is_free_to_enter_or_has_no_real_height() {
    let terrain = |rest| {
        refusal("terrains.ron", &format!("(id: \"ice\", glyph: 'i', scenery: Snow,\n{rest})"))
    };

    assert_eq!(
        terrain("cost: 0"),
        "terrains.ron:3:7: error: `cost` is 0, but must be from 1 to 30"
    );
    assert_eq!(
        terrain("obstacle: NaN"),
        "terrains.ron:3:11: error: expected a finite number, found \"NaN\""
    );
}

#[test]
fn an_ability_that_no_forecast_could_describe() {
    assert_eq!(
        ability("area: 1, effects: [Push(1)]"),
        "abilities.ron:3:20: error: a push, a pull or a swap needs a single target, so `area` must be 0"
    );
}

#[test]
fn a_terrain_that_burns_for_ever_or_into_nothing() {
    let terrain = |fields: &str| {
        let others = r#"(id: "tar", glyph: 't', scenery: Swamp, burns_to: "peat"), (id: "void", glyph: '_', scenery: Void)"#;
        let entries = format!("(id: \"peat\", glyph: 'p', scenery: Grass,\n{fields}),\n{others}");
        refusal("terrains.ron", &entries).lines().next().unwrap().to_owned()
    };
    let cases = [
        (r#"burns_to: "peat""#, "3:11: error: fire would never go out here: peat → peat"),
        (r#"burns_to: "tar""#, "3:11: error: fire would never go out here: peat → tar → peat"),
        (r#"breaks_to: "peat""#, "3:12: error: a terrain cannot break into itself"),
        (r#"breaks_to: "void""#, "3:12: error: `void` is a void, and no hex can become one"),
        (r#"breaks_to: "taar""#, "3:12: error: unknown terrain \"taar\": did you mean \"tar\"?"),
        ("health: 5", "3:9: error: a terrain with `health` needs a `breaks_to`"),
    ];

    for (fields, error) in cases {
        assert_eq!(terrain(fields), format!("terrains.ron:{error}"));
    }
}

#[test]
fn effects_that_cannot_go_together() {
    let cases = [
        ("telegraphed: true, effects: [Damage(1, 2)]", "a fixed `Damage`"),
        ("telegraphed: true, effects: [Push(1)]", "a fixed `Damage`"),
        ("effects: [Leap]", "`Leap` goes alone"),
        ("effects: [Dash(1)]", "`Dash` needs the range `Own`"),
        ("effects: [Push(1), Pull(1)]", "only one of `Push`, `Pull` and `Swap`"),
        ("can_miss: true, effects: [Ignite]", "cannot also miss"),
        ("effects: [Smoke(0)]", "the number of rounds is 0, but must be from 1 to 9"),
        (r#"effects: [Raise("void")]"#, "`void` is a void"),
    ];

    for (fields, cause) in cases {
        let error = ability(fields);

        assert!(error.starts_with("abilities.ron:3:") && error.contains(cause), "{error}");
    }
}
