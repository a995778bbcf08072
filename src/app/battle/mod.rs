//! The battle screen: it turns input into intents, and shows what [`crate::play`] plays out.

mod callouts;
mod commands;
mod cursor;
mod dialogs;
mod display;
mod effect_shapes;
mod effects;
mod figures;
mod graph;
mod hud;
mod labels;
mod lessons;
mod notice;
mod overlay;
mod preview;
mod replay;
mod result;
mod saving;

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Frame, Screen,
    art::Art,
    scene::{CameraRig, Margins, Stage, centre},
    settings::Settings,
    sides::{Side, sides},
};
use crate::{
    level::{Level, fresh_seed},
    play::{self, ReplayCommand, Truth, Tutor},
    record::Record,
    rules::{Control, Luck},
    words,
};

pub(super) use saving::save_as;

const MARGINS: Margins = Margins([0.13, 0.12, 0.13, 0.17]);
/// With room for the prompt.
const LESSON_MARGINS: Margins = Margins([0.13, 0.24, 0.13, 0.15]);
const REPLAY_MARGINS: Margins = Margins([0.06, 0.12, 0.2, 0.26]);

pub(super) fn plugin(app: &mut App) {
    let is_on = || in_state(Screen::Battle).and_then(resource_exists::<Truth>);
    app.configure_sets(
        Update,
        (
            BattleSystems::Act.in_set(Frame::Act).run_if(is_on()),
            BattleSystems::Foresee.in_set(Frame::Stage).run_if(is_on()),
            BattleSystems::Stage.in_set(Frame::Stage).after(BattleSystems::Foresee).run_if(is_on()),
            BattleSystems::Panels.in_set(Frame::Panels).run_if(is_on()),
        ),
    )
    .add_systems(OnExit(Screen::Battle), play::stop)
    .add_systems(
        Update,
        (dress_sides.run_if(resource_changed::<Settings>), log_events)
            .in_set(BattleSystems::Foresee),
    )
    .add_plugins((
        figures::plugin,
        commands::plugin,
        cursor::plugin,
        dialogs::plugin,
        effects::plugin,
    ))
    .add_plugins((hud::plugin, labels::plugin, overlay::plugin, preview::plugin))
    .add_plugins((
        callouts::plugin,
        lessons::plugin,
        notice::plugin,
        replay::plugin,
        result::plugin,
        saving::plugin,
    ));
}

/// The parts of a [`Frame`] that run only while a battle is on show.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum BattleSystems {
    Act,
    Foresee,
    Stage,
    Panels,
}

/// What the screen knows besides the battle itself.
#[derive(Resource)]
struct BattleContext {
    level: Level,
    sides: Vec<Side>,
    is_play_test: bool,
}

fn set_the_stage(world: &mut World, level: Level, record: &Record, margins: Margins) {
    let scenario = &record.battle().scenario;
    world.insert_resource(Stage::new(&scenario.board));
    world.resource_mut::<CameraRig>().open_on(&scenario.board, margins);
    let (battle, own) = (
        record.battle(),
        record
            .battle()
            .units()
            .find(|&unit| record.battle().faction(unit).control == Control::Human),
    );
    if let Some(unit) = own.or(battle.active()) {
        world.resource_mut::<CameraRig>().start_at(centre(battle.board(), battle.unit(unit).at));
    }
    // It may name a unit of the last battle, which this one lacks.
    world.insert_resource(super::ui::Pointed::default());
    world.resource_mut::<Art>().use_mods(&level.mods);
    let is_play_test = world.contains_resource::<super::editor::Editor>();
    let sides = sides(&scenario.factions, world.resource());
    let mut notice = notice::Notice::default();
    level
        .mods
        .warnings()
        .iter()
        .take(1)
        .for_each(|line| notice.warn(line.split_once("warning: ").map_or(line, |it| it.1)));
    world.insert_resource(BattleContext { level, is_play_test, sides });
    world.insert_resource(dialogs::BattleDialog::None);
    world.insert_resource(cursor::Cursor::default());
    world.insert_resource(notice);
    world.insert_resource(replay::ReplayControls::default());
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), Screen::Battle);
}

pub(super) fn open(world: &mut World, level: Level, record: Record) {
    resume(world, level, record, None);
}

/// As [`open`], for a battle that may have come from a file. One that is over is reviewed.
pub(super) fn resume(world: &mut World, level: Level, record: Record, file: Option<PathBuf>) {
    if record.end() > 0 && record.battle().outcome().is_some() {
        return watch(world, level, record, true);
    }
    let (is_new, tutor) = (record.end() == 0, Tutor::new(&level.spec.lessons));
    let margins = if level.spec.lessons.is_empty() { MARGINS } else { LESSON_MARGINS };
    set_the_stage(world, level, &record, margins);
    if is_new && !record.battle().scenario.briefing.is_empty() {
        world.insert_resource(dialogs::BattleDialog::Briefing);
    }
    saving::begin(world, file, &record);
    let is_first_round = record.battle().round() == 1;
    play::start(world, record);
    if is_first_round {
        world.insert_resource(tutor);
    }
}

/// Plays a record from its start, or else shows its end with the review.
pub(super) fn watch(world: &mut World, level: Level, record: Record, reviews: bool) {
    set_the_stage(world, level, &record, REPLAY_MARGINS);
    play::watch(world, record);
    world.resource_mut::<replay::ReplayControls>().reviews = reviews;
    world.write_message(if reviews {
        ReplayCommand::Seek(usize::MAX)
    } else {
        ReplayCommand::PlayOrPause
    });
}

/// Opens a playable level with a new seed.
pub(super) fn open_afresh(world: &mut World, level: Level, luck: Luck) {
    let start = level.set_up(fresh_seed(), luck).expect("only playable levels are offered");
    open(world, level, Record::begin(start));
}

fn dress_sides(truth: Res<Truth>, settings: Res<Settings>, mut context: ResMut<BattleContext>) {
    context.sides = sides(&truth.battle().scenario.factions, &settings);
}

/// `RUST_LOG=sightline=debug` prints the battle as it is shown.
fn log_events(mut landed: MessageReader<play::Landed>, shown: Res<play::Shown>) {
    for phrases in
        landed.read().map(|landed| words::narrate(&shown, &landed.0)).filter(|it| !it.is_empty())
    {
        debug!("{}", words::plain(&shown, &phrases));
    }
}
