//! Saves the battle: by itself after every order, and when the player asks.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
};

use super::{BattleContext, BattleSystems, dialogs::BattleDialog, notice::Notice};
use crate::{
    app::{
        Screen, UserFiles,
        action::{Action, BattleAction},
        saves,
    },
    play::{Replay, Truth},
    record::{Record, Save},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_systems(Update, answer.in_set(BattleSystems::Act))
        .add_systems(
            Update,
            autosave.run_if(not(resource_exists::<Replay>)).in_set(BattleSystems::Stage),
        )
        .add_systems(OnExit(Screen::Battle), finish_writing)
        .add_systems(Last, finish_writing.run_if(on_message::<AppExit>));
}

/// Each battle has a file of its own, so starting one never costs another.
#[derive(Resource, Default)]
struct Autosave {
    path: PathBuf,
    seed: Option<u64>,
    /// The number of events in the newest save, written or not.
    events: usize,
    waiting: Option<Save>,
    writing: Option<Task<Result<(), String>>>,
    has_failed: bool,
}

impl Autosave {
    fn finish(&mut self) {
        let written = self.writing.take().map(block_on);
        if let Some(Err(reason)) =
            self.waiting.take().map(|save| save.write(&self.path)).or(written)
        {
            warn!("{reason}");
        }
    }
}

fn finish_writing(mut autosave: ResMut<Autosave>) {
    autosave.finish();
}

/// Starts on a battle. One that came from an autosave goes on in the same file.
pub(super) fn begin(world: &mut World, file: Option<PathBuf>, record: &Record) {
    world.resource_mut::<Autosave>().finish();
    let saves = world.resource::<UserFiles>().saves();
    let (file, last) =
        (file.and_then(|file| std::path::absolute(file).ok()), world.resource::<Autosave>());
    let seed = record.battle().scenario.seed;
    let own = match file {
        Some(file) if saves.is_autosave(&file) => Some(file),
        // Going back within a battle does not make it another.
        Some(file) if file == saves.quick() && last.seed == Some(seed) => Some(last.path.clone()),
        _ => None,
    };
    if record.end() == 0 {
        saves.prune();
    }
    world.insert_resource(Autosave {
        path: own.unwrap_or_else(|| saves.new_autosave()),
        seed: Some(seed),
        events: record.events().len(),
        ..default()
    });
}

fn autosave(
    (truth, context): (Res<Truth>, Res<BattleContext>),
    mut autosave: ResMut<Autosave>,
    mut notice: ResMut<Notice>,
) {
    if std::mem::replace(&mut autosave.events, truth.events().len()) != truth.events().len()
        && !context.is_play_test
    {
        let name = if truth.battle().outcome().is_some() { "Finished battle" } else { "Autosave" };
        autosave.waiting = Some(Save::new(name, &context.level, &truth));
    }
    if let Some(result) = autosave.writing.as_mut().and_then(check_ready) {
        autosave.writing = None;
        // Once is enough, until it has worked again.
        if let (false, Err(reason)) =
            (std::mem::replace(&mut autosave.has_failed, result.is_err()), result)
        {
            notice.warn(&reason);
        }
    }
    if autosave.writing.is_none()
        && let Some(save) = autosave.waiting.take()
    {
        let path = autosave.path.clone();
        autosave.writing = Some(IoTaskPool::get().spawn(async move { save.write(&path) }));
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (truth, context, files): (Res<Truth>, Res<BattleContext>, Res<UserFiles>),
    (mut notice, mut dialog): (ResMut<Notice>, ResMut<BattleDialog>),
) {
    for action in actions.read() {
        let quick = files.saves().quick();
        match action {
            Action::Battle(BattleAction::QuickSave | BattleAction::QuickLoad)
                if context.is_play_test =>
            {
                notice.warn("the quick save belongs to real battles, not to play-tests")
            }
            Action::Battle(BattleAction::QuickSave) => {
                *dialog = BattleDialog::None;
                notice.report(
                    Save::new("Quick save", &context.level, &truth)
                        .write(&quick)
                        .map(|()| "Quick save written".into()),
                );
            }
            Action::Battle(BattleAction::QuickLoad) if !quick.exists() => {
                notice.warn("there is no quick save yet")
            }
            Action::Battle(BattleAction::QuickLoad) => {
                commands.queue(move |world: &mut World| saves::load(world, &quick, false))
            }
            _ => {}
        }
    }
}

pub(in crate::app) fn save_as(In(name): In<String>, world: &mut World) {
    let Some(truth) = world.get_resource::<Truth>() else { return };
    let kept = world.resource::<UserFiles>().saves().keep(&Save::new(
        &name,
        &world.resource::<BattleContext>().level,
        truth,
    ));
    world.resource_mut::<Notice>().report(kept.map(|_| format!("Saved as “{name}”")));
    world.insert_resource(BattleDialog::None);
}
