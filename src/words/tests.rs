//! What the words say of small battles.

use super::*;
use crate::{
    Level, Luck, Order, Refusal, Team, UnitId,
    content::{Mod, Mods},
    files::{Source, write_atomically},
    record::{Record, Save},
    rules::{Battle, Id},
    tests::scene::{at, attack, cast, scene, walk},
};

const FIRST: UnitId = UnitId(0);

fn sums(battle: &Battle, terms: &crate::rules::Terms) -> Vec<String> {
    let lines = |sum: Sum| [vec![sum.heading], sum.terms.iter().map(Term::to_string).collect()];
    working(battle, terms, Medium::Text).into_iter().flat_map(lines).flatten().collect()
}

fn mod_of(files: &[(&str, &str)]) -> Result<Mods, crate::LoadError> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        write_atomically(&folder.path().join("m").join(name), text.as_bytes()).unwrap();
    }
    Mods::default().with(Mod::open(&folder.path().join("m"))?)
}

fn source(text: &str) -> Source {
    Source::decode("a.ron", text.as_bytes()).unwrap()
}

#[test]
fn names_come_from_files_or_ids_and_outlive_writing_and_saving() {
    let kind = |fields| {
        format!(
            r#"({fields}, weapons: ["long_bow"], abilities: ["zap"],
            stats: (health: 9, speed: 1, movement: 1, accuracy: 0, attack: 0, defense: 0, evasion: 0))"#
        )
    };
    let kinds =
        format!("[{}, {}]", kind(r#"id: "imp", name: "ice imp""#), kind(r#"id: "ice_imp""#));
    let mods = mod_of(&[
        (
            "terrains.ron",
            r#"[(id: "t1", name: "ice wall", glyph: 'i', scenery: Wall, obstacle: 2.0)]"#,
        ),
        ("weapons.ron", r#"[(id: "long_bow", range: 5, damage: (1, 2))]"#),
        ("statuses.ron", r#"[(id: "s1", name: "frozen", movement: -1)]"#),
        (
            "abilities.ron",
            r#"[(id: "zap", name: "Jack's Kiss", range: Melee, cooldown: 1, affects: Foes, effects: [Status("s1", 1)])]"#,
        ),
        ("kinds.ron", &kinds),
    ]);
    let text = r#"Level(version: 1, name: "A", terrain: [". i ."],
        factions: [(id: "a", name: "Winter Court", team: 1, control: Human), (id: "sea_folk", team: 2, control: Ai)],
        units: [(kind: "imp", faction: "a", at: (0, 0), stats: (speed: 9)), (kind: "ice_imp", faction: "sea_folk", at: (2, 0))])"#;
    let mods = mods.unwrap();
    let written = Level::read(source(text), mods.clone()).unwrap().to_ron();
    let level = Level::read(source(&written), mods).unwrap();
    let saved =
        Save::new("", &level, &Record::begin(level.set_up(1, Luck::Dice).unwrap())).to_ron();

    let save = Save::read(source(&saved), &Mods::default()).unwrap();

    let battle = save.record.battle();
    assert_eq!([battle.name(FIRST), battle.name(UnitId(1))], ["Ice imp 1", "Ice imp 2"]);
    assert_eq!(unit_title(battle, FIRST), "Winter Court ice imp");
    assert_eq!(team_name(battle, Team(2)), "Sea folk");
    assert_eq!(name(battle.weapon(FIRST)), "Long bow");
    assert_eq!(obstacle_name(battle.board(), at(1, 0)), "an ice wall");
    assert_eq!(
        abilities_in_force(battle, FIRST),
        ["Jack's Kiss (ready): Melee, on foes. Frozen for 1 turn: −1 movement. Cannot miss"]
    );
}

#[test]
fn a_long_or_unprintable_name_is_refused_at_its_place() {
    let weapon = |name: &str| {
        let text = format!(r#"[(id: "axe", name: "{name}", range: 1, damage: (1, 2))]"#);
        mod_of(&[("weapons.ron", &text)]).map(drop).map_err(|error| error.to_string())
    };
    let mut level = scene(&["K g"]).level();
    level.spec.factions[0].name = "x".repeat(41);

    assert_eq!(weapon(&"é".repeat(40)), Ok(()));
    assert!(weapon(&"é".repeat(41)).unwrap_err().contains("41 characters, and the limit is 40"));
    assert!(weapon(r"a\u{1b}").unwrap_err().contains("weapons.ron:1:"));
    let error = Level::read(source(&level.to_ron()), level.board.rules.clone()).unwrap_err();
    assert!(error.to_string().contains("the limit is 40"), "{error}");
}

#[test]
fn the_log_keeps_names_and_rolls_apart_from_its_text() {
    let mut battle = scene(&["K g"]).steady().unit(1, r#"name: "\u{2}{ $x }""#).battle();

    let events = battle.play(&[attack(1, 0)]);

    let phrases = narrate(&battle, &events[0], Medium::Text);
    let (text, roll) = (|it: &str| Phrase::Text(it.into()), Phrase::Roll("3 damage".into()));
    assert_eq!(
        phrases,
        [Phrase::Name(FIRST), text(" hits "), Phrase::Name(UnitId(1)), text(": "), roll]
    );
    assert_eq!(plain(&battle, &phrases), "Knight hits \u{FFFD}{ $x }: 3 damage");
}

#[test]
fn a_refusal_is_worded_with_and_without_names() {
    let battle = scene(&["K . . . . . g"]).battle();

    let refusal = battle.check(&walk(5, 0)).unwrap_err();

    assert_eq!(refusal.to_string(), "that route costs 5, and the unit has 4 movement left");
    assert_eq!(battle.explain(refusal), "that route costs 5, and Knight has 4 movement left");
    assert_eq!(
        battle.explain(Refusal::NoSuchAbility),
        "Knight has no such ability (abilities: none)"
    );
    assert_eq!(
        battle.explain(Refusal::CoolingDown { turns: 1 }),
        "that ability is ready in 1 more turn"
    );
}

#[test]
fn nothing_is_told_of_a_stand_in() {
    let scene = scene(&["K . g g"]).drawn_from(2, "raiders").unit(2, r#"name: "Boss", arrives: 3"#);
    let battle = scene.with(r#"objectives: [(team: 1, goal: Slay(unit: "Boss"))]"#).battle();

    assert_eq!(objectives(&battle, Team(1))[0], "Slay Boss · not yet arrived");
    assert_eq!(unit_title(&battle, UnitId(2)), "Red reinforcement");
}

#[test]
fn surviving_to_the_end_shows_every_round_as_done() {
    let scene = scene(&["K . g"]).with("objectives: [(team: 1, goal: Survive(rounds: 1))]");
    let mut battle = scene.battle();
    assert_eq!(objectives(&battle, Team(1))[0], "Survive 1 round · 0/1");

    battle.end_round();

    assert_eq!(objectives(&battle, Team(1))[0], "Survive 1 round · 1/1");
}

#[test]
fn steady_luck_shows_the_sum_that_it_uses() {
    let battle = scene(&["K g"]).steady().stats(0, "accuracy: 4, attack: 2").battle();

    assert_eq!(
        sums(&battle, &battle.terms_against(1, 0)),
        [
            "Always lands, at 75% strength (55%, and 5% a point, from 5% to 95%)",
            "+4 accuracy",
            "4–6 damage averages 7 with its modifiers",
            "+2 attack",
            "75% of 7, and 0.25 for criticals, makes 5.5: deals 6",
        ]
    );
    assert_eq!(battle.forecast(at(1, 0)).unwrap().damage(), [(6, 1.0)]);
}

#[test]
fn steady_luck_shows_no_term_that_changes_nothing() {
    let told = |id| {
        let battle = scene(&["K . . g"]).steady().stats(0, "accuracy: 4").ability(0, id).battle();
        sums(&battle, battle.check_use(id, at(3, 0)).unwrap().1[0].terms.as_ref().unwrap())
    };

    assert_eq!(told("web"), ["Always lands, under Steady luck"]);
    assert_eq!(
        told("fireball"),
        ["4–6 damage averages 5 with its modifiers", "Steady luck deals that, rounded: 5"]
    );
}

#[test]
fn a_blessed_and_evading_unit_is_shown_with_the_values_in_force() {
    let scene = scene(&["K K . . g"]).teams().steady().ability(0, "fireball").ability(1, "bless");
    let mut battle = scene.stats(0, "attack: 1").battle();

    battle.play(&[Order::Evade, Order::Select(UnitId(1)), cast("bless", 1, 0)]);

    let fireball = battle.rules().abilities.find(&Id::new("fireball")).unwrap();
    assert_eq!(
        stats_in_force(&battle, FIRST)[3..],
        ["accuracy 3 (0 +3)", "attack 3 (1 +2)", "defense 0", "evasion 5 (0 +5)"]
    );
    assert_eq!(ability_in_force(&battle, FIRST, fireball)[1], "7–9 damage (4–6, +3 attack)");
    assert_eq!(
        weapon_in_force(&battle, FIRST, battle.unit(FIRST).weapon),
        "Sword: 7–9 damage (4–6, +3 attack), melee"
    );
    assert!(abilities_in_force(&battle, UnitId(1))[0].starts_with("Bless (ready in 4 turns): "));
}

#[test]
fn movement_in_force_leaves_out_a_status_that_ends_before_the_unit_moves() {
    let mut battle = scene(&["K . g"]).steady().ability(0, "web").battle();
    let movement = |battle: &Battle| battle.stats_in_force(UnitId(1)).movement;

    battle.play(&[cast("web", 2, 0)]);
    let before_its_turn = movement(&battle);
    battle.play(&[Order::End]);
    let in_its_turn = movement(&battle);
    battle.play(&[Order::End]);

    assert_eq!([before_its_turn, in_its_turn, movement(&battle)], [1, 1, 4]);
}

#[test]
fn a_loose_risk_gives_both_bounds_rounded_outward() {
    let told = |at_least, death| risk_range(crate::rules::Risk { at_least, death });

    assert_eq!(told(0.3, 0.4), "40%");
    assert_eq!(told(0.089, 0.261), "8% to 27%");
    assert_eq!(told(0.0, 0.5), "at most 50%");
    assert_eq!(told(0.0, 1.0), "too tangled to tell");
}
