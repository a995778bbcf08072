//! The danger of a hex: the chance of dying on the way there and afterwards.

use super::scene::*;
use crate::{UnitId, rules::Danger};

/// The danger to the first unit, with 1 health, of a hex in the top row.
fn danger(scene: Scene, column: i16) -> Danger {
    let battle = scene.stats(0, "health: 1").battle();
    battle.danger(UnitId(0), &battle.route(UnitId(0), &[], at(column, 0)).unwrap())
}

#[test]
fn a_hex_is_dangerous_as_far_as_a_foe_can_move_and_strike() {
    let scene = scene(&["K . . . . . . g"]);

    assert_chance(danger(scene.clone(), 1).death, 0.0);
    assert_chance(danger(scene, 2).death, 0.55);
}

#[test]
fn reactions_on_the_way_come_before_the_attacks() {
    let danger = danger(scene(&[". K g"]), 0);

    assert_eq!((danger.reactions.len(), danger.threats[0].attacker.at), (1, at(1, 0)));
    assert_chance(danger.death, 1.0 - 0.45 * 0.45);
}

#[test]
fn each_foe_is_placed_as_if_it_acted_alone() {
    let danger = danger(scene(&["K . g", " ~ g ~"]), 0);

    assert!(danger.threats.iter().all(|threat| threat.attacker.at == at(1, 0)));
    assert_chance(danger.death, 1.0 - 0.45 * 0.45);
}

#[test]
fn a_foe_takes_the_place_and_weapon_of_highest_expected_damage() {
    let scene = scene(&["K . . . a"]).heights(&["0 0 0 1 0"]);
    let danger = danger(scene.unit(1, r#"weapons: ["dagger", "bow"]"#), 0);

    assert_eq!(danger.threats[0].attacker.at, at(3, 0));
    assert_chance(danger.death, 0.65);
}

#[test]
fn damage_adds_up_across_attackers() {
    let dagger = r#"weapons: ["dagger"]"#;
    let battle =
        scene(&["g . K . g"]).stats(0, "health: 4").unit(1, dagger).unit(2, dagger).battle();

    let danger = battle.danger(UnitId(0), &crate::rules::Route::staying(at(2, 0)));

    // Each dagger deals 2 half the time, and 4 on a 20.
    assert_chance(danger.death, 1.0 - 0.45 * 0.45 - 2.0 * 0.45 * 0.5);
}

#[test]
fn abilities_and_peaceful_neutrals_are_left_out() {
    let scene = scene(&["g K ~ g"]).faction(1, "hermit", "team: 9, control: Neutral");

    assert_eq!(danger(scene.ability(2, "fireball"), 1).threats, []);
}

#[test]
fn a_foe_threatens_what_it_can_reach_and_then_strike() {
    let battle = scene(&["K . . . g"]).stats(1, "movement: 1").battle();

    assert_eq!(battle.threatened_by(UnitId(1)), [at(2, 0), at(3, 0), at(4, 0)]);
}

#[test]
fn a_foe_that_has_delayed_keeps_the_movement_that_it_began_with() {
    let scene = scene(&["K . . g"]).steady().ability(0, "web").stats(0, "speed: 1");
    let mut battle = scene.stats(1, "speed: 9, movement: 3").battle();
    battle.play(&[crate::Order::Delay(UnitId(0)), cast("web", 3, 0)]);

    let danger = battle.danger(UnitId(0), &crate::rules::Route::staying(at(0, 0)));

    assert_eq!(danger.threats[0].attacker.at, at(1, 0));
}

#[test]
fn attacking_a_neutral_counts_its_answer() {
    let scene = scene(&["K g ~ ~ g"]).faction(1, "wild", "team: 3, control: Neutral");
    let (battle, here) = (scene.battle(), crate::rules::Route::staying(at(0, 0)));

    let threats = |target| battle.danger_after_attack(UnitId(0), &here, target).threats.len();

    assert_eq!((threats(None), threats(Some(UnitId(1)))), (0, 1));
}
