//! Lessons come one at a time, wait until they are possible, and survive being ignored.

use super::*;
use crate::{
    Level, Luck, Team,
    level::{LESSON_LEVELS, Lesson, LessonGoal},
    play::{Choice, Proposal, Tutor},
    rules::Id,
    tests::scene::{Scene, at, attack, cast, scene, walk},
};

fn step(until: &LessonGoal) -> Lesson {
    Lesson { say: String::new(), until: until.clone(), unit: None, round: None, at: None }
}

fn taught(goals: &[LessonGoal]) -> Harness {
    let scene =
        scene(&["K . . . . . . . g"]).teams().stats(0, "movement: 5").stats(1, "movement: 0");
    taught_in(scene, goals.iter().map(step).collect())
}

fn taught_in(scene: Scene, lessons: Vec<Lesson>) -> Harness {
    let mut harness = Harness::new(scene);
    harness.app.insert_resource(Tutor::new(&lessons));
    harness.settle();
    harness
}

fn lesson(harness: &mut Harness) -> Option<LessonGoal> {
    harness.settle();
    harness.get::<Tutor>().lesson().map(|(lesson, ..)| lesson.until.clone())
}

#[test]
fn a_lesson_waits_until_it_can_be_done() {
    use LessonGoal::*;
    let mut harness = taught(&[Strike, MoveAfterActing, Move, Undo, EndTurn]);
    let mut shown = vec![lesson(&mut harness)];

    let gives = |orders: &[Order]| Intent::Give(orders.to_vec());
    for intent in [
        gives(&[walk(1, 0)]),
        Intent::Undo,
        gives(&[walk(4, 0), Order::End]),
        gives(&[walk(7, 0), attack(8, 0)]),
        gives(&[walk(6, 0)]),
    ] {
        harness.intend(intent);
        shown.push(lesson(&mut harness));
    }

    assert_eq!(
        shown,
        [Some(Move), Some(Undo), Some(EndTurn), Some(Strike), Some(MoveAfterActing), None]
    );
}

#[test]
fn an_ignored_lesson_lapses() {
    let mut harness = taught(&[LessonGoal::Camera, LessonGoal::Read]);

    let shown = [1, 2, 3, 4].map(|column| {
        harness.give(&[walk(column, 0)]);
        lesson(&mut harness).unwrap()
    });

    assert_eq!(
        shown,
        [LessonGoal::Camera, LessonGoal::Camera, LessonGoal::Camera, LessonGoal::Read]
    );
}

/// Whether the only lesson is on show at the start, and after each order.
fn showings(scene: Scene, only: Lesson, orders: &[Order]) -> Vec<bool> {
    let mut harness = taught_in(scene.teams().stats(1, "movement: 0"), vec![only]);
    let mut shown = vec![lesson(&mut harness).is_some()];
    for order in orders {
        harness.give(std::slice::from_ref(order));
        shown.push(lesson(&mut harness).is_some());
    }
    assert!(!harness.get::<Tutor>().is_teaching());
    shown
}

#[test]
fn a_lesson_waits_for_its_round_and_for_its_own_ability() {
    let scene = scene(&["K . . . . . g"]).unit(0, r#"abilities: ["brace", "smoke"]"#);
    let only = Lesson { round: Some(2), ..step(&LessonGoal::Use(Id::new("smoke"))) };
    let orders = [Order::End, cast("brace", 0, 0), Order::End, cast("smoke", 2, 0)];

    assert_eq!(showings(scene, only, &orders), [false, true, false, true, false]);
}

#[test]
fn a_lesson_on_structures_comes_once_one_is_within_a_walk() {
    let orders = [walk(2, 0), Order::End, walk(5, 0), attack(6, 0)];

    let shown = showings(scene(&["K . . . . . + g"]), step(&LessonGoal::Batter), &orders);

    assert_eq!(shown, [false, false, true, true, false]);
}

#[test]
fn a_lesson_on_hiding_ends_only_out_of_sight() {
    let orders = [walk(2, 0), walk(0, 0)];
    let scene = scene(&[". f . K . g"]).stats(0, "movement: 5");

    assert_eq!(showings(scene, step(&LessonGoal::Hide), &orders), [true, true, false]);
}

#[test]
fn a_lesson_on_ambush_waits_for_a_turn_that_begins_unseen() {
    let orders = [walk(0, 0), Order::End, walk(2, 0), attack(3, 0)];

    let shown =
        showings(scene(&[". f K g"]).stats(1, "attack: -9"), step(&LessonGoal::Ambush), &orders);

    assert_eq!(shown, [false, false, true, true, false]);
}

#[test]
fn a_lesson_on_dodging_ends_only_clear_of_the_flames() {
    let scene = scene(&[". f K f . . . g"]).standing_on(0, 'f').ability(0, "blast");
    let orders = [cast("blast", 2, 0), walk(1, 0), walk(0, 0)];

    assert_eq!(showings(scene, step(&LessonGoal::Dodge), &orders), [false, true, true, false]);
}

#[test]
fn a_move_that_is_pointed_out_waits_until_it_is_in_reach_and_ends_only_there() {
    let only = Lesson { at: Some(at(6, 0)), ..step(&LessonGoal::Move) };
    let orders = [walk(3, 0), Order::End, walk(4, 0), walk(6, 0)];

    let shown = showings(scene(&["K . . . . . . . . g"]), only, &orders);

    assert_eq!(shown, [false, false, true, true, false]);
}

/// The orders of a player who does what a prompt says, and clicks where it has a flag.
fn obedient_orders(lesson: &Lesson, battle: &Battle) -> Vec<Order> {
    let unit = battle.active().unwrap();
    let click = |at: crate::Position| Proposal::new(battle, Choice::Free, &[], at.into()).ok();
    let attack = || {
        let mut clicks = battle.hostiles(unit).filter_map(|enemy| click(battle.unit(enemy).at));
        clicks.find(|it| matches!(it, Proposal::Attack { .. }))
    };
    match &lesson.until {
        LessonGoal::EndTurn => vec![Order::End],
        LessonGoal::Use(id) => {
            vec![Order::Use(id.to_string(), lesson.at.unwrap_or(battle.unit(unit).at))]
        }
        _ => lesson.at.map_or_else(attack, click).unwrap().orders(battle, &[]),
    }
}

#[test]
fn every_built_in_lesson_can_be_followed_prompt_by_prompt() {
    for name in LESSON_LEVELS {
        let (level, mut harness) = (Level::open(name).unwrap(), Harness::empty());
        harness.start(Record::begin(level.set_up(1, Luck::Dice).unwrap()));
        harness.app.insert_resource(Tutor::new(&level.spec.lessons));

        for wanted in &level.spec.lessons {
            harness.settle();
            assert_eq!(harness.get::<Tutor>().lesson().map(|it| it.0), Some(wanted), "{name}");
            if wanted.until == LessonGoal::Read {
                harness.app.world_mut().resource_mut::<Tutor>().pass();
            } else {
                let orders = obedient_orders(wanted, &harness.get::<CurrentSession>().view());
                harness.give(&orders);
            }
        }

        // The lesson on fog leaves an enemy for the player to find.
        let winner = harness.truth().outcome().and_then(|outcome| outcome.winner());
        assert_eq!(winner, (name != "fog").then_some(Team(1)), "{name}");
    }
}
