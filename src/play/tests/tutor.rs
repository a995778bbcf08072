//! Lessons come one at a time, wait until they are possible, and survive being ignored.

use super::*;
use crate::{
    level::{Lesson, LessonGoal},
    play::Tutor,
    tests::scene::{attack, scene, walk},
};

fn taught(goals: &[LessonGoal]) -> Harness {
    let mut harness = Harness::new(
        scene(&["K . . . . . . . g"]).teams().stats(0, "movement: 5").stats(1, "movement: 0"),
    );
    let lessons: Vec<_> =
        goals.iter().map(|&until| Lesson { say: String::new(), until, unit: None }).collect();
    harness.app.insert_resource(Tutor::new(&lessons));
    harness.settle();
    harness
}

fn lesson(harness: &mut Harness) -> Option<LessonGoal> {
    harness.settle();
    harness.get::<Tutor>().lesson().map(|(lesson, ..)| lesson.until)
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
