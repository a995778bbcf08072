//! A sentence beside the board gives no coordinates, and lights the hexes that they stood for.

use std::{collections::HashSet, mem::discriminant};

use crate::{
    Battle, Event, Order, Position, Team,
    session::Session,
    tests::{random::each_order, random_triggers},
    words::{self, Medium},
};

pub(super) fn coordinates(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_ascii_digit() && it != ',');
    words.map(|it| it.trim_matches(',')).filter(|it| it.contains(',')).map(Into::into).collect()
}

/// Tells whether the sentence is about a place.
fn check(text: &str, on_board: &str, lit: &[Position]) -> bool {
    let (named, lit) = (coordinates(text), Vec::from_iter(lit.iter().map(Position::to_string)));
    assert!(coordinates(on_board).is_empty(), "{on_board}");
    assert!(named.iter().all(|at| lit.contains(at)), "{text} lights {lit:?}");
    !named.is_empty()
}

#[test]
fn the_log_lights_each_hex_that_the_terminal_names() {
    let mut sorts = HashSet::new();
    let mut play = |battle: &mut Battle, event: &Event| {
        let told = [Team(1), Team(2)].map(|team| battle.tell(team, event));
        for told in told.iter().flatten() {
            let [text, on_board] = [Medium::Text, Medium::Board]
                .map(|medium| words::plain(battle, &words::narrate(battle, told, medium)));
            if check(&text, &on_board, words::places(told)) {
                sorts.insert(discriminant(&told.0));
            }
        }
        battle.apply(event);
    };

    each_order(40, |record, order| {
        let mut battle = record.battle().clone();
        let events = battle.clone().order(order).unwrap_or_default();
        events.iter().for_each(|event| play(&mut battle, event));
    });
    for seed in 0..40 {
        let record = Session::simulate(random_triggers::record(seed).start().clone());
        let mut battle = record.start().clone();
        record.events().iter().for_each(|event| play(&mut battle, event));
    }

    assert!(sorts.len() >= 12, "{}", sorts.len());
}

#[test]
fn a_forecast_lights_each_hex_that_the_terminal_names() {
    let mut placed = 0;
    each_order(80, |record, order| {
        let battle = record.battle();
        let Order::Use(id, at) = order else { return };
        let Ok((key, impacts)) = battle.check_use(id, *at) else { return };
        let ability = &battle.rules().abilities[key];
        let [text, on_board] = [Medium::Text, Medium::Board].map(|medium| {
            let effects =
                impacts.iter().flat_map(|it| words::side_effects(battle, ability, it, medium));
            Vec::from_iter(effects.chain(words::ability_outcome(battle, key, *at, medium)))
        });
        for (text, on_board) in text.iter().zip(on_board) {
            placed += usize::from(check(&text.text, &on_board.text, &on_board.hexes));
        }
    });
    assert!(placed > 50, "{placed}");
}
