//! Reaction strikes, overwatch, and the routes that avoid them.

use super::scene::*;
use crate::{
    Event,
    Order::{End, Evade, MoveVia, Select},
    Refusal, UnitId,
};

fn strikers(events: &[Event]) -> Vec<u16> {
    strikes(events).iter().map(|strike| strike.attacker().0).collect()
}

#[test]
fn stepping_up_to_a_foe_is_free_and_stepping_away_provokes_a_strike() {
    let mut battle = scene(&["K . g"]).steady().battle();

    assert_eq!(battle.play(&[walk(1, 0)]).len(), 1);
    let events = battle.play(&[walk(0, 0)]);

    assert_eq!(events[0].strike().map(|strike| strike.target()), Some(UnitId(0)));
    assert_eq!(battle.healths(), [17, 20]);
}

#[test]
fn each_striker_strikes_once_in_the_movers_turn_and_again_in_its_next() {
    let mut battle = scene(&[". K g", " . g ."]).steady().battle();

    assert_eq!(strikers(&battle.play(&[walk(0, 0), walk(1, 0), walk(0, 0), walk(1, 0)])), [1, 2]);
    battle.end_round();
    assert_eq!(strikers(&battle.play(&[walk(0, 0)])), [1, 2]);
}

#[test]
fn a_striker_answers_every_mover_and_keeps_its_own_action() {
    let mut battle = scene(&[". K g K ."]).teams().battle();

    let events = battle.play(&[walk(0, 0), Select(UnitId(1)), walk(4, 0), End]);

    assert_eq!(strikers(&events), [2, 2]);
    assert_eq!(battle.check(&Evade), Ok(()));
}

#[test]
fn only_a_melee_weapon_in_hand_that_reaches_the_hex_reacts() {
    let strikes_on_leaving = |scene: Scene| strikers(&scene.battle().play(&[walk(0, 0)])).len();

    assert_eq!(strikes_on_leaving(scene(&[". K a"])), 0);
    assert_eq!(strikes_on_leaving(scene(&[". K a"]).unit(1, r#"weapons: ["dagger", "bow"]"#)), 1);
    assert_eq!(strikes_on_leaving(scene(&[". K g"]).heights(&["0 0 2"])), 0);
}

#[test]
fn a_unit_that_a_reaction_kills_walks_no_further_and_its_turn_ends() {
    let mut battle = scene(&[". . K g K"]).stats(0, "health: 1").steady().battle();

    let events = battle.play(&[walk(0, 0)]);

    assert_eq!(steps(&events), []);
    assert_eq!(battle.active(), Some(UnitId(1)));
}

#[test]
fn of_two_equally_cheap_routes_the_one_that_provokes_nobody_is_taken() {
    for (middle, way) in [(" g . . .", at(2, 1)), (" . . . g", at(1, 1))] {
        let events = scene(&[". . K .", middle, ". . . ."]).battle().play(&[walk(2, 2)]);

        assert_eq!((steps(&events), events.len()), (vec![way, at(2, 2)], 2));
    }
}

#[test]
fn a_cheaper_route_wins_even_if_it_provokes_and_a_waypoint_goes_round() {
    let rows = [". . g . .", " K . . . .", ". . . . ."];
    let round = MoveVia(vec![at(1, 2), at(3, 2)], at(3, 1));

    assert_eq!(strikers(&scene(&rows).battle().play(&[walk(3, 1)])), [1]);
    assert_eq!(scene(&rows).battle().play(&[round]).len(), 4);
}

#[test]
fn overwatch_shoots_the_first_foe_to_step_into_range_and_only_that_one() {
    let mut battle = scene(&["A . . . . . . g", " . . . . . . g ."]).steady().battle();
    battle.play(&[cast("overwatch", 0, 0), End]);

    let events = battle.play(&[walk(4, 0)]);

    let shot = events.iter().position(|event| event.strike().is_some()).unwrap();
    assert_eq!(steps(&events[..shot]), [at(6, 0), at(5, 0)]);
    battle.play(&[End, walk(3, 1)]);
    assert_eq!(battle.healths(), [20, 17, 20]);
}

#[test]
fn overwatch_needs_sight() {
    let mut battle = scene(&["A # . . g"]).steady().battle();

    battle.play(&[cast("overwatch", 0, 0), End, walk(2, 0)]);

    assert_eq!(battle.healths(), [20, 20]);
}

#[test]
fn overwatch_ends_at_the_watchers_next_turn() {
    let mut battle = scene(&["A . . . g"]).steady().battle();

    battle.play(&[cast("overwatch", 0, 0), End, End, End, walk(2, 0)]);

    assert_eq!(battle.healths(), [20, 20]);
}

#[test]
fn overwatch_needs_a_ranged_weapon_in_hand() {
    let mut battle = scene(&["A . g"]).battle();

    battle.play(&[equip("dagger")]);

    assert_eq!(battle.check(&cast("overwatch", 0, 0)), Err(Refusal::NeedsRangedWeapon));
}

#[test]
fn overwatch_ends_when_a_melee_weapon_is_taken_in_hand() {
    let mut battle = scene(&["A . g"]).battle();

    battle.play(&[cast("overwatch", 0, 0), equip("dagger")]);

    assert_eq!(battle.statuses_of(crate::UnitId(0)).count(), 0);
}
