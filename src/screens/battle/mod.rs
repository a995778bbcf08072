//! The battle screen: it turns input into intents, and shows what [`crate::play`] plays out.

mod action;
mod banner;
mod callouts;
mod changes;
mod commands;
mod context;
mod cursor;
mod dangers;
mod debris;
mod deployment;
mod dialogs;
mod display;
mod effect_shapes;
mod effects;
mod exposure;
mod figures;
mod fog;
mod graph;
mod hazards;
mod hint;
mod hud;
mod keys;
mod labels;
mod lessons;
mod notice;
mod open;
mod orders;
mod overlay;
mod preview;
mod recap;
mod replay;
mod result;
mod run;
mod saving;
mod shots;
mod speech;
mod stage;
mod stains;
mod victory;
mod weight;

use bevy::prelude::*;

use crate::{
    frame::Frame,
    navigation::{Screen, on_request},
    play::{self, CurrentSession},
    preferences::Settings,
    scene::sides,
    words::{self, Medium},
};

use action::{BattleAction, ReplayAction, SaveAction};
use context::BattleContext;

pub(super) fn plugin(app: &mut App) {
    let is_on = || in_state(Screen::Battle).and_then(resource_exists::<CurrentSession>);
    app.configure_sets(
        Update,
        (
            BattleSystems::Act.in_set(Frame::Act).run_if(is_on()),
            (BattleSystems::Preview, BattleSystems::Survey, BattleSystems::Stage)
                .chain()
                .in_set(Frame::Stage)
                .run_if(is_on()),
            BattleSystems::Panels.in_set(Frame::Panels).run_if(is_on()),
        ),
    )
    .add_message::<BattleAction>()
    .add_message::<ReplayAction>()
    .add_message::<SaveAction>()
    .add_observer(log_event)
    .add_systems(PreUpdate, on_request(open::open))
    .add_systems(OnExit(Screen::Battle), play::stop)
    .add_systems(
        Update,
        colour_sides.run_if(resource_changed::<Settings>).in_set(BattleSystems::Preview),
    )
    .add_plugins((
        figures::plugin,
        commands::plugin,
        cursor::plugin,
        dialogs::plugin,
        effects::plugin,
        debris::plugin,
        exposure::plugin,
        hazards::plugin,
        hint::plugin,
    ))
    .add_plugins((
        keys::plugin,
        shots::plugin,
        stage::plugin,
        hud::plugin,
        labels::plugin,
        overlay::plugin,
        preview::plugin,
        banner::plugin,
        recap::plugin,
        stains::plugin,
        victory::plugin,
        weight::plugin,
    ))
    .add_plugins((
        callouts::plugin,
        fog::plugin,
        lessons::plugin,
        notice::plugin,
        replay::plugin,
        result::plugin,
        saving::plugin,
        run::plugin,
        speech::plugin,
        deployment::plugin,
    ));
}

/// The parts of a [`Frame`] that run only while a battle is on show.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum BattleSystems {
    Act,
    Preview,
    /// What depends on the preview, and is too dear to work out each frame.
    Survey,
    Stage,
    Panels,
}

fn colour_sides(
    shown: Res<play::Shown>,
    settings: Res<Settings>,
    mut context: ResMut<BattleContext>,
) {
    context.sides = sides(&shown.scenario.factions, &settings);
}

/// `RUST_LOG=sightline=debug` prints the battle as it is shown.
fn log_event(landed: On<play::Landed>, shown: Res<play::Shown>) {
    let phrases = words::narrate(&shown, &landed.0, Medium::Text);
    if !phrases.is_empty() {
        debug!("{}", words::plain(&shown, &phrases));
    }
}
