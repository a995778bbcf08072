//! The unseen bonus, telegraphed attacks, and the abilities that move units.

use super::scene::{at, attack, cast, scene, strikes, walk};
use crate::{
    Order, Refusal, UnitId,
    rules::{Cause, EventKind},
};

const UNSEEN: [(i16, Cause); 2] = [(6, Cause::Unseen), (6, Cause::Unseen)];

#[test]
fn an_attacker_that_began_its_turn_out_of_sight_gains_on_the_roll_and_the_damage() {
    let after_closing = |row| {
        let mut battle = scene(&[row]).battle();
        battle.play(&[walk(2, 0)]);
        battle.modifiers(3, 0)
    };

    assert_eq!(after_closing("K f . g"), UNSEEN);
    assert_eq!(after_closing("K . . g"), []);
}

#[test]
fn hiding_within_a_turn_earns_nothing_until_the_next() {
    let scene = scene(&["K K . . g"]).teams().ability(1, "puff");
    let mut battle = scene.battle();
    battle.play(&[Order::Select(UnitId(1)), cast("puff", 2, 0), walk(3, 0)]);
    assert!(!battle.was_unseen(UnitId(0), UnitId(2)));

    battle.end_round();

    assert!(battle.was_unseen(UnitId(0), UnitId(2)) && !battle.was_unseen(UnitId(1), UnitId(2)));
}

#[test]
fn a_delay_keeps_what_was_unseen_and_a_reaction_gains_nothing() {
    let mut battle = scene(&["K f . g"]).battle();

    let events = battle.play(&[Order::Delay(UnitId(1)), walk(1, 0), walk(2, 0), Order::End]);

    assert_eq!(strikes(&events)[0].terms.modifiers.len(), 0);
    battle.play(&[walk(1, 0)]);
    assert_eq!(battle.modifiers(2, 0), UNSEEN);
}

#[test]
fn a_telegraph_lands_as_its_users_next_turn_starts_on_whoever_is_there() {
    let mut battle = scene(&["K . . g . . g"]).ability(0, "meteor").battle();

    battle.play(&[cast("meteor", 3, 0)]);
    assert_eq!(battle.telegraphs()[0].hexes, [at(2, 0), at(3, 0), at(4, 0)]);
    assert_eq!((battle.healths(), battle.moves()), (vec![20; 3], vec![]));
    battle.play(&[Order::End, walk(1, 0), Order::End, walk(4, 0), Order::End]);

    assert_eq!((battle.healths(), battle.telegraphs()), (vec![20, 20, 14], &[][..]));
}

#[test]
fn pushing_dazing_or_killing_its_user_spoils_a_telegraph() {
    let cases = [
        ("gust", cast("gust", 1, 0), 20),
        ("stomp", cast("stomp", 2, 0), 20),
        ("web", attack(1, 0), 1),
    ];
    for (ability, order, health) in cases {
        let scene =
            scene(&[". K g . g", "K . . . ."]).steady().stats(0, &format!("health: {health}"));
        let mut battle = scene.ability(0, "meteor").ability(2, ability).battle();
        battle.play(&[cast("meteor", 4, 0), Order::End, Order::End]);

        let events = battle.play(&[order]);
        battle.end_round();

        assert!(
            events.iter().any(|it| matches!(it.0, EventKind::TelegraphSpoiled { .. })),
            "{ability}"
        );
        assert_eq!(battle.healths()[3], 20, "{ability}");
    }
}

#[test]
fn an_enemy_can_be_pushed_into_a_telegraph() {
    let scene = scene(&["K g . . .", ". . . . .", "K . . . ."]).steady();
    let mut battle = scene.ability(0, "gust").ability(1, "meteor").stats(1, "speed: 60").battle();

    battle.play(&[cast("meteor", 3, 0), Order::End, cast("gust", 1, 0)]);
    battle.end_round();

    assert_eq!(battle.healths(), [20, 20, 14]);
}

#[test]
fn a_pull_stops_beside_the_user_or_at_what_is_between() {
    let pulled = |row, column| {
        let mut battle = scene(&[row]).ability(0, "hook").battle();
        battle.play(&[cast("hook", column, 0)]);
        (battle.position(UnitId(1)).unwrap().column, battle.healths()[1])
    };

    assert_eq!(pulled("K . . . g", 4), (2, 20));
    assert_eq!(pulled("K . g", 2), (1, 20));
    assert_eq!(pulled("K ~ . g", 3), (2, 13));
}

#[test]
fn a_swap_and_a_leap_draw_no_reactions_and_need_footing() {
    let mut swapped = scene(&["g K . K"]).ability(0, "swap").battle();
    let mut leapt = scene(&["g K ~ ~ ."]).ability(0, "leap").battle();
    let wading = scene(&["g K . L"]).standing_on(1, '~').ability(0, "swap").battle();
    assert_eq!(leapt.check(&cast("leap", 3, 0)), Err(Refusal::Impassable { at: at(3, 0) }));
    assert_eq!(wading.check(&cast("swap", 3, 0)), Err(Refusal::NobodyAffected));

    let events = [swapped.play(&[cast("swap", 3, 0)]), leapt.play(&[cast("leap", 4, 0)])].concat();

    assert!(strikes(&events).is_empty());
    assert_eq!(
        [at(1, 0), at(3, 0)].map(|it| swapped.unit_at(it)),
        [Some(UnitId(1)), Some(UnitId(0))]
    );
    assert_eq!(leapt.position(UnitId(0)), Some(at(4, 0)));
}

#[test]
fn a_dash_trades_the_action_for_movement() {
    let mut battle = scene(&["K . . . . . . . g"]).ability(0, "dash").battle();

    battle.play(&[cast("dash", 0, 0)]);

    assert_eq!(battle.moves().last(), Some(&at(6, 0)));
    assert_eq!(battle.check(&Order::Evade), Err(Refusal::AlreadyActed));
}
