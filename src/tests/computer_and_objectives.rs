//! The computer as a side: who hunts, keeps, escorts and makes way, and the wins that it must see.

use super::{computer::play_through, scene::*};
use crate::{Battle, Order, UnitId, rules::Skill};

const SKILLED: [Skill; 2] = [Skill::Normal, Skill::Hard];

fn column_of(battle: &Battle, unit: u16) -> i16 {
    battle.unit(UnitId(unit)).at.column
}

#[test]
fn against_the_clock_it_passes_by_a_decoy_for_the_ward() {
    let open = ". . . . . . . . . . . . .";
    let scene = scene(&["K . . . . . . . . . . . g", open, ". . . . . . . . . . K . ."])
        .named(0, "Ward")
        .stats(0, "health: 5")
        .stats(1, "health: 99")
        .with(r#"objectives: [(team: 1, goal: Survive(rounds: 5)), (team: 1, goal: Protect(unit: "Ward"))]"#);
    for skill in SKILLED {
        let mut battle = scene.clone().steady().battle();

        play_through(5, &mut battle, skill);

        assert_eq!(battle.winner(), Some(2), "{skill:?}");
    }
}

#[test]
fn it_stands_on_the_zone_that_a_runner_is_about_to_reach() {
    let scene = scene(&["K . . . . . .", ". . . . . . .", ". . . . . g ."])
        .with("objectives: [(team: 1, goal: Reach(zone: [(4, 0)]))]");
    for skill in SKILLED {
        let mut battle = scene.battle();

        play_through(2, &mut battle, skill);

        assert_eq!(battle.unit_at(at(4, 0)), Some(UnitId(1)), "{skill:?}");
    }
}

#[test]
fn a_runner_keeps_with_its_escort_while_an_enemy_lies_ahead() {
    let open = ". . . . . . . . . . . . . . . . . . . . . .";
    let scene = scene(&[
        "K . . . . . . . . . . . . . . . . . . . . g",
        open,
        ". . . . . . . . . . . . . . . . . . . . k .",
    ])
    .named(1, "Runner")
    .stats(1, "movement: 7")
    .stats(2, "movement: 2")
    .with(r#"objectives: [(team: 2, goal: Reach(unit: "Runner", zone: [(0, 2)]))]"#);
    let mut battle = scene.battle();

    play_through(3, &mut battle, Skill::Normal);

    assert_eq!(column_of(&battle, 2), 14);
    assert!(column_of(&battle, 1) >= 12, "{:?}", battle.position(UnitId(1)));
}

#[test]
fn it_steps_aside_for_its_runner() {
    let scene = scene(&["g . . . k . .", " # # # . # # #", "# # # # # # #", " K . . . . . ."])
        .named(1, "Runner")
        .with(r#"objectives: [(team: 2, goal: Reach(unit: "Runner", zone: [(6, 0)]))]"#);
    for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
        let mut battle = scene.battle();

        play_through(4, &mut battle, skill);

        assert_eq!(battle.winner(), Some(2), "{skill:?}");
    }
}

#[test]
fn it_goes_round_a_friend_that_will_never_move() {
    let wall = ". . # . .";
    let scene = scene(&["K . k . g", wall, wall, wall, wall, wall, wall, ". . . . ."])
        .unit(1, "stance: Hold");
    for skill in SKILLED {
        let mut battle = scene.clone().steady().battle();

        play_through(7, &mut battle, skill);

        assert!(battle.healths()[0] < 20, "{skill:?} got to {:?}", battle.position(UnitId(2)));
    }
}

#[test]
fn it_stays_out_of_fire_that_it_cannot_answer_however_long_that_takes() {
    let scene = scene(&["A ~ ~ ~ ~ ~ . . g . . . ."]);
    let mut battle = scene.battle();
    play_through(1, &mut battle, Skill::Normal);

    assert_eq!(steps(&play_through(25, &mut battle, Skill::Normal)), []);
}

#[test]
fn a_shooter_leaves_the_doorway_to_its_fighter() {
    let scene = scene(&[". . . . # . . .", "K . . . a . . k", ". . . . # . . ."])
        .stats(0, "health: 99, movement: 0");
    let mut battle = scene.steady().battle();

    play_through(4, &mut battle, Skill::Normal);

    assert!(column_of(&battle, 2) < 4, "{:?}", battle.position(UnitId(2)));
}

#[test]
fn hard_pushes_the_guard_off_the_zone_and_walks_in() {
    let scene = scene(&[". . K . . g", " . . . . . g"])
        .teams()
        .stats(0, "health: 99")
        .stats(1, "movement: 2")
        .ability(1, "gust")
        .named(2, "Runner")
        .with(r#"objectives: [(team: 2, goal: Reach(unit: "Runner", zone: [(2, 0)]))]"#);
    let mut battle = scene.battle();

    play_through(1, &mut battle, Skill::Hard);

    assert_eq!(battle.winner(), Some(2));
}

#[test]
fn a_beginner_uses_its_abilities() {
    let mut battle = scene(&["K g"]).ability(1, "shove").battle();
    battle.play(&[Order::End]);

    assert_eq!(battle.plan(Skill::Easy), [cast("shove", 0, 0)]);
}

#[test]
fn a_side_that_has_only_to_last_leaves_its_own_gate_shut() {
    let scene = scene(&["K . + . g"]).with("objectives: [(team: 2, goal: Survive(rounds: 9))]");
    let mut battle = scene.battle();

    play_through(8, &mut battle, Skill::Normal);

    assert_eq!(battle.structure_health(at(2, 0)), Some(20));
}

#[test]
fn in_a_tunnel_it_changes_places_with_its_runner() {
    let scene = scene(&["g . k . .", " # # # # #", "K . . . ."])
        .named(1, "Runner")
        .ability(2, "relieve")
        .with(r#"objectives: [(team: 2, goal: Reach(unit: "Runner", zone: [(4, 0)]))]"#);
    let mut battle = scene.battle();

    play_through(4, &mut battle, Skill::Normal);

    assert_eq!(battle.winner(), Some(2));
}

#[test]
fn the_guards_of_a_wide_zone_go_for_the_runner() {
    let open = ". . . . . . . . . .";
    let zone: String = (0..7).map(|row| format!("(9, {row}),")).collect();
    let scene = scene(&[open, open, open, open, open, open, ". . K . . . . . g ."])
        .with(&format!("objectives: [(team: 1, goal: Reach(zone: [{zone}]))]"));
    let mut battle = scene.steady().battle();

    play_through(3, &mut battle, Skill::Normal);

    assert!(battle.healths()[0] < 20, "{:?}", battle.position(UnitId(1)));
}
