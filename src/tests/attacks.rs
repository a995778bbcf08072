//! Attacks: range, modifiers, the dice, damage, death and Steady luck.

use super::scene::*;
use crate::{Event, Refusal, Strike, UnitId, rules::Cause};

/// The first unit's attack on 1,0 under the first seed whose d20 shows `face`.
fn rolling(face: u8, scene: &Scene) -> Strike {
    let strike =
        |seed| strikes(&scene.clone().seed(seed).battle().play(&[attack(1, 0)]))[0].clone();
    (0..500).map(strike).find(|strike| strike.roll() == Some(face)).unwrap()
}

#[test]
fn an_attack_needs_a_foe_in_range() {
    let battle = scene(&["A K . . . g g"]).battle();

    assert_eq!(battle.attacks(), [at(5, 0)]);
    assert_eq!(battle.check(&attack(6, 0)), Err(Refusal::OutOfRange { distance: 6, range: 5 }));
    assert_eq!(battle.check(&attack(2, 0)), Err(Refusal::NoTarget { at: at(2, 0) }));
    assert_eq!(battle.check(&attack(1, 0)), Err(Refusal::TargetIsAlly));
    assert_eq!(battle.check(&attack(0, 0)), Err(Refusal::TargetIsAlly));
}

#[test]
fn melee_reaches_an_adjacent_hex_at_most_one_level_apart() {
    let battle = scene(&["g K g g"]).heights(&["0 2 3 2"]).battle();

    assert_eq!(battle.attacks(), [at(2, 0)]);
    assert_eq!(battle.check(&attack(0, 0)), Err(Refusal::TooSteep));
    assert_eq!(battle.check(&attack(3, 0)), Err(Refusal::OutOfRange { distance: 2, range: 1 }));
}

#[test]
fn a_roll_hits_when_with_accuracy_it_reaches_ten_plus_evasion() {
    let scene = scene(&["K g"]).stats(0, "accuracy: 3").stats(1, "evasion: 5");

    assert!(rolling(12, &scene).hit());
    assert_eq!((rolling(11, &scene).hit(), rolling(11, &scene).damage()), (false, 0));
    assert_chance(scene.battle().forecast(at(1, 0)).unwrap().hit(), 0.45);
}

#[test]
fn a_one_always_misses() {
    let scene = scene(&["K g"]).stats(0, "accuracy: 99");

    assert!(!rolling(1, &scene).hit());
    assert_chance(scene.battle().forecast(at(1, 0)).unwrap().hit(), 0.95);
}

#[test]
fn a_twenty_always_hits() {
    let scene = scene(&["K g"]).stats(1, "evasion: 99");

    assert!(rolling(20, &scene).hit());
    assert_chance(scene.battle().forecast(at(1, 0)).unwrap().hit(), 0.05);
}

