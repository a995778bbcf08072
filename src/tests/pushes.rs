//! Pushes: into walls, water and other units, off heights and against the edge.

use super::scene::*;
use crate::{Battle, UnitId, content};

/// The battle after the first unit pushes the one at 1,0. The blow itself deals 3.
fn after(ability: &str, scene: Scene) -> Battle {
    let mut battle = scene.ability(0, ability).steady().battle();
    battle.play(&[cast(ability, 1, 0)]);
    battle
}

/// The pushed unit's column, and what it lost besides the blow.
fn fate(battle: &Battle) -> (i16, i16) {
    (battle.unit(UnitId(1)).at.column, 17 - battle.healths()[1])
}

fn slam() -> i16 {
    content::built_in().combat.slam_damage
}

#[test]
fn a_shove_moves_its_target_one_hex_straight_back_and_a_hurl_three() {
    assert_eq!(fate(&after("shove", scene(&["K g . . . ."]))), (2, 0));
    assert_eq!(fate(&after("hurl", scene(&["K g . % . ."]))), (4, 0));
}

#[test]
fn an_obstacle_or_a_cliff_stops_a_push_and_hurts() {
    assert_eq!(fate(&after("shove", scene(&["K g # ."]))), (1, slam()));
    assert_eq!(fate(&after("hurl", scene(&["K g . o ."]))), (2, slam()));
    assert_eq!(fate(&after("shove", scene(&["K g ."]).heights(&["0 0 2"]))), (1, slam()));
}

#[test]
fn water_hurts_a_walker_but_not_a_wader_or_a_flier() {
    let battle = after("shove", scene(&["K g ~"]));

    assert_eq!(fate(&battle), (1, battle.board().terrain(at(2, 0)).plunge_damage));
    assert!(fate(&battle).1 > 0);
    assert_eq!(fate(&after("shove", scene(&["K l ~"]))), (2, 0));
    assert_eq!(fate(&after("shove", scene(&["K h ~"]))), (2, 0));
}

#[test]
fn a_collision_hurts_both_units() {
    let battle = after("hurl", scene(&["K g . g ."]));
    let damage = battle.rules().combat.collision_damage;

    assert_eq!((fate(&battle), battle.healths()[2]), ((2, damage), 20 - damage));
}

#[test]
fn a_fall_of_two_levels_or_more_hurts_by_the_level_unless_the_unit_flies() {
    let off = |row: &str, heights: &str| fate(&after("shove", scene(&[row]).heights(&[heights])));
    let each = content::built_in().combat.fall_damage_per_level;

    assert_eq!(off("K g .", "1 1 0"), (2, 0));
    assert_eq!(off("K g .", "3 3 0"), (2, 3 * each));
    assert_eq!(off("K h .", "3 3 0"), (2, 0));
}

#[test]
fn the_edge_of_the_board_stops_a_push_without_harm() {
    assert_eq!(fate(&after("hurl", scene(&["K g ."]))), (2, 0));
    assert_eq!(fate(&after("shove", scene(&["K g _ ."]))), (1, 0));
}

#[test]
fn a_gust_pushes_from_afar_without_a_roll_and_provokes_no_reaction() {
    let mut battle = scene(&["K . g . . .", " . K . . . ."]).ability(0, "gust").battle();

    battle.play(&[cast("gust", 2, 0)]);

    assert_eq!((battle.position(UnitId(2)), battle.healths()[2]), (Some(at(4, 0)), 20));
}

#[test]
fn the_forecast_of_a_push_counts_what_it_ends_against() {
    let scene = scene(&["K g #"]).ability(0, "shove");
    let battle = scene.stats(1, &format!("health: {}", 5 + slam())).battle();

    let impact = &battle.check_use("shove", at(1, 0)).unwrap().1[0];

    assert_chance(impact.forecast(&battle).unwrap().kill(), 0.55);
}
