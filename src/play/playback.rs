//! Plays the session's events out one at a time: each begins, is animated, and lands.

use bevy::prelude::*;

use super::{
    PlaySystems,
    animation::{Animation, Expires, Finished, Pace},
    combat::WindUp,
    dispatch::{self, Landing},
    movement::Moving,
    state::{CurrentSession, Playback, Replaced, Shown},
    story::Speech,
    turn_order::keep_queue,
    unit::{Combatant, restore_units},
};
use crate::{rules::Event, session::Playhead};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_events.in_set(PlaySystems::Present));
}

/// An event's animation starts.
#[derive(Event)]
pub(crate) struct Began(pub(crate) Event);

/// An event has taken effect in [`Shown`] and in the components.
#[derive(Event)]
pub(crate) struct Landed(pub(crate) Event);

/// The event that has begun, and has yet to land.
#[derive(Resource)]
struct PendingLanding(Landing);

/// A slow frame, a high speed or a skip gets through many events, so this loops until the frame's
/// time is spent.
fn play_events(
    world: &mut World,
    animations: &mut QueryState<(Entity, &mut Animation)>,
    speeches: &mut QueryState<(), With<Speech>>,
) {
    let (pace, time) = (world.resource::<Pace>(), world.resource::<Time>());
    let frame = if pace.paused { 0.0 } else { time.delta_secs() * pace.speed };
    let mut playback = world.resource_mut::<Playback>();
    let mut seconds = match std::mem::take(&mut playback.is_skipping) {
        true => f32::INFINITY,
        // An order given in this frame has not been waiting for the length of it.
        false if playback.is_animating => frame,
        false => 0.0,
    };
    playback.is_animating = true;
    loop {
        if let Ok((entity, mut animation)) = animations.single_mut(world) {
            let Some(spare) = animation.advance(seconds) else { return };
            seconds = spare;
            world.entity_mut(entity).remove::<Animation>().trigger(Finished);
        } else if speeches.single(world).is_ok() {
            return;
        } else if let Some(PendingLanding(landing)) = world.remove_resource() {
            land(world, landing);
        } else if pass_secrets(world) {
            show_aftermath(world);
        } else if let Some(event) = next_event(world) {
            let landing = dispatch::event(world, &event);
            world.insert_resource(PendingLanding(landing));
            world.trigger(Began(event));
        } else {
            let mut playback = world.resource_mut::<Playback>();
            return (playback.is_animating, playback.skips_speech) = (false, false);
        }
        world.flush();
    }
}

fn next_event(world: &World) -> Option<Event> {
    let playback = world.resource::<Playback>();
    let next = playback.playhead.next(world.resource::<CurrentSession>());
    next.filter(|_| playback.landed() < playback.due)
}

/// What fog hides takes no time, and starts no animation or sound.
fn pass_secrets(world: &mut World) -> bool {
    world.resource_scope(|world, mut playback: Mut<Playback>| {
        playback.landed() < playback.due
            && playback.playhead.pass_secrets(world.resource::<CurrentSession>())
    })
}

/// A secret can still leave a mark: a unit in sight may have spent its action on one that is not.
fn show_aftermath(world: &mut World) {
    let view = world.resource::<Playback>().playhead.view();
    if world.resource::<Shown>().0 != view {
        world.resource_mut::<Shown>().0 = view;
        match_entities(world);
    }
}

/// Brings every unit's entity and the queue up to [`Shown`].
fn match_entities(world: &mut World) {
    world.run_system_cached(restore_units).expect("a battle is on show");
    world.run_system_cached(keep_queue).expect("a battle is on show");
}

fn land(world: &mut World, landing: Landing) {
    let event = world.resource_scope(|world, mut playback: Mut<Playback>| {
        let event = playback.playhead.advance(world.resource::<CurrentSession>());
        world.resource_mut::<Shown>().0 = playback.playhead.view();
        event.expect("an event that has begun is still in the record")
    });
    landing(world);
    world.flush();
    world.trigger(Landed(event));
}

/// Drops whatever is in motion.
pub(super) fn halt(world: &mut World) {
    world.remove_resource::<PendingLanding>();
    let mut passing = world
        .query_filtered::<Entity, Or<(With<Expires>, With<Speech>, (With<Animation>, Without<Combatant>))>>();
    passing.iter(world).collect::<Vec<_>>().into_iter().for_each(|it| _ = world.despawn(it));
    let mut moving = world.query_filtered::<Entity, Or<(With<Animation>, With<Moving>)>>();
    for entity in moving.iter(world).collect::<Vec<_>>() {
        world.entity_mut(entity).remove::<(Animation, Moving, WindUp)>();
    }
}

/// Shows the battle at a playhead at once, and then plays on until `due` events have landed.
pub(super) fn jump(world: &mut World, playhead: Playhead, due: usize, why: Replaced) {
    halt(world);
    world.insert_resource(Shown(playhead.view()));
    world.insert_resource(Playback::new(playhead, due));
    match_entities(world);
    world.write_message(why);
}
