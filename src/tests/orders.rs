//! The orders besides moves and attacks: Evade, Flee, Equip, Delay and Undo.

use std::collections::BTreeSet;

use super::scene::*;
use crate::{
    Order::{Delay, End, Evade, Flee, Select},
    Refusal, UnitId,
    rules::{Cause, Presence},
};

#[test]
fn a_unit_takes_one_action_a_turn() {
    let actions = [attack(1, 0), Evade, Flee, cast("brace", 0, 0)];
    for first in &actions {
        let mut battle = scene(&["K g"]).ability(0, "brace").battle();
        battle.play(std::slice::from_ref(first));
        for second in &actions {
            assert_eq!(battle.check(second), Err(Refusal::AlreadyActed), "{first:?} {second:?}");
        }
    }
}

#[test]
fn evade_adds_a_d4_plus_two() {
    let needed = |seed| {
        let mut battle = scene(&["K g"]).seed(seed).battle();
        battle.play(&[Evade, End]);
        battle.terms_against(0, 0).needed()
    };

    assert_eq!((0..40).map(needed).collect::<BTreeSet<_>>(), [13, 14, 15, 16].into());
}

#[test]
fn evade_gives_its_mean_under_steady_luck_and_lasts_until_the_next_turn() {
    let mut battle = scene(&["K g"]).steady().battle();

    battle.play(&[Evade, End]);
    assert_eq!(battle.modifiers(0, 0), [(-5, Cause::Evading)]);
    battle.play(&[End, End]);
    assert_eq!(battle.modifiers(0, 0), []);
}

#[test]
fn a_fleeing_unit_stays_and_can_be_hit_until_the_round_ends() {
    let mut battle = scene(&[". K g . K"]).steady().battle();

    battle.play(&[Flee]);
    assert_eq!(battle.moves(), []);
    battle.play(&[End, End, attack(1, 0)]);
    assert_eq!(battle.health(UnitId(0)), Some(17));
    battle.play(&[End]);
    assert_eq!(battle.unit(UnitId(0)).presence, Presence::Gone);
    assert_eq!(battle.unit_at(at(1, 0)), None);
}

#[test]
fn a_unit_that_an_objective_names_cannot_flee() {
    for objective in ["1, goal: Protect(unit: \"Ward\")", "2, goal: Slay(unit: \"Ward\")"] {
        let scene = scene(&["K . g"]).unit(0, r#"name: "Ward""#);
        let battle = scene.with(&format!("objectives: [(team: {objective})]")).battle();

        assert_eq!(battle.check(&Flee), Err(Refusal::CannotFlee));
    }
}

#[test]
fn equip_is_free_once_a_turn() {
    let mut battle = scene(&["A g . g"]).battle();

    assert_eq!(battle.check(&equip("bow")), Err(Refusal::AlreadyEquipped));
    assert_eq!(battle.check(&equip("sword")), Err(Refusal::NoSuchWeapon));
    battle.play(&[equip("dagger")]);
    assert_eq!(battle.attacks(), [at(1, 0)]);
    assert_eq!(battle.check(&equip("bow")), Err(Refusal::AlreadySwapped));
    battle.end_round();
    battle.play(&[attack(1, 0), equip("bow")]);
    assert_eq!(battle.weapon(UnitId(0)).id.as_str(), "bow");
}

#[test]
fn a_unit_that_delays_takes_a_later_place_and_keeps_it() {
    let mut battle = scene(&["K . g . g"]).battle();

    battle.play(&[Delay(UnitId(1))]);
    assert_eq!(battle.active(), Some(UnitId(1)));
    battle.play(&[End]);
    assert_eq!((battle.active(), battle.unit(UnitId(0)).points), (Some(UnitId(0)), 4));
    assert_eq!(battle.check(&Delay(UnitId(2))), Err(Refusal::AlreadyDelayed));
    battle.end_round();
    assert_eq!(battle.turn_order(), [1, 0, 2].map(UnitId));
    battle.play(&[End]);
    assert_eq!(battle.check(&Delay(UnitId(2))), Ok(()));
}

#[test]
fn delay_comes_before_anything_else() {
    for first in [walk(1, 0), Evade, equip("dagger")] {
        let mut battle = scene(&["A . . g"]).battle();
        battle.play(&[first]);
        assert_eq!(battle.check(&Delay(UnitId(1))), Err(Refusal::TurnBegun));
    }
}

#[test]
fn delay_needs_initiative_and_a_unit_that_has_yet_to_act() {
    let mut battle = scene(&["K . g"]).battle();
    battle.play(&[End]);

    assert_eq!(battle.check(&Delay(UnitId(0))), Err(Refusal::NotLater));
    assert_eq!(battle.check(&Delay(UnitId(1))), Err(Refusal::NotLater));
    assert_eq!(battle.check(&Delay(UnitId(9))), Err(Refusal::NoSuchUnit { unit: UnitId(9) }));
    let teams = scene(&["K . g"]).teams().battle();
    assert_eq!(teams.check(&Delay(UnitId(1))), Err(Refusal::NeedsInitiative));
}

#[test]
fn undo_takes_orders_back_one_at_a_time_as_far_as_the_start_of_the_turn() {
    let mut record = scene(&["A . . . g"]).record();
    let mut before = Vec::new();
    for order in [walk(1, 0), equip("dagger"), Flee] {
        before.push((record.battle().clone(), record.events().len()));
        record.order(&order).unwrap();
    }

    for (battle, events) in before.iter().rev() {
        record.undo().unwrap();
        assert_eq!((record.battle(), record.events().len()), (battle, *events));
    }
    assert_eq!(record.undo(), Err(Refusal::NothingToUndo));
}

#[test]
fn undo_stops_at_an_attack_a_reaction_an_evade_and_the_end_of_a_turn_whatever_the_luck() {
    let scene = scene(&[". K . g"]);
    for scene in [scene.clone(), scene.steady()] {
        for last in [attack(3, 0), walk(1, 0), Evade, End] {
            let mut record = scene.record();
            record.order(&walk(2, 0)).unwrap();
            record.order(&last).unwrap();
            assert_eq!(record.undo(), Err(Refusal::NothingToUndo), "{last:?}");
        }
    }
}

#[test]
fn a_move_after_a_roll_can_still_be_undone() {
    let mut record = scene(&["A . . g"]).record();
    record.order(&attack(3, 0)).unwrap();
    let after_the_shot = record.battle().clone();

    record.order(&walk(1, 0)).unwrap();
    record.undo().unwrap();

    assert_eq!(record.battle(), &after_the_shot);
}

#[test]
fn under_teams_undo_reaches_back_past_a_change_of_unit() {
    let mut record = scene(&["K . K . . g"]).teams().record();
    let start = record.battle().clone();
    for order in [walk(1, 0), Select(UnitId(1)), walk(3, 0)] {
        record.order(&order).unwrap();
    }

    record.undo().unwrap();
    record.undo().unwrap();

    assert_eq!(record.battle(), &start);
}
