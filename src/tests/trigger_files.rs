//! Triggers and zones in a level's file: their errors and warnings, their sentences, and writing them.

use super::{random_triggers, scene::*};
use crate::{Level, Luck};

fn text(fields: &str) -> String {
    format!(
        r#"Level(version: 1, name: "Gate", terrain: [". . # . ."],
factions: [(id: "blue", team: 1, control: Human), (id: "red", team: 2, control: Ai)],
units: [(kind: "knight", faction: "blue", at: (0, 0), name: "Wren"), (kind: "ogre", faction: "red", at: (4, 0), name: "Warden")],
{fields})"#
    )
}

/// The first line of the first error.
fn error(fields: &str) -> String {
    let error = Level::parse("a", &text(fields)).and_then(|level| level.battle(1, Luck::Dice));
    error.unwrap_err().headlines().next().unwrap().into()
}

#[test]
fn a_mistake_is_reported_at_its_place() {
    for (trigger, marked, message) in [
        (
            r#"when: Start, then: [Arrive("Wardn")]"#,
            "Arrive",
            r#"unknown unit name "Wardn": did you mean "Warden"?"#,
        ),
        (
            r#"when: Start, then: [Say(unit: "wrem", text: "Hi")]"#,
            r#""wrem"#,
            r#"unknown unit name "wrem": did you mean "Wren"?"#,
        ),
        (
            r#"when: End, only_if: [Flag("alarn")], then: [Set("alarm")]"#,
            "Flag",
            r#"unknown flag "alarn", which no trigger sets: did you mean "alarm"?"#,
        ),
        (
            r#"when: End, only_if: [Counter(counter: "n", is: AtMost(1))], then: []"#,
            r#""n""#,
            r#"unknown counter "n", which no trigger counts: there are none"#,
        ),
        (
            r#"when: Start, then: [Ground(zone: [(1, 0)], to: "raod")]"#,
            r#""raod"#,
            r#"unknown terrain "raod": did you mean "road"?"#,
        ),
        (
            r#"when: Start, then: [Ground(zone: [(1, 0)], to: "void")]"#,
            r#""void"#,
            "a trigger cannot take a hex off the board",
        ),
        (
            r#"when: Start, then: [Ground(zone: [(1, 0)], to: "road", height: 12)]"#,
            "12",
            "this is 12, but must be from 0 to 9",
        ),
        (
            "when: Enters(zone: [(1, 0), (9, 9)]), then: []",
            "(9",
            "the zone's hex 9,9 is off the board",
        ),
        ("when: Enters(zone: []), then: []", "[])", "the zone has no hexes"),
        (
            r#"when: Enters(zone: "gate"), then: []"#,
            r#""gate"#,
            r#"unknown zone "gate": there are none"#,
        ),
        (
            "when: Enters(zone: (1, 0)), then: []",
            "(1",
            "expected a zone's name in double quotes, or a list of hexes in square brackets",
        ),
        (
            r#"when: Dies(faction: "bleu"), then: []"#,
            r#""bleu"#,
            r#"unknown faction "bleu": did you mean "blue"?"#,
        ),
        (
            r#"when: Dies(unit: "Wren", faction: "blue"), then: []"#,
            r#""Wren"#,
            r#"give either a "unit" or a "faction", and not both"#,
        ),
        (
            "when: Start, then: [Remove(Subject)]",
            "Remove",
            "no unit sets this trigger off, so it has no Subject",
        ),
        (
            "when: Start, then: [Remove(Wren)]",
            "Wren",
            "expected a unit's name in double quotes, or Subject",
        ),
        ("when: Start, then: [Win(3)]", "Win", "team 3 has no units that can win or lose"),
        (
            "when: End, then: [Win(1)]",
            "Win",
            "the battle is decided by the time that this trigger fires",
        ),
        ("when: Round(0), then: []", "Round", "this is 0, but must be from 1 to 9999"),
        ("when: Start, then: [Camera((7, 0))]", "Camera", "7,0 is off the board"),
        (
            r#"when: Start, then: [AddObjective("x")]"#,
            "AddO",
            r#"unknown objective "x": there are none"#,
        ),
        (
            r#"when: Start, then: [Sey(text: "")]"#,
            "Sey",
            r#"unknown value "Sey": did you mean "Say"?"#,
        ),
    ] {
        let fields = format!("triggers: [({trigger})]");
        let column = fields.find(marked).unwrap() + 1;

        assert_eq!(error(&fields), format!("a:4:{column}: error: {message}"));
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let many = |item: &str, count| vec![item; count].join(",");
    let speech = format!(r#"Say(text: "{}")"#, "a".repeat(1001));

    for (fields, limit) in [
        (format!("triggers: [{}]", many("(when: End, then: [])", 1001)), "1000"),
        (format!("triggers: [(when: End, then: [{}])]", many(r#"Set("a")"#, 101)), "100"),
        (format!("triggers: [(when: End, then: [{speech}])]"), "1000"),
    ] {
        assert!(error(&fields).contains(limit), "{}", error(&fields));
    }
}

#[test]
fn a_named_zone_is_checked_once_and_serves_an_objective() {
    let fields = |hex| {
        format!(
            r#"zones: [(id: "exit", hexes: [{hex}])], objectives: [(team: 1, goal: Reach(zone: "Exit"))]"#
        )
    };
    let mut battle = scene(&["K . . g"]).with(&fields("(1, 0)")).battle();

    battle.play(&[walk(1, 0)]);

    assert_eq!(battle.winner(), Some(1));
    assert_eq!(error(&fields("(5, 0)")), "a:4:30: error: the zone's hex 5,0 is off the board");
}

#[test]
fn what_waits_in_vain_is_warned_of_and_a_way_that_a_trigger_opens_is_not() {
    let warnings = |scene: Scene| {
        Vec::from_iter(scene.level().findings().into_iter().map(|it| it.problem.message))
    };
    let walled = || {
        scene(&["K . # . g g"])
            .triggers(r#"(when: Round(2), then: [Ground(zone: [(2, 0)], to: "road")])"#)
    };
    let dormant = r#"objectives: [(team: 1, goal: Survive(rounds: 2), dormant: true)]"#;

    assert_eq!(warnings(walled()), [""; 0]);
    assert_eq!(
        warnings(walled().unit(2, "dormant: true").with(dormant)),
        [
            "the goblin at 5,0 is dormant, and no trigger brings it in",
            "this objective is dormant, and no trigger adds it"
        ]
    );
}

#[test]
fn a_trigger_reads_as_a_sentence() {
    let level = Level::parse(
        "a",
        &text(
            r#"zones: [(id: "gate", hexes: [(2, 0)])], triggers: [(when: Enters(zone: "gate", faction: "blue"), repeats: true,
            only_if: [NotFlag("alarm"), Alive("Warden")], then: [Say(unit: Subject, text: "Run!"), Set("alarm")])]"#,
        ),
    );

    assert_eq!(
        level.unwrap().trigger_text(0),
        "Whenever any unit of Blue enters gate, if the flag alarm is not set and Warden is alive on the field: that unit says “Run!”; set the flag alarm."
    );
}

#[test]
fn every_sort_of_trigger_is_written_as_it_is_read() {
    for level in (0..40).map(random_triggers::level) {
        assert_eq!(Level::parse("a", &level.to_ron()).unwrap().spec, level.spec);
    }
}

#[test]
fn the_manuals_worked_example_is_faultless_and_every_trigger_in_it_fires() {
    let level =
        crate::Level::parse("example", include_str!("../../docs/wardens-bell.ron")).unwrap();

    let report = crate::analysis::Simulation::start(&level, 10, 0, 1).unwrap().finish();

    assert_eq!(level.findings().len(), 0);
    assert_eq!(report.triggers().iter().filter(|it| it.rate > 0.0).count(), 3);
}

#[test]
fn conditions_that_can_never_hold_are_warned_of() {
    let level = super::scene::scene(&["K . . . . . g"])
        .triggers(
            r#"(when: Start, only_if: [Flag("a")], then: [Set("a"), Set("b")]),
            (when: Start, only_if: [Flag("b"), NotFlag("b")], then: [Win(1)])"#,
        )
        .level();

    assert_eq!(
        Vec::from_iter(level.findings().into_iter().map(|it| it.problem.message)),
        [
            r#"only this trigger sets the flag "a", so it can never fire"#,
            r#"the flag "b" must be both set and not set, so this trigger can never fire"#,
        ]
    );
}
