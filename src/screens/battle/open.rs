//! Sets the screen up for a battle, a replay or a review.

use bevy::prelude::*;

use super::{
    context::{BattleContext, BattleDialog},
    deployment::Deploying,
    keys::{BATTLE_KEYS, REPLAY_KEYS},
    notice::Notice,
    replay::ReplayControls,
    saving,
};
use crate::{
    art::Art,
    input::ActiveKeymap,
    level::Mood,
    locale::{self, tr},
    navigation::{BattleMode, OpenBattle, Screen},
    play::{self, ReplayCommand, Tutor},
    preferences::Settings,
    rules::{Battle, Control},
    scene::{CameraRig, Margins, Stage, centre, sides},
    session::Deployment,
    ui::Pointed,
};

const MARGINS: Margins = Margins([0.19, 0.12, 0.17, 0.17]);
/// With room for the prompt.
const LESSON_MARGINS: Margins = Margins([0.19, 0.24, 0.17, 0.15]);
const REPLAY_MARGINS: Margins = Margins([0.06, 0.12, 0.2, 0.26]);

pub(super) fn open(world: &mut World, request: OpenBattle) {
    let OpenBattle { level, record, mode, file, skipped, return_to } = request;
    let (battle, is_new) = (record.battle(), record.end() == 0);
    let is_over = !is_new && battle.outcome().is_some();
    let mode = if mode == BattleMode::Play && is_over { BattleMode::Review } else { mode };
    // Even the length of a replay would tell of hidden orders.
    let is_withheld = mode != BattleMode::Play && battle.has_secrets();
    let mode = if is_withheld { BattleMode::Play } else { mode };
    let (margins, keymap) = match mode {
        BattleMode::Play if level.spec.lessons.is_empty() => (MARGINS, BATTLE_KEYS),
        BattleMode::Play => (LESSON_MARGINS, BATTLE_KEYS),
        BattleMode::Replay | BattleMode::Review => (REPLAY_MARGINS, REPLAY_KEYS),
    };
    // Larger panels cover more.
    let scale = world.resource::<Settings>().ui_scale.max(1.0);
    show_board(world, battle, level.spec.mood, Margins(margins.0.map(|it| it * scale)));
    world.resource_mut::<Art>().use_mods(&level.mods);
    // A run has brought those of all its levels.
    if return_to != Screen::Camp {
        locale::bring(level.translations());
    }
    let mut notice = Notice::default();
    if let Some(warning) = level.encoding_warning.iter().chain(&level.mods.warnings()).next() {
        notice.warn(&warning.message);
    }
    if is_withheld {
        notice.warn(&tr!("fog-no-replay"));
    }
    let is_briefed = mode == BattleMode::Play
        && is_new
        && skipped.is_none()
        && !battle.scenario.briefing.is_empty();
    let tutor = (battle.round() == 1).then(|| Tutor::new(&level.spec.lessons));
    let sides = sides(&battle.scenario.factions, world.resource());
    match Deployment::of(&level, &record) {
        Some(deployment) => world.insert_resource(Deploying::new(deployment)),
        None => _ = world.remove_resource::<Deploying>(),
    }
    world.insert_resource(BattleContext { level, seed: record.seed(), sides, return_to });
    world.insert_resource(if is_briefed { BattleDialog::Briefing } else { BattleDialog::None });
    world.insert_resource(notice);
    world.insert_resource(ActiveKeymap(Some(keymap)));
    world.insert_resource(ReplayControls::default());
    // It may name a unit of the last battle, which this one lacks.
    world.insert_resource(Pointed::default());
    if mode == BattleMode::Play {
        saving::begin(world, file, &record);
        let skipped = skipped.unwrap_or(record.events_to_skip());
        play::start(world, record, skipped);
        world.insert_resource(tutor.unwrap_or_default());
    } else {
        let reviews = mode == BattleMode::Review;
        play::watch(world, record);
        world.resource_mut::<ReplayControls>().reviews = reviews;
        world.write_message(if reviews {
            ReplayCommand::Seek(usize::MAX)
        } else {
            ReplayCommand::PlayOrPause
        });
    }
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), Screen::Battle);
}

fn show_board(world: &mut World, battle: &Battle, mood: Mood, margins: Margins) {
    world.insert_resource(Stage::new(battle.board(), mood));
    let posts = battle.units().map(|unit| battle.unit(unit).at);
    // Under fog, the framing would tell where the enemy is.
    let hexes =
        posts.chain(battle.objective_zones().flatten().copied()).filter(|_| !battle.has_secrets());
    let mut rig = world.resource_mut::<CameraRig>();
    rig.open_on_fight(battle.board(), &hexes.collect::<Vec<_>>(), margins);
    let own = battle.units().find(|&unit| battle.faction(unit).control == Control::Human);
    if let Some(unit) = own.or(battle.active()) {
        rig.start_at(centre(battle.board(), battle.unit(unit).at));
    }
}
