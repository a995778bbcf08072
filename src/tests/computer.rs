//! The computer opponent: what it goes for, and what holds it back.

use super::{random, scene::*};
use crate::{
    Battle, Event, Luck, Order, UnitId, ai,
    level::battle_names,
    rules::{Dice, Sight, Skill},
};

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];
const RED: UnitId = UnitId(1);

/// Plays to the end of a round, while people only end their turns.
pub(super) fn play_through(round: u16, battle: &mut Battle, skill: Skill) -> Vec<Event> {
    let mut events = Vec::new();
    while battle.round() <= round && battle.outcome().is_none() {
        let plan = if battle.awaits_person() { vec![Order::End] } else { battle.plan(skill) };
        ai::follow(battle, &plan, &mut events);
    }
    events
}

/// Plays every faction until the battle ends or `plans` run out. An illegal order panics.
fn play_out(battle: &mut Battle, skill: Skill, plans: usize) {
    for _ in 0..plans {
        let plan = battle.plan(skill);
        ai::follow(battle, &plan, &mut Vec::new());
    }
}

#[test]
fn it_closes_in_round_a_long_wall() {
    let wall = ". . # . .";
    let rows = [". K # g .", wall, wall, wall, wall, wall, wall, ". . . . ."];
    for skill in SKILLS {
        let mut battle = scene(&rows).steady().battle();

        play_through(6, &mut battle, skill);

        assert!(battle.healths()[0] < 20, "{skill:?} got to {:?}", battle.position(RED));
    }
}

#[test]
fn its_archer_shoots_and_takes_cover() {
    let mut battle = scene(&["A ~ . . a .", " ~ ~ . . v ."]).steady().battle();

    play_through(1, &mut battle, Skill::Normal);

    assert_eq!(battle.healths(), [17, 20]);
    assert_eq!(battle.board().sight(at(0, 0), battle.unit(RED).at), Sight::Cover { by: at(4, 1) });
}

#[test]
fn its_archer_goes_on_overwatch_only_when_it_has_no_shot() {
    let plan = |row: &str| {
        let mut battle = scene(&[row]).unit(1, "stance: Hold").stats(0, "health: 99").battle();
        battle.play(&[Order::End]);
        battle.plan(Skill::Normal)
    };

    assert_eq!(plan("A . . . . a"), [attack(0, 0), Order::End]);
    assert_eq!(plan("K . . . . . a"), [cast("overwatch", 6, 0), Order::End]);
}

#[test]
fn it_finishes_the_weak() {
    for skill in [Skill::Normal, Skill::Hard] {
        let mut battle = scene(&["K . g . . K"]).stats(1, "health: 2").steady().battle();

        play_through(1, &mut battle, skill);

        assert_eq!(battle.healths(), [20, 0, 20], "{skill:?}");
    }
}

#[test]
fn it_makes_for_its_objective() {
    let scene = scene(&["K . . g . . . . . ."]);
    let mut battle = scene.with("objectives: [(team: 2, goal: Reach(zone: [(9, 0)]))]").battle();

    play_through(3, &mut battle, Skill::Normal);

    assert_eq!(battle.winner(), Some(2));
}

#[test]
fn a_unit_that_holds_attacks_but_never_leaves_its_hex() {
    for skill in SKILLS {
        let mut battle = scene(&["K . . a v"]).unit(1, "stance: Hold").steady().battle();

        let events = play_through(3, &mut battle, skill);

        assert_eq!((steps(&events), battle.healths()[0]), (vec![], 11), "{skill:?}");
    }
}

#[test]
fn a_guard_fights_only_within_its_radius() {
    for skill in SKILLS {
        let mut battle = scene(&["K . . . g"]).unit(1, "stance: Guard(2)").steady().battle();

        let events = play_through(3, &mut battle, skill);
        assert!(steps(&events).iter().all(|at| at.column >= 2), "{skill:?}");
        assert_eq!(battle.healths()[0], 20);
        battle.play(&[walk(1, 0)]);
        play_through(4, &mut battle, skill);
        assert_eq!(battle.healths()[0], 17, "{skill:?}");
    }
}

#[test]
fn a_unit_waits_until_its_round_or_until_it_is_attacked() {
    for skill in SKILLS {
        let scene = scene(&["A . . . g"]).unit(1, "stance: Wait(3)").steady();
        let (mut left_alone, mut shot_at) = (scene.battle(), scene.battle());
        shot_at.play(&[attack(4, 0)]);

        assert_eq!(steps(&play_through(2, &mut left_alone, skill)), []);
        assert_eq!(steps(&play_through(3, &mut left_alone, skill)).last(), Some(&at(1, 0)));
        assert_eq!(steps(&play_through(1, &mut shot_at, skill)).last(), Some(&at(1, 0)));
    }
}

#[test]
fn it_cannot_foresee_the_dice() {
    let mut battle = scene(&["K . g . K", " . . . . ."]).stats(1, "health: 5").battle();
    battle.play(&[Order::End, Order::End]);
    let plan = |seed| battle.with_dice(Dice::new(seed)).plan(Skill::Hard);

    assert!((1..6).all(|seed| plan(seed) == plan(0)));
}

#[test]
fn it_gives_only_legal_orders_and_finishes_random_battles() {
    for seed in 0..400 {
        let skill = SKILLS[if seed < 12 { 2 } else { seed as usize % 2 }];
        let mut battle = random::record(seed).battle().clone();

        play_out(&mut battle, skill, 600);

        assert!(battle.outcome().is_some(), "seed {seed}, {skill:?}");
    }
}

#[test]
fn it_finishes_every_built_in_level_before_the_round_limit() {
    for (index, level) in battle_names().map(|name| crate::Level::open(name).unwrap()).enumerate() {
        // `Hard` searches, so it plays only the smallest.
        for skill in SKILLS.into_iter().filter(|&skill| skill != Skill::Hard || index == 0) {
            let mut battle = level.battle(1, Luck::Dice).unwrap();

            play_out(&mut battle, skill, 5000);

            let ending = battle.outcome().map(|outcome| outcome.winner().is_some());
            assert_eq!(ending, Some(true), "{}, {skill:?}", level.name());
        }
    }
}
