//! How a battle ends: routs, objectives, wards, draws and the round limit.

use super::scene::*;
use crate::{
    Order::{End, Flee},
    Refusal, UnitId,
};

fn goals(scene: Scene, goals: &[(u32, &str)]) -> Scene {
    let each: Vec<_> =
        goals.iter().map(|(team, goal)| format!("(team: {team}, goal: {goal})")).collect();
    scene.with(&format!("objectives: [{}]", each.join(","))).steady()
}

#[test]
fn a_team_wins_as_soon_as_no_foe_is_left_and_orders_end() {
    let mut battle = scene(&["K g"]).stats(1, "health: 3").steady().battle();

    battle.play(&[attack(1, 0)]);

    assert_eq!((battle.winner(), battle.active()), (Some(1), None));
    assert_eq!(battle.order(&End), Err(Refusal::BattleOver));
}

#[test]
fn a_foe_that_is_still_to_arrive_keeps_the_battle_going() {
    let scene = scene(&["K g . g"]).stats(1, "health: 1").unit(2, "arrives: 3");
    let mut battle = scene.steady().battle();

    battle.play(&[attack(1, 0), End, End, End]);

    assert_eq!((battle.round(), battle.active()), (3, Some(UnitId(2))));
}

#[test]
fn a_team_whose_last_unit_flees_loses_when_the_round_ends() {
    let mut battle = scene(&["K . g"]).battle();

    battle.play(&[Flee, End]);
    assert_eq!(battle.outcome(), None);
    battle.play(&[End]);
    assert_eq!(battle.winner(), Some(2));
}

#[test]
fn slaying_the_named_unit_wins() {
    let scene = scene(&["K g g"]).unit(1, r#"name: "Chief""#).stats(1, "health: 1");
    let mut battle = goals(scene, &[(1, r#"Slay(unit: "Chief")"#)]).battle();

    battle.play(&[attack(1, 0)]);

    assert_eq!(battle.winner(), Some(1));
}

#[test]
fn reaching_the_zone_wins_for_the_team_whose_objective_it_is() {
    let mut battle = goals(scene(&["K . . . g"]), &[(1, "Reach(zone: [(2, 0)])")]).battle();

    battle.play(&[End, walk(2, 0), walk(4, 0), End]);
    assert_eq!(battle.outcome(), None);
    battle.play(&[walk(2, 0)]);
    assert_eq!(battle.winner(), Some(1));
}

#[test]
fn a_zone_for_a_named_unit_is_reached_by_no_other() {
    let scene = scene(&["K . K . . g"]).unit(1, r#"name: "Runner""#);
    let mut battle = goals(scene, &[(1, r#"Reach(unit: "Runner", zone: [(1, 0)])"#)]).battle();

    battle.play(&[walk(1, 0), walk(0, 0), End, walk(1, 0)]);

    assert_eq!(battle.winner(), Some(1));
}

#[test]
fn a_zone_must_be_held_alone_for_its_rounds_in_a_row() {
    let hold = [(1, "Hold(rounds: 2, zone: [(0, 0), (2, 0)])")];
    let mut battle = goals(scene(&["K . . g"]), &hold).battle();

    battle.play(&[End, End]);
    assert_eq!(battle.rounds_held(0), 1);
    battle.play(&[End, walk(2, 0), End]);
    assert_eq!(battle.rounds_held(0), 0);
    battle.play(&[End, walk(3, 0), End, End, End]);
    assert_eq!((battle.winner(), battle.round()), (Some(1), 4));
}

#[test]
fn surviving_wins_at_the_end_of_the_last_round_even_if_that_is_the_limit() {
    let scene = scene(&["K . g"]).with("round_limit: 2");
    let mut battle = goals(scene, &[(1, "Survive(rounds: 2)")]).battle();

    battle.play(&[End, End, End, End]);

    assert_eq!((battle.winner(), battle.round()), (Some(1), 2));
}

#[test]
fn a_team_loses_when_its_ward_dies() {
    let scene = scene(&["K K g"]).unit(1, r#"name: "Ward""#).stats(1, "health: 1");
    let mut battle = goals(scene, &[(1, r#"Protect(unit: "Ward")"#)]).battle();

    battle.play(&[End, End, attack(1, 0)]);

    assert_eq!(battle.winner(), Some(2));
}

#[test]
fn a_beaten_team_leaves_the_field_to_the_others() {
    let scene = scene(&["K K g g"]).unit(1, r#"name: "Ward""#).stats(1, "health: 1");
    let scene = scene.faction(3, "green", "team: 3, control: Ai");
    let mut battle = goals(scene, &[(1, r#"Protect(unit: "Ward")"#)]).battle();

    battle.play(&[End, End, attack(1, 0)]);

    assert_eq!((battle.outcome(), battle.healths()), (None, vec![0, 0, 20, 20]));
}

#[test]
fn two_wins_at_once_are_a_draw() {
    let both = [(1, "Survive(rounds: 1)"), (2, "Hold(rounds: 1, zone: [(2, 0)])")];
    let mut battle = goals(scene(&["K . g"]), &both).battle();

    battle.end_round();

    assert_eq!(battle.winner(), None);
}

#[test]
fn a_blast_that_leaves_nobody_is_a_draw() {
    let scene = scene(&["K g"]).ability(0, "fireball").stats(0, "health: 1").stats(1, "health: 1");
    let mut battle = scene.battle();

    battle.play(&[cast("fireball", 1, 0)]);

    assert_eq!(battle.winner(), None);
}

#[test]
fn the_round_limit_is_a_draw_and_is_sixty_unless_the_level_says() {
    for (scene, limit) in [(scene(&["K . g"]), 60), (scene(&["K . g"]).with("round_limit: 3"), 3)] {
        let mut battle = scene.battle();

        battle.play(&vec![End; 2 * limit]);

        assert_eq!((battle.winner(), usize::from(battle.round())), (None, limit));
    }
}
