//! The computer uses the rules of sight and of changing ground, and keeps out of their way.

use super::{computer::play_through, scene::*};
use crate::{
    Battle, Event, Order, UnitId,
    rules::{EventKind, Haze, Id, Skill},
};

const BLUE: UnitId = UnitId(0);
const RED: UnitId = UnitId(1);

fn used(battle: &Battle, events: &[Event], id: &str) -> bool {
    let wanted = battle.rules().abilities.find(&Id::new(id));
    events
        .iter()
        .any(|it| matches!(it.0, EventKind::Used { ability, .. } if Some(ability) == wanted))
}

/// Plays the first round at `normal`, once blue has given these orders.
fn after(scene: Scene, orders: &[Order]) -> (Battle, Vec<Event>) {
    let mut battle = scene.steady().battle();
    battle.play(orders);
    let events = play_through(1, &mut battle, Skill::Normal);
    (battle, events)
}

#[test]
fn it_steps_out_from_under_a_telegraph() {
    let scene = scene(&["K ~ ~ ~ g . . ."]).ability(0, "meteor").stats(0, "health: 99");

    let (battle, _) = after(scene, &[cast("meteor", 4, 0)]);

    assert_eq!((battle.round(), battle.health(RED)), (2, Some(20)));
}

#[test]
fn every_skill_leaves_a_fire_and_does_not_walk_into_one() {
    for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
        let scene = scene(&["K f . . . .", " . . f g . ."]).standing_on(1, 'f').steady();
        let mut battle = scene.battle();
        let hexes = vec![at(1, 0), at(2, 1), at(3, 1)];
        battle.apply(&Event(EventKind::Ignited { hexes, spreads: 3, ends: 3 }));

        let events = play_through(1, &mut battle, skill);

        assert!(!steps(&events).is_empty(), "{skill:?}");
        assert!(steps(&events).iter().all(|&at| battle.board().haze(at).is_none()), "{skill:?}");
    }
}

#[test]
fn it_breaks_a_gate_that_bars_the_only_way_and_walks_round_one_that_does_not() {
    for skill in [Skill::Easy, Skill::Normal] {
        let gate_after = |rows: &[&str]| {
            let mut battle = scene(rows).stats(0, "health: 99").steady().battle();
            play_through(7, &mut battle, skill);
            assert!(battle.health(BLUE) < Some(99), "{skill:?}");
            battle.structure_health(at(2, 0))
        };

        assert_eq!(gate_after(&["K . + . g"]), None);
        assert_eq!(gate_after(&["K . + . g", " . . . . ."]), Some(20));
    }
}

#[test]
fn it_blasts_a_gate_if_that_is_quicker_than_blows() {
    let (battle, events) = after(scene(&["K . . + . . g"]).ability(1, "blast"), &[]);

    assert!(used(&battle, &events, "blast"));
    assert_eq!(battle.structure_health(at(3, 0)), Some(4));
}

#[test]
fn it_telegraphs_at_a_unit_that_cannot_move_and_not_at_one_that_can() {
    let telegraphs = |movement: &str| {
        let scene = scene(&["K . . . a"]).ability(1, "meteor").stats(0, movement);
        let (battle, events) = after(scene.unit(1, "stance: Hold"), &[]);
        used(&battle, &events, "meteor")
    };

    assert!(telegraphs("movement: 0"));
    assert!(!telegraphs("movement: 4"));
}

#[test]
fn it_sets_fire_to_the_wood_that_an_enemy_stands_in() {
    let scene = scene(&["K . g"]).ability(1, "torch").standing_on(0, 'f');

    let (battle, _) = after(scene, &[]);

    assert_eq!(battle.board().haze(at(0, 0)), Some(Haze::Fire));
}

#[test]
fn it_pulls_an_enemy_under_its_own_sides_telegraph() {
    let scene = scene(&["K . . g . . ~ i"]).ability(1, "hook").unit(1, "stance: Hold");
    let mut battle = scene.stats(0, "speed: 1").stats(2, "speed: 2").steady().battle();
    let ability = battle.rules().abilities.find(&Id::new("meteor")).unwrap();
    let (unit, hex) = (UnitId(2), at(2, 0));
    battle.apply(&Event(EventKind::Telegraphed { unit, ability, at: hex, hexes: vec![hex] }));

    assert_eq!(battle.plan(Skill::Normal)[0], cast("hook", 0, 0));
}

#[test]
fn it_smokes_the_line_of_archers_that_it_cannot_get_at() {
    let scene = scene(&["A ~ ~ ~ g", " A ~ ~ ~ ~"]).ability(2, "smoke").unit(2, "stance: Hold");

    let (battle, _) = after(scene, &[]);

    assert!(!battle.board().sees(at(0, 0), at(4, 0)) && !battle.board().sees(at(0, 1), at(4, 0)));
}

#[test]
fn a_posted_unit_walls_itself_off_from_an_archer() {
    let scene = scene(&["A ~ ~ . g . a"]).ability(1, "barricade").stats(0, "attack: 6");
    let scene = scene.unit(1, "stance: Hold").unit(2, "stance: Hold").stats(1, "health: 99");

    let (battle, events) = after(scene, &[]);

    assert!(used(&battle, &events, "barricade"));
    assert_eq!(battle.board().terrain(at(3, 0)).id.as_str(), "low wall");
}

#[test]
fn it_dashes_or_leaps_to_its_objective_unless_a_stance_holds_it() {
    let zone = "objectives: [(team: 2, goal: Reach(zone: [(8, 0)]))]";
    for ability in ["dash", "leap"] {
        let scene = scene(&["K # g . . . . . ."]).ability(1, ability).with(zone);

        assert_eq!(after(scene.clone(), &[]).0.winner(), Some(2), "{ability}");
        assert_eq!(after(scene.unit(1, "stance: Hold"), &[]).0.position(RED), Some(at(2, 0)));
    }
}

#[test]
fn it_takes_the_place_of_an_archer_that_is_caught_in_melee() {
    let scene = scene(&["K a g . . ."]).ability(2, "swap").stats(0, "attack: 4");
    let scene = scene.stats(1, "health: 6").stats(2, "health: 60, speed: 99");

    let (battle, events) = after(scene, &[]);

    assert!(used(&battle, &events, "swap"));
    assert_eq!(battle.position(UnitId(2)), Some(at(1, 0)));
}

#[test]
fn its_archer_shoots_and_steps_out_of_sight_to_shoot_again_unseen() {
    let scene = scene(&["K ~ ~ ~ a .", " ~ ~ ~ # . .", "~ ~ ~ # . ."]).stats(0, "movement: 0");

    let (battle, events) = after(scene, &[]);

    assert_eq!(strikes(&events).len(), 1);
    assert!(!battle.board().sees(at(0, 0), battle.unit(RED).at));
}

#[test]
fn it_leaps_a_moat_or_blasts_a_boulder_where_there_is_no_other_way() {
    for (row, ability) in [("K . . . ~ . . . . g", "leap"), ("K . . . o . . . . g", "meteor")] {
        let mut battle = scene(&[row]).ability(1, ability).stats(0, "health: 99").battle();

        play_through(6, &mut battle, Skill::Normal);

        assert_eq!(battle.position(RED), Some(at(1, 0)), "{ability}");
    }
}
