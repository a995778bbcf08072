//! Numbers and words that rise from a unit.

use bevy::prelude::*;

use super::BattleSystems;
use crate::{navigation::Screen, ui::*};

const CALLOUT_SECONDS: f32 = 1.4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Callouts>()
        .add_systems(Update, callouts.pipe(show(Layer::Floating)).in_set(BattleSystems::Panels))
        .add_systems(OnExit(Screen::Battle), |mut callouts: ResMut<Callouts>| callouts.0.clear());
}

#[derive(Resource, Default)]
pub(super) struct Callouts(Vec<Callout>);

struct Callout {
    words: Element,
    colour: Color,
    at: Vec3,
    age: f32,
}

impl Callouts {
    pub(super) fn call(&mut self, at: Vec3, words: impl Into<String>, size: f32, colour: Color) {
        // One that follows another on the same unit waits until there is room.
        let youngest = self
            .0
            .iter()
            .filter(|other| other.at == at)
            .map(|other| other.age)
            .fold(f32::MAX, f32::min);
        let words = text(words).size(size).bold().shadowed().unbroken();
        self.0.push(Callout { words, colour, at, age: (youngest - 0.5).min(0.0) });
    }
}

fn callouts(time: Res<Time>, mut callouts: ResMut<Callouts>) -> Element {
    callouts.0.iter_mut().for_each(|callout| callout.age += time.delta_secs());
    callouts.0.retain(|callout| callout.age < CALLOUT_SECONDS);
    let rising = callouts.0.iter().filter(|callout| callout.age >= 0.0).map(|callout| {
        let share = callout.age / CALLOUT_SECONDS;
        let words =
            callout.words.clone().colour(callout.colour.with_alpha((4.0 - 4.0 * share).min(1.0)));
        over(callout.at + Vec3::Y * (1.2 + 1.5 * share), words)
    });
    Element::default().covering().with(rising)
}
