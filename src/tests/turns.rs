//! The two turn models, and who joins them: reinforcements, drawn units and bosses.

use std::collections::BTreeSet;

use super::scene::*;
use crate::{
    Battle, Event,
    Order::{End, Select},
    Refusal, UnitId,
    rules::EventKind,
};

/// The round and the active unit at each of the next turns.
fn turns(battle: &mut Battle, count: usize) -> Vec<(u16, u16)> {
    let turn = |_| {
        let now = (battle.round(), battle.active().unwrap().0);
        battle.play(&[End]);
        now
    };
    (0..count).map(turn).collect()
}

#[test]
fn under_initiative_units_act_by_descending_speed() {
    let scene = scene(&["K K g"]).stats(0, "speed: 1").stats(1, "speed: 9").stats(2, "speed: 4");
    let mut battle = scene.battle();

    assert_eq!(battle.check(&Select(UnitId(0))), Err(Refusal::NeedsTeams));
    assert_eq!(turns(&mut battle, 4), [(1, 1), (1, 2), (1, 0), (2, 1)]);
}

#[test]
fn the_seed_settles_equal_speeds() {
    let scene = scene(&["K g"]).stats(0, "speed: 3").stats(1, "speed: 3");
    let first = |seed| scene.clone().seed(seed).battle().active().unwrap().0;

    assert_eq!((0..20).map(first).collect::<BTreeSet<_>>(), [0, 1].into());
    assert!((0..20).all(|seed| first(seed) == first(seed)));
}

#[test]
fn under_teams_factions_act_as_listed_with_their_first_unit_selected() {
    let scene = scene(&["K K g g"]).teams().stats(1, "speed: 98").stats(3, "speed: 99");

    assert_eq!(turns(&mut scene.battle(), 3), [(1, 0), (1, 2), (2, 0)]);
}

#[test]
fn under_teams_units_move_in_any_order_and_keep_their_points() {
    let mut battle = scene(&["K . . K . . . g"]).teams().battle();

    battle.play(&[walk(1, 0), Select(UnitId(1)), walk(5, 0), Select(UnitId(0)), walk(4, 0)]);

    assert_eq!([0, 1].map(|unit| battle.unit(UnitId(unit)).points), [0, 2]);
    assert_eq!(battle.active(), Some(UnitId(0)));
    assert_eq!(battle.check(&Select(UnitId(2))), Err(Refusal::NotYourUnit));
}

#[test]
fn under_teams_the_first_living_unit_is_selected() {
    let mut battle = scene(&["K g g"]).teams().stats(1, "health: 1").steady().battle();

    battle.play(&[attack(1, 0), End]);

    assert_eq!(battle.active(), Some(UnitId(2)));
}

#[test]
fn under_teams_the_turn_goes_on_when_the_selected_unit_dies() {
    let mut battle = scene(&[". K g . K"]).teams().stats(0, "health: 1").steady().battle();

    battle.play(&[walk(0, 0)]);

    assert_eq!((battle.round(), battle.active()), (1, Some(UnitId(1))));
}

#[test]
fn a_reinforcement_arrives_on_its_round_and_joins_the_order_at_its_speed() {
    let mut battle = scene(&["K . g . g"]).unit(1, "arrives: 2").battle();

    assert_eq!(battle.unit_at(at(2, 0)), None);
    assert_eq!(turns(&mut battle, 5), [(1, 0), (1, 2), (2, 0), (2, 1), (2, 2)]);
    assert_eq!(battle.position(UnitId(1)), Some(at(2, 0)));
}

#[test]
fn a_reinforcement_whose_hex_is_taken_arrives_on_the_nearest_that_it_can_stand_on() {
    let mut battle = scene(&[". K g ~ . g"]).unit(1, "arrives: 2").battle();

    battle.play(&[walk(2, 0)]);
    battle.end_round();

    assert_eq!(battle.position(UnitId(1)), Some(at(1, 0)));
}

#[test]
fn a_reinforcement_does_not_arrive_across_a_wall_or_a_cliff() {
    let walled = scene(&["g . # g g . K"]);
    let cliff = scene(&["g . . g g . K"]).heights(&["0 0 3 0 0 0 0"]);
    for scene in [walled, cliff] {
        let mut battle = scene.unit(2, "arrives: 2").battle();
        battle.apply(&Event(EventKind::Pushed {
            unit: UnitId(1),
            from: at(0, 0),
            to: at(3, 0),
            manner: Default::default(),
        }));

        battle.end_round();

        assert_eq!(battle.position(UnitId(2)), Some(at(5, 0)));
    }
}

#[test]
fn a_reinforcement_that_is_walled_in_waits_for_room() {
    let mut battle = scene(&["K g # . g"]).unit(1, "arrives: 2").battle();
    battle.play(&[walk(1, 0)]);
    battle.apply(&ground_becomes(&battle, at(0, 0), "wall"));

    battle.end_round();
    assert_eq!(battle.position(UnitId(1)), None);

    battle.apply(&ground_becomes(&battle, at(0, 0), "grass"));
    battle.end_round();
    assert_eq!(battle.position(UnitId(1)), Some(at(0, 0)));
}

#[test]
fn a_table_is_drawn_from_by_the_seed_in_its_proportions() {
    let level = scene(&["K . g"]).drawn_from(1, "raiders").level();
    let is_archer =
        |seed: &u64| level.battle(*seed, crate::Luck::Dice).unwrap().name(UnitId(1)) == "Archer";

    let archers = (0..400).filter(is_archer).count();

    assert!((70..130).contains(&archers), "{archers} of 400, for one entry in four");
}

#[test]
fn a_level_may_bring_its_own_table() {
    let scene = scene(&["K . g"]).with(r#"tables: [(id: "sky", kinds: ["harpy"])]"#);

    assert_eq!(scene.drawn_from(1, "sky").battle().name(UnitId(1)), "Harpy");
}

#[test]
fn a_placed_unit_overrides_only_what_it_names() {
    let scene = scene(&["G . g"]).stats(0, "health: 50").ability(0, "web");
    let battle = scene.unit(0, r#"weapons: ["bow"]"#).battle();

    assert_eq!((battle.healths(), battle.unit(UnitId(0)).points), (vec![50, 20], 4));
    assert_eq!(battle.attacks(), [at(2, 0)]);
    assert_eq!(battle.check(&cast("web", 2, 0)), Ok(()));
}
