//! What holds through any run of orders: refusals, options, events, undo and the end.

use std::collections::BTreeSet;

use crate::{
    Order, Position,
    tests::random::each_order,
    words::{self, Medium},
};

#[test]
fn a_refusal_changes_nothing_and_is_the_one_that_check_gives() {
    let mut refusals = 0;
    each_order(80, |record, order| {
        let mut battle = record.battle().clone();
        let result = battle.order(order).map(drop);
        assert_eq!(result, record.battle().check(order));
        if let Err(refusal) = result {
            assert_eq!(&battle, record.battle(), "{order:?}");
            assert!(!battle.explain(refusal).is_empty());
            let on_board = battle.explain_on_board(refusal);
            assert!(super::places::coordinates(&on_board).is_empty(), "{on_board}");
            refusals += 1;
        }
    });
    assert!(refusals > 1000, "{refusals}");
}

#[test]
fn one_seed_gives_one_battle() {
    let history = || {
        let mut states = Vec::new();
        each_order(12, |record, _| states.push(record.battle().clone()));
        states
    };

    assert!(history() == history());
}

#[test]
fn every_offered_option_is_accepted_and_every_other_refused() {
    each_order(12, |record, _| {
        let battle = record.battle();
        let (columns, rows) = (battle.board().columns(), battle.board().rows());
        let accepted = |order: &dyn Fn(Position) -> Order| -> Vec<_> {
            let all =
                (-1..=rows).flat_map(|row| (-1..=columns).map(move |it| Position::new(it, row)));
            all.filter(|&at| battle.check(&order(at)).is_ok()).collect()
        };
        assert_eq!(battle.moves(), accepted(&Order::Move));
        let mut attacks = [battle.attacks(), battle.structures_in_range()].concat();
        attacks.sort();
        assert_eq!(attacks, accepted(&Order::Attack));
        let options = battle.ability_options();
        for (key, ability) in battle.rules().abilities.iter() {
            let offered = options.iter().find(|it| it.0 == key).map_or(&[][..], |it| &it.1);
            assert_eq!(offered, accepted(&|at| Order::Use(ability.id.to_string(), at)));
        }
    });
}

#[test]
fn applying_the_events_gives_the_state_that_playing_did() {
    each_order(80, |record, order| {
        let (mut played, mut replayed) = (record.clone(), record.start().clone());
        if played.order(order).is_ok() {
            played.events().iter().for_each(|event| replayed.apply(event));
            assert_eq!(&replayed, played.battle(), "{order:?}");
        }
    });
}

#[test]
fn undo_restores_the_state_and_the_dice_and_never_takes_back_a_roll() {
    let mut undone = 0;
    each_order(80, |record, order| {
        let mut after = record.clone();
        let Ok(events) = after.order(order).map(<[_]>::to_vec) else {
            return;
        };
        if !matches!(order, Order::Select(_)) && after.undo().is_ok() {
            assert!(events.iter().all(|event| event.strike().is_none()));
            assert!(!matches!(order, Order::Evade | Order::End));
            assert_eq!((after.battle(), after.events()), (record.battle(), record.events()));
            assert_eq!(after.order(order), Ok(&events[..]));
            undone += 1;
        }
    });
    assert!(undone > 500, "{undone}");
}

#[test]
fn every_battle_ends_with_each_unit_alive_on_a_hex_of_its_own() {
    let mut endings = 0;
    each_order(200, |record, order| {
        let mut battle = record.battle().clone();
        for event in battle.order(order).unwrap_or_default() {
            assert!(
                !words::plain(&battle, &words::narrate(&battle, &event, Medium::Text))
                    .contains("  ")
            );
        }
        for unit in battle.units() {
            let (state, profile) = (battle.unit(unit), battle.profile(unit));
            assert_eq!(battle.unit_at(state.at), Some(unit));
            assert!(profile.mover.can_stand(battle.board(), state.at));
            assert!((1..=profile.stats.health).contains(&state.health));
        }
        assert_eq!(BTreeSet::from_iter(battle.turn_order()), battle.units().collect());
        assert_eq!(battle.active().is_none(), battle.outcome().is_some());
        assert!(battle.round() <= 8);
        endings += usize::from(battle.outcome().is_some());
    });
    assert_eq!(endings, 200);
}
