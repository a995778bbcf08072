//! Abilities that heal, blast or leave a status, and their cooldowns.

use super::scene::*;
use crate::{
    Order::{Delay, End},
    Refusal, UnitId,
    rules::Span,
};

#[test]
fn an_ability_must_be_the_units_own_and_touch_someone_in_range() {
    let battle = scene(&["K K . . g"]).ability(0, "web").battle();
    let refusal = |id, column| battle.check(&cast(id, column, 0)).unwrap_err();

    assert_eq!(refusal("shove", 1), Refusal::NoSuchAbility);
    assert_eq!(refusal("web", 1), Refusal::NobodyAffected);
    assert_eq!(refusal("web", 4), Refusal::OutOfRange { distance: 4, range: 3 });
    assert_eq!(refusal("web", 5), Refusal::OffBoard { at: at(5, 0) });
}

#[test]
fn an_ability_waits_out_its_cooldown() {
    let mut battle = scene(&["K . g"]).ability(0, "web").battle();
    battle.play(&[cast("web", 2, 0)]);

    for due in
        [Err(Refusal::CoolingDown { turns: 2 }), Err(Refusal::CoolingDown { turns: 1 }), Ok(())]
    {
        battle.end_round();
        assert_eq!(battle.check(&cast("web", 2, 0)), due);
    }
}

#[test]
fn heal_restores_a_wounded_friend_up_to_full_health() {
    let mut battle = scene(&["K K g"]).ability(0, "heal").steady().battle();
    assert_eq!(battle.check(&cast("heal", 1, 0)), Err(Refusal::NobodyAffected));
    battle.play(&[End, End, attack(1, 0), End, cast("heal", 1, 0)]);
    assert_eq!(battle.healths(), [20, 19, 20]);
    battle.end_round();

    assert_eq!(battle.check_use("heal", at(1, 0)).unwrap().1[0].heal, Some(Span(1, 1)));
    battle.play(&[cast("heal", 1, 0)]);
    assert_eq!(battle.healths(), [20, 20, 20]);
}

#[test]
fn a_fireball_never_misses_and_burns_everyone_in_its_area() {
    let scene = scene(&["K . K . g g"]).ability(0, "fireball").stats(2, "evasion: 99");
    let mut battle = scene.steady().battle();

    battle.play(&[cast("fireball", 3, 0)]);

    assert_eq!(battle.healths(), [20, 15, 15, 20]);
}

#[test]
fn a_fireball_needs_sight_of_the_hex() {
    let battle = scene(&["K # . g"]).ability(0, "fireball").battle();

    assert_eq!(battle.check(&cast("fireball", 3, 0)), Err(Refusal::SightBlocked { by: at(1, 0) }));
}

#[test]
fn venom_poisons_at_the_start_of_three_turns() {
    let mut battle = scene(&["K g"]).ability(0, "venom").steady().battle();
    battle.play(&[cast("venom", 1, 0)]);
    let mut healths = vec![battle.healths()[1]];

    for _ in 0..4 {
        battle.end_round();
        healths.push(battle.healths()[1]);
    }

    assert_eq!(healths, [17, 15, 13, 11, 11]);
}

#[test]
fn poison_can_kill_and_the_turn_passes_on() {
    let mut battle = scene(&["K g g"]).ability(0, "venom").stats(1, "health: 5").steady().battle();

    battle.play(&[cast("venom", 1, 0), End]);

    assert_eq!((battle.healths(), battle.active()), (vec![20, 0, 20], Some(UnitId(2))));
}

#[test]
fn a_unit_that_delays_is_not_poisoned_twice() {
    let mut battle = scene(&["K g g"]).ability(0, "venom").steady().battle();

    battle.play(&[cast("venom", 1, 0), End, Delay(UnitId(2)), End]);

    assert_eq!((battle.healths(), battle.active()), (vec![20, 15, 20], Some(UnitId(1))));
}

#[test]
fn an_ability_that_misses_leaves_no_status() {
    let outcome = |seed| {
        let mut battle = scene(&["K g"]).ability(0, "venom").seed(seed).battle();
        let hit = strikes(&battle.play(&[cast("venom", 1, 0)]))[0].hit();
        (hit, battle.statuses_of(UnitId(1)).count())
    };

    let outcomes: std::collections::BTreeSet<_> = (0..20).map(outcome).collect();

    assert_eq!(outcomes, [(false, 0), (true, 1)].into());
}

#[test]
fn a_web_slows_its_target_for_a_turn_and_makes_it_easier_to_hit() {
    let mut battle = scene(&["K . g K"]).ability(0, "web").steady().battle();

    battle.play(&[cast("web", 2, 0), End]);
    assert_eq!((battle.healths()[2], battle.terms_against(2, 0).needed()), (20, 7));
    battle.play(&[End]);
    assert_eq!(battle.unit(UnitId(2)).points, 1);
    battle.play(&[End, End, End]);
    assert_eq!(battle.unit(UnitId(2)).points, 4);
}

#[test]
fn a_stomp_hurts_and_dazes_only_the_foes_round_its_user() {
    let mut battle = scene(&["g K g g", " K . . ."]).ability(0, "stomp").battle();

    battle.play(&[cast("stomp", 1, 0), End, End]);

    assert_eq!(battle.healths(), [20, 20, 18, 18, 20]);
    assert_eq!(battle.terms_against(0, 1).needed(), 14);
}

#[test]
fn a_blessing_helps_the_friends_within_two_hexes() {
    let mut battle = scene(&["K . K g", " . . . K"]).ability(0, "bless").battle();
    let numbers = |battle: &crate::Battle| {
        let terms = battle.terms_against(3, 0);
        (terms.needed(), terms.damage_bonus())
    };

    battle.play(&[cast("bless", 0, 0), End]);
    assert_eq!(numbers(&battle), (7, 2));
    battle.play(&[End]);
    assert_eq!(numbers(&battle), (10, 0));
}

#[test]
fn bracing_softens_blows_until_the_next_turn() {
    let mut battle = scene(&["K g"]).ability(0, "brace").battle();

    battle.play(&[cast("brace", 0, 0), End]);
    assert_eq!(battle.terms_against(0, 0).damage_bonus(), -3);
    battle.play(&[End, End]);
    assert_eq!(battle.terms_against(0, 0).damage_bonus(), 0);
}
