//! Under fog only known units have entities, and a curtain falls between two people.

use bevy::prelude::*;

use super::Harness;
use crate::{
    Order, Team, UnitId,
    play::*,
    rules::Dice,
    tests::{
        random,
        scene::{at, scene, walk},
        twins,
    },
};

impl Harness {
    fn has_entities_of_what_is_shown(&self) -> bool {
        let (shown, entities) = (self.shown(), self.get::<UnitEntities>());
        let queue = shown.turn_order().into_iter().filter_map(|unit| entities.get(unit));
        queue.eq(self.get::<TurnQueue>().iter().copied())
            && shown.roster().all(|unit @ UnitId(id)| {
                self.component::<OnHex>(id).map(|at| **at) == shown.position(unit)
                    && self.component::<Health>(id).map(|it| it.now) == shown.health(unit)
                    && self.component::<Active>(id).is_some() == (shown.active() == Some(unit))
            })
    }
}

#[test]
fn a_hidden_unit_takes_its_turn_with_no_entity_and_gets_one_when_sighted() {
    let mut harness = Harness::new(scene(&["K . . . . . . . . . . . . g"]).with("fog: true"));

    let phases = harness.give(&[Order::End]);

    assert_eq!(harness.truth().position(UnitId(1)), Some(at(9, 0)));
    assert!(harness.component::<OnHex>(1).is_none() && !phases.contains(&Phase::Walking));
    harness.give(&[walk(4, 0)]);
    assert_eq!(harness.component::<OnHex>(0), Some(&OnHex(at(2, 0))));
    assert_eq!(harness.component::<OnHex>(1), Some(&OnHex(at(9, 0))));
    harness.give(&[walk(1, 0)]);
    assert!(harness.component::<OnHex>(1).is_none());
}

#[test]
fn the_entities_are_the_known_units_whenever_a_person_is_needed() {
    for seed in 0..8 {
        let (mut harness, mut dice) = (Harness::empty(), Dice::new(seed));
        harness.app.world_mut().resource_mut::<Pace>().speed = 1000.0;
        harness.start(twins::record(seed));
        while harness.phase() != Phase::Over {
            harness.settle();
            harness.run_until(|it| it.get::<Playback>().is_idle());
            if harness.truth().awaits_person() || harness.truth().outcome().is_some() {
                assert!(harness.shows(harness.truth()), "seed {seed}");
                assert!(harness.has_entities_of_what_is_shown(), "seed {seed}");
                harness.send(Intent::Give(vec![random::order(&mut dice, harness.shown())]));
            }
        }
    }
}

#[test]
fn no_order_is_taken_behind_the_curtain_and_lifting_it_changes_whose_units_are_shown() {
    let mut harness =
        Harness::new(scene(&["K . # . g"]).with("fog: true").red_is("control: Human"));
    let lift = |harness: &mut Harness| {
        assert_eq!(harness.phase(), Phase::Curtain);
        harness.app.world_mut().write_message(LiftCurtain);
        harness.run_until(|it| it.phase() == Phase::AwaitingOrder);
        (harness.get::<Shown>().team(), [0, 1].map(|it| harness.component::<OnHex>(it).is_some()))
    };
    assert_eq!(lift(&mut harness), (Team(1), [true, false]));

    harness.give(&[Order::End]);
    harness.run_until(|it| it.phase() == Phase::Curtain);
    harness.give(&[Order::End]);

    assert_eq!(lift(&mut harness), (Team(2), [false, true]));
    assert_eq!(harness.truth().round(), 1);
}
