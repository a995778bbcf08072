//! Lessons come one at a time, wait until they are possible, and survive being ignored.

use super::*;
use crate::{
    level::{Feat, Lesson},
    play::Tutor,
    tests::scene::{attack, scene, walk},
};

fn taught(feats: &[Feat]) -> Table {
    let mut table = Table::new(
        scene(&["K . . . . . . . g"]).teams().stats(0, "movement: 5").stats(1, "movement: 0"),
    );
    let lessons: Vec<_> = feats.iter().map(|&until| Lesson { say: String::new(), until }).collect();
    table.app.insert_resource(Tutor::new(&lessons));
    table.settle();
    table
}

fn lesson(table: &mut Table) -> Option<Feat> {
    table.settle();
    table.get::<Tutor>().lesson().map(|(lesson, ..)| lesson.until)
}

#[test]
fn a_lesson_waits_until_it_can_be_done() {
    use Feat::*;
    let mut table = taught(&[Strike, MoveAfterActing, Move, Undo, EndTurn]);
    let mut shown = vec![lesson(&mut table)];

    let gives = |orders: &[Order]| Intent::Give(orders.to_vec());
    for intent in [
        gives(&[walk(1, 0)]),
        Intent::Undo,
        gives(&[walk(4, 0), Order::End]),
        gives(&[walk(7, 0), attack(8, 0)]),
        gives(&[walk(6, 0)]),
    ] {
        table.intend(intent);
        shown.push(lesson(&mut table));
    }

    assert_eq!(
        shown,
        [Some(Move), Some(Undo), Some(EndTurn), Some(Strike), Some(MoveAfterActing), None]
    );
}

#[test]
fn an_ignored_lesson_lapses() {
    let mut table = taught(&[Feat::Camera, Feat::Read]);

    let shown = [1, 2, 3, 4].map(|column| {
        table.give(&[walk(column, 0)]);
        lesson(&mut table).unwrap()
    });

    assert_eq!(shown, [Feat::Camera, Feat::Camera, Feat::Camera, Feat::Read]);
}