#[test]
fn damage_is_the_roll_plus_attack_less_defense_and_a_critical_adds_only_a_second_roll() {
    let scene = scene(&["K g"]).unit(0, r#"weapons: ["dagger"]"#);
    let scene = scene.stats(0, "attack: 4").stats(1, "defense: 1");

    assert_eq!(rolling(19, &scene).damage(), 2 + 4 - 1);
    assert_eq!(rolling(20, &scene).damage(), 2 + 2 + 4 - 1);
}

#[test]
fn a_hit_deals_at_least_one() {
    let scene = scene(&["K g"]).stats(1, "defense: 50");

    assert_eq!([rolling(10, &scene).damage(), rolling(20, &scene).damage()], [1, 1]);
}

#[test]
fn the_forecast_is_the_exact_distribution_and_is_not_capped_by_health() {
    let forecast = scene(&["K g"]).stats(1, "health: 6").battle().forecast(at(1, 0)).unwrap();
    let in_180 = [(0, 81), (4, 30), (5, 30), (6, 30), (8, 1), (9, 2), (10, 3), (11, 2), (12, 1)];

    assert_eq!(forecast.damage(), in_180.map(|(damage, ways)| (damage, f64::from(ways) / 180.0)));
    assert_chance(forecast.kill(), 39.0 / 180.0);
}

#[test]
fn any_greater_height_gives_two_and_a_lesser_costs_nothing() {
    let from = |heights: &str| scene(&["A . g"]).heights(&[heights]).battle().modifiers(2, 0);

    assert_eq!(from("1 0 0"), [(2, Cause::HighGround)]);
    assert_eq!(from("7 0 0"), [(2, Cause::HighGround)]);
    assert_eq!(from("0 0 1"), []);
}

#[test]
fn an_ally_on_the_opposite_side_flanks_in_melee() {
    assert_eq!(scene(&["K g K"]).battle().modifiers(1, 0), [(2, Cause::Flanking(UnitId(1)))]);
    assert_eq!(scene(&["K g .", " . K ."]).battle().modifiers(1, 0), []);
    assert_eq!(scene(&["K g g"]).battle().modifiers(1, 0), []);
    assert_eq!(scene(&["A . g . K"]).battle().modifiers(2, 0), []);
}

#[test]
fn cover_costs_a_shot_four_and_melee_nothing() {
    let shot = scene(&["A . g"]).standing_on(1, 'f').battle();
    let blow = scene(&["K g"]).standing_on(1, 'f').battle();

    assert_eq!(shot.modifiers(2, 0), [(-4, Cause::Cover(at(2, 0)))]);
    assert_eq!(blow.modifiers(1, 0), []);
}

#[test]
fn a_hostile_beside_the_shooter_costs_four_once_even_if_it_is_the_target() {
    let engaged = [(-4, Cause::Engaged(UnitId(1)))];

    assert_eq!(scene(&["g A . g"]).battle().modifiers(3, 0), engaged);
    assert_eq!(scene(&["A g"]).battle().modifiers(1, 0), engaged);
    assert_eq!(scene(&["g A g"]).battle().modifiers(0, 0), engaged);
    assert_eq!(scene(&["A . g", " K . ."]).battle().modifiers(2, 0), []);
}

#[test]
fn a_body_in_the_way_costs_two_whoever_it_is() {
    let screened = [(-2, Cause::Screened(UnitId(1)))];

    assert_eq!(scene(&["A . K . g"]).battle().modifiers(4, 0), screened);
    assert_eq!(scene(&["A . g g g"]).battle().modifiers(4, 0), screened);
    assert_eq!(scene(&["A . K . g"]).heights(&["4 4 0 4 4"]).battle().modifiers(4, 0), []);
}

#[test]
fn modifiers_add_up() {
    let scene = scene(&["g A . g g"]).heights(&["1 1 0 0 0"]).standing_on(3, 'v');

    assert_eq!(scene.battle().terms_against(4, 0).needed(), 10 - 2 + 4 + 4 + 2);
}

#[test]
fn at_no_health_a_unit_dies_leaves_the_order_and_frees_its_hex() {
    let mut battle = scene(&["K g . . g"]).stats(1, "health: 2").steady().battle();

    let events = battle.play(&[attack(1, 0), walk(1, 0)]);

    assert_eq!(strikes(&events)[0].damage(), 3);
    assert_eq!(events.iter().filter_map(Event::death).collect::<Vec<_>>(), [UnitId(1)]);
    assert_eq!(battle.turn_order(), [UnitId(0), UnitId(2)]);
    assert_eq!(battle.unit_at(at(1, 0)), Some(UnitId(0)));
}

#[test]
fn steady_luck_lands_the_expected_damage_rounded_and_at_least_one() {
    // The means are 3, 3.5, 3.25 and 0.05.
    for (stats, damage) in [("attack: 0", 3), ("accuracy: 2", 4), ("accuracy: 1", 3)]
        .into_iter()
        .chain([("accuracy: -50, attack: -50", 1)])
    {
        let mut battle = scene(&["K g"]).stats(0, stats).steady().battle();
        let forecast = battle.forecast(at(1, 0)).unwrap();

        let events = battle.play(&[attack(1, 0)]);

        assert_eq!((forecast.hit(), forecast.damage()), (1.0, &[(damage, 1.0)][..]), "{stats}");
        assert_eq!(strikes(&events)[0].roll(), None);
        assert_eq!(battle.healths(), [20, 20 - damage]);
    }
}

#[test]
fn a_village_heals_two_unless_its_occupant_was_attacked_since_its_last_turn() {
    let mut battle = scene(&["K g"]).standing_on(1, 'v').steady().battle();
    let mut healths = Vec::new();

    battle.play(&[attack(1, 0)]);
    for _ in 0..3 {
        battle.end_round();
        healths.push(battle.healths()[1]);
    }

    assert_eq!(healths, [17, 19, 20]);
}
