//! The plugins and every state transition, in an `App` with no window.

mod components;
mod fog;
mod phases;
mod playback;
mod proposals;
mod replays;
mod tutor;

use std::time::{Duration, Instant};

use bevy::{prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy};

use super::{CurrentSession, Intent, Phase, Refused, Shown};
use crate::{Battle, Order, Refusal, record::Record, tests::scene::Scene};

const FRAME: Duration = Duration::from_millis(50);

/// An app that runs a battle frame by frame, and notes what a player would be told.
struct Harness {
    app: App,
    phases: Vec<Phase>,
}

#[derive(Resource, Default)]
struct Refusals(Vec<Refusal>);

fn note_refusals(mut refused: MessageReader<Refused>, mut refusals: ResMut<Refusals>) {
    refusals.0.extend(refused.read().map(|refused| refused.0));
}

impl Harness {
    fn empty() -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, super::plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .init_resource::<Refusals>()
            .add_systems(PostUpdate, note_refusals)
            .update();
        Self { app, phases: Vec::new() }
    }

    /// One in which the scene's first order is awaited.
    fn new(scene: Scene) -> Self {
        let mut harness = Self::empty();
        harness.start(scene.record());
        harness.settle();
        harness
    }

    fn start(&mut self, record: Record) {
        let skipped = record.events_to_skip();
        super::start(self.app.world_mut(), record, skipped);
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn phase(&self) -> Phase {
        *self.get::<State<Phase>>().get()
    }

    fn truth(&self) -> &Battle {
        self.get::<CurrentSession>().record().battle()
    }

    fn shown(&self) -> &Battle {
        self.get::<Shown>()
    }

    /// Whether what is shown is this battle, as far as the player may know it.
    fn shows(&self, battle: &Battle) -> bool {
        let shown = &self.get::<Shown>().0;
        *shown == battle.view(shown.team())
    }

    fn component<C: Component>(&self, unit: u16) -> Option<&C> {
        self.app.world().get(self.get::<super::UnitEntities>().get(crate::UnitId(unit))?)
    }

    fn refusals(&self) -> &[Refusal] {
        &self.get::<Refusals>().0
    }

    fn frame(&mut self) {
        let before = self.phase();
        self.app.update();
        if self.phase() != before {
            self.phases.push(self.phase());
        }
    }

    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        // The computer thinks on another thread, so frames are no measure of patience.
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "stuck in {:?}", self.phase());
            self.frame();
            std::thread::yield_now();
        }
    }

    /// Runs until a person is needed, and returns the phases entered since the last call.
    fn settle(&mut self) -> Vec<Phase> {
        use Phase::*;
        self.frame();
        self.frame();
        self.run_until(|harness| {
            !matches!(harness.phase(), Walking | Striking | ShotInFlight | ShowingResult | Thinking)
        });
        std::mem::take(&mut self.phases)
    }

    fn send(&mut self, intent: Intent) {
        self.app.world_mut().write_message(intent);
    }

    fn intend(&mut self, intent: Intent) -> Vec<Phase> {
        self.send(intent);
        self.settle()
    }

    fn give(&mut self, orders: &[Order]) -> Vec<Phase> {
        self.intend(Intent::Give(orders.to_vec()))
    }
}
