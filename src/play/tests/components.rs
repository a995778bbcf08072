//! The components equal the battle after every event, and after every jump.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::Harness;
use crate::{
    Battle,
    play::*,
    record::{Record, Timeline},
    rules::Dice,
    tests::{random, random_triggers},
};

/// The battle that the rules make of the events that have landed, and how many those are.
#[derive(Resource)]
struct Expected(Battle, usize);

type Parts<'a> = (
    Entity,
    &'a Combatant,
    &'a OnHex,
    &'a Health,
    &'a Wielding,
    &'a Statuses,
    &'a TurnBudget,
    &'a Allegiance,
    Has<Active>,
    Has<Fleeing>,
);

fn compare(expected: Res<Expected>, queue: Res<TurnQueue>, units: Query<Parts, Without<Leaving>>) {
    let battle = &expected.0;
    assert_eq!(units.iter().count(), battle.units().count());
    let queued = units.iter_many(queue.iter()).map(|parts| **parts.1);
    assert_eq!(
        (queued.collect::<Vec<_>>(), queue.len()),
        (battle.turn_order(), battle.units().count())
    );
    for (_, &Combatant(unit), at, health, weapon, statuses, budget, side, is_active, flees) in
        &units
    {
        let state = battle.unit(unit);
        assert_eq!(
            (Some(**at), health.now, **weapon),
            (battle.position(unit), state.health, state.weapon)
        );
        assert_eq!(health.full, battle.profile(unit).stats.health);
        assert!(battle.statuses_of(unit).map(|it| it.0).eq(statuses.active.iter().copied()));
        assert_eq!((statuses.evading, flees), (state.evading, state.fleeing));
        assert_eq!(
            (budget.points, budget.has_acted, budget.is_done),
            (state.points, state.has_acted, state.is_done)
        );
        assert_eq!((side.faction, side.enemies), (state.faction, battle.enemy_factions(unit)));
        assert_eq!(is_active, battle.active() == Some(unit));
    }
}

fn random_battle(seed: u64) -> Record {
    let record = if seed.is_multiple_of(2) { random::record } else { random_triggers::record };
    let (mut record, mut dice) = (record(seed), Dice::new(!seed));
    while record.battle().outcome().is_none() {
        record.order(&random::order(&mut dice, record.battle())).ok();
    }
    record
}

#[test]
fn components_equal_the_battle_after_every_event() {
    let mut harness = Harness::empty();
    harness.app.world_mut().resource_mut::<Pace>().speed = 1000.0;
    harness.app.add_observer(
        |landed: On<Landed>, mut commands: Commands, mut expected: ResMut<Expected>| {
            expected.0.apply(&landed.0);
            expected.1 += 1;
            commands.run_system_cached(compare);
        },
    );
    for record in (0..40).map(random_battle) {
        let opening = record.events_before(0);
        let start = Timeline::of(record.clone()).battle_at(0);
        harness.app.insert_resource(Expected(start, opening));
        watch(harness.app.world_mut(), record.clone());

        harness.app.world_mut().write_message(ReplayCommand::PlayOrPause);

        harness.run_until(|harness| harness.get::<Expected>().1 == record.events().len());
        assert!(harness.get::<Expected>().0 == *record.battle());
    }
}

#[test]
fn components_equal_the_battle_after_every_jump() {
    let mut harness = Harness::empty();
    for (seed, record) in (0..10).map(|seed| (seed, random_battle(seed))) {
        let (timeline, mut dice) = (Timeline::of(record.clone()), Dice::new(seed));
        watch(harness.app.world_mut(), record.clone());
        for _ in 0..20 {
            // Whatever is in motion must be dropped.
            harness.app.world_mut().write_message(ReplayCommand::Forward);
            harness.frame();
            let point = dice.below(record.end() + 1);

            harness.app.world_mut().write_message(ReplayCommand::Seek(point));
            harness.frame();

            harness.app.insert_resource(Expected(timeline.battle_at(point), 0));
            harness.app.world_mut().run_system_once(compare).unwrap();
        }
    }
}
